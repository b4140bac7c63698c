### French, model-written. docs/languages.md explains the format.
###
### Say "tu". Put a no-break space before a colon, a semicolon, a question mark and an exclamation mark.

## Text that is not ours

Quoted = { $text }
Typed = { $text }
Date = { $date }
date = { $day }/{ $month }/{ $year }{ $time }
Languages = { $languages }
PlayerName = { $player }
SideName = { $side }
side =
    .Black = Noirs
    .White = Blancs
player =
    .Named = { $name }
    .Computer = Ordinateur ({ $level })
    .Unnamed = { $side }
level =
    .Beginner = débutant
    .Easy = facile
    .Medium = moyen
    .Hard = difficile
    .Master = maître
    .Auto = force { $strength }

## Keys

KeyLetter = { $letter }
KeyArrows = Flèches
KeyUpAndDown = ↑↓
KeySideways = ←→
KeyUp = Haut
KeyDown = Bas
KeyLeft = Gauche
KeyRight = Droite
KeyEnter = Entrée
KeyEsc = Échap
KeyTab = Tab
KeyBackTab = Maj-Tab
KeyBackspace = Effacer
KeyDelete = Suppr
KeyHome = Début
KeyEnd = Fin
KeyPageUp = Page haut
KeyPageDown = Page bas
KeyF2 = F2
KeyMouse = Souris
KeyDigits = 11-15
KeyClock = 20+0

## What keys do

Pick = Choisir
PlayMove = Jouer
Next = Suivant
PutBack = Reposer
OtherField = Autre ligne
MoreActions = Plus
TypeATime = Autre durée
Change = Changer
Step = Coups
Skip = Passer
Done = Valider
Back = Retour
Cancel = Annuler
Choose = Choisir
Menu = Menu
About =
    .Game = Chacun son tour, choisis une pièce, puis sa case.
    .Replay = Avance et recule avec les flèches. Pour essayer un autre coup, appuie sur Espace ou tape-le : la partie ne change pas.
    .Review = Voici les coups qui ont fait basculer la partie. Une erreur a un point d'interrogation, un beau coup un point d'exclamation. Sur une erreur, appuie sur Entrée et cherche mieux.
    .Lesson = Chaque leçon montre une règle. Fais ce que demande la phrase à côté du damier. Se tromper n'est pas grave.
    .Puzzle = Trouve le coup demandé. Un mauvais coup est joué puis repris, et tu peux réessayer.
    .Ending = Atteins le but contre la meilleure défense. Après chaque coup, tu sais si tu t'en approches.
    .Demo = Regarde les coups se jouer. Ta partie ne change pas.
    .Position = Pose des pièces sur les cases sombres. Ensuite, joue cette position, étudie-la ou garde-la comme problème.
    .RollCall = Tape chaque prénom puis Entrée, ou coche ceux qui sont connus. Ensuite, commence la séance.
    .GameList = Choisis une partie pour la reprendre ou la revoir. Tape un bout de prénom ou de date pour la trouver.
    .Evening = Chaque ligne est un damier. Choisis-le, tape son score (les Noirs en premier), puis Entrée. Ou joue la partie ici.
    .Path = Chaque ligne est une étape. La prochaine est déjà choisie : appuie sur Entrée. Tu peux en prendre une autre. Tes progrès sont gardés à ton prénom.
OpenSubject = { $subject }...
Subject = { $subject }
subject =
    .Game = Cette partie
    .Replay = Partie à revoir
    .Review = Cette analyse
    .Lesson = Cette leçon
    .Puzzle = Cet exercice
    .Ending = Cette finale
    .Demo = Démonstration
    .Position = Cette position
    .Evening = Cette séance
    .RollCall = Nouvelle séance
    .GameList = Liste des parties
    .Path = Ce parcours
GoOn = La suite
Start = Démarrer
Resume = Reprendre
Replay = Revoir
PlayOn = Jouer
TryAgain = Rejouer
NextPoint = Suivant
NextLanguage = Changer de langue
MorePages = Suite ({ $page }/{ $pages })
MoveTheCursor = Déplacer le curseur
PickOrMove = Choisir, ou jouer ici
NextPieceOrSquare = Pièce ou case suivante
TypeAMove = Taper un coup, puis Entrée
CancelOrMenu = Annuler, ou le menu
ClickOrDrag = Cliquer, ou faire glisser
ScrollTheNote = Lire la suite d'une note

## The menu

BackToMyGame = Retour à ma partie
NextGame = Revanche
PlayGame = Partie { $number }
AnotherMatch = Un autre match
NewPlayers = Autres noms
NextLesson = Leçon suivante
Review = Analyse
PlayOnFromHere = Jouer à partir d'ici
TryAgainFromHere = Réessayer à partir d'ici
Hint = Indice
Undo = Annuler
Redo = Rétablir
LookBack = Revoir en arrière
LookForward = Revoir en avant
BackToThePresent = Revenir
StepBack = Coup précédent
StepForward = Coup suivant
GoToTheStart = Aller au début
GoToTheEnd = Aller à la fin
Pause = Pause
    .is_paused = Relancer
TurnTheBoard = Tourner le damier
OfferADraw = Nulle ? { $player }
    .no-player = Proposer la nulle
ClaimADraw = Réclamer la nulle
Resign = Abandon : { $player }
    .no-player = Abandonner
OpenNames = Prénoms...
SavedGames = Parties enregistrées
ListOfGames = Liste des parties
LearnToPlay = Apprendre les règles
OpenLearn = Apprendre...
Help = Aide
Quit = Quitter
OpenNewGame = Nouvelle partie...
NewGame = Nouvelle partie
TypeAName = Tape un prénom
FromAPosition = Autre position...
HintsAndUndo = Indices et annulation
MoreChoices = Autres choix
ClockChoice = Horloge : { $control }
    .no-control = Horloge : aucune
MinutesAndSeconds = Minutes + secondes
LevelChoice = Niveau : { $level }
ComputerAtYourLevel = Ordinateur
YourOwnLevel = Niveau : le tien
ComputerChoice = Ordinateur : { $side }
    .no-side = Ordinateur : non
GamesChoice = { $games ->
        [1] Match : une partie
       *[other] Match : en { $games } parties
    }
    .no-games = Match : sans limite
OwnTimeChoice = Blancs : { $control }
    .no-control = Blancs : même temps
time-control = { $minutes } min + { $seconds } s
Language = Langue
OpenArabicSamples = L'arabe se lit mal...
PickASample = Quelle ligne se lit bien ?
# This is Arabic in every language.
ArabicSample = { $number }. { ISOLATE("هيا نلعب الداما معا!") }
OpenSettings = Réglages...
Settings = Réglages
DataFolder = Dossier des données...
CopyTo = Copier vers un dossier...
ImportFrom = Importer un dossier...
ThemeChoice = Thème : { $theme }
theme =
    .Wood = bois
    .Green = vert
    .HighContrast = contrasté
ThemesNeedColours = Thèmes : pas sur cet écran
NumbersChoice = Numéros des cases : { $switch }
TurningChoice = Damier qui tourne : { $switch }
AnimationChoice = Animation : { $switch }
SoundChoice = Sonnerie : { $switch }
switch = non
    .is_on = oui
CursorChoice =
    .Pieces = Curseur : de pièce en pièce
    .Squares = Curseur : case par case
GraphicsChoice =
    .Auto = Images : auto
    .Kitty = Images : kitty
    .Sixel = Images : sixel
    .Off = Images : non

## How a game stands

Status = { $status }
status =
    .ToMove = Aux { $side } de jouer
    .Won = Les { $side } gagnent
    .Drawn = Partie nulle
Ended = { $ending }
defeat = { player-has } perdu.
    .NoPieces =
        { $player-kind ->
            [Unnamed] Les { $player } n'ont plus de pièces.
           *[other] { $player } n'a plus de pièces.
        }
    .Blocked =
        { $player-kind ->
            [Unnamed] Les { $player } sont bloqués.
           *[other] { $player } ne peut plus jouer.
        }
    .Resigned = { player-has } abandonné.
    .OutOfTime =
        { $player-kind ->
            [Unnamed] Les { $player } n'ont plus de temps.
           *[other] { $player } n'a plus de temps.
        }
player-has =
    { $player-kind ->
        [Unnamed] Les { $player } ont
       *[other] { $player } a
    }
draw = Personne n'a gagné.
    .Agreed = Les deux joueurs sont d'accord.
    .Claimed = Nulle réclamée : { $claim }.
ClaimIsOpen = Tu peux réclamer la nulle : { $claim }.
claim =
    .Repetition = trois fois la même position
    .FortyMoves = 40 coups chacun sans progrès
ClaimByMoveIsOpen = Tu peux réclamer la nulle : { $repeating } ramènerait la même position une troisième fois.
JumpIsCompulsory = La prise est obligatoire.
ClocksArePaused = L'horloge est arrêtée.
ClockWaits = L'horloge attend que tu appuies sur une touche.
QuietMoves = Sans progrès : { $count } des 40 coups pour la nulle.
Paused = Pause
PauseHint = Pause
LookingBack = Retour en arrière
Thinking = L'ordinateur réfléchit...
ThisIsPractice = C'est un entraînement : il ne compte pas.
RulesName = { $rules }
rules =
    .SingleJump = Une prise par tour
    .English = Règles anglaises
CursorSquare = Case { $square }
MatchScore =
    { $wins ->
        [0] { draws }
       *[other] { score }
    }
GameOfMatch = Partie { $number } sur { $games }
    .no-games = Partie { $number }
WinsTheMatch = Match gagné par { $player-kind ->
        [Unnamed] les { $player }
       *[other] { $player }
    }
MatchIsDrawn = Le match est nul
HeadToHead = Toutes leurs parties : { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {"."}
       *[other] , { draws }.
    }
score =
    { $draws ->
        [0] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        }
       *[other] { wins }, { draws }
    }
wins =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
draws =
    { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
WindowTooSmall = Agrandis la fenêtre (40x12). Ta partie est gardée.

## What to do next

TypedMove = Ton coup : { $text }_
PickAJumper = Choisis une pièce qui peut prendre, puis Entrée.
PickAPiece = Choisis une pièce avec les flèches, puis Entrée.
PickTheOnlyPiece = Seule cette pièce peut jouer. Appuie sur Entrée.
EnterJumpsTo = Entrée : sauter en { $square }.
EnterMovesTo = Entrée : aller en { $square }.
JumpOnTo = Saute encore, en { $squares }.
NowGoTo = Va en { $squares } avec les flèches.
OnlyWay = Va en { $squares } : appuie sur Entrée.
ChooseAmong = Tu as le choix. Va en { $squares } avec les flèches, puis appuie sur Entrée.
ClickAJumper = Clique sur la pièce marquée qui doit prendre.
ClickAPiece = Clique sur une pièce marquée.
ClickOn = Maintenant, clique sur la case { $squares }.
PressForThePresent = Échap revient à la partie.
PressToEndThePause = L'horloge est arrêtée. Appuie sur Entrée pour continuer.
PressToClaim = Appuie sur d pour réclamer la nulle : { $claim }.
PressToStartRematch = Appuie sur Entrée pour commencer.
PressToReviewLastGame = Appuie sur v pour analyser la dernière partie.

## What has just happened

Welcome = Tu débutes ? Appuie sur Échap, puis choisis Apprendre.
PressForLanguages = F2 : { $languages }
NoArabicHere = L'arabe ne peut pas s'afficher ici.
GoodLuck = Nouvelle partie. Bonne chance !
NewMatch = Nouveaux joueurs, nouveau match. Bonne chance !
Rematch = Partie suivante ! On change de couleur : { $player } a les Noirs.
    .no-player = Partie suivante ! On change de couleur.
Resumed = Te revoilà ! Ta partie reprend.
NewBecauseInUse = Nouvelle partie : la dernière est ouverte dans une autre fenêtre.
TakenBack = Coup annulé.
Crowned = Dame ! { player-has } une dame en { $square }.
StopsAfterOneJump =
    Une seule prise par tour. { $player-kind ->
        [Unnamed] Les { $player } s'arrêtent
       *[other] { $player } s'arrête
    } en { $square }.
Took = { player-has } pris { pieces }.
WellPlayed = Bien joué, { $player } !
GoodTry = Bel effort ! Chaque partie te fait progresser.
Goodbye = Tout est enregistré. Relance checkers pour rejouer.
GameIsSaved = Ta partie est enregistrée. Relance checkers pour la retrouver.

## Counted nouns

pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
pieces-given =
    { $gives ->
        [1] une pièce
        [2] deux pièces
        [3] trois pièces
       *[other] { $gives } pièces
    }
in-words =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
       *[other] { $count }
    }
moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
rows =
    { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
turning-points =
    { $count ->
        [one] { $count } moment
       *[other] { $count } moments
    }
players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Lists: each entry joins what comes before to the next item

any-of = { $before }, { $next }
    .last = { $before } ou { $next }
all-of = { $before }, { $next }
    .last = { $before } et { $next }
path = { $before } à { $next }
line = { $before } { $next }
groups = { $before } ; { $next }
sentences = { $before } { $next }

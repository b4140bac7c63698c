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
KeyHome = Début
KeyEnd = Fin
KeyPageUp = Page haut
KeyPageDown = Page bas
KeyF2 = F2
KeyMouse = Souris
KeyDigits = 11-15

## What keys do

Pick = Choisir
PlayMove = Jouer
Next = Suivant
Later = Après
Earlier = Avant
PutBack = Reposer
OtherField = Autre ligne
Computer = L'ordinateur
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
OfferADraw = Proposer la nulle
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
FromAPosition = À partir d'une position...
HintsAndUndo = Indices et annulation
MoreChoices = Autres choix
ClockChoice = Horloge : { $control }
    .no-control = Horloge : aucune
time-control = { $minutes } min + { $seconds } s
Language = Langue
OpenArabicSamples = L'arabe se lit mal...
PickASample = Quelle ligne se lit bien ?
# This is Arabic in every language.
ArabicSample = { $number }. { ISOLATE("هيا نلعب الداما معا!") }
OpenSettings = Réglages...
Settings = Réglages
ThemeChoice = Thème : { $theme }
theme =
    .Wood = bois
    .Green = vert
    .HighContrast = contrasté
ThemesNeedColours = Thèmes : pas sur cet écran
NumbersChoice = Numéros des cases : { $switch }
TurningChoice = Damier qui tourne : { $switch }
AnimationChoice = Animation : { $switch }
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

## Questions, and their answers

AskResign =
    { $player-kind ->
        [Unnamed] Tu as les { $player }. Veux-tu abandonner cette partie ?
       *[other] { $player }, veux-tu abandonner cette partie ?
    }
AskDraw =
    { $offering-kind ->
        [Unnamed] Les { $offering } proposent
       *[other] { $offering } propose
    } la nulle. { $asked-kind ->
        [Unnamed] Les { $asked } sont-ils d'accord ?
       *[other] { $asked }, es-tu d'accord ?
    }
AskDrawOfComputer = Proposer la nulle à l'ordinateur ?
AskClaim = Finir cette partie sur une nulle ?
AskUndoResult = Annuler le résultat, et continuer la partie ?
AskRedoResult = Finir de nouveau la partie, avec le même résultat ?
AskClaimByMove = Jouer { $repeating }, et finir cette partie sur une nulle ?
AskPlayOn = Commencer une nouvelle partie depuis cette position ?
AskNewGame = Commencer une nouvelle partie ? Celle-ci reste enregistrée.
    .is_unsaved = Commencer une nouvelle partie ? Celle-ci n'est pas encore enregistrée.
AskQuit = Quitter le jeu ? Tout est enregistré.
AskQuitUnsaved = { Trouble } Quitter et la perdre ?
AskNames = Qui joue ?
NoPlayOn = Non, on continue
NoKeepTheResult = Non, garder le résultat
NoKeepLooking = Non, je regarde encore
YesResign = Oui, j'abandonne
YesPlayOn = Oui, on continue
YesEndIt = Oui, la finir
YesOffer = Oui, je la propose
YesDraw = Oui, partie nulle
YesNewGame = Oui, nouvelle partie
YesQuit = Oui, quitter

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
Captures =
    { $count ->
        [one] { $count } prise
       *[other] { $count } prises
    }
MatchScore =
    { $wins ->
        [0] { draws }
       *[other] { score }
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
PressForThePresent = Voici une position passée. Échap revient à la partie.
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
Rematch = La revanche ! On change de couleur : { $player } a les Noirs.
    .no-player = La revanche ! On change de couleur.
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

## Refusals

Illegal = { $refusal }
    .OpponentsPiece = Cette pièce est aux { $other }. C'est aux { $mover } de jouer.
    .JumpCompulsory = La prise est obligatoire. Tu peux prendre, donc tu dois le faire : saute depuis { $squares }.
# Why a move is illegal, on the board or in a file.
refusal = Ce n'est pas permis.
    .NoPiece = Il n'y a pas de pièce en { $square }.
    .OpponentsPiece = La pièce en { $square } est à l'autre joueur.
    .Blocked = Cette pièce est bloquée : elle ne peut aller nulle part.
    .LightSquare = Les pièces restent sur les cases sombres.
    .NotDiagonal = Les pièces vont en diagonale, de coin en coin.
    .TooFar = Trop loin. Avance d'une case, ou saute par-dessus une pièce.
    .Backward = Seule une dame peut reculer.
    .Occupied = La case { $square } est occupée. Choisis une case vide.
    .JumpsOwnPiece = Tu ne peux pas sauter par-dessus ta propre pièce.
    .JumpCompulsory = La prise est obligatoire.
    .OneJumpATurn = Une seule prise par tour. Ensuite, c'est à l'autre de jouer.
    .JumpMustGoOn = La prise doit continuer : saute encore depuis { $square }.
    .CrowningEndsTurn = Quand un pion devient dame, le tour est fini.
    .Ambiguous = Par quel chemin ? Tape { $one } ou { $other }.
    .GameOver = La partie est finie.
    .NoClaim = On ne peut pas réclamer la nulle maintenant.
HopByHop = Fais les sauts un par un.
NotThatWay = Elle ne peut pas aller par là. Échap la repose.
NotYourPiece =
    Cette pièce est { $owner-kind ->
        [Unnamed] aux
       *[other] à
    } { $owner }. C'est { $mover-kind ->
        [Unnamed] aux
       *[other] à
    } { $mover } de jouer.
NoSuchSquare = Il n'y a pas de case { $square }. Elles vont de 1 à 32.
TypeFromAndTo = Tape la case de départ et celle d'arrivée, comme 11-15.
WaitFor = Attends que les { $side } jouent.
PasteIgnored = Le texte collé est ignoré. Ici, on ne colle que des coups.
PasteNotPlayed = Rien n'a été joué : le coup collé numéro { $number } n'est pas permis.
NothingToUndo = Il n'y a rien à annuler.
NothingToRedo = Il n'y a rien à rétablir.
NothingLater = C'est la position actuelle.
NothingEarlier = C'est le début de la partie.
NoReviewNow = On analyse une partie quand elle est finie.
DrawDeclined = L'ordinateur pense pouvoir gagner : il continue.
NoHintNow = Tu peux demander un indice quand c'est à toi de jouer.
NoHintInLessons = Pas d'indice dans les leçons. Essaie : se tromper n'est pas grave.
NoClockRunning = Aucune horloge ne tourne.
NoPositionToPlayOn = On ne peut plus jouer dans cette position.
GameStillGoing = La partie n'est pas finie. Pour en commencer une autre, appuie sur Échap.
NotNow = Ce n'est pas possible maintenant.

## Files

Trouble = { CAPITAL($error) }.
FileTrouble = { CAPITAL($error) }.
Failure = { $error }
FileFailure = { $error }
# Each is a clause: it follows the program's name, or becomes a sentence.
failure =
    .TooLong = partie non enregistrée : elle dépasse la limite de 1 Mio
    .NoEvening = il n'y a pas encore de séance : checkers club en commence une
    .TooDeep = étude non enregistrée : ses variantes s'emboîtent sur plus de 100 niveaux
    .InUse = cette partie est ouverte dans une autre fenêtre
    .CutShort = { $name } est incomplet : il y manque des coups
    .Skipped = { $name } est ignoré : { $why }
    .UnknownLine = la ligne { $line } de { $name } n'est pas comprise, et reste telle quelle
    .Unreadable = impossible de lire { $name } : { $why }
    .Folder = { $name } est un dossier, pas un fichier PDN
    .NoGames = { $name } ne contient aucune partie : il est vide, ou n'est pas du PDN
    .TooManyGames = { $name } a plus de { $most } parties, la limite d'une liste : choisis-en une par --game N
    .PipeTooLong = { $name } dépasse { $most } Mio, la limite d'un tube : donne-le comme fichier
    .NoSuchGame = { $name } n'a pas de partie { $number } : la dernière est la { $last }
    .LostLetters = { $name } a perdu des lettres, remplacées par "?" : enregistre-le de nouveau en CSV UTF-8
    .WhichColumn = quelle colonne de { $name } a les noms ? Choisis-la par --column. Leurs débuts : { $columns }
    .Unwritable = impossible d'écrire { $name } : { $why }
not-saved =
    .Game = partie non enregistrée : { $why }
    .Study = étude non enregistrée : { $why }
    .Setting = ce réglage n'a pas été enregistré : { $why }
    .Progress = tes progrès n'ont pas été enregistrés : { $why }
    .Evening = la séance n'a pas été enregistrée : { $why }
    .Problem = le problème n'a pas été enregistré : { $why }
StrictGameInPlay = Cette partie est sans indice : on la revoit seulement quand elle est finie.
bad-game = partie { $number } de { $name } : { $why }
    .no-number = { $name } : { $why }
club-fault =
    .NamedTwice = { $name } figure deux fois : ajoute une lettre pour les distinguer
    .TooFew = il faut au moins 2 joueurs, et il y en a { $count }
    .TooMany = { $count } joueurs, c'est trop : { $most } au plus
    .NoSuchGame = la séance n'a pas de partie { $number }
    .NoSuchPlayer = personne ici ne s'appelle { $name }
    .TooManyRounds = une séance a { $most } manches au plus
    .OtherResult = la partie { $number } a reçu un autre résultat
    .TwoChildren = { $one } et { $other } ont joué la même manche : ce sont deux enfants
column = { $number } "{ $cell }"
damage =
    .Line = la ligne { $line } est abîmée ou manque
    .Study = c'est une étude
    .NoGame = il ne contient aucune partie
    .SeveralGames = il contient plusieurs parties
    .Newer = il vient d'une version plus récente du jeu
    .Foreign = il n'a pas été enregistré ici (checkers open peut le montrer)
    .Tag = sa balise { $name } ne va pas avec le reste
    .Encoding = la ligne { $line } n'est pas en UTF-8 : enregistre le fichier dans cet encodage
cause =
    .NotAFile = ce n'est pas un fichier
    .NotText = ce n'est pas du texte
    .TooLarge = le fichier est trop gros
system-error = { $code }
    .NotFound = le fichier n'existe pas
    .PermissionDenied = l'accès est refusé
    .StorageFull = le disque est plein
    .NotADirectory = un fichier occupe la place du dossier
    .FileTooLarge = le système refuse un fichier si gros
error-code = erreur { $code } du système
    .no-code = erreur du système
Rescued =
    .Changed = Le fichier de cette partie a été modifié ailleurs. Il est gardé, et ta partie est dans { $file }.
    .Deleted = Le fichier de cette partie a été effacé. Elle est de nouveau enregistrée, dans { $file }.
Doubt = Attention : { $warning }.
doubt = cette partie a peut-être été mal lue
    .TakenAsEnglish = sans balise GameType, la partie est lue comme des dames anglaises, où les Noirs commencent
    .TakenAsTitle = la ligne { $line } ressemble à des coups, mais elle est lue comme un titre
    .TakenAsNote = les coups après le point-virgule de la ligne { $line } sont lus comme une note

## Commands

GameFault = { $error }
pdn-error = ligne { $line } : { $fault }
pdn-fault = cette partie est illisible
    .NoSuchSquare = il n'y a pas de case { $square }
    .UnreadableMove = "{ $written }" n'est pas un coup comme 11-15 ou 15x22
    .UnreadableTag = la balise { $written } ne s'écrit pas [Nom "valeur"]
    .Rules = ces règles sont inconnues : il y a single-jump et english
    .OtherGameType = c'est un autre jeu (type { $written }), pas les dames anglaises
    .OtherVariant = c'est la variante "{ $written }", pas les dames anglaises
    .WhiteMovesFirst = dans ce jeu les Blancs commencent : ce ne sont pas les dames anglaises
    .MidGameSetup = une nouvelle position en cours de partie (/FEN/) n'est pas acceptée
    .UnclosedNote = cette { "{" } n'est jamais fermée
    .UnclosedSideLine = cette ( n'est jamais fermée
    .TooDeep = les variantes s'emboîtent sur plus de { $limit } niveaux
    .TooLarge = cette partie dépasse { $mebibytes } Mio : la lecture s'arrête ici
    .IllegalMove = les { $side } ne peuvent pas jouer { $written }. { UNSTOPPED($refusal) }
    .Io = la lecture s'arrête ici : { $why }
GameDoubt = attention : partie { $number } : { $warning }
BadFen = { $error }
fen-error = FEN incorrecte : il faut le camp qui joue, puis les pièces, comme B:W21,22,K5:B1,2
    .NoSuchSquare = FEN incorrecte : "{ $square }" n'est pas une case de 1 à 32
    .SquareUsedTwice = FEN incorrecte : la case { $square } sert deux fois
    .TooManyPieces = FEN incorrecte : les { $side } ont { $count } pièces, pour 12 au plus
HasNoMove = les { $side } ne peuvent pas jouer : la partie est finie
TooManyToSolve = cette position a { $count } pièces, et seules les finales de { $most } pièces au plus sont résolues
NoSavedGame = aucune partie n'est encore enregistrée
OnlyWeKnowSingleJump = cette partie se joue à une prise par tour. Les autres programmes ne connaissent que les règles anglaises, et la refuseront là où une prise pouvait continuer.
ChooseByNumber = avec --plain, choisis une des parties par --game N
NeedsATerminal = le damier a besoin d'un terminal en entrée et en sortie ; --plain joue sans terminal
PressToClose = Appuie sur Entrée pour fermer cette fenêtre.
CannotDrawHere = ce terminal ne peut pas dessiner le damier ; --plain joue avec des mots

## Lists of games

FileTitle = { $name }
PlaceInList = { $place } sur { $total }
TypeToFind = Tape un nom ou une date à chercher
Find = Chercher :
NoGamesYet = Pas encore de partie. Chacune s'enregistre pendant que tu joues.
NoGameMatches = Aucune partie ne correspond.
GameDetails = { $rules }. { $date } { $event }
Verdict = { $verdict }
    .no-verdict = en cours
verdict =
    .Win = victoire des { $side }
    .Draw = nulle
MoveCount = { moves }

## Replays

ReplayOf = Une partie de { moves }.
ReplayAt = Coup { $number } sur { $length }.
GameStopsHere = La partie s'arrête ici.
Result =
    .Win = Résultat : les { $side } ont gagné.
    .Draw = Résultat : partie nulle.

## The coach

LookingForAHint = Je cherche un indice...
HintPiece = Indice : regarde la pièce en { $square }. Redemande pour voir son coup.
HintMove = Indice : { $best }. { $because }
Because = { $because }
because = Ce coup { $effect }.
    .OnlyMove = C'est le seul coup.
    .Sacrifice = Donne { pieces-given }, puis prends-en { $count }.
    .HoldsOut = Si l'autre joue juste, tout perd, mais ce coup tient le plus. Continue : il peut se tromper.
answer = Les { $other } prennent alors { pieces } par { $jump }.
follow-up = Puis vient { $follow-up }.
situation =
    .Bad = Cela reste dur.
    .Hopeless = La partie est presque perdue.
    .Calm = Rien n'est attaqué.
    .Tricky = Attention : la plupart des coups perdent une pièce.
    .Lost = Si l'autre joue juste, la partie reste perdue.
# What a move does. It follows "this move".
effect =
    .WinsGame =
        { $count ->
            [1] gagne la partie
           *[other] gagne la partie en { $count } coups
        }
    .Gains =
        { $gives ->
            [0] prend { pieces } sans rien perdre
           *[other] donne { pieces-given } et en prend { $count }
        }
    .Fork = attaque { $squares } à la fois, et gagne une pièce
    .Trap = attaque la pièce en { $square }, et en gagne une à coup sûr
    .WinsPiece = gagne une pièce en { moves }
    .Crowns = fait une dame
    .LeadsToKing = fait une dame en { $count } coups au plus, à coup sûr
    .TakesBack = reprend une pièce, celle en { $square }
    .Saves = sauve la pièce attaquée en { $square }
    .Threatens = menace de prendre la pièce en { $square }
    .TakesCentre = prend le centre, où une pièce a le plus de place
    .ReachesDoubleCorner = atteint le double coin, où une dame est dure à attraper
    .Approaches = rapproche la dame de la pièce en { $square }
    .KeepsTheDraw = garde la nulle
    .Takes = prend en { $squares }
    .OnlyMove = est le seul coup
    .Parries = pare la menace { $threat }, qui gagnerait une pièce
    .OnlySafeMove = est le seul à ne pas perdre de pièce
    .Swaps =
        { $lead ->
            [0] donne une pièce et en reprend une aussitôt
           *[other] donne une pièce et en reprend une : échange quand tu en as plus
        }
    .SwapsAKing = donne une dame et ne reprend qu'un pion
    .WinsItBack = donne une pièce, et en regagne une un peu plus tard
    .IsBackedBy = avance un pion, protégé par celui en { $square }
    .NearsCentre = va vers le centre, où une pièce a le plus de place
    .KeepsBackRow = laisse la rangée du fond en place, contre les dames
    .ReachesEdge = va au bord, où une pièce ne peut pas être prise
    .KeepsTheWin = mène à la victoire, quelle que soit la défense
    .HoldsOut = résiste le mieux dans une partie perdue
    .CannotSaveAll = résiste le mieux : tous les coups perdent une pièce
    .LesserEvil = coûte une pièce, mais les autres finissent plus mal
    .TakesEvenly = prend en { $squares }, sans perdre plus qu'il ne prend
    .Prepares = prépare { $threat }, qui gagnerait une pièce
    .KeepsTogether = avance un pion près des autres : groupés, ils se protègent
    .BacksUp = occupe la case derrière la pièce en { $square }, avant l'attaque
    .Advances = court à dame, à { rows } : la voie est libre
    .StaysOutOfReach = est un coup d'attente sûr : il ne laisse rien à prendre
Judgement = { $point }
fine-move = Bien trouvé ! Ce coup { $effect }.
missed-chance = On pouvait gagner une pièce.
    .WinsGame = On pouvait gagner la partie.
    .Crowns = On pouvait faire une dame.
    .LeadsToKing = { missed-chance.Crowns }
deep-mistake = La partie bascule ici, même si cela ne se voit que plus tard.
ItAllows = Les { $side } répondent { $best }, qui { $effect }.
NoTurningPoint = Je n'ai trouvé aucune erreur à montrer dans cette partie.
TurningPoints = Il y a { turning-points } à revoir dans cette partie.
ShowMe = Voir
ShowBetter = Voir le meilleur coup
Answer = Réponse
FindIt = Chercher
Watch = Regarde
NothingToShow = Il n'y a rien à montrer ici.
FindABetterMove = Trouve un meilleur coup.
TypeABetterMove = Trouve un meilleur coup et tape-le, ou tape "voir", "mieux" ou "moment".
ThatIsBetter = Oui ! Ce coup est meilleur.
BackToTheReview = Retour à l'analyse
PressToPlayOnOrReview = Appuie sur Entrée pour jouer la suite, ou sur n pour revenir à l'analyse.
TypeToPlayOnOrReview = Tape "jouer" pour jouer la suite, ou "suivant" pour revenir à l'analyse.
Reviewing = Analyse... { $percent }%
WhoStoodBetter = Qui avait l'avantage
TurningPoint = Coup { $number }, { $mover } : { $played }{ $mark }
BetterWas = { $better }
better = Il valait mieux jouer { $best }, qui { $effect }.

## Lessons

LessonTitle = Leçon { $number } sur { $count }
LessonRule =
    .Step = Un pion avance d'une case en diagonale.
    .Jump = On prend une pièce en sautant par-dessus.
    .CompulsoryJump = Si tu peux prendre, tu dois le faire.
    .OneJump = Une prise termine ton tour.
    .MultipleJump = Une pièce saute tant qu'elle peut.
    .Crown = Sur la dernière rangée, un pion devient dame.
    .KingGoesBack = Une dame peut aussi reculer.
    .WinByCapture = Prends la dernière pièce, et tu gagnes.
    .WinByBlocking = Tu gagnes aussi si l'autre ne peut plus jouer.
    .TrapTrick = Les Blancs aussi doivent prendre : profites-en.
    .TwoForOneTrick = Les Blancs aussi doivent prendre : profites-en.
LessonTask =
    .Step = Avance ton pion noir d'une case.
    .Jump = Saute par-dessus le pion blanc à côté du tien.
    .CompulsoryJump = Trouve le seul pion qui peut jouer.
    .OneJump = Saute une fois, et regarde.
    .MultipleJump = Prends deux pions, un saut à la fois.
    .Crown = Amène un pion sur la dernière rangée.
    .KingGoesBack = Ramène ta dame vers ton camp.
    .WinByCapture = Saute en arrière avec ta dame.
    .WinByBlocking = Empêche le pion blanc d'avancer et de sauter.
    .TrapTrick = Avance pour obliger les Blancs à te prendre.
    .TwoForOneTrick = Donne un pion, puis prends-en deux.
LessonPraise =
    .Step = Voilà un coup !
    .Jump = Pris ! La pièce sautée quitte le damier.
    .CompulsoryJump = C'est ça. Les autres devaient attendre.
    .OneJump = Une seule prise par tour : tu pourrais continuer, mais c'est aux Blancs.
    .MultipleJump = Deux en un seul tour !
    .Crown = Le voilà couronné : c'est une dame !
    .KingGoesBack = C'est ce qui rend une dame si forte.
    .WinByCapture = Les Blancs n'ont plus de pièces. Tu gagnes !
    .WinByBlocking = Les Blancs ne peuvent plus jouer. Tu gagnes !
    .TrapTrick = Tu as donné un pion et gagné : le dernier pion blanc est bloqué.
    .TwoForOneTrick = Deux pour un ! Cherche ce coup dans tes parties.
LessonWrongTry = C'est permis, mais essaie un autre coup.
    .Crown = Ce pion est loin de devenir dame. Va en 26 avec les flèches.
    .KingGoesBack = Ça, c'est avancer. Essaie 18 ou 19.
    .WinByBlocking = Les Blancs pourraient encore jouer. Occupe la case 8, et garde un pion en 3.
    .TrapTrick = Les Blancs iraient où ils veulent. Essaie 14-18.
    .TwoForOneTrick = Ce coup ne gagne rien. Essaie 14-17.
Solved = Bravo !
WhiteHasToJump = Les Blancs doivent prendre...
JumpBack = Les Blancs ont pris ton pion. Prends à ton tour !
PressToGoOn = Appuie sur Entrée pour continuer.
PressToPlay = Appuie sur Entrée pour faire une partie.
Graduated = Tu connais les règles. Bonne partie !
PressForPuzzlesOrComputer = Ou sur z pour les exercices, ou sur c pour affronter l'ordinateur.
TypeForPuzzlesOrComputer = Ou tape "exercices", ou "jouer" pour affronter l'ordinateur.
TryThePuzzles = Faire des exercices
PlayTheComputer = Affronter l'ordinateur
IdeaRule =
    .SafeStep = Avant de jouer, regarde : peut-on prendre ton pion sur cette case ?
    .BackUp = On ne peut pas prendre un pion si la case derrière lui est occupée.
    .Rescue = Quand un pion est attaqué, mets-le sur une case sûre.
    .Swap = Quand tu as plus de pions, donnes-en un et reprends-en un.
    .TwoForOne = La prise est obligatoire : un cadeau attire un pion où tu veux.
    .Fork = Attaque deux pions à la fois : un seul peut fuir.
    .Trap = Attaque un pion qui n'a ni case sûre ni soutien.
    .Race = Cours avec le pion que personne ne peut rattraper.
    .Hunt = Ne laisse à la dernière dame que des cases où elle sera prise.
IdeaTask =
    .SafeStep = Un seul coup est sûr. Trouve-le.
    .BackUp = Les Blancs veulent sauter. Occupe leur case d'arrivée.
    .Rescue = Un de tes pions est attaqué. Sauve-le.
    .Swap = Offre un pion, pour en reprendre un.
    .TwoForOne = Donne un pion, et gagnes-en deux.
    .Fork = Attaque deux pions en un coup.
    .Trap = Attaque le pion qui ne peut pas fuir.
    .Race = Fais une dame en deux coups.
    .Hunt = Attrape la dame en deux coups.
IdeaTitle = { $idea } { $number }/{ $count }
ShowExample = Exemple
UnitName = { $unit }
UnitAbout = { $about }
UnitIsDone = ★ fait
UnitProgress = { $done }/{ $count }
UnitLine = { $number }. { $unit }, { $done } sur { $count }.
TypeAUnit = Tape un numéro, une ligne vide pour l'étape { $number }, ou + et un prénom.
LearnTitle = Apprendre · { $name }
    .no-name = Apprendre
Learner = Pas { $name } ? Change de prénom...
    .no-name = Donne ton prénom...
WhoIsLearning = Qui apprend ?
ChangeChild = Autre prénom
YesMine = Oui, les garder
AskClaimProgress = { $name } a fait ces étapes ?
GoOnLearning = La suite
PuzzlesSolved = { $name }, réussis : { $count } { $stars }
    .no-name = Réussis : { $count } { $stars }
Aim =
    .Win = Tu as les { $side }. Joue et gagne.
    .Draw = Tu as les { $side }. Joue et fais nulle.
    .Best = Tu as les { $side }. Trouve le meilleur coup.
AcceptResignation = Gagner
OffersToResign = L'ordinateur propose d'abandonner. Appuie sur a pour accepter, ou continue.
TypeToAcceptResignation = L'ordinateur propose d'abandonner. Tape "oui", ou continue.
unit-about =
    .Rules = Apprends les règles en jouant, en trois minutes.
    .Opponent = Joue une partie contre l'ordinateur, avec des indices si tu veux.
    .Puzzles = Trouve le coup gagnant. Les exercices deviennent plus durs peu à peu.
    .Endings = Gagne ou sauve une partie quand il reste peu de pièces.
unit =
    .Rules = Les règles
    .Opponent = Une partie : niveau { $level }
    .Puzzles = Résoudre { $count } exercices
    .Endings = Les finales
idea =
    .SafeStep = Jouer en sécurité
    .BackUp = Soutenir un pion
    .Rescue = Sauver un pion
    .Swap = L'échange
    .TwoForOne = Deux pour un
    .Fork = La fourchette
    .Trap = Le piège
    .Race = La course à la dame
    .Hunt = La chasse aux dames

## Puzzles

Puzzles = Exercices
NextPuzzle = Exercice suivant
ChangePlayer = Changer de joueur...
YourName = Prénom
PuzzleTitle = Exercice, niveau { $level }
ProblemTitle = Problème { $number } sur { $count }
FromYourGame = Dans la partie
PuzzleTask = Gagne une pièce en { moves }.
    .Capture =
        { $count ->
            [1] Prends la bonne pièce.
           *[other] { PuzzleTask }
        }
    .Finish = Gagne la partie en { moves }.
FindTheBestMove = Trouve le meilleur coup.
FindTheNextMove = Trouve maintenant le coup suivant.
HintIdea =
    .Capture = Indice : après chaque prise, l'autre peut-il reprendre ?
    .Fork = Indice : attaque deux pièces à la fois.
    .Trap = Indice : attaque une pièce qui ne peut pas fuir.
    .Sacrifice = Indice : donne une pièce, pour en reprendre davantage.
    .Finish = Indice : ne laisse aucun coup à l'autre.
HintPlay = Indice : joue { $answer }.
GoodSoFar = Bien ! L'autre répond...
LetUsSee = Voyons ce qui se passe...
WinsNothing = Ce coup ne gagne pas assez vite.
ThereIsBetter = Il y a un meilleur coup.
LookAgain = Essaie encore.
PuzzleSolved = Tu as trouvé !
Stars = { $name } { Stars.no-name }
    .no-name = { $stars } { $count }/{ $most }
NoProblems = { $name } ne contient aucun problème : un problème est une partie avec une balise FEN
TooManyProblems = { $name } dépasse la limite de { $most } problèmes

## Endings

Endings = Finales
NextEnding = Finale suivante
AnotherPosition = Une autre du même genre
EndingTitle = Finale { $number } sur { $count }
EndingIdea =
    .TwoKings = Approche tes dames et pousse l'autre au bord. En donner une peut la piéger.
    .OutOfTheCorner = Entre dans le double coin pour en chasser la dame, puis piège-la avec ton autre dame.
    .IntoTheCorner = Atteins un double coin (1, 5, 28 ou 32) : une dame seule n'y peut rien.
    .HoldTheDraw = Avant chaque coup, regarde : une de tes pièces risque-t-elle d'être piégée ?
    .Race = Fais d'abord une dame, puis reviens derrière les pions blancs.
    .ThreeKings = Garde tes dames ensemble, et échanges-en une. Deux dames battent une dame.
SettingTheEnding = Je place les pièces...
Certain =
    .Win = Tu peux gagner en { moves }.
    .Draw = Sans erreur, c'est partie nulle.
    .Loss = Si l'autre joue juste, tu perds en { moves }.
TooFarToCount = Il reste trop de coups à compter.
HoldFor = Tiens la nulle pendant { moves }.
Closer = Tu te rapproches !
NoCloser = Pas plus près.
FurtherAway = Tu t'éloignes.
Slipped = { $slip }
slip =
    .Win = Ce coup a laissé échapper la victoire.
    .Draw = Ce coup a laissé échapper la nulle.
PressToTakeItBack = Appuie sur Entrée pour l'annuler.
DrawHeld = Tu as tenu la nulle !

## Fair games

OddsFor = Avantage : { $weaker }
    .no-weaker = Avantage : aucun
OddsSize =
    .Men =
        { $count ->
            [one] L'autre enlève { $count } pion
           *[other] L'autre enlève { $count } pions
        }
    .Time = { $count } fois plus de temps
NotInAStrictGame = Dans cette partie, pas d'indice et pas d'annulation.
KnownName = Prénom connu
Won = { $winner } a gagné

## The club

OpenClub = Club...
BackToTheClub = Au club
ResultIsRecorded = Le résultat est noté.
NewEvening = Nouvelle séance
OtherEvenings = Autres séances
EveningLine = { $number } : { $date }
EveningOf = Club de dames, { $date }
EnterTheNames = Tape chaque nouveau prénom puis Entrée. Décoche les absents.
TypeTheNames = Joueurs inscrits : { $count }. Tape un prénom, ou une ligne vide pour commencer.
StartEvening = Commencer, avec { players }
EveningHasBegun = la séance a { $players } joueurs et { rounds }
TakenAsTitle = "{ $line }" est lu comme un titre, pas comme un nom
Round = Manche { $number } sur { $count }
Rounds = Manches
NextRound = Manche suivante
PreviousRound = Manche précédente
RoundIsDone = Toutes les parties de cette manche ont leur résultat.
Resting = Au repos : { $names }.
EnterResult = Résultat
PlayHere = Jouer ici
HasAResult = Cette partie a un résultat. Pour la jouer ici, enlève-le d'abord.
KeyScore = 1-0
ScoreHelp = Ou 0-1, 1-1, puis Entrée
Record = Noter
TypeAScore = Tape 1-0 (les Noirs gagnent), 0-1 (les Blancs) ou 1-1, puis Entrée.
TypedScore = Score : { $text }_  Entrée note : { $score }.
    .no-score = Score : { $text }_
FinishTheScore = Pas encore noté. Appuie sur Entrée, ou sur Échap.
NotAScore = Ce n'est pas un score : rien n'est noté. Tape 1-0, 0-1 ou 1-1.
ScoreStands = Résultat actuel : { $score }.
ScoreIsRecorded = C'est noté : { $score }. Appuie sur u pour annuler.
Score = { CAPITAL($score) }
AskReplaceScore = Il est noté : { $old }. Mettre : { $new } ?
YesReplace = Oui, le changer
UndoResult = Annuler le score
ResultIsOverruled = Un autre résultat a été noté à la main : il reste.
ResultIsWaiting = Le résultat n'est pas encore noté. Il le sera dès que possible.
RoundOf = { Round } · { $date }
AddRound = Ajouter une manche
RoundIsAdded = La manche { $number } est ajoutée.
AllPlayAll = Manches : tous contre tous
RoundsChoice = Manches : { $count }
TermChoice = Trimestre : le même
    .is_new = Trimestre : un nouveau
TermTable = Le trimestre
TermSince = Le trimestre, depuis le { $date }
ColumnEvenings = Séances
ColumnBoard = Damier
ColumnGame = N.
WhoIsNew = Ajouter un prénom
WhoIsHere = Présents
PasteOneColumn = Quelle colonne a les noms ? Colle seulement celle-là.
AskDropTheRoll = Partir sans commencer ? Ces prénoms seront perdus.
NoGoOnWithIt = Non, continuer
YesDropIt = Oui, partir
AskSameChild = { $typed } et { $known }, est-ce le même enfant ?
NoAnotherChild = Non, un autre enfant
YesSameChild = Oui, le même enfant
LooksLike = attention : { $typed } ressemble à { $known }. Si c'est le même enfant : checkers club rename "{ $typed }" "{ $known }"
NamesTaken = les joueurs sont : { $names }
AskReopen = Cette séance est finie. La reprendre pour { $name } ?
NoLeaveIt = Non, ne rien changer
YesReopen = Oui, la reprendre
AskLeaving = { $name } s'en va ? Ses résultats restent.
    .is_playing = { $name } s'en va ? Sa partie de cette manche, sans résultat, sera rayée.
YesLeaving = Oui, c'est un départ
HasJoined = Bienvenue, { $name } ! Les manches à venir sont refaites.
HaveLeft = Départ : { $names }.
HasLeft = (départ)
OpenRename = Renommer un enfant...
Rename = Renommer un enfant
OldName = Le prénom actuel
NewName = Le bon prénom
TwoNamesNeeded = Rien ne change : il faut les deux prénoms.
AskMerge = { $old } et { $new }, est-ce le même enfant ? Leurs points seront réunis pour de bon.
Renamed = { $old } s'appelle maintenant { $new }.
SheetOpens = Imprime la feuille depuis le navigateur. S'il ne s'ouvre pas : { $path }
not-played = pas de résultat pour { $black } et { $white }
drew = nulle entre { $black } et { $white }
beat = { $winner } a battu { $loser }
SomeoneJoins = Quelqu'un arrive...
WhoHasCome = Qui est arrivé ?
SomeoneLeaves = Quelqu'un part...
WhoIsLeaving = Qui s'en va ?
StopEvening = Finir la séance
    .is_stopped = Reprendre la séance
Standings = Classement
FinalStandings = Classement final
CrossTable = Grille
HowPointsCount = Deux points par victoire, un par nulle.
Winners = Première place : { $names }. Bravo à tous !
ColumnRank = Rang
ColumnPlayed = Jouées
ColumnWon = Gagnées
ColumnDrawn = Nulles
ColumnLost = Perdues
ColumnPoints = Points
Sheet = Feuille
SaveTheSheet = Imprimer la feuille
SheetSaved = Pour imprimer la feuille, ouvre ceci dans un navigateur : { $path }
PairingLine = Partie { $number } : { $black } contre { $white }, { $result }.
StandingLine = { $rank }. { $name }, { points }.
TypeForTheClub = Tape 3 pour jouer la partie 3, 3 1-0 pour son résultat, + ou - et un prénom, A > B pour renommer, ou "suivant".

## Studies

KeySpace = Espace
OpenStudy = Étudier...
Study = Étude
TryAMove = Essayer un coup
Engine = Demander au moteur
    .is_on = Cacher le moteur
EngineIsThinking = Calcul...
Prospect = { $prospect }
prospect =
    .Win = gagne en { $count }
    .Loss = perd en { $count }
    .Draw = nulle
EngineLine = { $prospect } : { $moves }.
OtherLine = Variante
BackToTheGame = Ligne principale
WriteANote = Écrire une note
Note = Note
MarkTheMove = Marquer bon ou mauvais
PromoteLine = Remonter la variante
DeleteLine = Effacer la variante
AskDeleteLine = Effacer cette variante, avec ses notes ?
YesDelete = Oui, l'effacer
NoSideLineHere = Il n'y a pas de variante ici.
InASideLine = Une variante.
MakeAMove = Appuie sur Espace, ou tape un coup.
StudyBegun = Ton étude est gardée avec les parties enregistrées.

## Setting up

OpenSetUp = Placer une position
SetUp = Placement
Piece = Pièce
NextKindOfPiece = Changer la pièce ici
Place = Pion ou dame des { $side }
Remove = Enlever
FirstMover = Les { $side } commencent
ClearTheBoard = Vider le damier
UsualStart = Position de départ
PlayIt = Jouer à deux
StudyIt = L'étudier
KeepAsAProblem = Garder comme problème
PressWhenSetUp = Appuie sur p pour la jouer, ou sur s pour l'étudier.
TypeAFen = Tape une FEN, ou "jouer", "ordinateur", "étudier" ou "garder".
TwelveAtMost = Chaque camp a 12 pièces au plus.
CrownedOnTheFarRow = Sur la dernière rangée, un pion est une dame.
NeedsAPiece = Il faut au moins une pièce aux { $side }.
CannotMove = Les { $side } ne peuvent pas jouer : la partie serait finie.
EnterTheSolution = Je ne vois pas de victoire rapide. Joue la solution, puis garde-la par le menu Étudier.
ProblemKept = Gardé. Pour le poser : checkers puzzles { $path }

## The help

RuleOfSteps = Les Noirs commencent. Un pion avance d'une case en diagonale.
RuleOfJumps = Pour prendre une pièce, saute par-dessus, sur la case vide derrière.
RuleOfCompulsion = La prise est obligatoire. S'il y en a plusieurs, tu choisis.
RuleOfOneJump = Une seule prise par tour, même si la pièce peut encore sauter.
RuleOfLongJumps = Une pièce saute tant qu'elle peut, sauf si elle vient de devenir dame.
RuleOfKings = Sur la dernière rangée, le pion devient dame : elle peut aussi reculer.
RuleOfWinning = Tu gagnes si l'autre ne peut plus jouer : tout est pris, ou bloqué.
RuleOfDraws = Tu peux demander la nulle si une position revient 3 fois, ou après 40 coups de dame chacun sans prise.
Keys = Touches

## The game in words alone

Greeting = Jeu de dames. { $rules }.
PlaysSide = { $player } a les { $side }.
TypeHelp = Tape "aide" pour les règles et les mots.
HowToType = Les cases sombres sont numérotées de 1 à 32, quatre par rangée, depuis le coin à droite des Noirs. Tape un coup par ses cases, comme 11-15 ou 15x22, ou l'un de ces mots.
WordHelp = { FIRST($word) } : { $meaning }.
# What a player may type, separated by commas. The help gives the first. Released words must stay.
spellings =
    .Board = damier
    .Moves = coups
    .History = historique
    .Undo = annuler
    .Redo = rétablir, retablir
    .Draw = nulle
    .Resign = abandonner, abandon
    .BlackResigns = abandon noirs
    .WhiteResigns = abandon blancs
    .Pause = pause
    .Hint = indice
    .Review = analyse
    .Next = suivant, suivante
    .Play = jouer
    .Learn = apprendre
    .Leave = retour
    .Show = voir
    .Better = mieux
    .Point = moment
    .Puzzles = exercices
    .Club = club
    .Standings = classement
    .Sheet = feuille
    .Stop = finir
    .Other = variante
    .Main = principale
    .Note = note
    .Mark = marque
    .Promote = remonter
    .Delete = effacer
    .Keep = garder
    .Setup = placer
    .Study = étudier, etudier
    .Computer = ordinateur
    .Endings = finales
    .Language = langue
    .Yes = oui, o
    .No = non
    .Help = aide, règles, regles
    .Quit = quitter
    .Term = trimestre
    .Round = manche
    .Path = parcours
    .Evening = séance, seance
meaning =
    .Board = où sont les pièces
    .Moves = ce qu'on peut jouer
    .History = ce qui a été joué
    .Undo = reprendre un coup
    .Redo = le rejouer
    .Draw = proposer ou réclamer la nulle
    .Resign = abandonner la partie
    .BlackResigns = les Noirs abandonnent, même hors de leur tour
    .WhiteResigns = les Blancs abandonnent, même hors de leur tour
    .Pause = arrêter ou relancer l'horloge
    .Hint = une pièce à jouer ; une deuxième fois, son coup
    .Review = les moments clés d'une partie finie
    .Next = la partie ou la leçon suivante, ou le coup suivant d'une partie qu'on revoit
    .Play = jouer à partir de cette position
    .Learn = de courtes leçons sur les règles
    .Leave = revenir à ta partie
    .Show = montrer la suite d'un indice ou d'un moment de l'analyse
    .Better = ce qui valait mieux qu'une erreur
    .Point = le moment suivant de l'analyse
    .Puzzles = des positions à résoudre
    .Club = la séance du club
    .Standings = le classement, ou retour à la manche
    .Sheet = enregistrer une feuille à imprimer
    .Stop = finir la séance, ou la reprendre
    .Other = l'autre variante ici
    .Main = revenir d'une variante à la partie
    .Note = écrire une note sur ce coup
    .Mark = la marque suivante pour ce coup
    .Promote = remonter cette variante
    .Delete = effacer cette variante
    .Keep = garder la position comme problème
    .Setup = placer une position
    .Study = étudier cette position
    .Computer = jouer cette position contre l'ordinateur
    .Endings = des finales pour s'entraîner
    .Language = passer à la langue suivante
    .Yes = accepter
    .No = refuser
    .Help = les règles et ces mots
    .Quit = arrêter ; la partie est enregistrée
    .Term = les points de chacun sur le trimestre
    .Round = ajouter une manche
    .Path = les étapes pour bien jouer
    .Evening = commencer une nouvelle séance
# The word between the squares of a typed move: 11 to 15.
to = à, a
Played = { $played }
step = Les { $side } déplacent { $piece } de { $path }.
    .crowns = Les { $side } déplacent le pion de { $path }, et il devient dame.
jump = Les { $side } sautent avec { $piece } de { $path }, et prennent { $taken }.
    .crowns = Les { $side } sautent avec le pion de { $path }, prennent { $taken }, et font une dame.
piece = le pion
    .is_king = la dame
taken = { $piece } en { $square }
OneJumpATurn = Une seule prise par tour.
Pieces = Les { $side } ont { pieces } : { $groups }.
    .no-groups = Les { $side } n'ont plus de pièces.
men =
    { $count ->
        [1] un pion en { $squares }
       *[other] des pions en { $squares }
    }
kings =
    { $count ->
        [1] une dame en { $squares }
       *[other] des dames en { $squares }
    }
CanPlay = Les { $side } peuvent jouer { $moves }.
MustPlay = Joue { $moves }.
History = Jusqu'ici : { $moves }.
    .no-moves = Aucun coup joué.
MatchStands = Le match : { $black }, { $blacks } ; { $white }, { $whites }.
TimeLeft = Il reste { $black } aux Noirs, et { $white } aux Blancs.
TypeForNextGame = Tape "suivant" pour la revanche, ou "annuler" pour revenir en arrière.
TypeForNextGameOrReview = Tape "suivant" pour la revanche, "analyse" pour apprendre de cette partie, ou "annuler" pour revenir en arrière.
TheGame = Principale
HasAStudy = Tu as une étude de cette partie, dans les parties enregistrées.
TypeTheText = Tape le texte sur une ligne. Une ligne vide garde l'ancien, et - l'efface.
TypeToGoToTheClub = Tape "suivant" pour revenir au club.
TypeToStartRematch = Tape "suivant" pour commencer.
TypeToReviewLastGame = Tape "analyse" pour apprendre de la dernière partie.
TypeToClaim = Tape "nulle" pour la réclamer.
TypeToStep = Tape "suivant" pour avancer, "annuler" pour reculer, "jouer" pour jouer d'ici, ou "retour".
TypeYesOrNo = Tape oui ou non.
PlayGoesOn = La partie continue.
NotAMove = Ce n'est pas un coup. Tapes-en un comme 11-15, ou tape "aide".
EndTheGameFirst = La partie n'est pas finie. Abandonne ou fais nulle d'abord.

## Counted nouns

pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
pieces-given =
    { $gives ->
        [one] { $gives } pièce
       *[other] { $gives } pièces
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

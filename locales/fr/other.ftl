### French, model-written. docs/languages.md explains the format.
###
### Say "tu". Put a no-break space before a colon, a semicolon, a question mark and an exclamation mark.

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
AskNextGame = Quitter l'analyse et commencer la partie suivante ?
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
BadClock = Tape les minutes, puis + et les secondes par coup : 20+0.
OneNameForTwo = Les deux s'appellent { $name }. Ajoute une lettre à l'un.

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
    .Folder = { $name } est un dossier, pas un fichier
    .NoGames = { $name } ne contient aucune partie : il est vide, ou n'est pas du PDN
    .TooManyGames = { $name } a plus de { $most } parties, la limite d'une liste : choisis-en une par --game N
    .PipeTooLong = { $name } dépasse { $most } Mio, la limite d'un tube : donne-le comme fichier
    .NoSuchGame = { $name } n'a pas de partie { $number } : la dernière est la { $last }
    .Garbled = "{ $garbled }" a des lettres fausses dans { $name } : donne le classeur lui-même ou du CSV UTF-8, ou corrige le nom
    .WhichSheet = quelle feuille de { $name } a les noms ? Choisis-la par --sheet : { $columns }
    .WhichColumn = quelle colonne de { $name } a les noms ? Choisis-la par --column. Leurs débuts : { $columns }
    .Unwritable = impossible d'écrire { $name } : { $why }
    .NotMoved = impossible de déplacer { $name } : { $why }
    .Missing = { $name } manque : ses points ne comptent pas
    .ChangedSince = { $name } a été modifié ailleurs : impossible d'annuler
    .NoFolder = le dossier { $name } manque : branche sa clé, ou change-le dans les réglages
    .NoData = il n'y a pas de dossier de données à { $name }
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
    .HasPlayed = { $name } a déjà un résultat dans cette manche
    .NothingToUndo = il n'y a rien à annuler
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
GameIsRemoved = Retirée. Son fichier est dans le dossier "removed", près des parties.
FileIsThere = { $name } existe déjà. Donne un autre nom.
GameIsWritten = Écrit dans { $name }.
FileLabel = Fichier
WriteToAFile = Écrire dans un fichier...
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
    .Games = parties
    .Remove = retirer
    .Write = écrire, ecrire
    .Previous = précédent, précédente
    .Cancel = écarter, ecarter
    .Group = groupe
    .Import = importer
    .Backup = sauvegarde
meaning =
    .Board = où sont les pièces
    .Moves = ce qu'on peut jouer
    .History = ce qui a été joué
    .Undo = reprendre un coup, ou annuler le dernier changement du club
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
    .Games = les parties enregistrées
    .Remove = après son numéro, retirer une partie de la liste
    .Write = après son numéro, écrire une partie dans un fichier
    .Previous = la manche précédente du club
    .Cancel = écarter cette séance, ou la compter à nouveau
    .Group = aller à un groupe par son nom, ou en créer un
    .Import = ajouter un autre dossier de données à celui-ci
    .Backup = ajouter ce dossier de données à un autre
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
TypeForAGame = Tape le numéro d'une partie pour l'ouvrir, ou le numéro puis écrire ou retirer.
GameLine = { $number } : { $black } contre { $white }, { $result }, { $date }.
ClockWaitsForALine = L'horloge attend ta prochaine ligne.
PlayGoesOn = La partie continue.
NotAMove = Ce n'est pas un coup. Tapes-en un comme 11-15, ou tape "aide".
EndTheGameFirst = La partie n'est pas finie. Abandonne ou fais nulle d'abord.

### French, model-written. docs/languages.md explains the format.
###
### Say "tu". Put a no-break space before a colon, a semicolon, a question mark and an exclamation mark.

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

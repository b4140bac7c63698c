### French, model-written. docs/languages.md explains the format.
###
### Say "tu". Put a no-break space before a colon, a semicolon, a question mark and an exclamation mark.

## The coach

LookingForAHint = Je cherche un indice...
HintPiece = Indice : regarde la pièce en { $square }. Redemande pour voir son coup.
HintMove = Indice : { $best }. { $because }
Because = { $because }
because = Ce coup { $effect }.
    .OnlyMove = C'est le seul coup.
    .Sacrifice = Donne { pieces-given }, puis prends-en { in-words }.
    .HoldsOut = Tout perd si l'autre joue juste. Tente ceci : il peut se tromper.
    .LosesAtOnce = Tous les coups perdent aussitôt.
answer = Les { $other } prennent alors { pieces } par { $jump }.
follow-up = Puis vient { $follow-up }.
if-then = Si la réponse est { $answer }, vient { $follow-up }.
pitfall = Évite { $tempting }, que { $answer } punirait.
tally = Au total, il en donne { $gives } et en prend { $count }.
situation =
    .Bad = Cela reste dur.
    .Hopeless = La partie est presque perdue.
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
           *[other] donne { pieces-given } et en prend { in-words }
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
        { $count ->
            [1] échange une pièce contre une, { $gain }
           *[other] échange plusieurs pièces à égalité, { $gain }
        }
    .SwapsAKing = donne une dame et ne reprend qu'un pion
    .WinsItBack = offre une pièce, sans rien perdre au bout du compte
    .IsBackedBy = place un pion devant celui en { $square }, qui le protège
    .NearsCentre = va vers le centre, où une pièce a le plus de place
    .KeepsBackRow = laisse la rangée du fond en place, pour empêcher l'autre de faire dame
    .ReachesEdge = va au bord, où une pièce ne peut pas être prise
    .KeepsTheWin = mène à la victoire, quelle que soit la défense
    .HoldsOut = se tente dans une partie perdue
    .CannotSaveAll = résiste le mieux : tous les coups perdent une pièce
    .LesserEvil = coûtera une pièce, mais le reste finit plus mal
    .TakesEvenly = prend en { $squares }, dans un échange égal
    .Prepares = prépare { $threat }, qui gagnerait une pièce
    .KeepsTogether = avance un pion près des autres : groupés, ils se protègent
    .BacksUp = occupe la case derrière la pièce en { $square }, avant l'attaque
    .Advances =
        { $count ->
            [1] file à dame : plus qu'une rangée
           *[other] file à dame : plus que { rows }
        }
    .StaysOutOfReach = est un coup d'attente sûr : il ne laisse rien à prendre
    .LosesAtOnce = perd aussitôt, comme tous les coups
    .Resists = est la meilleure défense
    .GivesBackItsLead = rend la pièce de plus, sans être en retard
    .AvoidsThat = ne le permet pas
    .EndsBetter = finit mieux
    .Forbids = empêche { $threat }, qui perdrait une pièce
    .GetsValueLater = laisse une pièce, et en retrouve la valeur plus tard
Judgement = { $point }
fine-move = Bien trouvé ! Ce coup { $effect }.
missed-chance = On pouvait gagner une pièce.
    .WinsGame = On pouvait gagner la partie.
    .Crowns = On pouvait faire une dame.
    .LeadsToKing = { missed-chance.Crowns }
deep-mistake = La partie se perd ici, même si cela ne se voit que plus tard.
late-loss = La partie se perd ici : après { $answer }, une pièce tombe en { moves } dans la meilleure suite que je vois.
swap-gain =
    .Lead = et la pièce de plus compte davantage
    .EndsAnAttack = au lieu d'en perdre une pour rien
    .OpensTheBackRow = pour ôter un gardien à la rangée du fond
    .Room = pour gêner l'autre
    .Position = pour mieux placer les autres
    .ClearsTheCentre = pour chasser l'autre du centre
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
MarksExplained = Erreur ?   Beau coup !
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
    .Centre = Au centre, un pion a le plus de place. Vas-y quand c'est sûr.
    .BackRow = Les pions qui restent au fond empêchent les Blancs de faire dame.
    .Squeeze = Les Blancs doivent jouer. Ne leur laisse que des coups qui perdent.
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
    .Centre = Va sans risque en 14, 15, 18 ou 19.
    .BackRow = Joue sans laisser les Blancs faire dame.
    .Squeeze = Ne laisse aucun coup sûr aux Blancs.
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
Learner = Pas { $name } ? Choisir un autre enfant...
    .no-name = Donne ton prénom...
WhoIsLearning = Qui apprend ?
ChangeChild = Autre prénom
YesMine = Oui, les garder
AskClaimProgress = { $name } a fait ces étapes ?
GoOnLearning = La suite
WhyItWorked =
    .Capture = Après cette prise, rien ne se reprend à égalité.
    .Fork = Deux pièces attaquées, une seule pouvait fuir.
    .Trap = La pièce attaquée ne pouvait pas être sauvée.
    .Sacrifice = Il fallait prendre ton cadeau, et tu as repris plus.
    .Finish = L'autre n'a plus aucun coup.
ColumnStrength = Force
ColumnSteps = Étapes
ColumnRules = Règles
ChildLine = { $name } : { $steps }/{ $count }
TypeToUndoOrGoOn = Tape "annuler" pour reprendre, ou "suivant" pour continuer.
PressToUndoOrGoOn = Appuie sur u pour reprendre, ou sur Entrée pour continuer.
GivenAway = Regarde : ta pièce en { $square } peut être prise pour rien.
FirstTheWrongWay = D'abord un coup qui ne marche pas, puis le bon.
WrongWay = À ne pas faire
TheChanceIsGone = Trop tard : l'occasion est passée. Voici le bon coup.
ThatLostAPiece = Cela perd une pièce. Voici le bon coup.
CannotTell = Je ne sais pas si cela marche. Le livre joue un autre coup.
DoneWithHelp = Réussi, avec de l'aide. Refais-le sans aide pour l'étoile.
HintsUsed = Indices pris : { $count }. Pour l'étoile, { $most } au plus.
PractiseMore = Appuie sur Entrée pour travailler encore cette idée.
PathIsDone = Tu as fini tout le parcours ! Continue avec des parties à ton niveau : il monte avec toi.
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
    .Opponent = Bats l'ordinateur. Tu as droit à trois indices.
    .Puzzles = Trouve le coup gagnant. Les exercices deviennent plus durs peu à peu.
    .Endings = Gagne ou sauve une partie quand il reste peu de pièces.
unit =
    .Rules = Les règles
    .Opponent = Une partie : niveau { $level }
    .Puzzles = Résoudre { $count } exercices
    .Endings = Les finales
own-level = Gagner à ton niveau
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
    .Centre = Le centre
    .BackRow = La rangée du fond
    .Squeeze = L'étau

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
    .TwoKings = Approche tes dames et pousse la dame adverse au bord. En donner une peut la piéger.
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
TooFarToCount = La fin est trop loin pour compter.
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

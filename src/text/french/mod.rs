//! French: one sentence for each message. It says `tu`.

mod coach;
mod files;
mod game;
mod lessons;
mod subjects;
mod words;

use checkers::pdn::Verdict;
use files::{doubt, failure, fen_error, pdn_error, trouble};
use game::{
    briefly, called, colour, ending, ground, refusal, rules_name, score, status_words, theme_name,
};
pub use words::spellings;

use checkers::engine::{Score, Solution};

use super::{
    Message as M, arabic_sample, date_parts, dial, file, isolated, listed, own_names, shortened,
    stars,
};
use crate::{
    coach::Prospect,
    model::{CursorMode, Graphics, OddsSize},
    store::{Interference, result_text},
};

/// The space before a tall mark is typed as any other, and made unbreakable here.
pub fn sentence(message: &M) -> String {
    let text = spaced(message);
    if matches!(message, M::Quoted(_) | M::Typed(_) | M::PlayerName(_)) {
        return text;
    }
    [':', ';', '?', '!'].iter().fold(text, |text, mark| {
        if text.contains(*mark) {
            text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}"))
        } else {
            text
        }
    })
}

#[expect(clippy::too_many_lines, clippy::match_same_arms, reason = "an arm for each message")]
fn spaced(message: &M) -> String {
    match *message {
        // Text that is not ours.
        M::Quoted(ref text) => text.clone(),
        M::Typed(ref text) => isolated(text),
        M::Date(ref date) => written_date(date),
        M::Languages(ref languages) => own_names(languages),
        M::PlayerName(ref player) => called(player),
        M::SideName(side) => colour(side).into(),

        // Keys.
        M::KeyLetter(letter) => letter.into(),
        M::KeyArrows => "Flèches".into(),
        M::KeyUpAndDown => "↑↓".into(),
        M::KeySideways => "←→".into(),
        M::KeyUp => "Haut".into(),
        M::KeyDown => "Bas".into(),
        M::KeyLeft => "Gauche".into(),
        M::KeyRight => "Droite".into(),
        M::KeyEnter => "Entrée".into(),
        M::KeyEsc => "Échap".into(),
        M::KeyTab => "Tab".into(),
        M::KeyBackTab => "Maj-Tab".into(),
        M::KeyBackspace => "Effacer".into(),
        M::KeyHome => "Début".into(),
        M::KeyEnd => "Fin".into(),
        M::KeyPageUp => "Page haut".into(),
        M::KeyPageDown => "Page bas".into(),
        M::KeyF2 => "F2".into(),
        M::KeyMouse => "Souris".into(),
        M::KeyDigits => "11-15".into(),

        // What keys do.
        M::Pick => "Choisir".into(),
        M::PlayMove => "Jouer".into(),
        M::Next => "Suivant".into(),
        M::Later => "Après".into(),
        M::Earlier => "Avant".into(),
        M::PutBack => "Reposer".into(),
        M::OtherField => "Autre ligne".into(),
        M::Computer => "L'ordinateur".into(),
        M::Change => "Changer".into(),
        M::Step => "Coups".into(),
        M::Skip => "Passer".into(),
        M::Done => "Valider".into(),
        M::Back => "Retour".into(),
        M::Cancel => "Annuler".into(),
        M::Choose => "Choisir".into(),
        M::Menu => "Menu".into(),
        M::About(subject) => subjects::about(subject).into(),
        M::OpenSubject(subject) => format!("{}...", subjects::name(subject)),
        M::Subject(subject) => subjects::name(subject).into(),
        M::GoOn => "La suite".into(),
        M::Start => "Démarrer".into(),
        M::Resume => "Reprendre".into(),
        M::Replay => "Revoir".into(),
        M::PlayOn => "Jouer".into(),
        M::TryAgain => "Rejouer".into(),
        M::NextPoint => "Suivant".into(),
        M::NextLanguage => "Changer de langue".into(),
        M::MorePages(page, pages) => format!("Suite ({page}/{pages})"),
        M::MoveTheCursor => "Déplacer le curseur".into(),
        M::PickOrMove => "Choisir, ou jouer ici".into(),
        M::NextPieceOrSquare => "Pièce ou case suivante".into(),
        M::TypeAMove => "Taper un coup, puis Entrée".into(),
        M::CancelOrMenu => "Annuler, ou le menu".into(),
        M::ClickOrDrag => "Cliquer, ou faire glisser".into(),
        M::ScrollTheNote => "Lire la suite d'une note".into(),

        // The menu.
        M::BackToMyGame => "Retour à ma partie".into(),
        M::NextGame => "Revanche".into(),
        M::NewPlayers => "Autres noms".into(),
        M::NextLesson => "Leçon suivante".into(),
        M::Review => "Analyse".into(),
        M::PlayOnFromHere => "Jouer à partir d'ici".into(),
        M::TryAgainFromHere => "Réessayer à partir d'ici".into(),
        M::Hint => "Indice".into(),
        M::Undo => "Annuler".into(),
        M::Redo => "Rétablir".into(),
        M::LookBack => "Revoir en arrière".into(),
        M::LookForward => "Revoir en avant".into(),
        M::BackToThePresent => "Revenir".into(),
        M::StepBack => "Coup précédent".into(),
        M::StepForward => "Coup suivant".into(),
        M::GoToTheStart => "Aller au début".into(),
        M::GoToTheEnd => "Aller à la fin".into(),
        M::Pause(is_paused) => if is_paused { "Relancer" } else { "Pause" }.into(),
        M::TurnTheBoard => "Tourner le damier".into(),
        M::OfferADraw => "Proposer la nulle".into(),
        M::ClaimADraw => "Réclamer la nulle".into(),
        M::Resign(ref player) => player.as_ref().map_or("Abandonner".into(), |player| format!("Abandon : {}", briefly(player))),
        M::OpenNames => "Prénoms...".into(),
        M::SavedGames => "Parties enregistrées".into(),
        M::ListOfGames => "Liste des parties".into(),
        M::LearnToPlay => "Apprendre les règles".into(),
        M::Learn => "Apprendre".into(),
        M::OpenLearn => "Apprendre...".into(),
        M::Help => "Aide".into(),
        M::Quit => "Quitter".into(),
        M::OpenNewGame => "Nouvelle partie...".into(),
        M::NewGame => "Nouvelle partie".into(),
        M::TypeAName => "Tape un prénom".into(),
        M::FromAPosition => "À partir d'une position...".into(),
        M::HintsAndUndo => "Indices et annulation".into(),
        M::MoreChoices => "Autres choix".into(),
        M::ClockChoice(control) => control.map_or("Horloge : aucune".into(), |control| format!("Horloge : {} min + {} s", control.minutes(), control.increment.as_secs())),
        M::Language => "Langue".into(),
        M::OpenArabicSamples => "L'arabe se lit mal...".into(),
        M::PickASample => "Quelle ligne se lit bien ?".into(),
        M::ArabicSample(number) => arabic_sample(number),
        M::OpenSettings => "Réglages...".into(),
        M::Settings => "Réglages".into(),
        M::ThemeChoice(theme) => format!("Thème : {}", theme_name(theme)),
        M::ThemesNeedColours => "Thèmes : pas sur cet écran".into(),
        M::NumbersChoice(is_on) => format!("Numéros des cases : {}", switch(is_on)),
        M::TurningChoice(is_on) => format!("Damier qui tourne : {}", switch(is_on)),
        M::AnimationChoice(is_on) => format!("Animation : {}", switch(is_on)),
        M::CursorChoice(mode) => if mode == CursorMode::Pieces { "Curseur : de pièce en pièce" } else { "Curseur : case par case" }.into(),
        M::GraphicsChoice(graphics) => format!("Images : {}", if graphics == Graphics::Off { "non" } else { graphics.name() }),

        // Questions, and their answers.
        M::AskResign(ref player) => game::ask_resign(player),
        M::AskDraw(ref both) => game::ask_draw(both),
        M::AskDrawOfComputer => "Proposer la nulle à l'ordinateur ?".into(),
        M::AskClaim => "Finir cette partie sur une nulle ?".into(),
        M::AskUndoResult => "Annuler le résultat, et continuer la partie ?".into(),
        M::AskRedoResult => "Finir de nouveau la partie, avec le même résultat ?".into(),
        M::AskClaimByMove(repeating) => format!("Jouer {repeating}, et finir cette partie sur une nulle ?"),
        M::AskPlayOn => "Commencer une nouvelle partie depuis cette position ?".into(),
        M::AskNewGame => "Commencer une nouvelle partie ? Celle-ci reste enregistrée.".into(),
        M::AskQuitUnsaved(ref error) => format!("{} Quitter et la perdre ?", trouble(error)),
        M::AskLeaveUnsaved(ref error) => format!("{} Changer de partie et la perdre ?", trouble(error)),
        M::AskNames => "Qui joue ?".into(),
        M::NoPlayOn => "Non, on continue".into(),
        M::NoKeepTheResult => "Non, garder le résultat".into(),
        M::NoKeepLooking => "Non, je regarde encore".into(),
        M::YesResign => "Oui, j'abandonne".into(),
        M::YesPlayOn => "Oui, on continue".into(),
        M::YesEndIt => "Oui, la finir".into(),
        M::YesOffer => "Oui, je la propose".into(),
        M::YesDraw => "Oui, partie nulle".into(),
        M::YesNewGame => "Oui, nouvelle partie".into(),
        M::YesQuit => "Oui, quitter".into(),

        // How a game stands.
        M::Status(status) => status_words(status),
        M::Ended(outcome, ref loser) => ending(outcome, loser.as_ref()),
        M::ClaimIsOpen(claim) => format!("Tu peux réclamer la nulle : {}.", ground(claim)),
        M::ClaimByMoveIsOpen(repeating) => format!("Tu peux réclamer la nulle : {repeating} ramènerait la même position une troisième fois."),
        M::JumpIsCompulsory => "La prise est obligatoire.".into(),
        M::ClocksArePaused => "La pendule est arrêtée.".into(),
        M::Paused => "Pause".into(),
        M::PauseHint => "Pause".into(),
        M::LookingBack => "Retour en arrière".into(),
        M::Thinking => "L'ordinateur réfléchit...".into(),
        M::ThisIsPractice => "C'est un entraînement : il ne compte pas.".into(),
        M::RulesName(rules) => rules_name(rules).into(),
        M::CursorSquare(square) => format!("Case {square}"),
        M::Captures(count) => counted(count, "prise"),
        M::MatchScore(wins, draws) => if wins == 0 { game::drawn(draws) } else { score(wins, draws) },
        M::WindowTooSmall => "Agrandis la fenêtre (40x12). Ta partie est gardée.".into(),

        // What to do next.
        M::TypedMove(ref text) => format!("Ton coup : {text}_"),
        M::PickAJumper => "Choisis une pièce qui peut prendre, puis Entrée.".into(),
        M::PickAPiece => "Choisis une pièce avec les flèches, puis Entrée.".into(),
        M::PickTheOnlyPiece => "Seule cette pièce peut jouer. Appuie sur Entrée.".into(),
        M::EnterJumpsTo(square) => format!("Entrée : sauter en {square}."),
        M::EnterMovesTo(square) => format!("Entrée : aller en {square}."),
        M::JumpOnTo(squares) => format!("Saute encore, en {}.", either(squares.iter())),
        M::NowGoTo(squares) => format!("Va en {} avec les flèches.", either(squares.iter())),
        M::OnlyWay(squares) => format!("Va en {} : appuie sur Entrée.", either(squares.iter())),
        M::ChooseAmong(squares) => format!("Tu as le choix. Va en {} avec les flèches, puis appuie sur Entrée.", either(squares.iter())),
        M::ClickAJumper => "Clique sur la pièce marquée qui doit prendre.".into(),
        M::ClickAPiece => "Clique sur une pièce marquée.".into(),
        M::ClickOn(squares) => format!("Maintenant, clique sur la case {}.", either(squares.iter())),
        M::PressForThePresent => "Voici une position passée. Échap revient à la partie.".into(),
        M::PressToEndThePause => "L'horloge est arrêtée. Appuie sur Entrée pour continuer.".into(),
        M::PressToClaim(claim) => format!("Appuie sur d pour réclamer la nulle : {}.", ground(claim)),
        M::PressToStartRematch => "Appuie sur Entrée pour commencer.".into(),
        M::PressToReviewLastGame => "Appuie sur v pour analyser la dernière partie.".into(),

        // What has just happened.
        M::Welcome => "Tu débutes ? Appuie sur Échap, puis choisis Apprendre.".into(),
        M::PressForLanguages(ref languages) => format!("F2 : {}", own_names(languages)),
        M::NoArabicHere => "L'arabe ne peut pas s'afficher ici.".into(),
        M::GoodLuck => "Nouvelle partie. Bonne chance !".into(),
        M::NewMatch => "Nouveaux joueurs, nouveau match. Bonne chance !".into(),
        M::Rematch(ref black) => match black {
    Some(player) => format!("La revanche ! On change de couleur : {} a les Noirs.", briefly(player)),
    None => "La revanche ! On change de couleur.".into(),
  },
        M::Resumed => "Te revoilà ! Ta partie reprend.".into(),
        M::NewBecauseInUse => "Nouvelle partie : la dernière est ouverte dans une autre fenêtre.".into(),
        M::TakenBack => "Coup annulé.".into(),
        M::Crowned(ref player, square) => format!("Dame ! {} une dame en {square}.", game::doing(player, "a", "ont")),
        M::StopsAfterOneJump(ref player, square) => format!("Une seule prise par tour. {} en {square}.", game::doing(player, "s'arrête", "s'arrêtent")),
        M::Took(ref player, count) => format!("{} pris {}.", game::doing(player, "a", "ont"), counted(count, "pièce")),
        M::WellPlayed(ref player) => format!("Bien joué, {} !", briefly(player)),
        M::GoodTry => "Bel effort ! Chaque partie te fait progresser.".into(),
        M::Goodbye => "Tout est enregistré. Relance checkers pour rejouer.".into(),
        M::GameIsSaved => "Ta partie est enregistrée. Relance checkers pour la retrouver.".into(),

        // Refusals.
        M::Illegal(why, position) => refusal(why, position),
        M::HopByHop => "Fais les sauts un par un.".into(),
        M::NotThatWay => "Elle ne peut pas aller par là. Échap la repose.".into(),
        M::NotYourPiece(ref both) => format!("Cette pièce est {}. C'est {} de jouer.", game::to(&both[0]), game::to(&both[1])),
        M::NoSuchSquare(ref square) => format!("Il n'y a pas de case {square}. Elles vont de 1 à 32."),
        M::TypeFromAndTo => "Tape la case de départ et celle d'arrivée, comme 11-15.".into(),
        M::WaitFor(side) => format!("Attends que les {} jouent.", colour(side)),
        M::PasteIgnored => "Le texte collé est ignoré. Ici, on ne colle que des coups.".into(),
        M::PasteNotPlayed(number) => format!("Rien n'a été joué : le coup collé numéro {number} n'est pas permis."),
        M::NothingToUndo => "Il n'y a rien à annuler.".into(),
        M::NothingToRedo => "Il n'y a rien à rétablir.".into(),
        M::NothingLater => "C'est la position actuelle.".into(),
        M::NothingEarlier => "C'est le début de la partie.".into(),
        M::NoReviewNow => "On analyse une partie quand elle est finie.".into(),
        M::DrawDeclined => "L'ordinateur pense pouvoir gagner : il continue.".into(),
        M::NoHintNow => "Tu peux demander un indice quand c'est à toi de jouer.".into(),
        M::NoHintInLessons => "Pas d'indice dans les leçons. Essaie : se tromper n'est pas grave.".into(),
        M::NoClockRunning => "Aucune pendule ne tourne.".into(),
        M::NoPositionToPlayOn => "On ne peut plus jouer dans cette position.".into(),
        M::GameStillGoing => "La partie n'est pas finie. Pour en commencer une autre, appuie sur Échap.".into(),
        M::NotNow => "Ce n'est pas possible maintenant.".into(),

        // Files.
        M::Trouble(ref error) => trouble(error),
        M::Failure(ref error) => failure(error),
        M::Rescued(ref rescue) => match rescue.cause {
    Interference::Changed => format!("Le fichier de cette partie a été modifié ailleurs. Il est gardé, et ta partie est dans {}.", file(&rescue.file)),
    Interference::Deleted => format!("Le fichier de cette partie a été effacé. Elle est de nouveau enregistrée, dans {}.", file(&rescue.file)),
  },
        M::Doubt(warning) => format!("Attention : {}.", doubt(warning)),

        // Commands.
        M::GameFault(ref error) => pdn_error(error),
        M::GameDoubt(number, warning) => format!("attention : partie {number} : {}", doubt(warning)),
        M::BadFen(ref error) => fen_error(error),
        M::HasNoMove(side) => format!("les {} ne peuvent pas jouer : la partie est finie", colour(side)),
        M::TooManyToSolve(count) => format!("cette position a {count} pièces, et seules les finales de {} pièces au plus sont résolues", Solution::MOST_PIECES),
        M::NoSavedGame => "aucune partie n'est encore enregistrée".into(),
        M::OnlyWeKnowSingleJump => "cette partie se joue à une prise par tour. Les autres programmes ne connaissent que les règles anglaises, et la refuseront là où une prise pouvait continuer.".into(),
        M::ChooseByNumber => "avec --plain, choisis une des parties par --game N".into(),
        M::NeedsATerminal => "le damier a besoin d'un terminal en entrée et en sortie ; --plain joue sans terminal".into(),
        M::CannotDrawHere => "ce terminal ne peut pas dessiner le damier ; --plain joue avec des mots".into(),

        // Lists of games.
        M::FileTitle(ref name) => file(name),
        M::PlaceInList(place, total) => format!("{place} sur {total}"),
        M::TypeToFind => "Tape un nom ou une date à chercher".into(),
        M::Finding(ref text) => format!("Chercher : {}_", isolated(text)),
        M::NoGamesYet => "Pas encore de partie. Chacune s'enregistre pendant que tu joues.".into(),
        M::NoGameMatches => "Aucune partie ne correspond.".into(),
        M::GameDetails(ref game) => format!("{}. {} {}", rules_name(game.rules), written_date(&game.date), game.event),
        M::Verdict(verdict) => match verdict {
    Some(Verdict::Win(side)) => format!("gain {}", colour(side)),
    Some(Verdict::Draw) => "nulle".into(),
    None => "en cours".into(),
  },
        M::MoveCount(count) => counted(count, "coup"),

        // Replays.
        M::ReplayOf(length) => format!("Une partie de {}.", counted(length, "coup")),
        M::ReplayAt(number, length) => format!("Coup {number} sur {length}."),
        M::GameStopsHere => "La partie s'arrête ici.".into(),
        M::Result(verdict) => match verdict {
    Verdict::Win(side) => format!("Résultat : les {} ont gagné.", colour(side)),
    Verdict::Draw => "Résultat : partie nulle.".into(),
  },

        // The coach.
        M::LookingForAHint => "Je cherche un indice...".into(),
        M::HintPiece(square) => format!("Indice : regarde la pièce en {square}. Redemande pour voir son coup."),
        M::HintMove(advice, side) => format!("Indice : {}. {}", advice.best, coach::because(advice, side)),
        M::Because(advice, side) => coach::because(advice, side),
        M::Judgement(ref point) => coach::judgement(point),
        M::ItAllows(side, answer) => coach::it_allows(side, answer),
        M::NoTurningPoint => "Je n'ai trouvé aucune erreur à montrer dans cette partie.".into(),
        M::TurningPoints(count) => format!("Il y a {} à revoir dans cette partie.", counted(count, "moment")),
        M::ShowMe => "Voir".into(),
        M::ShowBetter => "Voir le meilleur coup".into(),
        M::Answer => "Réponse".into(),
        M::FindIt => "Chercher".into(),
        M::Watch => "Regarde".into(),
        M::NothingToShow => "Il n'y a rien à montrer ici.".into(),
        M::FindABetterMove => "Trouve un meilleur coup.".into(),
        M::TypeABetterMove => "Trouve un meilleur coup et tape-le, ou tape \"voir\", \"mieux\" ou \"moment\".".into(),
        M::ThatIsBetter => "Oui ! Ce coup est meilleur.".into(),
        M::BackToTheReview => "Retour à l'analyse".into(),
        M::PressToPlayOnOrReview => "Appuie sur Entrée pour jouer la suite, ou sur n pour revenir à l'analyse.".into(),
        M::TypeToPlayOnOrReview => "Tape \"jouer\" pour jouer la suite, ou \"suivant\" pour revenir à l'analyse.".into(),
        M::Reviewing(percent) => format!("Analyse... {percent}%"),
        M::WhoStoodBetter => "Qui avait l'avantage".into(),
        M::TurningPoint(number, ref mover, ref point) => format!("Coup {number}, {} : {}{}", briefly(mover), point.played, point.mark()),
        M::BetterWas(advice) => coach::better_was(advice),

        // Lessons.
        M::LessonTitle(number, count) => format!("Leçon {number} sur {count}"),
        M::LessonRule(skill) => lessons::script(skill).rule.into(),
        M::LessonTask(skill) => lessons::script(skill).task.into(),
        M::LessonPraise(skill) => lessons::script(skill).praise.into(),
        M::LessonWrongTry(skill) => lessons::wrong_try(skill).into(),
        M::Solved => "Bravo !".into(),
        M::WhiteHasToJump => "Les Blancs doivent prendre...".into(),
        M::JumpBack => "Les Blancs ont pris ton pion. Prends à ton tour !".into(),
        M::PressToGoOn => "Appuie sur Entrée pour continuer.".into(),
        M::PressToPlay => "Appuie sur Entrée pour faire une partie.".into(),
        M::Graduated => "Tu connais les règles. Bonne partie !".into(),
        M::PressForPuzzlesOrComputer => "Ou sur z pour les exercices, ou sur c pour affronter l'ordinateur.".into(),
        M::TypeForPuzzlesOrComputer => "Ou tape \"exercices\", ou \"jouer\" pour affronter l'ordinateur.".into(),
        M::TryThePuzzles => "Faire des exercices".into(),
        M::PlayTheComputer => "Affronter l'ordinateur".into(),

        // Puzzles.
        M::Puzzles => "Exercices".into(),
        M::NextPuzzle => "Exercice suivant".into(),
        M::ChangePlayer => "Changer de joueur...".into(),
        M::YourName => "Prénom".into(),
        M::PuzzleTitle(level) => format!("Exercice, niveau {level}"),
        M::ProblemTitle(number, count) => format!("Problème {number} sur {count}"),
        M::FromYourGame => "Dans la partie".into(),
        M::PuzzleTask(theme, moves) => coach::task(theme, moves),
        M::FindTheBestMove => "Trouve le meilleur coup.".into(),
        M::FindTheNextMove => "Trouve maintenant le coup suivant.".into(),
        M::HintIdea(theme) => coach::idea(theme).into(),
        M::HintPlay(answer) => format!("Indice : joue {answer}."),
        M::GoodSoFar => "Bien ! L'autre répond...".into(),
        M::LetUsSee => "Voyons ce qui se passe...".into(),
        M::WinsNothing => "Ce coup ne gagne pas assez vite.".into(),
        M::ThereIsBetter => "Il y a un meilleur coup.".into(),
        M::LookAgain => "Essaie encore.".into(),
        M::PuzzleSolved => "Tu as trouvé !".into(),
        M::Stars(ref name, count) => stars(name.as_deref(), count),
        M::NoProblems(ref name) => format!("{} ne contient aucun problème : un problème est une partie avec une balise FEN", file(name)),
        M::TooManyProblems(ref name, most) => format!("{} dépasse la limite de {most} problèmes", file(name)),

        // Endings.
        M::Endings => "Finales".into(),
        M::NextEnding => "Finale suivante".into(),
        M::AnotherPosition => "Une autre du même genre".into(),
        M::EndingTitle(number, count) => format!("Finale {number} sur {count}"),
        M::EndingIdea(drill) => coach::drill(drill).into(),
        M::SettingTheEnding => "Je place les pièces...".into(),
        M::Certain(solution) => coach::certain(solution),
        M::TooFarToCount => "Il reste trop de coups à compter.".into(),
        M::HoldFor(moves) => format!("Tiens la nulle pendant {}.", counted(moves, "coup")),
        M::Closer => "Tu te rapproches !".into(),
        M::NoCloser => "Pas plus près.".into(),
        M::FurtherAway => "Tu t'éloignes.".into(),
        M::Slipped(slip) => coach::slipped(slip).into(),
        M::PressToTakeItBack => "Appuie sur Entrée pour l'annuler.".into(),
        M::DrawHeld => "Tu as tenu la nulle !".into(),

        // Fair games.
        M::OddsFor(ref weaker) => format!("Avantage : {}", weaker.as_ref().map_or("aucun".into(), briefly)),
        M::OddsSize(size) => match size { OddsSize::Men(count) => format!("{} de plus", counted(count.into(), "pion")), OddsSize::Time(times) => format!("{times} fois plus de temps") },
        M::NotInAStrictGame => "Dans cette partie, pas d'indice et pas d'annulation.".into(),
        M::KnownName => "Prénom connu".into(),
        M::Won(ref winner) => format!("{} a gagné", briefly(winner)),

        // The club.
        M::OpenClub => "Club...".into(),
        M::BackToTheClub => "Au club".into(),
        M::ResultIsRecorded => "Le résultat est noté.".into(),
        M::NewEvening => "Nouvelle soirée".into(),
        M::OtherEvenings => "Autres soirées".into(),
        M::EveningLine(number, ref date) => format!("{number} : {}", written_date(date)),
        M::EveningOf(ref date) => format!("Club de dames, {}", written_date(date)),
        M::EnterTheNames => "Tape chaque prénom puis Entrée, ou coche ceux qui sont connus.".into(),
        M::TypeTheNames(count) => format!("Joueurs inscrits : {count}. Tape un prénom, ou une ligne vide pour commencer."),
        M::StartEvening(count) => format!("Commencer, avec {}", counted(count, "joueur")),
        M::EveningHasBegun(players, rounds) => format!("la soirée a {players} joueurs et {}", counted(rounds as usize, "ronde")),
        M::TakenAsTitle(ref line) => format!("\"{}\" est lu comme un titre, pas comme un nom", isolated(line)),
        M::Round(number, count) => format!("Ronde {number} sur {count}"),
        M::Rounds => "Rondes".into(),
        M::NextRound => "Ronde suivante".into(),
        M::PreviousRound => "Ronde précédente".into(),
        M::RoundIsDone => "Toutes les parties de cette ronde ont leur résultat.".into(),
        M::Resting(ref names) => format!("Au repos : {}.", all(names.iter().map(|name| shortened(name.as_str())))),
        M::EnterResult => "Résultat".into(),
        M::NoResult => "Pas de résultat".into(),
        M::PlayHere => "Jouer ici".into(),
        M::HasAResult => "Cette partie a un résultat. Pour la jouer ici, enlève-le d'abord.".into(),
        M::SomeoneJoins => "Quelqu'un arrive...".into(),
        M::WhoHasCome => "Qui est arrivé ?".into(),
        M::SomeoneLeaves => "Quelqu'un part...".into(),
        M::WhoIsLeaving => "Qui s'en va ?".into(),
        M::StopEvening(is_stopped) => if is_stopped { "Reprendre la soirée" } else { "Finir la soirée" }.into(),
        M::Standings => "Classement".into(),
        M::FinalStandings => "Classement final".into(),
        M::CrossTable => "Grille".into(),
        M::HowPointsCount => "Deux points par victoire, un par nulle.".into(),
        M::Winners(ref names) => format!("Première place : {}. Bravo à tous !", all(names.iter().map(|name| shortened(name.as_str())))),
        M::ColumnRank => "Rang".into(),
        M::ColumnPlayed => "Jouées".into(),
        M::ColumnWon => "Gagnées".into(),
        M::ColumnDrawn => "Nulles".into(),
        M::ColumnLost => "Perdues".into(),
        M::ColumnPoints => "Points".into(),
        M::Sheet => "Feuille".into(),
        M::SaveTheSheet => "Feuille à imprimer".into(),
        M::SheetSaved(ref path) => format!("Pour imprimer la feuille, ouvre ceci dans un navigateur : {}", file(path)),
        M::PairingLine(number, ref names, outcome) => format!("Partie {number} : {} contre {}, {}.", isolated(names.black.as_str()), isolated(names.white.as_str()), result_text(outcome)),
        M::StandingLine(rank, ref name, points) => format!("{rank}. {}, {}.", isolated(name.as_str()), counted(points, "point")),
        M::TypeForTheClub => "Tape 3 pour jouer la partie 3, 3 1-0 pour son résultat, + ou - et un prénom, ou \"suivant\".".into(),

        // Studies.
        M::KeySpace => "Espace".into(),
        M::OpenStudy => "Étudier...".into(),
        M::Study => "Étude".into(),
        M::TryAMove => "Essayer un coup".into(),
        M::Engine(is_on) => if is_on { "Cacher le moteur" } else { "Demander au moteur" }.into(),
        M::EngineIsThinking => "Calcul...".into(),
        M::Prospect(prospect) => match prospect { Prospect::Score(Score::Win(plies)) => format!("gagne en {}", plies.div_ceil(2)), Prospect::Score(Score::Loss(plies)) => format!("perd en {}", plies / 2), Prospect::Score(lead) => lead.to_string(), Prospect::Draw => "nulle".into() },
        M::EngineLine(prospect, ref moves) => format!("{} : {}.", sentence(&M::Prospect(prospect)), listed(moves, " ", " ")),
        M::OtherLine => "Variante".into(),
        M::BackToTheGame => "Ligne principale".into(),
        M::WriteANote => "Écrire une note".into(),
        M::Note => "Note".into(),
        M::MarkTheMove => "Marquer bon ou mauvais".into(),
        M::PromoteLine => "Remonter la variante".into(),
        M::DeleteLine => "Effacer la variante".into(),
        M::AskDeleteLine => "Effacer cette variante, avec ses notes ?".into(),
        M::YesDelete => "Oui, l'effacer".into(),
        M::NoSideLineHere => "Il n'y a pas de variante ici.".into(),
        M::InASideLine => "Une variante.".into(),
        M::MakeAMove => "Appuie sur Espace, ou tape un coup.".into(),
        M::StudyBegun => "Ton étude est gardée avec les parties enregistrées.".into(),

        // Setting up.
        M::OpenSetUp => "Placer une position".into(),
        M::SetUp => "Placement".into(),
        M::Piece => "Pièce".into(),
        M::NextKindOfPiece => "Changer la pièce ici".into(),
        M::Place(side) => format!("Pion ou dame des {}", colour(side)),
        M::Remove => "Enlever".into(),
        M::FirstMover(side) => format!("Les {} commencent", colour(side)),
        M::ClearTheBoard => "Vider le damier".into(),
        M::UsualStart => "Position de départ".into(),
        M::PlayIt => "Jouer à deux".into(),
        M::StudyIt => "L'étudier".into(),
        M::KeepAsAProblem => "Garder comme problème".into(),
        M::PressWhenSetUp => "Appuie sur p pour la jouer, ou sur s pour l'étudier.".into(),
        M::TypeAFen => "Tape une FEN, ou \"jouer\", \"ordinateur\", \"étudier\" ou \"garder\".".into(),
        M::TwelveAtMost => "Chaque camp a 12 pièces au plus.".into(),
        M::CrownedOnTheFarRow => "Sur la dernière rangée, un pion est une dame.".into(),
        M::NeedsAPiece(side) => format!("Il faut au moins une pièce aux {}.", colour(side)),
        M::CannotMove(side) => format!("Les {} ne peuvent pas jouer : la partie serait finie.", colour(side)),
        M::EnterTheSolution => "Je ne vois pas de gain rapide. Joue la solution, puis garde-la par le menu Étudier.".into(),
        M::ProblemKept(ref path) => format!("Gardé. Pour le poser : checkers puzzles {}", file(path)),

        // The help.
        M::RuleOfSteps => "Les Noirs commencent. Un pion avance d'une case en diagonale.".into(),
        M::RuleOfJumps => "Pour prendre une pièce, saute par-dessus, sur la case vide derrière.".into(),
        M::RuleOfCompulsion => "La prise est obligatoire. S'il y en a plusieurs, tu choisis.".into(),
        M::RuleOfOneJump => "Une seule prise par tour, même si la pièce peut encore sauter.".into(),
        M::RuleOfLongJumps => "Une pièce saute tant qu'elle peut, sauf si elle vient de devenir dame.".into(),
        M::RuleOfKings => "Sur la dernière rangée, le pion devient dame : elle peut aussi reculer.".into(),
        M::RuleOfWinning => "Tu gagnes si l'autre ne peut plus jouer : tout est pris, ou bloqué.".into(),
        M::RuleOfDraws => "Nulle à réclamer : 3 fois la position, ou 40 coups de dame chacun sans prise.".into(),
        M::Keys => "Touches".into(),

        // The game in words alone.
        M::Greeting(rules) => format!("Jeu de dames. {}.", rules_name(rules)),
        M::PlaysSide(ref player, side) => format!("{} a les {}.", called(player), colour(side)),
        M::TypeHelp => "Tape \"aide\" pour les règles et les mots.".into(),
        M::HowToType => "Les cases sombres sont numérotées de 1 à 32, quatre par rangée, depuis le coin à droite des Noirs. Tape un coup par ses cases, comme 11-15 ou 15x22, ou l'un de ces mots.".into(),
        M::WordHelp(word) => format!("{} : {}.", words::spellings(word)[0], words::meaning(word)),
        M::Played(before, played) => words::played(before, played),
        M::OneJumpATurn => "Une seule prise par tour.".into(),
        M::Pieces(position, side) => words::pieces(position, side),
        M::CanPlay(side, ref moves) => format!("Les {} peuvent jouer {}.", colour(side), either(moves)),
        M::MustPlay(ref moves) => format!("Joue {}.", either(moves)),
        M::History(ref moves) => if moves.is_empty() { "Aucun coup joué.".into() } else { format!("Jusqu'ici : {}.", all(moves)) },
        M::MatchStands(ref players, standing) => format!("Le match : {}, {} ; {}, {}.", called(&players.black), score(standing.wins.black, standing.draws), called(&players.white), score(standing.wins.white, standing.draws)),
        M::TimeLeft(seconds) => format!("Il reste {} aux Noirs, et {} aux Blancs.", dial(seconds.black), dial(seconds.white)),
        M::TypeForNextGame => "Tape \"suivant\" pour la revanche, ou \"annuler\" pour revenir en arrière.".into(),
        M::TypeForNextGameOrReview => "Tape \"suivant\" pour la revanche, \"analyse\" pour apprendre de cette partie, ou \"annuler\" pour revenir en arrière.".into(),
        M::TheGame => "Principale".into(),
        M::HasAStudy => "Tu as une étude de cette partie, dans les parties enregistrées.".into(),
        M::TypeTheText => "Tape le texte sur une ligne. Une ligne vide garde l'ancien, et - l'efface.".into(),
        M::TypeToGoToTheClub => "Tape \"suivant\" pour revenir au club.".into(),
        M::TypeToStartRematch => "Tape \"suivant\" pour commencer.".into(),
        M::TypeToReviewLastGame => "Tape \"analyse\" pour apprendre de la dernière partie.".into(),
        M::TypeToClaim => "Tape \"nulle\" pour la réclamer.".into(),
        M::TypeToStep => "Tape \"suivant\" pour avancer, \"annuler\" pour reculer, \"jouer\" pour jouer d'ici, ou \"retour\".".into(),
        M::TypeYesOrNo => "Tape oui ou non.".into(),
        M::PlayGoesOn => "La partie continue.".into(),
        M::NotAMove => "Ce n'est pas un coup. Tapes-en un comme 11-15, ou tape \"aide\".".into(),
        M::EndTheGameFirst => "La partie n'est pas finie. Abandonne ou fais nulle d'abord.".into(),
    }
}

/// `0 pièce`, `1 pièce`, `2 pièces`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count < 2 { "" } else { "s" })
}

fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, ", ", " ou ")
}

fn all(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, ", ", " et ")
}

fn switch(is_on: bool) -> &'static str {
    if is_on { "oui" } else { "non" }
}

fn written_date(date: &str) -> String {
    date_parts(date).map_or_else(
        || date.into(),
        |[year, month, day, time]| format!("{day}/{month}/{year}{time}"),
    )
}

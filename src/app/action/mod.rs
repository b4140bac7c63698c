//! All that a player can ask for, as data.

mod screens;

use std::path::PathBuf;

use checkers::{Game, pdn::Tree};
pub use screens::*;

use crate::{
    app::{MoveInput, NextGame, Page, Prompt, PuzzleSet, Question},
    exchange::{Entry, Source},
    model::{Fixture, Language, Name, Session, Setting},
    store::FileName,
    text::Message,
};

/// `App::perform` carries these out, and passes the last group on to the screen in view.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For a line of help whose keys are handled elsewhere.
    Nothing,
    /// Says why something cannot be done.
    Warn(Message),
    /// Quits, but asks first if anything is unsaved.
    Quit,
    QuitAnyway,

    // Dialogs.
    Menu(Page),
    Help,
    Ask(Box<Question>),
    Prompt(Box<Prompt>),
    NewGameForm,
    Dismiss,
    /// Enter, on the selected line of the list or the form in front.
    Choose,
    /// Fills a form's field with the known name that is offered first.
    TakeOffer,
    /// To the question that is open.
    Answer(bool),

    // Settings.
    TurnTheBoard,
    Set(Setting),
    NextLanguage,
    Language(Language),

    // Another game.
    /// Begins it, but asks first if one is under way.
    NewGame(Box<NextGame>),
    /// With what is said as it begins.
    Begin(Box<Session>, Message),
    Resume(PathBuf),
    /// Clears the board of a game whose file has been removed.
    ForgetTheGame,

    // Other screens.
    /// Closes the screen in view.
    Back,
    /// Closes every screen, down to the game being played.
    Home,
    SavedGames,
    /// The games of a user's file.
    ListFile(FileName, Vec<Entry>),
    /// A game of a list.
    Load(Source),
    /// A game of a user's file.
    OpenGame(Box<Tree>),
    /// For whoever is learning already, or else whoever is at the keys.
    OpenLearn,
    Lessons,
    /// These, or else the usual ones.
    Puzzles(Option<Box<PuzzleSet>>),
    /// From this position, or else the one on the board.
    SetUp(Option<Box<Game>>),
    /// From the position on the board, for a game that has been chosen.
    SetUpFor(Box<NextGame>),
    /// That evening, or else the latest.
    OpenClub(Option<u32>),
    /// With these names ticked.
    CallTheRoll(Vec<Name>),
    /// The club, in this group or else the unnamed one.
    Group(Option<Name>),
    /// The evening that a game belongs to.
    BackToTheClub(Fixture),

    // Data folders.
    ImportFrom(PathBuf),
    CopyTo(PathBuf),
    UseFolder(PathBuf),

    // On the screen in view.
    Move(MoveInput),
    Play(PlayAction),
    Replay(ReplayAction),
    Exercise(ExerciseAction),
    Ending(EndingAction),
    Learn(LearnAction),
    Setup(SetupAction),
    Club(ClubAction),
    RollCall(RollCallAction),
    GameList(GameListAction),
}

impl Action {
    pub fn begin(session: Session, greeting: Message) -> Self {
        Self::Begin(Box::new(session), greeting)
    }

    /// From a position of another game.
    pub fn play_on(session: Session) -> Self {
        let greeting =
            if session.is_practice() { Message::ThisIsPractice } else { Message::GoodLuck };
        Self::begin(session, greeting)
    }

    /// A club's game has no rematch, and leads back to its evening.
    pub fn rematch(finished: &Session) -> Self {
        if let Some(fixture) = finished.fixture {
            return Self::BackToTheClub(fixture);
        }
        let next = finished.rematch();
        let greeting = Message::Rematch(next.players.known(checkers::Side::Black));
        Self::begin(next, greeting)
    }
}

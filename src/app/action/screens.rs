//! What can be asked of each screen. Its `perform` has the one `match` that carries these out.

use checkers::{
    Move, Side,
    pdn::{NodeId, Verdict},
};

use super::Action;
use crate::model::{Change, Computer, Name, Odds, Schedule};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    /// Lets the computer open a rematch.
    Start,
    Hint,
    ShowTheHint,
    Undo,
    Redo,
    Pause,
    OfferADraw(Side),
    ClaimADraw,
    /// Plays this move, and claims the draw that it allows.
    ClaimBy(Move),
    Resign(Side),
    Rename([Option<Name>; 2]),
    /// Shows the game after so many moves. The last move, or any later, is the present.
    LookAt(usize),
    Review,
    Rematch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayAction {
    StepBack,
    StepForward,
    /// After so many moves of this line.
    GoTo(usize),
    /// Into any line.
    Visit(NodeId),
    ScrollUp,
    ScrollDown,
    PlayOn,
    Rematch,
    /// Turns the arrows from stepping to moving the cursor.
    TakeTheCursor,
    PutDown,
    Review,
    NextPoint,
    PreviousPoint,
    FindABetterMove,
    ShowWhatFollowed,
    ShowWhatWasBetter,
    SwitchTheEngine,
    OtherLine,
    MainLine,
    Note(String),
    NextMark,
    Promote,
    Delete,
    KeepAsAProblem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseAction {
    TryAgain,
    GoOn,
    Hint,
    ShowExample,
    PlayOn,
    Endings,
    ChangePlayer(Option<Name>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum EndingAction {
    ShowExample,
    GoOn,
    Another,
    Hint,
    Undo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LearnAction {
    /// The unit at this place of the path.
    Begin(usize),
    OtherRules,
    /// Asks first whether any progress under no name is theirs.
    ChangeChild(Option<Name>),
    /// With whether they take that progress.
    Welcome(Name, bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetupAction {
    /// The next kind of piece, on the cursor's square.
    Cycle,
    Place(Side),
    Remove,
    Undo,
    OtherTurn,
    OtherRules,
    Clear,
    UsualStart,
    Play(Option<Computer>),
    Study,
    Keep,
}

/// Games are named by their numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum ClubAction {
    Show(ClubView),
    NextPage,
    PreviousPage,
    /// The first character of a score.
    BeginScore(char),
    EnterScore,
    CancelScore,
    /// Asks first if the game has another.
    Result(u32, Option<Verdict>),
    Undo,
    /// Asks first, since its results go too.
    Remove(Name),
    /// In the round in view.
    AddGame(Name, Name),
    Swap(Name, Name),
    Play(u32),
    Odds(Option<Odds>),
    /// Asks first about a name that is like a known one.
    Latecomer(Name),
    /// Asks first if the evening is over.
    Join(Name),
    /// Asks first.
    Leave(Name),
    /// Asks first if two children would become one.
    Rename(Name, Name),
    /// With no question.
    Merge(Name, Name),
    /// With no question.
    Change(Change),
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubView {
    Round(u32),
    Standings,
    Term,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RollCallAction {
    Add(Name),
    /// Whether the first name is another spelling of the second.
    Spelling(Name, Name, bool),
    /// Forgets the last evening's players, rules and clock.
    Afresh(checkers::Rules),
    Tick(Name),
    /// Takes the names of a file, or asks where in it they are.
    Read(crate::exchange::ListSource),
    /// One column is chosen. Asks whether another has the rest of each name.
    ChooseColumn(crate::exchange::ListSource, Vec<String>),
    Start(Schedule),
    Back,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameListAction {
    ClearTheFilter,
    Select(usize),
    /// The selected game.
    Remove,
    WriteTo(String),
    UndoRemoval,
}

macro_rules! into_action {
    ($($variant:ident($of_a_screen:ty)),+) => {
        $(impl From<$of_a_screen> for Action {
            fn from(action: $of_a_screen) -> Self {
                Self::$variant(action)
            }
        })+
    };
}

into_action!(
    Play(PlayAction),
    Replay(ReplayAction),
    Exercise(ExerciseAction),
    Ending(EndingAction),
    Learn(LearnAction),
    Setup(SetupAction),
    Club(ClubAction),
    RollCall(RollCallAction),
    GameList(GameListAction)
);

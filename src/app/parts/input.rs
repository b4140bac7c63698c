//! All that can reach the app, and all that it can ask of the world outside.

use std::{path::PathBuf, time::Duration};

use checkers::{
    Cell, Game, Rules,
    pdn::{Record, Tree},
};

use crate::{
    app::{ClubFiles, Content, Key, Learner, PuzzleSet},
    coach::{Finding, Job, RequestId},
    exchange::Source,
    model::{Attempt, Change, Evening, Name, Session, Setting},
    store::{self, Report, Rescue},
    text::{Message, Word},
};

pub enum Input {
    Key(Key),
    /// A key that is pressed while the window is too small to show the screen.
    UnseenKey(Key),
    Paste(String),
    Mouse(Gesture),
    /// A line of `--plain` that is one of its words.
    Word(Word),
    /// Any other line.
    Line(String),
    /// The time since the last such input.
    Time(Duration),
    /// The program is about to be ended or stopped from outside.
    Closing,
    Answer(Answer),
}

/// Something that only the world outside can do.
pub enum Effect {
    Save(Box<Session>),
    /// Answered by [`Answer::Ready`], once every earlier save has been answered.
    Prepare(Departure),
    /// Later saves are of another game.
    NewFile,
    Resume(PathBuf),
    ListSaved,
    Load(Source),
    /// Later saves are of another study.
    NewStudy,
    SaveStudy(Box<Tree>),
    /// Answered only if there is one of this game.
    LookForAStudy(Box<Game>),
    KeepProblem(Box<Record>),
    Remember(Setting),
    ListPlayers,
    Club(ClubEffect),
    OpenPuzzles(PuzzleSet),
    OpenLearn(Learner, Rules),
    /// Gives this child the progress that was made under no name, and opens Learn.
    ClaimProgress(Name, Rules),
    Record(Vec<Attempt>),
    Think(RequestId, Job),
    StopThinking,
    Quit,
}

/// Evenings are named by their numbers.
pub enum ClubEffect {
    /// That evening, or else the latest.
    Open(Option<u32>),
    CallTheRoll,
    Begin {
        evening: Box<Evening>,
        is_a_new_term: bool,
    },
    Refresh(u32),
    Change(u32, Change),
    Rename {
        evening: u32,
        old: Name,
        new: Name,
    },
    Play(Box<Session>),
    Print(u32),
}

pub enum Answer {
    Saved(Result<Option<Rescue>, store::Error>),
    StudySaved(Result<Option<Rescue>, store::Error>),
    Ready(Departure),
    Resumed(Box<Session>),
    /// The game that was to be resumed is the one being played.
    AlreadyOpen,
    Open(Content),
    Update(Update),
    Tell(Message),
    Leave(Departure),
    Found(RequestId, Finding),
    Failed(store::Error),
}

/// News for a screen or a dialog that is already open.
pub enum Update {
    /// Those who have played here before.
    Players(Vec<Name>),
    /// An evening, as it now is on disk.
    Club(Box<ClubFiles>),
    /// Whether a change to the evening was made.
    Changed(Change, Result<(), store::Error>),
    /// What became of the result of the game being played.
    Reported(Report),
    /// The leader's answer: whether the first name is another spelling of the second.
    Spelling(Name, Name, bool),
}

/// A way of leaving the game that is being played, which would lose it if it were not saved.
#[derive(Clone, Debug)]
pub enum Departure {
    Quit,
    /// Another game, and what is said as it begins.
    Begin(Box<Session>, Message),
    Resume(PathBuf),
}

/// What is under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Square(Cell),
    /// A line of a menu, a list or a form.
    Item(usize),
    /// A move of the move list, by how many have been played with it.
    Move(usize),
    /// A key hint.
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Target),
    DragOver(Cell),
    Release(Option<Cell>),
    /// With the number of rows of the move list that are out of view, if that list is shown.
    Scroll {
        is_up: bool,
        hidden_rows: Option<usize>,
    },
}

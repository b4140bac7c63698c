//! All that can reach the app.

use std::time::Duration;

use checkers::{BySide, Cell};

use crate::{
    app::{Action, Key},
    coach::{Finding, RequestId},
    model::{MatchScore, Name},
};

pub enum Input {
    Key(Key),
    /// A key that is pressed while the window is too small to show the screen.
    UnseenKey(Key),
    Paste(String),
    Mouse(Gesture),
    /// From a front end that has its own way of asking.
    Action(Action),
    /// The time since the last such input.
    Time(Duration),
    Found(RequestId, Finding),
    /// All the saved games between these two.
    History(Meeting, MatchScore),
}

/// Two people with names, at a point of their match. Their history is read again when it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    pub names: BySide<Name>,
    pub score: MatchScore,
    pub match_id: Option<u64>,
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

use checkers::{Illegal, RouteError};

use super::{Action, Skill};

/// The answer to what a player last did. It stays until they do something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The game's last move has just been made.
    Played,
    Undone,
    /// There is no saved game, so this may be someone's first.
    Welcome,
    NewGame,
    /// It is not a player's turn to move.
    Wait,
    DrawDeclined,
    Rematch,
    Resumed,
    /// Another window has the game last played, so this is a new one.
    NewBecauseInUse,
    /// Another window has the game that was chosen.
    InUse,
    /// A legal move that is not what the lesson asks for.
    WrongTry(Skill),
    /// The last lesson is done.
    Graduated,
    /// A file could not be read, for this reason.
    Trouble(String),
    Refused(Illegal),
    /// The cursor skipped to the end of a multiple jump.
    HopByHop,
    /// What was typed is no move at all.
    Unreadable(RouteError),
    Unavailable(Action),
}

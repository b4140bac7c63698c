use checkers::{Illegal, RouteError};

use super::Action;

/// The answer to what a player last did. It stays until they do something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The game's last move has just been made.
    Played,
    Undone,
    NewGame,
    Rematch,
    Resumed,
    /// Another window has the game last played, so this is a new one.
    NewBecauseInUse,
    /// Another window has the game that was chosen.
    InUse,
    /// Files in the data folder that are not our games, and what else there was to say.
    Skipped(Vec<String>, Option<Box<Notice>>),
    /// A file could not be read, for this reason.
    Trouble(String),
    Refused(Illegal),
    /// The cursor skipped to the end of a multiple jump.
    HopByHop,
    /// What was typed is no move at all.
    Unreadable(RouteError),
    Unavailable(Action),
}

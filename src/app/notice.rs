use checkers::{Illegal, RouteError};

use super::Action;

/// The answer to what a player last did. It stays until they do something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The game's last move has just been made.
    Played,
    Undone,
    NewGame,
    Refused(Illegal),
    /// The cursor skipped to the end of a multiple jump.
    HopByHop,
    /// What was typed is no move at all.
    Unreadable(RouteError),
    Unavailable(Action),
}

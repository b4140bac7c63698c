//! The words that a player can type under `--plain`.

/// A line of input that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Board,
    Moves,
    History,
    Undo,
    Redo,
    Draw,
    Resign,
    Pause,
    Hint,
    Review,
    Next,
    Play,
    Learn,
    Leave,
    Show,
    Better,
    Point,
    Puzzles,
    Language,
    Yes,
    No,
    Help,
    Quit,
}

impl Word {
    /// In the order of the help.
    pub const ALL: [Self; 23] = [
        Self::Board,
        Self::Moves,
        Self::History,
        Self::Undo,
        Self::Redo,
        Self::Draw,
        Self::Resign,
        Self::Pause,
        Self::Hint,
        Self::Review,
        Self::Next,
        Self::Play,
        Self::Learn,
        Self::Leave,
        Self::Show,
        Self::Better,
        Self::Point,
        Self::Puzzles,
        Self::Language,
        Self::Yes,
        Self::No,
        Self::Help,
        Self::Quit,
    ];
}

use std::fmt;

/// Something that was assumed in reading a game, and that its reader should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// It has lettered squares, and no `GameType` or `Variant` tag. Russian draughts is written
    /// that way too, and there White moves first, so the winner may have changed sides.
    TakenAsEnglish,
    /// A line above its tags, such as `Rounds 1-5`, has what looks like a move but is not playable.
    TakenAsTitle {
        /// The line of the file, counted from 1.
        line: usize,
    },
    /// Moves stand among other words after a `;`, so they are kept as a note and not played.
    TakenAsNote {
        /// The first such line of the game, counted from 1 in the file.
        line: usize,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TakenAsEnglish => f.write_str(
                "it has lettered squares and no GameType tag, so it is taken as English draughts, \
                 where Black moves first",
            ),
            Self::TakenAsTitle { line } => {
                write!(f, "line {line} is taken as a title, though part of it looks like a move")
            }
            Self::TakenAsNote { line } => {
                write!(
                    f,
                    "the moves after the ; on line {line} are taken as a note, and not played"
                )
            }
        }
    }
}

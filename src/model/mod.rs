//! What is played and remembered, as plain data with its rules. No I/O, no clock, no words.

mod clock;
pub mod club;
mod digits;
mod language;
mod player;
mod progress;
mod score;
mod session;
mod settings;
mod status;
mod summary;
mod terms;

pub use clock::{Clock, TimeControl};
pub use club::{
    Change, ClubFault, Deed, DeedKind, Evening, Fixture, MOST_PLAYERS, MOST_ROUNDS, Member,
    Pairing, Schedule, Standing, Term,
};
pub use digits::{western_digit, western_digits};
pub use language::{Language, Reordering};
pub use player::{Computer, LONGEST_NAME, Name, Player, Players, caption_of, folded};
pub use progress::{Attempt, AttemptKind, Headway, LEVELS, Progress};
pub use score::MatchScore;
pub use session::{Assistance, Purpose, Session, sorted_moves};
pub use settings::{CursorMode, Graphics, Setting, Settings, Theme};
pub use status::Status;
pub use summary::{Summary, without_its_middle};
pub use terms::{Odds, OddsSize, Terms};

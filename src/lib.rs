//! The rules of checkers, its notation and an [`engine`] to play it, with no terminal in them.
//!
//! There are two rule sets: [`Rules::SingleJump`], where a jump ends the turn, and
//! [`Rules::English`], the tournament game. Squares have their standard numbers:
//!
//! ```text
//!     . 32  . 31  . 30  . 29      White
//!    28  . 27  . 26  . 25  .
//!     . 24  . 23  . 22  . 21
//!    20  . 19  . 18  . 17  .
//!     . 16  . 15  . 14  . 13
//!    12  . 11  . 10  .  9  .
//!     .  8  .  7  .  6  .  5
//!     4  .  3  .  2  .  1  .      Black, who moves first
//! ```
//!
//! # A whole game
//!
//! ```
//! use checkers::{Game, Illegal, Outcome, Route, Rules};
//!
//! let mut game = Game::new(Rules::SingleJump);
//! for text in ["11-15", "22-18"] {
//!     game.play(game.find(&text.parse::<Route>()?)?)?;
//! }
//!
//! // A refusal says why.
//! assert_eq!(game.find(&"9-13".parse::<Route>()?), Err(Illegal::JumpCompulsory));
//!
//! // Both sides now play their first legal move until one of them has none.
//! while let Some(&first) = game.legal_moves().first() {
//!     game.play(first)?;
//! #   assert!(game.moves().len() < 1000);
//! }
//! assert!(matches!(game.outcome(), Some(Outcome::Win { .. })));
//! println!("The game ended at {}", game.position());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod engine;
mod notation;
mod rules;

// The program uses the library by its public names alone, as any other would.
extern crate self as checkers;

// The program's layers are public for its tests and benchmarks. They are not API.
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod coach;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod exchange;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod model;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod runtime;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod store;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod text;
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub mod ui;

pub use notation::{FenError, Route, RouteError, UnknownRules, pdn, printable};
pub use rules::{
    BySide, Cell, Claim, DrawReason, Game, Illegal, Move, Moves, Outcome, Piece, Position, Rank,
    Rules, SetupError, Side, Square, Squares, WinReason,
};

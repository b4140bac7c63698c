//! Portable Draughts Notation, the file format of checkers programs.
//!
//! A [`Reader`] yields a [`Record`] for each game of a file, and a record displays as PDN 3.0.
//! A [`Tree`] is a game with its side lines.
//!
//! ```
//! use checkers::pdn::Reader;
//!
//! let text = "[Black \"Red\"] 1. 11-15 {Old Faithful begins} 23-19 *  1. 11-18 *";
//! let mut games = Reader::new(text.as_bytes())?;
//!
//! let record = games.next().ok_or("no game")??;
//! assert_eq!(record.tag("Black"), Some("Red"));
//! assert!(record.to_string().ends_with("1. 11-15 {Old Faithful begins} 23-19 *\n"));
//!
//! let error = games.next().ok_or("no game")?.unwrap_err();
//! assert_eq!(error.to_string(), "line 1: Black cannot play 11-18: that is too far");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod error;
mod game_text;
mod game_type;
mod gatherer;
mod header;
mod lexer;
mod lines;
mod reader;
mod record;
mod replay;
mod side_line;
mod tag;
mod tree;
mod warning;
mod words;
mod writer;

pub use error::{Error, Fault};
pub use reader::Reader;
pub use record::{Note, Record, Verdict};
pub use tree::{Annotation, NodeId, Tree, Visit};
pub use warning::Warning;

/// The most text that one game may have, with its tags and notes. Reading stops there.
const MOST_BYTES: usize = 1 << 20;

/// How deep side lines may nest.
const MOST_NESTING: usize = 100;

/// A note as a person should read it, without the commands that are meant for programs.
///
/// ```
/// assert_eq!(checkers::pdn::sentence("[%csl G15][%cal G2218] Take the centre."), "Take the centre.");
/// ```
pub fn sentence(note: &str) -> String {
    let (mut words, mut rest) = (Vec::new(), note);
    while let Some((before, after)) = rest
        .split_once("[%")
        .and_then(|(before, command)| Some((before, command.split_once(']')?.1)))
    {
        words.extend(before.split_whitespace());
        rest = after;
    }
    words.extend(rest.split_whitespace());
    words.join(" ")
}

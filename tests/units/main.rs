//! The parts of the program, each by itself.
#![cfg(test)]
#![cfg(feature = "terminal")]

mod bidi;
mod club;
mod coach;
mod detect;
mod ideas;
mod input;
mod layout;
mod lessons;
mod list;
mod names;
mod record;
mod samples;
mod store;
mod text;
mod theme;

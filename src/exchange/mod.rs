//! Users' own files, in and out: collections of games, lists of names, and the club's sheet.

pub mod collection;
mod names;
pub mod sheet;
pub mod table;

pub use collection::{Entry, Source};
pub use names::{ListSource, NameList, names_in, read_names};

//! Everything that the game says to its players, apart from the logic that chooses it.

mod coach;
mod help;
mod lessons;
mod library;
mod menu;
mod plain;
mod play;

pub use coach::*;
pub use help::*;
pub use lessons::*;
pub use library::*;
pub use menu::*;
pub use plain::*;
pub use play::*;

/// `1 piece`, `2 pieces`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `9`, `9 or 10`, `9, 10 or 11`.
fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

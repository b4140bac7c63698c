//! Enough of a game to choose it by.

use checkers::{
    Position, Rules,
    pdn::{Record, Verdict, Warning},
};

use super::Players;

const LONGEST_FIELD: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// As the tags have it, with the time if there is one: `2026.12.25 16:05`.
    pub date: Box<str>,
    pub event: Box<str>,
    pub players: Players,
    pub verdict: Option<Verdict>,
    /// Whether the players may have had each other's sides.
    pub are_sides_in_doubt: bool,
    pub rules: Rules,
    /// Counting a move by each side as one.
    pub length: usize,
    pub is_a_study: bool,
    /// Where the game ends.
    pub position: Position,
    /// Its match, and which game of that it is.
    pub place: Option<(u64, usize)>,
}

impl Summary {
    pub fn of(record: &Record, players: Players) -> Self {
        let short = |text: &str| without_its_middle(text, LONGEST_FIELD).into();
        let time = record.tag("Time").and_then(|time| time.get(..5));
        let date = match (record.tag("Date"), time) {
            (Some(date), Some(time)) => format!("{date} {time}"),
            (date, _) => date.unwrap_or_default().into(),
        };
        let last_move = record.game.moves().len().checked_sub(1);
        Self {
            date: short(&date),
            event: short(record.tag("Event").unwrap_or_default()),
            players,
            is_a_study: false,
            position: record.game.position(),
            place: None,
            verdict: record.verdict(),
            are_sides_in_doubt: record.warnings().contains(&Warning::TakenAsEnglish),
            rules: record.game.rules(),
            length: last_move.map_or(0, |last| record.game.move_number(last)),
        }
    }
}

/// At most `most` letters. A book's titles often differ only at the end, so most of them are from there.
pub fn without_its_middle(text: &str, most: usize) -> String {
    let letters: Vec<_> = text.chars().collect();
    if letters.len() <= most {
        return text.into();
    }
    let room = most.saturating_sub(3);
    letters[..room / 3]
        .iter()
        .chain(&['.'; 3])
        .chain(&letters[letters.len() - (room - room / 3)..])
        .collect()
}

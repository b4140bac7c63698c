//! Telling English draughts from the other games that PDN can hold.

use super::Fault;
use crate::notation::excerpt;

/// Why a `GameType` is not ours. Its fields begin: number, first side, width, height.
pub fn check(value: &str) -> Result<(), Fault> {
    let mut fields = value.split(',').map(str::trim);
    let is_english = fields.next() == Some("21");
    let white_starts = fields.next().is_some_and(|side| side.eq_ignore_ascii_case("W"));
    let is_our_board = fields.take(2).all(|size| matches!(size, "8" | ""));
    if !is_english || !is_our_board {
        Err(Fault::OtherGameType { value: excerpt(value) })
    } else if white_starts {
        Err(Fault::WhiteMovesFirst)
    } else {
        Ok(())
    }
}

pub fn check_variant(name: &str) -> Result<(), Fault> {
    let lower = name.to_lowercase();
    let ours = ["english", "american", "checkers", "standard", "from position"];
    // These are called checkers too.
    let others = [
        "pool",
        "russian",
        "brazilian",
        "international",
        "italian",
        "spanish",
        "portuguese",
        "czech",
        "turkish",
        "thai",
        "canadian",
        "frisian",
    ];
    let is_named = |word: &&str| lower.contains(word);
    if ours.iter().any(is_named) && !others.iter().any(is_named) {
        Ok(())
    } else {
        Err(Fault::OtherVariant { name: excerpt(name) })
    }
}

/// What to call the game of a `GameType` that is not ours.
pub fn name(value: &str) -> String {
    let name = match value.split(',').next().unwrap_or_default().trim() {
        "0" => "chess",
        "20" => "international draughts, 10x10",
        "22" => "Italian draughts",
        "23" => "pool checkers",
        "24" => "Spanish draughts",
        "25" => "Russian draughts",
        "26" => "Brazilian draughts",
        "27" => "Canadian draughts, 12x12",
        "28" => "Portuguese draughts",
        "29" => "Czech draughts",
        "30" => "Turkish draughts",
        "31" => "Thai draughts",
        "40" => "Frisian draughts, 10x10",
        "41" => "Spantsiretti draughts, 10x8",
        _ => return format!("game type \"{value}\""),
    };
    name.into()
}

//! A record to PDN 3.0.

use std::fmt;

use super::{
    Note, Record,
    record::{RESULT_TAGS, SETUP_TAGS, is_among},
    tag,
};
use crate::{Move, Position, Rules, Side, printable};

const LINE_LENGTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;
        let mut column = 0;
        for token in self.move_text() {
            let separator = match column {
                0 => "",
                _ if column + 1 + token.len() > LINE_LENGTH => "\n",
                _ => " ",
            };
            column = token.len() + if separator == " " { column + 1 } else { 0 };
            write!(f, "{separator}{token}")?;
        }
        writeln!(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write = |name: &str, value: &str| writeln!(f, "{}", tag::write(name, value));
        let game = &self.game;
        let results = if game.outcome().is_some() { &RESULT_TAGS[..] } else { &["Result"] };
        for (name, value) in self.tags() {
            if !is_among(name, &SETUP_TAGS) && !is_among(name, results) {
                write(name, value)?;
            }
        }
        write("Result", &self.verdict().map_or("*".into(), |verdict| verdict.to_string()))?;
        if let Some(termination) = self.termination() {
            write("Termination", termination)?;
        }
        write("GameType", "21")?;
        if game.rules() != Rules::English {
            write("Rules", &game.rules().to_string())?;
        }
        if game.start() != Position::START {
            write("FEN", &game.start().to_string())?;
        }
        Ok(())
    }

    /// Moves with their numbers, and notes. No line is broken inside one.
    fn move_text(&self) -> Vec<String> {
        let game = &self.game;
        let mut tokens: Vec<_> = self.note(0).and_then(comment).into_iter().collect();
        for (index, (position, played)) in game.positions().zip(game.moves()).enumerate() {
            let number = game.move_number(index);
            let number = match position.turn() {
                Side::Black => format!("{number}. "),
                // Not after a note too: pydraughts cannot read a number that is repeated.
                Side::White if index == 0 => format!("{number}... "),
                Side::White => String::new(),
            };
            let note = self.note(index + 1);
            let mark =
                note.map_or(String::new(), |note| note.mark.replace(|c| c != '!' && c != '?', ""));
            tokens.push(format!("{number}{}{mark}", shortest(position, game.rules(), played)));
            tokens.extend(note.and_then(comment));
        }
        tokens.push("*".into());
        tokens
    }
}

/// A jump is written by its ends, unless they fit another path too.
fn shortest(position: Position, rules: Rules, played: Move) -> String {
    let (from, to) = (played.from(), played.to());
    if played.is_jump() && position.find(rules, &[from, to]).is_ok() {
        format!("{from}x{to}")
    } else {
        played.to_string()
    }
}

fn comment(note: &Note) -> Option<String> {
    let clock = note.clock.map_or(String::new(), |left| {
        let seconds = left.as_secs();
        format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
    });
    let text = printable(&format!("{clock} {}", note.text)).replace('{', "(").replace('}', ")");
    (!text.is_empty()).then(|| format!("{{{text}}}"))
}

//! One game as it was written, and playing it through the rules.

use std::collections::{BTreeMap, HashMap};

use super::{
    Error, Note, Record, Verdict,
    error::Fault,
    lexer::{Spelling, Token},
};
use crate::{Game, Illegal, Move, Position, Route, Rules, notation::excerpt};

pub struct Written {
    pub line: usize,
    pub route: Route,
    pub text: Spelling,
}

#[derive(Default)]
pub struct Draft {
    tags: Vec<(String, String)>,
    /// By lower-case name, the line of each tag and its place in `tags`.
    index: HashMap<String, (usize, usize)>,
    last_tag_line: usize,
    pub bad_tag: Option<Error>,
    pub moves: Vec<Written>,
    /// By the number of written moves before them.
    notes: BTreeMap<usize, Note>,
    /// What spoils the move text. Nothing after it is kept.
    fault: Option<Error>,
    pub verdict: Option<Verdict>,
}

impl Draft {
    pub fn has_begun(&self) -> bool {
        !self.tags.is_empty() || self.bad_tag.is_some() || self.has_body()
    }

    fn has_body(&self) -> bool {
        !self.moves.is_empty() || self.fault.is_some()
    }

    /// Whether `tag` belongs to the next game. A problem has no moves to end its tags.
    pub fn is_ended_by(&self, tag: &Token, line: usize) -> bool {
        let Token::Tag(name, _) = tag else { return self.has_body() };
        let name = name.to_ascii_lowercase();
        let is_set_apart = line > self.last_tag_line + 1 || name == "event" || name == "fen";
        self.has_body() || (is_set_apart && self.index.contains_key(&name))
    }

    pub fn add_tag(&mut self, line: usize, name: String, value: String) {
        if !self.has_begun() {
            // Notes above the tags are about the file.
            self.notes.clear();
        }
        self.last_tag_line = line;
        self.index.entry(name.to_ascii_lowercase()).or_insert((line, self.tags.len()));
        self.tags.push((name, value));
    }

    pub fn add_move(&mut self, written: Written) {
        if self.fault.is_none() {
            self.moves.push(written);
        }
    }

    pub fn note(&mut self) -> &mut Note {
        self.notes.entry(self.moves.len()).or_default()
    }

    pub fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    pub fn finish(mut self) -> Result<Record, Error> {
        let mut record = Record::new(self.first_position()?);
        let mut taken = 0;
        loop {
            while let Some(note) = self.notes.first_entry().filter(|note| *note.key() <= taken) {
                let played = record.game.moves().len();
                record.note_mut(played).absorb(&note.remove());
            }
            let rest @ [first, ..] = &self.moves[taken..] else { break };
            let (position, rules) = (record.game.position(), record.game.rules());
            let (legal, count) = choose(position, rules, rest).map_err(|why| {
                Fault::Illegal(position.turn(), excerpt(&first.text), why).at(first.line)
            })?;
            record.game.push(legal);
            taken += count;
        }
        self.fault.map_or(Ok(()), Err)?;
        record.adopt(self.tags, self.verdict);
        Ok(record)
    }

    fn first_position(&mut self) -> Result<Game, Error> {
        self.bad_tag.take().map_or(Ok(()), Err)?;
        let other_game = match (self.tag("gametype"), self.tag("variant")) {
            (Some((line, number)), _) => other_game_type(number).zip(Some(line)),
            (None, Some((line, name))) => other_variant(name).zip(Some(line)),
            (None, None) => None,
        };
        if let Some((name, line)) = other_game {
            return Err(Fault::OtherGame(name).at(line));
        }
        let rules = self.tag("rules").map_or(Ok(Rules::English), |(line, name)| {
            name.parse().map_err(|why| Fault::Rules(why).at(line))
        })?;
        let start = self.tag("fen").map_or(Ok(Position::START), |(line, fen)| {
            fen.parse().map_err(|why| Fault::Fen(why).at(line))
        })?;
        Ok(Game::from_position(rules, start))
    }

    /// The line and value of a tag, unless the value is unknown.
    fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let &(line, place) = self.index.get(name)?;
        Some((line, self.tags[place].1.as_str())).filter(|(_, value)| !matches!(*value, "" | "?"))
    }
}

/// The move that `written` begins with, and how many of its entries that move takes up.
fn choose(position: Position, rules: Rules, written: &[Written]) -> Result<(Move, usize), Illegal> {
    let (found, count) = join_hops(position, rules, written);
    let Err(Illegal::Ambiguous(..)) = found else { return Ok((found?, count)) };
    let mut paths = playable_paths(position, rules, written);
    match (paths.next(), paths.next()) {
        (Some(only), None) => Ok((only, 1)),
        (Some(one), Some(other)) => Err(Illegal::Ambiguous(one, other)),
        _ => Ok((found?, count)),
    }
}

/// Reads `11x18 18x25` as one jump.
fn join_hops(
    position: Position,
    rules: Rules,
    written: &[Written],
) -> (Result<Move, Illegal>, usize) {
    let (mut route, mut count) = (written[0].route.clone(), 1);
    loop {
        let found = position.find(rules, &route);
        let onward = match (found, written.get(count)) {
            (Err(Illegal::JumpMustGoOn(at)), Some(next)) if next.route[0] == at => &next.route[1..],
            _ => return (found, count),
        };
        if onward.iter().try_for_each(|&square| route.push(square)).is_err() {
            return (found, count);
        }
        count += 1;
    }
}

/// The paths that fit the first of `written`, and let the rest be played.
fn playable_paths(
    position: Position,
    rules: Rules,
    written: &[Written],
) -> impl Iterator<Item = Move> {
    let paths = position.legal_moves(rules).to_vec().into_iter();
    paths.filter(move |path| {
        path.fits(&written[0].route) && is_playable(position.after(*path), rules, &written[1..])
    })
}

/// It recurs once for each ambiguous jump, and those take two pieces or more of the 24.
fn is_playable(mut position: Position, rules: Rules, mut written: &[Written]) -> bool {
    while !written.is_empty() {
        match join_hops(position, rules, written) {
            (Ok(legal), count) => (position, written) = (position.after(legal), &written[count..]),
            (Err(Illegal::Ambiguous(..)), _) => {
                return playable_paths(position, rules, written).next().is_some();
            }
            (Err(_), _) => return false,
        }
    }
    true
}

fn other_game_type(value: &str) -> Option<String> {
    let name = match value.split(',').next().map(str::trim)? {
        "21" => return None,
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
        _ => return Some(format!("game type \"{}\"", excerpt(value))),
    };
    Some(name.into())
}

fn other_variant(name: &str) -> Option<String> {
    let lower = name.to_lowercase();
    let ours = ["english", "american", "checkers", "standard", "from position"];
    let is_ours = ours.iter().any(|word| lower.contains(word)) && !lower.contains("pool");
    (!is_ours).then(|| format!("the variant \"{}\"", excerpt(name)))
}

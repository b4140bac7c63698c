//! One game as it was written, and making a record of it.

use std::collections::BTreeMap;

use super::{
    Error, Fault, Note, Record, Tree, Verdict, Warning, game_type,
    header::Header,
    lexer::{Extra, Spelling},
    replay::{Written, choose},
    side_line,
    tag::Tag,
    words,
};
use crate::{
    Game, Position, Rules,
    notation::{excerpt, fen, is_dash},
};

#[derive(Default)]
pub struct GameText {
    pub header: Header,
    pub bad_tag: Option<Error>,
    /// The line and FEN of a set-up before the first move.
    setup: Option<(usize, String)>,
    pub moves: Vec<Written>,
    /// By the number of written moves before them.
    notes: BTreeMap<usize, Note>,
    /// Likewise.
    extras: Vec<(usize, Extra)>,
    /// The first line with moves in a `;` remark.
    remarked_moves: Option<usize>,
    /// What spoils the move text. Nothing after it is kept.
    fault: Option<Error>,
    pub verdict: Option<Verdict>,
    /// The result as it was written after the moves.
    pub ending: Spelling,
    /// Whether it is only lines such as `Rounds 1-5`, with tags below them.
    pub may_be_a_title: bool,
}

impl GameText {
    pub fn has_begun(&self) -> bool {
        !self.header.is_empty() || self.bad_tag.is_some() || self.has_body()
    }

    pub fn has_body(&self) -> bool {
        !self.moves.is_empty() || self.fault.is_some() || self.setup.is_some()
    }

    /// Gives back any tags that turn out to be the next game's.
    pub fn add_tag(&mut self, tag: Tag) -> Vec<Tag> {
        if !self.has_begun() {
            // Notes above the tags are about the file.
            self.notes.clear();
            self.extras.clear();
        }
        self.header.add(tag)
    }

    pub fn add_setup(&mut self, line: usize, fen: String) {
        if self.has_body() {
            self.fail(Fault::MidGameSetup.at(line));
        } else {
            self.setup = Some((line, fen));
        }
    }

    pub fn add_move(&mut self, written: Written) {
        if self.fault.is_none() {
            self.moves.push(written);
        }
    }

    pub fn add_remark(&mut self, line: usize, remark: &str) {
        if words::holds_a_move(remark) {
            self.remarked_moves.get_or_insert(line);
        }
        self.note().append(remark);
    }

    pub fn add_extra(&mut self, extra: Extra) {
        self.extras.push((self.moves.len(), extra));
    }

    pub fn note(&mut self) -> &mut Note {
        self.notes.entry(self.moves.len()).or_default()
    }

    pub fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    pub fn finish(self) -> Result<Record, Error> {
        self.replay(|_, _| {})
    }

    pub fn finish_tree(mut self) -> Result<Tree, Error> {
        let tag =
            self.header.get("result").map(|(_, result)| result.to_owned()).unwrap_or_default();
        let ending = self.ending.replace(is_dash, "-").replace('½', "1/2").replace(' ', "");
        let mut extras = std::mem::take(&mut self.extras).into_iter().peekable();
        let mut by_ply = Vec::new();
        let record = self.replay(|taken, ply| {
            while let Some((_, extra)) = extras.next_if(|&(before, _)| before <= taken) {
                by_ply.push((ply, extra));
            }
        })?;
        let mut tree = Tree::from(&record);
        // A result keeps its spelling, unless the game says otherwise.
        let fits = |given: &String| {
            !matches!(given.as_str(), "" | "*")
                && Verdict::ending(given).flatten() == record.verdict()
        };
        if let Some(result) = [tag, ending].into_iter().find(fits) {
            tree.set_tag("Result", &result);
        }
        let line = tree.line_through(tree.root());
        for (ply, extra) in by_ply {
            side_line::attach(&mut tree, line[ply], extra);
        }
        tree.tidy_notes();
        Ok(tree)
    }

    /// `reached` is told, at each position, how many written moves and how many real ones led to it.
    fn replay(mut self, mut reached: impl FnMut(usize, usize)) -> Result<Record, Error> {
        self.bad_tag.take().map_or(Ok(()), Err)?;
        self.check_game_type()?;
        let mut record = Record::new(self.empty_game()?);
        let mut taken = 0;
        loop {
            reached(taken, record.game.moves().len());
            while let Some(note) = self.notes.first_entry().filter(|note| *note.key() <= taken) {
                let played = record.game.moves().len();
                let mover = (played > 0).then(|| !record.game.position().turn());
                record.note_mut(played).absorb(&note.remove(), mover);
            }
            let rest @ [first, ..] = &self.moves[taken..] else { break };
            let (position, rules) = (record.game.position(), record.game.rules());
            let (legal, count) = choose(position, rules, rest).map_err(|reason| {
                let written = excerpt(&first.text);
                Fault::IllegalMove { side: position.turn(), written, reason }.at(first.line)
            })?;
            record.game.push(legal);
            taken += count;
        }
        record.warnings = self.warnings();
        self.fault.map_or(Ok(()), Err)?;
        record.adopt(self.header.into_pairs(), self.verdict);
        Ok(record)
    }

    fn check_game_type(&self) -> Result<(), Error> {
        if let Some((line, value)) = self.header.get("gametype") {
            game_type::check(value).map_err(|fault| fault.at(line))
        } else if let Some((line, name)) = self.header.get("variant") {
            game_type::check_variant(name).map_err(|fault| fault.at(line))
        } else {
            Ok(())
        }
    }

    fn empty_game(&self) -> Result<Game, Error> {
        let rules = self.header.get("rules").map_or(Ok(Rules::English), |(line, name)| {
            name.parse().map_err(|why| Fault::Rules(why).at(line))
        })?;
        let start = self.fen().map_or(Ok(Position::START), |(line, fen)| {
            fen.parse().map_err(|why| Fault::Fen(why).at(line))
        })?;
        Ok(Game::from_position(rules, start))
    }

    fn fen(&self) -> Option<(usize, &str)> {
        match &self.setup {
            Some((line, fen)) => Some((*line, fen)),
            None => self.header.get("fen"),
        }
    }

    fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if self.is_lettered()
            && self.header.get("gametype").or(self.header.get("variant")).is_none()
        {
            warnings.push(Warning::TakenAsEnglish);
        }
        warnings.extend(self.remarked_moves.map(|line| Warning::TakenAsNote { line }));
        warnings
    }

    fn is_lettered(&self) -> bool {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        self.moves.iter().any(|written| written.text.starts_with(is_letter))
            || self.fen().is_some_and(|(_, fen)| fen::is_lettered(fen))
    }
}

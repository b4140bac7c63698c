use std::{collections::BTreeMap, fmt, time::Duration};

use super::{Warning, clock, tag};
use crate::{DrawReason, Game, Illegal, Move, Outcome, Side, WinReason, printable};

/// A game with its tags and notes. It displays as PDN 3.0.
///
/// The tags `GameType`, `Rules`, `FEN` and `SetUp` are written from the game, and so are `Result`
/// and `Termination` once it is over. They are not kept beside it.
#[derive(Clone, Debug)]
pub struct Record {
    /// The game, standing at its last move when it has been read.
    pub game: Game,
    pub(super) tags: Vec<(String, String)>,
    notes: BTreeMap<usize, Note>,
    pub(super) warnings: Vec<Warning>,
}

/// Warnings are about the file and not the game, so they do not count.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.tags == other.tags && self.notes == other.notes
    }
}

impl Eq for Record {}

/// What a file says after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// How good the move was, in `!` and `?`.
    pub mark: String,
    /// The comment, with any side lines in their parentheses. Braces are written as parentheses.
    pub text: String,
    /// The time left to the player who moved. It is written in whole seconds.
    pub clock: Option<Duration>,
}

/// A result without its reason, which is all that most files give. It displays as `1-0` when
/// Black won, `0-1` when White won, and `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// This side won.
    Win(Side),
    /// Nobody did.
    Draw,
}

pub(super) const SETUP_TAGS: [&str; 4] = ["GameType", "Rules", "FEN", "SetUp"];
pub(super) const RESULT_TAGS: [&str; 2] = ["Result", "Termination"];

impl Record {
    /// A record with no tags and no notes.
    pub const fn new(game: Game) -> Self {
        Self { game, tags: Vec::new(), notes: BTreeMap::new(), warnings: Vec::new() }
    }

    /// What was assumed in reading it. Warnings are not written, and do not affect equality.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::get(&self.tags, name)
    }

    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a tag, or removes it if `value` is empty. The value is made [`printable`], and the name
    /// is made one that the standard allows.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        tag::set(&mut self.tags, name, value);
    }

    /// The note after the first `moves` moves. At 0 it introduces the game.
    pub fn note(&self, moves: usize) -> Option<&Note> {
        self.notes.get(&moves)
    }

    /// That note, made empty if there was none.
    pub fn note_mut(&mut self, moves: usize) -> &mut Note {
        self.notes.entry(moves).or_default()
    }

    /// Plays a move, and drops the notes of any undone moves that it replaces.
    ///
    /// # Errors
    /// As [`Game::play`].
    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        self.game.play(chosen)?;
        self.notes.split_off(&self.game.moves().len());
        Ok(())
    }

    /// The game's outcome or, if the moves do not show one, what its `Result` tag says.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.game.outcome() {
            Some(outcome) => Some(outcome.winner().map_or(Verdict::Draw, Verdict::Win)),
            None => Verdict::ending(self.tag("Result")?)?,
        }
    }

    /// Takes a file's tags, and ends the game if they say how it ended.
    pub(super) fn adopt(&mut self, tags: Vec<(String, String)>, ending: Option<Verdict>) {
        let kept = tags
            .into_iter()
            .filter(|(name, value)| !value.is_empty() && !is_among(name, &SETUP_TAGS));
        self.tags = kept.map(|(name, value)| (usual_name(&name), value)).collect();
        let verdict = self.verdict().or(ending);
        let termination = self.tag("Termination").map(str::to_lowercase);
        // An end that the rules refuse, such as a claim with no ground, stays in the tags.
        let _ = match (verdict, termination.as_deref()) {
            (Some(Verdict::Win(winner)), Some("resigned")) => self.game.resign(!winner),
            (Some(Verdict::Win(winner)), Some("time forfeit")) => self.game.lose_on_time(!winner),
            (Some(Verdict::Draw), Some("agreed")) => self.game.agree_draw(),
            (Some(Verdict::Draw), Some("claimed")) => self.game.claim_draw(),
            _ => Ok(()),
        };
        if self.game.outcome().is_some() {
            self.tags.retain(|(name, _)| !is_among(name, &RESULT_TAGS));
        } else {
            self.tags.retain(|(name, _)| !is_among(name, &["Result"]));
            self.tags.extend(verdict.map(|verdict| ("Result".into(), verdict.to_string())));
        }
    }

    /// The `Termination` tag of an end that the moves do not show.
    pub(super) fn termination(&self) -> Option<&'static str> {
        match self.game.outcome()? {
            Outcome::Win { reason: WinReason::Resigned, .. } => Some("resigned"),
            Outcome::Win { reason: WinReason::OutOfTime, .. } => Some("time forfeit"),
            Outcome::Win { .. } => None,
            Outcome::Draw(DrawReason::Agreed) => Some("agreed"),
            Outcome::Draw(DrawReason::Claimed(_)) => Some("claimed"),
        }
    }
}

pub(super) fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// A comment cannot hold the braces that enclose it.
pub(super) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

/// Some sites number their players.
fn usual_name(name: &str) -> String {
    match name {
        "P1" | "p1" => "Black".into(),
        "P2" | "p2" => "White".into(),
        _ => tag::valid_name(name),
    }
}

impl Note {
    pub(super) fn append(&mut self, text: &str) {
        self.text.extend([" ", text]);
    }

    /// Adds a note as it was written, taking the clock of `mover` out of its text.
    pub(super) fn absorb(&mut self, written: &Self, mover: Option<Side>) {
        let mut text = format!("{} ", self.text);
        for piece in printable(&written.text).split_inclusive(']') {
            let command = piece.strip_suffix(']').and_then(|piece| piece.rsplit_once("[%"));
            match command.and_then(|(before, rest)| Some((before, clock::read(rest, mover)?))) {
                Some((before, clock)) => {
                    self.clock = Some(clock);
                    text.extend([before, " "]);
                }
                None => text.push_str(piece),
            }
        }
        self.text = printable(&text);
        self.mark.push_str(&written.mark);
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Side::Black) => "1-0",
            Self::Win(Side::White) => "0-1",
            Self::Draw => "1/2-1/2",
        })
    }
}

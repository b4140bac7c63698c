//! Records and trees to PDN 3.0.

use std::fmt;

use super::{
    NodeId, Note, Record, Tree, Visit,
    record::{RESULT_TAGS, SETUP_TAGS, is_among, without_braces},
    tag,
};
use crate::{Game, Move, Position, Rules, Side, printable};

const LINE_LENGTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_game(f, &self.written_tags(), &self.game, self.move_text())
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_game(f, &self.written_tags(), &self.empty_game(), self.move_text())
    }
}

/// No line is broken inside a token.
fn write_game(
    f: &mut fmt::Formatter<'_>,
    tags: &[(String, String)],
    game: &Game,
    tokens: Vec<String>,
) -> fmt::Result {
    let mut write = |name: &str, value: &str| writeln!(f, "{}", tag::write(name, value));
    for (name, value) in tags {
        write(name, value)?;
    }
    write("GameType", "21")?;
    if game.rules() != Rules::English {
        write("Rules", &game.rules().to_string())?;
    }
    if game.start() != Position::START {
        write("FEN", &game.start().to_string())?;
    }
    writeln!(f)?;
    let mut column = 0;
    for token in tokens.into_iter().chain(["*".into()]) {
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

impl Record {
    /// All but those of the set-up.
    pub(super) fn written_tags(&self) -> Vec<(String, String)> {
        let results = if self.game.outcome().is_some() { &RESULT_TAGS[..] } else { &["Result"] };
        let mut tags = self.tags.clone();
        tags.retain(|(name, _)| !is_among(name, &SETUP_TAGS) && !is_among(name, results));
        tags.push(("Result".into(), self.result()));
        tags.extend(
            self.termination().map(|termination| ("Termination".into(), termination.into())),
        );
        tags
    }

    fn result(&self) -> String {
        self.verdict().map_or("*".into(), |verdict| verdict.to_string())
    }

    /// Moves with their numbers, and notes.
    fn move_text(&self) -> Vec<String> {
        let game = &self.game;
        let mut tokens: Vec<_> = self.note(0).and_then(comment).into_iter().collect();
        for (index, (position, played)) in game.positions().zip(game.moves()).enumerate() {
            // Not after a note too: pydraughts cannot read a number that is repeated.
            let text = numbered(game, index, position, played, index == 0);
            let note = self.note(index + 1);
            let mark =
                note.map_or(String::new(), |note| note.mark.replace(|c| c != '!' && c != '?', ""));
            tokens.push(text + &mark);
            tokens.extend(note.and_then(comment));
        }
        tokens
    }
}

impl Tree {
    fn empty_game(&self) -> Game {
        Game::from_position(self.rules(), self.position(self.root()))
    }

    /// With no result of its own, it has whatever its main line shows.
    pub(super) fn written_tags(&self) -> Vec<(String, String)> {
        let mut tags = self.tags.clone();
        tags.retain(|(name, _)| !is_among(name, &RESULT_TAGS));
        let shown = || self.record_through(self.root()).result();
        tags.push((
            "Result".into(),
            self.tag("Result").filter(|&result| result != "*").map_or_else(shown, Into::into),
        ));
        tags.extend(
            self.tag("Termination").map(|termination| ("Termination".into(), termination.into())),
        );
        tags
    }

    fn move_text(&self) -> Vec<String> {
        let game = self.empty_game();
        let mut tokens = self.remarks(self.root());
        let (mut opening, mut begins_a_line) = ("", true);
        for visit in self.visits() {
            match (visit, tokens.last_mut()) {
                (Visit::Enter, _) => opening = "(",
                (Visit::Leave, Some(last)) => last.push(')'),
                (Visit::Leave, None) => {}
                (Visit::Move(id), _) => {
                    let Some((parent, played)) = self.parent(id) else { continue };
                    let annotation = self.annotation(id);
                    let preface = if annotation.preface.is_empty() {
                        String::new()
                    } else {
                        format!("{{{}}} ", annotation.preface)
                    };
                    let text = numbered(
                        &game,
                        self.ply(parent),
                        self.position(parent),
                        played,
                        begins_a_line,
                    );
                    tokens.push(format!("{opening}{preface}{text}{}", annotation.mark()));
                    tokens.extend(self.remarks(id));
                    opening = "";
                }
            }
            begins_a_line = !matches!(visit, Visit::Move(_));
        }
        tokens
    }

    fn remarks(&self, id: NodeId) -> Vec<String> {
        let annotation = self.annotation(id);
        annotation
            .glyphs
            .iter()
            .map(|glyph| format!("${glyph}"))
            .chain(comment(&annotation.note))
            .collect()
    }
}

/// White's move has its number only where it begins a line.
fn numbered(
    game: &Game,
    index: usize,
    position: Position,
    played: Move,
    begins_a_line: bool,
) -> String {
    let (number, played) = (game.move_number(index), shortest(position, game.rules(), played));
    match position.turn() {
        Side::Black => format!("{number}. {played}"),
        Side::White if begins_a_line => format!("{number}... {played}"),
        Side::White => played,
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
    let text = without_braces(&printable(&format!("{clock} {}", note.text)));
    (!text.is_empty()).then(|| format!("{{{text}}}"))
}

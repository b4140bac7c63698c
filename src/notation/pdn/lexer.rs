//! Lines to tokens.

use std::{io::Read, ops::Range};

use arrayvec::ArrayString;

use super::{
    MOST_NESTING, Verdict,
    error::Fault,
    lines::Lines,
    tag::{self, Tag},
    words::{self, is_filler, is_word_char},
};
use crate::{
    Position, Route, Square,
    notation::{excerpt, is_dash, route::is_separator},
};

/// How far a note that quotes a game may run on before it is taken to be unclosed.
const QUOTED_LINES: usize = 500;

/// How many more lines a tag may run on to.
const TAG_LINES: usize = 8;

/// A move as it was written, to quote in an error. It has room for the longest.
pub type Spelling = ArrayString<32>;

pub enum Token {
    Tag(Tag),
    /// What begins with `[` and is no tag.
    BadTag(Stray),
    /// The FEN of a `/FEN "…"/`.
    Setup(String),
    /// With its dot.
    MoveNumber {
        /// Whether it is `1.`, and not `1...` or a later one.
        is_first: bool,
    },
    /// A move, and how it was written.
    Move(Route, Spelling),
    /// `!`, `??` and the like.
    Mark(String),
    /// A note, or a side line with its parentheses.
    Note(String),
    /// Only if the lexer keeps them. Otherwise they are marks and notes.
    Extra(Extra),
    /// A result or a lone `*`, and how it was written.
    End(Option<Verdict>, Spelling),
    /// A `*` glued to a move, which either says that it was forced or ends the game.
    GluedStar,
    /// It may begin a remark, which `Lexer::remark` then reads.
    Semicolon,
    /// Anything else: a title, or a mistake.
    Word(Stray),
    Fault(Fault),
}

/// What a tree keeps and a record cannot.
pub enum Extra {
    Glyph(u32),
    /// What is in the parentheses, as it was written; and all of it as a note would have it.
    SideLine {
        written: String,
        flat: String,
    },
}

/// `$1` to `$6` are the six marks. Other numbers have no spelling here.
pub fn mark_of(glyph: u32) -> &'static str {
    ["", "!", "?", "!!", "??", "!?", "?!"].get(glyph as usize).copied().unwrap_or_default()
}

/// Text that is harmless in a title, unless it has a move in it.
pub struct Stray {
    /// What is wrong with it anywhere else.
    pub fault: Fault,
    pub may_hold_a_move: bool,
}

pub struct Lexer<R> {
    pub lines: Lines<R>,
    pub keeps_extras: bool,
    line: String,
    at: usize,
    /// Whether this game began `1. 1115`, with no separator. Elsewhere four digits are a year.
    is_compact: bool,
}

impl<R: Read> Lexer<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self { lines, keeps_extras: false, line: String::new(), at: 0, is_compact: false }
    }

    /// The next token, with the line where it begins.
    pub fn next(&mut self) -> Option<(usize, Token)> {
        loop {
            self.at = self.line.len() - self.rest().trim_start_matches(is_filler).len();
            let line = self.lines.number;
            let token = match self.rest().chars().next() {
                None | Some('%') => {
                    self.next_line()?;
                    continue;
                }
                Some('[') => self.tag(),
                Some('{') => self.note().map_or_else(Token::Fault, Token::Note),
                Some('(') => self.side_line().unwrap_or_else(Token::Fault),
                Some('*') => self.star(),
                Some(';') => {
                    self.at += 1;
                    Token::Semicolon
                }
                Some('/') => self.setup().unwrap_or_else(|| self.word()),
                Some('!' | '?') => Token::Mark(self.take_while(|c| matches!(c, '!' | '?')).into()),
                Some('$') => self.glyph(),
                Some(_) => self.tidy_word().unwrap_or_else(|| self.word()),
            };
            self.is_compact &= !matches!(token, Token::Tag(_) | Token::End(..) | Token::GluedStar);
            return Some((line, token));
        }
    }

    /// The rest of the line after a `;`, unless nothing but moves come next.
    pub fn remark(&mut self) -> Option<String> {
        let next = self.rest().split([';', '{', '(', '[', '%']).next()?;
        // What follows a lone `*` is the next game's.
        let next = next.split(" *").next()?;
        words::has_prose(next).then(|| self.take_while(|_| true).into())
    }

    fn rest(&self) -> &str {
        &self.line[self.at..]
    }

    fn next_line(&mut self) -> Option<()> {
        self.at = self.line.len();
        self.line = self.lines.next()?;
        self.at = 0;
        Some(())
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &str {
        let start = self.at;
        self.at = self.line.len() - self.rest().trim_start_matches(keep).len();
        &self.line[start..self.at]
    }

    fn star(&mut self) -> Token {
        let is_glued = self.line[..self.at]
            .ends_with(|c: char| c.is_numeric() || matches!(c, '!' | '?' | '*'));
        self.at += 1;
        if is_glued { Token::GluedStar } else { Token::End(None, Spelling::new()) }
    }

    fn tag(&mut self) -> Token {
        let line = self.lines.number;
        if let Some((name, value, rest)) = tag::read(self.rest()) {
            let tag = Tag { name: name.into(), value, line, last_line: line };
            self.at = self.line.len() - rest.len();
            return Token::Tag(tag);
        }
        // What follows `[1946]` is still read, but a broken value may hold any bracket.
        let bracket = self.rest().find(']').filter(|_| !self.is_at_tags());
        if bracket.is_none()
            && let Some(tag) = self.split_tag()
        {
            return Token::Tag(tag);
        }
        let length = bracket.map_or(self.rest().len(), |at| at + 1);
        let text = &self.rest()[..length];
        let fault = Fault::UnreadableTag { written: excerpt(text) };
        let may_hold_a_move = words::holds_a_move(text);
        self.at += length;
        Token::BadTag(Stray { fault, may_hold_a_move })
    }

    /// A tag that is closed on a later line, before another opens.
    fn split_tag(&mut self) -> Option<Tag> {
        let line = self.lines.number;
        let mut joined = self.rest().to_owned();
        let mut ahead = Vec::new();
        while ahead.len() < TAG_LINES
            && let Some(next) = self.lines.next()
        {
            let own_length = next.find('[').unwrap_or(next.len());
            joined.extend([" ", &next[..own_length]]);
            if let Some((name, value, rest)) = tag::read(&joined) {
                self.at = own_length.saturating_sub(rest.len());
                self.line = next;
                return Some(Tag { name: name.into(), value, line, last_line: self.lines.number });
            }
            let another_opens = own_length < next.len();
            ahead.push(next);
            if another_opens {
                break;
            }
        }
        ahead.into_iter().rev().for_each(|line| self.lines.put_back(line));
        None
    }

    /// `/FEN "…"/`, or a bare FEN between slashes.
    fn setup(&mut self) -> Option<Token> {
        let body = &self.rest()[1..];
        let (inside, rest) = body.split_once('/').unwrap_or((body, ""));
        let inside = inside.trim();
        let named = inside.split_at_checked(3).filter(|(name, _)| name.eq_ignore_ascii_case("FEN"));
        let fen = match named {
            Some((_, value)) if !value.starts_with(char::is_alphabetic) => value,
            _ => inside.parse::<Position>().is_ok().then_some(inside)?,
        };
        let token = Token::Setup(fen.trim().trim_matches(['"', '“', '”']).into());
        self.at = self.line.len() - rest.len();
        Some(token)
    }

    fn glyph(&mut self) -> Token {
        self.at += 1;
        match self.take_while(|c| c.is_ascii_digit()).parse() {
            Ok(number) if self.keeps_extras => Token::Extra(Extra::Glyph(number)),
            number => Token::Mark(mark_of(number.unwrap_or(0)).into()),
        }
    }

    /// A short cut for nearly every word of a real file: `12.`, or a move such as `11-15` that the
    /// next word cannot be part of. It reads nothing that `word` would read otherwise.
    fn tidy_word(&mut self) -> Option<Token> {
        fn number(bytes: &[u8]) -> Option<(u8, &[u8])> {
            match bytes {
                [tens @ b'0'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
                    Some(((tens - b'0') * 10 + ones - b'0', rest))
                }
                [ones @ b'0'..=b'9', rest @ ..] => Some((ones - b'0', rest)),
                _ => None,
            }
        }
        let (token, left) = match number(self.rest().as_bytes())? {
            (2.., [b'.', rest @ ..]) => (Token::MoveNumber { is_first: false }, rest.len()),
            (from, [b'-' | b'x', rest @ ..]) => {
                let (to, rest @ ([] | [b' ', b'0'..=b'9', ..])) = number(rest)? else {
                    return None;
                };
                let route =
                    Route::between(Square::new(from)?, Square::new(to).filter(|_| to != from)?);
                (
                    Token::Move(route, spelling(&self.line[self.at..self.line.len() - rest.len()])),
                    rest.len(),
                )
            }
            _ => return None,
        };
        self.at = self.line.len() - left;
        Some(token)
    }

    fn word(&mut self) -> Token {
        let start = self.at;
        self.take_while(is_word_char);
        while let Some(gap) = self.gap_in_a_move(start) {
            self.at += gap;
            self.take_while(is_word_char);
        }
        let word = &self.line[start..self.at];
        if self.rest().starts_with(['.', '…', ')']) && word.bytes().all(|b| b.is_ascii_digit()) {
            let after = self.rest().trim_start_matches(')');
            let after = after.strip_prefix('.').unwrap_or(after).trim_start();
            let is_first = word.parse() == Ok(1) && !after.starts_with(['.', '…']);
            return Token::MoveNumber { is_first };
        }
        if let Some(verdict) = Verdict::ending(word) {
            return Token::End(verdict, Spelling::from(word).unwrap_or_default());
        }
        if let Some(route) = compact_move(word) {
            let before = self.line[..start].trim_end().strip_suffix("1.");
            self.is_compact |=
                before.is_some_and(|before| before.is_empty() || before.ends_with([' ', ']', '}']));
            if self.is_compact {
                return Token::Move(route, spelling(word));
            }
        }
        let is_glued_on = self.line[..start].ends_with(|c: char| c.is_ascii_digit());
        let parsed = word.parse().or_else(|why| {
            // Old collections run a remark on to the last move: `8-11Redresigns`.
            let head = word.trim_end_matches(char::is_alphabetic);
            let route = head.parse().ok().filter(|_| word.len() > head.len() + 2).ok_or(why)?;
            self.at = start + head.len();
            Ok(route)
        });
        let word = &self.line[start..self.at];
        match parsed {
            Ok(route) => Token::Move(route, spelling(word)),
            Err(_) if words::is_remark(word) => Token::Note(word.into()),
            Err(_) if is_glued_on && !words::holds_a_move(word) => Token::Note(word.into()),
            Err(reason) => Token::Word(Stray {
                fault: Fault::UnreadableMove { written: excerpt(word), reason },
                may_hold_a_move: words::may_be_a_move(word),
            }),
        }
    }

    /// The length of the spaces here, if they are those of `11 - 15` or `9x 6`.
    fn gap_in_a_move(&self, start: usize) -> Option<usize> {
        let (word, next) = (&self.line[start..self.at], self.rest().trim_start());
        let is_digit = |c: char| c.is_ascii_digit() || c == '½';
        let goes_on = if word.ends_with(':') {
            // In `Game 2: 1. 11-15` and `2: 11-15` the colon ends a label.
            let after = next.trim_start_matches(is_digit);
            let is_label = after.starts_with(|c| c != ':' && (is_separator(c) || c == '.'));
            next.starts_with(is_digit) && !is_label
        } else if word.ends_with(is_separator) {
            next.starts_with(is_digit)
        } else {
            next.strip_prefix(is_separator)
                .is_some_and(|after| after.trim_start().starts_with(is_digit))
        };
        (word.starts_with(is_digit) && goes_on).then(|| self.rest().len() - next.len())
    }

    /// A note may hold anything, even tags. But if it holds a line of tags and then another note
    /// opens or the file ends, its brace was forgotten, and the next game begins at that line.
    fn note(&mut self) -> Result<String, Fault> {
        self.at += 1;
        let (mut text, mut inner) = (String::new(), 0_usize);
        let mut since_tags = Vec::new();
        loop {
            text.push_str(self.take_while(|c| c != '{' && c != '}'));
            let Some(brace) = self.rest().chars().next() else {
                if since_tags.len() > QUOTED_LINES || self.next_line().is_none() {
                    break;
                }
                if !since_tags.is_empty() || self.is_at_tags() {
                    since_tags.push(self.line.clone());
                }
                text.push(' ');
                continue;
            };
            self.at += 1;
            let closes_again = || self.rest().chars().find(|c| "{}".contains(*c)) == Some('}');
            match brace {
                '{' if !since_tags.is_empty() => break,
                '{' => inner += 1,
                _ if inner > 0 && closes_again() => inner -= 1,
                _ => return Ok(text),
            }
            text.push(brace);
        }
        self.at = self.line.len();
        since_tags.into_iter().rev().for_each(|line| self.lines.put_back(line));
        Err(Fault::UnclosedNote)
    }

    fn side_line(&mut self) -> Result<Token, Fault> {
        let (mut text, mut depth) = (String::new(), 0);
        // Where each note is in `text`, which has them without their braces.
        let mut notes = Vec::new();
        loop {
            text.push_str(self.take_while(|c| !matches!(c, '(' | ')' | '{' | '%')));
            match self.rest().chars().next() {
                Some('{') => {
                    let start = text.len();
                    text.push_str(&self.note()?);
                    notes.push(start..text.len());
                }
                Some('%') if words::ends_in_a_number(&self.line[..self.at]) => {
                    self.at += 1;
                    text.push('%');
                }
                Some('%') => self.at = self.line.len(),
                Some(parenthesis) => {
                    self.at += 1;
                    text.push(parenthesis);
                    depth = if parenthesis == '(' { depth + 1 } else { depth - 1 };
                }
                None if self.next_line().is_none() || self.is_at_tags() => {
                    return Err(Fault::UnclosedSideLine);
                }
                None => text.push(' '),
            }
            if depth > MOST_NESTING {
                self.at = self.line.len();
                return Err(Fault::TooDeep { limit: MOST_NESTING });
            } else if depth == 0 {
                let inside = &text[1..text.len() - 1];
                let is_mark = inside.chars().all(|c| matches!(c, '!' | '?'));
                return Ok(match (is_mark, self.keeps_extras) {
                    (true, _) => Token::Mark(inside.into()),
                    (false, true) => Token::Extra(Extra::SideLine {
                        written: with_braces(&text, &notes),
                        flat: text,
                    }),
                    (false, false) => Token::Note(text),
                });
            }
        }
    }

    fn is_at_tags(&self) -> bool {
        tag::opening(self.rest().trim_start()).is_some()
    }
}

/// What is between the outer parentheses, with the braces of its notes put back.
fn with_braces(text: &str, notes: &[Range<usize>]) -> String {
    let mut written = String::new();
    let mut at = 1;
    for note in notes {
        written.extend([
            &text[at..note.start],
            "{",
            &super::record::without_braces(&text[note.clone()]),
            "}",
        ]);
        at = note.end;
    }
    written + &text[at..text.len() - 1]
}

fn spelling(word: &str) -> Spelling {
    Spelling::from(word).unwrap_or_else(|_| {
        let mut start = Spelling::new();
        let _ = word.chars().try_for_each(|c| start.try_push(c));
        start
    })
}

impl Verdict {
    /// What `word` says, if it is a result. `0-0`, a double forfeit, has no verdict.
    #[expect(clippy::option_option, reason = "a game can end without a verdict")]
    pub(super) fn ending(word: &str) -> Option<Option<Self>> {
        use crate::Side::{Black, White};
        // Most words are moves, and this turns them away at a glance.
        if !word.ends_with(['0', '1', '2', '½']) {
            return None;
        }
        let (black, white) = word.split_once(is_dash)?;
        match (black.trim(), white.trim()) {
            ("1" | "2", "0") => Some(Some(Self::Win(Black))),
            ("0", "1" | "2") => Some(Some(Self::Win(White))),
            ("1/2", "1/2") | ("½", "½") | ("1", "1") => Some(Some(Self::Draw)),
            ("0", "0") => Some(None),
            _ => None,
        }
    }
}

/// `0811`, if a piece could go from the one square to the other.
fn compact_move(word: &str) -> Option<Route> {
    let (from, to) = word
        .split_at_checked(2)
        .filter(|_| word.len() == 4 && word.bytes().all(|b| b.is_ascii_digit()))?;
    let [from, to] = [Square::new(from.parse().ok()?)?, Square::new(to.parse().ok()?)?];
    let rows = from.cell().row().abs_diff(to.cell().row());
    let columns = from.cell().column().abs_diff(to.cell().column());
    let is_a_jump = rows % 2 == 0 && columns % 2 == 0 && (rows + columns) % 4 == 0;
    ((rows, columns) == (1, 1) || is_a_jump).then(|| Route::between(from, to))
}

//! Tokens to games: where one ends and the next begins.

use std::io::{self, Read};

use super::{
    Error, Record,
    draft::{Draft, Written},
    error::Fault,
    lexer::{Lexer, Token},
    lines::Lines,
};
use crate::notation::route::is_separator;

/// Reads the games of a PDN file one at a time, in memory that does not grow with the file.
///
/// It takes UTF-8, Windows-1252 and UTF-16 with a byte-order mark, and the many ways in which real
/// files depart from the standard, but never guesses at a move. A bad game is an [`Error`] and
/// does not hide the next, except that reading stops at a game of over 1 MiB. Side lines may nest
/// 100 deep, and are kept as notes.
pub struct Reader<R> {
    lexer: Lexer<R>,
    /// The token that showed the last game to be over.
    first_of_next: Option<(usize, Token)>,
}

impl<R: Read> Reader<R> {
    /// Begins to read `input`, which need not be buffered.
    ///
    /// # Errors
    /// If it cannot be read, or is not text.
    pub fn new(input: R) -> io::Result<Self> {
        Ok(Self { lexer: Lexer::new(Lines::new(input)?), first_of_next: None })
    }

    /// Lets one game have so many MiB of text, in place of 1.
    pub fn with_limit(mut self, mebibytes: u16) -> Self {
        self.lexer.lines.most_bytes = usize::from(mebibytes).saturating_mul(1 << 20);
        self
    }

    fn gather(&mut self) -> Draft {
        let mut draft = Draft::default();
        // Words on lines of their own are a title if tags follow them, and a fault if moves do.
        let mut words: Option<Error> = None;
        let (mut last_line, mut title_line) = (0, 0);
        while let Some((line, token)) = self.first_of_next.take().or_else(|| self.lexer.next()) {
            let begins_line = line != std::mem::replace(&mut last_line, line);
            match token {
                Token::Tag(..) | Token::BadTag(_) if draft.is_ended_by(&token, line) => {
                    self.first_of_next = Some((line, token));
                    return draft;
                }
                Token::Tag(name, value) => {
                    words = None;
                    draft.add_tag(line, name, value);
                }
                Token::BadTag(_) if line == title_line => {}
                Token::BadTag(fault) => draft.bad_tag = draft.bad_tag.or(Some(fault.at(line))),
                Token::MoveNumber => title_line = 0,
                Token::Word(word, _) if word.parse() == Ok(draft.moves.len() / 2 + 1) => {}
                Token::Move(route, text) if line != title_line || words.is_some() => {
                    if let Some(error) = words.take() {
                        draft.fail(error);
                    }
                    draft.add_move(Written { line, route, text });
                }
                Token::Move(..) => {}
                _ if line == title_line => {}
                Token::Word(word, why) => {
                    let error = Fault::Unreadable(word, why).at(line);
                    if !draft.has_begun() && !error.is_a_mistyped_move() {
                        title_line = line;
                    } else if begins_line && !error.is_a_mistyped_move() {
                        title_line = line;
                        words.get_or_insert(error);
                    } else {
                        draft.fail(words.take().unwrap_or(error));
                    }
                }
                Token::Mark(mark) => draft.note().mark.push_str(&mark),
                Token::Note(text) => draft.note().append(&text),
                Token::Fault(fault) => draft.fail(fault.at(line)),
                Token::End(_) if !draft.has_begun() => {}
                Token::End(verdict) => {
                    draft.verdict = verdict;
                    break;
                }
            }
        }
        if let Some(error) = words {
            draft.fail(error);
        }
        draft
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.lexer.lines.spent = 0;
        let draft = self.gather();
        match self.lexer.lines.failure.take() {
            Some(failure) => Some(Err(failure)),
            None => draft.has_begun().then(|| draft.finish()),
        }
    }
}

impl Error {
    /// `11-35`, `22-l8` and `ll-15` are moves gone wrong, but `1946-1991` and `12` could be headings.
    fn is_a_mistyped_move(&self) -> bool {
        let Fault::Unreadable(word, _) = &self.fault else { return false };
        let Some((from, rest)) = word.split_once(is_separator) else { return false };
        let is_number = |text: &str| text.parse::<u8>().is_ok();
        matches!(from.len(), 1 | 2) && (is_number(from) || (rest.len() <= 2 && is_number(rest)))
    }
}

//! Tokens to games: where one ends and the next begins, and which words are only titles.

use std::{collections::VecDeque, io::Read, mem};

use super::{
    Error, Fault,
    game_text::GameText,
    lexer::{Lexer, Stray, Token},
    replay::Written,
    words,
};
use crate::{Position, Rules};

pub struct Gatherer<R> {
    pub lexer: Lexer<R>,
    /// The tokens that showed the last game to be over.
    first_of_next: VecDeque<(usize, Token)>,
}

/// A game being gathered. Lines count from 1, so 0 is no line.
#[derive(Default)]
struct Progress {
    text: GameText,
    /// The line of the token before this one.
    last_line: usize,
    /// The line whose words are being passed over, until a move or its number comes.
    title_line: usize,
    /// The last line that began as a title, and has had no move yet.
    label_line: usize,
    /// Whether there is more than a title could have: one seeming move a line, after other words.
    has_real_moves: bool,
    /// Words on lines of their own are a title if tags follow them, and a fault if moves do.
    loose_words: Option<Error>,
    /// Whether the last move has a `*` glued to it.
    is_starred: bool,
}

impl<R: Read> Gatherer<R> {
    pub fn new(lexer: Lexer<R>) -> Self {
        Self { lexer, first_of_next: VecDeque::new() }
    }

    /// The text of the next game, which has not begun if the file is over.
    pub fn gather(&mut self) -> GameText {
        let mut game = Progress::default();
        while let Some((line, token)) = self.first_of_next.pop_front().or_else(|| self.lexer.next())
        {
            let begins_line = line != mem::replace(&mut game.last_line, line);
            if game.is_ended_by(&token, line, begins_line) {
                game.text.may_be_a_title = matches!(token, Token::Tag(_)) && game.is_like_a_title();
                self.first_of_next.push_front((line, token));
                return game.text;
            }
            let is_in_title = line == game.title_line;
            match token {
                Token::Tag(tag) => {
                    game.loose_words = None;
                    let of_next = game.text.add_tag(tag);
                    if !of_next.is_empty() {
                        for tag in of_next.into_iter().rev() {
                            self.first_of_next.push_front((tag.line, Token::Tag(tag)));
                        }
                        return game.text;
                    }
                }
                Token::MoveNumber { .. } => {
                    game.title_line = 0;
                    game.label_line = 0;
                }
                Token::Move(route, text) => {
                    game.meet_move(line);
                    game.text.add_move(Written { line, route, text });
                }
                Token::Setup(fen) => {
                    game.has_real_moves = true;
                    game.text.add_setup(line, fen);
                }
                // What is never closed may have swallowed moves, even from a title.
                Token::Fault(fault) => {
                    game.has_real_moves = true;
                    game.text.fail(fault.at(line));
                }
                Token::Word(word) => game.add_word(word, line, begins_line),
                Token::BadTag(stray) if is_in_title => game.add_to_title(stray, line),
                Token::BadTag(stray) => {
                    game.text.bad_tag.get_or_insert(stray.fault.at(line));
                }
                _ if is_in_title || !game.text.has_begun() && token.needs_a_game() => {}
                Token::Semicolon => {
                    if let Some(remark) = self.lexer.remark() {
                        game.text.add_remark(line, &remark);
                    }
                }
                Token::Mark(mark) => game.text.note().mark.push_str(&mark),
                Token::Note(text) => game.text.note().append(&text),
                Token::Extra(extra) => game.text.add_extra(extra),
                Token::GluedStar => game.is_starred = true,
                Token::End(verdict, written) => {
                    game.text.ending = written;
                    game.text.verdict = verdict;
                    break;
                }
            }
        }
        if let Some(error) = game.loose_words {
            game.text.fail(error);
        }
        game.text
    }
}

impl Token {
    /// Whether it means nothing between games.
    fn needs_a_game(&self) -> bool {
        matches!(self, Self::Semicolon | Self::GluedStar | Self::End(..))
    }
}

impl Progress {
    /// Whether `token` belongs to the next game.
    fn is_ended_by(&self, token: &Token, line: usize, begins_line: bool) -> bool {
        match token {
            Token::Tag(_) => self.text.has_body(),
            Token::BadTag(_) => self.text.has_body() && line != self.title_line,
            Token::MoveNumber { is_first: true } => {
                let is_bare_list = self.text.header.is_empty() && self.text.moves.len() >= 2;
                self.is_starred || (begins_line && is_bare_list)
            }
            _ if !self.is_starred => false,
            Token::Setup(_) => true,
            Token::Move(route, _) => {
                begins_line && Position::START.find(Rules::English, route).is_ok()
            }
            Token::Word(word) => begins_line && word.text() != self.move_number().to_string(),
            _ => false,
        }
    }

    fn is_like_a_title(&self) -> bool {
        !self.has_real_moves && self.text.header.is_empty() && self.text.bad_tag.is_none()
    }

    fn move_number(&self) -> usize {
        self.text.moves.len() / 2 + 1
    }

    /// A move, even a mistyped one, ends a title: it is played or it is an error.
    fn meet_move(&mut self, line: usize) {
        self.has_real_moves |= line != self.label_line;
        self.label_line = 0;
        self.title_line = 0;
        self.is_starred = false;
        if let Some(error) = self.loose_words.take() {
            self.text.fail(error);
        }
    }

    fn add_word(&mut self, word: Stray, line: usize, begins_line: bool) {
        if line == self.title_line {
            self.add_to_title(word, line);
        } else if word.text().parse() == Ok(self.move_number()) {
            // It is a move number with no dot.
        } else if word.may_hold_a_move || words::begins_like_a_move(word.text()) {
            self.meet_move(line);
            self.text.fail(word.fault.at(line));
        } else if !self.text.has_begun() {
            self.begin_title(line);
        } else if begins_line {
            self.begin_title(line);
            self.loose_words.get_or_insert(word.fault.at(line));
        } else {
            self.text.fail(self.loose_words.take().unwrap_or(word.fault.at(line)));
        }
    }

    fn begin_title(&mut self, line: usize) {
        self.title_line = line;
        self.label_line = line;
    }

    fn add_to_title(&mut self, stray: Stray, line: usize) {
        if stray.may_hold_a_move {
            self.meet_move(line);
            self.text.fail(stray.fault.at(line));
        }
    }
}

impl Stray {
    fn text(&self) -> &str {
        match &self.fault {
            Fault::UnreadableMove { written, .. } | Fault::UnreadableTag { written } => written,
            _ => "",
        }
    }
}

//! Making a move: by cursor, by Tab, or by typing it.

use checkers::{Game, Illegal, Move, Route, Square, Squares};

use super::{Action, App, Arrow, Key, Notice, Page};

/// Room for the longest jump there is.
const LONGEST_TYPED_MOVE: usize = 29;

/// The move that is being made.
#[derive(Clone, Debug, PartialEq)]
pub enum Hand {
    Empty,
    /// A piece is picked: its square, then the hops that it has made of a multiple jump.
    Holding(Vec<Square>),
    Typing(String),
}

impl Hand {
    fn drop_typing(&mut self) {
        if let Self::Typing(_) = self {
            *self = Self::Empty;
        }
    }
}

impl App {
    /// The path of the picked piece so far, which is empty if there is none.
    pub fn held(&self) -> &[Square] {
        if let Hand::Holding(path) = &self.hand { path } else { &[] }
    }

    /// The legal moves that begin with the held path.
    pub fn candidates(&self) -> Vec<Move> {
        if !self.takes_moves() {
            return Vec::new();
        }
        let held = self.held();
        let begins_so = |legal: &Move| legal.path().take(held.len()).eq(held.iter().copied());
        self.game().legal_moves().iter().copied().filter(begins_so).collect()
    }

    /// Where Enter does something: the pieces that can move or, with one picked, where it can go.
    pub fn choices(&self) -> Squares {
        self.candidates().iter().filter_map(|legal| legal.path().nth(self.held().len())).collect()
    }

    pub(super) fn press_on_board(&mut self, key: Key) {
        match (key, &mut self.hand) {
            (Key::Arrow(arrow), _) => self.move_cursor(arrow),
            (Key::Tab, _) => self.next_choice(false),
            (Key::BackTab, _) => self.next_choice(true),
            (Key::Enter, Hand::Typing(text)) => {
                let text = std::mem::take(text);
                self.enter_move(&text);
            }
            (Key::Enter, _) => self.touch(),
            (Key::Esc, Hand::Empty) => self.perform(Action::Open(Page::Main)),
            (Key::Backspace, Hand::Typing(text)) if text.chars().count() > 1 => _ = text.pop(),
            (Key::Esc | Key::Backspace, _) => self.hold(Hand::Empty),
            (Key::Char(c), Hand::Typing(text))
                if (c.is_numeric() || matches!(c, '-' | 'x'))
                    && text.chars().count() < LONGEST_TYPED_MOVE =>
            {
                text.push(c);
            }
            (Key::Char(c), Hand::Empty | Hand::Holding(_)) if c.is_numeric() => {
                self.hold(Hand::Typing(c.into()));
            }
            _ => {}
        }
    }

    /// Plays a move given as text, or says why not.
    pub fn enter_move(&mut self, text: &str) {
        self.hand = Hand::Empty;
        match text.parse::<Route>().map(|route| self.game().find(&route)) {
            _ if !self.takes_moves() && self.game().outcome().is_none() => {
                self.notice = Some(Notice::Wait)
            }
            Ok(Ok(legal)) => self.play(legal),
            Ok(Err(why)) => self.notice = Some(Notice::Refused(why)),
            Err(why) => self.notice = Some(Notice::Unreadable(why)),
        }
    }

    fn move_cursor(&mut self, arrow: Arrow) {
        let up = if self.is_turned() { -1 } else { 1 };
        let (columns, rows) = match arrow {
            Arrow::Up => (0, up),
            Arrow::Down => (0, -up),
            Arrow::Left => (-up, 0),
            Arrow::Right => (up, 0),
        };
        self.cursor = self.cursor.offset(columns, rows).unwrap_or(self.cursor);
    }

    /// Goes round the choices in reading order.
    fn next_choice(&mut self, backward: bool) {
        let order = |cell| {
            let (column, row) = self.place_of(cell);
            i32::from(row * 8 + column) * if backward { -1 } else { 1 }
        };
        let distance = |&cell: &_| (order(cell) - order(self.cursor) - 1).rem_euclid(64);
        let next = self.choices().iter().map(Square::cell).min_by_key(distance);
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Picks the piece under the cursor, or takes the picked one there.
    pub(super) fn touch(&mut self) {
        self.hand.drop_typing();
        if let Err(why) = self.try_touch() {
            self.notice = Some(Notice::Refused(why));
        }
    }

    fn try_touch(&mut self) -> Result<(), Illegal> {
        if self.game().outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        if !self.takes_moves() {
            self.notice = Some(Notice::Wait);
            return Ok(());
        }
        let square = self.cursor.square()?;
        let path = [self.held(), &[square]].concat();
        let position = self.game().position();
        if self.choices().contains(square) {
            let whole = |legal: &Move| legal.path().eq(path.iter().copied());
            match self.candidates().into_iter().find(whole) {
                Some(legal) => self.play(legal),
                None => self.hold(Hand::Holding(path)),
            }
        } else if let [_, .., at] = *self.held() {
            return Err(Illegal::JumpMustGoOn(at));
        } else if self.held().is_empty() || position.pieces(position.turn()).contains(square) {
            self.game().check_start(square)?;
            self.hold(Hand::Holding(vec![square]));
        } else {
            // All that the rules can accept, or find ambiguous, is the far end of a multiple jump.
            self.notice = Some(match self.game().find(&path) {
                Ok(_) | Err(Illegal::Ambiguous(..)) => Notice::HopByHop,
                Err(why) => Notice::Refused(why),
            });
        }
        Ok(())
    }

    fn hold(&mut self, hand: Hand) {
        self.hand = hand;
        self.notice = None;
    }
}

/// The legal moves, in the order of their squares.
pub fn sorted_moves(game: &Game) -> Vec<Move> {
    let mut moves = game.legal_moves().to_vec();
    moves.sort_by(|a, b| a.path().cmp(b.path()));
    moves
}

//! Making a move: by cursor, by Tab, by mouse, or by typing or pasting it.

use checkers::{Cell, Game, Illegal, Move, Route, RouteError, Square, Squares};

use super::{Binding, Controller, Gesture, Key, Remark, Shared, Target, common, screen::place_of};
use crate::text::Message;

/// Room for the longest jump there is.
const LONGEST_TYPED_MOVE: usize = 29;

/// The cursor, and the move that is being made.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveEntry {
    pub cursor: Cell,
    stage: Stage,
    /// Where the mouse button went down on a piece.
    dragged_from: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Empty,
    /// A piece is picked: its square, then the hops that it has made of a multiple jump.
    Holding(Vec<Square>),
    Typing(String),
}

impl MoveEntry {
    /// The cursor is on 11, where most games begin, unless another piece has to move.
    pub fn new(game: &Game) -> Self {
        let starts = game.legal_moves().iter().map(|legal| legal.from()).collect::<Squares>();
        let nearest = starts.iter().min_by_key(|from| from.number().abs_diff(11));
        let cursor = nearest.or(Square::new(11)).map(Square::cell).unwrap_or_default();
        Self { cursor, stage: Stage::Empty, dragged_from: None }
    }

    /// The path of the picked piece so far, which is empty if there is none.
    pub fn held(&self) -> &[Square] {
        if let Stage::Holding(path) = &self.stage { path } else { &[] }
    }

    pub fn typed(&self) -> Option<&str> {
        if let Stage::Typing(text) = &self.stage { Some(text) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.stage == Stage::Empty
    }

    pub fn clear(&mut self) {
        self.stage = Stage::Empty;
        self.dragged_from = None;
    }

    /// The legal moves that begin with the held path.
    pub fn candidates(&self, game: &Game) -> Vec<Move> {
        let held = self.held();
        let begins_so = |legal: &Move| legal.path().take(held.len()).eq(held.iter().copied());
        game.legal_moves().iter().copied().filter(begins_so).collect()
    }

    /// Where Enter does something: the pieces that can move or, with one picked, where it can go.
    pub fn choices(&self, game: &Game) -> Squares {
        let next = |legal: &Move| legal.path().nth(self.held().len());
        self.candidates(game).iter().filter_map(next).collect()
    }

    fn is_on_the_picked_piece(&self) -> bool {
        self.held().last().is_some_and(|held| held.cell() == self.cursor)
    }

    /// What Enter plays, if the cursor is on a picked piece that has one move.
    fn only_move(&self, game: &Game) -> Option<Move> {
        match self.candidates(game)[..] {
            [only] if self.is_on_the_picked_piece() => Some(only),
            _ => None,
        }
    }

    /// What to do next on the screen. What is being typed is shown by [`typing`](Self::typing).
    pub fn prompt(&self, game: &Game, shared: &Shared) -> Option<Remark> {
        let choices = self.choices(game);
        let aim = self.cursor.square().ok().filter(|&square| choices.contains(square));
        let is_told =
            shared.notice.iter().any(|remark| remark.message == Message::ChooseAmong(choices));
        let is_jump = !game.position().jumpers().is_empty();
        Some(Remark::plain(match (&self.stage, aim) {
            (Stage::Typing(_), _) => return None,
            (_, None) if is_told => return None,
            (Stage::Empty, _) if shared.has_clicked && is_jump => Message::ClickAJumper,
            (Stage::Empty, _) if shared.has_clicked => Message::ClickAPiece,
            (Stage::Holding(_), None) if shared.has_clicked => Message::ClickOn(choices),
            (Stage::Empty, _) if is_jump => Message::PickAJumper,
            (Stage::Empty, _) => Message::PickAPiece,
            (Stage::Holding(_), Some(to)) if is_jump => Message::EnterJumpsTo(to),
            (Stage::Holding(_), Some(to)) => Message::EnterMovesTo(to),
            (Stage::Holding(_), None) if self.only_move(game).is_some() => {
                Message::OnlyWay(choices)
            }
            (Stage::Holding(path), None) if path.len() > 1 => Message::JumpOnTo(choices),
            (Stage::Holding(_), None) => Message::NowGoTo(choices),
        }))
    }

    pub fn typing(&self) -> Option<Remark> {
        self.typed().map(|text| Remark::plain(Message::TypedMove(text.into())))
    }

    /// A digit begins a typed move.
    pub fn type_key(&mut self, key: Key, shared: &mut Shared) {
        match (key, &mut self.stage) {
            (Key::Backspace, Stage::Typing(text)) if text.chars().count() > 1 => _ = text.pop(),
            (Key::Backspace | Key::ClearWord | Key::ClearLine, _) => {
                self.hold(Stage::Empty, shared)
            }
            (Key::Char(c), Stage::Typing(text)) => {
                let belongs = c.is_numeric() || matches!(c, '-' | 'x');
                if belongs && text.chars().count() < LONGEST_TYPED_MOVE {
                    text.push(c);
                }
            }
            (Key::Char(c), _) if c.is_numeric() => self.hold(Stage::Typing(c.into()), shared),
            _ => {}
        }
    }

    fn hold(&mut self, stage: Stage, shared: &mut Shared) {
        self.stage = stage;
        shared.notice.clear();
    }

    /// Picks the piece under the cursor, or takes the picked one there. Returns a finished move.
    fn touch(&mut self, game: &Game) -> Result<Option<Move>, Message> {
        let position = game.position();
        let refusal = |why| Message::Illegal(why, position);
        let square = self.cursor.square().map_err(refusal)?;
        let path = [self.held(), &[square]].concat();
        if self.choices(game).contains(square) {
            let is_whole = |legal: &Move| legal.path().eq(path.iter().copied());
            let whole = self.candidates(game).into_iter().find(is_whole);
            self.stage = if whole.is_some() { Stage::Empty } else { Stage::Holding(path) };
            return Ok(whole);
        }
        if let [_, .., at] = *self.held() {
            return Err(refusal(Illegal::JumpMustGoOn(at)));
        }
        if self.held().is_empty() || position.pieces(position.turn()).contains(square) {
            game.check_start(square).map_err(refusal)?;
            self.stage = Stage::Holding(vec![square]);
            return Ok(None);
        }
        // All that the rules can accept, or find ambiguous, is the far end of a multiple jump.
        Err(match game.find(&path) {
            Ok(_) | Err(Illegal::Ambiguous(..)) => Message::HopByHop,
            Err(why) => refusal(why),
        })
    }
}

/// A screen on which a player makes moves. It need only say what a move does.
pub trait TakesMoves: Controller + Sized + 'static {
    fn game(&self) -> &Game;
    fn entry(&self) -> &MoveEntry;
    fn entry_mut(&mut self) -> &mut MoveEntry;
    /// Why no move can be made now, if none can.
    fn obstacle(&self) -> Option<Message>;
    /// `chosen` is legal.
    fn play(&mut self, chosen: Move, shared: &mut Shared);

    fn takes_moves(&self) -> bool {
        self.obstacle().is_none()
    }

    /// The arrows, Enter, Tab and Esc.
    fn entry_bindings(&self) -> Vec<Binding<Self>> {
        let entry = self.entry();
        let has_cursor = self.takes_moves() && entry.typed().is_none();
        let arrow = |key, columns, rows| {
            let slide = move |screen: &mut Self, shared: &mut Shared| {
                screen.move_cursor(columns, rows, shared);
            };
            Binding::new(Message::Move, slide).key(key)
        };
        let enter = if entry.is_empty() { Message::Pick } else { Message::PlayMove };
        let escape = if entry.is_empty() {
            common::menu(3)
        } else {
            let cancel = |screen: &mut Self, shared: &mut Shared| {
                screen.entry_mut().hold(Stage::Empty, shared);
            };
            Binding::new(Message::Cancel, cancel)
                .key(Key::Esc)
                .hint(3)
                .help_as(Message::CancelOrMenu)
        };
        vec![
            arrow(Key::Up, 0, 1)
                .keys_name(Message::KeyArrows)
                .hint_if(has_cursor, if entry.is_empty() { 1 } else { 4 })
                .help_as(Message::MoveTheCursor),
            arrow(Key::Down, 0, -1),
            arrow(Key::Left, -1, 0),
            arrow(Key::Right, 1, 0),
            Binding::new(enter, Self::enter)
                .key(Key::Enter)
                .hint_if(
                    self.takes_moves()
                        && (!entry.is_on_the_picked_piece()
                            || entry.only_move(self.game()).is_some()),
                    2,
                )
                .help_as(Message::PickOrMove),
            Binding::new(Message::Next, |screen: &mut Self, shared| screen.next_choice(1, shared))
                .key(Key::Tab)
                .hint_if(has_cursor, 5)
                .help_as(Message::NextPieceOrSquare),
            Binding::new(Message::Back, |screen: &mut Self, shared| screen.next_choice(-1, shared))
                .key(Key::BackTab),
            Binding::described(Message::KeyDigits, Message::TypeAMove),
            escape,
            Binding::described(Message::KeyMouse, Message::ClickOrDrag),
        ]
    }

    fn is_turned(&self, shared: &Shared) -> bool {
        self.board(shared).is_some_and(|board| board.is_turned)
    }

    /// As the players see it: to the right, and upward.
    fn move_cursor(&mut self, columns: i8, rows: i8, shared: &Shared) {
        let sign = if self.is_turned(shared) { -1 } else { 1 };
        let entry = self.entry_mut();
        entry.cursor = entry.cursor.offset(sign * columns, sign * rows).unwrap_or(entry.cursor);
        entry.dragged_from = None;
    }

    /// Goes round the choices in reading order, or with a `sign` of -1 against it.
    fn next_choice(&mut self, sign: i32, shared: &Shared) {
        if !self.takes_moves() {
            return;
        }
        let is_turned = self.is_turned(shared);
        let order = |cell| {
            let (column, row) = place_of(cell, is_turned);
            i32::from(row * 8 + column) * sign
        };
        let cursor = self.entry().cursor;
        let distance = |&cell: &Cell| (order(cell) - order(cursor) - 1).rem_euclid(64);
        let next = self.entry().choices(self.game()).iter().map(Square::cell).min_by_key(distance);
        self.entry_mut().cursor = next.unwrap_or(cursor);
    }

    fn enter(&mut self, shared: &mut Shared) {
        let (entry, game) = (self.entry(), self.game());
        if let Some(text) = entry.typed().map(str::to_owned) {
            self.enter_move(&text, shared);
        } else if !entry.is_on_the_picked_piece() {
            self.touch(shared);
        } else if let Some(only) = entry.only_move(game) {
            self.entry_mut().clear();
            self.play(only, shared);
        } else {
            shared.tell(Message::ChooseAmong(entry.choices(game)));
        }
    }

    fn touch(&mut self, shared: &mut Shared) {
        let mut entry = self.entry().clone();
        if entry.typed().is_some() {
            entry.clear();
        }
        let touched = self.obstacle().map_or_else(|| entry.touch(self.game()), Err);
        *self.entry_mut() = entry;
        match touched {
            Ok(Some(chosen)) => self.play(chosen, shared),
            Ok(None) => shared.notice.clear(),
            Err(why) => shared.warn(why),
        }
    }

    /// Plays a move given as text, or says why not.
    fn enter_move(&mut self, text: &str, shared: &mut Shared) {
        self.entry_mut().clear();
        let route = text.parse::<Route>().map_err(|why| match why {
            RouteError::NoSuchSquare(square) => Message::NoSuchSquare(square),
            RouteError::Malformed if shared.is_in_words() => Message::NotAMove,
            _ => Message::TypeFromAndTo,
        });
        let game = self.game();
        let chosen = route.and_then(|route| match self.obstacle() {
            Some(obstacle) => Err(obstacle),
            None => game.find(&route).map_err(|why| Message::Illegal(why, game.position())),
        });
        match chosen {
            Ok(chosen) => self.play(chosen, shared),
            Err(why) => shared.warn(why),
        }
    }

    /// Plays text that is nothing but moves, and only if all of them are legal.
    fn paste_moves(&mut self, text: &str, shared: &mut Shared) {
        let moves = match legal_moves_in(text, self.game()) {
            Ok(moves) => moves,
            Err(why) => return shared.warn(why),
        };
        self.entry_mut().clear();
        for chosen in moves {
            if let Some(obstacle) = self.obstacle() {
                return shared.warn(obstacle);
            }
            let before = self.game().moves().len();
            self.play(chosen, shared);
            if self.game().moves().len() == before {
                return;
            }
        }
    }

    /// A piece is clicked and then its square, or it is dragged there.
    fn point_at_board(&mut self, gesture: Gesture, shared: &mut Shared) {
        let entry = self.entry_mut();
        match gesture {
            Gesture::Press(Target::Square(cell)) => {
                entry.cursor = cell;
                self.touch(shared);
                let entry = self.entry_mut();
                entry.dragged_from = entry.is_on_the_picked_piece().then_some(cell);
            }
            Gesture::DragOver(cell) if entry.dragged_from.is_some() => entry.cursor = cell,
            Gesture::Release(cell) => {
                if let (Some(from), Some(to)) = (entry.dragged_from.take(), cell)
                    && from != to
                {
                    entry.cursor = to;
                    self.touch(shared);
                }
            }
            _ => {}
        }
    }
}

/// The moves of `text`, which may be numbered, as they follow one another in `game`.
fn legal_moves_in(text: &str, game: &Game) -> Result<Vec<Move>, Message> {
    let without_number = |word: &'_ str| -> Option<Result<Route, RouteError>> {
        let (number, written) = word.rsplit_once('.').unwrap_or(("", word));
        let is_a_number = number.trim_end_matches('.').chars().all(char::is_numeric);
        let written = if is_a_number { written } else { word };
        (!written.is_empty()).then(|| written.parse())
    };
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    let routes: Result<Vec<_>, _> = words.filter_map(without_number).collect();
    let routes = routes.ok().filter(|routes| !routes.is_empty()).ok_or(Message::PasteIgnored)?;
    let mut trial = game.clone();
    let mut moves = Vec::new();
    for route in &routes {
        match trial.find(route).and_then(|legal| trial.play(legal).map(|()| legal)) {
            Ok(legal) => moves.push(legal),
            Err(why) if routes.len() == 1 => return Err(Message::Illegal(why, game.position())),
            Err(_) => return Err(Message::PasteNotPlayed(moves.len() + 1)),
        }
    }
    Ok(moves)
}

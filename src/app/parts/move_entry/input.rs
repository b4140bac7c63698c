//! What keys, clicks and text do to the move entry of the screen in view.

use checkers::{Game, Illegal, Move, Route, RouteError, Square};

use super::{Heading, MoveEntry, cursor, text};
use crate::{
    app::{Action, Binding, Controller, Gesture, Key, Shared, Target},
    model::CursorMode,
    text::Message,
};

/// What the shell passes to a move entry.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveInput {
    /// An arrow, Enter, Tab or Esc.
    Cursor(Key),
    Typed(Key),
    Paste(String),
    /// One whole move, as text.
    Line(String),
    Gesture(Gesture),
}

impl MoveInput {
    pub fn is_for(&self, entry: &MoveEntry) -> bool {
        match *self {
            Self::Typed(key) => entry.is_edited_by(key),
            Self::Cursor(_) | Self::Paste(_) | Self::Line(_) => true,
            Self::Gesture(Gesture::Press(target)) => matches!(target, Target::Square(_)),
            Self::Gesture(_) => entry.dragged_from.is_some(),
        }
    }
}

/// A screen on which a player makes moves. It need only say what a move does.
pub trait TakesMoves: Controller {
    fn game(&self) -> &Game;
    fn entry(&self) -> &MoveEntry;
    fn entry_mut(&mut self) -> &mut MoveEntry;
    /// Why no move can be made now, if none can.
    fn obstacle(&self) -> Option<Message>;
    /// `chosen` is legal.
    fn play(&mut self, chosen: Move, shared: &mut Shared);

    /// Gets ready for `input`, perhaps by opening another screen. Returns whether it is still wanted.
    fn prepare_for(&mut self, _input: &MoveInput, _shared: &mut Shared) -> bool {
        true
    }

    fn takes_moves(&self) -> bool {
        self.obstacle().is_none()
    }
}

/// The arrows, Enter, Tab and Esc.
pub fn bindings(screen: &impl TakesMoves) -> Vec<Binding> {
    let entry = screen.entry();
    let key = |name, key| Binding::new(name, Action::Move(MoveInput::Cursor(key))).key(key);
    let is_undecided = entry.is_on_the_picked_piece() && entry.only_move(screen.game()).is_none();
    let enter = key(if entry.is_empty() { Message::Pick } else { Message::PlayMove }, Key::Enter);
    let enter = if entry.typed().is_some() { enter } else { enter.guarded() };
    let mut bindings = vec![
        key(Message::Choose, Key::Up).keys_name(Message::KeyArrows).help_as(Message::MoveTheCursor),
        key(Message::Choose, Key::Down),
        key(Message::Choose, Key::Left),
        key(Message::Choose, Key::Right),
        Binding::label(Message::KeySideways, Message::Choose).in_footer_if(is_undecided),
        enter.in_footer_if(screen.takes_moves() && !is_undecided).help_as(Message::PickOrMove),
        key(Message::Next, Key::Tab).help_as(Message::NextPieceOrSquare),
        key(Message::Back, Key::BackTab),
        Binding::label(Message::KeyDigits, Message::TypeAMove).in_help(),
        Binding::label(Message::KeyMouse, Message::ClickOrDrag).in_help(),
    ];
    if !entry.is_empty() {
        let name = if entry.typed().is_some() { Message::Cancel } else { Message::PutBack };
        bindings.push(key(name, Key::Esc).in_footer());
    }
    bindings
}

impl dyn TakesMoves + '_ {
    pub fn take(&mut self, input: MoveInput, shared: &mut Shared) {
        match input {
            MoveInput::Cursor(key) => self.press_key(key, shared),
            MoveInput::Typed(key) => {
                self.entry_mut().type_key(key, shared.settings.cursor);
            }
            MoveInput::Paste(text) => self.paste_moves(&text, shared),
            MoveInput::Line(line) => self.enter_text(&line, shared),
            MoveInput::Gesture(gesture) => self.point_at_board(gesture, shared),
        }
    }

    pub fn follow(&mut self, mode: CursorMode) {
        self.with_entry(|entry, game| entry.follow(game, mode));
    }

    /// The entry and the game are both the screen's, so the entry is changed as a copy.
    fn with_entry<T>(&mut self, change: impl FnOnce(&mut MoveEntry, &Game) -> T) -> T {
        let mut entry = self.entry().clone();
        let result = change(&mut entry, self.game());
        *self.entry_mut() = entry;
        result
    }

    fn press_key(&mut self, key: Key, shared: &mut Shared) {
        let mode = shared.settings.cursor;
        let is_turned = self.board(shared).is_some_and(|board| board.is_turned);
        match (key, Heading::of_key(key)) {
            (Key::Enter, _) => self.enter(shared),
            (Key::Esc, _) => {
                self.entry_mut().put_back(mode);
            }
            (_, Some(arrow)) => {
                if !self.with_entry(|entry, game| entry.press_arrow(arrow, game, mode, is_turned)) {
                    shared.warn(Message::NotThatWay);
                } else if self.entry().held().is_empty() {
                    shared.keep_notice();
                }
            }
            (_, None) if self.takes_moves() => {
                shared.keep_notice();
                let sign = if key == Key::Tab { 1 } else { -1 };
                self.with_entry(|entry, game| {
                    entry.cursor =
                        cursor::next_in_rows(entry.cursor, entry.stops(game), sign, is_turned);
                });
            }
            (_, None) => {}
        }
    }

    fn enter(&mut self, shared: &mut Shared) {
        let (entry, game) = (self.entry(), self.game());
        if let Some(text) = entry.typed().map(str::to_owned) {
            let reading =
                text::with_azerty_sixes(&text, game).filter(|_| shared.devices.has_azerty);
            let text = reading.unwrap_or(text);
            match text::lone_square(&text).filter(|_| self.takes_moves()) {
                Some(square) => self.enter_square(square, shared),
                None => self.enter_text(&text, shared),
            }
        } else if !entry.is_on_the_picked_piece() {
            self.choose(shared);
        } else if let Some(only) = entry.only_move(game) {
            self.finish(only, shared);
        } else {
            shared.tell(Message::ChooseAmong(entry.choices(game)));
        }
    }

    /// Acts on the cursor's square. From choice to choice, a multiple jump asks only where it forks.
    fn choose(&mut self, shared: &mut Shared) {
        let was_held = !self.entry().held().is_empty();
        self.touch(shared);
        if shared.settings.cursor == CursorMode::Squares || self.entry().held().is_empty() {
            return;
        }
        match self.entry().only_move(self.game()) {
            Some(only) if was_held => self.finish(only, shared),
            _ => self.with_entry(MoveEntry::skip_what_is_forced),
        }
    }

    fn touch(&mut self, shared: &mut Shared) {
        if self.entry().typed().is_some() {
            self.entry_mut().clear();
        }
        match self.obstacle().map_or_else(|| self.with_entry(MoveEntry::touch), Err) {
            Ok(Some(chosen)) => self.finish(chosen, shared),
            Ok(None) => {}
            Err(why) => self.refuse(why, shared),
        }
    }

    fn finish(&mut self, chosen: Move, shared: &mut Shared) {
        self.entry_mut().put_back(shared.settings.cursor);
        self.play(chosen, shared);
    }

    fn refuse(&self, why: Message, shared: &mut Shared) {
        let players = self.board(shared).and_then(|board| board.players);
        let why = match (why, players) {
            (Message::Illegal(Illegal::OpponentsPiece(_), position), Some(players)) => {
                let turn = position.turn();
                Message::NotYourPiece(Box::new(
                    [!turn, turn].map(|side| shared.called(players, side)),
                ))
            }
            (why, _) => why,
        };
        shared.warn(why);
    }

    /// Plays a move given as text, or says why not.
    fn enter_text(&mut self, text: &str, shared: &mut Shared) {
        self.entry_mut().clear();
        if let Some(square) = text::lone_square(text).filter(|_| self.takes_moves())
            && let Err(why) = self.game().check_start(square)
        {
            return self.refuse(Message::Illegal(why, self.game().position()), shared);
        }
        let route = text.parse::<Route>().map_err(|why| match why {
            RouteError::NoSuchSquare(square) => Message::NoSuchSquare(square),

            _ => Message::TypeFromAndTo,
        });
        let game = self.game();
        let chosen = route.and_then(|route| match self.obstacle() {
            Some(obstacle) => Err(obstacle),
            None => game.find(&route).map_err(|why| Message::Illegal(why, game.position())),
        });
        match chosen {
            Ok(chosen) => self.finish(chosen, shared),
            Err(why) => self.refuse(why, shared),
        }
    }

    /// A number alone picks that piece, or says why it cannot move.
    fn enter_square(&mut self, square: Square, shared: &mut Shared) {
        if self.game().check_start(square).is_err() {
            return self.enter_text(&square.to_string(), shared);
        }
        self.entry_mut().clear();
        self.entry_mut().cursor = square.cell();
        self.choose(shared);
    }

    /// Plays text that is nothing but moves, and only if all of them are legal.
    fn paste_moves(&mut self, text: &str, shared: &mut Shared) {
        let moves = match text::legal_moves_in(text, self.game()) {
            Ok(moves) => moves,
            Err(why) => return self.refuse(why, shared),
        };
        for chosen in moves {
            if let Some(obstacle) = self.obstacle() {
                return shared.warn(obstacle);
            }
            let before = self.game().moves().len();
            self.finish(chosen, shared);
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
            Gesture::DragOver(cell) => entry.cursor = cell,
            Gesture::Release(cell) => {
                if let (Some(from), Some(to)) = (entry.dragged_from.take(), cell)
                    && from != to
                {
                    entry.cursor = to;
                    self.touch(shared);
                }
            }
            Gesture::Press(_) | Gesture::Scroll { .. } => {}
        }
    }
}

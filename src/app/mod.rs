//! What a key means: state and input in, state and effects out. Nothing here knows a terminal.

mod action;
mod hand;
mod input;
mod menu;
mod notice;
#[cfg(test)]
pub mod tests;

use checkers::{Cell, Game, Move, Square};

pub use action::Action;
pub use hand::Hand;
pub use input::{Arrow, Key};
pub use menu::{Menu, Page, Topic};
pub use notice::Notice;

/// Everything that the screen shows.
pub struct App {
    game: Game,
    pub cursor: Cell,
    pub hand: Hand,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    /// Whether White sits at the bottom.
    turned: bool,
    effects: Vec<Effect>,
}

/// Something open in front of the game, which takes the keys.
pub enum Overlay {
    Menu(Menu),
    Help { page: usize },
}

/// Something that only the world outside can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Quit,
}

impl App {
    pub fn new(game: Game) -> Self {
        Self {
            cursor: first_cursor(&game),
            game,
            hand: Hand::Empty,
            overlay: None,
            notice: None,
            turned: false,
            effects: Vec::new(),
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_turned(&self) -> bool {
        self.turned
    }

    /// The column and row, from the top left of the screen, where `cell` is shown.
    pub fn place_of(&self, cell: Cell) -> (u8, u8) {
        if self.is_turned() {
            (7 - cell.column(), cell.row())
        } else {
            (cell.column(), 7 - cell.row())
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn press(&mut self, key: Key) {
        let key = key.as_command();
        match (self.overlay.take(), Action::for_key(key)) {
            (_, Some(Action::Quit)) => self.perform(Action::Quit),
            (Some(Overlay::Menu(menu)), _) => self.press_in_menu(menu, key),
            (Some(Overlay::Help { page }), _) => self.press_in_help(page, key),
            (None, Some(action)) => self.request(action),
            (None, None) => self.press_on_board(key),
        }
    }

    fn press_in_help(&mut self, page: usize, key: Key) {
        let page = match key {
            Key::Arrow(Arrow::Down | Arrow::Right) | Key::PageDown => page + 1,
            Key::Arrow(Arrow::Up | Arrow::Left) | Key::PageUp => page.saturating_sub(1),
            _ => return,
        };
        self.overlay = Some(Overlay::Help { page });
    }

    fn play(&mut self, chosen: Move) {
        self.hand = Hand::Empty;
        self.notice =
            Some(self.game.play(chosen).map_or_else(Notice::Refused, |()| Notice::Played));
    }

    fn begin(&mut self, game: Game) {
        self.cursor = first_cursor(&game);
        self.game = game;
    }
}

/// Square 11, where most games begin, unless another piece has to move.
fn first_cursor(game: &Game) -> Cell {
    let movable = game
        .legal_moves()
        .iter()
        .map(|legal| legal.from())
        .min_by_key(|from| from.number().abs_diff(11));
    movable.or(Square::new(11)).map(Square::cell).unwrap_or_default()
}

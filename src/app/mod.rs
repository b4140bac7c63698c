//! What a key means: state and input in, state and effects out. Nothing here knows a terminal.

mod action;
mod clock;
mod coaching;
mod hand;
mod input;
mod lesson;
mod library;
mod menu;
mod names;
mod notice;
mod pointer;
mod replay;
mod settings;
mod sitting;
#[cfg(test)]
pub mod tests;

use std::{path::PathBuf, time::Duration};

use checkers::{Cell, Game, Move, Side, Square, pdn::Record};

pub use action::Action;
pub use clock::{Clock, TimeControl};
pub use coaching::{Hint, Thought};
pub use hand::{Hand, sorted_moves};
pub use input::{Arrow, Key};
pub use lesson::{Course, Skill};
pub use library::{Entry, Library, Source, Summary};
pub use menu::{Menu, Page, Topic};
pub use names::NameForm;
pub use notice::Notice;
pub use pointer::{Gesture, Target};
pub use replay::Replay;
pub use settings::{Setting, Settings, Theme};
pub use sitting::{LONGEST_NAME, MatchScore, Partner, Sitting, player_name};

/// Long enough to see one move before its answer is made.
const REPLY_DELAY: Duration = Duration::from_millis(900);

/// Everything that the screen shows.
pub struct App {
    pub sitting: Sitting,
    pub mode: Mode,
    pub overlay: Option<Overlay>,
    pub cursor: Cell,
    pub hand: Hand,
    pub notice: Option<Notice>,
    /// Why the last save failed, if it did.
    pub save_failure: Option<String>,
    pub thought: Thought,
    /// What has been chosen for a new game.
    pub next_clock: Option<TimeControl>,
    pub next_partner: Option<Partner>,
    /// Files in the data folder that could not be read at the start, until a move is made.
    pub skipped: Vec<String>,
    pub settings: Settings,
    /// Whether the terminal has the colours for them.
    pub has_themes: bool,
    /// How far back the move list is scrolled.
    pub rows_scrolled: usize,
    /// Where the mouse button went down on a piece.
    dragged_from: Option<Cell>,
    /// Whether the players have turned the board round.
    turned: bool,
    effects: Vec<Effect>,
}

/// What is on the board. The sitting waits, with its clocks stopped, behind any other.
pub enum Mode {
    Play,
    Replay(Box<Replay>),
    Lesson(Box<Course>),
}

/// Something open in front of the board, which takes the keys.
pub enum Overlay {
    Menu(Menu),
    Help { page: usize },
    Names(NameForm),
    Library(Box<Library>),
}

/// Something that only the world outside can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(Box<Sitting>),
    /// Later saves are of another game.
    NewFile,
    Remember(Setting),
    ListSaved,
    Resume(PathBuf),
    Replay(Source),
    /// Quit, but ask first if the game cannot be saved.
    QuitIfSaved,
    Quit,
}

impl App {
    pub fn new(sitting: Sitting) -> Self {
        Self {
            cursor: first_cursor(sitting.game()),
            next_clock: sitting.clock.map(|clock| clock.control),
            next_partner: sitting.partner,
            thought: Thought::default(),
            sitting,
            mode: Mode::Play,
            overlay: None,
            hand: Hand::Empty,
            notice: None,
            save_failure: None,
            turned: false,
            skipped: Vec::new(),
            settings: Settings::default(),
            has_themes: true,
            rows_scrolled: 0,
            dragged_from: None,
            effects: Vec::new(),
        }
    }

    /// Puts another game on the board to be played.
    pub fn seat(&mut self, sitting: Sitting, notice: Notice) {
        let Self { turned, settings, has_themes, .. } = *self;
        let effects = self.take_effects();
        *self = Self {
            turned,
            settings,
            has_themes,
            effects,
            notice: Some(notice),
            ..Self::new(sitting)
        };
    }

    /// The game on the board, with its tags and notes.
    pub fn record(&self) -> &Record {
        match &self.mode {
            Mode::Play => &self.sitting.record,
            Mode::Replay(replay) => &replay.record,
            Mode::Lesson(course) => &course.record,
        }
    }

    pub fn game(&self) -> &Game {
        &self.record().game
    }

    /// Whether `text` is part of a player's name that may be on the screen.
    pub fn is_in_a_name(&self, text: &str) -> bool {
        Side::BOTH.into_iter().any(|side| match &self.overlay {
            Some(Overlay::Names(form)) => form.names[side].contains(text),
            Some(Overlay::Library(list)) => list.nearby_names(side).any(|name| name.contains(text)),
            _ => player_name(self.record(), side).is_some_and(|name| name.contains(text)),
        })
    }

    /// Whether a player can pick a piece.
    pub fn takes_moves(&self) -> bool {
        match &self.mode {
            Mode::Play => self.game().outcome().is_none() && !self.sitting.is_computers_turn(),
            Mode::Replay(_) => false,
            Mode::Lesson(course) => !course.is_solved() && !course.awaits_reply(),
        }
    }

    /// Whether White sits at the bottom.
    pub fn is_turned(&self) -> bool {
        let follows = self.settings.turns_for_each
            && matches!(self.mode, Mode::Play)
            && self.sitting.partner.is_none();
        self.turned ^ (follows && self.sitting.game().position().turn() == Side::White)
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
        let command = key.as_command();
        self.dragged_from = None;
        match (self.overlay.take(), self.action_for(command)) {
            (Some(Overlay::Names(form)), _) => self.press_in_names(form, key),
            (Some(Overlay::Library(list)), _) => self.press_in_library(list, key),
            (Some(Overlay::Menu(menu)), _) => self.press_in_menu(menu, command),
            (None, Some(action)) | (_, Some(action @ Action::Quit)) => self.request(action),
            (Some(Overlay::Help { page }), _) => self.press_in_help(page, command),
            (None, None) if matches!(self.mode, Mode::Replay(_)) => self.press_in_replay(command),
            (None, None) if command == Key::Enter && self.has_solved_a_lesson() => {
                self.perform(Action::NextLesson)
            }
            (None, None) => self.press_on_board(command),
        }
    }

    /// How long until the screen changes by itself, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        let tick = self
            .sitting
            .running()
            .filter(|_| self.is_charged())
            .map(|(side, clock)| clock.until_tick(side));
        tick.into_iter().chain(self.until_reply()).min()
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if self.is_charged() && self.sitting.charge(elapsed) {
            self.changed(None);
        }
        self.let_the_other_side_move(elapsed);
    }

    /// The computer does not pay for holding its move back.
    fn is_charged(&self) -> bool {
        self.is_sitting_in_view() && self.thought.reply.is_none()
    }

    fn is_sitting_in_view(&self) -> bool {
        matches!(self.mode, Mode::Play) && !matches!(self.overlay, Some(Overlay::Library(_)))
    }

    /// Saves what can have changed with no save: a running clock, or anything after a failure.
    pub fn save_loose_ends(&mut self) {
        if self.sitting.running().is_some() || self.save_failure.is_some() {
            self.save();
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

    pub fn has_solved_a_lesson(&self) -> bool {
        matches!(&self.mode, Mode::Lesson(course) if course.is_solved())
    }

    fn play(&mut self, chosen: Move) {
        if let Mode::Lesson(course) = &mut self.mode {
            (self.hand, self.notice) =
                (Hand::Empty, course.attempt(chosen).or(Some(Notice::Played)));
            self.thought = Thought::default();
            return;
        }
        let notice = self.sitting.play(chosen).map_or_else(Notice::Refused, |()| Notice::Played);
        self.changed(Some(notice));
    }

    /// To be called after every change to the sitting's game.
    fn changed(&mut self, notice: Option<Notice>) {
        (self.hand, self.notice) = (Hand::Empty, notice);
        (self.skipped, self.rows_scrolled, self.thought) = (Vec::new(), 0, Thought::default());
        // A question about a game that has ended by itself is no longer to the point.
        if self.game().outcome().is_some() {
            self.overlay.take_if(|open| matches!(open, Overlay::Menu(_)));
        }
        self.save();
    }

    fn save(&mut self) {
        self.effects.push(Effect::Save(Box::new(self.sitting.clone())));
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

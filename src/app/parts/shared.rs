//! The state that all screens have in common, and how they ask the shell for more.

use std::collections::VecDeque;

use checkers::{Game, Rules, Side};

use super::{Devices, Frontend, Meeting, Remark, enter_guard::EnterGuard};
use crate::{
    app::{Action, NextGame, Screen},
    model::{Language, MatchScore, Name, Player, Players, Settings},
    store::{Rescue, Store},
    text::Message,
};

#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Shared {
    pub store: Store,
    pub settings: Settings,
    pub frontend: Frontend,
    pub language: Language,
    /// The answer to what a player last did. The shell clears it.
    pub notice: Vec<Remark>,
    /// Whether the input being handled leaves the last notice standing.
    pub keeps_notice: bool,
    /// Trouble with files, until the next move is made.
    pub warnings: Vec<Message>,
    /// They are told again once the screen is gone.
    pub rescues: Vec<Rescue>,
    /// How far back the move list is scrolled.
    pub rows_scrolled: usize,
    /// Whether the players have turned the board round.
    pub is_turned: bool,
    pub devices: Devices,
    /// The bindings of the menu's inner pages are built only while it is open.
    pub is_menu_open: bool,
    pub next_game: NextGame,
    /// The child and the rules that Learn last showed.
    pub learning: Option<(Option<Name>, Rules)>,
    pub enter_guard: EnterGuard,
    pub history: Option<(Meeting, MatchScore)>,
    /// Whether the bell is due.
    pub rings: bool,
    pub steps: VecDeque<Step>,
}

/// What the shell is to do once the screen has finished with an input.
pub enum Step {
    Perform(Action),
    /// In place of every other screen.
    Open(Box<dyn Screen>),
    /// In front of the one in view.
    Push(Box<dyn Screen>),
}

impl Shared {
    pub fn new(store: Store, settings: Settings, frontend: Frontend) -> Self {
        Self {
            store,
            settings,
            frontend,
            language: Language::default(),
            notice: Vec::new(),
            keeps_notice: false,
            warnings: Vec::new(),
            rescues: Vec::new(),
            rows_scrolled: 0,
            is_turned: false,
            devices: Devices::default(),
            is_menu_open: false,
            next_game: NextGame::default(),
            learning: None,
            enter_guard: EnterGuard::default(),
            history: None,
            rings: false,
            steps: VecDeque::new(),
        }
    }

    pub fn go(&mut self, action: impl Into<Action>) {
        self.steps.push_back(Step::Perform(action.into()));
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.steps.push_back(Step::Open(Box::new(screen)));
    }

    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.steps.push_back(Step::Push(Box::new(screen)));
    }

    pub fn tell(&mut self, message: Message) {
        self.notice = vec![Remark::news(message)];
    }

    pub fn warn(&mut self, message: Message) {
        self.notice = vec![Remark::warning(message)];
    }

    /// For an input that only moves the cursor, or does nothing.
    pub fn keep_notice(&mut self) {
        self.keeps_notice = true;
    }

    pub fn report_move(&mut self, game: &Game) {
        let told = game.last_move().map(|(before, played)| Message::Played(before, played));
        self.notice = told.map(Remark::spoken).into_iter().collect();
        self.rows_scrolled = 0;
        self.enter_guard.note_change();
    }

    /// How a sentence speaks of a side.
    pub fn called(&self, players: &Players, side: Side) -> Player {
        let name = players.names[side].clone().filter(|_| self.frontend.uses_names);
        name.map_or(Player::Unnamed(side), Player::Named)
    }
}

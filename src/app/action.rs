//! The one table of actions. The keys, the menu, the key hints and the help page all read it.

use checkers::{Game, Illegal, Rules};

use super::{App, Effect, Hand, Key, Menu, Notice, Overlay, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Close the menu.
    Back,
    Open(Page),
    NextGame,
    NewGame(Rules),
    Undo,
    Redo,
    TurnBoard,
    OfferDraw,
    ClaimDraw,
    Resign,
    Help,
    Quit,
}

impl Action {
    /// Every action, with its key if it has one, in the order of the main menu.
    pub const TABLE: &[(Self, Option<char>)] = &[
        (Self::NextGame, Some('n')),
        (Self::Open(Page::NewGame), None),
        (Self::Undo, Some('u')),
        (Self::Redo, Some('r')),
        (Self::TurnBoard, Some('t')),
        (Self::OfferDraw, None),
        (Self::ClaimDraw, None),
        (Self::Resign, None),
        (Self::Help, Some('?')),
        (Self::Quit, Some('q')),
    ];

    pub fn key(self) -> Option<char> {
        Self::TABLE.iter().find(|(action, _)| *action == self)?.1
    }

    pub(super) fn for_key(key: Key) -> Option<Self> {
        Self::TABLE.iter().find(|(_, c)| c.map(Key::Char) == Some(key)).map(|&(action, _)| action)
    }
}

impl App {
    /// Whether `action` can be done now.
    pub fn offers(&self, action: Action) -> bool {
        let game = self.game();
        match action {
            Action::NextGame => game.outcome().is_some(),
            Action::Undo => game.can_undo(),
            Action::Redo => game.can_redo(),
            Action::OfferDraw => game.outcome().is_none() && game.claim().is_none(),
            Action::ClaimDraw => game.claim().is_some(),
            Action::Resign => game.outcome().is_none(),
            _ => true,
        }
    }

    /// Does `action`, or asks first if it would end a game, or says why it cannot be done.
    pub fn request(&mut self, action: Action) {
        if !self.offers(action) {
            self.notice = Some(Notice::Unavailable(action));
        } else if self.needs_confirming(action) {
            self.overlay = Some(Overlay::Menu(Menu::confirming(action)));
        } else {
            self.perform(action);
        }
    }

    fn needs_confirming(&self, action: Action) -> bool {
        match action {
            Action::OfferDraw | Action::ClaimDraw | Action::Resign => true,
            Action::NewGame(_) => self.game.can_undo() && self.game.outcome().is_none(),
            _ => false,
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        let turn = self.game.position().turn();
        match action {
            Action::Back => {}
            Action::Open(page) => self.overlay = Some(Overlay::Menu(Menu::open(page))),
            Action::NextGame => self.new_game(self.game.rules()),
            Action::NewGame(rules) => self.new_game(rules),
            Action::Undo => self.change(Some(Notice::Undone), |game| Ok(_ = game.undo())),
            Action::Redo => self.change(Some(Notice::Played), |game| Ok(_ = game.redo())),
            Action::TurnBoard => self.turned = !self.turned,
            Action::OfferDraw => self.change(None, Game::agree_draw),
            Action::ClaimDraw => self.change(None, Game::claim_draw),
            Action::Resign => self.change(None, |game| game.resign(turn)),
            Action::Help => self.overlay = Some(Overlay::Help { page: 0 }),
            Action::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn new_game(&mut self, rules: Rules) {
        self.hand = Hand::Empty;
        self.notice = Some(Notice::NewGame);
        self.begin(Game::new(rules));
    }

    fn change(
        &mut self,
        notice: Option<Notice>,
        edit: impl FnOnce(&mut Game) -> Result<(), Illegal>,
    ) {
        self.hand = Hand::Empty;
        self.notice =
            edit(&mut self.game).map_or_else(|why| Some(Notice::Refused(why)), |()| notice);
    }
}

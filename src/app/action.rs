//! The one table of actions. The keys, the menu, the key hints and the help page all read it.

use checkers::{Game, Illegal, Rules, Side, engine::Level};

use super::{
    App, Effect, Hand, Key, Menu, Mode, NameForm, Notice, Overlay, Page, Partner, Setting, Sitting,
    Theme, TimeControl,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Close the menu.
    Back,
    Open(Page),
    NextGame,
    NewGame(Rules),
    NextClock,
    NextLevel,
    NextComputerSide,
    Hint,
    Review,
    /// Begin a new game from the position being replayed.
    PlayOn,
    /// Go back to the game being played.
    Leave,
    Undo,
    Redo,
    ToStart,
    ToEnd,
    Pause,
    TurnBoard,
    OfferDraw,
    ClaimDraw,
    Resign,
    Names,
    Games,
    Learn,
    NextLesson,
    NextTheme,
    ToggleNumbers,
    ToggleTurning,
    Help,
    Quit,
}

impl Action {
    /// The actions of the main menu, in order, each with its key if it has one.
    pub const TABLE: &[(Self, Option<char>)] = &[
        (Self::NextGame, Some('n')),
        (Self::NextLesson, Some('n')),
        (Self::Review, Some('v')),
        (Self::PlayOn, None),
        (Self::Leave, None),
        (Self::Open(Page::NewGame), None),
        (Self::Hint, Some('i')),
        (Self::Undo, Some('u')),
        (Self::Redo, Some('r')),
        (Self::ToStart, None),
        (Self::ToEnd, None),
        (Self::Pause, Some('p')),
        (Self::TurnBoard, Some('t')),
        (Self::OfferDraw, None),
        (Self::ClaimDraw, None),
        (Self::Resign, None),
        (Self::Names, None),
        (Self::Games, Some('g')),
        (Self::Learn, None),
        (Self::Open(Page::Settings), None),
        (Self::Help, Some('?')),
        (Self::Quit, Some('q')),
    ];

    pub fn key(self) -> Option<char> {
        Self::TABLE.iter().find(|(action, _)| *action == self)?.1
    }

    /// Whether it only changes a choice, so that the menu stays open to show it.
    pub(super) fn is_a_choice(self) -> bool {
        matches!(
            self,
            Self::NextClock
                | Self::NextLevel
                | Self::NextComputerSide
                | Self::NextTheme
                | Self::ToggleNumbers
                | Self::ToggleTurning
        )
    }
}

impl App {
    /// Of two actions that share a key, the one that can be done now.
    pub(super) fn action_for(&self, key: Key) -> Option<Action> {
        let bound = Action::TABLE.iter().filter(|(_, c)| c.map(Key::Char) == Some(key));
        bound.map(|&(action, _)| action).min_by_key(|&action| !self.offers(action))
    }

    /// Whether `action` can be done now.
    pub fn offers(&self, action: Action) -> bool {
        let game = self.game();
        let is_playing = matches!(self.mode, Mode::Play);
        let replay = if let Mode::Replay(replay) = &self.mode { Some(replay) } else { None };
        let is_replaying = replay.is_some();
        let is_learning = matches!(self.mode, Mode::Lesson(_));
        let is_on = is_playing && game.outcome().is_none();
        match action {
            Action::NextGame => {
                self.sitting.game().outcome().is_some()
                    && (is_playing || replay.is_some_and(|replay| replay.is_of_the_sitting))
            }
            Action::Hint => is_playing && self.takes_moves(),
            Action::Review => match replay {
                Some(replay) => replay.review.is_none() && replay.length > 0,
                None => is_playing && !is_on && game.moves().len() > 0,
            },
            Action::NextComputerSide => self.next_partner.is_some(),
            Action::PlayOn => is_replaying && !game.position().legal_moves(game.rules()).is_empty(),
            Action::Leave => !is_playing,
            Action::Undo if is_playing => self.sitting.can_undo(),
            Action::Undo => !is_learning && game.can_undo(),
            Action::Redo => game.can_redo(),
            Action::NextLesson => is_learning,
            Action::Learn => !is_learning,
            Action::NextTheme => self.has_themes,
            Action::ToStart | Action::ToEnd => is_replaying,
            Action::Pause => is_on && self.sitting.clock.is_some() && game.can_undo(),
            Action::OfferDraw => is_on && game.claim().is_none(),
            Action::ClaimDraw => is_on && game.claim().is_some(),
            Action::Resign => is_on,
            Action::Names => is_playing,
            _ => true,
        }
    }

    /// Does `action`, or asks first if it would end a game, or says why it cannot be done.
    pub fn request(&mut self, action: Action) {
        if !self.offers(action) {
            self.notice = Some(Notice::Unavailable(action));
        } else if action == Action::Quit {
            self.save_loose_ends();
            self.effects.push(Effect::QuitIfSaved);
        } else if self.needs_confirming(action) {
            self.ask(action);
        } else {
            self.perform(action);
        }
    }

    pub fn ask(&mut self, action: Action) {
        self.overlay = Some(Overlay::Menu(Menu::confirming(action)));
    }

    fn needs_confirming(&self, action: Action) -> bool {
        let game = self.sitting.game();
        match action {
            Action::OfferDraw | Action::ClaimDraw | Action::Resign => true,
            Action::PlayOn => self.review().is_none() || self.save_failure.is_some(),
            Action::NewGame(_) | Action::NextGame if self.save_failure.is_some() => true,
            Action::NewGame(_) => game.can_undo() && game.outcome().is_none(),
            _ => false,
        }
    }

    pub fn perform(&mut self, action: Action) {
        let speaker = self.sitting.speaker();
        match action {
            Action::Back => {}
            Action::Open(page) => self.overlay = Some(Overlay::Menu(Menu::open(page))),
            Action::NextGame => self.begin(self.sitting.rematch(), Notice::Rematch),
            Action::NewGame(rules) => {
                let mut sitting = Sitting::new(Game::new(rules), self.next_clock);
                sitting.partner = self.next_partner;
                let mut names = self.sitting.names();
                if let Some(partner) = sitting.partner {
                    names[partner.side].clear();
                }
                sitting.set_names(&names);
                self.begin(sitting, Notice::NewGame);
            }
            Action::NextClock => self.next_clock = following(&TimeControl::USUAL, self.next_clock),
            Action::NextLevel => {
                let level = following(Level::ALL, self.next_partner.map(|partner| partner.level));
                let side = self.next_partner.map_or(Side::White, |partner| partner.side);
                self.next_partner = level.map(|level| Partner { side, level });
            }
            Action::NextComputerSide => {
                self.next_partner.iter_mut().for_each(|partner| partner.side = !partner.side)
            }
            Action::Hint => self.ask_for_hint(),
            Action::Review => self.begin_review(),
            Action::PlayOn => {
                if let Mode::Replay(replay) = &self.mode {
                    self.begin(replay.branch(&self.sitting), Notice::NewGame);
                }
            }
            Action::Leave => (self.mode, self.hand, self.notice) = (Mode::Play, Hand::Empty, None),
            Action::Undo => self.travel(|game| _ = game.undo(), Notice::Undone),
            Action::Redo => self.travel(|game| _ = game.redo(), Notice::Played),
            Action::ToStart => self.travel(|game| game.go_to(0), Notice::Undone),
            Action::ToEnd => self.travel(|game| game.go_to(usize::MAX), Notice::Played),
            Action::Pause => {
                self.sitting.clock.iter_mut().for_each(|clock| clock.is_paused ^= true);
                self.save();
            }
            Action::TurnBoard => self.turned = !self.turned,
            Action::OfferDraw if self.sitting.declines_a_draw() => {
                self.notice = Some(Notice::DrawDeclined)
            }
            Action::OfferDraw => self.end(Game::agree_draw),
            Action::ClaimDraw => self.end(Game::claim_draw),
            Action::Resign => self.end(|game| game.resign(speaker)),
            Action::Names => {
                let form = NameForm { names: self.sitting.names(), editing: Side::Black };
                self.overlay = Some(Overlay::Names(form));
            }
            Action::Games => self.list_games(),
            Action::Learn => self.teach(0),
            Action::NextLesson => {
                if let Mode::Lesson(course) = &self.mode {
                    self.teach(course.index + 1);
                }
            }
            Action::NextTheme => self.set(Setting::Theme(
                following(&Theme::ALL, Some(self.settings.theme)).unwrap_or_default(),
            )),
            Action::ToggleNumbers => self.set(Setting::ShowsNumbers(!self.settings.shows_numbers)),
            Action::ToggleTurning => self.set(Setting::TurnsForEach(!self.settings.turns_for_each)),
            Action::Help => self.overlay = Some(Overlay::Help { page: 0 }),
            Action::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.effects.push(Effect::Remember(setting));
    }

    fn begin(&mut self, sitting: Sitting, notice: Notice) {
        self.save_loose_ends();
        self.effects.push(Effect::NewFile);
        self.seat(sitting, notice);
        self.save();
    }

    fn travel(&mut self, step: fn(&mut Game), notice: Notice) {
        match &mut self.mode {
            Mode::Lesson(_) => {}
            Mode::Replay(replay) => {
                replay.travel(step);
                (self.notice, self.rows_scrolled) = (Some(Notice::Played), 0);
            }
            Mode::Play => {
                self.sitting.travel(step);
                self.changed(Some(notice));
            }
        }
    }

    fn end(&mut self, declare: impl FnOnce(&mut Game) -> Result<(), Illegal>) {
        let refusal = declare(&mut self.sitting.record.game).err();
        self.changed(refusal.map(Notice::Refused));
    }

    fn list_games(&mut self) {
        self.notice = None;
        if let Mode::Replay(replay) = &mut self.mode
            && let Some(list) = replay.list.take()
        {
            self.overlay = Some(Overlay::Library(list));
        } else {
            self.save_loose_ends();
            self.effects.push(Effect::ListSaved);
        }
    }
}

/// The choice after `current`, going round through `None`.
fn following<T: Copy + PartialEq>(choices: &[T], current: Option<T>) -> Option<T> {
    match current {
        None => choices.first().copied(),
        Some(current) => choices.iter().copied().skip_while(|&choice| choice != current).nth(1),
    }
}

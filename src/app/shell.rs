//! Passing an input to what is in front, and taking the steps that it asks for.

use std::mem;

use super::{
    App, Command, Controller, Departure, Dialog, Effect, Ending, Exercise, Gesture, Key, MoveInput,
    NextGame, Page, Play, PuzzleSet, Screen, Setup, Shared, Step, Target, Wording, dialog::Menu,
};
use crate::{
    coach::{Drill, Spot},
    model::Session,
    text::Message,
};

impl App {
    /// Of the screen in view, whatever dialog is over it.
    pub fn commands(&self) -> Vec<Command> {
        self.shown().controller().commands(&self.shared)
    }

    pub(super) fn front(&self) -> &dyn Controller {
        self.dialog.as_ref().map_or_else(|| self.shown().controller(), Dialog::controller)
    }

    pub(super) fn on_screen<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Controller, &mut Shared) -> T,
    ) -> T {
        match self.screens.last_mut() {
            Some(screen) => act(screen.controller_mut(), &mut self.shared),
            None => act(&mut self.play, &mut self.shared),
        }
    }

    pub(super) fn in_front<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Controller, &mut Shared) -> T,
    ) -> T {
        match &mut self.dialog {
            Some(dialog) => act(dialog.controller_mut(), &mut self.shared),
            None => self.on_screen(act),
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        self.shared.enter_guard.note_key(key);
        let takes_text = self.front().takes_text();
        // Space is Enter, unless the screen has a use of its own for it.
        if key == Key::Char(' ')
            && self.dialog.is_none()
            && !takes_text
            && self.request(|command| command.keys.contains(&key))
        {
            return;
        }
        let key = if takes_text { key } else { key.as_command() };
        let is_text = takes_text && matches!(key, Key::Char(_));
        let is_bound = |command: &Command| command.keys.contains(&key);
        let is_taken = self.enter_move(MoveInput::Typed(key))
            || self.in_front(|front, shared| front.request(&is_bound, shared))
            || (self.dialog.is_some()
                && !is_text
                && self.request(|command| command.is_global && is_bound(command)));
        if !is_taken {
            self.in_front(|front, shared| front.press(key, shared));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if !self.enter_move(MoveInput::Paste(text)) {
            self.in_front(|front, shared| front.paste(text, shared));
        }
    }

    /// Gives `input` to the move entry of the screen in view. Returns whether it was for that.
    pub(super) fn enter_move(&mut self, input: MoveInput) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        let is_wanted = self.on_screen(|screen, shared| {
            let mover = screen.mover().filter(|mover| input.is_for(mover.entry()))?;
            Some(mover.make_way(input, shared))
        });
        if is_wanted == Some(true) {
            self.settle();
            self.on_screen(|screen, shared| screen.mover().map(|mover| mover.take(input, shared)));
        }
        is_wanted.is_some()
    }

    pub(super) fn point(&mut self, gesture: Gesture) {
        self.shared.has_clicked |= matches!(gesture, Gesture::Press(_));
        match gesture {
            Gesture::Press(Target::Key(key)) => self.press(key),
            Gesture::Scroll { is_up, hidden_rows: Some(hidden) } => {
                let rows = self.shared.rows_scrolled.min(hidden);
                self.shared.rows_scrolled =
                    if is_up { hidden.min(rows + 1) } else { rows.saturating_sub(1) };
            }
            Gesture::Scroll { is_up, hidden_rows: None } => {
                if self.dialog.is_some() || self.front().board(&self.shared).is_none() {
                    self.press(if is_up { Key::Up } else { Key::Down });
                }
            }
            _ if self.enter_move(MoveInput::Gesture(gesture)) => {}
            _ => self.in_front(|front, shared| front.point(gesture, shared)),
        }
    }

    pub(super) fn request(&mut self, fits: impl Fn(&Command) -> bool) -> bool {
        self.on_screen(|screen, shared| screen.request(&fits, shared))
    }

    /// A dialog shows only what is said after it opens.
    fn show(&mut self, dialog: Dialog) {
        self.shared.notice.clear();
        if dialog.controller().takes_text() {
            self.shared.effects.push(Effect::ListPlayers);
        }
        self.dialog = Some(dialog);
    }

    fn show_menu(&mut self, page: Page) {
        self.shared.is_menu_open = true;
        if let Some(subject) = self.subject() {
            self.show(Dialog::Menu(Menu::new(page, subject, self.commands())));
        }
    }

    /// Takes the steps that are waiting, and brings the cursor, the dialog and the coach up to date.
    pub(super) fn settle(&mut self) {
        while !self.shared.steps.is_empty() {
            for step in mem::take(&mut self.shared.steps) {
                self.take_step(step);
            }
        }
        self.on_screen(|screen, shared| {
            screen.mover().map(|mover| mover.follow(shared.settings.cursor))
        });
        if let Some(mut dialog) = self.dialog.take()
            && dialog.refresh(self.commands())
        {
            self.dialog = Some(dialog);
        }
        self.shared.is_menu_open = matches!(self.dialog, Some(Dialog::Menu(_)));
        let job = self.shown().controller().job();
        if job != self.job {
            self.request = self.request.next();
            self.job.clone_from(&job);
            let think = job.map(|job| Effect::Think(self.request, job));
            self.shared.effects.push(think.unwrap_or(Effect::StopThinking));
        }
    }

    fn take_step(&mut self, step: Step) {
        match step {
            Step::Back => _ = self.screens.pop(),
            Step::Home => self.screens.clear(),
            Step::Open(screen) => {
                self.screens.clear();
                self.open(screen);
            }
            Step::Push(screen) => self.screens.push(screen),
            Step::Show(dialog) => self.show(*dialog),
            Step::ShowMenu(page) => self.show_menu(page),
            Step::Dismiss => self.dialog = None,
            Step::Request(id) => _ = self.request(|command| command.id() == id),
            Step::Confirm(id, fields) => {
                self.on_screen(|screen, shared| screen.confirm(id, &fields, shared))
            }
            Step::NewGame => self.offer_new_game(),
            Step::Tell(message) => self.shared.tell(message),
            // Set-up leads to analysis, so it is closed during a strict game.
            Step::SetUp(_)
                if self.board_of_a_screen().is_none()
                    && self.play.session.is_strict()
                    && !self.play.session.is_over() =>
            {
                self.shared.warn(Message::NotInAStrictGame)
            }
            Step::Endings => {
                let first = Ending::new(Drill::TwoKings, self.play.session.game(), false);
                self.shared.go(Step::Open(Screen::Ending(Box::new(first))));
            }
            Step::SetUp(next_game) => {
                let setup = Setup::new(Spot::of(self.board().shown()), next_game);
                self.shared.go(Step::Open(Screen::Setup(Box::new(setup))));
            }
            Step::Learn => {
                let lessons = Exercise::lessons(self.play.session.game().rules());
                self.shared
                    .steps
                    .extend(lessons.map(|first| Step::Open(Screen::Exercise(Box::new(first)))));
            }
            Step::Puzzles => {
                let session = &self.play.session;
                let player = session.players.names[session.person_at_the_keys()].clone();
                self.shared.effects.push(Effect::OpenPuzzles(PuzzleSet {
                    rules: session.game().rules(),
                    player,
                    file: None,
                }));
            }
            Step::Leave(departure) => {
                self.play.save(&mut self.shared);
                self.shared.effects.push(Effect::Prepare(departure));
            }
            Step::Depart(departure) => self.depart(departure),
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.dialog = None;
        self.shared.notice.clear();
        self.shared.rows_scrolled = 0;
        self.screens.push(screen);
    }

    fn offer_new_game(&mut self) {
        let (old, session) = (&self.play.session, self.shared.next_game.session());
        let leave = Step::Leave(Departure::Begin(Box::new(session), Message::GoodLuck));
        // A game that is not saved gets a sharper question on the way out.
        if old.game().can_undo() && !old.is_over() && self.shared.save_failure.is_none() {
            self.shared.ask(Wording::new(Message::AskNewGame, Message::YesNewGame), leave);
        } else {
            self.shared.go(leave);
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::Quit => self.shared.effects.push(Effect::Quit),
            Departure::Resume(path) => self.shared.effects.push(Effect::Resume(path)),
            Departure::Begin(session, greeting) => {
                self.shared.effects.push(Effect::NewFile);
                self.seat(*session, greeting);
                self.play.save(&mut self.shared);
            }
        }
    }

    /// Puts another game on the board to be played.
    pub(super) fn seat(&mut self, session: Session, greeting: Message) {
        self.shared.next_game = NextGame::like(&session);
        self.shared.save_failure = None;
        self.shared.rows_scrolled = 0;
        self.shared.tell(greeting);
        self.play = Play::new(session);
        self.screens.clear();
        self.dialog = None;
    }
}

//! Passing an input to what is in front, and taking the steps that it asks for.

use std::mem;

use checkers::{Game, Rules};

use super::{
    App, Command, Controller, Departure, Dialog, Effect, Gesture, Key, Lessons, OpenForm, Play,
    Screen, Shared, Step, Target, Wording,
    binding::CommandId,
    dialog::{Menu, Question},
    shared::NextGame,
};
use crate::{
    model::{Players, Session},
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

    pub(super) fn on_screen(&mut self, act: impl FnOnce(&mut dyn Controller, &mut Shared)) {
        match self.screens.last_mut() {
            Some(screen) => act(screen.controller_mut(), &mut self.shared),
            None => act(&mut self.play, &mut self.shared),
        }
    }

    pub(super) fn in_front(&mut self, act: impl FnOnce(&mut dyn Controller, &mut Shared)) {
        match &mut self.dialog {
            Some(dialog) => act(dialog.controller_mut(), &mut self.shared),
            None => self.on_screen(act),
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let takes_text = self.front().takes_text();
        let key = if takes_text { key } else { key.as_command() };
        let is_text = takes_text && matches!(key, Key::Char(_));
        let is_bound = |command: &Command| !is_text && command.keys.contains(&key);
        let Some(dialog) = &self.dialog else {
            if !self.request(is_bound) {
                self.on_screen(|screen, shared| screen.press(key, shared));
            }
            return;
        };
        if let Some(index) = dialog.controller().commands(&self.shared).iter().position(is_bound) {
            self.in_front(|dialog, shared| dialog.run(index, &[], shared));
        } else if !self.request(|command| command.is_global && is_bound(command)) {
            self.in_front(|dialog, shared| dialog.press(key, shared));
        }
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
                if self.dialog.is_some() || self.front().takes_text() {
                    self.press(if is_up { Key::Up } else { Key::Down });
                }
            }
            _ => self.in_front(|front, shared| front.point(gesture, shared)),
        }
    }

    /// Runs the screen's command that fits, or asks its question, or says why it cannot be run.
    /// Returns whether there is one.
    pub(super) fn request(&mut self, fits: impl Fn(&Command) -> bool) -> bool {
        let fitting = self.commands().into_iter().enumerate().filter(|(_, command)| fits(command));
        let Some((index, command)) = fitting.min_by_key(|(_, command)| !command.is_available())
        else {
            return false;
        };
        let id = command.id();
        if let Some(refusal) = command.refusal {
            self.shared.warn(refusal);
        } else if let Some(wording) = command.question {
            self.ask(*wording, Step::Confirm(id, Vec::new()));
        } else if let Some(form) = command.form {
            self.show(Dialog::Form(OpenForm::new(*form, id)));
        } else {
            self.on_screen(|screen, shared| screen.run(index, &[], shared));
        }
        true
    }

    fn confirm(&mut self, id: CommandId, fields: &[String]) {
        let fits = |command: &Command| command.id() == id && command.is_available();
        if let Some(index) = self.commands().iter().position(fits) {
            self.on_screen(|screen, shared| screen.run(index, fields, shared));
        }
    }

    pub(super) fn ask(&mut self, wording: Wording, step: Step) {
        self.show(Dialog::Question(Box::new(Question::new(wording, step))));
    }

    /// A dialog shows only what is said after it opens.
    fn show(&mut self, dialog: Dialog) {
        self.shared.notice.clear();
        self.dialog = Some(dialog);
    }

    /// Takes the steps that are waiting, and brings the dialog and the coach up to date.
    pub(super) fn settle(&mut self) {
        while !self.shared.steps.is_empty() {
            for step in mem::take(&mut self.shared.steps) {
                self.take_step(step);
            }
        }
        if let Some(mut dialog) = self.dialog.take()
            && dialog.refresh(self.commands())
        {
            self.dialog = Some(dialog);
        }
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
            Step::Show(dialog) => self.show(*dialog),
            Step::ShowMenu(page) => self.show(Dialog::Menu(Menu::new(page, self.commands()))),
            Step::Dismiss => self.dialog = None,
            Step::Request(id) => _ = self.request(|command| command.id() == id),
            Step::Confirm(id, fields) => self.confirm(id, &fields),
            Step::NewGame(rules) => self.offer_new_game(rules),
            Step::Learn => {
                let lessons = Lessons::at(0, self.play.session.game().rules());
                self.shared
                    .steps
                    .extend(lessons.map(|first| Step::Open(Screen::Lessons(Box::new(first)))));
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

    fn offer_new_game(&mut self, rules: Rules) {
        let old = &self.play.session;
        let NextGame { control, computer } = self.shared.next_game;
        let mut names = old.players.names.clone();
        for computer in [computer, old.players.computer].into_iter().flatten() {
            names[computer.side] = None;
        }
        let session = Session::new(Game::new(rules), Players { names, computer }, control);
        let leave = Step::Leave(Departure::Begin(Box::new(session), Message::GoodLuck));
        // A game that is not saved gets a sharper question on the way out.
        if old.game().can_undo() && !old.is_over() && self.shared.save_failure.is_none() {
            self.ask(Wording::new(Message::AskNewGame, Message::YesNewGame), leave);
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

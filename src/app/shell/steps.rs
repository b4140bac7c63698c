//! Taking the steps that screens and dialogs ask for.

use std::mem;

use super::App;
use crate::{
    app::{Context, Departure, Dialog, Effect, Menu, NextGame, Page, Play, Screen, Step, Wording},
    model::Session,
    text::Message,
};

impl App {
    fn show(&mut self, dialog: Dialog) {
        if dialog.controller().takes_text() {
            self.shared.effects.push(Effect::ListPlayers);
        }
        self.dialog = Some(dialog);
    }

    fn show_menu(&mut self, page: Page) {
        self.shared.is_menu_open = true;
        self.show(Dialog::Menu(Menu::new(page, self.subject(), self.commands())));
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
        let job = self.screen().job();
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
            Step::Push(screen) => self.open(screen),
            Step::Show(dialog) => self.show(*dialog),
            Step::ShowMenu(page) => self.show_menu(page),
            Step::Dismiss => self.dialog = None,
            Step::Request(id) => _ = self.request(|command| command.id() == id),
            Step::Confirm(id, fields) => {
                self.on_screen(|screen, shared| screen.confirm(id, &fields, shared))
            }
            Step::NewGame => self.offer_new_game(),
            Step::InContext(action) => {
                let shown = self.board().map_or(self.play.session.game(), |board| board.shown());
                let context = Context {
                    session: &self.play.session,
                    shown: shown.clone(),
                    subject: self.subject(),
                };
                action(&context, &mut self.shared);
            }
            Step::Effect(effect) => self.shared.effects.push(effect),
            Step::Update(update) => self.on_screen(|screen, shared| screen.update(&update, shared)),
            Step::Leave(departure) => {
                self.play.save(&mut self.shared);
                self.shared.effects.push(Effect::Prepare(departure));
            }
            Step::Depart(departure) => self.depart(departure),
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        self.dialog = None;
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
        if !session.is_on_the_path {
            self.shared.learning = None;
        }
        self.shared.save_failure = None;
        self.shared.rows_scrolled = 0;
        self.shared.tell(greeting);
        self.play = Play::new(session);
        self.screens.clear();
        self.dialog = None;
    }
}

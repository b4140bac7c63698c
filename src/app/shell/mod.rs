//! The shell holds the game being played, any screens in front of it, and any dialog.

mod answers;
mod motion;
mod routing;
mod steps;
mod timer;
mod view;
mod words;

use std::{mem, time::Duration};

use motion::{Motion, Trace};
pub use motion::{Phase, Stage};
use timer::Timer;
pub use view::KeyHint;

use crate::{
    app::{
        ArabicSupport, Dialog, Effect, Gesture, Input, Medium, NextGame, Opening, Play, Screen,
        Shared,
    },
    coach::{Job, RequestId},
    model::{Language, Settings, Status},
    store,
    text::{Message, Subject, Word},
};

pub struct App {
    play: Play,
    /// In front of the game. The last is in view.
    screens: Vec<Box<dyn Screen>>,
    dialog: Option<Dialog>,
    shared: Shared,
    motion: Option<Motion>,
    timer: Timer,
    /// What the coach is thinking about, for the request numbered `request`.
    job: Option<Job>,
    request: RequestId,
}

/// What the terminal, or `--plain`, can show.
#[derive(Clone, Copy)]
pub struct Frontend {
    pub medium: Medium,
    pub language: Language,
    pub arabic: ArabicSupport,
}

/// Enough of what is in view to notice that it has changed.
#[derive(PartialEq)]
struct Scene {
    subject: Subject,
    game: Option<(Trace, Status)>,
}

impl App {
    /// `faults` are of the files that were passed over on the way.
    pub fn new(
        opening: Opening,
        settings: Settings,
        frontend: Frontend,
        faults: Vec<store::Error>,
    ) -> Self {
        let mut shared = Shared {
            settings,
            medium: frontend.medium,
            arabic: frontend.arabic,
            warnings: faults.into_iter().map(Message::Trouble).collect(),
            ..Shared::default()
        };
        shared.speak(frontend.language);
        let play = opening.begin(&mut shared);
        shared.next_game = NextGame::like(&play.session);
        let mut app = Self {
            play,
            screens: Vec::new(),
            dialog: None,
            shared,
            motion: None,
            timer: Timer::default(),
            job: None,
            request: RequestId::default(),
        };
        app.settle();
        app
    }

    /// A notice lasts until the next thing that a player does, or until the scene changes.
    pub fn update(&mut self, input: Input) {
        // The release of a click belongs to the move that its press has made.
        let is_a_players = matches!(
            input,
            Input::Key(_)
                | Input::Paste(_)
                | Input::Mouse(Gesture::Press(_))
                | Input::Word(_)
                | Input::Line(_)
        );
        let (scene, trace, notice) = (self.scene(), self.trace(), self.shared.notice.clone());
        if is_a_players {
            self.motion = None;
            self.shared.notice.clear();
        }
        self.dispatch(input);
        self.settle();

        let has_changed = self.scene() != scene;
        if mem::take(&mut self.shared.keeps_notice) && self.shared.notice.is_empty() {
            self.shared.notice = notice;
        } else if has_changed
            && !is_a_players
            && self.shared.notice == notice
            && scene.game.is_some()
        {
            self.shared.notice.clear();
        }
        if has_changed || self.screen().delay().is_none() {
            self.timer.restart();
        }
        if let (Some(before), Some(after)) = (trace, self.trace())
            && before != after
        {
            let is_shown = self.shared.settings.is_animated && !self.shared.is_plain();
            self.motion = Motion::between(&before, &after).filter(|_| is_shown);
        }
    }

    fn dispatch(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press(key),
            Input::UnseenKey(key) => {
                _ = self.request(|command| {
                    command.keys.contains(&key) && command.words.contains(&Word::Quit)
                })
            }
            Input::Paste(text) => self.paste(&text),
            Input::Mouse(gesture) => self.point(gesture),
            Input::Word(word) => self.run_word(word),
            Input::Line(line) => self.read(&line),
            Input::Time(elapsed) => self.pass_time(elapsed),
            Input::Closing => self.play.save(&mut self.shared),
            Input::Answer(answer) => self.take_answer(answer),
        }
    }

    fn scene(&self) -> Scene {
        let game = self.board().map(|board| (Trace::of(board.game), board.status()));
        Scene { subject: self.subject(), game }
    }

    fn trace(&self) -> Option<Trace> {
        self.board().map(|board| Trace::of(board.shown()))
    }

    /// Animation time is not charged to either clock.
    fn pass_time(&mut self, elapsed: Duration) {
        self.shared.enter_guard.pass_time(elapsed);
        let left_over =
            self.motion.as_mut().map_or(Some(elapsed), |motion| motion.advance(elapsed));
        if let Some(elapsed) = left_over {
            self.motion = None;
            self.timer.pass_time(elapsed);
            self.on_screen(|screen, shared| screen.pass_time(elapsed, shared));
            self.go_on_if_due();
        }
    }

    fn go_on_if_due(&mut self) {
        if self.screen().delay().is_some_and(|delay| self.timer.until(delay).is_none()) {
            self.on_screen(|screen, shared| screen.go_on_by_itself(shared));
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.shared.effects)
    }

    /// How long until the screen changes by itself, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        if let Some(motion) = &self.motion {
            return Some(motion.until_next_frame());
        }
        let wait = self.screen().delay().and_then(|delay| self.timer.until(delay));
        wait.into_iter().chain(self.screen().next_tick()).min()
    }
}

//! The shell holds the game being played, any screens in front of it, and any dialog.

mod actions;
mod folders;
mod motion;
mod opening;
mod routing;

mod timer;
mod view;

use std::{mem, time::Duration};

pub use folders::account_of;
use motion::{Motion, Trace};
pub use motion::{Movement, Phase};
use timer::Timer;
pub use view::KeyHint;

use crate::{
    app::{
        Dialog, Frontend, Gesture, Input, Meeting, NextGame, Opening, Play, Screen, Shared, Step,
    },
    coach::{Finding, Job, RequestId},
    model::{Language, Settings, Status},
    store::Store,
    text::{Subject, Word},
};

/// How long after a failed save it is tried again, if no key comes first.
const RETRY: Duration = Duration::from_secs(2);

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
    /// Whether an evening was in view, when that was last noted on disk.
    is_in_the_club: Option<bool>,
    /// The learner whom the data folder has been told of.
    marked_learning: Option<(Option<crate::model::Name>, checkers::Rules)>,
    has_quit: bool,
}

/// Enough of what is in view to notice that it has changed.
#[derive(PartialEq)]
struct InView {
    subject: Subject,
    game: Option<(Trace, Status)>,
}

impl App {
    pub fn new(
        store: Store,
        opening: Opening,
        settings: Settings,
        language: Language,
        frontend: Frontend,
    ) -> Self {
        let mut shared = Shared::new(store, settings, frontend);
        shared.speak(language);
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
            is_in_the_club: None,
            marked_learning: None,
            has_quit: false,
        };
        app.settle();
        app
    }

    /// A notice lasts until the next thing that a player does, or until what is in view changes.
    pub fn update(&mut self, input: Input) {
        // The release of a click belongs to the move that its press has made.
        let is_a_players = matches!(
            input,
            Input::Key(_) | Input::Paste(_) | Input::Mouse(Gesture::Press(_)) | Input::Action(_)
        );
        let (in_view, trace, notice) = (self.in_view(), self.trace(), self.shared.notice.clone());
        if is_a_players {
            self.motion = None;
            self.shared.notice.clear();
            if self.screens.is_empty() {
                self.play.stop_waiting();
            }
        }
        self.dispatch(input);
        self.settle();

        let has_changed = self.in_view() != in_view;
        if mem::take(&mut self.shared.keeps_notice) && self.shared.notice.is_empty() {
            self.shared.notice = notice;
        } else if has_changed
            && !is_a_players
            && self.shared.notice == notice
            && in_view.game.is_some()
        {
            self.shared.notice.clear();
        }
        if has_changed || self.screen().delay().is_none() {
            self.timer.restart();
        }
        if let (Some(before), Some(after)) = (trace, self.trace())
            && before != after
        {
            let is_shown = self.shared.settings.is_animated;
            self.motion = Motion::between(&before, &after).filter(|_| is_shown);
        }
    }

    fn dispatch(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press(key),
            Input::UnseenKey(key) => {
                _ = self.request(self.bindings(), |binding| {
                    binding.keys.contains(&key) && binding.words.contains(&Word::Quit)
                })
            }
            Input::Paste(text) => self.paste(&text),
            Input::Mouse(gesture) => self.point(gesture),
            Input::Action(action) => self.perform(action),
            Input::Time(elapsed) => self.pass_time(elapsed),
            Input::Found(request, finding) if request == self.request => self.take_finding(finding),
            Input::Found(..) => {}
            Input::History(meeting, score) => self.shared.history = Some((meeting, score)),
        }
    }

    fn take_finding(&mut self, finding: Finding) {
        // If the screen still wants the same job, it is asked for afresh.
        if finding.is_last() {
            self.job = None;
        }
        self.on_screen(|screen, shared| screen.take_finding(finding, shared));
        self.go_on_if_due();
    }

    /// Takes the steps that are waiting, and brings the cursor, the dialog and the job up to date.
    fn settle(&mut self) {
        while let Some(step) = self.shared.steps.pop_front() {
            match step {
                Step::Perform(action) => self.perform(action),
                Step::Open(screen) => {
                    self.screens.clear();
                    self.push(screen);
                }
                Step::Push(screen) => self.push(screen),
            }
        }
        self.on_screen(|screen, shared| {
            screen.mover().map(|mover| mover.follow(shared.settings.cursor))
        });
        if let Some(mut dialog) = self.dialog.take()
            && dialog.refresh(self.bindings())
        {
            self.dialog = Some(dialog);
        }
        self.shared.is_menu_open = matches!(self.dialog, Some(Dialog::Menu(_)));
        let job = self.screen().job();
        if job != self.job {
            (self.request, self.job) = (self.request.next(), job);
        }
        self.note_what_is_in_use();
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.dialog = None;
        self.shared.rows_scrolled = 0;
        self.screens.push(screen);
    }

    /// So that a window that is closed on an evening opens on it again.
    fn note_what_is_in_use(&mut self) {
        let is_in_the_club = match self.subject() {
            Subject::RollCall => return,
            subject => subject == Subject::Evening,
        };
        if self.is_in_the_club.replace(is_in_the_club) != Some(is_in_the_club) {
            self.shared.store.mark_club_in_use(is_in_the_club);
        }
        let is_learning = matches!(
            self.subject(),
            Subject::Path | Subject::Lesson | Subject::Puzzle | Subject::Ending | Subject::Demo
        );
        let learning = self.shared.learning.clone().filter(|_| is_learning);
        if learning != self.marked_learning {
            self.shared.store.mark_learning(learning.as_ref());
            self.marked_learning = learning;
        }
    }

    /// Puts on disk all that has been done. It must be called before that is shown.
    pub fn flush(&mut self) {
        self.shared.flush();
    }

    /// The same, with the clocks as they stand, before the program ends or is stopped.
    pub fn save_everything(&mut self) {
        self.play.save(&mut self.shared);
        self.flush();
    }

    fn in_view(&self) -> InView {
        let game = self.board().map(|board| (Trace::of(board.game), board.status()));
        InView { subject: self.subject(), game }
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

    /// What the coach should be thinking about. The number changes whenever the job does.
    pub fn job(&self) -> (RequestId, Option<&Job>) {
        (self.request, self.job.as_ref())
    }

    /// Whose earlier games are wanted now.
    pub fn meeting(&self) -> Option<Meeting> {
        self.play.meeting()
    }

    /// Whether the bell is to ring. It is asked for once.
    pub fn take_bell(&mut self) -> bool {
        mem::take(&mut self.shared.rings) && self.shared.settings.has_sound
    }

    /// For a terminal that is too slow to show a slide.
    pub fn skip_motion(&mut self) {
        self.motion = None;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// How long until the screen changes by itself, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        if let Some(motion) = &self.motion {
            return Some(motion.until_next_frame());
        }
        let wait = self.screen().delay().and_then(|delay| self.timer.until(delay));
        let retry = self.save_failure().map(|_| RETRY);
        [wait, retry, self.screen().next_tick()].into_iter().flatten().min()
    }
}

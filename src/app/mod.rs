//! What a key means: state and input in, state and effects out. Nothing here knows a terminal.
//!
//! [`App`] is a shell. It holds the game being played, any screens in front of that and any dialog,
//! and passes each input to whichever is in front. Each screen has a file of its own.

mod answers;
mod binding;
mod club;
mod common;
mod demo;
mod dialog;
mod ending;
mod enter_guard;
mod exercise;
mod form;
mod game_list;
mod input;
mod key;
mod language;
mod list;
mod motion;
mod move_entry;
mod odds;
mod play;
mod replay;
mod screen;
mod setup;
mod shared;
mod shell;
mod text_field;
mod view;
mod words;

use std::{mem, time::Duration};

use checkers::Rules;

pub use binding::Command;
use binding::{Binding, Bindings};
pub use club::{Club, ClubView, RollCall};
use demo::Demo;
pub use dialog::{Choice, Choices, Dialog, rules_in_force};
use dialog::{Help, NextGame, Page, Prompt, Wording};
use ending::Ending;
use exercise::Exercise;
pub use exercise::PuzzleSet;
pub use form::{Field, Form, FormLine, FormView};
pub use game_list::GameList;
pub use input::{Answer, Departure, Effect, Gesture, Input, Provenance, Target};
pub use key::Key;
pub use list::List;
use motion::{Motion, Trace};
pub use motion::{Phase, Stage};
pub use move_entry::MoveEntry;
use move_entry::{MoveInput, TakesMoves};
pub use play::Play;
pub use replay::Replay;
pub use screen::{Board, Clocks, Interruption, Pointer, Shown, place_of};
use screen::{Controller, Screen};
use setup::Setup;
pub use shared::{Medium, Remark, Speech, Tone};
use shared::{Shared, Step};
pub use view::KeyHint;

use crate::{
    coach::{Job, RequestId, Spot},
    model::{Language, Session, Settings},
    store,
    text::Message,
};

/// Long enough to see one move before its answer is made.
const REPLY_DELAY: Duration = Duration::from_millis(900);

pub struct App {
    play: Play,
    /// In front of the game, the last in view.
    screens: Vec<Screen>,
    dialog: Option<Dialog>,
    shared: Shared,
    motion: Option<Motion>,
    /// What the coach is thinking about, for the request numbered `request`.
    job: Option<Job>,
    request: RequestId,
}

/// How the game reaches its players.
#[derive(Clone, Copy)]
pub struct Outlet {
    pub medium: Medium,
    pub language: Language,
    pub has_arabic: bool,
}

/// What the program starts with.
pub enum Opening {
    New(Session),
    /// The game last played. If that is over, its rematch is made ready.
    Last(Session),
    /// There is no saved game, so this may be someone's first.
    First,
    /// The game last played cannot be had.
    Failed(store::Error),
    Lessons(Rules),
    Club,
    Setup(checkers::Game),
}

impl App {
    /// `faults` are of the files that were passed over on the way.
    pub fn new(
        opening: Opening,
        settings: Settings,
        outlet: Outlet,
        faults: Vec<store::Error>,
    ) -> Self {
        let warnings = faults.into_iter().map(Message::Trouble).collect();
        let mut shared = Shared {
            settings,
            medium: outlet.medium,
            missing_language: (!outlet.has_arabic).then_some(Language::Arabic),
            warnings,
            ..Shared::default()
        };
        shared.speak(outlet.language);
        let casual = |rules| Play::new(Session::casual(checkers::Game::new(rules)));
        let play = match opening {
            Opening::New(session) => Play::new(session),
            Opening::Setup(game) => {
                shared.go(Step::Open(Screen::Setup(Box::new(Setup::new(Spot::of(&game), None)))));
                casual(game.rules())
            }
            Opening::Club => {
                shared.effects.push(Effect::OpenClub(None));
                casual(Rules::default())
            }
            Opening::Last(finished) if finished.is_over() && finished.fixture.is_some() => {
                shared
                    .effects
                    .push(Effect::OpenClub(finished.fixture.map(|fixture| fixture.evening)));
                casual(finished.game().rules())
            }
            Opening::Last(finished) if finished.is_over() => {
                let play = Play::after(finished);
                shared.tell(Message::Rematch(play.session.players.known(checkers::Side::Black)));
                play
            }
            Opening::Last(session) => {
                shared.tell(Message::Resumed);
                Play::new(session)
            }
            Opening::First => {
                shared.tell(Message::Welcome);
                casual(Rules::default())
            }
            Opening::Failed(error) => {
                match error {
                    store::Error::InUse => shared.tell(Message::NewBecauseInUse),
                    error => shared.warn(Message::Trouble(error)),
                }
                casual(Rules::default())
            }
            Opening::Lessons(rules) => {
                shared.go(Step::Learn);
                casual(rules)
            }
        };
        shared.next_game = NextGame::like(&play.session);
        let request = RequestId::default();
        let mut app = Self {
            play,
            screens: Vec::new(),
            dialog: None,
            shared,
            motion: None,
            job: None,
            request,
        };
        app.settle();
        app
    }

    pub fn update(&mut self, input: Input) {
        // The end of a click belongs to the move that its press has made.
        if matches!(input, Input::Key(_) | Input::Paste(_) | Input::Pointer(Gesture::Press(_))) {
            self.motion = None;
        }
        let before = Trace::of(self.board().shown());
        match input {
            Input::Key(key) => self.press(key),
            Input::Paste(text) => self.paste(&text),
            Input::Pointer(gesture) => self.point(gesture),
            Input::Word(word) => self.obey(word),
            Input::Line(line) => self.read(&line),
            Input::Time(elapsed) => self.pass_time(elapsed),
            Input::Closing => self.play.save(&mut self.shared),
            Input::Answer(answer) => self.take_answer(answer),
        }
        self.settle();
        let after = Trace::of(self.board().shown());
        if after != before {
            let is_shown = self.shared.settings.is_animated && !self.shared.is_in_words();
            self.motion = Motion::between(&before, &after).filter(|_| is_shown);
        }
    }

    /// Animation time is not charged to either clock.
    fn pass_time(&mut self, elapsed: Duration) {
        self.shared.enter_guard.pass_time(elapsed);
        let left_over =
            self.motion.as_mut().map_or(Some(elapsed), |motion| motion.advance(elapsed));
        if let Some(elapsed) = left_over {
            self.motion = None;
            self.on_screen(|screen, shared| screen.pass_time(elapsed, shared));
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.shared.effects)
    }

    /// How long until the screen changes by itself, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        self.motion
            .as_ref()
            .map(Motion::until_next_frame)
            .or_else(|| self.shown().controller().next_tick())
    }
}

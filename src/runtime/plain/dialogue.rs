//! Taking a line, and deciding what is said after it.

use checkers::Outcome;

use super::{Speech, lines, speech};
use crate::{
    app::{
        Action, App, Binding, Dialog, GameListAction, Input, Key, Question, RollCallAction, Shown,
    },
    model::western_digits,
    runtime::Runtime,
    text::{Message, Translator, Word},
};

#[derive(Default)]
pub struct Dialogue {
    /// What is said in place of how things stand.
    reply: Option<Speech>,
    /// Whether a line has been read and not yet answered.
    has_read: bool,
    last: Snapshot,
}

/// Enough of how things stand to notice that they have changed by themselves.
#[derive(Default, PartialEq)]
struct Snapshot {
    game: Option<(usize, Option<Outcome>)>,
    awaits_reply: bool,
    is_thinking: bool,
    is_reviewing: bool,
}

impl Snapshot {
    fn of(app: &App) -> Self {
        let review =
            if let Shown::Replay(replay) = app.shown() { replay.review.as_ref() } else { None };
        Self {
            game: app.board().map(|board| (board.game.moves().len(), board.game.outcome())),
            awaits_reply: app.awaits_reply(),
            is_thinking: app.is_thinking() && !app.awaits_reply(),
            is_reviewing: review.is_some_and(|review| review.percent_done().is_some()),
        }
    }
}

fn question(app: &App) -> Option<&Question> {
    if let Some(Dialog::Question(open)) = app.dialog() { Some(&open.question) } else { None }
}

fn perform(action: impl Into<Action>, runtime: &mut Runtime) {
    runtime.send(Input::Action(action.into()));
}

impl Dialogue {
    pub fn begin(&mut self, runtime: &mut Runtime) -> Speech {
        self.follow_up(runtime);
        runtime.flush();
        self.last = Snapshot::of(runtime.app());
        [vec![speech::greeting(runtime.app())], speech::state(runtime.app())].concat()
    }

    /// A question that is left open is answered with no.
    pub fn end(runtime: &mut Runtime) {
        if question(runtime.app()).is_some() {
            perform(Action::Answer(false), runtime);
        }
    }

    pub fn read(&mut self, line: &str, runtime: &mut Runtime) {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        self.has_read = true;
        let app = runtime.app();
        let word = Translator { language: app.language(), is_ascii: false }.word(line);
        if let Some(Dialog::Prompt(form)) = app.dialog() {
            // An empty line takes the text as it is, and `-` empties it.
            let action = match line {
                "" => form.fields.as_it_is(),
                "-" => form.fields.action(&[]),
                _ => form.fields.action(&[line]),
            };
            perform(Action::Dismiss, runtime);
            perform(action, runtime);
        } else if !self.answer(word, runtime) {
            self.take(line, word, runtime);
        }
        self.follow_up(runtime);
    }

    /// Any line but a yes is a no, so a script need not answer. Returns whether that is all it says.
    fn answer(&mut self, word: Option<Word>, runtime: &mut Runtime) -> bool {
        let Some(asked) = question(runtime.app()).cloned() else { return false };
        // To say `draw` again is to agree to one.
        let is_said_again = |binding: &Binding| {
            binding.action == asked.yes && word.is_some_and(|word| binding.words.contains(&word))
        };
        let is_yes = word == Some(Word::Yes)
            || (asked.is_a_bindings && runtime.app().bindings().iter().any(is_said_again));
        perform(Action::Answer(is_yes), runtime);
        if word == Some(Word::No) && asked.otherwise.is_none() {
            let mut said = speech::state(runtime.app());
            said.iter_mut().take(1).for_each(|line| line.insert(0, Message::PlayGoesOn));
            self.reply = Some(said);
        }
        is_yes || word == Some(Word::No)
    }

    fn take(&mut self, line: &str, word: Option<Word>, runtime: &mut Runtime) {
        let app = runtime.app();
        let bound = word.and_then(|word| {
            Binding::find(app.bindings(), |binding| binding.words.contains(&word))
        });
        let action = match (word, bound) {
            (_, Some(binding)) => binding.request(),
            (Some(Word::Help), _) => {
                self.reply = Some(speech::help(app));
                Action::Nothing
            }
            // Where names are wanted, a line that spells a word may be a child's.
            (None, _) if matches!(app.shown(), Shown::GameList(_)) => {
                return choose_a_game(line, runtime);
            }
            (None, _) => return runtime.send(lines::input(line, app)),
            _ if matches!(app.shown(), Shown::RollCall(_)) => {
                return runtime.send(lines::input(line, app));
            }
            (Some(word @ (Word::Board | Word::Moves | Word::History)), _) => {
                self.reply = speech::description(word, app);
                Action::Nothing
            }
            (Some(Word::Yes | Word::No), _) => Action::Nothing,
            (Some(word), _) => Action::Warn(out_of_place(word)),
        };
        perform(action, runtime);
    }

    /// Passes over what is there only for keys and eyes.
    fn follow_up(&mut self, runtime: &mut Runtime) {
        while question(runtime.app()).is_some_and(|asked| asked.wording.is_a_guard) {
            perform(Action::Answer(true), runtime);
        }
        match runtime.app().shown() {
            Shown::Demo(demo) => {
                let (mut told, is_an_example) = (speech::demo(demo), demo.is_an_example);
                perform(Action::Back, runtime);
                if is_an_example {
                    told.extend(speech::state(runtime.app()));
                }
                self.reply = Some(told);
            }
            // A script names everyone who is here.
            Shown::RollCall(form) if form.fields.follows_an_evening() => {
                perform(RollCallAction::Afresh(runtime.app().session().game().rules()), runtime);
            }
            _ => {}
        }
    }

    /// What is to be said now. A hint or a review is told when it is ready.
    pub fn news(&mut self, runtime: &mut Runtime) -> Speech {
        runtime.flush();
        let app = runtime.app();
        let before = std::mem::replace(&mut self.last, Snapshot::of(app));
        let has_news = if std::mem::take(&mut self.has_read) {
            !self.last.is_thinking
        } else {
            self.last != before
        };
        match (self.reply.take(), app.shown()) {
            _ if app.has_quit() => Vec::new(),
            (Some(reply), _) => reply,
            (None, Shown::Replay(replay)) if before.is_reviewing && !self.last.is_reviewing => {
                speech::review(replay, app)
            }
            (None, _) if has_news => speech::state(app),
            (None, _) => Vec::new(),
        }
    }
}

/// A game's number opens it. With a word after the number, that word is for it.
fn choose_a_game(line: &str, runtime: &mut Runtime) {
    let (number, word) = line.split_once(' ').unwrap_or((line, ""));
    let word = Translator { language: runtime.app().language(), is_ascii: false }.word(word.trim());
    let count = if let Shown::GameList(list) = runtime.app().shown() { list.count() } else { 0 };
    let number = western_digits(number).parse().ok().filter(|number| (1..=count).contains(number));
    let is_meant = |binding: &Binding| {
        word.map_or(!line.contains(' ') && binding.keys.contains(&Key::Enter), |word| {
            binding.words.contains(&word)
        })
    };
    let binding = number.and_then(|number: usize| {
        perform(GameListAction::Select(number - 1), runtime);
        Binding::find(runtime.app().bindings(), is_meant)
    });
    perform(binding.map_or(Action::Warn(Message::NotNow), Binding::request), runtime);
}

/// For a word that the screen in view does not have.
fn out_of_place(word: Word) -> Message {
    match word {
        Word::Undo => Message::NothingToUndo,
        Word::Redo => Message::NothingToRedo,
        Word::Review => Message::NoReviewNow,
        Word::Hint => Message::NoHintNow,
        Word::Show | Word::Better | Word::Point => Message::NothingToShow,
        Word::Pause => Message::NoClockRunning,
        Word::Play => Message::NoPositionToPlayOn,
        _ => Message::NotNow,
    }
}

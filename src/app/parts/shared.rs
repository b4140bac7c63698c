//! What all screens have in common, and how they ask the shell for more.

use checkers::{Game, Rules, Side};

use crate::{
    app::{
        ClubEffect, Departure, Dialog, Effect, Form, NewGame, NextGame, Page, Question, Screen,
        Update, Wording, binding::CommandId, enter_guard::EnterGuard,
    },
    model::{Attempt, Event, Language, Name, Player, Players, Session, Setting, Settings},
    store,
    text::{Message, Subject},
};

/// Lines of sentences, for `--plain`.
pub type Speech = Vec<Vec<Message>>;

#[derive(Default)]
pub struct Shared {
    pub settings: Settings,
    pub medium: Medium,
    pub language: Language,
    pub arabic: ArabicSupport,
    /// The answer to what a player last did. The shell clears it.
    pub notice: Vec<Remark>,
    /// Whether the input being handled leaves the last notice standing.
    pub keeps_notice: bool,
    /// Trouble with files, until the next move is made.
    pub warnings: Vec<Message>,
    /// Why the last save of the game failed, if it did.
    pub save_failure: Option<store::Error>,
    /// Why a study is unsaved, if one is.
    pub study_failure: Option<store::Error>,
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
    /// With `--plain`, what is said in place of how things stand.
    pub reply: Option<Speech>,
    pub steps: Vec<Step>,
    pub effects: Vec<Effect>,
}

/// What the players have been seen to use.
#[derive(Default)]
pub struct Devices {
    /// A digit has come from AZERTY's number row without Shift, whose 6 is a hyphen.
    pub has_azerty: bool,
    /// Prompts speak of the mouse only once it has been used.
    pub has_clicked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Screen,
    /// A screen with too few colours for the themes.
    BasicScreen,
    Words,
}

/// Whether the terminal can show Arabic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArabicSupport {
    #[default]
    Yes,
    /// Its font may have no Arabic letters, so the way to another language is always shown.
    Unknown,
    No,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub message: Message,
}

/// How a sentence should catch the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    News,
    Warning,
}

/// What a screen or a dialog asks of the shell.
pub enum Step {
    /// Close the screen in view.
    Back,
    /// Close every screen, down to the game being played.
    Home,
    /// In place of every other.
    Open(Box<dyn Screen>),
    /// In front of the one in view.
    Push(Box<dyn Screen>),
    Show(Box<Dialog>),
    ShowMenu(Page),
    Dismiss,
    /// Run a command of the screen in view, if it is available and its question is answered.
    Request(CommandId),
    /// Run it now, with the texts of its prompt.
    Confirm(CommandId, Vec<String>),
    /// Start the game that has been chosen, but ask first if one is under way.
    NewGame,
    InContext(ContextAction),
    /// For the answer to a question.
    Effect(Effect),
    Update(Update),
    /// Leave the game being played, but ask first if it cannot be saved.
    Leave(Departure),
    /// Leave it even so.
    Depart(Departure),
}

/// What a screen needs to know in order to open.
pub struct Context<'a> {
    /// The game being played.
    pub session: &'a Session,
    /// The game on the board, or else the game being played.
    pub shown: Game,
    /// Of the screen in view.
    pub subject: Subject,
}

type ContextAction = Box<dyn FnOnce(&Context, &mut Shared)>;

impl Remark {
    pub fn plain(message: Message) -> Self {
        Self { tone: Tone::Plain, message }
    }

    pub fn news(message: Message) -> Self {
        Self { tone: Tone::News, message }
    }

    pub fn warning(message: Message) -> Self {
        Self { tone: Tone::Warning, message }
    }
}

impl Shared {
    pub fn is_plain(&self) -> bool {
        self.medium == Medium::Words
    }

    pub fn tell(&mut self, message: Message) {
        self.notice = vec![Remark::news(message)];
    }

    pub fn warn(&mut self, message: Message) {
        self.notice = vec![Remark::warning(message)];
    }

    /// With `--plain`, tells the move that has just been made. A screen shows it.
    pub fn report_move(&mut self, game: &Game) {
        let last = game.last_move().filter(|_| self.is_plain());
        let told = last.map(|(before, played)| Remark::plain(Message::Played(before, played)));
        self.notice = told.into_iter().collect();
        self.rows_scrolled = 0;
        self.enter_guard.note_move();
    }

    /// How a sentence speaks of a side. In words it is always by its colour, as scripts expect.
    pub fn called(&self, players: &Players, side: Side) -> Player {
        let name = players.names[side].clone().filter(|_| !self.is_plain());
        name.map_or(Player::Unnamed(side), Player::Named)
    }

    pub fn ask_for_a_new_game(&mut self) {
        self.show(Dialog::NewGame(Box::new(Form::new(NewGame::new(self.next_game.clone())))));
    }

    /// For an input that only moves the cursor, or does nothing.
    pub fn keep_notice(&mut self) {
        self.keeps_notice = true;
    }

    /// Opens a screen in place of every other.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Step::Open(Box::new(screen)));
    }

    /// Opens a screen in front of the one in view.
    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.go(Step::Push(Box::new(screen)));
    }

    pub fn in_context(&mut self, action: impl FnOnce(&Context, &mut Self) + 'static) {
        self.go(Step::InContext(Box::new(action)));
    }

    pub fn club(&mut self, effect: ClubEffect) {
        self.effects.push(Effect::Club(effect));
    }

    pub fn go(&mut self, step: Step) {
        self.steps.push(step);
    }

    pub fn show(&mut self, dialog: Dialog) {
        self.go(Step::Show(Box::new(dialog)));
    }

    pub fn ask(&mut self, wording: Wording, step: Step) {
        self.show(Dialog::Question(Box::new(Question::new(wording, step))));
    }

    /// For a question whose no does something too.
    pub fn ask_either(&mut self, wording: Wording, yes: Step, no: Step) {
        let mut question = Question::new(wording, yes);
        question.otherwise = Some(no);
        self.show(Dialog::Question(Box::new(question)));
    }

    pub fn begin(&mut self, session: Session, greeting: Message) {
        self.go(Step::Leave(Departure::Begin(Box::new(session), greeting)));
    }

    /// From a position of another game.
    pub fn play_on(&mut self, session: Session) {
        let greeting =
            if session.is_practice() { Message::ThisIsPractice } else { Message::GoodLuck };
        self.begin(session, greeting);
    }

    /// A club's game has no rematch, and leads back to its evening.
    pub fn rematch(&mut self, finished: &Session) {
        if let Some(fixture) = finished.fixture {
            return self.club(ClubEffect::Open(Some(fixture.evening)));
        }
        let next = finished.rematch();
        let greeting = Message::Rematch(next.players.known(Side::Black));
        self.begin(next, greeting);
    }

    /// Notes a step along the path, for whoever is learning.
    pub fn record(&mut self, game: &Game, event: Event) {
        let player = self.learning.clone().and_then(|(child, _)| child);
        self.effects.push(Effect::Record(vec![Attempt {
            player,
            rules: game.rules(),
            position: game.start(),
            event,
        }]));
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.effects.push(Effect::Remember(setting));
    }
}

//! The program without its terminal.

use std::{
    fs, mem,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use checkers::{Game, Side};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, layout::Position};
use tempfile::TempDir;

use checkers::{
    app::{Action, App, Dialog, Frontend, Gesture, Input, Key, Opening, Shown, Target},
    coach::{PATH, Unit},
    model::Session,
    runtime::{
        Event, Events, Launch, Runtime,
        plain::{self, Dialogue},
    },
    store::{self, Store},
    text::{Message, Translator},
    ui::{Capabilities, Drawn, Root},
};

pub struct Harness {
    runtime: Box<Runtime>,
    findings: Receiver<(Instant, Event)>,
    dialogue: Dialogue,
    home: TempDir,
}

impl Harness {
    pub fn with(session: Session) -> Self {
        Self::with_settings(session, "animation = off")
    }

    pub fn with_settings(session: Session, settings: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("settings.txt"), settings).unwrap();
        Self::launch(home, Launch { opening: Opening::of(session), ..Launch::default() })
    }

    pub fn launch(home: TempDir, launch: Launch) -> Self {
        Self::of(launch.app(Store::at(home.path().into()), Frontend::default()), home)
    }

    fn of(app: App, home: TempDir) -> Self {
        let (events, findings) = mpsc::channel();
        let mut runtime = Box::new(Runtime::new(app, Events(events), 0));
        runtime.waits_for_history = true;
        runtime.flush();
        Self { runtime, findings, dialogue: Dialogue::default(), home }
    }

    /// Kills the program, and runs it again with `--plain`.
    pub fn in_words(self) -> Self {
        drop(self.runtime);
        Self::of(plain::app(Launch::default(), Store::at(self.home.path().into())), self.home)
    }

    /// Gives `--plain` these lines, which are separated by commas, and then the end of its input.
    pub fn saying(mut self, lines: &str) -> Self {
        for line in lines.split(',') {
            self.dialogue.read(line, &mut self.runtime);
            self.dialogue.news(&mut self.runtime);
        }
        Dialogue::end(&mut self.runtime);
        self.closed()
    }

    /// Kills the program, and runs it again on this action.
    pub fn opened_on(self, action: Action, rules: checkers::Rules) -> Self {
        self.relaunched(Launch { opening: Opening::on(action, rules), ..Launch::default() })
    }

    /// Kills the program, and runs it again with no arguments.
    pub fn restarted(self) -> Self {
        self.relaunched(Launch::default())
    }

    pub fn relaunched(self, launch: Launch) -> Self {
        drop(self.runtime);
        Self::launch(self.home, launch)
    }

    /// As Ctrl-C does.
    pub fn closed(mut self) -> Self {
        self.runtime.save_everything();
        self
    }

    pub fn given(mut self, input: Input) -> Self {
        self.runtime.send(input);
        self.runtime.flush();
        self
    }

    /// Presses named keys, and types any other word. No time passes, but for a `Wait`.
    pub fn after(self, keys: &str) -> Self {
        let named = |word: &str| {
            let key = match word {
                "Wait" => return vec![Input::Time(Duration::from_millis(300))],
                "Up" => Key::Up,
                "Down" => Key::Down,
                "Left" => Key::Left,
                "Right" => Key::Right,
                "Enter" => Key::Enter,
                "Esc" => Key::Esc,
                "Tab" => Key::Tab,
                "BackTab" => Key::BackTab,
                "Backspace" => Key::Backspace,
                "Delete" => Key::Delete,
                "Home" => Key::Home,
                "End" => Key::End,
                "PageUp" => Key::PageUp,
                "PageDown" => Key::PageDown,
                "F2" => Key::F2,
                "Space" => Key::Char(' '),
                text => return text.chars().map(Key::Char).map(Input::Key).collect(),
            };
            vec![Input::Key(key)]
        };
        keys.split_whitespace().flat_map(named).fold(self, Self::given)
    }

    pub fn pasting(self, text: &str) -> Self {
        self.given(Input::Paste(text.into()))
    }

    pub fn clicking(self, target: Target) -> Self {
        self.given(Input::Mouse(Gesture::Press(target)))
    }

    pub fn clicking_square(self, number: u8) -> Self {
        let cell = checkers::Square::new(number).unwrap().cell();
        self.clicking(Target::Square(cell)).given(Input::Mouse(Gesture::Release(Some(cell))))
    }

    /// The lines of the menu or the question that is open.
    pub fn lines(&self) -> Vec<Message> {
        let choices = match self.app().dialog() {
            Some(Dialog::Menu(menu)) => menu.choices(),
            Some(Dialog::Question(question)) => question.choices(),
            _ => panic!("no menu is open"),
        };
        choices.items.into_iter().map(|item| item.name).collect()
    }

    /// Chooses the first line of this kind: on the page that is open, or else on the menu's first
    /// page, or else on the screen's own.
    pub fn choosing(mut self, name: &Message) -> Self {
        if self.app().dialog().is_none() {
            self = self.after("Esc");
        }
        let is_it = |line: &Message| mem::discriminant(line) == mem::discriminant(name);
        if !self.lines().iter().any(is_it) {
            self = self.after("Home Enter");
        }
        let place = self.lines().iter().position(is_it);
        let place = place.unwrap_or_else(|| panic!("{name:?} is not in the menu"));
        self.after("Home").after(&"Down ".repeat(place)).after("Enter")
    }

    pub fn learning(self, unit: Unit) -> Self {
        let place = PATH.iter().position(|&known| known == unit).unwrap();
        self.choosing(&Message::OpenLearn)
            .after("Home Down")
            .after(&"Down ".repeat(place))
            .after("Enter")
    }

    pub fn resigning(self) -> Self {
        self.choosing(&Message::Resign(None)).choosing(&Message::YesResign)
    }

    pub fn waiting(self, millis: u64) -> Self {
        self.given(Input::Time(Duration::from_millis(millis)))
    }

    /// Lets the coach finish what it is thinking about.
    pub fn thinking(mut self) -> Self {
        while self.app().is_thinking() {
            let input = self.next_finding();
            self = self.given(input);
        }
        self
    }

    pub fn next_finding(&self) -> Input {
        match self.findings.recv_timeout(Duration::from_secs(30)) {
            Ok((_, Event::Input(input))) => input,
            _ => panic!("the coach never answered"),
        }
    }

    pub fn app(&self) -> &App {
        self.runtime.app()
    }

    pub fn take_bell(&mut self) -> bool {
        self.runtime.take_bell()
    }

    pub fn has_quit(&self) -> bool {
        self.app().has_quit()
    }

    pub fn board(&self) -> checkers::app::Board<'_> {
        self.app().board().unwrap()
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.board().game
    }

    /// The game being played, if it is in view.
    pub fn played(&self) -> Option<&Session> {
        if let Shown::Play(play) = self.app().shown() { Some(&play.session) } else { None }
    }

    pub fn session(&self) -> &Session {
        self.played().unwrap()
    }

    pub fn history(&self) -> String {
        self.game().moves().map(|played| played.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn cursor(&self) -> u8 {
        self.board().entry.unwrap().cursor.square().unwrap().number()
    }

    pub fn clock_times(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.board().clocks.unwrap().clock.shown(side))
    }

    /// All that is said beside the board, in English.
    pub fn said(&self) -> String {
        let messages: Vec<_> =
            self.app().remarks().into_iter().map(|remark| remark.message).collect();
        Translator::default().line(&messages)
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        let paths =
            fs::read_dir(self.home()).into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut paths: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|end| end == "pdn")).collect();
        paths.sort();
        paths
    }

    pub fn saved(&self) -> Vec<Session> {
        self.files().iter().filter_map(|path| store::read(path).ok()).collect()
    }

    pub fn drawn(&self, display: Capabilities, width: u16, height: u16) -> View {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let (root, mut drawn) = (Root { app: self.app(), capabilities: display }, Drawn::default());
        terminal
            .draw(|frame| frame.render_stateful_widget(root, frame.area(), &mut drawn))
            .unwrap();
        View { frame: terminal.backend().buffer().clone(), drawn }
    }

    pub fn screen(&self, width: u16, height: u16) -> String {
        text_of(&self.drawn(Capabilities::default(), width, height))
    }
}

/// One frame.
pub struct View {
    frame: Buffer,
    pub drawn: Drawn,
}

impl View {
    pub fn frame(&self) -> &Buffer {
        &self.frame
    }

    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.drawn.target_at(at)
    }
}

pub fn text_of(view: &View) -> String {
    let frame = view.frame();
    let rows = frame.content.chunks(frame.area.width.max(1).into());
    let rows = rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

//! The one place where an action is carried out, or passed on to the screen whose action it is.

use std::path::Path;

use super::App;
use crate::{
    app::{
        Action, Dialog, Form, Help, Menu, MoveInput, NewGame, NextGame, OpenQuestion, Page, Play,
        Question, Wording,
    },
    model::Session,
    text::Message,
};

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Nothing => {}
            Action::Warn(why) => self.shared.warn(why),
            Action::Quit => self.quit(),
            Action::QuitAnyway => self.has_quit = true,

            Action::Menu(page) => {
                self.shared.is_menu_open = true;
                // A doubled Enter must not fall on the first line of the page that it has opened.
                if page != Page::Main {
                    self.shared.enter_guard.note_change();
                }
                self.dialog = Some(Dialog::Menu(Menu::new(page, self.subject(), self.bindings())));
            }
            Action::Help => self.dialog = Some(Dialog::Help(Help::default())),
            Action::Ask(question) => {
                self.dialog = Some(Dialog::Question(Box::new(OpenQuestion::new(*question))))
            }
            Action::Prompt(prompt) => {
                let form = Form::new(*prompt, self.shared.store.known_players());
                self.dialog = Some(Dialog::Prompt(Box::new(form)));
            }
            Action::NewGameForm => {
                let fields = NewGame::new(self.shared.next_game.clone());
                let form = Form::new(fields, self.shared.store.known_players());
                self.dialog = Some(Dialog::NewGame(Box::new(form)));
            }
            Action::Dismiss => self.dialog = None,
            Action::Choose | Action::TakeOffer => {
                self.in_front(|front, shared| front.perform(action, shared))
            }
            Action::Answer(is_yes) => self.answer(is_yes),

            Action::TurnTheBoard => self.shared.is_turned ^= true,
            Action::Set(setting) => self.shared.set(setting),
            Action::NextLanguage => self.shared.next_language(),
            Action::Language(language) => self.shared.choose_language(language),

            Action::NewGame(next) => self.offer_new_game(*next),
            Action::Begin(session, greeting) => self.begin(*session, greeting),
            Action::Resume(path) => self.resume(&path),

            Action::ForgetTheGame => {
                self.shared.store.release();
                self.play = Play::new(self.shared.next_game.session());
            }
            Action::Back => _ = self.screens.pop(),
            Action::Home => self.screens.clear(),
            Action::SavedGames => self.list_saved_games(),
            Action::ListFile(name, entries) => self.list_file(name, entries),
            Action::Load(source) => self.load(source),
            Action::OpenGame(tree) => self.open_game_of_a_file(*tree),
            Action::OpenLearn => self.open_learn(),
            Action::Lessons => self.open_lessons(),
            Action::Puzzles(set) => self.open_puzzles(set.map(|set| *set)),
            Action::SetUp(game) => self.set_up(game.map(|game| *game), None),
            Action::SetUpFor(next) => self.set_up(None, Some(*next)),
            Action::OpenClub(number) => self.open_club(number),
            Action::CallTheRoll(present) => self.call_the_roll(&present),
            Action::Group(group) => self.open_group(group, None),
            Action::BackToTheClub(fixture) => match self.shared.store.evening_of(fixture) {
                Ok((store, evening)) => {
                    self.open_group(store.group().cloned(), Some(evening.number))
                }
                Err(_) => self.open_club(None),
            },

            Action::ImportFrom(folder) => self.import_from(&folder),
            Action::CopyTo(folder) => self.copy_to(&folder),
            Action::UseFolder(folder) => self.use_folder(&folder),

            Action::Move(input) => self.enter_move(input),
            Action::Play(_)
            | Action::Replay(_)
            | Action::Exercise(_)
            | Action::Ending(_)
            | Action::Learn(_)
            | Action::Setup(_)
            | Action::Club(_)
            | Action::RollCall(_)
            | Action::GameList(_) => {
                self.on_screen(|screen, shared| screen.perform(action, shared));
            }
        }
    }

    fn quit(&mut self) {
        self.save_everything();
        match self.save_failure().cloned() {
            None => self.has_quit = true,
            Some(error) => {
                let wording = Wording::new(
                    Message::AskQuitUnsaved(error),
                    Message::NoGoOnWithIt,
                    Message::YesQuit,
                );
                self.shared.go(Question::new(wording, Action::QuitAnyway));
            }
        }
    }

    fn answer(&mut self, is_yes: bool) {
        if let Some(Dialog::Question(open)) = self.dialog.take() {
            let Question { yes, otherwise, .. } = open.question;
            self.perform(if is_yes { yes } else { otherwise.unwrap_or(Action::Nothing) });
        }
    }

    fn enter_move(&mut self, input: MoveInput) {
        let is_wanted = matches!(input, MoveInput::Cursor(_))
            || self.on_screen(|screen, shared| {
                screen.mover().is_some_and(|mover| mover.prepare_for(&input, shared))
            });
        if is_wanted {
            self.settle();
            self.on_screen(|screen, shared| screen.mover().map(|mover| mover.take(input, shared)));
        }
    }

    fn offer_new_game(&mut self, next: NextGame) {
        let begin = Action::begin(next.session(), Message::GoodLuck);
        self.shared.next_game = next;
        let old = &self.play.session;
        if old.game().can_undo() && !old.is_over() {
            let text = Message::AskNewGame(self.save_failure().is_some());
            self.shared.go(Question::new(
                Wording::new(text, Message::NoPlayOn, Message::YesNewGame),
                begin,
            ));
        } else {
            self.shared.go(begin);
        }
    }

    /// If the old game cannot be saved now, it waits with whatever else is unsaved.
    fn begin(&mut self, session: Session, greeting: Message) {
        self.save_everything();
        self.shared.store.release();
        self.seat(session, greeting);
        self.play.save(&mut self.shared);
    }

    fn resume(&mut self, path: &Path) {
        self.save_everything();
        if self.shared.store.is_open(path) {
            return self.screens.clear();
        }
        match self.shared.store.resume(path) {
            Ok(session) => {
                self.seat(session, Message::Resumed);
                self.play.wait_for_a_key();
            }
            Err(error) => self.shared.warn(Message::Trouble(error)),
        }
    }

    /// Puts another game on the board to be played.
    fn seat(&mut self, mut session: Session, greeting: Message) {
        self.shared.suit_the_level(&mut session);
        self.shared.next_game = NextGame::like(&session);
        if !session.is_on_the_path {
            self.shared.learning = None;
        }
        self.shared.rows_scrolled = 0;
        self.shared.tell(greeting);
        self.play = Play::new(session);
        self.screens.clear();
        self.dialog = None;
    }
}

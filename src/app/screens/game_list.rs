//! A list of games, saved or from a file, that scrolls and filters.

use std::path::{Path, PathBuf};

use checkers::Side;

use crate::{
    app::{
        Action, Binding, Controller, GameListAction, Gesture, Key, List, Page, Prompt, PromptKind,
        Remark, Screen, Shared, Shown, Target, menu, text_field::TextField,
    },
    exchange::{Entry, Source, collection},
    model::{Language, Summary, folded, western_digits},
    store::FileName,
    text::{Message, Subject, Translator, Word},
};

const LONGEST_FILTER: usize = 40;

pub struct GameList {
    /// `None` for the saved games.
    pub file: Option<FileName>,
    entries: Vec<Entry>,
    pub filter: TextField,
    /// The entries that pass the filter.
    shown: Vec<usize>,
    pub list: List,
    /// Each game that has been removed here, with its place in the list and where its file now is.
    removed: Vec<(usize, Entry, PathBuf)>,
}

impl GameList {
    pub fn new(file: Option<FileName>, entries: Vec<Entry>) -> Self {
        let shown = (0..entries.len()).collect();
        Self {
            file,
            entries,
            filter: TextField::new("", LONGEST_FILTER),
            shown,
            list: List::default(),
            removed: Vec::new(),
        }
    }

    pub fn total(&self) -> usize {
        self.entries.len()
    }

    pub fn count(&self) -> usize {
        self.shown.len()
    }

    /// The entry on this line of the list.
    pub fn get(&self, index: usize) -> Option<&Entry> {
        self.entries.get(*self.shown.get(index)?)
    }

    /// Keeps the entries that have every word of the filter somewhere in them.
    fn edit_filter(&mut self, language: Language, edit: impl FnOnce(&mut TextField)) {
        let old = self.filter.text().to_owned();
        edit(&mut self.filter);
        if self.filter.text() == old {
            return;
        }
        if !self.filter.text().starts_with(&old) {
            self.shown = (0..self.total()).collect();
        }
        let words = western_digits(&folded(self.filter.text()));
        self.shown.retain(|&index| {
            let text = search_text(&self.entries[index], language);
            words.split_whitespace().all(|word| text.contains(word))
        });
        self.list = List::default();
    }

    fn saved_path(&self) -> Option<&Path> {
        if let Source::Saved(path) = &self.get(self.list.selected())?.source {
            Some(path)
        } else {
            None
        }
    }

    fn remove(&mut self, shared: &mut Shared) {
        let Some(path) = self.saved_path() else { return };
        let is_being_played = shared.store.is_being_played(path);
        match shared.store.remove(path) {
            Ok(removed) => {
                let place = self.shown.remove(self.list.selected());
                self.shown.iter_mut().filter(|later| **later > place).for_each(|later| *later -= 1);
                self.removed.push((place, self.entries.remove(place), removed));
                self.list.select(self.list.selected(), self.count());
                shared.tell(Message::GameIsRemoved);
                if is_being_played {
                    shared.go(Action::ForgetTheGame);
                }
            }
            Err(error) => shared.warn(Message::Trouble(error)),
        }
    }

    fn undo_removal(&mut self, shared: &mut Shared) {
        let Some((place, entry, removed)) = self.removed.pop() else { return };
        match shared.store.recover(&removed) {
            Ok(path) => {
                self.entries.insert(place, Entry { source: Source::Saved(path), ..entry });
                self.filter.clear();
                (self.shown, self.list) = ((0..self.total()).collect(), List::at(place));
                shared.tell(Message::TakenBack);
            }
            Err(error) => {
                self.removed.push((place, entry, removed));
                shared.warn(Message::Trouble(error));
            }
        }
    }

    fn write_to(&self, target: &Path, shared: &mut Shared) {
        let Some(path) = self.saved_path() else { return };
        match collection::write_copy(path, target) {
            Ok(()) => shared.tell(Message::GameIsWritten(FileName::whole(target))),
            Err(why) => shared.warn(*why),
        }
    }

    /// What can be done with a saved game besides opening it.
    fn filing(&self) -> Vec<Binding> {
        let Some(path) = self.saved_path() else { return Vec::new() };
        let target = TextField::of_path(&collection::usual_place(path).to_string_lossy());
        let more = Binding::new(Message::MoreActions, Action::Menu(Page::Game));
        let more = if self.filter.is_moved_by(Key::Left) { more } else { more.key(Key::Left) };
        let remove = Binding::new(Message::Remove, GameListAction::Remove)
            .word(Word::Remove)
            .on_page(Page::Game);
        vec![
            more.key(Key::Tab).in_footer().in_help(),
            Binding::new(
                Message::WriteToAFile,
                Prompt::text(PromptKind::File, Message::FileLabel, target),
            )
            .word(Word::Write)
            .on_page(Page::Game),
            if self.filter.is_empty() { remove.key(Key::Delete).in_help() } else { remove },
        ]
    }

    pub fn selected(&self) -> Option<&Summary> {
        self.get(self.list.selected())?.summary.as_ref().ok()
    }

    fn readable(&self) -> Option<&Entry> {
        self.get(self.list.selected()).filter(|entry| entry.summary.is_ok())
    }

    /// What would resume the chosen game, if it is an unfinished one of ours.
    fn resumption(&self) -> Option<Action> {
        match self.get(self.list.selected())? {
            Entry { source: Source::Saved(path), summary: Ok(game) }
                if game.verdict.is_none() && !game.is_a_study =>
            {
                Some(Action::Resume(path.clone()))
            }
            _ => None,
        }
    }

    fn replay(&self) -> Action {
        self.readable().map_or(Action::Nothing, |entry| Action::Load(entry.source.clone()))
    }

    fn open(&self) -> Action {
        self.resumption().unwrap_or_else(|| self.replay())
    }
}

fn search_text(entry: &Entry, language: Language) -> String {
    let in_words = |message| Translator { language, is_ascii: false }.text(&message);
    let mut parts = Vec::new();
    if let Source::InFile(_, number) = entry.source {
        parts.push(number.to_string());
    }
    match &entry.summary {
        Ok(game) => {
            parts.extend([game.date.to_string(), game.event.to_string()]);
            let players = Side::BOTH.into_iter().filter_map(|side| game.players.known(side));
            parts.extend(players.map(Message::PlayerName).map(in_words));
            parts.extend(game.verdict.map(|verdict| verdict.to_string()));
        }
        Err(why) => parts.push(in_words((**why).clone())),
    }
    western_digits(&folded(&parts.join(" ")))
}

impl Screen for GameList {
    fn subject(&self) -> Subject {
        Subject::GameList
    }

    fn shown(&self) -> Shown<'_> {
        Shown::GameList(self)
    }
}

impl Controller for GameList {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let can_resume = self.resumption().is_some();
        let open = if can_resume { Message::Resume } else { Message::Replay };
        let replay = Binding::new(Message::Replay, self.replay()).key(Key::Right);
        let back = if self.filter.is_empty() {
            Action::Back
        } else {
            GameListAction::ClearTheFilter.into()
        };
        let mut bindings =
            vec![Binding::new(open, self.open()).key(Key::Enter).in_footer().in_help()];
        bindings
            .extend(self.filter.is_at_the_end().then(|| replay.in_footer_if(can_resume).in_help()));
        bindings.extend(self.filing());
        let undo = Binding::new(Message::Undo, GameListAction::UndoRemoval)
            .word(Word::Undo)
            .on_page(Page::Game);
        // Otherwise its letter is part of what is being typed.
        let undo = if self.filter.is_empty() && !self.removed.is_empty() {
            undo.letter('u').in_footer()
        } else {
            undo
        };
        bindings.push(undo.only_if(!self.removed.is_empty(), Message::NothingToUndo));
        bindings.push(
            Binding::new(Message::Back, back).key(Key::Esc).word(Word::Leave).in_footer().in_help(),
        );
        bindings.push(menu::quit());
        bindings.push(menu::next_language());
        // Later it is part of what is being typed.
        bindings.extend(self.filter.is_empty().then(menu::help));
        bindings
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::GameList(action) = action else { return };
        match action {
            GameListAction::ClearTheFilter => self.edit_filter(shared.language, TextField::clear),
            GameListAction::Select(index) => self.list.select(index, self.count()),
            GameListAction::Remove => self.remove(shared),
            GameListAction::WriteTo(target) => self.write_to(Path::new(target.trim()), shared),
            GameListAction::UndoRemoval => self.undo_removal(shared),
        }
    }

    /// More about the chosen game.
    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        vec![match self.get(self.list.selected()).map(|entry| &entry.summary) {
            Some(Ok(game)) => Remark::plain(Message::GameDetails(Box::new(game.clone()))),
            Some(Err(why)) => Remark::warning((**why).clone()),
            None if self.total() == 0 => Remark::plain(Message::NoGamesYet),
            None => Remark::plain(Message::NoGameMatches),
        }]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        if self.filter.is_moved_by(key) || !self.list.press(key, self.count()) {
            self.edit_filter(shared.language, |filter| filter.press(key));
        }
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        self.edit_filter(shared.language, |filter| filter.paste(text));
    }

    /// The first click shows a game's details, and the second opens it.
    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) if index == self.list.selected() => {
                shared.go(self.open())
            }
            Gesture::Press(Target::Item(index)) => self.list.click(index),
            _ => {}
        }
    }
}

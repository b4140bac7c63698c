//! A list of games, saved or from a file, that scrolls and filters.

use checkers::Side;

use super::{
    Binding, Bindings, Controller, Departure, Effect, Gesture, Key, Remark, Shared, Step, Target,
    key::paste_into,
};
use crate::{
    model::Language,
    store::{Entry, FileName, Source},
    text::{Message, Translator},
};

const PAGE: usize = 10;
const LONGEST_FILTER: usize = 40;

pub struct GameList {
    /// `None` for the saved games.
    pub file: Option<FileName>,
    entries: Vec<Entry>,
    pub filter: String,
    /// The entries that pass the filter.
    shown: Vec<usize>,
    pub selected: usize,
}

impl GameList {
    pub(super) fn new(file: Option<FileName>, entries: Vec<Entry>) -> Self {
        let shown = (0..entries.len()).collect();
        Self { file, entries, filter: String::new(), shown, selected: 0 }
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

    /// Keeps the entries that have every word of `filter` somewhere in them.
    fn set_filter(&mut self, filter: String, language: Language) {
        if !filter.starts_with(&self.filter) {
            self.shown = (0..self.total()).collect();
        }
        let words = filter.to_lowercase();
        self.shown.retain(|&index| {
            let text = search_text(&self.entries[index], language);
            words.split_whitespace().all(|word| text.contains(word))
        });
        self.filter = filter;
        self.selected = 0;
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.count().saturating_sub(1));
    }

    fn readable(&self) -> Option<&Entry> {
        self.get(self.selected).filter(|entry| entry.summary.is_ok())
    }

    /// What would resume the chosen game, if it is an unfinished one of ours.
    fn resumption(&self) -> Option<Departure> {
        match self.get(self.selected)? {
            Entry { source: Source::Saved(path), summary: Ok(game) }
                if game.verdict.is_none() && !game.is_a_study =>
            {
                Some(Departure::Resume(path.clone()))
            }
            _ => None,
        }
    }

    fn replay(&mut self, shared: &mut Shared) {
        shared.effects.extend(self.readable().map(|entry| Effect::Load(entry.source.clone())));
    }

    fn open(&mut self, shared: &mut Shared) {
        match self.resumption() {
            Some(departure) => shared.go(Step::Leave(departure)),
            None => self.replay(shared),
        }
    }

    fn back(&mut self, shared: &mut Shared) {
        if self.filter.is_empty() {
            shared.go(Step::Back);
        } else {
            self.set_filter(String::new(), shared.language);
        }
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
        Err(why) => parts.push(in_words(Message::Failure(why.clone()))),
    }
    parts.join(" ").to_lowercase()
}

impl Bindings for GameList {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        let can_resume = self.resumption().is_some();
        let open = if can_resume { Message::Resume } else { Message::Replay };
        vec![
            Binding::new(open, Self::open).key(Key::Enter).hint(1),
            Binding::new(Message::Replay, Self::replay).key(Key::Right).hint_if(can_resume, 2),
            Binding::new(Message::Back, Self::back).key(Key::Esc).hint(3),
            super::language::next_language(),
        ]
    }
}

impl Controller for GameList {
    /// More about the chosen game.
    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        vec![match self.get(self.selected).map(|entry| &entry.summary) {
            Some(Ok(game)) => Remark::plain(Message::GameDetails(Box::new(game.clone()))),
            Some(Err(why)) => Remark::warning(Message::Trouble(why.clone())),
            None if self.total() == 0 => Remark::plain(Message::NoGamesYet),
            None => Remark::plain(Message::NoGameMatches),
        }]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        shared.notice.clear();
        match key {
            Key::Up | Key::BackTab => self.select(self.selected.saturating_sub(1)),
            Key::Down | Key::Tab => self.select(self.selected + 1),
            Key::PageUp => self.select(self.selected.saturating_sub(PAGE)),
            Key::PageDown => self.select(self.selected + PAGE),
            Key::Home => self.select(0),
            Key::End => self.select(usize::MAX),
            _ => {
                let mut filter = self.filter.clone();
                key.edit(&mut filter, LONGEST_FILTER);
                if filter != self.filter {
                    self.set_filter(filter, shared.language);
                }
            }
        }
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        let mut filter = self.filter.clone();
        paste_into(&mut filter, text, LONGEST_FILTER);
        self.set_filter(filter, shared.language);
    }

    /// The first click shows a game's details, and the second opens it.
    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) if index == self.selected => self.open(shared),
            Gesture::Press(Target::Item(index)) => self.select(index),
            _ => {}
        }
    }
}

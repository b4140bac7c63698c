//! A list of games, saved or from a file, that scrolls and filters.

use std::path::PathBuf;

use checkers::{
    BySide, Rules, Side,
    pdn::{Record, Verdict},
};

use super::{App, Arrow, Effect, Key, Overlay, sitting};

const PAGE: usize = 10;
const SCREENFUL: usize = 40;
const LONGEST_FILTER: usize = 40;

pub struct Library {
    /// The file's name, or `None` for the saved games.
    pub file: Option<String>,
    entries: Vec<Entry>,
    pub filter: String,
    /// The entries that pass the filter.
    shown: Vec<usize>,
    pub selected: usize,
}

/// Enough to choose a game by. The game itself is read again once it is chosen.
pub struct Entry {
    pub source: Source,
    /// Or why it cannot be read.
    pub summary: Result<Summary, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Saved(PathBuf),
    /// With the game's number, from 1.
    InFile(PathBuf, usize),
}

pub struct Summary {
    pub date: Box<str>,
    pub event: Box<str>,
    pub names: BySide<Box<str>>,
    pub verdict: Option<Verdict>,
    pub rules: Rules,
    /// Counting a move by each side as one.
    pub length: usize,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let short = |text: Option<&str>| {
            text.unwrap_or_default().chars().take(80).collect::<String>().into()
        };
        Self {
            date: short(Some(&match (
                record.tag("Date"),
                record.tag("Time").and_then(|time| time.get(..5)),
            ) {
                (Some(date), Some(time)) => format!("{date} {time}"),
                (date, _) => date.unwrap_or_default().into(),
            })),
            event: short(record.tag("Event")),
            names: BySide::from_fn(|side| short(sitting::player_name(record, side))),
            verdict: record.verdict(),
            rules: record.game.rules(),
            length: record
                .game
                .moves()
                .len()
                .checked_sub(1)
                .map_or(0, |last| record.game.move_number(last)),
        }
    }
}

impl Entry {
    pub fn can_resume(&self) -> bool {
        let is_unfinished = self.summary.as_ref().is_ok_and(|game| game.verdict.is_none());
        is_unfinished && matches!(self.source, Source::Saved(_))
    }

    fn search_text(&self) -> String {
        let number = if let Source::InFile(_, number) = self.source {
            number.to_string()
        } else {
            String::new()
        };
        match &self.summary {
            Ok(Summary { date, event, names, verdict, .. }) => {
                let verdict = verdict.map_or(String::new(), |verdict| verdict.to_string());
                format!("{number} {date} {event} {} {} {verdict}", names.black, names.white)
            }
            Err(why) => format!("{number} {why}"),
        }
        .to_lowercase()
    }
}

impl Library {
    pub fn new(file: Option<String>, entries: Vec<Entry>) -> Self {
        let shown = (0..entries.len()).collect();
        Self { file, entries, filter: String::new(), shown, selected: 0 }
    }

    pub fn total(&self) -> usize {
        self.entries.len()
    }

    pub fn shown(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.shown.iter().map(|&index| &self.entries[index])
    }

    /// Of the games within a screenful of the chosen one.
    pub(super) fn nearby_names(&self, side: Side) -> impl Iterator<Item = &str> {
        let nearby =
            self.shown[self.selected.saturating_sub(SCREENFUL)..].iter().take(2 * SCREENFUL);
        nearby.filter_map(move |&index| {
            Some(&*self.entries[index].summary.as_ref().ok()?.names[side])
        })
    }

    pub fn chosen(&self) -> Option<&Entry> {
        self.entries.get(*self.shown.get(self.selected)?)
    }

    /// Keeps the entries that have every word of `filter` somewhere in them.
    fn set_filter(&mut self, filter: String) {
        if !filter.starts_with(&self.filter) {
            self.shown = (0..self.total()).collect();
        }
        let words = filter.to_lowercase();
        self.shown.retain(|&index| {
            let text = self.entries[index].search_text();
            words.split_whitespace().all(|word| text.contains(word))
        });
        (self.filter, self.selected) = (filter, 0);
    }
}

impl App {
    pub(super) fn press_in_library(&mut self, mut list: Box<Library>, key: Key) {
        self.notice = None;
        match key {
            Key::Esc if list.filter.is_empty() => return,
            Key::Esc => list.set_filter(String::new()),
            Key::Char(_) | Key::Backspace => {
                let mut filter = list.filter.clone();
                key.edit(&mut filter, LONGEST_FILTER);
                list.set_filter(filter);
            }
            Key::Arrow(Arrow::Up) | Key::BackTab => list.selected = list.selected.saturating_sub(1),
            Key::Arrow(Arrow::Down) | Key::Tab => list.selected += 1,
            Key::PageUp => list.selected = list.selected.saturating_sub(PAGE),
            Key::PageDown => list.selected += PAGE,
            Key::Home => list.selected = 0,
            Key::End => list.selected = usize::MAX,
            Key::Enter | Key::Arrow(Arrow::Right) => {
                let readable = list.chosen().filter(|entry| entry.summary.is_ok());
                self.effects.extend(readable.map(|entry| match &entry.source {
                    Source::Saved(path) if key == Key::Enter && entry.can_resume() => {
                        Effect::Resume(path.clone())
                    }
                    source => Effect::Replay(source.clone()),
                }));
            }
            Key::Arrow(Arrow::Left) => {}
        }
        list.selected = list.selected.min(list.shown.len().saturating_sub(1));
        self.overlay = Some(Overlay::Library(list));
    }
}

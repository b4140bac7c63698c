//! A page of the screen's bindings.

use super::{Choice, Choices};
use crate::{
    app::{Action, Binding, Controller, Gesture, Key, List, Shared, Target},
    text::{Message, Subject},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    /// What can be done on the screen in view.
    Screen,
    Language,
    /// One line of Arabic, drawn in each of the ways that terminals need.
    ArabicSamples,
    Settings,
    /// One of the club's games.
    Pairing,
    Study,
    Leavers,
    Evenings,
    /// The leader's own changes to an evening.
    Mend,
    Groups,
    Unwanted,
    /// Who may be learning.
    Children,
    /// Where a class list has its names.
    Sheets,
    Columns,
    OtherColumn,
    /// One of a list of games.
    Game,
}

impl Page {
    /// Where Esc leads, unless that is out of the menu.
    fn parent(self) -> Option<Self> {
        match self {
            Self::Main
            | Self::Pairing
            | Self::Game
            | Self::Children
            | Self::Sheets
            | Self::Columns
            | Self::OtherColumn => None,
            Self::Screen | Self::Language | Self::Settings => Some(Self::Main),
            Self::ArabicSamples => Some(Self::Language),
            Self::Study | Self::Leavers | Self::Evenings | Self::Mend | Self::Groups => {
                Some(Self::Screen)
            }
            Self::Unwanted => Some(Self::Mend),
        }
    }

    fn title(self, subject: Subject) -> Message {
        match self {
            Self::Main => Message::Menu,
            Self::Screen => Message::Subject(subject),

            Self::Language => Message::Language,
            Self::ArabicSamples => Message::PickASample,
            Self::Pairing => Message::EnterResult,
            Self::Study => Message::Study,
            Self::Leavers => Message::WhoIsLeaving,
            Self::Evenings => Message::OtherEvenings,
            Self::Settings => Message::Settings,
            Self::Mend => Message::Mend,
            Self::Sheets => Message::WhichSheet,
            Self::Columns => Message::WhichColumn,
            Self::OtherColumn => Message::WhichOtherColumn,
            Self::Children => Message::WhoIsLearning,
            Self::Groups => Message::Groups,
            Self::Unwanted => Message::RemoveAName,
            Self::Game => Message::Subject(Subject::Game),
        }
    }
}

pub struct Menu {
    pub(super) page: Page,
    subject: Subject,
    /// `None` is the line that goes back.
    lines: Vec<Option<Binding>>,
    /// Those on other pages, whose letters work here too.
    others: Vec<Binding>,
    list: List,
}

impl Menu {
    pub fn new(page: Page, subject: Subject, bindings: Vec<Binding>) -> Self {
        let listed = bindings.into_iter().filter(|binding| binding.page.is_some());
        let (here, others): (Vec<_>, _) = listed.partition(|binding| binding.is_listed_on(page));
        let mut lines: Vec<_> = here.into_iter().map(Some).collect();
        match page {
            Page::Main => {}
            // Its other lines record a result, so it opens on the one that is harmless.
            Page::Pairing => lines.insert(0, None),
            _ => lines.push(None),
        }
        Self { page, subject, lines, others, list: List::WRAPPING }
    }

    /// The selection stays on its line. If that has gone, the menu closes, so that Enter cannot
    /// fall on another.
    pub(super) fn refresh(&mut self, bindings: Vec<Binding>) -> bool {
        let (index, chosen) = (self.list.selected(), self.selected().cloned());
        *self = Self { list: self.list, ..Self::new(self.page, self.subject, bindings) };
        let action = |line: Option<&Binding>| line.map(|binding| binding.action.clone());
        // A choice's action is to take its next value, so it changes each time.
        let is_a_choice = |line: Option<&Binding>| line.is_some_and(|binding| binding.is_a_choice);
        let in_place =
            (is_a_choice(chosen.as_ref()) && is_a_choice(self.selected())).then_some(index);
        let place = in_place.or_else(|| {
            self.lines.iter().position(|line| action(line.as_ref()) == action(chosen.as_ref()))
        });
        self.list.select(place.unwrap_or(0), self.lines.len());
        place.is_some()
    }

    pub fn choices(&self) -> Choices {
        let choice = |line: &Option<Binding>| match line {
            None => Choice { name: Message::Back, key: None, is_available: true },
            Some(binding) => {
                let is_a_shortcut =
                    |key: &&Key| matches!(key, Key::Char('!'..) | Key::PageUp | Key::PageDown);
                let key = binding.keys.iter().find(is_a_shortcut).map(|key| key.name());
                Choice {
                    name: binding.name.clone(),
                    key: key.or_else(|| binding.keys_name.clone()),
                    is_available: binding.is_available(),
                }
            }
        };
        let items = self.lines.iter().map(choice).collect();
        Choices { title: Some(self.page.title(self.subject)), items, list: self.list }
    }

    fn selected(&self) -> Option<&Binding> {
        self.lines.get(self.list.selected())?.as_ref()
    }

    fn back(&self) -> Action {
        self.page.parent().map_or(Action::Dismiss, Action::Menu)
    }

    fn choose(&mut self, shared: &mut Shared) {
        let Some(binding) = self.selected() else { return shared.go(self.back()) };
        if !binding.is_a_choice {
            shared.go(Action::Dismiss);
        }
        shared.go(binding.clone().request());
    }
}

impl Controller for Menu {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let change = |action: Action, key| Binding::new(Message::Change, action).key(key);
        let mut bindings = vec![
            Binding::new(Message::Choose, Action::Choose).key(Key::Enter).in_footer().guarded(),
        ];
        if let Some((line, previous)) = self
            .selected()
            .filter(|line| line.is_available())
            .and_then(|line| Some((line, line.previous.clone()?)))
        {
            bindings = vec![
                change(Action::Choose, Key::Enter).guarded(),
                Binding::label(Message::KeySideways, Message::Change).in_footer(),
                change(*previous, Key::Left),
                change(line.action.clone(), Key::Right),
            ];
        }
        bindings.push(Binding::new(Message::Back, self.back()).key(Key::Esc).in_footer());
        bindings
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        if action == Action::Choose {
            self.choose(shared);
        }
    }
    fn press(&mut self, key: Key, shared: &mut Shared) {
        let has_key = |binding: &Binding| binding.keys.contains(&key);
        let here = self.lines.iter().position(|line| line.as_ref().is_some_and(has_key));
        let elsewhere = self.others.iter().find(|other| has_key(other) && other.is_available());
        match (key, here, elsewhere) {
            (Key::Char(_) | Key::PageUp | Key::PageDown, Some(index), _) => {
                self.list.select(index, self.lines.len());
                self.choose(shared);
            }
            (Key::Char(_), None, Some(other)) => {
                shared.go(Action::Dismiss);
                shared.go(other.clone().request());
            }
            _ => _ = self.list.press(key, self.lines.len()),
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) if index < self.lines.len() => {
                self.list.click(index);
                self.choose(shared);
            }
            Gesture::Press(Target::Square(_)) => shared.go(Action::Dismiss),
            _ => {}
        }
    }
}

//! A page of the screen's commands.

use super::{Choice, Choices};
use crate::{
    app::{Binding, Bindings, Command, Controller, Gesture, Key, List, Shared, Step, Target},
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
}

impl Page {
    /// Where Esc leads, unless that is out of the menu.
    fn parent(self) -> Option<Self> {
        match self {
            Self::Main | Self::Pairing => None,
            Self::Screen | Self::Language | Self::Settings => Some(Self::Main),
            Self::ArabicSamples => Some(Self::Language),
            Self::Study | Self::Leavers | Self::Evenings => Some(Self::Screen),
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
        }
    }
}

pub struct Menu {
    pub(super) page: Page,
    subject: Subject,
    /// `None` is the line that goes back. An inner page opens on it, since it is harmless.
    lines: Vec<Option<Command>>,
    /// Those on other pages, whose letters work here too.
    others: Vec<Command>,
    list: List,
}

impl Menu {
    pub fn new(page: Page, subject: Subject, commands: Vec<Command>) -> Self {
        let listed = commands.into_iter().filter(|command| command.page.is_some());
        let (here, others): (Vec<_>, _) = listed.partition(|command| command.is_listed_on(page));
        let back = (page != Page::Main).then_some(None);
        let lines: Vec<_> = back.into_iter().chain(here.into_iter().map(Some)).collect();
        Self { page, subject, lines, others, list: List::WRAPPING }
    }

    /// The selection stays on its line. If that has gone, the menu closes, so that Enter cannot
    /// fall on another.
    pub(super) fn refresh(&mut self, commands: Vec<Command>) -> bool {
        let id = |line: &Option<Command>| line.as_ref().map(Command::id);
        let chosen = self.lines.get(self.list.selected()).map(id);
        *self = Self { list: self.list, ..Self::new(self.page, self.subject, commands) };
        let place = self.lines.iter().position(|line| Some(id(line)) == chosen);
        self.list.select(place.unwrap_or(0), self.lines.len());
        place.is_some()
    }

    pub fn choices(&self) -> Choices {
        let choice = |line: &Option<Command>| match line {
            None => Choice { name: Message::Back, key: None, is_available: true },
            Some(command) => {
                let is_a_shortcut =
                    |key: &&Key| matches!(key, Key::Char('!'..) | Key::PageUp | Key::PageDown);
                let key = command.keys.iter().find(is_a_shortcut).map(|key| key.name());
                Choice {
                    name: command.name.clone(),
                    key: key.or_else(|| command.keys_name.clone()),
                    is_available: command.is_available(),
                }
            }
        };
        let items = self.lines.iter().map(choice).collect();
        Choices { title: Some(self.page.title(self.subject)), items, list: self.list }
    }

    fn back(&mut self, shared: &mut Shared) {
        shared.go(self.page.parent().map_or(Step::Dismiss, Step::ShowMenu));
    }

    fn choose(&mut self, shared: &mut Shared) {
        let Some(Some(command)) = self.lines.get(self.list.selected()) else {
            return self.back(shared);
        };
        if !command.is_a_choice {
            shared.go(Step::Dismiss);
        }
        shared.go(Step::Request(command.id()));
    }
}

impl Bindings for Menu {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        vec![
            Binding::new(Message::Choose, Self::choose).key(Key::Enter).in_footer(),
            Binding::new(Message::Back, Self::back).key(Key::Esc).in_footer(),
        ]
    }
}

impl Controller for Menu {
    fn press(&mut self, key: Key, shared: &mut Shared) {
        let has_key = |command: &Command| command.keys.contains(&key);
        let here = self.lines.iter().position(|line| line.as_ref().is_some_and(has_key));
        let elsewhere = self.others.iter().find(|other| has_key(other) && other.is_available());
        match (key, here, elsewhere) {
            (Key::Char(_) | Key::PageUp | Key::PageDown, Some(index), _) => {
                self.list.select(index, self.lines.len());
                self.choose(shared);
            }
            (Key::Char(_), None, Some(other)) => {
                shared.steps.extend([Step::Dismiss, Step::Request(other.id())])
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
            Gesture::Press(Target::Square(_)) => shared.go(Step::Dismiss),
            _ => {}
        }
    }
}

//! A page of the screen's commands.

use super::{Choice, Choices};
use crate::{
    app::{Binding, Bindings, Command, Controller, Gesture, Key, Shared, Step, Target},
    text::Message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    NewGame,
    More,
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

pub struct Menu {
    page: Page,
    items: Vec<Command>,
    /// Those on other pages, whose letters work here too.
    others: Vec<Command>,
    selected: usize,
}

impl Menu {
    pub(in crate::app) fn new(page: Page, commands: Vec<Command>) -> Self {
        let listed = commands.into_iter().filter(|command| command.page.is_some());
        let (items, others) = listed.partition(|command| command.is_listed_on(page));
        Self { page, items, others, selected: 0 }
    }

    /// The selection stays on its item. If that has gone, the menu closes, so that Enter cannot
    /// fall on another.
    pub(super) fn refresh(&mut self, commands: Vec<Command>) -> bool {
        let chosen = self.items.get(self.selected).map(Command::id);
        *self = Self::new(self.page, commands);
        let place = self.items.iter().position(|item| Some(item.id()) == chosen);
        self.selected = place.unwrap_or(0);
        place.is_some()
    }

    pub fn choices(&self) -> Choices {
        let title = match self.page {
            Page::Main => Message::Menu,
            Page::NewGame => Message::NewGame,
            Page::More => Message::More,
            Page::Language => Message::Language,
            Page::ArabicSamples => Message::PickASample,
            Page::Pairing => Message::EnterResult,
            Page::Study => Message::Study,
            Page::Leavers => Message::WhoIsLeaving,
            Page::Evenings => Message::OtherEvenings,
            Page::Settings => Message::Settings,
        };
        let choice = |item: &Command| Choice {
            name: item.name.clone(),
            key: item
                .keys
                .iter()
                .find(|key| matches!(key, Key::Char(_)))
                .map(|key| key.name())
                .or_else(|| item.keys_name.clone()),
            is_available: item.is_available(),
        };
        Choices { title, items: self.items.iter().map(choice).collect(), selected: self.selected }
    }

    fn choose(&mut self, index: usize, shared: &mut Shared) {
        let Some(item) = self.items.get(index) else { return };
        self.selected = index;
        shared.notice.clear();
        if !item.is_a_choice {
            shared.go(Step::Dismiss);
        }
        shared.go(Step::Request(item.id()));
    }
}

impl Bindings for Menu {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        let choose = |menu: &mut Self, shared: &mut Shared| menu.choose(menu.selected, shared);
        let back = |menu: &mut Self, shared: &mut Shared| {
            shared.go(if matches!(menu.page, Page::Main | Page::Pairing) {
                Step::Dismiss
            } else {
                Step::ShowMenu(Page::Main)
            });
        };
        vec![
            Binding::new(Message::Choose, choose).key(Key::Enter).hint(1),
            Binding::new(Message::Back, back).key(Key::Esc).hint(2),
        ]
    }
}

impl Controller for Menu {
    fn press(&mut self, key: Key, shared: &mut Shared) {
        let count = self.items.len().max(1);
        match key {
            Key::Down | Key::Tab => self.selected = (self.selected + 1) % count,
            Key::Up | Key::BackTab => self.selected = (self.selected + count - 1) % count,
            Key::Home | Key::PageUp => self.selected = 0,
            Key::End | Key::PageDown => self.selected = count - 1,
            Key::Char(_) => {
                if let Some(index) = self.items.iter().position(|item| item.keys.contains(&key)) {
                    self.choose(index, shared);
                } else if let Some(other) = self
                    .others
                    .iter()
                    .find(|other| other.keys.contains(&key) && other.is_available())
                {
                    shared.steps.extend([Step::Dismiss, Step::Request(other.id())]);
                }
            }
            _ => {}
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) => self.choose(index, shared),
            Gesture::Press(Target::Square(_)) => shared.go(Step::Dismiss),
            _ => {}
        }
    }
}

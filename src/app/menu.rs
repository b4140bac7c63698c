use checkers::Rules;

use super::{Action, App, Arrow, Key, Mode, Overlay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    NewGame,
    Settings,
}

/// A list of actions to choose from.
#[derive(Clone, Copy, Debug)]
pub struct Menu {
    pub topic: Topic,
    pub selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Page(Page),
    /// A question, answered by going back or by the action itself.
    Confirm(Action),
}

impl Menu {
    pub(super) fn open(page: Page) -> Self {
        Self { topic: Topic::Page(page), selected: 0 }
    }

    pub(super) fn confirming(action: Action) -> Self {
        Self { topic: Topic::Confirm(action), selected: 0 }
    }
}

impl App {
    pub fn menu_items(&self, topic: Topic) -> Vec<Action> {
        match topic {
            Topic::Page(Page::Main) => {
                // These keep their places, so that the menu does not shift when the computer moves.
                let listed = |&action: &Action| {
                    let is_playing = matches!(self.mode, Mode::Play);
                    match action {
                        Action::Undo | Action::Redo => true,
                        Action::Hint => is_playing && self.game().outcome().is_none(),
                        Action::Pause => is_playing && self.sitting.clock.is_some(),
                        _ => self.offers(action),
                    }
                };
                let actions = Action::TABLE.iter().map(|&(action, _)| action).filter(listed);
                [Action::Back].into_iter().chain(actions).collect()
            }
            Topic::Page(Page::NewGame) => vec![
                Action::NewGame(Rules::SingleJump),
                Action::NewGame(Rules::English),
                Action::NextLevel,
                Action::NextComputerSide,
                Action::NextClock,
                Action::Open(Page::Main),
            ],
            Topic::Page(Page::Settings) => vec![
                Action::NextTheme,
                Action::ToggleNumbers,
                Action::ToggleTurning,
                Action::Open(Page::Main),
            ],
            Topic::Confirm(action) => vec![Action::Back, action],
        }
    }

    pub(super) fn press_in_menu(&mut self, mut menu: Menu, key: Key) {
        let items = self.menu_items(menu.topic);
        let last = items.len() - 1;
        menu.selected = match (key, menu.topic) {
            (Key::Enter, _) => return self.choose(menu, items[menu.selected.min(last)]),
            (Key::Esc, Topic::Page(Page::Main) | Topic::Confirm(_)) => return,
            (Key::Esc, _) => return self.perform(Action::Open(Page::Main)),
            (Key::Arrow(Arrow::Down) | Key::Tab, _) => (menu.selected + 1) % items.len(),
            (Key::Arrow(Arrow::Up) | Key::BackTab, _) => (menu.selected + last) % items.len(),
            (Key::Home | Key::PageUp, _) => 0,
            (Key::End | Key::PageDown, _) => last,
            _ => match self
                .action_for(key)
                .filter(|action| items.contains(action) || *action == Action::Quit)
            {
                Some(action) => return self.choose(menu, action),
                None => menu.selected,
            },
        };
        self.overlay = Some(Overlay::Menu(menu));
    }

    fn choose(&mut self, menu: Menu, action: Action) {
        match menu.topic {
            Topic::Confirm(asked) if asked == action => self.perform(action),
            _ => self.request(action),
        }
        if action.is_a_choice() {
            self.notice = None;
            self.overlay = Some(Overlay::Menu(menu));
        }
    }
}

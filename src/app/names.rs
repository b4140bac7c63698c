//! Typing the players' names.

use checkers::{BySide, Side};

use super::{App, Arrow, Key, LONGEST_NAME, Overlay};

pub struct NameForm {
    pub names: BySide<String>,
    pub editing: Side,
}

impl App {
    pub(super) fn press_in_names(&mut self, mut form: NameForm, key: Key) {
        match key {
            Key::Esc => return,
            Key::Enter if form.editing == Side::White => {
                self.sitting.set_names(&form.names);
                return self.save();
            }
            Key::Enter | Key::Tab | Key::BackTab | Key::Arrow(Arrow::Up | Arrow::Down) => {
                form.editing = !form.editing;
            }
            _ => key.edit(&mut form.names[form.editing], LONGEST_NAME),
        }
        self.overlay = Some(Overlay::Names(form));
    }
}

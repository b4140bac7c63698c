//! The mouse. Each gesture ends in what a key would have done.

use checkers::Cell;

use super::{App, Arrow, Key, Mode, Overlay};

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Square(Cell),
    /// A line of the open menu, list or form.
    Item(usize),
    /// A key hint.
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Target),
    DragOver(Cell),
    Release(Option<Cell>),
    /// With the number of rows of the move list that are out of view.
    Scroll {
        is_up: bool,
        hidden_rows: usize,
    },
}

impl App {
    pub fn point(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Press(Target::Key(key)) => self.press(key),
            Gesture::Press(Target::Item(index)) => self.click_item(index),
            Gesture::Press(Target::Square(cell)) => self.click_square(cell),
            Gesture::DragOver(cell) if self.dragged_from.is_some() => self.cursor = cell,
            Gesture::DragOver(_) => {}
            Gesture::Release(cell) => {
                let from = self.dragged_from.take();
                if let Some(cell) = cell.filter(|&cell| from.is_some_and(|from| from != cell)) {
                    self.cursor = cell;
                    self.touch();
                }
            }
            Gesture::Scroll { is_up, .. } if self.overlay.is_some() => {
                self.press(Key::Arrow(if is_up { Arrow::Up } else { Arrow::Down }));
            }
            Gesture::Scroll { is_up, hidden_rows } => {
                let rows = self.rows_scrolled.min(hidden_rows);
                self.rows_scrolled =
                    if is_up { hidden_rows.min(rows + 1) } else { rows.saturating_sub(1) };
            }
        }
    }

    fn click_item(&mut self, index: usize) {
        if let (None, Mode::Replay(replay)) = (&self.overlay, &mut self.mode) {
            return replay.go_to_turning_point(index);
        }
        match &mut self.overlay {
            Some(Overlay::Menu(menu)) => menu.selected = index,
            // The first click shows a game's details, and the second opens it.
            Some(Overlay::Library(list)) if list.selected != index => return list.selected = index,
            Some(Overlay::Library(_)) => {}
            Some(Overlay::Names(form)) => return form.editing = checkers::Side::BOTH[index % 2],
            _ => return,
        }
        self.press(Key::Enter);
    }

    fn click_square(&mut self, cell: Cell) {
        if self.overlay.take_if(|open| matches!(open, Overlay::Menu(_))).is_some()
            || self.overlay.is_some()
        {
            return;
        }
        match self.mode {
            Mode::Replay(_) => self.press(Key::Arrow(Arrow::Right)),
            Mode::Play | Mode::Lesson(_) => {
                self.cursor = cell;
                self.touch();
                self.dragged_from =
                    self.held().last().map(|held| held.cell()).filter(|&held| held == cell);
            }
        }
    }
}

//! Choosing one of several things: a line of a list, or the next value of a choice.

use std::ops::Range;

use checkers::Rules;

use crate::app::Key;

const PAGE: usize = 10;

/// The selection in a list. Its owner keeps the lines, and says how many there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List {
    selected: usize,
    /// The line that is kept in the middle. A click leaves it, so that nothing moves under the mouse.
    anchor: usize,
    wraps: bool,
}

impl List {
    /// A short list, in which Down from the last line goes to the first.
    pub const WRAPPING: Self = Self { selected: 0, anchor: 0, wraps: true };

    pub fn at(index: usize) -> Self {
        Self { selected: index, anchor: index, wraps: false }
    }

    pub fn selected(self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize, count: usize) {
        let index = index.min(count.saturating_sub(1));
        if index != self.selected {
            (self.selected, self.anchor) = (index, index);
        }
    }

    pub fn click(&mut self, index: usize) {
        self.selected = index;
    }

    /// Returns whether `key` is one that moves the selection.
    pub fn press(&mut self, key: Key, count: usize) -> bool {
        let (selected, last) = (self.selected, count.saturating_sub(1));
        let index = match key {
            Key::Up | Key::BackTab if self.wraps && selected == 0 => last,
            Key::Down | Key::Tab if self.wraps && selected == last => 0,
            Key::Up | Key::BackTab => selected.saturating_sub(1),
            Key::Down | Key::Tab => selected + 1,
            Key::PageUp => selected.saturating_sub(PAGE),
            Key::PageDown => selected + PAGE,
            Key::Home => 0,
            Key::End => last,
            _ => return false,
        };
        self.select(index, count);
        true
    }

    /// The lines in view, out of `count`, where there is room for `height`.
    pub fn window(self, count: usize, height: usize) -> Range<usize> {
        let around = |line: usize| {
            let first = line.saturating_sub(height / 2).min(count.saturating_sub(height));
            first..count.min(first + height)
        };
        let window = around(self.anchor);
        if window.contains(&self.selected) { window } else { around(self.selected) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Next,
    Previous,
}

/// The choice next to `current`, going round through `None`.
pub fn beside<T: Copy + PartialEq>(
    choices: &[T],
    current: Option<T>,
    direction: Direction,
) -> Option<T> {
    let mut choices = choices.to_vec();
    if direction == Direction::Previous {
        choices.reverse();
    }
    match current {
        None => choices.first().copied(),
        Some(current) => choices.into_iter().skip_while(|&choice| choice != current).nth(1),
    }
}

/// The choices before and after `current`, going round.
pub fn neighbours<T: Copy + PartialEq>(choices: &[T], current: T) -> [T; 2] {
    [Direction::Previous, Direction::Next].map(|way| {
        beside(choices, Some(current), way).or(beside(choices, None, way)).unwrap_or(current)
    })
}

pub fn following<T: Copy + PartialEq>(choices: &[T], current: Option<T>) -> Option<T> {
    beside(choices, current, Direction::Next)
}

pub fn other_rules(rules: Rules) -> Rules {
    if rules == Rules::English { Rules::SingleJump } else { Rules::English }
}

//! What a frame holds besides its cells.

use ratatui::layout::{Position, Rect};

use super::Pictures;
use crate::app::Target;

/// The widgets fill it in as they are rendered.
#[derive(Default)]
pub struct Drawn {
    /// What a click does, by where it is.
    pub(super) targets: Vec<(Rect, Target)>,
    /// How many rows of the move list did not fit, if it was shown.
    pub hidden_move_rows: Option<usize>,
    /// The text of the rows that did not fit.
    pub overflows: Vec<String>,
    /// Whether it shows only the request for a bigger window.
    pub is_too_small: bool,
    /// To be sent after the cells, which lie under them.
    pub pictures: Option<Pictures>,
}

impl Drawn {
    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(at)).map(|&(_, target)| target)
    }
}

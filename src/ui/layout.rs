//! Where the board and the panel go in a window of any size.

use ratatui::layout::{Position, Rect};

const SMALLEST_WINDOW: (u16, u16) = (40, 12);
const NARROWEST_PANEL: u16 = 24;
const NARROWEST_MENU: u16 = 29;
const WIDEST_PANEL: u16 = 44;
const LOWEST_PANEL: u16 = 8;
const TALLEST_PANEL: u16 = 64;

pub struct Layout {
    pub board: Grid,
    pub panel: Rect,
    /// Beside the board where that leaves room for its words, and otherwise over it.
    pub menu: Rect,
    /// For what takes the board's place.
    pub page: Rect,
}

/// The 64 squares on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    origin: Position,
    /// The side of a square in columns. A cell is twice as tall as it is wide, so it is also the
    /// side in half rows. It is even, or else 3.
    side: u16,
    /// The rows from one square to the next, in half rows: `side`, or 2 where no row can be shared.
    pitch: u16,
}

impl Grid {
    const SMALLEST_SIDE: u16 = 3;

    /// The whole cells of one square. At side 3, a row between two squares is shared by both.
    pub fn square(self, column: u8, row: u8) -> Rect {
        let x = self.origin.x + u16::from(column) * self.side;
        let y = self.origin.y + (u16::from(row) * self.pitch).div_ceil(2);
        Rect::new(x, y, self.side, self.side / 2)
    }

    /// Whether a click at `at` is on a square. A shared row counts for the square above it.
    pub fn is_on(self, column: u8, row: u8, at: Position) -> bool {
        let square = self.square(column, row);
        let shared = u16::from(self.has_shared_rows() && row.is_multiple_of(2));
        Rect { height: square.height + shared, ..square }.contains(at)
    }

    pub fn has_shared_rows(self) -> bool {
        self.pitch % 2 == 1
    }

    fn side_within(width: u16, height: u16) -> u16 {
        ((width / 16).min(height / 8) * 2).max(Self::SMALLEST_SIDE)
    }
}

impl Layout {
    /// A shared row takes a half block in two colours, which not every terminal can show.
    pub fn fitting(window: Rect, can_share_rows: bool) -> Option<Self> {
        let Rect { width, height, .. } = window;
        if width < SMALLEST_WINDOW.0 || height < SMALLEST_WINDOW.1 {
            return None;
        }
        let beside = Grid::side_within(width - (NARROWEST_PANEL + 2).max(width / 5), height);
        let above = Grid::side_within(width, height - LOWEST_PANEL);
        let is_upright = above > beside || (width < 50 && height >= 12 + LOWEST_PANEL);
        let side = if is_upright { above } else { beside };
        let (board_width, board_height) = (8 * side, 4 * side);
        // By hand, since ratatui's constraint solver takes longer than the rest of a frame.
        let centred = |columns: u16, rows: u16| {
            let (columns, rows) = (columns.min(width), rows.min(height));
            Rect::new(
                window.x + (width - columns) / 2,
                window.y + (height - rows) / 2,
                columns,
                rows,
            )
        };

        let (origin, panel) = if is_upright {
            let panel_height = (height - board_height).min(TALLEST_PANEL / 3);
            let both = centred(board_width.max(SMALLEST_WINDOW.0), board_height + panel_height);
            let origin = Position::new(both.x + (both.width - board_width) / 2, both.y);
            (origin, Rect { y: both.y + board_height, height: panel_height, ..both })
        } else {
            let gap = if width - board_width >= 30 { 2 } else { 1 };
            let panel_width = (width - board_width - 2 * gap + 1).min(WIDEST_PANEL);
            let both = centred(board_width + 2 * gap - 1 + panel_width, board_height);
            let rows = centred(0, board_height.clamp(24, TALLEST_PANEL));
            (both.as_position(), Rect { x: both.x + board_width + gap, width: panel_width, ..rows })
        };
        let pitch = if can_share_rows { side } else { side - side % 2 };
        let origin = Position { y: origin.y + 2 * (side - pitch), ..origin };
        let page = centred((width - 2).min(96), height.min(40));
        let menu = if panel.width < NARROWEST_MENU { window } else { panel };
        Some(Self { board: Grid { origin, side, pitch }, panel, menu, page })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_and_the_panel_share_every_window() {
        for (width, height) in
            (40..=400).flat_map(|width| (12..=120).map(move |height| (width, height)))
        {
            let window = Rect::new(0, 0, width, height);
            let layout = Layout::fitting(window, true).unwrap();
            let board = layout.board.square(0, 0).union(layout.board.square(7, 7));
            assert_eq!(board.width, 2 * board.height);
            assert_eq!(window.union(board).union(layout.panel), window);
            assert!(!board.intersects(layout.panel) && layout.panel.width >= 15, "{window}");
        }
    }
}

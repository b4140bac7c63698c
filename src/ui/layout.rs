//! Where the board and the panel go in a window of any size.

use ratatui::layout::{Constraint::Length, Flex, Layout, Position, Rect, Size};

use super::Pixels;

const SMALLEST_WINDOW: (u16, u16) = (40, 12);
const NARROWEST_PANEL: u16 = 24;
const NARROWEST_MENU: u16 = 29;
const WIDEST_PANEL: u16 = 46;
const LOWEST_PANEL: u16 = 8;
const TALLEST_PANEL: u16 = 64;

pub struct Areas {
    pub board: Rect,
    pub panel: Rect,
    /// Beside the board where that leaves room for its words, and otherwise over it.
    pub menu: Rect,
    /// For what takes the board's place.
    pub page: Rect,
}

/// The 64 squares on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    origin: Position,
    /// The columns of one square.
    side: u16,
    /// Of the whole board. They need not divide by 8.
    rows: u16,
}

impl Grid {
    const SMALLEST_SIDE: u16 = 3;

    pub fn new(board: Rect) -> Self {
        Self { origin: board.as_position(), side: board.width / 8, rows: board.height }
    }

    pub fn origin(self) -> Position {
        self.origin
    }

    pub fn side(self) -> u16 {
        self.side
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    /// The cells whose middles are on one square.
    pub fn tile(self, column: u8, row: u8) -> Rect {
        let x = self.origin.x + u16::from(column) * self.side;
        Rect::new(x, self.origin.y + self.top(row), self.side, self.top(row + 1) - self.top(row))
    }

    fn top(self, row: u8) -> u16 {
        (u16::from(row) * self.rows + 4) / 8
    }
}

/// The largest board that fits. In cells every square is the same whole number of rows.
pub fn largest_board(room: Size, pixels: Option<Pixels>) -> Size {
    let room = pixels.map_or(room, |Pixels { cell, longest_side, .. }| {
        let cells = |length: u16| longest_side / length.max(1);
        Size::new(room.width.min(cells(cell.width)), room.height.min(cells(cell.height)))
    });
    let widest = (room.width / 8).max(Grid::SMALLEST_SIDE);
    let Some(Pixels { cell, .. }) = pixels else {
        // A cell is taken to be twice as tall as it is wide.
        return match (widest / 2).min(room.height / 8) {
            rows @ 2.. => Size::new(16 * rows, 8 * rows),
            _ => Size::new(8 * Grid::SMALLEST_SIDE, 8),
        };
    };
    let scaled = |length: u16, times: u16, over: u16| {
        let (times, over) = (u64::from(times), u64::from(over.max(1)));
        u16::try_from((u64::from(length) * times + over / 2) / over).unwrap_or(u16::MAX)
    };
    // A square may be a sixteenth too tall, to fill the window.
    let tallest = scaled(widest.saturating_mul(17) / 2, cell.width, cell.height);
    let rows = tallest.min(room.height).clamp(8, 1000);
    let side = scaled(rows, cell.height, cell.width.saturating_mul(8));
    Size::new(8 * side.clamp(Grid::SMALLEST_SIDE, widest), rows)
}

impl Areas {
    pub fn fitting(window: Rect, pixels: Option<Pixels>) -> Option<Self> {
        let Rect { width, height, .. } = window;
        if width < SMALLEST_WINDOW.0 || height < SMALLEST_WINDOW.1 {
            return None;
        }
        // The board keeps off a row on which a picture would scroll the screen.
        let spare = u16::from(pixels.is_some_and(|pixels| pixels.spares_last_row));
        let beside = largest_board(
            Size::new(width - (NARROWEST_PANEL + 2).max(width / 5), height - spare),
            pixels,
        );
        let above = largest_board(Size::new(width, height - LOWEST_PANEL), pixels);
        let is_upright = above.width > beside.width || (width < 50 && height >= 12 + LOWEST_PANEL);
        let Size { width: board_width, height: board_height } =
            if is_upright { above } else { beside };
        let (board, panel) = if is_upright {
            let panel_height = (height - board_height).min(TALLEST_PANEL / 3);
            let both = window.centered_horizontally(Length(board_width.max(SMALLEST_WINDOW.0)));
            let [board, panel] =
                both.layout(&Layout::vertical([board_height, panel_height]).flex(Flex::Center));
            (board.centered_horizontally(Length(board_width)), panel)
        } else {
            let gap = match width - board_width {
                ..30 => 1,
                30..60 => 2,
                _ => 4,
            };
            let panel_width = (width - board_width - 2 * gap + 1).min(WIDEST_PANEL);
            let columns =
                Layout::horizontal([board_width, gap, panel_width, gap - 1]).flex(Flex::Center);
            let [board, _, panel, _] = window.layout(&columns);
            (
                Rect { height: height - spare, ..board }.centered_vertically(Length(board_height)),
                panel.centered_vertically(Length(board_height.clamp(24, TALLEST_PANEL))),
            )
        };
        let page = window.centered(Length((width - 2).min(96)), Length(height.min(40)));
        let menu = if panel.width < NARROWEST_MENU { window } else { panel };
        Some(Self { board, panel, menu, page })
    }
}

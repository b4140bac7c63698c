//! Where things go in a window.

use checkers::ui::{Pixels, layout::*};
use ratatui::layout::Rect;

#[test]
fn the_board_and_the_panel_share_every_window() {
    for (width, height) in
        (40..=400).step_by(7).flat_map(|width| (12..=120).map(move |height| (width, height)))
    {
        let window = Rect::new(0, 0, width, height);
        let pixels = |width, height| {
            Some(Pixels { cell: (width, height).into(), spares_last_row: true, longest_side: 1000 })
        };
        for material in [None, pixels(11, 23), pixels(10, 17), pixels(9, 200)] {
            let layout = Areas::fitting(window, material).unwrap();
            let board =
                Grid::new(layout.board).tile(0, 0).union(Grid::new(layout.board).tile(7, 7));
            assert_eq!(window.union(board).union(layout.panel), window);
            assert!(!board.intersects(layout.panel) && layout.panel.width >= 15, "{window}");
            match material {
                Some(Pixels { cell, .. }) => {
                    assert!(board.bottom() < height, "{window}");
                    assert!(board.width * cell.width <= 1000);
                    assert!(board.height * cell.height <= 1000 || board.height == 8);
                }
                None => assert_eq!(board.height % 8, 0),
            }
        }
    }
}

#[test]
fn a_reviews_markers_never_collide() {
    use checkers::ui::review::spread;
    assert_eq!(spread(vec![3, 3, 4, 14, 14], 15), [3, 5, 7, 12, 14]);
    assert_eq!(spread(vec![14; 8], 15), [0, 2, 4, 6, 8, 10, 12, 14]);
}

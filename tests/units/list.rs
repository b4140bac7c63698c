//! Scrolling a list.

use checkers::app::List;

#[test]
fn the_selection_is_always_in_view_and_a_click_scrolls_nothing() {
    for (count, height) in (1..30).flat_map(|count| (1..12).map(move |height| (count, height))) {
        for index in 0..count {
            let mut list = List::at(index);
            let window = list.window(count, height);
            assert!(window.contains(&index) && window.len() == count.min(height));
            list.click(window.start);
            assert_eq!(list.window(count, height), window);
        }
    }
}

use checkers::Rules;

use super::*;
use crate::app::tests::{START, app_at};

const MIDDLE_GAME: &str = "B:W18,21,22,24,27,28,K3,32:B5,6,K31,11,14,K15,12";

fn view_of(app: &App, width: u16, height: u16) -> View {
    let mut view = View::default();
    view.resize(Rect::new(0, 0, width, height));
    view.draw(app);
    view
}

fn screen(app: &App, width: u16, height: u16) -> String {
    let view = view_of(app, width, height);
    let rows = view.frame.content.chunks(width.max(1).into());
    let rows = rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

#[test]
fn screens() {
    for (name, fen, keys, width, height) in [
        ("start", START, "", 80, 24),
        ("jump", MIDDLE_GAME, "Enter Tab", 80, 24),
        ("smallest", MIDDLE_GAME, "5-9 Enter", 40, 12),
        ("menu", START, "11-15 Enter Esc Down", 80, 24),
        ("help", START, "?", 80, 24),
        ("end", "B:W15:B11,K20", "11x18 Enter", 80, 24),
    ] {
        let app = app_at(Rules::SingleJump, fen).after(keys);
        insta::assert_snapshot!(name, screen(&app, width, height));
    }
}

#[test]
fn the_promised_words_appear() {
    for (fen, keys, words) in [
        (MIDDLE_GAME, "", "A jump is compulsory"),
        ("B:W32:B15", "15-11 Enter", "Only kings move backward"),
        ("B:W6,15:B1,4", "1x10x19 Enter", "One jump a turn"),
        ("B:W6,15:B1,4", "Enter Tab Enter Enter", "One jump a turn"),
        ("B:W6:B27", "27-32 Enter", "Crowned!"),
    ] {
        let shown = screen(&app_at(Rules::SingleJump, fen).after(keys), 80, 24);
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn a_small_window_asks_for_more_room() {
    let app = app_at(Rules::SingleJump, START);
    assert!(screen(&app, 39, 12).contains("bigger") && screen(&app, 40, 11).contains("bigger"));
}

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

#[test]
fn random_keys_at_random_sizes_keep_the_status_in_view() {
    let mut random = fastrand::Rng::with_seed(5);
    for (rules, fen) in [(Rules::SingleJump, START), (Rules::English, MIDDLE_GAME)] {
        let mut app = app_at(rules, fen);
        for step in 0..6000 {
            app = app.after(random_key(&mut random));
            if step % 8 == 0 {
                let (width, height) = (random.u16(..110), random.u16(..44));
                let shown = screen(&app, width, height);
                let is_too_small = width < 40 || height < 12;
                assert!(is_too_small || shown.contains(&words::status(app.game())), "{shown}");
            }
        }
    }
}

#[test]
fn redrawing_only_what_changed_gives_the_whole_picture() {
    let mut random = fastrand::Rng::with_seed(6);
    for (width, height) in [(40, 12), (80, 24)] {
        let mut app = app_at(Rules::English, MIDDLE_GAME);
        let mut view = view_of(&app, width, height);
        let mut shown = view.frame.clone();
        for _ in 0..600 {
            app = app.after(random_key(&mut random));
            for at in view.draw(&app).into_iter().flat_map(Rect::positions) {
                shown[at] = view.frame[at].clone();
            }
            assert_eq!(shown, view_of(&app, width, height).frame);
        }
    }
}

fn random_key(random: &mut fastrand::Rng) -> &'static str {
    let keys =
        "Tab Tab Tab Enter Enter Enter Up Down Down Left Right Esc BackTab End u r t n ? 1 -";
    random.choice(keys.split(' ').collect::<Vec<_>>()).unwrap()
}

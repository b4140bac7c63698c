use checkers::{BySide, Rules, Square};

use super::*;
use crate::app::{
    Action, Gesture, Key,
    tests::{START, app_at, blundered},
};

const MIDDLE_GAME: &str = "B:W18,21,22,24,27,28,K3,32:B5,6,K31,11,14,K15,12";

fn view_of(app: &App, width: u16, height: u16) -> View {
    view_on(Display::default(), app, width, height)
}

fn view_on(display: Display, app: &App, width: u16, height: u16) -> View {
    let mut view = View::new(display);
    view.resize(Rect::new(0, 0, width, height));
    view.draw(app, |_, _| {});
    view
}

fn screen(app: &App, width: u16, height: u16) -> String {
    text_of(&view_of(app, width, height))
}

fn text_of(view: &View) -> String {
    let rows = view.frame.content.chunks(view.frame.area.width.max(1).into());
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
                let display = random.choice(displays().collect::<Vec<_>>()).unwrap();
                let shown = text_of(&view_on(display, &app, width, height));
                assert!(shown.is_ascii() || !display.is_ascii, "{shown}");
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
            view.draw(&app, |frame, changed| {
                for at in changed.iter().copied().flat_map(Rect::positions) {
                    shown[at] = frame[at].clone();
                }
            });
            assert_eq!(shown, view_of(&app, width, height).frame);
        }
    }
}

fn random_key(random: &mut fastrand::Rng) -> &'static str {
    let keys = "Tab Tab Tab Enter Enter Enter Up Down Down Left Right Esc BackTab End u r t n i v g p ? 1 -";
    random.choice(keys.split(' ').collect::<Vec<_>>()).unwrap()
}

fn displays() -> impl Iterator<Item = Display> {
    let all = [Colours::Any, Colours::Palette256, Colours::Named16, Colours::None];
    all.into_iter().flat_map(|colours| [false, true].map(|is_ascii| Display { colours, is_ascii }))
}

#[test]
fn without_colour_everything_differs_by_shape() {
    let fen = "B:W22,K24:B11,K9";
    for (is_ascii, height) in
        [false, true].into_iter().flat_map(|ascii| [12, 16, 24, 32, 56].map(|rows| (ascii, rows)))
    {
        let mut shapes = std::collections::BTreeSet::new();
        // Four pieces, then a man that is picked, and an empty square bare, marked and pointed at.
        let cases = [
            ("", 22),
            ("", 24),
            ("t t Up", 9),
            ("Up", 11),
            ("", 11),
            ("Enter", 11),
            ("Enter Up", 11),
            ("", 15),
            ("Enter", 15),
            ("Up Right", 15),
        ];
        for (keys, number) in cases {
            let app = app_at(Rules::SingleJump, fen).after(keys);
            let view = view_on(
                Display { colours: Colours::None, is_ascii },
                &app,
                height * 10 / 3,
                height,
            );
            let (column, row) = app.place_of(Square::new(number).unwrap().cell());
            let cells = view
                .grid
                .unwrap()
                .square(column, row)
                .positions()
                .map(|at| view.frame[at].symbol());
            let shape = cells.collect::<String>().replace(char::is_numeric, " ");
            assert!(shapes.insert(shape), "{keys} on {number}, {height} rows, ASCII {is_ascii}");
        }
    }
}

#[test]
fn no_name_moves_the_board_or_hides_the_status() {
    for name in ["W".repeat(200), "李".repeat(200), "مرحبا ".repeat(30), "e\u{301}".repeat(99)]
    {
        for (width, height) in [(40, 12), (64, 18), (80, 24), (50, 40)] {
            let mut app = app_at(Rules::SingleJump, START);
            let plain = view_of(&app, width, height);
            app.sitting.set_names(&BySide::from_fn(|_| name.clone()));
            let named = view_of(&app, width, height);
            let grid = named.grid.unwrap();
            let mut board = grid.square(0, 0).union(grid.square(7, 7)).positions();
            assert!(board.all(|at| named.frame[at] == plain.frame[at]));
            assert!(text_of(&named).contains("Black to move"));
        }
    }
}

#[test]
fn a_click_finds_squares_hints_and_menu_lines() {
    let click = |app: &mut App, text: &str| {
        let view = view_of(app, 80, 24);
        let shown = text_of(&view);
        let (y, line) = (0..).zip(shown.lines()).find(|(_, line)| line.contains(text)).unwrap();
        let x = line.split(text).next().unwrap().chars().count().try_into().unwrap();
        let target = view.target_at(Position::new(x, y), app).unwrap();
        app.point(Gesture::Press(target));
        target
    };
    let mut app = app_at(Rules::SingleJump, START);
    assert_eq!(click(&mut app, "19"), Target::Square(Square::new(19).unwrap().cell()));
    assert_eq!(click(&mut app, "menu"), Target::Key(Key::Esc));
    click(&mut app, words::action_name(Action::TurnBoard));
    assert_eq!(click(&mut app, "20"), Target::Square(Square::new(20).unwrap().cell()));
    assert!(app.is_turned());
}

#[test]
fn a_review_fits_every_window_while_it_runs_and_after() {
    for (app, words) in
        [(blundered().after("v"), "Reviewing"), (blundered().after("v").thinking(), "Better was")]
    {
        for (display, (width, height)) in
            displays().zip([(40, 12), (80, 24), (50, 40), (200, 60)].repeat(2))
        {
            let shown = text_of(&view_on(display, &app, width, height));
            assert!(shown.contains(words) && (shown.is_ascii() || !display.is_ascii), "{shown}");
        }
    }
}

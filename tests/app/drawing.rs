//! What is drawn, at every size and on every kind of terminal.

use checkers::Square;
use ratatui::{Terminal, layout::Position};

use super::{
    harness::{View, text_of},
    *,
};
use checkers::{
    app::{Gesture, Target},
    runtime::terminal::backend::FrameBackend,
    text::Translator,
    ui::{Capabilities, Colours, Drawn, Glyphs, Pixels, Root},
};

const MIDDLE_GAME: &str = "B:W18,21,22,24,27,28,K3,32:B5,6,K31,11,14,K15,12";

fn displays() -> impl Iterator<Item = Capabilities> {
    let all =
        [Colours::Any, Colours::Palette256, Colours::Named16, Colours::Console, Colours::None];
    all.into_iter().flat_map(|colours| {
        [Glyphs::Diagonals, Glyphs::Eighths, Glyphs::Halves, Glyphs::Console, Glyphs::Ascii]
            .map(|glyphs| Capabilities { colours, glyphs, ..Capabilities::default() })
    })
}

/// The cells where a click finds a square that passes `test`.
fn cells_of(view: &View, test: impl Fn(checkers::Cell) -> bool) -> Vec<&ratatui::buffer::Cell> {
    let is_on_it =
        |&at: &Position| matches!(view.target_at(at), Some(Target::Square(cell)) if test(cell));
    view.frame().area.positions().filter(is_on_it).map(|at| &view.frame()[at]).collect()
}

#[test]
fn screens() {
    for (name, fen, keys, width, height) in [
        ("start", START, "", 80, 24),
        ("jump", MIDDLE_GAME, "Enter", 80, 24),
        ("smallest", MIDDLE_GAME, "5-9 Enter", 40, 12),
        ("menu", START, "11-15 Enter Esc Down", 80, 24),
        ("help", START, "?", 80, 24),
        ("end", "B:W15:B11,K20", "11x18 Enter", 80, 24),
    ] {
        insta::assert_snapshot!(name, at(Rules::SingleJump, fen).after(keys).screen(width, height));
    }
}

#[test]
fn the_promised_words_appear() {
    for (fen, keys, words) in [
        (MIDDLE_GAME, "", "A jump is compulsory"),
        ("B:W32:B15", "15-11 Enter", "Only kings move backward"),
        ("B:W6,15:B1,4", "1x10x19 Enter", "One jump a turn"),
        ("B:W6,15:B1,4", "Enter Wait Enter 10 Enter", "One jump a turn"),
        ("B:W6:B27", "27-32 Enter", "Crowned!"),
    ] {
        let shown = at(Rules::SingleJump, fen).after(keys).screen(80, 24);
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn a_small_window_asks_for_more_room() {
    assert!(start().screen(39, 12).contains("bigger") && start().screen(40, 11).contains("bigger"));
}

#[test]
fn random_keys_at_random_sizes_keep_the_status_in_view() {
    let mut random = fastrand::Rng::with_seed(5);
    for mut run in [timed(computer_as(Side::White)), at(Rules::English, MIDDLE_GAME)] {
        for step in 0..2400 {
            run = if run.has_quit() { run.restarted() } else { random_input(run, &mut random) };
            if step % 3 == 0 {
                let (width, height) = (random.u16(..110), random.u16(..44));
                let display = random.choice(displays().collect::<Vec<_>>()).unwrap();
                let shown = text_of(&run.drawn(display, width, height));
                let headline = run.app().board().map(|board| board.headline());
                let status = Translator::default().text(&headline.unwrap_or(Message::Menu));
                let is_english = run.app().language() == checkers::model::Language::English;
                let has_a_board = run.app().board().is_some();
                assert!(
                    width < 40
                        || height < 12
                        || !is_english
                        || !has_a_board
                        || shown.contains(&status),
                    "{shown}"
                );
            }
        }
    }
}

#[test]
fn the_bytes_that_are_sent_leave_the_terminal_showing_the_frame() {
    let mut random = fastrand::Rng::with_seed(6);
    for (width, height) in [(40, 12), (80, 24), (120, 30)] {
        let mut run = at(Rules::English, MIDDLE_GAME);
        let mut backend = FrameBackend::new(false);
        backend.set_size((width, height).into());
        let (mut terminal, mut shown) =
            (Terminal::new(backend).unwrap(), vt100::Parser::new(height, width, 0));
        for step in 0..300 {
            run = if step % 40 == 39 { run.after("F2") } else { random_input(run, &mut random) };
            let root = Root { app: run.app(), capabilities: Capabilities::default() };
            let frame = terminal.draw(|frame| {
                frame.render_stateful_widget(root, frame.area(), &mut Drawn::default())
            });
            let frame = frame.unwrap().buffer.clone();
            shown.process(&terminal.backend_mut().finish_frame(None).unwrap());
            for at in frame.area.positions() {
                let (cell, wanted) = (shown.screen().cell(at.y, at.x).unwrap(), &frame[at]);
                let ratatui::style::Color::Rgb(red, green, blue) = wanted.bg else {
                    panic!("{wanted:?}")
                };
                assert_eq!(
                    (cell.contents(), cell.bgcolor()),
                    (wanted.symbol(), vt100::Color::Rgb(red, green, blue))
                );
            }
        }
    }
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
            let display = Capabilities {
                colours: Colours::None,
                glyphs: if is_ascii { Glyphs::Ascii } else { Glyphs::Eighths },
                ..Capabilities::default()
            };
            let drawn = by_squares(Rules::SingleJump, fen).after(keys).drawn(
                display,
                height * 10 / 3,
                height,
            );
            let cells = cells_of(&drawn, |cell| cell == Square::new(number).unwrap().cell());
            let shape = cells
                .iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .replace(char::is_numeric, " ");
            assert!(shapes.insert(shape), "{keys} on {number}, {height} rows, ASCII {is_ascii}");
        }
    }
}

#[test]
fn a_mark_changes_no_cell_of_another_square() {
    let fen = "B:W18,22,K3:B5,K31,14";
    for display in displays() {
        for (width, height) in [(80, 24), (150, 48)] {
            let drawn = |keys| at(Rules::SingleJump, fen).after(keys).drawn(display, width, height);
            let is_light = |cell: checkers::Cell| cell.square().is_err();
            let (bare, marked) = (drawn(""), [drawn("Enter"), drawn("14x23 Enter")]);
            assert!(
                marked.iter().all(|marked| cells_of(marked, is_light) == cells_of(&bare, is_light))
            );
        }
    }
}

#[test]
fn every_picture_lies_within_its_board_at_any_size() {
    let mut random = fastrand::Rng::with_seed(19);
    let (mut run, mut boards) =
        (Harness::with_settings(Session::casual(Game::new(Rules::English)), ""), 0);
    for _ in 0..400 {
        run = if run.has_quit() {
            run.restarted()
        } else {
            random_input(run, &mut random).waiting(random.u64(..200))
        };
        let cell: ratatui::layout::Size = (random.u16(3..8), random.u16(6..16)).into();
        let pixels =
            Some(Pixels { cell, spares_last_row: random.bool(), longest_side: random.u16(..) });
        let view = run.drawn(
            Capabilities { pixels, ..Capabilities::default() },
            random.u16(30..130),
            random.u16(8..44),
        );
        let Some(board) = view.drawn.pictures else { continue };
        let (width, height) = (8 * board.painter.width, u32::from(board.grid.rows() * cell.height));
        assert!(board.layers.iter().all(|layer| layer.x + board.painter.width <= width
            && layer.y + board.painter.height <= height));
        assert_eq!(board.layers.iter().filter(|layer| layer.z == 1).count(), 64);
        boards += 1;
    }
    assert!(boards > 100, "{boards}");
}

#[test]
fn in_cells_every_man_is_drawn_alike_and_is_symmetrical() {
    for (width, height) in
        [(64, 16), (80, 24), (100, 28), (120, 30), (120, 36), (170, 48), (240, 70)]
    {
        let view = start().after("11-15 Enter").drawn(Capabilities::default(), width, height);
        let man = |number| cells_of(&view, |cell| cell == Square::new(number).unwrap().cell());
        assert!([1, 4, 5, 8, 9, 12].iter().all(|&number| man(number) == man(1)));
        let side = (man(1).len() / 2).isqrt();
        let is_blank: Vec<_> = man(1).iter().map(|cell| cell.symbol() == " ").collect();
        assert!(
            is_blank.iter().eq(is_blank.iter().rev()) && man(1).len() == 2 * side * side,
            "{width}x{height}"
        );
    }
}

#[test]
fn no_name_moves_the_board_or_hides_the_status() {
    for name in ["W".repeat(200), "李".repeat(200), "مرحبا ".repeat(30), "e\u{301}".repeat(99)]
    {
        for (width, height) in [(40, 12), (64, 18), (80, 24), (50, 40)] {
            let session = Session::new(Game::new(Rules::SingleJump), named(&name, &name), None);
            let [plain, named] = [start(), Harness::with(session)]
                .map(|run| run.drawn(Capabilities::default(), width, height));
            assert_eq!(cells_of(&named, |_| true), cells_of(&plain, |_| true));
            assert!(text_of(&named).contains("Black to move"));
        }
    }
}

#[test]
fn a_click_finds_squares_hints_and_menu_lines() {
    let find = |run: &Harness, text: &str| {
        let view = run.drawn(Capabilities::default(), 80, 24);
        let shown = text_of(&view);
        let (y, line) = (0..).zip(shown.lines()).find(|(_, line)| line.contains(text)).unwrap();
        let x = line.split(text).next().unwrap().chars().count().try_into().unwrap();
        view.target_at(Position::new(x, y)).unwrap()
    };
    let click = |run: Harness, text| {
        let target = find(&run, text);
        run.given(Input::Mouse(Gesture::Press(target))).waiting(500)
    };
    let square = |number| Target::Square(Square::new(number).unwrap().cell());
    assert_eq!(find(&start(), "19"), square(19));
    let run = click(click(click(start(), "menu"), "This game"), "Turn the board");
    assert!(run.board().is_turned && find(&run, "20") == square(20));
}

#[test]
fn a_review_fits_every_window_while_it_runs_and_after() {
    let reviews =
        [(blundered().after("v"), "Reviewing"), (blundered().after("v").thinking(), "It allows")];
    for (run, words) in reviews {
        for display in displays() {
            for (width, height) in [(40, 12), (80, 24), (50, 40), (200, 60)] {
                let shown = text_of(&run.drawn(display, width, height));
                assert!(
                    shown.contains(words) && (shown.is_ascii() || !display.is_ascii()),
                    "{shown}"
                );
            }
        }
    }
}

#[test]
fn a_square_that_is_named_shows_its_number_under_a_piece_too() {
    for display in displays() {
        for (width, height) in [(40, 12), (64, 18), (80, 24), (150, 48)] {
            for (keys, number) in [("2", 31), ("2", 22), ("5-9 Enter", 14), ("Enter", 23)] {
                let view = at(Rules::SingleJump, "B:W18,22,K3:B5,K31,14")
                    .after("Tab")
                    .after(keys)
                    .drawn(display, width, height);
                let cells = cells_of(&view, |cell| cell == Square::new(number).unwrap().cell());
                let shown: String = cells.iter().map(|cell| cell.symbol()).collect();
                assert!(
                    shown.contains(&number.to_string()),
                    "{number} after {keys}, {display:?}:\n{}",
                    text_of(&view)
                );
            }
        }
    }
}

#[test]
fn the_banner_names_the_player_and_a_solved_lesson_has_no_turn() {
    assert!(timed(named("Amel", "Sami")).screen(80, 24).contains("Black to move · Amel"));
    let solved = start().learning(Unit::Rules).after("11-15 Enter").screen(80, 24);
    assert!(solved.contains("Well done!") && !solved.contains("to move"));
}

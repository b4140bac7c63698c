//! Every screen and every message, in every language.

use ratatui::layout::Position;

use super::*;
use checkers::{
    app::{Gesture, Target},
    coach::{Idea, Lesson},
    model::Language,
    ui::Capabilities,
};

const SIZES: [(u16, u16); 5] = [(40, 12), (50, 14), (64, 18), (80, 24), (150, 48)];

/// Draws it in each language at each size, and returns what did not fit.
fn misfits(mut run: Harness) -> Vec<String> {
    let mut found = Vec::new();
    for _ in Language::ALL {
        for (width, height) in SIZES {
            let rows = run.drawn(Capabilities::default(), width, height).drawn.overflows;
            found.extend(rows.iter().map(|row| format!("{width}x{height}: {row}")));
        }
        run = run.after("F2");
    }
    found
}

#[test]
fn every_screen_fits_in_every_language() {
    let long = || timed(named("Abderrahmane Benmohammed", "عبد الرحمن بن محمد الجزائري"));
    let mut runs = vec![
        start().restarted(),
        long().after("11-15 Enter 22-18 Enter 9-13 Enter"),
        long().after("11-15 Enter").resigning(),
        long().after("11-15 Enter").resigning().after("n").resigning().restarted(),
        long().after("11-15 Enter g"),
        long().after("11-15 Enter g Right"),
        long().after("11-15 Enter g Right Enter"),
        long().after("11-15 Enter g Right Esc"),
        long().after("11-15 Enter g Right ?"),
        timed(computer_as(Side::Black)),
        start().after("i i").thinking(),
        start().after("Enter Wait Enter"),
        start().after("Enter Down"),
        long().after("11-15 Enter p"),
        long().after("11-15 Enter 22-18 Enter PageUp"),
        long().after("11-15 Enter").waiting(55_000),
        long().after("11-15 Enter").resigning().waiting(900),
        long().after("11-15 Enter").resigning().after("u"),
        long().choosing(&Message::OpenNewGame).after("Down Left End Up Right"),
        start().after("?"),
        start().after("Esc"),
        start().choosing(&Message::Languages(Vec::new())).choosing(&Message::OpenArabicSamples),
        blundered().after("v"),
        study::studied(),
        study::studied().after("e"),
        study::studied().choosing(&Message::OpenStudy),
        study::studied().after("?"),
        study::studied().after("c"),
        study::setting_up(),
        study::setting_up().after("c"),
        study::setting_up().after("Esc"),
        study::setting_up().after("?"),
        club::roll_call(start()).after("Amel Enter Amel Enter"),
        club::evening_of("Abderrahmane-Benmohammed Sami Zoe Adam Lina Nour Yanis").after("1"),
        club::evening_of("Amel Sami Zoe").after("1 Enter"),
        club::evening_of("Amel Sami Zoe").after("1 Enter 2 Enter"),
        club::evening_of("Amel Sami Zoe").after("t"),
        club::evening_of("Amel Sami Zoe").after("n"),
        club::evening_of("Abderrahmane-Benmohammed Sami").after("Wait Enter"),
        club::evening_of("Abderrahmane-Benmohammed Sami").after("1 Enter"),
        club::evening_of("Amel Sami").after("Esc"),
        club::evening_of("Amel Sami").after("?"),
        club::evening_of("Amel Sami").after("p").resigning(),
        blundered().after("v").thinking().after("b Esc"),
        blundered().after("v").thinking().after("s Enter Enter Enter Enter"),
        blundered().after("v").thinking().after("Enter 27-23 Enter Enter"),
        blundered().after("v").thinking().after("Enter 28-24 Enter"),
        long().learning(Unit::Puzzles(30)).after("i"),
        blundered().after("v").thinking(),
    ];
    for idea in Idea::ALL {
        let example = || long().learning(Unit::Idea(idea));
        runs.extend([example(), example().after("Esc")]);
    }
    runs.extend((0..5).map(|place| endings::practising(Rules::English, place)));
    runs.push(endings::practising(Rules::English, 0).after("Esc"));
    runs.push(at(Rules::English, "B:WK22,K23:BK1").after("i i").thinking());
    for line in [
        Message::OpenNewGame,
        Message::OpenLearn,
        Message::OpenSubject(checkers::text::Subject::Game),
        Message::OpenSettings,
        Message::OpenNames,
        Message::OfferADraw(None),
        Message::Resign(None),
        Message::Languages(Vec::new()),
    ] {
        runs.push(long().after("11-15 Enter").choosing(&line));
    }
    for (index, lesson) in Lesson::all(Rules::SingleJump).enumerate() {
        let open = || start().learning(Unit::Rules).after(&"n ".repeat(index));
        let answer = lesson.answers(open().game())[0];
        runs.extend([open(), open().after(&format!("{answer} Enter"))]);
    }
    assert_eq!(runs.into_iter().flat_map(misfits).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn f2_changes_the_language_anywhere_and_nothing_else() {
    for keys in ["Enter", "Esc", "?", "g", "g Right"] {
        let run = start().after("11-15 Enter").after(keys);
        let before = run.screen(80, 24);
        let run = run.after("F2");
        assert_eq!(run.app().language(), Language::Arabic, "{keys}");
        let run = run.after("F2");
        assert!([" de jouer", "Parties"].iter().any(|words| run.screen(80, 24).contains(words)));
        assert_eq!(run.after("F2").screen(80, 24), before);
    }
}

#[test]
fn a_first_run_and_the_menu_name_the_other_languages() {
    for run in [start().restarted(), start().after("Esc")] {
        let shown = run.screen(80, 24);
        assert!(shown.contains("Français") && shown.contains("ﺔﻴﺑﺮﻌﻟﺍ"), "{shown}");
    }
}

#[test]
fn the_first_page_of_the_menu_has_at_most_ten_lines_in_one_order() {
    let played = || timed(named("Amel", "Sami")).after("11-15 Enter 22-18 Enter u");
    let shared_lines = |run: Harness| {
        let mut lines = run.after("Esc").lines();
        assert!(lines.len() <= 10 && matches!(lines.remove(0), Message::OpenSubject(_)));
        lines.retain(|line| *line != Message::BackToMyGame);
        lines
    };
    let expected = shared_lines(played());
    for run in [
        played().resigning().restarted(),
        blundered().after("v"),
        played().after("g Right"),
        study::setting_up(),
        club::evening_of("Amel Sami"),
        start().learning(Unit::Puzzles(30)),
        start().learning(Unit::Endings),
    ] {
        assert_eq!(shared_lines(run), expected);
    }
}

#[test]
fn in_arabic_a_click_lands_on_the_hint_that_is_drawn() {
    let run = start().after("F2");
    let view = run.drawn(Capabilities::default(), 80, 24);
    let is_esc = |at: &Position| {
        view.frame()[*at].symbol() == "E" && view.frame()[(at.x + 1, at.y)].symbol() == "s"
    };
    let target = view.target_at(view.frame().area.positions().find(is_esc).unwrap()).unwrap();
    assert_eq!(target, Target::Key(Key::Esc));
    assert!(run.given(Input::Mouse(Gesture::Press(target))).app().dialog().is_some());
}

#[test]
fn no_arabic_letter_quits_unasked_and_a_shortcut_is_on_its_key_in_both_layouts() {
    for letter in ('ء'..='ي').chain(['\u{fefb}']) {
        assert!(!start().after("11-15 Enter").given(Input::Key(Key::Char(letter))).has_quit());
    }
    for key in ["ض", "ش"] {
        assert!(start().after(key).after("Down Enter").has_quit());
        assert!(matches!(
            club::evening_of("Amel Sami").after(key).app().dialog(),
            Some(Dialog::Prompt(_))
        ));
    }
    for key in ["ص", "ئ"] {
        assert_eq!(study::setting_up().after(key).game(), study::setting_up().after("w").game());
    }
    let named = start().choosing(&Message::OpenNames).after("ع\u{fefb}ء Enter Enter");
    assert_eq!(named.session().players.names.black, Name::new("علاء"));
}

#[test]
fn other_digits_make_a_move_and_enter_a_result() {
    assert_eq!(start().after("١١-١٥ Enter é'-éà Enter &é-&- Enter").history(), "11-15 24-20 12-16");
    assert_eq!(at(Rules::English, "B:W30:B6").after("--&à Enter").history(), "6-10");
    assert_eq!(start().after("12-1- Enter").history(), "");
    for keys in ["٠-١ Enter", "à-& Enter", "é Enter"] {
        let run = club::evening_of("Amel Sami").after(keys);
        assert_eq!(run.said(), club::evening_of("Amel Sami").after("0-1 Enter").said());
    }
}

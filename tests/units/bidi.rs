//! Arabic in cells.

use checkers::{
    model::Reordering,
    text::{NAME_END, NAME_START},
    ui::text::bidi::*,
};

fn seen(text: &str, is_mirrored: bool) -> String {
    visual_order(&shaped(text.into()), is_mirrored).iter().map(Cluster::as_str).collect()
}

#[test]
fn letters_are_joined_and_run_from_the_right() {
    assert_eq!(seen("سلام", true), "\u{fee1}\u{fefc}\u{feb3}");
    assert_eq!(seen("Hi \u{2068}سلام\u{2069}!", false), "Hi \u{fee1}\u{fefc}\u{feb3}!");
}

#[test]
fn a_maghrebi_letter_joins_its_neighbours() {
    assert_eq!(shaped("بڨب".into()), "\u{fe91}\u{fb6d}\u{fe90}");
    assert_eq!(shaped("ڤبڨ".into()), "\u{fb6c}\u{fe92}ڨ");
}

#[test]
fn moves_clocks_scores_and_latin_names_keep_their_order() {
    for kept in [
        "11-15",
        "15x22",
        "10-15??",
        "1-0",
        "5+3",
        "50%",
        "4:58",
        "11-_",
        "\u{2068}Amel B.\u{2069}",
    ] {
        let expected = format!(".{} \u{fe8f}", kept.replace([NAME_START, NAME_END], ""));
        assert_eq!(seen(&format!("ب {kept}."), true), expected);
    }
    assert_eq!(seen("ب (3)", true), "(3) \u{fe8f}");
    assert_eq!(seen("\u{2068}A fine start.\u{2069}  ", true), "  A fine start.");
}

#[test]
fn no_text_in_any_script_panics() {
    let pool: Vec<_> = "لاأإآءهمـًّٰ\u{200d}\u{200c}\u{2068}\u{2069}\u{301}\u{8d4}ﻻپכ李😀 aB1١-x.:(«"
        .chars()
        .collect();
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..20_000 {
        let any = |random: &mut fastrand::Rng| {
            if random.u8(..8) == 0 {
                random.char('\0'..'\u{900}')
            } else {
                *random.choice(&pool).unwrap()
            }
        };
        let text: String = (0..random.usize(..9)).map(|_| any(&mut random)).collect();
        let mut line = visual_order(&shaped(text.clone()), random.bool());
        undo(random.choice(Reordering::ALL).unwrap(), &mut line);
        assert!(
            !line
                .iter()
                .any(|cluster| cluster.contains(|c: char| c.is_control() || c == NAME_START)),
            "{text:?}"
        );
    }
}

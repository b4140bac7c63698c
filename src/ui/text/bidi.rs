//! Arabic in cells: joining its letters, putting a line in the order to be seen, and undoing in
//! advance what the terminal would do to that. `docs/languages.md` has the method.

use ar_reshaper::prelude::{
    ArabicReshaper, Language, LigatureNames, LigaturesFlags, ReshaperConfig,
};
use arrayvec::ArrayString;
use ratatui::{style::Style, text::Span};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use crate::{
    model::Reordering,
    text::{NAME_END, NAME_START},
};

const LEFT_TO_RIGHT: char = '\u{2066}';
const STOP_MARK: char = '\u{200e}';

/// Letters that Unicode gives no joined forms. Each is shaped as [`VEH`] is, so that its neighbours
/// join it. At the start and in the middle of a word, most look just like another letter's form.
const MAGHREBI: [(char, [char; 2]); 5] = [
    ('ڨ', ['\u{fb6c}', '\u{fb6d}']),
    ('ڧ', ['\u{fed3}', '\u{fed4}']),
    ('ݣ', ['\u{fbd5}', '\u{fbd6}']),
    ('ڢ', ['ڢ'; 2]),
    ('ڥ', ['ڥ'; 2]),
];
const VEH: char = 'ڤ';
/// Isolated, final, initial and medial.
const VEH_FORMS: [char; 4] = ['\u{fb6a}', '\u{fb6b}', '\u{fb6c}', '\u{fb6d}'];

/// What one cell shows, or two for a wide one.
pub type Cluster = ArrayString<24>;

pub fn is_right_to_left(c: char) -> bool {
    // Most characters that are asked about are Latin, or the board's blocks.
    matches!(c, '\u{590}'..'\u{2000}' | '\u{fb1d}'..'\u{1f000}')
        && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

/// Each letter in the form that its neighbours call for. Text is measured only after this.
pub fn shaped(text: String) -> String {
    if !text.contains(is_right_to_left) {
        return text;
    }
    let mut config = ReshaperConfig::new(Language::Arabic, LigaturesFlags::none());
    for ligature in [
        LigatureNames::ARABIC_LIGATURE_LAM_WITH_ALEF,
        LigatureNames::ARABIC_LIGATURE_LAM_WITH_ALEF_WITH_HAMZA_ABOVE,
        LigatureNames::ARABIC_LIGATURE_LAM_WITH_ALEF_WITH_HAMZA_BELOW,
        LigatureNames::ARABIC_LIGATURE_LAM_WITH_ALEF_WITH_MADDA_ABOVE,
    ] {
        config.update_ligature(ligature, true);
    }
    // The shaper panics on a joiner before lam-alef.
    let text = text.replace('\u{200d}', "");
    let stand_in = |c| MAGHREBI.iter().find(|(letter, _)| *letter == c).map_or(c, |_| VEH);
    let shaped =
        ArabicReshaper::new(config).reshape(text.chars().map(stand_in).collect::<String>());
    let mut originals = text.chars().filter(|&c| stand_in(c) == VEH || VEH_FORMS.contains(&c));
    let restore = |c| {
        let Some(form) = VEH_FORMS.iter().position(|&form| form == c) else { return c };
        let original = originals.next();
        match MAGHREBI.iter().find(|(letter, _)| Some(*letter) == original) {
            Some(&(letter, [initial, medial])) => [letter, letter, initial, medial][form],
            None => c,
        }
    };
    shaped.chars().map(restore).collect()
}

/// Text that keeps its order in any language, though it has no letters to say so.
pub fn left_to_right(text: &str) -> String {
    // An ordinary space at its end would be moved to the end of the line.
    format!("{LEFT_TO_RIGHT}{}{NAME_END}", text.replace(' ', "\u{a0}"))
}

/// One line of shaped text, from left to right as it is to be seen.
pub fn visual_order(text: &str, is_mirrored: bool) -> Vec<Cluster> {
    if !is_mirrored && !text.contains(is_right_to_left) {
        return clusters(text).into_iter().filter(|cluster| !is_a_mark(cluster)).collect();
    }
    let text = with_numbers_kept(text);
    if text.is_empty() {
        return Vec::new();
    }
    let bidi =
        ParagraphBidiInfo::new(&text, Some(if is_mirrored { Level::rtl() } else { Level::ltr() }));
    let (levels, runs) = bidi.visual_runs(0..text.len());
    let mut line = Vec::new();
    for run in runs {
        let is_reversed = levels[run.start].is_rtl();
        let mut run = clusters(&text[run]);
        run.retain(|cluster| !is_a_mark(cluster));
        if is_reversed {
            run = run.iter().rev().map(|cluster| mirrored(cluster)).collect();
        }
        line.extend(run);
    }
    line
}

fn clusters(text: &str) -> Vec<Cluster> {
    let span = Span::raw(text);
    let unbreakable = |c| if c == '\u{a0}' { ' ' } else { c };
    span.styled_graphemes(Style::new())
        .map(|grapheme| cluster(grapheme.symbol.chars().map(unbreakable)))
        .collect()
}

/// A letter with a heap of accents loses those that there is no room for.
fn cluster(characters: impl Iterator<Item = char>) -> Cluster {
    let mut cluster = Cluster::new();
    for c in characters {
        let _ = cluster.try_push(c);
    }
    cluster
}

fn is_a_mark(cluster: &str) -> bool {
    cluster.starts_with([LEFT_TO_RIGHT, NAME_START, NAME_END])
}

fn mirrored(text: &str) -> Cluster {
    cluster(text.chars().map(|c| unicode_bidi_mirroring::get_mirrored(c).unwrap_or(c)))
}

/// After Arabic, `11-15` would be seen as `15-11`; so too `1-0`, `5+3` and `50%`.
fn with_numbers_kept(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let start = start
            - usize::from(
                rest[..start].ends_with(['+', '-'])
                    && (start == 1 || rest[..start - 1].ends_with(' ')),
            );
        let (before, from) = rest.split_at(start);
        let end = from
            .find(|c: char| !c.is_ascii_digit() && !"-x+:/.%?!_".contains(c))
            .unwrap_or(from.len());
        let is_a_move = from[..end].contains(['-', 'x']);
        let number =
            from[..end].trim_end_matches(|c| ".:".contains(c) || (!is_a_move && "?!".contains(c)));
        kept.push_str(before);
        // Digits in a Latin word already go with it.
        let is_in_a_word = before.ends_with(|c: char| c.is_ascii_alphabetic());
        let is_simple = is_in_a_word || number.bytes().all(|byte| byte.is_ascii_digit());
        kept.push_str(&if is_simple { number.into() } else { left_to_right(number) });
        rest = &from[number.len()..];
    }
    kept + rest
}

/// Rearranges a line so that this terminal's own reordering puts it back.
pub fn undo(reordering: Reordering, line: &mut [Cluster]) {
    let is_arabic = |cluster: &Cluster| cluster.starts_with(is_right_to_left);
    let is_latin =
        |cluster: &Cluster| !is_arabic(cluster) && cluster.starts_with(char::is_alphanumeric);
    match reordering {
        Reordering::Nothing => {}
        Reordering::Words => {
            let words = line.split_mut(|cluster| cluster.as_str() == " " || is_latin(cluster));
            words.filter(|word| word.iter().any(is_arabic)).for_each(<[Cluster]>::reverse);
        }
        Reordering::MarkedWords => {
            for word in line.split_mut(|cluster| !is_arabic(cluster)) {
                word.reverse();
                if let Some(last) = word.last_mut() {
                    let _ = last.try_push(STOP_MARK);
                }
            }
        }
        Reordering::MarkedLetters => {
            for letter in line.iter_mut().filter(|cluster| is_arabic(cluster)) {
                let _ = letter.try_push(STOP_MARK);
            }
        }
        Reordering::Runs => {
            for run in line.split_mut(is_latin) {
                if let (Some(first), Some(last)) =
                    (run.iter().position(is_arabic), run.iter().rposition(is_arabic))
                {
                    run[first..=last].reverse();
                }
            }
        }
    }
}

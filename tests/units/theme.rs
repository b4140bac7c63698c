//! The contrast of every theme.

use checkers::{
    BySide,
    model::Theme,
    ui::{Capabilities, Colours, Ground, theme::Palette},
};
use ratatui::style::Color;

const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const CONSOLE: [u32; 16] = [
    0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555,
    0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];

fn channels(colour: Color, named: &[u32; 16]) -> [u8; 3] {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index @ 0..16) => {
            channels(Color::from_u32(named[usize::from(index)]), named)
        }
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / step % 6)])
        }
        other => panic!("{other:?} is not a colour that can be sent"),
    }
}

/// The contrast ratio of WCAG 2.
fn contrast(one: Color, other: Color, named: &[u32; 16]) -> f64 {
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] =
            channels(colour, named).map(|channel| match f64::from(channel) / 255.0 {
                low @ ..0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn every_piece_and_mark_stands_out_from_what_it_is_on() {
    assert!((contrast(Color::Indexed(16), Color::Rgb(255, 255, 255), &XTERM) - 21.0).abs() < 1e-9);
    let mut faults = Vec::new();
    for colours in [Colours::Any, Colours::Palette256, Colours::Named16, Colours::Console] {
        let named = if colours == Colours::Console { &CONSOLE } else { &XTERM };
        for theme in Theme::ALL {
            let it = Palette::new(theme, Capabilities { colours, ..Capabilities::default() });
            let BySide { black, white } = it.discs;
            let mut pairs = vec![(black.body, it.dot, 3.0)];
            for square in [
                it.ground(Ground::Dark),
                it.ground(Ground::Played),
                it.ground(Ground::Warning),
                it.ground(Ground::Chosen),
                it.ground(Ground::Cursor),
                it.clone().past().ground(Ground::Dark),
            ] {
                pairs.extend(
                    [black.body, white.body, it.number, it.sign].map(|front| (front, square, 3.0)),
                );
            }
            if !matches!(colours, Colours::Named16 | Colours::Console) {
                pairs.extend(
                    [it.ground(Ground::Chosen), it.ground(Ground::Cursor)]
                        .map(|square| (it.dot, square, 3.0)),
                );
            }
            for disc in [black, white] {
                pairs.extend([disc.crown, disc.mark].map(|front| (front, disc.body, 3.0)));
            }
            pairs.extend(
                [it.ink, it.faint, it.gold, it.warning].map(|front| (front, it.paper, 4.5)),
            );
            pairs.extend([
                (it.ink, it.card, 4.5),
                (it.faint, it.card, 4.5),
                (it.ink, it.lit, 4.5),
                (it.gold, it.lit, 4.5),
            ]);
            pairs.retain(|&(front, back, least)| contrast(front, back, named) < least);
            faults.extend(
                pairs
                    .iter()
                    .map(|(front, back, _)| format!("{colours:?} {theme:?}: {front} on {back}")),
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}

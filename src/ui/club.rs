//! The club's screens: the roll call, a round, and the standings.

use checkers::Side;
use ratatui::text::{Line, Span};

use super::{
    Glyphs,
    page::frame,
    text::{BIG_ROWS, Column, Item, big_row, fitted, left_to_right, shortened},
};
use crate::{
    app::{App, Club, ClubView, Tone},
    exchange::sheet,
    model::{Evening, Name, Pairing, Player},
    text::Message,
};

const CARD_ROWS: usize = BIG_ROWS + 1;

fn name(column: &Column, name: &Name) -> String {
    column.say(&Message::PlayerName(Player::Named(name.clone())))
}

pub fn draw(app: &App, club: &Club, mut column: Column) {
    let evening = &club.evening;
    let ClubView::Round(round) = club.view else { return draw_standings(app, club, column) };
    frame(app, &Message::Round(round, evening.rounds()), &mut column);
    let games = club.games();
    let has_cards = column.height() + 1 >= CARD_ROWS * games.len()
        && column.width() >= 60
        && column.palette.glyphs >= Glyphs::Halves;
    let room = if has_cards { games.len() } else { column.height() };
    for index in club.list.window(games.len(), room) {
        let rows = column.top(if has_cards { CARD_ROWS } else { 1 });
        card(evening, games[index], index, index == club.list.selected(), has_cards, rows);
    }
}

/// Each name on its own colour, with the points between them.
fn card(
    evening: &Evening,
    game: &Pairing,
    index: usize,
    is_selected: bool,
    is_large: bool,
    mut rows: Column,
) {
    let palette = rows.palette;
    let (marker, style) = rows.marker(is_selected, false);
    let (height, middle) = if is_large { (BIG_ROWS, 14) } else { (1, 7) };
    let width = rows.width().saturating_sub(middle + 8) / 2;
    let centred = |text: &str| {
        let text = shortened(text, width);
        fitted(&(" ".repeat(width.saturating_sub(Span::raw(&text).width()) / 2) + &text), width)
    };
    for row in 0..height {
        let is_middle = row == height / 2;
        let [black, white] = Side::BOTH.map(|side| {
            let label = match row {
                _ if is_middle => name(&rows, evening.names(game)[side]),
                0 if palette.is_monochrome() => rows.say(&Message::SideName(side)),
                _ => String::new(),
            };
            Span::styled(centred(&label), palette.banner(side))
        });
        let [first, second] = Side::BOTH.map(|side| match game.points(side) {
            Some(points) if is_large => {
                left_to_right(&format!(" {}", big_row(&points.to_string(), row)))
            }
            Some(points) => format!(" {points} "),
            None => " ".repeat(if is_large { 5 } else { 3 }),
        });
        let dash = match (is_large, is_middle) {
            (false, _) => "-",
            (true, true) => " -- ",
            (true, false) => "    ",
        };
        let number = if is_middle { format!("{marker}{:>4} ", game.number) } else { " ".repeat(6) };
        let score =
            [first, dash.into(), second].map(|part| Span::styled(part, palette.tone(Tone::News)));
        let spans = [Span::styled(number, style), Span::raw(" "), black]
            .into_iter()
            .chain(score)
            .chain([white]);
        rows.item(index).line(spans.collect::<Line>());
    }
}

fn draw_standings(app: &App, club: &Club, mut column: Column) {
    let (evening, palette) = (&club.evening, column.palette);
    let has_winners = !evening.winners().is_empty();
    frame(
        app,
        &if has_winners { Message::FinalStandings } else { Message::Standings },
        &mut column,
    );
    let star = column.symbol('★');
    if has_winners && column.height() > evening.members.len() + 4 {
        let stars =
            Line::styled(format!("{star}   ").repeat(column.width() / 4), palette.tone(Tone::News))
                .centered();
        column.line(stars.clone());
        column.bottom(2).line(stars);
        column.gap(0);
    }
    // A narrow window has room for the games played and the points alone.
    let shown: &[usize] = if column.width() >= 64 { &[0, 1, 2, 3, 4] } else { &[0, 4] };
    let room = column.width().saturating_sub(9 + 9 * shown.len());
    let cell = |text: String| [" ".repeat(9_usize.saturating_sub(Span::raw(&text).width())), text];
    let headings = shown.iter().flat_map(|&figure| cell(column.say(&sheet::FIGURES[figure])));
    let headings = headings.collect::<Line>().style(palette.quiet());
    column.ends(Line::default(), headings);
    let standings = evening.standings();
    column.list(club.list, standings.len(), |column, index| {
        let standing = &standings[index];
        let mark = if has_winners && standing.rank == 1 { star } else { ' ' };
        let parts = vec![
            format!("{mark}{:>3}  ", standing.rank),
            shortened(&name(column, standing.name), room),
        ];
        let end = shown.iter().flat_map(|&figure| cell(standing.figures()[figure].to_string()));
        Item { parts, end: end.collect(), is_greyed: false }
    });
}

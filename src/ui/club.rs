//! The club's screens: a round, and the tables of the evening and of the term.

use super::{Drawn, text::Context};
use checkers::{BySide, Side, pdn::Verdict};
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{
    Glyphs,
    page::frame,
    text::{Column, Item, fitted, shortened},
};
use crate::{
    app::{App, Club, ClubView, Tone},
    exchange::{sheet, table::Table},
    model::{Evening, Name, Pairing, Player},
    text::Message,
};

/// Children look for their own names, so each is on a plate of so many rows where there is room.
const PLATE_ROWS: usize = 3;

const FIGURE_WIDTH: usize = 9;

pub struct ClubPage<'a> {
    pub context: Context<'a>,
    pub club: &'a Club,
}

impl StatefulWidget for ClubPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        self.context.write(area, buffer, drawn, |column| draw(app, self.club, column));
    }
}

fn name(column: &Column, name: &Name) -> String {
    column.say(&Message::PlayerName(Player::Named(name.clone())))
}

fn draw(app: &App, club: &Club, mut column: Column) {
    let evening = club.evening();
    match club.view {
        ClubView::Round(round) => {
            frame(
                app,
                &Message::RoundOf(round, evening.rounds(), evening.date.clone()),
                &mut column,
            );
            draw_round(club, round, column);
        }
        ClubView::Standings => {
            let has_winners = !evening.winners().is_empty();
            frame(
                app,
                &if has_winners { Message::FinalStandings } else { Message::Standings },
                &mut column,
            );
            draw_table(club, &Table::of_evening(evening), has_winners, column);
        }
        ClubView::Term => {
            frame(app, &sheet::term_title(&club.files.term), &mut column);
            draw_table(club, &Table::of_term(&club.files.term), false, column);
        }
    }
}

fn draw_round(club: &Club, round: u32, mut column: Column) {
    let (evening, games, palette) = (club.evening(), club.games(), column.palette);
    let resting = evening.resting(round);
    let gone = evening
        .members
        .iter()
        .filter(|member| member.left_before.is_some_and(|first| first <= round));
    let gone: Vec<_> = gone.map(|member| member.name.clone()).collect();
    let mut notes = Vec::new();
    if !resting.is_empty() {
        notes.extend(column.wrapped(&Message::Resting(resting), palette.strong()));
    }
    if !gone.is_empty() && column.height() > games.len() + notes.len() {
        notes.extend(column.wrapped(&Message::HaveLeft(gone), palette.quiet()));
    }
    notes.truncate(2);
    let room = column.height().saturating_sub(notes.len());

    // A gap sets the cards apart, and is the first thing to give way.
    let rows = [PLATE_ROWS + 1, 2].into_iter().find(|rows| rows * games.len() <= room).unwrap_or(1);
    // In a tall window the games are in the middle.
    column.top(room.saturating_sub(rows * games.len() + 1) / 2);
    let longest =
        evening.members.iter().map(|member| Span::raw(name(&column, &member.name)).width());
    let widths = Widths::fitting(column.width(), longest.max().unwrap_or(0));
    if rows * games.len() < room {
        sides(widths, column.top(1));
    }
    for index in club.list.window(games.len(), room / rows) {
        card(evening, games[index], index, index == club.list.selected(), widths, column.top(rows));
    }
    column.gap(notes.len() + 1);
    column.lines(notes.into_iter().map(Line::centered).collect());
}

/// The columns of a board's line: a margin, its letter, a name, the score and the other name.
#[derive(Clone, Copy)]
struct Widths {
    margin: usize,
    name: usize,
}

impl Widths {
    const LABEL: usize = 7;
    const SCORE: usize = 7;

    /// A plate is little wider than the longest name, so that the names fill it.
    fn fitting(total: usize, longest_name: usize) -> Self {
        let room = total.saturating_sub(Self::LABEL + Self::SCORE);
        let name = (room / 2).min(longest_name + 8);
        // The score is in the middle of the page, where there is room.
        Self { margin: (room - 2 * name).saturating_sub(Self::LABEL) / 2, name }
    }
}

fn centred(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    fitted(&(" ".repeat(width.saturating_sub(Span::raw(&text).width()) / 2) + &text), width)
}

fn sides(Widths { margin, name }: Widths, mut row: Column) {
    let [black, white] = Side::BOTH.map(|side| centred(&row.say(&Message::SideName(side)), name));
    let board = centred(&row.say(&Message::ColumnBoard), Widths::LABEL);
    let parts = [" ".repeat(margin), board, black, " ".repeat(Widths::SCORE), white];
    row.line(Line::from_iter(parts).style(row.palette.quiet()));
}

/// The board's letter, and each name on its own colour with the points between them.
fn card(
    evening: &Evening,
    game: &Pairing,
    index: usize,
    is_selected: bool,
    widths: Widths,
    mut rows: Column,
) {
    let palette = rows.palette;
    let (marker, style) = rows.marker(is_selected, false);

    let height = rows.height().saturating_sub(1).max(1);
    let star = rows.symbol('★');
    let names = BySide::from_fn(|side| name(&rows, evening.names(game)[side]));
    let plate = |side| {
        if game.result == Some(Verdict::Win(side)) {
            format!("{star} {}", names[side])
        } else {
            names[side].clone()
        }
    };
    for row in 0..height {
        let is_middle = row == height / 2;
        let in_the_middle =
            |text: String, width| centred(if is_middle { &text } else { "" }, width);
        let [black, white] = Side::BOTH.map(|side| {
            Span::styled(in_the_middle(plate(side), widths.name), palette.banner(side))
        });
        let [first, second] = Side::BOTH.map(|side| {
            in_the_middle(
                game.score(side)
                    .map_or("", |score| {
                        if score == "½" && palette.glyphs < Glyphs::Eighths {
                            "1/2"
                        } else {
                            score
                        }
                    })
                    .into(),
                3,
            )
        });
        let score = [first, in_the_middle("-".into(), 1), second]
            .map(|part| Span::styled(part, palette.tone(Tone::News)));
        let label =
            [in_the_middle(marker.into(), 2), in_the_middle(game.board_label(), 3), " ".into()]
                .map(|part| Span::styled(part, style));
        let start = [Span::raw(" ".repeat(widths.margin))].into_iter().chain(label);
        let parts = start.chain([Span::raw(" "), black]).chain(score).chain([white]);
        rows.item(index).line(parts.collect::<Line>());
    }
}

fn draw_table(club: &Club, table: &Table, has_winners: bool, mut column: Column) {
    let (palette, star) = (column.palette, column.symbol('★'));
    if has_winners && column.height() > table.rows.len() + 4 {
        let stars =
            Line::styled(format!("{star}   ").repeat(column.width() / 4), palette.tone(Tone::News))
                .centered();
        column.line(stars.clone());
        column.bottom(2).line(stars);
        column.gap(0);
    }
    // A narrow window has no room for the games won, drawn and lost.
    let headings = table.headings();
    let is_wide = column.width() >= 19 + FIGURE_WIDTH * headings.len();
    let is_shown = |place: &usize| {
        is_wide || matches!(headings[*place], Message::ColumnPlayed | Message::ColumnPoints)
    };
    let shown: Vec<_> = (0..headings.len()).filter(is_shown).collect();
    let room = column.width().saturating_sub(9 + FIGURE_WIDTH * shown.len());
    let cell =
        |text: String| [" ".repeat(FIGURE_WIDTH.saturating_sub(Span::raw(&text).width())), text];
    let top = shown.iter().flat_map(|&place| cell(column.say(&headings[place])));
    column.ends(Line::default(), top.collect::<Line>().style(palette.quiet()));
    column.list(club.list, table.rows.len(), |column, index| {
        let (row, evening) = (&table.rows[index], club.evening());
        let has_left = !table.is_of_a_term
            && evening.place_of(&row.name).is_some_and(|place| evening.members[place].has_left());
        let note =
            if has_left { format!(" {}", column.say(&Message::HasLeft)) } else { String::new() };
        let mark = if has_winners && row.rank == 1 { star } else { ' ' };
        let name =
            shortened(&name(column, &row.name), room.saturating_sub(Span::raw(&note).width()));
        let figures = table.figures(row);
        let end = shown.iter().flat_map(|&place| cell(figures[place].to_string()));
        Item {
            parts: vec![format!("{mark}{:>3}  ", row.rank), name, note],
            end: end.collect(),
            is_greyed: has_left,
        }
    });
}

//! The page that a club prints and pins on its wall. The template escapes all that it is given.

use checkers::Side;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::table::{HEADWAY_HEADINGS, Table, headway_cells};
use crate::{
    model::{Evening, Headway, Name, Pairing, Term},
    store::Error,
    text::{Message, Translator},
};

/// As many columns of the cross-table as fit across A4. A wider one is printed in parts.
const CROSS_COLUMNS: usize = 16;

/// With the term's table, once that has more than this evening in it.
pub fn of_evening(
    evening: &Evening,
    term: &Term,
    faults: &[Error],
    headway: &[Headway],
    translator: Translator,
) -> String {
    let say = |message| translator.marked(&message);
    let winners = evening.winners();
    // Each game fills two of its cells.
    let is_worth_a_cross_table =
        4 * evening.games.len() >= evening.members.len() * evening.members.len().saturating_sub(1);
    let body = html! {
        p { (say(Message::RulesName(evening.rules))) ". " (say(Message::HowPointsCount)) }
        @if !winners.is_empty() {
            p.winners { (say(Message::Winners(winners))) }
        }
        h2 { (say(Message::Standings)) }
        (standings(&Table::of_evening(evening), translator))
        .rounds {
            @for number in 1..=evening.rounds() { (round(evening, number, translator)) }
        }
        @if is_worth_a_cross_table {
            h2 { (say(Message::CrossTable)) }
            (cross_table(evening))
        }
        @if term.evenings.len() > 1 {
            h2 { (say(term_title(term))) }
            (standings(&Table::of_term(term), translator))
        }
        (missing(faults, translator))
        (learners(evening, headway, translator))
    };
    page(&Message::EveningOf(evening.date.clone()), &body, translator)
}

pub fn of_term(term: &Term, faults: &[Error], translator: Translator) -> String {
    let body = html! {
        p { (translator.marked(&Message::HowPointsCount)) }
        (standings(&Table::of_term(term), translator))
        (missing(faults, translator))
    };
    page(&term_title(term), &body, translator)
}

pub fn term_title(term: &Term) -> Message {
    Message::TermSince(term.evenings.first().map(|first| first.date.clone()).unwrap_or_default())
}

fn page(title: &Message, body: &Markup, translator: Translator) -> String {
    let (language, title) = (translator.language, translator.marked(title));
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) dir=(if language.is_right_to_left() { "rtl" } else { "ltr" }) {
            head {
                meta charset="utf-8";
                title { (title) }
                style { (PreEscaped(include_str!("sheet.css"))) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string() + "\n"
}

/// The evenings that the term's table lacks.
fn missing(faults: &[Error], translator: Translator) -> Markup {
    html! { @for fault in faults { p { (translator.marked(&Message::Trouble(fault.clone()))) } } }
}

/// How far those of this evening's players who use Learn have come.
fn learners(evening: &Evening, headway: &[Headway], translator: Translator) -> Markup {
    let rows: Vec<_> = headway.iter().filter(|row| evening.place_of(&row.name).is_some()).collect();
    html! {
        @if !rows.is_empty() {
            h2 { (translator.text(&Message::LearnTitle(None))) }
            table.standings {
                thead { tr {
                    th { (translator.text(&Message::YourName)) }
                    @for heading in &HEADWAY_HEADINGS { th { (translator.text(heading)) } }
                } }
                @for row in rows { tr {
                    (name_cell(&row.name))
                    @for cell in headway_cells(row, translator) { td { (cell) } }
                } }
            }
        }
    }
}

fn name_cell(name: &Name) -> Markup {
    html! { td.name { bdi { (name.as_str()) } } }
}

fn standings(table: &Table, translator: Translator) -> Markup {
    let (headings, has_ranks) = (table.headings(), table.rows.iter().any(|row| row.points() > 0));
    html! {
        table.standings {
            thead { tr {
                @for heading in [Message::ColumnRank, Message::YourName].iter().chain(&headings) {
                    th { (translator.text(heading)) }
                }
            } }
            @for row in &table.rows { tr {
                td { @if has_ranks { (row.rank) } }
                (name_cell(&row.name))
                @for (figure, heading) in table.figures(row).iter().zip(&headings) {
                    @if *heading == Message::ColumnPoints { td.points { (figure) } } @else { td { (figure) } }
                }
            } }
        }
    }
}

/// The points that each row's player took from each column's.
fn cross_table(evening: &Evening) -> Markup {
    let places = evening.standings().into_iter().filter_map(|row| evening.place_of(&row.name));
    let numbered: Vec<(usize, usize)> = (1..).zip(places).collect();
    let points = |one, other| {
        let of_game = |game: &Pairing| game.side_of(other).and(game.points(game.side_of(one)?));
        let each: Vec<_> =
            evening.games.iter().filter_map(of_game).map(|points| points.to_string()).collect();
        each.join(" ")
    };
    html! {
        @for columns in numbered.chunks(CROSS_COLUMNS) { table.cross {
            thead { tr { th {} th {} @for (number, _) in columns { th { (number) } } } }
            @for &(number, one) in &numbered { tr {
                th { (number) }
                (name_cell(&evening.members[one].name))
                @for &(_, other) in columns {
                    @if one == other { td.self {} } @else { td { (points(one, other)) } }
                }
            } }
        } }
    }
}

fn round(evening: &Evening, number: u32, translator: Translator) -> Markup {
    let say = |message| translator.marked(&message);
    let resting = evening.resting(number);
    html! {
        section {
            h2 { (say(Message::Round(number, evening.rounds()))) }
            table.round {
                thead { tr {
                    th { (say(Message::ColumnBoard)) }
                    @for side in Side::BOTH { th colspan="2" { (say(Message::SideName(side))) } }
                    th { (say(Message::ColumnGame)) }
                } }
                @for game in evening.round(number) { tr {
                    th { (game.board_label()) }
                    (name_cell(evening.names(game).black))
                    @for side in Side::BOTH { td { @if let Some(score) = game.score(side) { (score) } } }
                    (name_cell(evening.names(game).white))
                    td { (game.number) }
                } }
            }
            @if !resting.is_empty() {
                p { (say(Message::Resting(resting))) }
            }
        }
    }
}

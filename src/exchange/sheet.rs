//! An evening on paper: a page to pin on the wall, a spreadsheet, and plain text.

use std::fmt::Write;

use checkers::Side;
use ratatui::text::Span;

use crate::{
    model::{Evening, Name, Pairing},
    text::{Message, Translator},
};

const STYLE: &str = "@page{size:A4;margin:11mm}\
body{font:8.5pt/1.25 sans-serif;color:#000;max-width:188mm;margin:auto}\
h1{font-size:18pt;margin:0}h2{font-size:11pt;margin:3mm 0 1mm}p{margin:1mm 0}\
table{border-collapse:collapse;width:100%}td,th{border:1px solid #888;padding:.5mm 1.5mm;text-align:center}\
th{background:#eee}.name{text-align:start;white-space:nowrap;overflow:hidden;text-overflow:ellipsis;max-width:26mm}.self{background:#888}\
.tables{display:flex;gap:0 4mm}.tables>div{flex:1 1 auto}.many{display:block}.tables th{font-size:7pt;padding:.5mm}.cross td,.cross th{padding:.5mm;min-width:4mm}\
.rounds{display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:0 4mm;font-size:8pt}\
.rounds section{break-inside:avoid}.rounds td{padding:.4mm 1mm}.rounds .name{width:36%;max-width:0}\
.points,.winners{font-weight:bold}.winners{font-size:13pt}\
*{print-color-adjust:exact}";

/// The headings of [`Standing::figures`](crate::model::Standing::figures).
pub const FIGURES: [Message; 5] = [
    Message::ColumnPlayed,
    Message::ColumnWon,
    Message::ColumnDrawn,
    Message::ColumnLost,
    Message::ColumnPoints,
];

pub fn html(evening: &Evening, translator: Translator) -> String {
    let say = |message: Message| escaped(&translator.marked(&message));
    let language = translator.language;
    let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
    let title = say(Message::EveningOf(evening.date.clone()));
    let winners = Some(evening.winners())
        .filter(|winners| !winners.is_empty())
        .map(|winners| say(Message::Winners(winners)));
    // More than twelve leave no room for the two tables side by side.
    let many = if evening.members.len() > 12 { " many" } else { "" };
    let rounds: Vec<_> =
        (1..=evening.rounds()).map(|number| round(evening, number, translator)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\" dir=\"{direction}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n<p>{}. {}</p>\n<p class=\"winners\">{}</p>\n\
         <div class=\"tables{many}\">\n<div><h2>{}</h2>\n{}</div>\n<div><h2>{}</h2>\n{}</div>\n</div>\n\
         <div class=\"rounds\">\n{}</div>\n</body>\n</html>\n",
        language.code(),
        say(Message::RulesName(evening.rules)),
        say(Message::HowPointsCount),
        winners.unwrap_or_default(),
        say(Message::Standings),
        standings(evening, translator),
        say(Message::CrossTable),
        cross_table(evening),
        rounds.concat(),
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn name_cell(name: &Name) -> String {
    format!("<td class=\"name\"><bdi>{}</bdi></td>", escaped(name.as_str()))
}

fn table(class: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rows = rows.into_iter().fold(String::new(), |all, row| all + "<tr>" + &row + "</tr>\n");
    format!("<table class=\"{class}\">\n{rows}</table>")
}

fn cells(tag: &str, texts: impl IntoIterator<Item = impl ToString>) -> String {
    texts.into_iter().fold(String::new(), |mut row, text| {
        let _ = write!(row, "<{tag}>{}</{tag}>", escaped(&text.to_string()));
        row
    })
}

fn headings(translator: Translator) -> Vec<String> {
    [Message::ColumnRank, Message::YourName]
        .iter()
        .chain(&FIGURES)
        .map(|heading| translator.text(heading))
        .collect()
}

fn standings(evening: &Evening, translator: Translator) -> String {
    let rows = evening.standings().into_iter().map(|standing| {
        let [figures @ .., points] = standing.figures();
        format!(
            "<td>{}</td>{}{}<td class=\"points\">{points}</td>",
            standing.rank,
            name_cell(standing.name),
            cells("td", figures)
        )
    });
    table("standings", [cells("th", headings(translator))].into_iter().chain(rows))
}

/// The points that each row's player took from each column's.
fn cross_table(evening: &Evening) -> String {
    let standings = evening.standings();
    let rows = (1..).zip(&standings).map(|(place, one)| {
        let cell = |other: usize| {
            let points =
                |game: &Pairing| game.side_of(other).and(game.points(game.side_of(one.member)?));
            match evening.games.iter().find_map(points) {
                _ if other == one.member => "<td class=\"self\"></td>".into(),
                Some(points) => format!("<td>{points}</td>"),
                None => "<td></td>".into(),
            }
        };
        format!(
            "<th>{place}</th>{}{}",
            name_cell(one.name),
            standings.iter().map(|other| cell(other.member)).collect::<String>()
        )
    });
    table(
        "cross",
        [cells("th", ["", ""]) + &cells("th", 1..=standings.len())].into_iter().chain(rows),
    )
}

fn round(evening: &Evening, number: u32, translator: Translator) -> String {
    let say = |message: Message| escaped(&translator.marked(&message));
    let rows = evening.round(number).map(|game| {
        let names = evening.names(game);
        let points = Side::BOTH
            .map(|side| game.points(side).map(|points| points.to_string()).unwrap_or_default());
        format!(
            "<th>{}</th>{}{}{}",
            game.number,
            name_cell(names.black),
            cells("td", points),
            name_cell(names.white)
        )
    });
    let resting: Vec<_> = evening.resting(number).into_iter().cloned().collect();
    let resting = if resting.is_empty() {
        String::new()
    } else {
        format!("<p>{}</p>", say(Message::Resting(resting)))
    };
    let [black, white] = Side::BOTH.map(|side| say(Message::SideName(side)));
    let heading = format!("<th></th><th colspan=\"2\">{black}</th><th colspan=\"2\">{white}</th>");
    format!(
        "<section><h2>{}</h2>\n{}{resting}</section>\n",
        say(Message::Round(number, evening.rounds())),
        table("round", [heading].into_iter().chain(rows))
    )
}

pub fn csv(evening: &Evening) -> Result<Vec<u8>, csv::Error> {
    // Without a byte-order mark, Excel takes UTF-8 for the system's own encoding.
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::Writer::from_writer(&mut bytes);
    writer.write_record(["rank", "name", "played", "won", "drawn", "lost", "points"])?;
    for standing in evening.standings() {
        // A spreadsheet would run these as formulas.
        let name = standing.name.as_str();
        let guard = if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            "'"
        } else {
            ""
        };
        let figures = standing.figures().map(|figure| figure.to_string());
        // A spreadsheet that parts cells by semicolons would cut a name at one.
        let name = format!("{guard}{}", name.replace(';', ","));
        writer.write_record([standing.rank.to_string(), name].into_iter().chain(figures))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

pub fn text(evening: &Evening, translator: Translator) -> String {
    let mut rows = vec![headings(translator)];
    for standing in evening.standings() {
        let figures = standing.figures().map(|figure| figure.to_string());
        rows.push(
            [standing.rank.to_string(), standing.name.as_str().into()]
                .into_iter()
                .chain(figures)
                .collect(),
        );
    }
    let width = |text: &str| Span::raw(text).width();
    let mut lines = Vec::new();
    for row in &rows {
        let padded = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(
                rows.iter().map(|row| width(&row[column])).max().unwrap_or(0) - width(cell),
            );
            if column == 1 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        lines.push(padded.collect::<Vec<_>>().join("  "));
    }
    let winners = Some(evening.winners()).filter(|winners| !winners.is_empty());
    lines.extend(
        winners.map(|winners| format!("\n{}", translator.text(&Message::Winners(winners)))),
    );
    lines.join("\n") + "\n"
}

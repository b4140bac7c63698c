//! The standings of an evening or of a term, or the children's progress, as a table: in plain text, and for a spreadsheet.

use textwrap::core::display_width;

use crate::{
    model::{Evening, Headway, Name, Standing, Term},
    text::{Message, Translator},
};

pub struct Table {
    pub rows: Vec<Standing>,
    /// A term's has a last column, of the evenings attended.
    pub is_of_a_term: bool,
}

impl Table {
    pub fn of_evening(evening: &Evening) -> Self {
        Self { rows: evening.standings(), is_of_a_term: false }
    }

    pub fn of_term(term: &Term) -> Self {
        Self { rows: term.standings(), is_of_a_term: true }
    }

    /// The headings of [`figures`](Self::figures).
    pub fn headings(&self) -> Vec<Message> {
        let mut headings = vec![
            Message::ColumnPlayed,
            Message::ColumnWon,
            Message::ColumnDrawn,
            Message::ColumnLost,
            Message::ColumnPoints,
        ];
        headings.extend(self.is_of_a_term.then_some(Message::ColumnEvenings));
        headings
    }

    pub fn figures(&self, row: &Standing) -> Vec<usize> {
        row.figures().into_iter().chain(self.is_of_a_term.then_some(row.evenings)).collect()
    }

    fn cells(&self, row: &Standing, name: String) -> Vec<String> {
        let figures = self.figures(row).into_iter().map(|figure| figure.to_string());
        [row.rank.to_string(), name].into_iter().chain(figures).collect()
    }

    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let columns = ["rank", "name", "played", "won", "drawn", "lost", "points"];
        let columns: Vec<_> =
            columns.into_iter().chain(self.is_of_a_term.then_some("evenings")).collect();
        csv(&columns, self.rows.iter().map(|row| self.cells(row, name_cell(&row.name))))
    }

    pub fn text(&self, translator: Translator) -> String {
        let headings = [Message::ColumnRank, Message::YourName].into_iter().chain(self.headings());
        let mut rows = vec![headings.map(|heading| translator.text(&heading)).collect::<Vec<_>>()];
        rows.extend(self.rows.iter().map(|row| self.cells(row, row.name.as_str().into())));
        aligned(&rows, 1)
    }
}

pub const HEADWAY_HEADINGS: [Message; 4] =
    [Message::ColumnRules, Message::ColumnSteps, Message::Puzzles, Message::ColumnStrength];

/// What stands under [`HEADWAY_HEADINGS`].
pub fn headway_cells(row: &Headway, translator: Translator) -> [String; 4] {
    let [done, count] = row.steps;
    [
        translator.text(&Message::RulesName(row.rules)),
        format!("{done}/{count}"),
        row.puzzles.to_string(),
        row.opponent.strength().to_string(),
    ]
}

pub fn headway_text(rows: &[Headway], translator: Translator) -> String {
    let headings = [Message::YourName].into_iter().chain(HEADWAY_HEADINGS);
    let mut lines = vec![headings.map(|heading| translator.text(&heading)).collect()];
    lines.extend(rows.iter().map(|row| {
        [row.name.as_str().into()].into_iter().chain(headway_cells(row, translator)).collect()
    }));
    aligned(&lines, 0)
}

pub fn headway_csv(rows: &[Headway]) -> Result<Vec<u8>, csv::Error> {
    let cells = |row: &Headway| {
        let figures = [row.steps[0], row.steps[1], row.puzzles, row.opponent.strength().into()];
        [name_cell(&row.name), row.rules.to_string()]
            .into_iter()
            .chain(figures.map(|figure| figure.to_string()))
            .collect()
    };
    csv(&["name", "rules", "steps", "of", "puzzles", "level"], rows.iter().map(cells))
}

fn csv(columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>, csv::Error> {
    // Without a byte-order mark, Excel takes UTF-8 for the system's own encoding.
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::Writer::from_writer(&mut bytes);
    writer.write_record(columns)?;
    for row in rows {
        writer.write_record(row)?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

fn name_cell(name: &Name) -> String {
    // A spreadsheet would run these as formulas.
    let guard = if name.as_str().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        "'"
    } else {
        ""
    };
    // A spreadsheet that separates cells by semicolons would cut a name at one.
    format!("{guard}{}", name.as_str().replace(';', ","))
}

/// To the right, except for the column of names.
fn aligned(rows: &[Vec<String>], names: usize) -> String {
    let widest =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widest(column) - display_width(cell));
        if column == names { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ") + "\n"
    };
    rows.iter().map(line).collect()
}

//! The standings of an evening or of a term, as a table: in plain text, and for a spreadsheet.

use textwrap::core::display_width;

use crate::{
    model::{Evening, Standing, Term},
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
        // Without a byte-order mark, Excel takes UTF-8 for the system's own encoding.
        let mut bytes = Vec::from("\u{feff}");
        let mut writer = csv::Writer::from_writer(&mut bytes);
        let columns = ["rank", "name", "played", "won", "drawn", "lost", "points"];
        writer.write_record(columns.into_iter().chain(self.is_of_a_term.then_some("evenings")))?;
        for row in &self.rows {
            let name = row.name.as_str();
            // A spreadsheet would run these as formulas.
            let guard = if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
                "'"
            } else {
                ""
            };
            // A spreadsheet that separates cells by semicolons would cut a name at one.
            writer.write_record(self.cells(row, format!("{guard}{}", name.replace(';', ","))))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }

    pub fn text(&self, translator: Translator) -> String {
        let headings = [Message::ColumnRank, Message::YourName].into_iter().chain(self.headings());
        let mut rows = vec![headings.map(|heading| translator.text(&heading)).collect::<Vec<_>>()];
        rows.extend(self.rows.iter().map(|row| self.cells(row, row.name.as_str().into())));
        let widest =
            |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
        let padded = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widest(column) - display_width(cell));
            if column == 1 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        };
        let line = |row: &Vec<String>| {
            row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ") + "\n"
        };
        rows.iter().map(line).collect()
    }
}

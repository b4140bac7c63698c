//! Telling the rows that may be no child, such as labels, totals and signatures, by how they differ
//! from the usual row.

use super::{Row, heading, is_marked, joined, without_number};
use crate::model::{folded, western_digits};

/// Words that are no child's name, as `folded` gives them.
const SUMS: &str =
    "total totaux sum average mean count moyenne effectif المجموع مجموع الجمله المعدل العدد";
/// So few rows under a total are the foot of the list, and not another class.
const LONGEST_FOOT: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    /// A number, a date or a code.
    Figures,
    Words,
}

/// What most rows are like.
struct Usual<'a> {
    name_columns: &'a [usize],
    /// The other columns that are filled, and with what.
    cells: Vec<(usize, Cell)>,
    /// The sum of each column that is all numbers.
    sums: Vec<(usize, f64)>,
    row_count: f64,
    is_marked: bool,
    has_a_whole_name: bool,
    has_a_plain_name: bool,
}

/// For each row, whether it is too unlike the rest to be taken for a child unasked.
pub fn find(rows: &[Row], name_columns: &[usize]) -> Vec<bool> {
    let usual = Usual::of(rows, name_columns);
    let total = rows.iter().rposition(|row| usual.is_a_total(row));
    let foot = total.filter(|&total| rows.len() - total <= LONGEST_FOOT.min(total / 2) + 1);
    let is_odd = |(place, row)| foot.is_some_and(|foot| place > foot) || usual.differs_from(row);
    rows.iter().enumerate().map(is_odd).collect()
}

impl<'a> Usual<'a> {
    fn of(rows: &[Row], name_columns: &'a [usize]) -> Self {
        let most = |holds: &dyn Fn(&Row) -> bool| {
            2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
        };
        let mut widths: Vec<_> = rows.iter().map(Vec::len).collect();
        widths.sort_unstable();
        let columns = 0..widths.get(rows.len() / 2).copied().unwrap_or(0);
        let columns = columns.filter(|column| !name_columns.contains(column));
        let cells =
            columns.clone().flat_map(|column| [(column, Cell::Figures), (column, Cell::Words)]);
        let sum = |column| rows.iter().map(|row| number(row, column)).sum::<Option<f64>>();
        Self {
            name_columns,
            cells: cells.filter(|&(column, kind)| most(&|row| cell(row, column) == kind)).collect(),
            sums: columns.filter_map(|column| Some((column, sum(column)?))).collect(),
            row_count: u32::try_from(rows.len()).unwrap_or(u32::MAX).into(),
            is_marked: most(&|row| is_marked(&joined(row, name_columns))),
            has_a_whole_name: most(&|row| has_a_whole_name(row, name_columns)),
            has_a_plain_name: most(&|row| has_a_plain_name(row, name_columns)),
        }
    }

    fn is_a_total(&self, row: &Row) -> bool {
        // Its label may stand before the names. After them, "average" may be said of a child.
        let last = self.name_columns.iter().copied().max().unwrap_or(0);
        let label = folded(&joined(row, &(0..=last).collect::<Vec<_>>()));
        label.split(|c: char| !c.is_alphabetic()).any(|word| heading::is_in(SUMS, word))
    }

    fn differs_from(&self, row: &Row) -> bool {
        let names = || self.name_columns.iter().copied();
        let is_a_heading =
            |column| row.get(column).is_some_and(|cell: &String| heading::part(cell).is_some());
        let has_a_number = names().any(|column| number(row, column).is_some());
        if self.is_a_total(row) || has_a_number || names().all(is_a_heading) {
            return true;
        }
        if self.is_marked {
            return !is_marked(&joined(row, self.name_columns));
        }
        let count = |holds: &dyn Fn(Cell, Cell) -> bool| {
            self.cells.iter().filter(|&&(column, usual)| holds(cell(row, column), usual)).count()
        };
        let alike = count(&|own, usual| own == usual);
        let unlike = count(&|own, usual| own != usual && own != Cell::Empty);
        let is_whole = has_a_whole_name(row, self.name_columns);
        let is_bare = alike == 0 && !self.cells.is_empty();
        // One of these is chance, and two are not.
        let signs = [
            self.has_a_whole_name && !is_whole,
            is_bare,
            self.cells.contains(&(0, Cell::Figures)) && cell(row, 0) != Cell::Figures,
            // A late addition may have nothing but its two names.
            is_bare && self.cells.len() > 1 && !(is_whole && self.name_columns.len() > 1),
            self.is_a_sum_or_a_mean(row),
        ];
        (self.has_a_plain_name && !has_a_plain_name(row, self.name_columns))
            || unlike > alike.max(1)
            || signs.into_iter().filter(|&sign| sign).count() >= 2
    }

    /// Whether one of its numbers is the sum or the mean of the three or more others in its column.
    fn is_a_sum_or_a_mean(&self, row: &Row) -> bool {
        self.sums.iter().any(|&(column, sum)| {
            let own = number(row, column).unwrap_or_default();
            let is_near = |other: f64| (own - other).abs() < 0.051;
            self.row_count > 3.0
                && (is_near(sum - own) || is_near((sum - own) / (self.row_count - 1.0)))
        })
    }
}

fn cell(row: &Row, column: usize) -> Cell {
    match row.get(column).filter(|text| !text.is_empty()) {
        None => Cell::Empty,
        Some(text) if text.contains(char::is_numeric) => Cell::Figures,
        Some(_) => Cell::Words,
    }
}

fn number(row: &Row, column: usize) -> Option<f64> {
    let text = western_digits(row.get(column)?).replace(',', ".");
    // Rust would also read the name Nan as a number.
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn has_a_whole_name(row: &Row, name_columns: &[usize]) -> bool {
    name_columns.iter().all(|&column| cell(row, column) != Cell::Empty)
        && joined(row, name_columns).split_whitespace().count() > 1
}

/// "Year 4", "3 pupils" and "Girls:" are not plain.
fn has_a_plain_name(row: &Row, name_columns: &[usize]) -> bool {
    let name = joined(row, name_columns);
    let name = name.trim();
    // A lone "1. Amel" or "Amel (2)" is still a child.
    let is_a_count = name.split(' ').next().is_some_and(|word| word.chars().all(char::is_numeric));
    let words = without_number(name).split('(').next().unwrap_or_default();
    !is_a_count && !words.contains(|c: char| c.is_numeric() || c == ':')
}

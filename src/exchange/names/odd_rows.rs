//! Telling a count, a total or a signature at either end of a list from the children between.

use super::{Row, joined};
use crate::model::{folded, western_digits};

/// Words that are no child's name, as `folded` gives them.
const SUMS: [&str; 12] = [
    "total",
    "totaux",
    "sum",
    "average",
    "mean",
    "count",
    "moyenne",
    "effectif",
    "المجموع",
    "مجموع",
    "المعدل",
    "العدد",
];

/// Odd rows that are alike would hide each other, so up to this many are judged together.
const MOST_ALIKE: usize = 3;
/// Each trim reads every row, so without a limit a huge file would take hours.
const MOST_TRIMS: usize = 30;

fn number(cell: &str) -> Option<f64> {
    // Rust would also read the name Nan as a number.
    western_digits(cell).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The odd rows at the top, the children, and the odd rows at the bottom.
pub fn split<'a>(rows: &'a [Row], name_columns: &[usize]) -> [&'a [Row]; 3] {
    let are_odd = |end: &[Row], others: &[Row]| {
        (end.len() == 1 || others.len() > end.len())
            && end.iter().all(|row| is_odd(row, others, name_columns))
    };
    let (mut first, mut last) = (0, rows.len());
    for _ in 0..MOST_TRIMS {
        let left = &rows[first..last];
        let lengths = || 1..=MOST_ALIKE.min(left.len());
        let at_the_bottom = |&length: &usize| {
            let (others, end) = left.split_at(left.len() - length);
            are_odd(end, others)
        };
        if let Some(length) = lengths().find(at_the_bottom) {
            last -= length;
        } else if let Some(length) =
            lengths().find(|&length| are_odd(&left[..length], &left[length..]))
        {
            first += length;
        } else {
            break;
        }
    }
    [&rows[..first], &rows[first..last], &rows[last..]]
}

/// Whether `row` is so unlike `others` that it is nobody's. One sign is chance, and two are not.
fn is_odd(row: &Row, others: &[Row], name_columns: &[usize]) -> bool {
    let name = |row: &Row| folded(&joined(row, name_columns));
    let only_here =
        |sign: &dyn Fn(&Row) -> bool| sign(row) && others.len() >= 2 && !others.iter().any(sign);
    let names_a_sum =
        name(row).split(|c: char| !c.is_alphabetic()).any(|word| SUMS.contains(&word));
    let begins_with_a_count = only_here(&|row| name(row).starts_with(char::is_numeric))
        && name(row).split(' ').next().is_some_and(|word| word.chars().all(char::is_numeric));
    let has_a_number =
        |row: &Row, column: usize| row.get(column).and_then(|cell| number(cell)).is_some();
    let has_a_count = begins_with_a_count
        || only_here(&|row| name(row).contains(':'))
        || only_here(&|row| name_columns.iter().any(|&column| has_a_number(row, column)));
    let columns = || 0..others.iter().chain([row]).map(Vec::len).max().unwrap_or(0);
    let is_filled = |row: &Row, column: usize| row.get(column).is_some_and(|cell| !cell.is_empty());
    let signs = [
        // Half a name, where the others are whole.
        only_here(&|row| name(row).split_whitespace().count() == 1)
            || only_here(&|row| name_columns.iter().any(|&column| !is_filled(row, column))),
        only_here(&|row| name(row).contains(char::is_numeric)),
        // Words in the place of the child's number.
        only_here(&|row| is_filled(row, 0) && !row[0].contains(char::is_numeric))
            && !name_columns.contains(&0),
        // One cell across a whole table.
        columns().len() > 2
            && only_here(&|row| row.iter().filter(|cell| !cell.is_empty()).count() == 1),
        columns().filter(|column| !name_columns.contains(column)).any(|column| {
            only_here(&|row| is_filled(row, column)) || only_here(&|row| !is_filled(row, column))
        }),
        columns().any(|column| sums_up(row, others, column).is_some()),
    ];
    names_a_sum || has_a_count || signs.into_iter().filter(|&sign| sign).count() >= 2
}

/// `Some` if its number is the sum or the mean of the others', and they are not all the same.
fn sums_up(row: &Row, others: &[Row], column: usize) -> Option<()> {
    let own = number(row.get(column)?)?;
    let numbers: Vec<_> =
        others.iter().map(|row| number(row.get(column)?)).collect::<Option<_>>()?;
    let is_near = |one: f64, other: f64| (one - other).abs() < 0.051;
    let sum: f64 = numbers.iter().sum();
    let mean = sum / f64::from(u32::try_from(numbers.len()).ok()?);
    let is_varied = numbers.len() > 2 && numbers.iter().any(|&other| !is_near(other, mean));
    (is_varied && (is_near(own, sum) || is_near(own, mean))).then_some(())
}

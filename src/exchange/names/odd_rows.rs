//! Telling a count, an average or a total at either end of a list from the children between.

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

fn number(cell: &str) -> Option<f64> {
    western_digits(cell).replace(',', ".").parse().ok()
}

/// Whether `row` is so unlike `others` that it is nobody's. One sign is chance, and two are not.
pub fn is_odd(row: &Row, others: &[Row], name_columns: &[usize]) -> bool {
    let name = |row: &Row| folded(&joined(row, name_columns));
    let only_here =
        |sign: &dyn Fn(&Row) -> bool| sign(row) && others.len() >= 2 && !others.iter().any(sign);
    let names_a_sum =
        name(row).split(|c: char| !c.is_alphabetic()).any(|word| SUMS.contains(&word));
    let begins_with_a_count = only_here(&|row| name(row).starts_with(char::is_numeric))
        && name(row).split(' ').next().is_some_and(|word| word.chars().all(char::is_numeric));
    let has_a_count = begins_with_a_count || only_here(&|row| name(row).contains(':'));
    let columns = || 0..others.iter().chain([row]).map(Vec::len).max().unwrap_or(0);
    let is_filled = |row: &Row, column: usize| row.get(column).is_some_and(|cell| !cell.is_empty());
    let signs = [
        only_here(&|row| name(row).split_whitespace().count() == 1),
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

//! A class list as people make one: a name on each line, or a spreadsheet's table.

mod heading;
mod letterhead;
mod odd_rows;
mod unpacked;
mod workbook;

use std::{io::Read, path::PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use checkers::printable;

use super::collection;
use crate::{
    model::{Name, folded, western_digits},
    store::{Cause, FileError, FileName},
};

const MOST_BYTES: u64 = 1 << 20;
const DITTO: [&str; 4] = ["\"", "''", "//", "〃"];
const DELIMITERS: [char; 3] = ['\t', ';', ','];

type Row = Vec<String>;

#[derive(Debug, Default, PartialEq)]
pub struct NameList {
    pub names: Vec<Name>,
    /// What was taken for a title, a count or a total, and so for nobody's name.
    pub left_out: Vec<String>,
    /// Whether the first row was known for headings.
    pub is_headed: bool,
}

/// Where a file's names are, as far as the leader has said.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListSource {
    pub path: PathBuf,
    /// By its name, or its number from 1.
    pub sheet: Option<String>,
    /// Headings, or numbers from 1. With none, the names must be in an obvious place.
    pub columns: Vec<String>,
}

pub fn read_names(ListSource { path, sheet, columns }: &ListSource) -> Result<NameList, FileError> {
    let file = FileName::whole(path);
    let unreadable = |cause| FileError::Unreadable(file.clone(), cause);
    let mut bytes = Vec::new();
    let read = collection::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes);
    if read.map_err(|error| unreadable(error.into()))? as u64 == MOST_BYTES {
        return Err(unreadable(Cause::TooLarge));
    }
    let text = if workbook::is_one(&bytes) {
        let sheets = workbook::sheets(&bytes).map_err(unreadable)?;
        chosen_sheet(sheets, sheet.as_deref())
            .map_err(|names| FileError::WhichSheet(file.clone(), names))?
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        // Malaysia's domain is the one that makes it expect both Western and Arabic text.
        detector.guess(Some(b"my"), Utf8Detection::Allow).decode(&bytes).0.into_owned()
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(unreadable(Cause::NotText));
    }
    // These stand for letters of an encoding that was not guessed, or begin a colour code, and must
    // not just vanish.
    let text = text.replace(|c| matches!(c, '\u{80}'..='\u{9f}' | '\x1b'), "\u{fffd}");
    let list = names_in(&text, columns).map_err(|top| FileError::WhichColumn(file.clone(), top))?;
    match list.names.iter().find(|name| name.as_str().split([' ', '-', '/', '(']).any(is_garbled)) {
        Some(name) => Err(FileError::Garbled(file, name.as_str().into())),
        None => Ok(list),
    }
}

/// Fails with the names of the sheets, unless there is only one or `wanted` is among them.
fn chosen_sheet(
    mut sheets: Vec<(String, String)>,
    wanted: Option<&str>,
) -> Result<String, Vec<String>> {
    let place = match wanted {
        None if sheets.len() <= 1 => return Ok(sheets.pop().unwrap_or_default().1),
        None => None,
        Some(wanted) => sheets
            .iter()
            .position(|(name, _)| folded(name) == folded(wanted))
            .or_else(|| western_digits(wanted).parse::<usize>().ok()?.checked_sub(1)),
    };
    let text = place.and_then(|place| sheets.get(place)).map(|(_, text)| text.clone());
    text.ok_or_else(|| sheets.iter().map(|(name, _)| printable(name)).collect())
}

/// Whether a word of a name shows that its letters were lost, or were read in the wrong encoding.
fn is_garbled(word: &str) -> bool {
    let is_a_sign = |c| {
        matches!(c, '\u{a1}'..='\u{bf}' | '‚' | '„' | '†'..='…' | '‰' | '‹' | '›' | '€' | '™' | 'ˆ' | '˜' | 'ƒ' | '×' | '÷')
            && !"´·«»".contains(c)
    };
    let is_of_another_script = |c| matches!(c, '\u{370}'..='\u{1dff}') && char::is_alphabetic(c);
    let has_a_stray_capital = word
        .chars()
        .zip(word.chars().skip(1))
        .any(|(one, next)| one.is_lowercase() && next.is_uppercase() && !next.is_ascii());
    word.contains(['?', char::REPLACEMENT_CHARACTER])
        || word.contains(is_a_sign)
        || has_a_stray_capital
        || (word.contains(|c: char| c.is_ascii_alphabetic()) && word.contains(is_of_another_script))
}

/// Fails with the table's first row, where its column of names is not certain.
pub fn names_in(text: &str, columns: &[String]) -> Result<NameList, Row> {
    let text = text
        .replace("\r\n", "\n")
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace('،', ",")
        .replace('؛', ";");
    let mut lines: Vec<_> =
        text.split(['\n', '\r']).map(str::trim_end).skip_while(|line| !has_text(line)).collect();
    lines.retain(|line| !line.starts_with("sep=") && !line.trim_start().starts_with("# "));
    let letterhead = lines.drain(..letterhead::length(&lines)).filter(|line| has_text(line));
    let mut left_out: Vec<_> = letterhead.map(in_words).collect();
    lines.retain(|line| has_text(line));

    let rows = DELIMITERS.into_iter().find_map(|delimiter| table(&lines, delimiter));
    let rows = rows.unwrap_or_else(|| lines.iter().flat_map(|line| rows_of(line)).collect());
    let Some((top, below)) = rows.split_first() else { return Ok(NameList::default()) };
    let is_named =
        |column: &String| top.iter().position(|cell| folded(cell) == folded(column.trim()));
    let is_told_of = columns.iter().any(|column| {
        is_named(column).is_some() && western_digits(column).parse::<usize>().is_err()
    });
    let is_headed = is_told_of || heading::is_a_heading_row(top, below);
    let body = if is_headed { below } else { &rows };
    let is_a_guess =
        is_headed && !is_told_of && top.iter().all(|cell| heading::part(cell).is_none());
    left_out.extend(is_a_guess.then(|| in_words(&top.join("\t"))));
    let find = |column: &String| match western_digits(column).parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&place| place < top.len()),
        Err(_) => is_named(column),
    };
    let chosen = if columns.is_empty() {
        heading::name_columns(top, body)
    } else {
        columns.iter().map(find).collect()
    };
    let chosen = chosen.ok_or_else(|| top.iter().map(|cell| printable(cell)).collect::<Row>())?;
    // The headings come again on each page, or for each class.
    let body: Vec<_> = body.iter().filter(|&row| !is_headed || row != top).collect();
    // Columns under one heading are a list that is folded to fit its page.
    let is_folded = is_headed && chosen.iter().all(|&column| top[column] == top[chosen[0]]);
    let mut names = Vec::new();
    for columns in chosen.chunks(if is_folded { 1 } else { chosen.len().max(1) }) {
        let rows = rows_with_names(&body, columns);
        for (row, is_odd) in rows.iter().zip(odd_rows::find(&rows, columns)) {
            let text = joined(row, columns);
            if is_odd {
                left_out.push(printable(&text));
            } else {
                names.extend(Name::new(without_number(&text)));
            }
        }
    }
    Ok(NameList { names, left_out, is_headed })
}

/// Those that have anything in these columns, with ditto marks written out and long numbers cut off.
fn rows_with_names(body: &[&Row], columns: &[usize]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for &row in body {
        let mut row = row.clone();
        for &column in columns {
            let above = rows.last().and_then(|above| above.get(column));
            match (row.get_mut(column), above) {
                (Some(cell), Some(above)) if DITTO.contains(&cell.as_str()) => {
                    cell.clone_from(above)
                }
                (Some(cell), _) => *cell = without_long_number(cell).into(),
                (None, _) => {}
            }
        }
        rows.extend(has_text(&joined(&row, columns)).then_some(row));
    }
    rows
}

/// A date of birth or a telephone number after a name is no part of it.
fn without_long_number(text: &str) -> &str {
    let name = without_number(text);
    let start = name.find(char::is_numeric).filter(|&start| start > 0).unwrap_or(name.len());
    let rest = &name[start..];
    match text.trim_end().strip_suffix(rest) {
        Some(name) if rest.chars().filter(|c| c.is_numeric()).count() >= 8 => {
            name.trim_end_matches([' ', ':', '-', '(', '+'])
        }
        _ => text,
    }
}

/// A line's cells, as a person would read them out.
fn in_words(line: &str) -> String {
    let cells = line.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']));
    printable(&cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", "))
}

/// The cells that make a row's name.
fn joined(row: &Row, columns: &[usize]) -> String {
    columns.iter().filter_map(|&column| row.get(column).cloned()).collect::<Vec<_>>().join(" ")
}

/// Question marks may be all that is left of a name.
fn has_text(line: &str) -> bool {
    line.contains(|c: char| c.is_alphanumeric() || c == '?')
}

/// The rows, if this delimiter splits most lines. `Ben Ali, Amel` with no heading is one name.
fn table(lines: &[&str], delimiter: char) -> Option<Vec<Row>> {
    let text = lines.join("\n");
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter.try_into().ok()?)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let mut rows: Vec<Row> = reader
        .from_reader(text.as_bytes())
        .records()
        .flatten()
        .map(|row| row.iter().map(String::from).collect())
        .collect();
    let is_headed =
        rows.first()?.len() > 1 && rows[0].iter().any(|cell| heading::part(cell).is_some());
    // A comma that only ends a line, as in a letter, makes no column.
    let has_columns = |row: &&Row| row.len() > 2 || row.get(1).is_some_and(|cell| !cell.is_empty());
    let is_split = 2 * rows.iter().filter(has_columns).count() > rows.len();
    let is_prose = lines.iter().all(|line| line.contains(", ")) && !text.contains(char::is_numeric);
    match &rows[..] {
        [only] if is_split && !is_headed => {
            Some(only.iter().map(|cell| vec![cell.clone()]).collect())
        }
        _ => {
            // A short first row, such as a title, must not hide the other columns.
            let width = rows.iter().map(Vec::len).max()?;
            if rows[0].len() == 1 {
                rows[0].resize(width, String::new());
            }
            (is_headed || (is_split && !is_prose)).then_some(rows)
        }
    }
}

/// A line outside a table is one name, unless it has commas enough to be a list.
fn rows_of(line: &str) -> Vec<Row> {
    let line = unquoted(line);
    if line.matches(',').count() < 2 || line.contains(char::is_numeric) {
        return vec![vec![line]];
    }
    line.split(',').map(|name| vec![name.trim().into()]).collect()
}

fn unquoted(line: &str) -> String {
    let line = line.trim().trim_end_matches([',', ';']);
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or_else(|| line.into(), |inside| inside.replace("\"\"", "\""))
}

/// Whether it has a number or a bullet in front.
fn is_marked(line: &str) -> bool {
    without_number(line) != line.trim()
}

/// `3. Amel`, `3) Amel`, `3 - Amel` and `• Amel` are all Amel.
fn without_number(line: &str) -> &str {
    let line = line.trim();
    if let Some(rest) = ["- ", "* ", "•", "– "].iter().find_map(|bullet| line.strip_prefix(bullet))
    {
        return rest.trim();
    }
    let unopened = line.trim_start_matches(['(', '#']);
    let rest = unopened.trim_start_matches(char::is_numeric);
    let name = rest.trim_start_matches(|c: char| c.is_whitespace() || ".)-–:/,".contains(c));
    let is_numbered = rest.len() < unopened.len()
        && name.len() < rest.len()
        && name.contains(char::is_alphanumeric);
    if is_numbered { name } else { line }
}

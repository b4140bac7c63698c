//! A class list as people make one: a name on each line, or a spreadsheet's table.

mod heading;

use std::{io::Read, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use checkers::printable;

use super::collection;
use crate::{
    model::{Name, folded, western_digits},
    store::{Cause, FileError, FileName},
};

const MOST_BYTES: u64 = 1 << 20;
const DELIMITERS: [char; 3] = ['\t', ';', ','];

type Row = Vec<String>;

#[derive(Debug, Default, PartialEq)]
pub struct NameList {
    pub names: Vec<Name>,
    /// What was taken for a title, and so for nobody's name.
    pub title: Option<String>,
}

/// `columns` are headings, or numbers from 1. With none, the names must be in an obvious place.
pub fn read_names(path: &Path, columns: &[String]) -> Result<NameList, FileError> {
    let file = FileName::whole(path);
    let mut bytes = Vec::new();
    let read = collection::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes);
    if read.map_err(|error| FileError::Unreadable(file.clone(), error.into()))? as u64 == MOST_BYTES
    {
        return Err(FileError::Unreadable(file, Cause::TooLarge));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    // Tunisia's domain makes it expect both Arabic and French.
    let text = detector.guess(Some(b"tn"), Utf8Detection::Allow).decode(&bytes).0;
    if text.trim_end_matches('\0').contains('\0') {
        return Err(FileError::Unreadable(file, Cause::NotText));
    }
    let list = names_in(&text, columns).map_err(|top| FileError::WhichColumn(file.clone(), top))?;
    let is_lost = |name: &Name| name.as_str().contains(['?', char::REPLACEMENT_CHARACTER]);
    if list.names.iter().any(is_lost) { Err(FileError::LostLetters(file)) } else { Ok(list) }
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
    let title = heading::has_a_title(&lines).then(|| printable(lines.remove(0)));
    lines.retain(|line| has_text(line));

    let rows = DELIMITERS.into_iter().find_map(|delimiter| table(&lines, delimiter));
    let rows = rows.unwrap_or_else(|| lines.iter().map(|line| vec![unquoted(line)]).collect());
    let Some((top, below)) = rows.split_first() else { return Ok(NameList::default()) };
    let is_named =
        |column: &String| top.iter().position(|cell| folded(cell) == folded(column.trim()));
    let is_headed = heading::is_a_heading_row(top, below)
        || columns.iter().any(|column| {
            is_named(column).is_some() && western_digits(column).parse::<usize>().is_err()
        });
    let body = if is_headed { below } else { &rows };
    let is_a_guess =
        is_headed && columns.is_empty() && top.iter().all(|cell| heading::part(cell).is_none());
    let title = title.or_else(|| is_a_guess.then(|| printable(&top.join(", "))));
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
    let name = |row: &Row| {
        let parts: Vec<_> = chosen.iter().filter_map(|&column| row.get(column).cloned()).collect();
        Name::new(without_number(&parts.join(" ")))
    };
    Ok(NameList { names: body.iter().filter_map(name).collect(), title })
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
    let rows: Vec<Row> = reader
        .from_reader(text.as_bytes())
        .records()
        .flatten()
        .map(|row| row.iter().map(String::from).collect())
        .collect();
    let is_headed =
        rows.first()?.len() > 1 && rows[0].iter().any(|cell| heading::part(cell).is_some());
    let is_split = 2 * rows.iter().filter(|row| row.len() > 1).count() > rows.len();
    let is_prose = lines.iter().all(|line| line.contains(", ")) && !text.contains(char::is_numeric);
    match &rows[..] {
        [only] if is_split && !is_headed => {
            Some(only.iter().map(|cell| vec![cell.clone()]).collect())
        }
        _ => (is_headed || (is_split && !is_prose)).then_some(rows),
    }
}

fn unquoted(line: &str) -> String {
    let line = line.trim().trim_end_matches([',', ';']);
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or_else(|| line.into(), |inside| inside.replace("\"\"", "\""))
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

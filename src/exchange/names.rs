//! A list of names as people make one: a name on each line, or a column of a spreadsheet.

use std::{io::Read, path::Path};

use encoding_rs::WINDOWS_1252;

use super::collection;
use crate::{
    model::Name,
    store::{Cause, Error, FileName, disk},
};

const MOST_BYTES: u64 = 1 << 20;
/// What a column of names is headed, in lower case.
const FIRST_NAMES: [&str; 8] =
    ["first name", "firstname", "given name", "prénom", "prénoms", "prenom", "الاسم", "الإسم"];
const LAST_NAMES: [&str; 6] =
    ["last name", "lastname", "surname", "family name", "nom de famille", "اللقب"];
const NAMES: [&str; 22] = [
    "name",
    "names",
    "full name",
    "player",
    "players",
    "pupil",
    "pupils",
    "student",
    "students",
    "nom",
    "noms",
    "nom et prénom",
    "joueur",
    "joueurs",
    "élève",
    "élèves",
    "اسم",
    "الأسماء",
    "الاسم واللقب",
    "اللاعب",
    "اللاعبون",
    "اللاعبين",
];
/// A first line with one of these words is a title.
const TITLES: [&str; 16] = [
    "club",
    "list",
    "liste",
    "players",
    "joueurs",
    "names",
    "noms",
    "checkers",
    "dames",
    "participants",
    "قائمة",
    "نادي",
    "النادي",
    "الداما",
    "أسماء",
    "اللاعبين",
];

#[derive(Debug, Default, PartialEq)]
pub struct NameList {
    pub names: Vec<Name>,
    /// What was taken for a title, and so for nobody's name.
    pub title: Option<String>,
}

pub fn read_names(path: &Path) -> Result<NameList, Error> {
    let unreadable = |cause| Error::Unreadable(FileName::whole(path), cause);
    let mut bytes = Vec::new();
    collection::open(path)?
        .take(MOST_BYTES)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(error.into()))?;
    if bytes.len() as u64 == MOST_BYTES {
        return Err(unreadable(Cause::TooLarge));
    }
    let decode = |line: Vec<u8>| {
        String::from_utf8(line).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into()
        })
    };
    let text = disk::split_lines(&bytes)
        .map_err(unreadable)?
        .into_iter()
        .map(decode)
        .collect::<Vec<_>>()
        .join("\n");
    if text.trim_end_matches(['\0', '\n']).contains('\0') {
        return Err(unreadable(Cause::NotText));
    }
    Ok(names_in(&text))
}

pub fn names_in(text: &str) -> NameList {
    let text = text.replace(['\u{feff}', '\u{200b}'], "");
    let mut lines: Vec<_> =
        text.lines().map(str::trim_end).skip_while(|line| !has_a_name(line)).collect();
    // A spreadsheet may say what it parts its cells by.
    lines.retain(|line| !line.starts_with("sep=") && !line.trim_start().starts_with("# "));
    let title = has_a_title(&lines).then(|| checkers::printable(lines.remove(0)));
    lines.retain(|line| has_a_name(line));
    let rows = b"\t;,".iter().find_map(|&delimiter| table(&lines, delimiter));
    let rows = rows.unwrap_or_else(|| lines.iter().map(|line| vec![unquoted(line)]).collect());
    NameList {
        names: name_column(&rows)
            .iter()
            .filter_map(|cell| Name::new(without_number(cell)))
            .collect(),
        title,
    }
}

fn has_a_name(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}

/// In the order in which two columns make one name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    FirstName,
    Name,
    LastName,
}

fn heading(cell: &str) -> Option<Heading> {
    let cell = cell.trim().trim_end_matches(':').trim().to_lowercase();
    match &*cell {
        cell if FIRST_NAMES.contains(&cell) => Some(Heading::FirstName),
        cell if NAMES.contains(&cell) => Some(Heading::Name),
        cell if LAST_NAMES.contains(&cell) => Some(Heading::LastName),
        _ => None,
    }
}

fn is_a_heading(cell: &str) -> bool {
    heading(cell).is_some()
}

/// Whether the first line is underlined, or is a phrase with the list's only gap below it.
fn is_set_apart(first: &str, rest: &[&str]) -> bool {
    let gap = rest.iter().take_while(|line| !has_a_name(line)).count();
    let names = rest.iter().filter(|line| has_a_name(line)).count();
    let has_no_other_gap = rest[gap..gap + names].iter().all(|line| has_a_name(line));
    let is_underlined = rest[..gap].iter().any(|line| !line.trim().is_empty());
    gap > 0 && names > 2 && has_no_other_gap && (is_underlined || first.trim().contains(' '))
}

fn has_a_title(lines: &[&str]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let cells = || first.split([',', ';', '\t']).map(|cell| cell.trim_matches('"'));
    if cells().any(is_a_heading) {
        return false;
    }
    let others: Vec<_> = rest.iter().filter(|line| has_a_name(line)).collect();
    let is_numbered = |line: &str| without_number(line) != line.trim();
    let has_a_title_word = first
        .to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .any(|word| TITLES.contains(&word));
    let heads_a_table =
        others.first().is_some_and(|second| second.split([',', ';', '\t']).any(is_a_heading));
    others.len() >= 2
        && !is_numbered(first)
        && (first.ends_with(':')
            || has_a_title_word
            || heads_a_table
            || is_set_apart(first, rest)
            || others.iter().all(|line| is_numbered(line)))
}

/// The rows, if this delimiter parts most lines. `Ben Ali, Amel` with no heading is one name.
fn table(lines: &[&str], delimiter: u8) -> Option<Vec<Vec<String>>> {
    let text = lines.join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows: Vec<Vec<_>> = reader
        .records()
        .map(|row| Some(row.ok()?.iter().map(|cell| cell.trim().to_owned()).collect()))
        .collect::<Option<_>>()?;
    let is_headed = rows.first()?.len() > 1 && rows[0].iter().any(|cell| is_a_heading(cell));
    let is_parted = 2 * rows.iter().filter(|row| row.len() > 1).count() > rows.len();
    let is_prose = delimiter == b','
        && rows.len() > 1
        && lines.iter().all(|line| line.contains(", "))
        && rows.iter().flatten().all(|cell| cell.contains(char::is_alphabetic));
    match &rows[..] {
        [only] if is_parted && !is_headed => {
            Some(only.iter().map(|cell| vec![cell.clone()]).collect())
        }
        _ => (is_headed || (is_parted && !is_prose)).then_some(rows),
    }
}

fn unquoted(line: &str) -> String {
    let line = line.trim().trim_end_matches([',', ';']);
    line.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .map_or_else(|| line.into(), |inside| inside.replace("\"\"", "\""))
}

/// One column, or two that have different parts of a name.
fn headed_columns(top: &[String]) -> Vec<usize> {
    let headed = top.iter().enumerate().filter_map(|(column, cell)| Some((heading(cell)?, column)));
    let mut headed: Vec<_> = headed.collect();
    headed.sort_unstable();
    headed.dedup_by_key(|(heading, _)| *heading);
    headed.into_iter().take(2).map(|(_, column)| column).collect()
}

fn first_column_of_words(rows: &[Vec<String>], width: usize) -> usize {
    let is_mostly_words = |&column: &usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        2 * cells.filter(|cell| cell.contains(char::is_alphabetic)).count() > rows.len()
    };
    (0..width).find(is_mostly_words).unwrap_or(0)
}

fn name_column(rows: &[Vec<String>]) -> Vec<String> {
    let Some((top, below)) = rows.split_first() else { return Vec::new() };
    let (columns, body) = match headed_columns(top) {
        none if none.is_empty() => (vec![first_column_of_words(rows, top.len())], rows),
        headed => (headed, below),
    };
    let name = |row: &Vec<String>| {
        columns.iter().filter_map(|&column| row.get(column).cloned()).collect::<Vec<_>>().join(" ")
    };
    body.iter().map(name).collect()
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
    let name = rest.trim_start_matches(|c: char| c.is_whitespace() || ".)-–:/،".contains(c));
    let is_numbered = rest.len() < unopened.len()
        && name.len() < rest.len()
        && name.contains(char::is_alphanumeric);
    if is_numbered { name } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_it_was_made() {
        for text in [
            "Amel B\nSami\n\nزينب\n",
            "\n1. Amel B\n2) Sami\n٣- زينب",
            "Thursday\n- Amel B\n- Sami\n• زينب",
            "Club de dames\nAmel B\nSami\nزينب",
            "Thursday evening\n\nAmel B\nSami\nزينب",
            "Thursday\n-----\nAmel B\nSami\nزينب",
            "الأسماء:\nAmel B\nSami\nزينب",
            "Amel B, Sami, زينب",
            "No,Name,Age\n1,\"Amel B\",9\n2,Sami,10\n3,زينب,8\n,,",
            "sep=;\nClasse;Nom;Prénom\nCM1;B;Amel\nCM2;;Sami\nCM2;;زينب",
            "Surname,Name\nB,Amel\n,Sami\n,زينب",
            "Nom;Prénom:\nB;Amel\n;Sami\n;زينب",
            "Student,Class\nAmel B,4a\nSami,4b\nزينب,4b",
            "1;Amel B;9\n2;Sami;10\n3;زينب;8",
            "1\tAmel B\n2\tSami\n3\tزينب",
        ] {
            let list = names_in(text);
            assert_eq!(
                list.names.iter().map(Name::as_str).collect::<Vec<_>>(),
                ["Amel B", "Sami", "زينب"],
                "{text}"
            );
        }
    }

    #[test]
    fn an_odd_name_is_kept_whole() {
        for names in [
            &["=1+1", "<b>x</b>", "2Pac", "-x"][..],
            &["Ben Ali, Amel", "Haddad, Sami"],
            &["Amel B", "Sami"],
        ] {
            assert_eq!(
                names_in(&names.join("\n")).names.iter().map(Name::as_str).collect::<Vec<_>>(),
                names
            );
        }
    }
}

//! Telling a list's headings from its names.

use super::{Row, has_text};
use crate::model::folded;

// The words of headings, as `folded` gives them. أسماء, "names", is left out: it is a girl's name.
const FIRST: &str = "first firstname given forename prenom prenoms";
const LAST: &str = "last lastname surname family famille اللقب لقب العايلي النسب";
const NAME: &str = "name names nom noms اسم الاسم الاسما";
const CHILD: &str = "player players pupil pupils student students child children joueur joueurs eleve eleves enfant enfants اللاعب اللاعبون اللاعبين التلميذ التلاميذ الطالب الطلاب الطفل";
const OTHER: &str = "full complet and et of de du des l s و ه الكامل الشخصي";
const AND: &str = "and et و";

/// What a column holds, in the order in which two columns make one name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    First,
    Name,
    Last,
    Child,
}

pub fn words(text: &str) -> Vec<String> {
    let text = folded(text).replace("وال", "و ال");
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// A heading has no unknown word, so that "Nom du père" and "Student ID" are not taken for names.
pub fn part(cell: &str) -> Option<Part> {
    let words = words(cell);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_known =
        |word: &String| [FIRST, LAST, NAME, CHILD, OTHER].iter().any(|list| is_in(list, word));
    let parts =
        [(FIRST, Part::First), (LAST, Part::Last), (NAME, Part::Name), (CHILD, Part::Child)];
    parts
        .into_iter()
        .find(|&(list, _)| has(list) && words.iter().all(is_known))
        .map(|(_, part)| part)
}

fn has_a_digit(row: &Row, column: usize) -> bool {
    row.get(column).is_some_and(|cell| cell.contains(char::is_numeric))
}

/// It has a known heading, or a word above a column of numbers or codes.
pub fn is_a_heading_row(top: &Row, below: &[Row]) -> bool {
    let heads_codes = |column| {
        !has_a_digit(top, column)
            && has_text(&top[column])
            && 4 * below.iter().filter(|row| has_a_digit(row, column)).count() >= 3 * below.len()
    };
    top.iter().any(|cell| part(cell).is_some())
        || (top.len() > 1 && (0..top.len()).any(heads_codes))
}

/// The columns that are headed as names, or else the only column of words.
pub fn name_columns(top: &Row, body: &[Row]) -> Option<Vec<usize>> {
    let is_words = |&column: &usize| {
        let is_a_word = |row: &&Row| {
            row.get(column).is_some_and(|cell| has_text(cell)) && !has_a_digit(row, column)
        };
        top.len() == 1 || 2 * body.iter().filter(is_a_word).count() > body.len()
    };
    let mut headed: Vec<_> =
        (0..top.len()).filter_map(|column| Some((part(&top[column])?, column))).collect();
    headed.sort_unstable();
    let has_a_name = headed.first().is_some_and(|&(part, _)| part != Part::Child);
    headed.retain(|&(part, column)| part != Part::Child || (!has_a_name && is_words(&column)));
    let is_whole = |column: usize| words(&top[column]).iter().any(|word| is_in(AND, word));
    match headed[..] {
        // The first names may be under a heading that is not wholly known.
        [(Part::Last, only)] if top.len() > 1 && !is_whole(only) => None,
        [(part, _)]
            if part != Part::First
                && top.iter().flat_map(|cell| words(cell)).any(|word| is_in(FIRST, &word)) =>
        {
            None
        }
        // The same names may stand in two languages.
        [(_, first), (_, last)] if is_whole(first) || is_whole(last) => None,
        [(_, only)] => Some(vec![only]),
        [(part, first), (other_part, last)] if part != other_part => Some(vec![first, last]),
        [] => Some((0..top.len()).filter(is_words).collect::<Vec<_>>())
            .filter(|columns| columns.len() == 1),
        _ => None,
    }
}

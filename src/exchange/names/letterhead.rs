//! Telling what stands above a list, such as a title or a school's letterhead, from the list.

use std::cmp::Reverse;

use super::{
    DELIMITERS, has_text,
    heading::{Part, is_in, part, words},
    is_marked,
};
use crate::model::western_digits;

/// As `folded` gives them.
const TITLE: &str = "club school ecole list liste players joueurs names noms checkers dames participants قايمه نادي النادي مدرسه المدرسه الداما اللاعبين";

/// How many of the lines come before the list and its headings.
pub fn length(lines: &[&str]) -> usize {
    known_headings(lines)
        .or_else(|| numbered_list(lines))
        .or_else(|| wide_table(lines))
        .unwrap_or_else(|| title(lines))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(DELIMITERS).filter(|cell| has_text(cell))
}

fn width(line: &str) -> usize {
    cells(line).count()
}

/// A letterhead may have a label such as "Name:", so the line with the most headings is taken.
fn known_headings(lines: &[&str]) -> Option<usize> {
    let has_a_digit = |line: &&str| line.contains(char::is_numeric);
    let first_wide = lines.iter().position(|line| width(line) > 1).unwrap_or(lines.len());
    let is_headings = |&place: &usize| {
        let (line, next) = (&lines[place], lines.get(place + 1));
        // "Pupil" may also be a cell in a child's own row.
        let is_on_top =
            place <= first_wide || (!has_a_digit(line) && next.is_some_and(has_a_digit));
        cells(line).filter_map(part).any(|part| part != Part::Child || is_on_top)
            && (place < 2 || next.is_some())
    };
    let rank = |line| (cells(line).filter_map(part).count(), width(line));
    (0..lines.len()).filter(is_headings).min_by_key(|&place| Reverse(rank(lines[place])))
}

/// Where the numbers 1 and 2 begin two rows, or the line above if it can be their headings.
fn numbered_list(lines: &[&str]) -> Option<usize> {
    let number = |line: &str| {
        let line = western_digits(line);
        line.split(|c: char| !c.is_alphanumeric())
            .find(|word| !word.is_empty())?
            .parse::<u32>()
            .ok()
    };
    let filled: Vec<_> = lines.iter().enumerate().filter(|(_, line)| has_text(line)).collect();
    let is_the_start =
        |pair: &[(usize, &&str)]| number(pair[0].1) == Some(1) && number(pair[1].1) == Some(2);
    let first = filled.windows(2).position(is_the_start)?;
    let (above, (place, row)) = (&filled[..first], filled[first]);
    // These are children too, in a list that has been sorted by name.
    if above.last().is_some_and(|(_, line)| number(line).is_some_and(|number| number < 1000)) {
        return None;
    }
    let headings = above.last().filter(|(_, line)| width(line) > 1 && width(line) >= width(row));
    Some(headings.map_or(place, |&(place, _)| place))
}

/// Where lines of one cell end, above a table of three columns or more.
fn wide_table(lines: &[&str]) -> Option<usize> {
    let is_one = 2 * lines.iter().filter(|line| width(line) > 2).count() > lines.len();
    lines.iter().position(|line| width(line) > 1).filter(|&place| is_one && place > 0)
}

/// Lines that read like a title, or that are set apart from the rest.
fn title(lines: &[&str]) -> usize {
    let [first, rest @ ..] = lines else { return 0 };
    let others = rest.iter().filter(|line| has_text(line)).count();
    if others < 2 || is_marked(first) {
        return usize::from(first.ends_with(':'));
    }
    let reads_like_one = first.ends_with(':') || words(first).iter().any(|word| is_in(TITLE, word));
    let (block, below) = lines.split_at(lines.iter().take_while(|line| has_text(line)).count());
    let list: Vec<_> = below.iter().skip_while(|line| !has_text(line)).collect();
    let filled = list.iter().filter(|line| has_text(line)).count();
    let has_one_gap =
        filled > block.len().max(2) && list[..filled].iter().all(|line| has_text(line));
    let is_underlined = below.first().is_some_and(|line| !line.is_empty());
    let is_a_phrase = block.len() == 1 && first.trim().contains(' ');
    if has_one_gap && (is_underlined && block.len() == 1 || is_a_phrase || reads_like_one) {
        return block.len();
    }
    usize::from(reads_like_one)
}

//! The words of the list of games, and of a replay.

use checkers::pdn::Verdict;

use super::{Tone, answer, counted, review_messages, rules_name};
use crate::app::{App, Library, Replay, Summary};

pub const UNSAVED_GAME_IN_THE_WAY: &str =
    "The game on the board is not saved. To give it up, start a new game first";

pub fn library_title(list: &Library) -> String {
    list.file.clone().unwrap_or_else(|| "Saved games".into())
}

pub fn library_count(list: &Library) -> String {
    match list.shown().len() {
        0 => String::new(),
        shown => format!("{} of {shown}", list.selected + 1),
    }
}

pub fn library_filter(list: &Library) -> String {
    match &*list.filter {
        "" => "Type to find a name or a date".into(),
        filter => format!("Find: {filter}_"),
    }
}

/// More about the chosen game, unless there is trouble to report.
pub fn library_detail(app: &App, list: &Library) -> (Tone, String) {
    let trouble = app.notice.as_ref().and_then(|notice| answer(notice, app));
    trouble.unwrap_or_else(|| match list.chosen().map(|entry| &entry.summary) {
        Some(Ok(game)) => {
            (Tone::Plain, format!("{}. {} {}", rules_name(game.rules), game.date, game.event))
        }
        Some(Err(why)) => (Tone::Warning, unreadable(why)),
        None if list.total() == 0 => {
            (Tone::Plain, "No games yet. Each is saved as you play.".into())
        }
        None => (Tone::Plain, "No game matches.".into()),
    })
}

pub fn unreadable(why: &str) -> String {
    format!("Skipped {why}")
}

pub fn result_and_length(game: &Summary, is_wide: bool) -> String {
    if is_wide {
        let result = game.verdict.map_or("unfinished".into(), verdict);
        format!("{result:10} {:>9} ", counted(game.length, "move"))
    } else {
        let result =
            game.verdict.map_or("*".into(), |verdict| verdict.to_string().replace("1/2-1/2", "="));
        format!("{result} {:>3}", game.length)
    }
}

fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(side) => format!("{side} won"),
        Verdict::Draw => "drawn".into(),
    }
}

pub(super) fn replay_messages(replay: &Replay) -> Vec<(Tone, String)> {
    let (record, played) = (&replay.record, replay.record.game.moves().len());
    if let Some(review) = &replay.review {
        return review_messages(replay, review);
    }
    let length = record.game.move_number(replay.length.max(1) - 1).min(replay.length);
    let place = match played {
        0 => format!("Replay of {}.", counted(length, "move")),
        _ => format!("Replay: move {} of {length}.", record.game.move_number(played - 1)),
    };
    let mut said = vec![(Tone::News, place)];
    if played == 0 {
        let about: Vec<_> =
            ["Event", "Date"].into_iter().filter_map(|tag| record.tag(tag)).collect();
        said.extend((!about.is_empty()).then(|| (Tone::Plain, about.join(", "))));
    }
    if !record.game.can_redo() && record.game.outcome().is_none() {
        let result = record.verdict().map(verdict);
        said.push((
            Tone::News,
            result.map_or("The game stops here.".into(), |result| format!("Result: {result}.")),
        ));
    }
    said.extend(replay.note().map(|note| (Tone::Plain, note)));
    said
}

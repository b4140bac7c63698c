//! What a line means when it is not one of the words.

use crate::{
    app::{
        Action, App, Binding, Club, ClubAction, Input, LearnAction, MoveInput, RollCallAction,
        Shown, result_of,
    },
    coach::PATH,
    model::{Name, Schedule, western_digits},
    text::{Message, Subject, joins_squares},
};

pub fn input(line: &str, app: &App) -> Input {
    let action = match app.shown() {
        Shown::RollCall(_) => Some(
            Name::new(line)
                .map_or(RollCallAction::Start(Schedule::AllPlayAll), RollCallAction::Add)
                .into(),
        ),
        _ if line.is_empty() => {
            let binding = Binding::find(app.bindings(), |binding| binding.needs_no_word);
            Some(binding.map_or(Action::Nothing, Binding::request))
        }
        Shown::Club(club) => for_the_club(line, club).map(Action::Club),
        Shown::Learn(_) => for_learn(line).map(Action::Learn),
        _ if app.subject() == Subject::Position => return Input::Paste(line.into()),
        _ => Some(Action::Move(MoveInput::Line(as_written(line)))),
    };
    Input::Action(action.unwrap_or(Action::Warn(Message::NotNow)))
}

/// `3` plays game 3, `3 1-0` gives its result, `+ Amel` or `- Amel` says who comes or goes, and
/// `Amal > Amel` renames. `Amel + Sami` adds a game, `Amel <> Sami` swaps, and `-- Amel` removes.
fn for_the_club(line: &str, club: &Club) -> Option<ClubAction> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let number =
        western_digits(first).parse().ok().filter(|&number| club.evening().game(number).is_some());
    let result = result_of(&western_digits(rest.trim())).filter(|_| rest.contains(['-', '*']));
    match (first, number, result) {
        ("+", ..) => Name::new(rest).map(ClubAction::Latecomer),
        ("--", ..) => Name::new(rest).map(ClubAction::Remove),
        ("-", ..) => Name::new(rest).map(ClubAction::Leave),
        (_, Some(game), Some(result)) => Some(ClubAction::Result(game, result)),
        (_, Some(game), None) if rest.trim().is_empty() => Some(ClubAction::Play(game)),
        _ => {
            let pair = |sign| {
                line.split_once(sign).and_then(|(one, other)| Name::new(one).zip(Name::new(other)))
            };
            let rename = pair(" > ").map(|(old, new)| ClubAction::Rename(old, new));
            let swap = pair(" <> ").map(|(one, other)| ClubAction::Swap(one, other));
            rename.or(swap).or(pair(" + ").map(|(one, other)| ClubAction::AddGame(one, other)))
        }
    }
}

/// A unit's number, or `+` and another child's name.
fn for_learn(line: &str) -> Option<LearnAction> {
    if let Some(name) = line.strip_prefix('+') {
        return Some(LearnAction::ChangeChild(Name::new(name)));
    }
    let place = western_digits(line).parse::<usize>().ok()?.checked_sub(1)?;
    (place < PATH.len()).then_some(LearnAction::Begin(place))
}

/// Moves are told as "11 to 15", so they may be typed that way.
fn as_written(line: &str) -> String {
    let line = line.trim_end_matches('.');
    let squares: Vec<_> = line.split_whitespace().filter(|word| !joins_squares(word)).collect();
    let is_spoken = squares.iter().all(|square| square.chars().all(char::is_numeric));
    if is_spoken { squares.join("-") } else { line.into() }
}

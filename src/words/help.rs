//! The help page and the key hints.

use checkers::Rules;

use super::action_name;
use crate::app::{Action, App, Arrow, Entry, Hand, Key, Mode, Overlay};

pub const KEYS_TITLE: &str = "Keys";

/// A key and what it does.
pub struct KeyHint {
    /// What a click on the hint presses, if it names one key.
    pub key: Option<Key>,
    pub label: String,
    pub does: String,
}

pub fn rules_in_force(rules: Rules) -> [&'static str; 7] {
    [
        "Black moves first. A piece steps one square diagonally forward.",
        "Jump over an enemy piece, onto the empty square behind, to take it.",
        "A jump is compulsory: if you can jump, you must. You choose which.",
        match rules {
            Rules::SingleJump => "One jump a turn, even if the piece could jump again.",
            _ => "A piece jumps on while it can, unless it has just been crowned.",
        },
        "The far row crowns a king, which also steps and jumps backward.",
        "You win when the other side cannot move: all taken, or all blocked.",
        "Claim a draw on a third repeat, or after 40 king moves each with no jump.",
    ]
}

pub const MARKS: &str = "On the board: arrows can move, !! must jump, [] is picked, >< would be taken, () has just moved, and ★★ is a hint.";

pub fn all_keys() -> Vec<KeyHint> {
    let typed =
        KeyHint { key: None, label: "11-15".into(), does: "type a move, then Enter".into() };
    let on_the_board = [
        hint((None, "move the cursor")),
        hint((ENTER, "pick, or move there")),
        hint((TAB, "next piece or square")),
        typed,
        hint((ESC, "cancel, or the menu")),
        KeyHint { key: None, label: "Mouse".into(), does: "click, or drag a piece".into() },
    ];
    let actions = Action::TABLE.iter().filter(|(action, _)| *action != Action::NextLesson);
    on_the_board.into_iter().chain(actions.filter_map(|&(action, _)| hint_for(action))).collect()
}

const ENTER: Option<Key> = Some(Key::Enter);
const ESC: Option<Key> = Some(Key::Esc);
const TAB: Option<Key> = Some(Key::Tab);
const LEFT: Option<Key> = Some(Key::Arrow(Arrow::Left));
const RIGHT: Option<Key> = Some(Key::Arrow(Arrow::Right));

/// The keys that matter now, most useful first.
pub fn key_hints(app: &App) -> Vec<KeyHint> {
    let (keys, actions): (&[_], &[_]) = match (&app.overlay, &app.hand) {
        (Some(Overlay::Menu(_)), _) => (&[(ENTER, "choose"), (ESC, "back")], &[]),
        (Some(Overlay::Help { .. }), _) => (&[(ESC, "back")], &[]),
        (Some(Overlay::Names(_)), _) => (&[(ENTER, "next"), (ESC, "cancel")], &[]),
        (Some(Overlay::Library(list)), _) if list.chosen().is_some_and(Entry::can_resume) => {
            (&[(ENTER, "resume"), (RIGHT, "replay"), (ESC, "back")], &[])
        }
        (Some(Overlay::Library(_)), _) => (&[(ENTER, "replay"), (ESC, "back")], &[]),
        (None, _) if app.review().is_some_and(|review| review.points().is_empty()) => (
            &[(ESC, "menu"), (LEFT, "back"), (RIGHT, "on"), (ENTER, "try again from here")],
            &[Action::NextGame],
        ),
        (None, _) if app.review().is_some() => (
            &[
                (TAB, "next point"),
                (ENTER, "try again from here"),
                (ESC, "menu"),
                (LEFT, "back"),
                (RIGHT, "on"),
            ],
            &[Action::NextGame],
        ),
        (None, _) if matches!(app.mode, Mode::Replay(_)) => (
            &[(RIGHT, "next"), (LEFT, "back"), (ESC, "menu"), (ENTER, "play on")],
            &[Action::Review, Action::Games],
        ),
        (None, Hand::Typing(_)) => (&[(ENTER, "play"), (ESC, "cancel")], &[]),
        (None, Hand::Holding(_)) => {
            (&[(ENTER, "play"), (ESC, "cancel"), (None, "move"), (TAB, "next")], &[])
        }
        (None, Hand::Empty) if app.has_solved_a_lesson() => {
            (&[(ENTER, "go on"), (ESC, "menu")], &[])
        }
        (None, Hand::Empty) if !app.takes_moves() => {
            (&[(ESC, "menu")], &[Action::NextGame, Action::Review, Action::Undo, Action::Quit])
        }
        (None, Hand::Empty) => (
            &[(None, "move"), (ENTER, "pick"), (ESC, "menu"), (TAB, "next")],
            &[
                Action::Help,
                Action::Undo,
                Action::Hint,
                Action::Redo,
                Action::Pause,
                Action::NextLesson,
            ],
        ),
    };
    let offered = actions.iter().filter(|&&action| app.offers(action));
    keys.iter().copied().map(hint).chain(offered.filter_map(|&action| hint_for(action))).collect()
}

pub fn more_pages(page: usize, pages: usize) -> KeyHint {
    hint((Some(Key::Arrow(Arrow::Down)), &format!("more ({page}/{pages})")))
}

/// No key stands for the four arrows.
fn hint((key, does): (Option<Key>, &str)) -> KeyHint {
    let label = match key {
        None => "Arrows".into(),
        Some(Key::Char(c)) => c.into(),
        Some(Key::Arrow(arrow)) => format!("{arrow:?}"),
        Some(named) => format!("{named:?}"),
    };
    KeyHint { key, label, does: does.into() }
}

fn hint_for(action: Action) -> Option<KeyHint> {
    let does = action_name(action).to_lowercase();
    Some(hint((Some(Key::Char(action.key()?)), &does)))
}

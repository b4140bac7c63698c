//! The help page and the key hints.

use checkers::Rules;

use super::action_name;
use crate::app::{Action, App, Entry, Hand, Mode, Overlay};

pub const KEYS_TITLE: &str = "Keys";

/// A key and what it does.
pub type Hint = (String, String);

pub fn rules_in_force(rules: Rules) -> [&'static str; 7] {
    [
        "Black moves first. A piece steps one square diagonally forward.",
        "Jump over an enemy piece, onto the empty square behind, to take it.",
        "A jump is compulsory: if you can jump, you must. You choose which.",
        match rules {
            Rules::SingleJump => "One jump a turn, even if the piece could jump again.",
            Rules::English => "A piece jumps on while it can, unless it has just been crowned.",
        },
        "The far row crowns a king, which also steps and jumps backward.",
        "You win when the other side cannot move: all taken, or all blocked.",
        "Claim a draw on a third repeat, or after 40 king moves each with no jump.",
    ]
}

pub fn all_keys() -> Vec<Hint> {
    let on_the_board = [
        ("Arrows", "move the cursor"),
        ("Enter", "pick up, put down"),
        ("Tab", "next piece or square"),
        ("11-15", "type a move, then Enter"),
        ("Esc", "cancel, or the menu"),
    ];
    let actions = Action::TABLE.iter().filter_map(|&(action, _)| hint_for(action));
    on_the_board.into_iter().map(hint).chain(actions).collect()
}

/// The keys that matter now, most useful first.
pub fn key_hints(app: &App) -> Vec<Hint> {
    let is_over = app.game().outcome().is_some();
    let (keys, actions): (&[_], &[_]) = match (&app.overlay, &app.hand) {
        (Some(Overlay::Menu(_)), _) => (&[("Enter", "choose"), ("Esc", "back")], &[]),
        (Some(Overlay::Help { .. }), _) => (&[("Esc", "back")], &[]),
        (Some(Overlay::Names(_)), _) => (&[("Enter", "next"), ("Esc", "cancel")], &[]),
        (Some(Overlay::Library(list)), _) if list.chosen().is_some_and(Entry::can_resume) => {
            (&[("Enter", "resume"), ("Right", "replay"), ("Esc", "back")], &[])
        }
        (Some(Overlay::Library(_)), _) => (&[("Enter", "replay"), ("Esc", "back")], &[]),
        (None, _) if matches!(app.mode, Mode::Replay(_)) => (
            &[
                ("Left Right", "step"),
                ("Esc", "menu"),
                ("Enter", "play on"),
                ("Home End", "ends"),
                ("g", "list"),
            ],
            &[],
        ),
        (None, Hand::Typing(_)) => (&[("Enter", "play"), ("Esc", "cancel")], &[]),
        (None, Hand::Holding(_)) => {
            (&[("Enter", "play"), ("Esc", "put down"), ("Arrows", "move"), ("Tab", "next")], &[])
        }
        (None, Hand::Empty) if is_over => {
            (&[("Esc", "menu")], &[Action::NextGame, Action::Undo, Action::Quit])
        }
        (None, Hand::Empty) => (
            &[("Arrows", "move"), ("Enter", "pick"), ("Esc", "menu"), ("Tab", "next")],
            &[Action::Help, Action::Undo, Action::Redo, Action::Pause],
        ),
    };
    let offered = actions.iter().filter(|&&action| app.offers(action));
    keys.iter().copied().map(hint).chain(offered.filter_map(|&action| hint_for(action))).collect()
}

pub fn more_pages(page: usize, pages: usize) -> Hint {
    ("Down".into(), format!("more ({page}/{pages})"))
}

fn hint((key, does): (&str, &str)) -> Hint {
    (key.into(), does.into())
}

fn hint_for(action: Action) -> Option<Hint> {
    Some((action.key()?.into(), action_name(action).to_lowercase().replace(" the clocks", "")))
}

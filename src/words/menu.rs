//! The names of actions, and the questions that some of them ask.

use checkers::Rules;

use super::not_saved;
use crate::app::{Action, App, Mode, Page, Topic};

pub fn menu_title(app: &App, topic: Topic) -> String {
    let turn = app.game().position().turn();
    match topic {
        Topic::Page(Page::Main) => "Menu".into(),
        Topic::Page(Page::NewGame) => "New game".into(),
        Topic::Confirm(Action::Resign) => format!("{turn}, do you give up this game?"),
        Topic::Confirm(Action::OfferDraw) => {
            format!("{turn} offers a draw. {}, do you agree?", !turn)
        }
        Topic::Confirm(Action::ClaimDraw) => "End this game as a draw?".into(),
        Topic::Confirm(Action::PlayOn) => "Start a new game from this position?".into(),
        Topic::Confirm(action) => match (&app.save_failure, action) {
            (Some(cause), Action::Quit) => format!("{} Quit and lose it?", not_saved(cause)),
            (Some(cause), _) => format!("{} Start another and lose it?", not_saved(cause)),
            (None, _) => "Start a new game? This one stays saved.".into(),
        },
    }
}

pub const NAMES_TITLE: &str = "Who is playing?";

pub fn menu_item(app: &App, topic: Topic, action: Action) -> String {
    let is_replaying = matches!(app.mode, Mode::Replay(_));
    match (topic, action) {
        (Topic::Confirm(Action::PlayOn), Action::Back) => "No, keep looking",
        (Topic::Confirm(_), Action::Back) => "No, play on",
        (Topic::Confirm(_), Action::Resign) => "Yes, resign",
        (Topic::Confirm(_), Action::OfferDraw | Action::ClaimDraw) => "Yes, it is a draw",
        (Topic::Confirm(_), Action::Quit) => "Yes, quit",
        (Topic::Confirm(_), _) => "Yes, start a new game",
        (_, Action::Undo) if is_replaying => "Step back",
        (_, Action::Redo) if is_replaying => "Step forward",
        (_, Action::Games) if is_replaying => "List of games",
        (_, Action::Pause) if app.sitting.running().is_none() => "Start the clocks",
        (_, Action::NextClock) => {
            return app
                .next_clock
                .map_or("Clock: none".into(), |control| format!("Clock: {control}"));
        }
        _ => action_name(action),
    }
    .into()
}

pub fn action_name(action: Action) -> &'static str {
    match action {
        Action::Back => "Back to the board",
        Action::Open(Page::Main) => "Back",
        Action::Open(Page::NewGame) => "New game...",
        Action::NextGame => "Next game",
        Action::NewGame(Rules::SingleJump) => "Start: one jump a turn",
        Action::NewGame(Rules::English) => "Start: English rules",
        Action::NextClock => "Clock",
        Action::PlayOn => "Play on from here",
        Action::Leave => "Back to my game",
        Action::ToStart => "Go to the start",
        Action::ToEnd => "Go to the end",
        Action::Pause => "Pause the clocks",
        Action::Names => "Names...",
        Action::Games => "Saved games",
        Action::Undo => "Undo",
        Action::Redo => "Redo",
        Action::TurnBoard => "Turn the board",
        Action::OfferDraw => "Offer a draw",
        Action::ClaimDraw => "Claim a draw",
        Action::Resign => "Resign",
        Action::Help => "Help",
        Action::Quit => "Quit",
    }
}

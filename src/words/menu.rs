//! The names of actions, and the questions that some of them ask.

use checkers::Rules;

use crate::app::{Action, App, Page, Topic};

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
        Topic::Confirm(_) => "Leave this game and start a new one?".into(),
    }
}

pub fn menu_item(topic: Topic, action: Action) -> String {
    match (topic, action) {
        (Topic::Confirm(_), Action::Back) => "No, play on",
        (Topic::Confirm(_), Action::Resign) => "Yes, resign",
        (Topic::Confirm(_), Action::OfferDraw | Action::ClaimDraw) => "Yes, it is a draw",
        (Topic::Confirm(_), Action::NewGame(_)) => "Yes, start a new game",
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
        Action::NewGame(Rules::SingleJump) => "Single-jump: one a turn",
        Action::NewGame(Rules::English) => "English: multiple jumps",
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

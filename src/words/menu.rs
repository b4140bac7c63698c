//! The names of actions, and the questions that some of them ask.

use checkers::{Rules, Side};

use super::not_saved;
use crate::app::{Action, App, Mode, Page, Theme, Topic};

pub fn menu_title(app: &App, topic: Topic) -> String {
    let turn = app.sitting.speaker();
    match topic {
        Topic::Page(Page::Main) => "Menu".into(),
        Topic::Page(Page::Settings) => "Settings".into(),
        Topic::Page(Page::NewGame) => "New game".into(),
        Topic::Confirm(Action::Resign) => format!("{turn}, do you give up this game?"),
        Topic::Confirm(Action::OfferDraw) if app.sitting.partner.is_some() => {
            "Offer the computer a draw?".into()
        }
        Topic::Confirm(Action::OfferDraw) => {
            format!("{turn} offers a draw. {}, do you agree?", !turn)
        }
        Topic::Confirm(Action::ClaimDraw) => "End this game as a draw?".into(),
        Topic::Confirm(Action::PlayOn) if app.save_failure.is_none() => {
            "Start a new game from this position?".into()
        }
        Topic::Confirm(action) => match (&app.save_failure, action) {
            (Some(cause), Action::Quit) => format!("{} Quit and lose it?", not_saved(cause)),
            (Some(cause), _) => format!("{} Start another and lose it?", not_saved(cause)),
            (None, _) => "Start a new game? This one stays saved.".into(),
        },
    }
}

pub const SETTING_NOT_KEPT: &str = "That setting could not be stored";
pub const NAMES_TITLE: &str = "Who is playing?";

pub fn menu_item(app: &App, topic: Topic, action: Action) -> String {
    let is_replaying = matches!(app.mode, Mode::Replay(_));
    match (topic, action) {
        (Topic::Confirm(Action::PlayOn), Action::Back) => "No, keep looking",
        (Topic::Confirm(_), Action::Back) => "No, play on",
        (Topic::Confirm(_), Action::OfferDraw) if app.sitting.partner.is_some() => "Yes, offer it",
        (Topic::Confirm(_), Action::Resign) => "Yes, resign",
        (Topic::Confirm(_), Action::OfferDraw | Action::ClaimDraw) => "Yes, it is a draw",
        (Topic::Confirm(_), Action::Quit) => "Yes, quit",
        (Topic::Confirm(_), _) => "Yes, start a new game",
        (_, Action::Games) if is_replaying => "List of games",
        (_, Action::Games) => "Saved games",
        (_, Action::Undo) if is_replaying => "Step back",
        (_, Action::Redo) if is_replaying => "Step forward",
        (_, Action::Pause) if app.sitting.clock.is_some_and(|clock| clock.is_paused) => {
            "Start the clocks"
        }
        (_, Action::NextTheme) if !app.has_themes => "Themes need 256 colours",
        (_, Action::NextTheme) => match app.settings.theme {
            Theme::Wood => "Theme: wood",
            Theme::Green => "Theme: green",
            Theme::HighContrast => "Theme: high contrast",
        },
        (_, Action::ToggleNumbers) => return switch(action, app.settings.shows_numbers),
        (_, Action::ToggleTurning) => return switch(action, app.settings.turns_for_each),
        (_, Action::PlayOn) if app.review().is_some() => "Try again from here",
        (_, Action::NextLevel) => {
            return app
                .next_partner
                .map_or("Computer: off".into(), |partner| format!("Computer: {}", partner.level));
        }
        (_, Action::NextComputerSide) => {
            return format!(
                "It plays {}",
                app.next_partner.map_or(Side::White, |partner| partner.side)
            );
        }
        (_, Action::NextClock) => {
            return app
                .next_clock
                .map_or("Clock: none".into(), |control| format!("Clock: {control}"));
        }
        _ => action_name(action),
    }
    .into()
}

fn switch(action: Action, is_on: bool) -> String {
    format!("{}: {}", action_name(action), if is_on { "on" } else { "off" })
}

pub fn action_name(action: Action) -> &'static str {
    match action {
        Action::Back => "Back to the board",
        Action::Open(Page::Main) => "Back",
        Action::Open(Page::NewGame) => "New game...",
        Action::NextGame => "Next game",
        Action::NewGame(Rules::SingleJump) => "Start: one jump a turn",
        Action::NewGame(Rules::English) => "Start: English rules",
        Action::NewGame(_) => "Start",
        Action::NextClock => "Clock",
        Action::PlayOn => "Play on from here",
        Action::Leave => "Back to my game",
        Action::ToStart => "Go to the start",
        Action::ToEnd => "Go to the end",
        Action::Pause => "Pause",
        Action::Names => "Names...",
        Action::Games => "Games",
        Action::Undo => "Undo",
        Action::Hint => "Hint",
        Action::Review => "Review",
        Action::NextLevel => "Computer",
        Action::NextComputerSide => "Its side",
        Action::Learn => "Learn to play",
        Action::NextLesson => "Next lesson",
        Action::Open(Page::Settings) => "Settings...",
        Action::NextTheme => "Theme",
        Action::ToggleNumbers => "Square numbers",
        Action::ToggleTurning => "Turn for each player",
        Action::Redo => "Redo",
        Action::TurnBoard => "Turn the board",
        Action::OfferDraw => "Offer a draw",
        Action::ClaimDraw => "Claim a draw",
        Action::Resign => "Resign",
        Action::Help => "Help",
        Action::Quit => "Quit",
    }
}

//! The list of games.

use super::{Drawn, board::BoardWidget, layout::largest_board, text::Context};
use checkers::{Side, pdn::Verdict};
use ratatui::text::Span;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::StatefulWidget,
};

use super::text::{Column, Item, fitted, shortened};
use crate::{
    app::{App, GameList, Tone},
    exchange::{Entry, Source},
    model::{Name, without_its_middle},
    text::Message,
};

/// The board takes what is left beside a list of this width.
const NARROWEST_LIST: u16 = 46;

pub struct GameListPage<'a> {
    pub context: Context<'a>,
    pub list: &'a GameList,
}

impl StatefulWidget for GameListPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        let room =
            Size::new(area.width.saturating_sub(NARROWEST_LIST), area.height.saturating_sub(6));
        let board = largest_board(room, self.context.pixels);
        let shows_a_board = self.list.file.is_none()
            && board.width <= room.width
            && board.height <= room.height
            && self.list.total() > 0;
        let taken = if shows_a_board { board.width + 2 } else { 0 };
        self.context
            .write(area, buffer, drawn, |column| draw(app, self.list, column, taken.into()));
        if let Some(game) = self.list.selected().filter(|_| shows_a_board) {
            let x =
                if app.language().is_right_to_left() { area.x } else { area.right() - board.width };
            let area = Rect::new(x, area.y + 3, board.width, board.height);
            BoardWidget::bare(self.context, game.position).render(area, buffer, drawn);
        }
    }
}

/// The list leaves `taken` columns free at its end.
fn draw(app: &App, list: &GameList, mut column: Column, taken: usize) {
    let palette = column.palette;

    column.hints(&app.key_hints(), 1);
    let title = list.file.clone().map_or(Message::SavedGames, Message::FileTitle);
    let place = match list.count() {
        0 => String::new(),
        count => column.say(&Message::PlaceInList(list.list.selected() + 1, count)),
    };
    column.ends(
        Span::styled(column.say(&title), palette.tone(Tone::News)),
        Span::styled(place, palette.quiet()),
    );
    if list.filter.is_empty() {
        column.label(&Message::TypeToFind, palette.quiet());
    } else {
        let label = column.say(&Message::Find) + " ";
        let typed =
            column.typing(&list.filter, column.width().saturating_sub(Span::raw(&label).width()));
        column.line(
            [label, typed]
                .into_iter()
                .map(|part| Span::styled(part, palette.strong()))
                .collect::<Vec<_>>(),
        );
    }
    column.rule();

    let mut details = column.bottom(2);
    details.lines(details.remarks(&app.remarks()));
    if column.height() > 8 {
        column.bottom(1).rule();
    }
    column.narrow(taken);
    column.list(list.list, list.count(), |column, index| {
        let Some(entry) = list.get(index) else { return Item::default() };
        let (parts, result) = describe(
            entry,
            index.checked_sub(1).and_then(|above| list.get(above)),
            list.total().to_string().len(),
            column,
        );
        Item { parts, end: vec![result], is_greyed: entry.summary.is_err() }
    });
}

fn describe(
    entry: &Entry,
    above: Option<&Entry>,
    digits: usize,
    column: &Column,
) -> (Vec<String>, String) {
    let number = match entry.source {
        Source::InFile(_, number) => format!("{number:>digits$} "),
        Source::Saved(_) => String::new(),
    };
    let game = match &entry.summary {
        Ok(game) => game,
        Err(why) => {
            let room = column.width().saturating_sub(2 + number.len());
            let trouble = shortened(&column.say(why), room);
            return (vec![number, trouble], String::new());
        }
    };
    let is_wide = column.width() >= 70;
    // A book's problem has a title, and perhaps its aim where a player's name would be.
    let has_two_players = Side::BOTH.iter().all(|&side| game.players.known(side).is_some());
    let is_titled = matches!(entry.source, Source::InFile(..)) && !has_two_players;
    let when = column.say(&if game.date.is_empty() {
        Message::Quoted(without_its_middle(&game.event, 18))
    } else {
        Message::Date(game.date.to_string())
    });
    let match_of = |entry: &Entry| Some(entry.summary.as_ref().ok()?.place?.0);
    let follows = game.place.filter(|&(id, _)| above.and_then(match_of) == Some(id));
    let when = match (is_wide, &entry.source) {
        // A match is dated once, and its earlier games are set in under that.
        (_, Source::Saved(_)) if column.width() >= 40 => match follows {
            Some((_, number)) => {
                fitted(&format!(" {}", column.say(&Message::GameOfMatch(number, None))), 11) + " "
            }
            None => {
                fitted(&column.say(&Message::Date(game.date.chars().take(10).collect())), 11) + " "
            }
        },
        (true, Source::InFile(..)) if !is_titled => fitted(&when, 18) + "  ",

        _ => String::new(),
    };
    let winner = match game.verdict {
        Some(Verdict::Win(side)) if !is_titled && !game.are_sides_in_doubt => {
            game.players.known(side)
        }
        _ => None,
    };
    let verdict = if game.is_a_study {
        Message::Study
    } else if let Some(written) = game.verdict.filter(|_| game.are_sides_in_doubt) {
        // Beside two names, even a colour would point at one of them.
        Message::Quoted(written.to_string())
    } else {
        winner.clone().map_or(Message::Verdict(game.verdict), Message::Won)
    };
    let result = if is_wide {
        let length = column.say(&Message::MoveCount(game.length));
        format!("{} {} ", fitted(&column.say(&verdict), 20), fitted(&length, 11))
    } else if winner.is_some() || game.is_a_study || column.width() >= 40 {
        shortened(&column.say(&verdict), column.width() * 3 / 10)
    } else {
        let result = match game.verdict {
            Some(Verdict::Draw) => "=".into(),
            Some(win) => win.to_string(),
            None => "*".into(),
        };
        format!("{result} {:>3}", game.length)
    };
    let used: usize = [&number, &when, &result].map(|part| Span::raw(part).width()).iter().sum();
    if is_titled {
        let names = Side::BOTH
            .into_iter()
            .filter_map(|side| game.players.names[side].as_ref().map(Name::as_str));
        let parts: Vec<_> = [&*game.event]
            .into_iter()
            .chain(names)
            .filter(|part| !matches!(*part, "" | "?"))
            .collect();
        let (title, room) =
            (parts.first().copied().unwrap_or(&game.date), column.width().saturating_sub(used + 5));
        let title = column.say(&Message::Quoted(without_its_middle(title, room)));
        return (vec![number, shortened(&title, room)], result);
    }
    let room = column.width().saturating_sub(used + 6) / 2;
    let [black, white] = Side::BOTH
        .map(|side| shortened(&column.say(&Message::PlayerName(game.players.get(side))), room));
    (vec![number, when, black, " - ".into(), white], result)
}

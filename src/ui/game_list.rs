//! The list of games.

use super::{Drawn, text::Context};
use checkers::{Side, pdn::Verdict};
use ratatui::text::Span;
use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::text::{Column, Item, fitted, shortened};
use crate::{
    app::{App, GameList, Tone},
    exchange::{Entry, Source},
    text::Message,
};

pub struct GameListPage<'a> {
    pub context: Context<'a>,
    pub list: &'a GameList,
}

impl StatefulWidget for GameListPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let app = self.context.app;
        self.context.write(area, buffer, drawn, |column| draw(app, self.list, column));
    }
}

fn draw(app: &App, list: &GameList, mut column: Column) {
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
    column.list(list.list, list.count(), |column, index| {
        let Some(entry) = list.get(index) else { return Item::default() };
        let (parts, result) = describe(entry, list.total().to_string().len(), column);
        Item { parts, end: vec![result], is_greyed: entry.summary.is_err() }
    });
}

fn describe(entry: &Entry, digits: usize, column: &Column) -> (Vec<String>, String) {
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
    let when = column.say(&if game.date.is_empty() {
        Message::Quoted(game.event.to_string())
    } else {
        Message::Date(game.date.to_string())
    });
    let when = match (is_wide, &entry.source) {
        (true, Source::InFile(..)) => fitted(&when, 18) + "  ",
        (true, Source::Saved(_)) => fitted(&when, 16) + "  ",
        (false, _) => String::new(),
    };
    let winner =
        if let Some(Verdict::Win(side)) = game.verdict { game.players.known(side) } else { None };
    let verdict = if game.is_a_study {
        Message::Study
    } else {
        winner.clone().map_or(Message::Verdict(game.verdict), Message::Won)
    };
    let result = if is_wide {
        let length = column.say(&Message::MoveCount(game.length));
        format!("{} {} ", fitted(&column.say(&verdict), 20), fitted(&length, 11))
    } else if winner.is_some() || game.is_a_study {
        shortened(&column.say(&verdict), column.width() * 2 / 5)
    } else {
        let result = match game.verdict {
            Some(Verdict::Draw) => "=".into(),
            Some(win) => win.to_string(),
            None => "*".into(),
        };
        format!("{result} {:>3}", game.length)
    };
    let used: usize = [&number, &when, &result].map(|part| Span::raw(part).width()).iter().sum();
    let room = column.width().saturating_sub(used + 6) / 2;
    let [black, white] = Side::BOTH
        .map(|side| shortened(&column.say(&Message::PlayerName(game.players.get(side))), room));
    (vec![number, when, black, " - ".into(), white], result)
}

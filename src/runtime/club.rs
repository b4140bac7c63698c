//! The effects of a club's evening.

use super::Runtime;
use crate::{
    app::{Answer, Content, Departure},
    exchange::sheet,
    model::{Evening, Session},
    store::Error,
    text::{Message, Translator},
};

impl Runtime {
    /// That evening, or else the latest. With none to show, the names are asked for.
    pub(super) fn open_club(&mut self, number: Option<u32>) -> Result<(), Error> {
        self.flush();
        match number
            .map_or_else(|| self.store.latest_evening(), |number| self.store.evening(number))
        {
            Ok(evening) => self.show_evening(evening),
            Err(error) => {
                self.open(Content::RollCall(self.store.known_players()));
                if error != Error::NoEvening {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    pub(super) fn show_evening(&mut self, evening: Evening) {
        let others =
            self.store.recent_evenings().into_iter().filter(|other| other.number != evening.number);
        let others = others.map(|other| (other.number, other.date)).collect();
        self.open(Content::Evening(Box::new(evening), others));
    }

    /// A game that was begun is taken up where it stopped.
    pub(super) fn play_fixture(&mut self, session: Box<Session>) {
        self.flush();
        let begun = session.fixture.and_then(|fixture| self.store.unfinished_game(fixture));
        self.answer(Answer::Leave(
            begun.map_or(Departure::Begin(session, Message::GoodLuck), Departure::Resume),
        ));
    }

    pub(super) fn save_sheet(&mut self, number: u32) -> Result<(), Error> {
        let translator = Translator { language: self.app.language(), is_ascii: false };
        let page = sheet::html(&self.store.evening(number)?, translator);
        self.answer(Answer::Tell(Message::SheetSaved(self.store.save_sheet(number, &page)?)));
        Ok(())
    }
}

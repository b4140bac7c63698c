//! The effects of a club's evening.

use super::Runtime;
use crate::{
    app::{Answer, ClubEffect, ClubFiles, Content, Departure, Update},
    exchange::sheet,
    model::{Evening, Session},
    store::{Error, FileName, Report},
    text::{Message, Subject, Translator},
};

impl Runtime {
    pub(super) fn serve_club(&mut self, effect: ClubEffect) -> Result<(), Error> {
        match effect {
            ClubEffect::Open(number) => self.open_club(number)?,
            ClubEffect::CallTheRoll => self.call_the_roll(),
            ClubEffect::Begin { evening, is_a_new_term } => {
                let evening = self.store.begin_evening(*evening, is_a_new_term)?;
                self.open(Content::Evening(self.club_files(evening)));
            }
            ClubEffect::Refresh(number) => self.refresh(number)?,
            ClubEffect::Change(number, change) => {
                let outcome = self.store.change_evening(number, change.clone()).map(|_| ());
                self.refresh(number)?;
                self.answer(Answer::Update(Update::Changed(change, outcome)));
            }
            ClubEffect::Rename { evening, old, new } => {
                self.store.rename(Some(evening), &old, &new)?;
                self.refresh(evening)?;
                self.answer(Answer::Tell(Message::Renamed(old, new)));
            }
            ClubEffect::Play(session) => self.play_fixture(session),
            ClubEffect::Print(number) => self.print(number)?,
        }
        Ok(())
    }

    /// With no evening to show, the names are asked for.
    fn open_club(&mut self, number: Option<u32>) -> Result<(), Error> {
        self.flush();
        self.store.record_waiting_results();
        match number
            .map_or_else(|| self.store.latest_evening(), |number| self.store.evening(number))
        {
            Ok(evening) => self.open(Content::Evening(self.club_files(evening))),
            Err(error) => {
                self.call_the_roll();
                if error != Error::NoEvening {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    fn call_the_roll(&mut self) {
        let last = self.store.recent_evenings().into_iter().next().map(Box::new);
        self.open(Content::RollCall(self.store.known_players(), last));
    }

    fn club_files(&self, evening: Evening) -> Box<ClubFiles> {
        let (term, faults) = self.store.term_of(Some(evening.number));
        let others =
            self.store.recent_evenings().into_iter().filter(|other| other.number != evening.number);
        let others = others.map(|other| (other.number, other.date)).collect();
        Box::new(ClubFiles { evening, term, faults, others })
    }

    fn refresh(&mut self, number: u32) -> Result<(), Error> {
        self.store.record_waiting_results();
        let files = self.club_files(self.store.evening(number)?);
        self.answer(Answer::Update(Update::Club(files)));
        Ok(())
    }

    /// A game that was begun is taken up where it stopped.
    fn play_fixture(&mut self, session: Box<Session>) {
        self.flush();
        let begun = session.fixture.and_then(|fixture| self.store.unfinished_game(fixture));
        self.answer(Answer::Leave(
            begun.map_or(Departure::Begin(session, Message::GoodLuck), Departure::Resume),
        ));
    }

    fn print(&mut self, number: u32) -> Result<(), Error> {
        let translator = Translator { language: self.app.language(), is_ascii: false };
        let evening = self.store.evening(number)?;
        let (term, faults) = self.store.term_of(Some(number));
        let page = sheet::of_evening(&evening, &term, &faults, translator);
        let path = self.store.save_sheet(number, &page)?;
        let is_opening = self.opens_a_browser && open::that_detached(&path).is_ok();
        let file = FileName::whole(&path);
        self.answer(Answer::Tell(if is_opening {
            Message::SheetOpens(file)
        } else {
            Message::SheetSaved(file)
        }));
        Ok(())
    }

    /// Tells the app what became of a result, once its game has been saved.
    pub(super) fn pass_on(&mut self, report: Report) {
        if let Report::Waiting(_) = report
            && let Err(error) = self.store.defer_result()
        {
            self.answer(Answer::Failed(error));
        }
        self.answer(Answer::Update(Update::Reported(report)));
    }

    /// So that a window that is closed on an evening opens on it again.
    pub(super) fn note_what_is_in_use(&mut self) {
        let is_in_the_club = match self.app.subject() {
            Subject::RollCall => return,
            subject => subject == Subject::Evening,
        };
        if self.is_in_the_club.replace(is_in_the_club) != Some(is_in_the_club) {
            self.store.mark_club_in_use(is_in_the_club);
        }
    }
}

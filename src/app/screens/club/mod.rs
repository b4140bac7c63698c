//! A club's evening: its rounds, its results, its standings and its term.

mod bindings;
mod class_list;
mod members;
mod results;
mod roll_call;

use std::time::Duration;

use checkers::{BySide, Rules};

use crate::{
    app::{
        Action, Binding, ClubAction, ClubView, Controller, Gesture, Key, List, Remark, Screen,
        Shared, Shown, Target,
    },
    exchange::sheet,
    model::{Change, ClubFault, Evening, Fixture, Odds, Pairing, Players, Session, Terms},
    store::{ClubFiles, Error, FileName, Write},
    text::{Message, Subject, Translator},
};
pub use members::spelling;
use results::Results;
pub use results::result_of;
pub use roll_call::RollCall;

/// How often the files are read again, to show what another window has entered.
const REFRESH: Duration = Duration::from_secs(2);

pub struct Club {
    pub files: ClubFiles,
    pub view: ClubView,
    /// The games of the round, or the rows of the table.
    pub list: List,
    results: Results,
    /// The head start for the selected game.
    odds: Option<Odds>,

    since_refresh: Duration,
}

impl Club {
    pub fn new(files: ClubFiles, shared: &mut Shared) -> Self {
        let evening = &files.evening;
        let view = if evening.is_over() {
            ClubView::Standings
        } else {
            ClubView::Round(evening.current_round())
        };
        let mut club = Self {
            files,
            view,
            list: List::default(),
            results: Results::default(),
            odds: None,

            since_refresh: Duration::ZERO,
        };
        club.show(view);
        club.note_shown(shared);
        club
    }

    pub fn evening(&self) -> &Evening {
        &self.files.evening
    }

    /// The selection stays on its game, wherever that now is.
    fn take_files(&mut self, files: ClubFiles) {
        let (was_over, selected) = (self.evening().is_over(), self.selected_game());
        let spoiled = self.results.spoiled();
        self.files = files;
        let evening = self.evening();
        let moved = selected.and_then(|game| evening.game(game.number)).copied();
        match (self.view, moved) {
            (ClubView::Round(_), _) if evening.is_over() && !was_over => {
                self.show(ClubView::Standings)
            }
            (ClubView::Standings, _) if was_over && !evening.is_over() => {
                self.show(ClubView::Round(evening.current_round()))
            }
            (ClubView::Round(_), Some(game)) => self.go_to_game(game),
            (ClubView::Round(round), None) => {
                self.show(ClubView::Round(round.min(evening.rounds())))
            }
            _ => self.list.select(self.list.selected(), self.lines()),
        }
        if !self.results.is_being_typed() {
            self.results.typed = spoiled;
        }
    }

    /// What the leader must know before entering anything.
    pub fn standing_warning(&self) -> Option<Message> {
        let evening = self.evening();
        if evening.is_cancelled {
            return Some(Message::EveningIsCancelled(evening.number));
        }
        let is_the_latest =
            self.files.term.evenings.last().is_some_and(|latest| latest.number == evening.number);
        (is_the_latest && !evening.is_over() && evening.date < crate::store::today())
            .then(|| Message::FromAnEarlierDay(evening.date.clone()))
    }

    pub fn games(&self) -> Vec<&Pairing> {
        match self.view {
            ClubView::Round(round) => self.evening().round(round).collect(),
            ClubView::Standings | ClubView::Term => Vec::new(),
        }
    }

    fn lines(&self) -> usize {
        match self.view {
            ClubView::Round(_) => self.games().len(),
            ClubView::Standings => self.evening().members.len(),
            ClubView::Term => self.files.term.standings().len(),
        }
    }

    pub fn selected_game(&self) -> Option<Pairing> {
        self.games().get(self.list.selected()).copied().copied()
    }

    /// On the first game that has no result.
    fn show(&mut self, view: ClubView) {
        self.view = view;
        self.list =
            List::at(self.games().iter().position(|game| game.result.is_none()).unwrap_or(0));
        self.leave_the_game();
    }

    fn go_to_game(&mut self, game: Pairing) {
        self.view = ClubView::Round(game.round);
        let place = self.games().iter().position(|other| other.number == game.number);
        self.list.select(place.unwrap_or(0), self.lines());
    }

    /// What was typed or chosen for one game is never carried over to another.
    fn leave_the_game(&mut self) {
        self.odds = None;
        self.results.cancel();
    }

    /// The rounds in order, then the standings, and then the term.
    fn turn_page(&mut self, is_onward: bool, shared: &mut Shared) {
        let last = self.evening().rounds();
        let view = match (self.view, is_onward) {
            (ClubView::Round(round), true) if round < last => ClubView::Round(round + 1),
            (ClubView::Round(_), true) | (ClubView::Term, false) => ClubView::Standings,
            (ClubView::Round(round), false) => ClubView::Round((round - 1).max(1)),
            (ClubView::Standings, false) => ClubView::Round(last),
            (ClubView::Standings | ClubView::Term, true) => ClubView::Term,
        };
        self.go_to(view, shared);
    }

    fn go_to(&mut self, view: ClubView, shared: &mut Shared) {
        self.show(view);
        self.refresh(shared);
    }

    /// Reads what another window may have entered. If the disk has gone, what is known stays.
    fn refresh(&mut self, shared: &mut Shared) {
        shared.store.record_waiting_results();
        match shared.store.club_files(self.evening().number) {
            Ok(files) => self.take_files(files),
            Err(_) if shared.store.failure().is_some() => {}
            Err(error) => shared.warn(Message::Trouble(error)),
        }
    }

    /// Returns whether it is on disk. If not, it still stands here, and is saved once that is possible.
    fn apply(&mut self, change: Change, shared: &mut Shared) -> Result<bool, ClubFault> {
        self.refresh(shared);
        let mut files = self.files.clone();
        files.evening.apply(change.clone(), &files.term)?;
        shared.notice.clear();
        let is_saved = shared.save(Write::Club(files.evening.number, change));
        self.take_files(files);
        self.refresh(shared);
        Ok(is_saved)
    }

    fn change(&mut self, change: Change, shared: &mut Shared) {
        if let Change::Result { game, old, new } = change {
            return self.set_result(game, [old, new], shared);
        }

        match (self.apply(change.clone(), shared), change) {
            (Err(fault), _) => shared.warn(Message::Trouble(Error::Club(fault))),
            (Ok(true), Change::Join(name)) => {
                let has_a_game = |place| {
                    self.evening()
                        .games
                        .iter()
                        .any(|game| game.result.is_none() && game.side_of(place).is_some())
                };
                let is_idle = !self.evening().place_of(&name).is_some_and(has_a_game);
                shared.tell(Message::HasJoined(name));
                shared.notice.extend(is_idle.then(|| Remark::plain(Message::NoGameForThem)));
            }
            (Ok(true), Change::AddRound) => {
                shared.tell(Message::RoundIsAdded(self.evening().rounds()))
            }
            (Ok(true), Change::Swap(round, one, other)) => {
                shared.tell(Message::AreSwapped(one, other, round))
            }
            (Ok(is_saved), Change::AddGame(_, one, other)) => {
                if let Some(&game) = self.evening().game(self.evening().last_number) {
                    self.go_to_game(game);
                    shared.notice.extend(
                        is_saved
                            .then(|| Remark::news(Message::GameIsAdded(one, other, game.round))),
                    );
                }
            }
            (Ok(_), _) => {}
        }
    }

    /// The children may now be playing the round in view.
    fn note_shown(&mut self, shared: &mut Shared) {
        if let ClubView::Round(round) = self.view {
            self.note_shown_up_to(round, shared);
        }
    }

    fn note_shown_up_to(&mut self, round: u32, shared: &mut Shared) {
        let evening = &mut self.files.evening;
        if round > evening.shown {
            evening.shown = round;
            // If this fails, so does any change that could spoil the round, and that is reported.
            let _ = shared.store.note_shown(evening);
        }
    }

    fn round_in_view(&self) -> u32 {
        if let ClubView::Round(round) = self.view { round } else { self.evening().rounds() }
    }

    fn print(&mut self, shared: &mut Shared) {
        self.refresh(shared);
        self.note_shown_up_to(self.evening().rounds(), shared);
        let ClubFiles { evening, term, faults, .. } = &self.files;
        let translator = Translator { language: shared.language, is_ascii: false };
        let page = sheet::of_evening(
            evening,
            term,
            faults,
            &crate::coach::headway(&shared.store.attempts().0),
            translator,
        );
        match shared.store.save_sheet(evening.number, &page) {
            Ok(path) if (shared.frontend.browse)(&path) => {
                shared.tell(Message::SheetOpens(FileName::whole(&path)))
            }
            Ok(path) => shared.tell(Message::SheetSaved(FileName::whole(&path))),
            Err(error) => shared.warn(Message::Trouble(error)),
        }
    }

    /// A game that was begun is taken up where it stopped.
    fn play(&self, number: u32, shared: &mut Shared) {
        let Some(&game) = self.evening().game(number).filter(|game| game.result.is_none()) else {
            return shared.warn(Message::HasAResult);
        };
        let evening = self.evening();
        let names = BySide::from_fn(|side| Some(evening.names(&game)[side].clone()));
        let terms = Terms { is_strict: true, odds: self.odds, ..Terms::default() };
        let mut session = Session::on_terms(
            evening.rules,
            Players { names, computer: None },
            evening.control,
            terms,
        );
        let fixture = Fixture { evening: evening.number, id: Some(evening.id), game: number };
        session.fixture = Some(fixture);
        shared.flush();
        let begun = shared.store.unfinished_game(fixture);
        shared.go(begun.map_or(Action::begin(session, Message::GoodLuck), Action::Resume));
    }
}

impl Screen for Club {
    fn subject(&self) -> Subject {
        Subject::Evening
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Club(self)
    }

    fn rules(&self, _: &Shared) -> Option<Rules> {
        Some(self.evening().rules)
    }
}

impl Controller for Club {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        self.all_bindings(shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::Club(action) = action else { return };
        match action {
            ClubAction::Show(view) => self.go_to(view, shared),
            ClubAction::NextPage => self.turn_page(true, shared),
            ClubAction::PreviousPage => self.turn_page(false, shared),
            ClubAction::BeginScore(first) => {
                self.results.typed = first.into();
                shared.go(Action::Dismiss);
            }
            ClubAction::EnterScore => self.enter_typed(shared),
            ClubAction::CancelScore => self.results.cancel(),
            ClubAction::Result(game, result) => self.enter(game, result, shared),
            ClubAction::Undo => self.undo(shared),
            ClubAction::Play(game) => self.play(game, shared),
            ClubAction::Odds(odds) => self.odds = odds,
            ClubAction::Latecomer(name) => self.take_latecomer(name, shared),
            ClubAction::Join(name) => self.join(name, shared),
            ClubAction::Leave(name) => self.ask_about_leaving(name, shared),
            ClubAction::Rename(old, new) => self.rename(self.as_it_is_spelt(old), new, shared),
            ClubAction::Merge(old, new) => self.merge(old, new, shared),
            ClubAction::Change(change) => self.change(change, shared),
            ClubAction::Remove(name) => self.ask_about_removing(name, shared),
            ClubAction::AddGame(one, other) => {
                let [one, other] = [one, other].map(|name| self.as_it_is_spelt(name));
                self.change(Change::AddGame(self.round_in_view(), one, other), shared)
            }
            ClubAction::Swap(one, other) => {
                let [one, other] = [one, other].map(|name| self.as_it_is_spelt(name));
                self.change(Change::Swap(self.round_in_view(), one, other), shared)
            }
            ClubAction::Print => self.print(shared),
        }
        self.note_shown(shared);
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        if let Some(typing) = self.typing() {
            return vec![typing];
        }
        if let Some(warning) = self.standing_warning().filter(|_| shared.notice.is_empty()) {
            return vec![Remark::warning(warning)];
        }
        let winners = self.evening().winners();
        match self.view {
            ClubView::Round(_) if !shared.notice.is_empty() => Vec::new(),
            ClubView::Round(_) if self.games().iter().all(|game| game.result.is_some()) => {
                vec![Remark::news(Message::RoundIsDone)]
            }
            ClubView::Round(_) => vec![Remark::plain(Message::TypeAScore)],
            ClubView::Standings if !winners.is_empty() => {
                vec![Remark::news(Message::Winners(winners))]
            }
            ClubView::Term if !self.files.faults.is_empty() => self
                .files
                .faults
                .iter()
                .cloned()
                .map(Message::Trouble)
                .map(Remark::warning)
                .collect(),
            ClubView::Standings | ClubView::Term => vec![Remark::plain(Message::HowPointsCount)],
        }
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        if self.results.is_being_typed() {
            return self.type_key(key, shared);
        }
        let before = self.list.selected();
        self.list.press(key, self.lines());
        if self.list.selected() != before {
            self.leave_the_game();
        }
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        self.paste_score(text, shared);
    }

    /// A click only selects.
    fn point(&mut self, gesture: Gesture, _: &mut Shared) {
        if let Gesture::Press(Target::Item(index)) = gesture
            && index != self.list.selected()
            && index < self.lines()
        {
            self.list.click(index);
            self.leave_the_game();
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(REFRESH.saturating_sub(self.since_refresh))
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {
        self.since_refresh = self.since_refresh.saturating_add(elapsed);
        if self.since_refresh >= REFRESH {
            self.since_refresh = Duration::ZERO;
            self.refresh(shared);
        }
    }
}

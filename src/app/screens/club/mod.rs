//! A club's evening: its rounds, its results, its standings and its term.

mod bindings;
mod members;
mod results;
mod roll_call;
mod words;

use std::time::Duration;

use checkers::{BySide, Rules};

use crate::{
    app::{
        ClubEffect, Controller, Effect, Gesture, Key, List, Remark, Screen, Shared, Shown, Step,
        Target, Update,
    },
    model::{Change, Evening, Fixture, Name, Odds, Pairing, Players, Session, Term, Terms},
    store,
    text::{Message, Subject},
};
use results::Results;
pub use roll_call::RollCall;

/// How often the files are read again, to show what another window has entered.
const REFRESH: Duration = Duration::from_secs(2);

/// What is on disk about an evening.
#[derive(Clone)]
pub struct ClubFiles {
    pub evening: Evening,
    pub term: Term,
    /// Of the term's evenings that cannot be read.
    pub faults: Vec<store::Error>,
    /// The other evenings, by number and date.
    pub others: Vec<(u32, String)>,
}

pub struct Club {
    pub files: ClubFiles,
    pub view: ClubView,
    /// The games of the round, or the rows of the table.
    pub list: List,
    results: Results,
    /// The head start for the selected game.
    odds: Option<Odds>,
    /// The players who have played here before.
    known: Vec<Name>,
    since_refresh: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubView {
    Round(u32),
    Standings,
    Term,
}

impl Club {
    pub fn new(files: ClubFiles) -> Self {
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
            known: Vec::new(),
            since_refresh: Duration::ZERO,
        };
        club.show(view);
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
        shared.club(ClubEffect::Refresh(self.evening().number));
    }

    fn effect(&self, change: Change) -> ClubEffect {
        ClubEffect::Change(self.evening().number, change)
    }

    /// For the yes of a question.
    fn step(&self, change: Change) -> Step {
        Step::Effect(Effect::Club(self.effect(change)))
    }

    fn play(&self, game: Pairing, shared: &mut Shared) {
        if game.result.is_some() {
            return shared.warn(Message::HasAResult);
        }
        let evening = self.evening();
        let names = BySide::from_fn(|side| Some(evening.names(&game)[side].clone()));
        let terms = Terms { is_strict: true, odds: self.odds };
        let mut session = Session::on_terms(
            evening.rules,
            Players { names, computer: None },
            evening.control,
            terms,
        );
        session.fixture = Some(Fixture { evening: evening.number, game: game.number });
        shared.club(ClubEffect::Play(Box::new(session)));
    }

    fn take_outcome(
        &mut self,
        change: &Change,
        outcome: &Result<(), store::Error>,
        shared: &mut Shared,
    ) {
        if !matches!(change, Change::Result { .. }) {
            self.results.forget();
        }
        match (change, outcome) {
            (&Change::Result { game, old, new }, _) if !shared.is_plain() => {
                self.take_result(game, [old, new], outcome, shared)
            }
            (_, Err(error)) => shared.warn(Message::Trouble(error.clone())),
            _ if shared.is_plain() => {}
            (Change::Join(name), _) => shared.tell(Message::HasJoined(name.clone())),

            (Change::AddRound, _) => shared.tell(Message::RoundIsAdded(self.evening().rounds())),
            (Change::Result { .. } | Change::Leave(_) | Change::Stop(_), _) => {}
        }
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
    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        if shared.is_plain() {
            return self.spoken().into_iter().map(Remark::plain).collect();
        }
        if let Some(typing) = self.typing() {
            return vec![typing];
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

    fn update(&mut self, update: &Update, shared: &mut Shared) {
        match update {
            Update::Club(files) if files.evening.number == self.evening().number => {
                self.take_files((**files).clone())
            }
            Update::Changed(change, outcome) => self.take_outcome(change, outcome, shared),
            Update::Players(known) => self.known.clone_from(known),
            Update::Spelling(typed, known, is_the_same) => {
                self.join(if *is_the_same { known } else { typed }.clone(), shared)
            }
            Update::Club(_) | Update::Reported(_) => {}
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

    fn read(&mut self, line: &str, shared: &mut Shared) {
        self.read_line(line, shared);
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
            shared.club(ClubEffect::Refresh(self.evening().number));
        }
    }
}

//! A club's evening: its rounds, its results and its standings.

mod bindings;
mod roll_call;

use checkers::{BySide, Rules, pdn::Verdict};

use crate::{
    app::{
        Controller, Effect, Gesture, Key, List, Page, Remark, Screen, Shared, Shown, Step, Target,
        Update,
    },
    model::{Change, Evening, Fixture, Name, Odds, Pairing, Players, Session, Terms},
    store,
    text::{Message, Subject},
};
pub use roll_call::RollCall;

pub struct Club {
    pub evening: Evening,
    /// The others, by number and date.
    others: Vec<(u32, String)>,
    pub view: ClubView,
    /// The games of the round, or the standings.
    pub list: List,
    /// For the chosen game.
    odds: Option<Odds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubView {
    Round(u32),
    Standings,
}

impl Club {
    pub fn new(evening: Evening, others: Vec<(u32, String)>) -> Self {
        let mut club =
            Self { evening, others, view: ClubView::Standings, list: List::default(), odds: None };
        if !club.evening.is_over() {
            club.show(ClubView::Round(club.evening.current_round()));
        }
        club
    }

    /// Takes the evening as it now is on disk.
    fn take_evening(&mut self, evening: Evening) {
        let was_over = self.evening.is_over();
        self.evening = evening;
        match self.view {
            _ if self.evening.is_over() && !was_over => self.show(ClubView::Standings),
            ClubView::Standings if was_over && !self.evening.is_over() => {
                self.show(ClubView::Round(self.evening.current_round()))
            }
            ClubView::Round(round) if round > self.evening.rounds() => {
                self.show(ClubView::Round(self.evening.rounds()))
            }
            _ => self.select(self.list.selected()),
        }
    }

    pub fn games(&self) -> Vec<&Pairing> {
        match self.view {
            ClubView::Round(round) => self.evening.round(round).collect(),
            ClubView::Standings => Vec::new(),
        }
    }

    fn chosen(&self) -> Option<Pairing> {
        self.games().get(self.list.selected()).copied().copied()
    }

    fn show(&mut self, view: ClubView) {
        self.view = view;
        self.select(self.games().iter().position(|game| game.result.is_none()).unwrap_or(0));
    }

    fn select(&mut self, index: usize) {
        self.move_selection(|list, count| list.select(index, count));
    }

    /// `change` is given the number of lines.
    fn move_selection(&mut self, change: impl FnOnce(&mut List, usize)) {
        let count = match self.view {
            ClubView::Standings => self.evening.members.len(),
            ClubView::Round(_) => self.games().len(),
        };
        let before = self.list.selected();
        change(&mut self.list, count);
        if self.list.selected() != before {
            self.odds = None;
        }
    }

    /// The rounds in order, and then the standings.
    fn turn_page(&mut self, is_onward: bool, shared: &mut Shared) {
        let last = self.evening.rounds();
        let view = match (self.view, is_onward) {
            (ClubView::Round(round), true) if round < last => ClubView::Round(round + 1),
            (_, true) => ClubView::Standings,
            (ClubView::Round(round), false) => ClubView::Round((round - 1).max(1)),
            (ClubView::Standings, false) => ClubView::Round(last),
        };
        self.go_to(view, shared);
    }

    /// Another window may have added to the evening, so it is read again.
    fn go_to(&mut self, view: ClubView, shared: &mut Shared) {
        self.odds = None;
        self.show(view);
        shared.effects.push(Effect::ChangeEvening(self.evening.number, None));
    }

    fn change(&self, change: Change, shared: &mut Shared) {
        shared.effects.push(Effect::ChangeEvening(self.evening.number, Some(change)));
    }

    fn enter_result(&mut self, result: Option<Verdict>, shared: &mut Shared) {
        if let Some(game) = self.chosen() {
            self.change(Change::Result(game.number, result), shared);
        }
    }

    fn play(&mut self, game: Pairing, shared: &mut Shared) {
        if game.result.is_some() {
            return shared.warn(Message::HasAResult);
        }
        let names = self.evening.names(&game);
        let players =
            Players { names: BySide::from_fn(|side| Some(names[side].clone())), computer: None };
        let terms = Terms { is_strict: true, odds: self.odds };
        let mut session =
            Session::on_terms(self.evening.rules, players, self.evening.control, terms);
        session.fixture = Some(Fixture { evening: self.evening.number, game: game.number });
        shared.effects.push(Effect::PlayFixture(Box::new(session)));
    }

    fn spoken(&self) -> Vec<Message> {
        let evening = &self.evening;
        let mut said = Vec::new();
        if let ClubView::Round(round) = self.view {
            said.push(Message::Round(round, evening.rounds()));
            said.extend(self.games().into_iter().map(|game| {
                let names = evening.names(game);
                Message::PairingLine(
                    game.number,
                    Box::new(BySide::from_fn(|side| names[side].clone())),
                    game.result,
                )
            }));
        } else {
            let line = |standing: &crate::model::Standing| {
                Message::StandingLine(standing.rank, standing.name.clone(), standing.points())
            };
            said.extend(evening.standings().iter().map(line));
        }
        said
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
        Some(self.evening.rules)
    }
}

impl Controller for Club {
    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        let evening = &self.evening;
        let mut said = Vec::new();
        if shared.is_in_words() {
            said.extend(self.spoken().into_iter().map(Remark::plain));
        }
        match self.view {
            ClubView::Round(round) => {
                let resting: Vec<_> = evening.resting(round).into_iter().cloned().collect();
                said.extend(
                    (!resting.is_empty()).then(|| Remark::plain(Message::Resting(resting))),
                );
                let is_done = self.games().iter().all(|game| game.result.is_some());
                said.extend(
                    (is_done && !shared.is_in_words()).then(|| Remark::news(Message::RoundIsDone)),
                );
            }
            ClubView::Standings => {
                let winners = evening.winners();
                said.push(if winners.is_empty() {
                    Remark::plain(Message::HowPointsCount)
                } else {
                    Remark::news(Message::Winners(winners))
                });
            }
        }
        said.extend(shared.is_in_words().then(|| Remark::plain(Message::TypeForTheClub)));
        said
    }

    fn update(&mut self, update: &Update, _: &mut Shared) {
        if let Update::Evening(evening) = update {
            self.take_evening((**evening).clone());
        }
    }

    fn press(&mut self, key: Key, _: &mut Shared) {
        self.move_selection(|list, count| _ = list.press(key, count));
    }

    /// `3` plays game 3, `3 1-0` gives its result, and `+ Amel` or `- Amel` says who comes or goes.
    fn read(&mut self, line: &str, shared: &mut Shared) {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let game = first.parse().ok().and_then(|number| self.evening.game(number).copied());
        let change = match first {
            "+" => Name::new(rest).map(Change::Join),
            "-" => Name::new(rest).map(Change::Leave),
            _ => game
                .zip(store::read_result(rest.trim()))
                .map(|(game, result)| Change::Result(game.number, result)),
        };
        match (change, game) {
            (Some(change), _) => self.change(change, shared),
            (None, Some(game)) if rest.trim().is_empty() => self.play(game, shared),
            _ if line.is_empty() => {}
            _ => shared.warn(Message::NotNow),
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        if let Gesture::Press(Target::Item(index)) = gesture {
            self.move_selection(|list, _| list.click(index));
            if self.chosen().is_some() {
                shared.go(Step::ShowMenu(Page::Pairing));
            }
        }
    }
}

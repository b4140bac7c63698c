//! The end of a game: a moment to take it in, and then what to do next.

use std::time::Duration;

use super::Play;
use crate::{
    app::{Action, Binding, Choice, Choices, FINALE_FRAMES, Key, List, PlayAction},
    text::{Message, Word},
};

const FRAME: Duration = Duration::from_millis(150);

/// Enter leaves the result only after so long, so that hurried ones do not.
const PAUSE_FOR_THOUGHT: Duration = Duration::from_millis(1500);
/// Enters that come closer than this are a hurried run, however long it lasts.
const IN_A_HURRY: Duration = Duration::from_millis(350);

#[derive(Clone, Copy)]
pub struct Finale {
    age: Duration,
    /// How much longer an Enter would be a hurried one.
    wait: Duration,
    pub list: List,
}

#[derive(Clone, Copy)]
pub enum Offer {
    Learn,
    Rematch,
    Review,
    NewPlayers,
}

impl Finale {
    pub const FRESH: Self =
        Self { age: Duration::ZERO, wait: PAUSE_FOR_THOUGHT, list: List::WRAPPING };

    /// `None` once the end has been marked on the board.
    pub fn frame(self) -> Option<u16> {
        u16::try_from(self.age.as_nanos() / FRAME.as_nanos())
            .ok()
            .filter(|&frame| frame < FINALE_FRAMES)
    }

    pub fn next_tick(self) -> Option<Duration> {
        let next_frame =
            self.frame().map(|frame| (FRAME * u32::from(frame + 1)).saturating_sub(self.age));
        next_frame.or(Some(self.wait).filter(|wait| !wait.is_zero()))
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.age = self.age.saturating_add(elapsed);
        self.wait = self.wait.saturating_sub(elapsed);
    }

    pub fn takes_enter(&mut self) -> bool {
        let is_meant = self.wait.is_zero();
        if !is_meant {
            self.wait = self.wait.max(IN_A_HURRY);
        }
        is_meant
    }

    /// Whoever chooses a line has seen the result.
    pub fn press(&mut self, key: Key, offers: usize) {
        if self.list.press(key, offers) && self.frame().is_none() {
            self.wait = Duration::ZERO;
        }
    }
}

impl Play {
    pub(super) fn offered(&self) -> Vec<Offer> {
        if !self.session.is_over() || self.past.is_some() {
            return Vec::new();
        }
        let review = self.reviewable().map(|_| Offer::Review);
        let new_players = (self.session.fixture.is_none() && !self.session.is_on_the_path)
            .then_some(Offer::NewPlayers);
        // A learner who has lost is first shown where.
        let (first, later) =
            if self.is_lost_on_the_path() { (review, None) } else { (None, review) };
        [
            first,
            self.session.is_on_the_path.then_some(Offer::Learn),
            Some(Offer::Rematch),
            later,
            new_players,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn name_of(&self, offer: Offer) -> Message {
        match offer {
            Offer::Rematch if self.session.fixture.is_some() => Message::BackToTheClub,
            Offer::Rematch if self.session.terms.games.is_none() => Message::NextGame,
            Offer::Rematch if self.session.match_verdict().is_some() => Message::AnotherMatch,
            Offer::Rematch => Message::PlayGame(self.session.score().games() + 1),
            Offer::Learn => Message::GoOnLearning,
            Offer::Review => Message::Review,
            Offer::NewPlayers => Message::NewPlayers,
        }
    }

    /// What the panel offers after the end. They are not available at first.
    pub fn offers(&self) -> Option<Choices> {
        let is_available = self.finale.wait.is_zero();
        let choice = |offer: Offer| {
            let key = offer.letter().map(Message::KeyLetter);
            Choice { name: self.name_of(offer), key, is_available }
        };
        let items: Vec<_> = self.offered().into_iter().map(choice).collect();
        (!items.is_empty()).then_some(Choices { title: None, items, list: self.finale.list })
    }

    pub(super) fn selected_offer(&self) -> Action {
        self.offered()
            .get(self.finale.list.selected())
            .map_or(Action::Nothing, |offer| offer.action())
    }

    pub(super) fn finale_bindings(&self) -> Vec<Binding> {
        let choose = Binding::new(Message::Choose, Action::Choose).key(Key::Enter);
        vec![choose.in_footer_if(self.finale.wait.is_zero()).in_help()]
    }

    /// The letters and the words, which need not wait.
    pub(super) fn between_games(&self) -> [Binding; 2] {
        let binding = |offer: Offer| {
            let binding = Binding::new(self.name_of(offer), offer.action()).in_menu();
            offer.letter().into_iter().fold(binding, Binding::letter)
        };

        [
            binding(Offer::Rematch)
                .word(Word::Next)
                .only_if(self.session.is_over(), Message::GameStillGoing),
            binding(Offer::Review)
                .word(Word::Review)
                .only_if(self.reviewable().is_some(), Message::NoReviewNow),
        ]
    }
}

impl Offer {
    fn action(self) -> Action {
        match self {
            Self::Rematch => PlayAction::Rematch.into(),
            Self::Review => PlayAction::Review.into(),
            Self::Learn => Action::OpenLearn,
            Self::NewPlayers => Action::NewGameForm,
        }
    }

    fn letter(self) -> Option<char> {
        match self {
            Self::Rematch => Some('n'),
            Self::Review => Some('v'),
            Self::Learn | Self::NewPlayers => None,
        }
    }
}

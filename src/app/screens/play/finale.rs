//! The end of a game: a moment to take it in, and then what to do next.

use std::time::Duration;

use super::Play;
use crate::{
    app::{Action, Binding, Choice, Choices, Key, List, PlayAction, Shared},
    text::{Message, Word},
};

/// The result stands for this many frames, longer than a held key takes to start repeating.
const FRAMES: u16 = 6;
const FRAME: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
pub struct Finale {
    age: Duration,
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
    pub const FRESH: Self = Self { age: Duration::ZERO, list: List::WRAPPING };

    /// `None` once the result has stood long enough.
    pub fn frame(self) -> Option<u16> {
        u16::try_from(self.age.as_nanos() / FRAME.as_nanos()).ok().filter(|&frame| frame < FRAMES)
    }

    pub fn next_tick(self) -> Option<Duration> {
        self.frame().map(|frame| (FRAME * u32::from(frame + 1)).saturating_sub(self.age))
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.age = self.age.saturating_add(elapsed);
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
        [
            self.session.is_on_the_path.then_some(Offer::Learn),
            Some(Offer::Rematch),
            review,
            new_players,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn name_of(&self, offer: Offer) -> Message {
        match offer {
            Offer::Rematch if self.session.fixture.is_some() => Message::BackToTheClub,
            Offer::Rematch => Message::NextGame,
            Offer::Learn => Message::GoOnLearning,
            Offer::Review => Message::Review,
            Offer::NewPlayers => Message::NewPlayers,
        }
    }

    /// What the panel offers after the end. They are not available at first.
    pub fn offers(&self) -> Option<Choices> {
        let is_available = self.finale.frame().is_none();
        let choice = |offer: Offer| {
            let key = offer.letter().map(Message::KeyLetter);
            Choice { name: self.name_of(offer), key, is_available }
        };
        let items: Vec<_> = self.offered().into_iter().map(choice).collect();
        (!items.is_empty()).then_some(Choices { title: None, items, list: self.finale.list })
    }

    /// Unless the key or the click was meant for the last move.
    pub(super) fn take_selected_offer(&self, shared: &mut Shared) {
        let is_meant = self.finale.frame().is_none() && !shared.enter_guard.is_hasty();
        if let Some(&offer) = self.offered().get(self.finale.list.selected()).filter(|_| is_meant) {
            shared.go(offer.action());
        }
    }

    pub(super) fn finale_bindings(&self) -> Vec<Binding> {
        let choose = Binding::new(Message::Choose, Action::Choose).key(Key::Enter);
        vec![choose.in_footer_if(self.finale.frame().is_none()).in_help()]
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

//! The choices from which a new game is made.

use checkers::{Game, Rules};

use crate::model::{Computer, Players, Session, Terms, TimeControl};

/// What has been chosen for a new game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NextGame {
    pub players: Players,
    pub rules: Rules,
    pub control: Option<TimeControl>,
    pub terms: Terms,
}

impl NextGame {
    pub fn like(session: &Session) -> Self {
        // The club's terms are not the players' own.
        let terms = if session.fixture.is_some() { Terms::default() } else { session.terms };
        let mut next = Self {
            players: session.players.clone(),
            rules: session.game().rules(),
            control: session.control(),
            terms,
        };
        next.seat(session.players.computer);
        next
    }

    /// The computer takes a side, and has no name there.
    pub fn seat(&mut self, computer: Option<Computer>) {
        self.players.computer = computer;
        if let Some(computer) = computer {
            self.players.names[computer.side] = None;
        }
    }

    pub fn session(&self) -> Session {
        Session::on_terms(self.rules, self.players.clone(), self.control, self.terms)
    }

    /// From a position that has been set up, which takes the place of a head start.
    pub fn session_from(&self, game: Game) -> Session {
        let terms = Terms { odds: None, ..self.terms };
        Session::new(game, self.players.clone(), self.control).with_terms(terms)
    }
}

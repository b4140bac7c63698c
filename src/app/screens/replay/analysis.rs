//! The engine's opinion of the position on the board.

use checkers::Game;

use crate::coach::{BestLines, GameState, Job};

#[derive(Default)]
pub struct EngineView {
    pub is_on: bool,
    /// It may be of a position that is no longer shown.
    found: Option<BestLines>,
}

impl EngineView {
    pub fn lines_for(&self, game: &Game) -> Option<&BestLines> {
        self.found.as_ref().filter(|found| self.is_on && found.state == GameState::of(game))
    }

    pub fn job(&self, game: &Game) -> Option<Job> {
        let is_done = self.lines_for(game).is_some_and(|found| found.is_final);
        (self.is_on && !is_done).then(|| Job::Analyse(GameState::of(game)))
    }

    pub fn take(&mut self, found: BestLines) {
        self.found = Some(found);
    }
}

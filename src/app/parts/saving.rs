//! Storing what a player has done. The shell says when any of it is not on disk.

use checkers::{Game, engine::Level, pdn::Record};

use super::Shared;
use crate::{
    model::{Attempt, AttemptKind, Computer, Progress, Session, Setting},
    store::{FileName, Write},
    text::Message,
};

impl Shared {
    /// Returns whether it is on disk. If the disk has failed, it is kept and tried again.
    pub fn save(&mut self, write: Write) -> bool {
        self.store.queue(write);
        self.flush()
    }

    /// Returns whether everything is on disk.
    pub fn flush(&mut self) -> bool {
        let flushed = self.store.flush();
        let is_refused = !flushed.refusals.is_empty();
        self.warnings.splice(0..0, flushed.rescues.iter().cloned().map(Message::Rescued));
        self.rescues.extend(flushed.rescues);
        for refusal in flushed.refusals {
            self.warn(Message::Trouble(refusal));
        }
        !is_refused && self.store.failure().is_none()
    }

    /// Notes a step along the path, for whoever is learning.
    pub fn record(&mut self, game: &Game, event: AttemptKind) {
        let player = self.learning.clone().and_then(|(child, _)| child);
        let attempt = Attempt { player, rules: game.rules(), position: game.start(), event };
        self.save(Write::Attempts(vec![attempt]));
    }

    /// Before a game begins, a computer at `auto` takes the level that suits its opponent.
    pub fn suit_the_level(&self, session: &mut Session) {
        let (rules, has_begun) = (session.game().rules(), session.has_begun());
        if let (Some(Computer { side, level: level @ Level::Auto(_) }), false) =
            (&mut session.players.computer, has_begun)
        {
            *level = Progress::of(
                &self.store.attempts().0,
                session.players.names[!*side].as_ref(),
                rules,
            )
            .opponent();
        }
    }

    pub fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.save(Write::Setting(setting));
    }

    /// The game's moves are the problem's solution.
    pub fn keep_problem(&mut self, game: Game) {
        if self.save(Write::Problem(Box::new(Record::new(game)))) {
            self.tell(Message::ProblemKept(FileName::whole(&self.store.problems_path())));
        }
    }
}

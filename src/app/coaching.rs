//! What the app wants thought about, and what it does with the answers.

use std::time::Duration;

use checkers::Move;

use super::{App, Hand, Mode, REPLY_DELAY};
use crate::coach::{Advice, Finding, Job};

/// The thinking that belongs to the position on the board. Any change to the game drops it.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub hint: Option<Hint>,
    /// The computer's move, held back until `reply_in` has passed.
    pub(super) reply: Option<Move>,
    reply_in: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// `None` while the coach is thinking.
    pub advice: Option<Advice>,
    /// At first it shows only the piece.
    pub shows_move: bool,
}

impl Default for Thought {
    fn default() -> Self {
        Self { hint: None, reply: None, reply_in: REPLY_DELAY }
    }
}

impl App {
    /// What should be thought about now, if anything.
    pub fn job(&self) -> Option<Job> {
        match &self.mode {
            Mode::Replay(replay) => replay.review_job(),
            Mode::Play if self.awaits_reply() && self.thought.reply.is_none() => Some(Job::Move(
                self.game().clone(),
                self.sitting.partner?.level,
                self.sitting.time_to_think(),
            )),
            Mode::Play => self
                .thought
                .hint
                .as_ref()
                .filter(|hint| hint.advice.is_none())
                .map(|_| Job::Hint(self.game().clone())),
            Mode::Lesson(_) => None,
        }
    }

    /// Takes a finding of the current [`job`](Self::job).
    pub fn take_finding(&mut self, finding: Finding) {
        match (finding, &mut self.mode) {
            (Finding::Hint(advice), _) => {
                self.thought.hint.iter_mut().for_each(|hint| hint.advice = Some(advice.clone()))
            }
            (Finding::Move(reply), _) => {
                self.thought.reply = Some(reply);
                self.let_the_other_side_move(Duration::ZERO);
            }
            (finding, Mode::Replay(replay)) => replay.take_finding(finding),
            _ => {}
        }
    }

    /// Whether the move of the computer, or of a lesson's White, is on its way.
    pub fn awaits_reply(&self) -> bool {
        match &self.mode {
            Mode::Play => {
                self.sitting.is_computers_turn()
                    && self.is_sitting_in_view()
                    && !self.sitting.clock.is_some_and(|clock| clock.is_paused)
            }
            Mode::Lesson(course) => course.awaits_reply(),
            Mode::Replay(_) => false,
        }
    }

    pub(super) fn until_reply(&self) -> Option<Duration> {
        Some(self.thought.reply_in).filter(|left| self.awaits_reply() && !left.is_zero())
    }

    pub(super) fn let_the_other_side_move(&mut self, elapsed: Duration) {
        if !self.awaits_reply() {
            return;
        }
        self.thought.reply_in = self.thought.reply_in.saturating_sub(elapsed);
        let reply = match &self.mode {
            Mode::Lesson(course) => course.answers().next(),
            _ => self.thought.reply,
        };
        if let Some(reply) = reply.filter(|_| self.thought.reply_in.is_zero()) {
            let typed = matches!(self.hand, Hand::Typing(_)).then(|| self.hand.clone());
            self.play(reply);
            self.hand = typed.filter(|_| self.takes_moves()).unwrap_or(Hand::Empty);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        // A picked piece would hide the hint's marks.
        (self.hand, self.notice) = (Hand::Empty, None);
        match &mut self.thought.hint {
            Some(hint) => hint.shows_move = true,
            None => self.thought.hint = Some(Hint { advice: None, shows_move: false }),
        }
    }
}

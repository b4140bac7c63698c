//! What the shell asks of a screen or a dialog.

use std::time::Duration;

use super::{Binding, Board, Gesture, Key, Remark, Shared, TakesMoves};
use crate::{
    app::Action,
    coach::{Finding, Job},
    text::Message,
};

/// Long enough to see one move before its answer is made.
pub const REPLY_DELAY: Duration = Duration::from_millis(900);

#[expect(unused_variables, reason = "the names say what an implementation is given")]
pub trait Controller {
    /// The one list of what it can do as things stand, in the order of its menu and its key hints.
    fn bindings(&self, shared: &Shared) -> Vec<Binding>;

    /// Carries out an action of its own kind.
    fn perform(&mut self, action: Action, shared: &mut Shared) {}

    /// The screen itself, if moves are made on it.
    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        None
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        None
    }

    /// The sentences that describe the state, and then what to do next.
    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        Vec::new()
    }

    /// Whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// A key that has no binding.
    fn press(&mut self, key: Key, shared: &mut Shared) {}

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        shared.warn(Message::PasteIgnored);
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {}

    /// What should be thought about now, if anything.
    fn job(&self) -> Option<Job> {
        None
    }

    /// Takes a finding of the current [`job`](Self::job).
    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {}

    /// Whether a move is on its way that no player makes.
    fn awaits_reply(&self) -> bool {
        false
    }

    /// How long after the board last changed [`go_on_by_itself`](Self::go_on_by_itself) is due.
    fn delay(&self) -> Option<Duration> {
        self.awaits_reply().then_some(REPLY_DELAY)
    }

    /// Takes the screen's automatic step, such as the computer's reply. If that is not ready,
    /// this is called again after the next finding.
    fn go_on_by_itself(&mut self, shared: &mut Shared) {}

    /// How long until a clock or an animation of its own needs drawing again.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {}
}

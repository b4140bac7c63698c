//! Telling an Enter or a click that is meant from one that is held down or doubled.

use std::time::Duration;

use crate::app::Key;

const AFTER_A_MOVE: Duration = Duration::from_millis(300);
/// Longer than the gap between the repeats of a held key.
const AFTER_AN_ENTER: Duration = Duration::from_millis(80);

const DOUBLE_CLICK: Duration = Duration::from_millis(450);

#[derive(Default)]
pub struct EnterGuard {
    /// How much longer an Enter would be hasty.
    left: Duration,
    is_hasty: bool,
    /// How much longer a click would be the second half of a double click.
    click_left: Duration,
}

impl EnterGuard {
    /// Whether the key being handled is an Enter that came too soon.
    pub fn is_hasty(&self) -> bool {
        self.is_hasty
    }

    pub fn note_key(&mut self, key: Key) {
        let is_enter = key.as_command() == Key::Enter;
        self.is_hasty = is_enter && !self.left.is_zero();
        // Any other key shows that the next Enter is meant, however quickly it comes.
        self.left = if is_enter { self.left.max(AFTER_AN_ENTER) } else { Duration::ZERO };
    }

    pub fn is_a_double_click(&self) -> bool {
        !self.click_left.is_zero()
    }

    /// A click has opened or closed something.
    pub fn note_opening_click(&mut self) {
        self.click_left = DOUBLE_CLICK;
    }

    pub fn note_move(&mut self) {
        self.left = AFTER_A_MOVE;
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
        self.click_left = self.click_left.saturating_sub(elapsed);
        self.is_hasty = false;
    }
}

//! The one timer for moves that no player makes.

use std::time::Duration;

/// Counts the time since the board last changed.
#[derive(Default)]
pub struct Timer(Duration);

impl Timer {
    pub fn restart(&mut self) {
        self.0 = Duration::ZERO;
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.0 = self.0.saturating_add(elapsed);
    }

    /// What is left of `delay`, unless it is over.
    pub fn until(&self, delay: Duration) -> Option<Duration> {
        delay.checked_sub(self.0).filter(|left| !left.is_zero())
    }
}

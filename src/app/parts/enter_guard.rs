//! Telling an Enter or a click that is meant from one that is held down or doubled.

use std::time::Duration;

use crate::app::Key;

const AFTER_A_CHANGE: Duration = Duration::from_millis(300);
/// Nobody means two Enters that are closer than this.
const DOUBLED: Duration = Duration::from_millis(80);
/// A held key first repeats within this time.
const FIRST_REPEAT: Duration = Duration::from_millis(800);
/// After that it repeats within this time.
const REPEAT: Duration = Duration::from_millis(150);
/// A key that has been repeating is taken to be held until it has been silent for so long.
const RELEASED: Duration = Duration::from_millis(250);
const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// Time is counted between the arrivals of keys, so a slow screen does not affect it.
#[derive(Default)]
pub struct EnterGuard {
    /// The time since the last key, if that was an Enter, and the gap within which the next is hasty.
    last_enter: Option<(Duration, Duration)>,
    /// How much longer an Enter would fall on the other side's turn, or on a page just opened.
    change_left: Duration,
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
        if key.as_command() != Key::Enter {
            // Any other key shows that the next Enter is meant, however quickly it comes.
            *self = Self { click_left: self.click_left, ..Self::default() };
            return;
        }
        let is_a_repeat = self.last_enter.is_some_and(|(since, gap)| since < gap);
        let next_gap = match self.last_enter {
            Some((_, gap)) if is_a_repeat && gap > DOUBLED => RELEASED,
            Some((since, _)) if since < FIRST_REPEAT => REPEAT,
            _ => DOUBLED,
        };
        self.is_hasty = is_a_repeat || !self.change_left.is_zero();
        self.last_enter = Some((Duration::ZERO, next_gap));
    }

    pub fn is_a_double_click(&self) -> bool {
        !self.click_left.is_zero()
    }

    /// A click has opened or closed something.
    pub fn note_opening_click(&mut self) {
        self.click_left = DOUBLE_CLICK;
    }

    pub fn note_change(&mut self) {
        self.change_left = AFTER_A_CHANGE;
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if let Some((since, _)) = &mut self.last_enter {
            *since = since.saturating_add(elapsed);
        }
        self.change_left = self.change_left.saturating_sub(elapsed);
        self.click_left = self.click_left.saturating_sub(elapsed);
        self.is_hasty = false;
    }
}

//! Chess clocks. Time is handed to them; they never read it.

use std::time::Duration;

use checkers::{BySide, Side};

const LONGEST: Duration = Duration::from_secs(24 * 3600);
const TENTH: Duration = Duration::from_millis(100);
/// Under ten seconds, the clock shows tenths.
const FIRST_TENTHS: u64 = 100;
const LOW_SECONDS: u64 = 20;

/// Each side's time for the game, and what each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// What the menu offers.
    pub const USUAL: [Self; 4] =
        [Self::of(3, 2), Self::of(5, 3), Self::of(10, 5), Self::of(15, 10)];

    const fn of(minutes: u64, increment: u64) -> Self {
        Self { base: Duration::from_secs(60 * minutes), increment: Duration::from_secs(increment) }
    }

    /// To two decimal places.
    pub fn minutes(self) -> f64 {
        (self.base.as_secs_f64() / 0.6).round() / 100.0
    }

    /// As PDN has it, in seconds: `300+3`.
    pub fn tag(self) -> String {
        format!("{}+{}", self.base.as_secs(), self.increment.as_secs())
    }

    pub fn from_tag(text: &str) -> Option<Self> {
        Self::read(text, 1.0)
    }

    /// As players say it, in minutes and then seconds: `5+3`.
    pub fn from_minutes(text: &str) -> Option<Self> {
        Self::read(&super::western_digits(text).replace('٫', "."), 60.0)
    }

    fn read(text: &str, seconds_per_unit: f64) -> Option<Self> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let base = (base.trim().parse::<f64>().ok()? * seconds_per_unit).round();
        let base = Duration::try_from_secs_f64(base).ok()?;
        let increment = Duration::from_secs(increment.trim().parse().ok()?);
        (!base.is_zero() && base.max(increment) <= LONGEST).then_some(Self { base, increment })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub left: BySide<Duration>,
    pub is_paused: bool,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: BySide::from_fn(|_| control.base), is_paused: false }
    }

    /// The seconds on the clock. It shows 0 only when time is up.
    pub fn shown(&self, side: Side) -> u64 {
        self.left[side].as_secs() + u64::from(self.left[side].subsec_nanos() > 0)
    }

    /// The tenths of a second that are left, once they are shown.
    pub fn tenths(&self, side: Side) -> Option<u64> {
        let tenths = u64::try_from(self.left[side].as_nanos().div_ceil(TENTH.as_nanos())).ok()?;
        (tenths < FIRST_TENTHS).then_some(tenths)
    }

    pub fn is_low(&self, side: Side) -> bool {
        self.shown(side) < LOW_SECONDS
    }

    /// How long until the clock changes, while `side`'s clock runs.
    pub fn until_tick(&self, side: Side) -> Duration {
        let next = match self.shown(side) {
            seconds @ 11.. => Duration::from_secs(seconds - 1),
            _ => Duration::from_millis(
                100 * self.tenths(side).unwrap_or(FIRST_TENTHS).saturating_sub(1),
            ),
        };
        self.left[side].saturating_sub(next)
    }
}

//! The commands in a note that give a player's time.

use std::time::Duration;

use crate::Side;

/// The time left to `mover`, from what stands between `[%` and `]`: `clk 0:04:58`, or
/// `clock w0:04:58 B0:05:00`, where the capital only shows whose clock is running.
pub fn read(command: &str, mover: Option<Side>) -> Option<Duration> {
    if let Some(time) = command.strip_prefix("clk") {
        return read_time(time);
    }
    let times = command.strip_prefix("clock")?;
    let letters = match mover? {
        Side::Black => ['b', 'B'],
        Side::White => ['w', 'W'],
    };
    let (_, own) = times.split_once(letters)?;
    read_time(own.split_whitespace().next()?)
}

fn read_time(time: &str) -> Option<Duration> {
    let mut parts = time.trim().split(':').map(|part| part.parse::<u32>().ok().map(u64::from));
    let (hours, minutes, seconds) = (parts.next()??, parts.next()??, parts.next()??);
    parts.next().is_none().then(|| Duration::from_secs(hours * 3600 + minutes * 60 + seconds))
}

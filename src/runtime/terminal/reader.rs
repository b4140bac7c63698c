//! Reading a Unix terminal's bytes, in which its answers are mixed with the keys.
//!
//! crossterm's reader does not wait after an Esc, and would hand some answers over as keys.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    mem,
    os::fd::AsFd,
    time::{Duration, Instant},
};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::decoder::{Decoder, Token};

/// The Arabic layout's B key sends two letters, lam and alef, within this time.
const LAM_ALEF_GAP: Duration = Duration::from_millis(25);

/// Gives what arrives together, together. Returns once the terminal has closed.
pub fn read_all(mut decoder: Decoder, mut take: impl FnMut(Vec<Token>)) -> io::Result<()> {
    let stdin = io::stdin();
    let mut terminal = if stdin.is_terminal() {
        stdin.as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    let (mut bytes, mut tokens) = ([0; 4096], Vec::new());
    loop {
        if decoder.deadline().is_some_and(|deadline| !has_more(&terminal, deadline)) {
            take(decoder.expire(Instant::now()));
            continue;
        }
        let length = match terminal.read(&mut bytes) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read?,
        };
        let now = Instant::now();
        tokens.extend(decoder.feed(&bytes[..length], now));
        if !(bytes[..length].ends_with("ل".as_bytes()) && has_more(&terminal, now + LAM_ALEF_GAP))
        {
            take(mem::take(&mut tokens));
        }
    }
}

/// Whether a read would return by `deadline`.
fn has_more(terminal: &File, deadline: Instant) -> bool {
    loop {
        let wait = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).ok();
        match poll(&mut [PollFd::new(terminal, PollFlags::IN)], wait.as_ref()) {
            Err(rustix::io::Errno::INTR) => {}
            ready => return ready.is_ok_and(|count| count > 0),
        }
    }
}

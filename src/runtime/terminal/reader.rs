//! Reading a Unix terminal's bytes, in which its answers are mixed with the keys.
//!
//! crossterm's reader would hand some answers over as keys, and swallow the others.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    mem,
    os::fd::AsFd,
};

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::graphics::Report;

const ESC: u8 = 0x1b;
/// How long the rest of a sequence may take to follow its Esc.
const SEQUENCE_GAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };
/// Anything longer is not an answer.
const LONGEST_ANSWER: usize = 256;

#[derive(Debug, PartialEq)]
pub enum Token {
    Event(terminput::Event),
    Report(Report),
}

/// Gives what arrives together, together. Returns once the terminal has closed.
pub fn read_all(mut take: impl FnMut(Vec<Token>)) -> io::Result<()> {
    let stdin = io::stdin();
    let mut terminal = if stdin.is_terminal() {
        stdin.as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    let mut decoder = Decoder::default();
    let (mut bytes, mut tokens) = ([0; 4096], Vec::new());
    loop {
        let length = match terminal.read(&mut bytes) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read?,
        };
        tokens.extend(bytes[..length].iter().filter_map(|&byte| decoder.push(byte)));
        if decoder.is_undecided() && !has_more(&terminal) {
            tokens.extend(decoder.finish());
        }
        // The same key may be about to send an alef.
        if !(bytes[..length].ends_with("ل".as_bytes()) && has_more(&terminal)) {
            take(mem::take(&mut tokens));
        }
    }
}

fn has_more(terminal: &File) -> bool {
    let mut waited_for = [PollFd::new(terminal, PollFlags::IN)];
    poll(&mut waited_for, Some(&SEQUENCE_GAP)).is_ok()
        && waited_for[0].revents().contains(PollFlags::IN)
}

/// The bytes of the sequence that is being read.
#[derive(Default)]
struct Decoder(Vec<u8>);

impl Decoder {
    /// Whether it has a whole key that may also begin something longer.
    fn is_undecided(&self) -> bool {
        matches!(self.0[..], [ESC] | [ESC, b'_'])
    }

    fn finish(&mut self) -> Option<Token> {
        terminput::Event::parse_from(&mem::take(&mut self.0)).ok().flatten().map(Token::Event)
    }

    fn push(&mut self, byte: u8) -> Option<Token> {
        if byte == ESC && self.is_undecided() {
            let key = self.finish();
            self.0.push(ESC);
            return key;
        }
        self.0.push(byte);
        let token = match &self.0[..] {
            _ if self.is_undecided() => return None,
            [ESC, b'_', b'G', answer @ .., ESC, b'\\'] => {
                answer.ends_with(b";OK").then_some(Token::Report(Report::Kitty))
            }
            [ESC, b'[', b'?', numbers @ .., last @ b'@'..=b'~']
            | [ESC, b'[', numbers @ .., last @ b't']
                if !numbers.starts_with(b"200~") =>
            {
                report(numbers, *last).map(Token::Report)
            }
            [ESC, b'_', b'G', ..] | [ESC, b'[', b'?', ..] if self.0.len() < LONGEST_ANSWER => {
                return None;
            }
            bytes => match terminput::Event::parse_from(bytes) {
                Ok(None) if !bytes.starts_with(b"\x1b[?") => return None,
                parsed => parsed.ok().flatten().map(Token::Event),
            },
        };
        self.0.clear();
        token
    }
}

fn report(numbers: &[u8], last: u8) -> Option<Report> {
    let numbers: Vec<u16> =
        str::from_utf8(numbers).ok()?.split(';').filter_map(|number| number.parse().ok()).collect();
    match (last, &numbers[..]) {
        (b't', &[6, height, width]) => Some(Report::CellSize(Size { width, height })),
        (b'S', &[1, 0, count]) => Some(Report::SixelColours(count.into())),
        (b'c', [_, abilities @ ..]) => {
            Some(Report::Attributes { has_sixel: abilities.contains(&4) })
        }
        _ => None,
    }
}

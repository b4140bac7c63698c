//! Dividing a terminal's bytes into keys, clicks, pastes and answers.
//!
//! This decides where each sequence ends and how long it may take. terminput says what it means.

use std::{
    mem,
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use terminput::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::runtime::event::Reply;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// An Esc that nothing follows within this time is the key.
const LONE_ESC: Duration = Duration::from_millis(100);
/// For so long after that, the rest of a sequence is still known for what it is.
const LATE_REST: Duration = Duration::from_millis(400);
/// From the start of a sequence to its end.
const SEQUENCE: Duration = Duration::from_secs(1);
/// From the last sizeable piece of a paste to the next.
const PASTE_GAP: Duration = Duration::from_millis(1500);
/// More bytes at once than a key sends. Keys must not keep alive a paste that has no end.
const SIZEABLE: usize = 16;
const LONGEST_SEQUENCE: usize = 256;
const LONGEST_PASTE: usize = 1 << 20;

#[derive(Debug, PartialEq)]
pub enum Token {
    Event(Event),
    Reply(Reply),
}

#[derive(Default)]
pub struct Decoder {
    /// Whether Esc and Tab together are Shift-Tab, as on the Linux console.
    has_console_keys: bool,
    /// The sequence that is being read.
    pending: Vec<u8>,
    /// Whether its Esc has already acted as a key, so that the rest must do nothing.
    is_late: bool,
    deadline: Option<Instant>,
    tokens: Vec<Token>,
}

/// What some bytes amount to.
enum Sequence {
    Unfinished,
    Whole,
    /// The last byte is no part of what came before it.
    Broken,
}

impl Decoder {
    pub fn new(has_console_keys: bool) -> Self {
        Self { has_console_keys, ..Self::default() }
    }

    /// When [`expire`](Self::expire) is due, unless more bytes come first.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes bytes that arrived together.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Token> {
        for &byte in bytes {
            self.push(byte, now);
        }
        if self.pending.starts_with(PASTE_START) && bytes.len() >= SIZEABLE {
            self.deadline = Some(now + PASTE_GAP);
        }
        mem::take(&mut self.tokens)
    }

    /// Gives up waiting for the rest of a sequence.
    pub fn expire(&mut self, now: Instant) -> Vec<Token> {
        if self.pending == [ESC] && !self.is_late {
            (self.is_late, self.deadline) = (true, Some(now + LATE_REST));
            return vec![key(KeyCode::Esc.into())];
        }
        self.reset();
        Vec::new()
    }

    fn reset(&mut self) -> Vec<u8> {
        (self.is_late, self.deadline) = (false, None);
        mem::take(&mut self.pending)
    }

    fn push(&mut self, byte: u8, now: Instant) {
        if self.pending.starts_with(PASTE_START) {
            return self.push_pasted(byte);
        }
        self.pending.push(byte);
        let is_late = self.is_late;
        match sequence(&self.pending) {
            Sequence::Unfinished => match self.pending[..] {
                [ESC] => self.deadline = Some(now + LONE_ESC),
                [_] | [ESC, _] => self.deadline = Some(now + SEQUENCE),
                _ => {}
            },
            Sequence::Whole if self.pending == PASTE_START => self.deadline = Some(now + PASTE_GAP),
            Sequence::Whole => {
                let token = parse(&self.reset());
                self.tokens
                    .extend(token.filter(|token| !is_late || matches!(token, Token::Reply(_))));
            }
            Sequence::Broken => match self.reset()[..] {
                [_] => {}
                [ESC, b'\t'] if self.has_console_keys && !is_late => self
                    .tokens
                    .push(key(KeyEvent::new(KeyCode::Tab).modifiers(KeyModifiers::SHIFT))),
                // Alt and a key send the same bytes as Esc and then that key.
                [ESC, _] => {
                    self.tokens.extend((!is_late).then(|| key(KeyCode::Esc.into())));
                    self.push(byte, now);
                }
                [.., ESC, _] => {
                    self.push(ESC, now);
                    self.push(byte, now);
                }
                _ => self.push(byte, now),
            },
        }
    }

    fn push_pasted(&mut self, byte: u8) {
        // Of a paste that is too long, the start is kept, and enough of the rest to find its end.
        if self.pending.len() == LONGEST_PASTE {
            self.pending.remove(LONGEST_PASTE - PASTE_END.len());
        }
        self.pending.push(byte);
        if let Some(text) = self.pending[PASTE_START.len()..].strip_suffix(PASTE_END) {
            let paste = Token::Event(Event::Paste(String::from_utf8_lossy(text).into()));
            self.tokens.extend((!self.is_late).then_some(paste));
            self.reset();
        }
    }
}

fn key(key: KeyEvent) -> Token {
    Token::Event(Event::Key(key))
}

/// All but the last of `bytes` are known to be unfinished.
#[expect(clippy::match_same_arms, reason = "their order matters")]
fn sequence(bytes: &[u8]) -> Sequence {
    use Sequence::{Broken, Unfinished, Whole};
    match *bytes {
        _ if bytes.len() > LONGEST_SEQUENCE => Broken,
        [ESC] | [ESC, b'[' | b'O' | b'_'] | [ESC, b'_', b'G'] | [ESC, b'[', b'[' | b'M'] => {
            Unfinished
        }
        // kitty's answer ends with Esc and a backslash.
        [ESC, b'_', b'G', .., ESC, last] => {
            if last == b'\\' {
                Whole
            } else {
                Broken
            }
        }
        [ESC, b'_', b'G', .., ESC | b' '..=b'~'] => Unfinished,
        // An old-style mouse report is three more bytes. A column too large for one is sent as 0.
        [ESC, b'[', b'M', .., 0 | b' '..] => {
            if bytes.len() < 6 {
                Unfinished
            } else {
                Whole
            }
        }
        // rxvt ends a shifted key with a dollar sign.
        [ESC, b'[', b'0'..=b'9', .., b'$'] | [ESC, b'[' | b'O', .., b'@'..=b'~'] => Whole,
        [ESC, b'[' | b'O', .., b' '..=b'?'] => Unfinished,
        [ESC, ..] => Broken,
        _ => match str::from_utf8(bytes) {
            Ok(_) => Whole,
            Err(error) if error.error_len().is_none() => Unfinished,
            Err(_) => Broken,
        },
    }
}

fn parse(bytes: &[u8]) -> Option<Token> {
    match *bytes {
        [ESC, b'_', ..] => {
            return bytes.ends_with(b";OK\x1b\\").then_some(Token::Reply(Reply::Kitty));
        }
        // Mouse positions count from 1, and terminput subtracts that without a check.
        [ESC, b'[', b'M', _, column, row] if column <= b' ' || row <= b' ' => return None,
        [ESC, b'[', b'M', ..] => {}
        [ESC, b'[', ref parameters @ .., last] => {
            let fields = str::from_utf8(parameters).ok()?.trim_start_matches(['?', '<']).split(';');
            let numbers: Vec<u16> = fields.filter_map(|number| number.parse().ok()).collect();
            if parameters.starts_with(b"?") || last == b't' {
                return reply(&numbers, last).map(Token::Reply);
            }
            if matches!(last, b'M' | b'm')
                && !matches!(numbers[..], [_, 1..=u16::MAX, 1..=u16::MAX])
            {
                return None;
            }
        }
        _ => {}
    }
    Event::parse_from(bytes).ok().flatten().map(Token::Event)
}

fn reply(numbers: &[u16], last: u8) -> Option<Reply> {
    match (last, numbers) {
        (b't', &[6, height, width]) => Some(Reply::CellSize(Size { width, height })),
        (b'S', &[1, 0, count]) => Some(Reply::SixelColours(count.into())),
        (b'S', &[2, 0, width, height]) => Some(Reply::SixelSide(width.min(height))),
        (b'c', [_, abilities @ ..]) => {
            Some(Reply::Attributes { has_sixel: abilities.contains(&4) })
        }
        _ => None,
    }
}

//! Messages, and the sentences of each language.

mod english;
mod message;
mod squares;
mod word;

pub use message::Message;
pub use word::Word;

/// These enclose a name, so that it keeps its own letters and its own direction in any sentence.
const NAME_START: char = '\u{2068}';
const NAME_END: char = '\u{2069}';
/// Of a name, where a sentence must stay short.
const BRIEF_NAME: usize = 24;

/// Puts messages into words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Translator {
    /// Whether only names may have characters above 127.
    pub is_ascii: bool,
}

impl Translator {
    pub fn text(self, message: &Message) -> String {
        let sentence = english::sentence(message);
        let mut is_in_a_name = false;
        let mut text = String::with_capacity(sentence.len());
        for c in sentence.chars() {
            match c {
                NAME_START => is_in_a_name = true,
                NAME_END => is_in_a_name = false,
                _ if self.is_ascii && !is_in_a_name && !c.is_ascii() => text.push('?'),
                _ => text.push(c),
            }
        }
        text
    }

    /// Several messages as one line of sentences. A label among them gets a full stop.
    pub fn line(self, messages: &[Message]) -> String {
        let sentence = |message| {
            let text = self.text(message);
            if message.is_a_label() { text + "." } else { text }
        };
        messages.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The word that a player has typed, if it is one.
    #[expect(clippy::unused_self, reason = "each language will have its own")]
    pub fn word(self, typed: &str) -> Option<Word> {
        let typed = typed.to_lowercase();
        Word::ALL.into_iter().find(|&word| english::spellings(word).contains(&&*typed))
    }
}

impl Message {
    /// Whether it is a heading on the screen, which is read out as a sentence.
    fn is_a_label(&self) -> bool {
        matches!(self, Self::Status(_) | Self::LessonTitle(..) | Self::TurningPoint(..))
    }
}

/// A clock's face: `4:58`, or `1:30:00`.
pub fn dial(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn isolated(name: &str) -> String {
    format!("{NAME_START}{name}{NAME_END}")
}

fn shortened(name: &str) -> String {
    isolated(&name.chars().take(BRIEF_NAME).collect::<String>())
}

/// `9`, `9 or 10`, `9, 10 or 11`.
fn listed(items: impl IntoIterator<Item = impl ToString>, comma: &str, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest @ [_, ..])) => format!("{}{last}{end}", rest.join(comma)),
        _ => items.concat(),
    }
}

/// What a language says for each part of a lesson.
struct Script {
    rule: &'static str,
    task: &'static str,
    praise: &'static str,
}

//! Messages, and the sentences of each language.

mod arabic;
mod english;
mod french;
mod message;
mod squares;
mod subject;
mod word;

pub use message::Message;
pub use subject::Subject;
pub use word::Word;

use crate::{
    model::{LEVELS, Language},
    store::FileName,
};

/// These enclose a name, so that it keeps its own letters and its own direction in any sentence.
pub const NAME_START: char = '\u{2068}';
pub const NAME_END: char = '\u{2069}';
/// Of a name, where a sentence must stay short.
const BRIEF_NAME: usize = 24;

/// Puts messages into words, in the order in which they are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Translator {
    pub language: Language,
    /// Whether only names may have characters above 127.
    pub is_ascii: bool,
}

impl Translator {
    /// With its names enclosed, for whoever lays it out.
    pub fn marked(self, message: &Message) -> String {
        let sentence = match self.language {
            Language::English => english::sentence(message),
            Language::French => french::sentence(message),
            Language::Arabic => arabic::sentence(message),
        };
        if !self.is_ascii {
            return sentence;
        }
        // English has no accents of its own, and a note's must not pass for the real spelling.
        let folds = self.language != Language::English || !matches!(message, Message::Quoted(_));
        let mut is_in_a_name = false;
        let fit = |c: char| {
            is_in_a_name = c == NAME_START || (is_in_a_name && c != NAME_END);
            match c {
                _ if c.is_ascii() || is_in_a_name || c == NAME_END => c,
                _ => unaccented(c).filter(|_| folds).unwrap_or('?'),
            }
        };
        sentence.chars().map(fit).collect()
    }

    /// For a reader that does its own laying out.
    pub fn text(self, message: &Message) -> String {
        self.marked(message).replace([NAME_START, NAME_END], "")
    }

    /// Several messages as one line of sentences. A label among them gets a full stop.
    pub fn line(self, messages: &[Message]) -> String {
        let sentence = |message| {
            let text = self.text(message);
            if message.is_a_label() { text + "." } else { text }
        };
        messages.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The word that a player has typed, if it is one. English words work in every language.
    pub fn word(self, typed: &str) -> Option<Word> {
        let typed = typed.to_lowercase();
        let own = match self.language {
            Language::English => english::spellings,
            Language::French => french::spellings,
            Language::Arabic => arabic::spellings,
        };
        let is_typed = |&word: &Word| {
            own(word).contains(&&*typed) || english::spellings(word).contains(&&*typed)
        };
        Word::ALL.into_iter().find(is_typed)
    }
}

impl Message {
    /// Whether it is a heading on the screen, which is read out as a sentence.
    fn is_a_label(&self) -> bool {
        matches!(
            self,
            Self::Status(_)
                | Self::LessonTitle(..)
                | Self::PuzzleTitle(_)
                | Self::ProblemTitle(..)
                | Self::FromYourGame
                | Self::SetUp
                | Self::Round(..)
                | Self::TurningPoint(..)
        )
    }
}

/// Whether `word` is the "to" of a move that is typed as it is told: "11 to 15".
pub fn joins_squares(word: &str) -> bool {
    ["to", "à", "a", "إلى", "الى"].contains(&&*word.to_lowercase())
}

/// A clock's face: `4:58`, or `1:30:00`.
pub fn dial(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn unaccented(letter: char) -> Option<char> {
    let place = "àâçéèêëîïôùûÀÇÉÈÊ·★←→↑↓\u{a0}".chars().position(|accented| accented == letter)?;
    "aaceeeeiiouuACEEE-*<>^v ".chars().nth(place)
}

fn isolated(name: &str) -> String {
    format!("{NAME_START}{name}{NAME_END}")
}

fn shortened(name: &str) -> String {
    isolated(&name.chars().take(BRIEF_NAME).collect::<String>())
}

fn file(name: &FileName) -> String {
    isolated(name.as_str())
}

fn as_sentence(mut clause: String) -> String {
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    clause + "."
}

/// `9`, `9 or 10`, `9, 10 or 11`.
fn listed(items: impl IntoIterator<Item = impl ToString>, comma: &str, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest @ [_, ..])) => format!("{}{last}{end}", rest.join(comma)),
        _ => items.concat(),
    }
}

fn own_names(languages: &[Language]) -> String {
    let name = |language: &Language| match language {
        Language::English => "English",
        Language::French => "Français",
        Language::Arabic => "العربية",
    };
    listed(languages.iter().map(name), " · ", " · ")
}

fn stars(name: Option<&str>, count: usize) -> String {
    let stars: Vec<_> =
        (0..usize::from(LEVELS)).map(|star| if star < count { "★" } else { "·" }).collect();
    let name = name.map(|name| shortened(name) + " ").unwrap_or_default();
    format!("{name}{} {count}/{LEVELS}", stars.concat())
}

fn arabic_sample(number: u8) -> String {
    format!("{number}. {}", isolated("هيا نلعب الداما معا!"))
}

/// The year, month and day of a PDN date, and whatever follows them.
fn date_parts(date: &str) -> Option<[&str; 4]> {
    let (day, rest) = date.split_at_checked(10)?;
    let parts: Vec<_> = day.split('.').collect();
    let [year, month, day] = parts[..] else { return None };
    (year.len() == 4).then_some([year, month, day, rest])
}

/// What a language says for each part of a lesson.
struct Script {
    rule: &'static str,
    task: &'static str,
    praise: &'static str,
}

//! Messages, and how they are put into the words of a language.

mod arguments;
mod catalogue;
pub mod lookup;
mod message;
pub mod phrase;
mod squares;
mod word;

pub use message::{ClubResult, Message, Subject};
pub use phrase::Samples;
pub use word::Word;

use crate::model::Language;
use lookup::Lookup;
use phrase::{Value, phrase, variant};

/// These enclose a name, so that it keeps its own letters and its own direction in any sentence.
pub const NAME_START: char = '\u{2068}';
pub const NAME_END: char = '\u{2069}';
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
        let sentence = Lookup::new(self.language).phrase(&message.phrase());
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
        let is_typed = |word: &Word| {
            let entry = variant("spellings", word);
            [self.language, Language::English]
                .iter()
                .any(|&language| lists(language, &entry, &typed))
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
                | Self::GameOfMatch(..)
                | Self::WinsTheMatch(_)
                | Self::MatchIsDrawn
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
    Language::ALL.iter().any(|&language| lists(language, &phrase("to"), &word.to_lowercase()))
}

/// Whether `word` is among the spellings that an entry lists.
fn lists(language: Language, entry: &Value, word: &str) -> bool {
    Lookup::new(language).text(entry).split(',').any(|spelling| spelling.trim() == word)
}

/// A clock's face: `4:58`, or `1:30:00`.
pub fn clock_time(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn unaccented(letter: char) -> Option<char> {
    let place = "àâçéèêëîïôùûÀÇÉÈÊ·★←→↑↓\u{a0}".chars().position(|accented| accented == letter)?;
    "aaceeeeiiouuACEEE-*<>^v ".chars().nth(place)
}

fn isolated(name: &str) -> String {
    format!("{NAME_START}{name}{NAME_END}")
}

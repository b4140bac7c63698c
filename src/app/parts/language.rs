//! Choosing a language.

use super::{
    ArabicSupport, Shared,
    list::{Direction, beside},
};
use crate::{
    model::{Language, Setting},
    text::Message,
};

impl Shared {
    /// Where Arabic cannot be shown, its readers are likelier to know French than English.
    pub fn speak(&mut self, language: Language) {
        self.language = if self.can_speak(language) { language } else { Language::French };
        self.warnings.retain(|warning| *warning != Message::NoArabicHere);
        if self.language != language {
            self.warnings.insert(0, Message::NoArabicHere);
        }
    }

    pub fn can_speak(&self, language: Language) -> bool {
        language != Language::Arabic || self.frontend.arabic != ArabicSupport::No
    }

    pub fn other_languages(&self) -> Vec<Language> {
        let is_another =
            |&language: &Language| language != self.language && self.can_speak(language);
        Language::ALL.into_iter().rev().filter(is_another).collect()
    }

    pub fn choose_language(&mut self, language: Language) {
        self.speak(language);
        self.set(Setting::Language(language));
    }

    /// Backwards through the list, so that Arabic is one key from English.
    pub fn next_language(&mut self) {
        let direction = Direction::Previous;
        self.keep_notice();
        let after = |language| {
            let next = beside(&Language::ALL, Some(language), direction);
            next.or(beside(&Language::ALL, None, direction)).unwrap_or(language)
        };
        let next = after(self.language);
        if self.can_speak(next) {
            self.choose_language(next);
        } else {
            self.choose_language(after(next));
            self.warn(Message::NoArabicHere);
        }
    }
}

//! Choosing a language.

use super::{
    Binding, Key, Page, Shared,
    common::opening,
    list::{Direction, beside},
};
use crate::{
    model::{Language, Reordering, Setting},
    text::{Message, Word},
};

impl Shared {
    /// Where Arabic cannot be shown, its readers are likelier to know French than English.
    pub(super) fn speak(&mut self, language: Language) {
        self.language = if self.can_speak(language) { language } else { Language::French };
        self.warnings.retain(|warning| *warning != Message::NoArabicHere);
        if self.language != language {
            self.warnings.insert(0, Message::NoArabicHere);
        }
    }

    fn can_speak(&self, language: Language) -> bool {
        self.missing_language != Some(language)
    }

    pub(super) fn other_languages(&self) -> Vec<Language> {
        let is_another =
            |&language: &Language| language != self.language && self.can_speak(language);
        Language::ALL.into_iter().rev().filter(is_another).collect()
    }

    fn choose_language(&mut self, language: Language) {
        self.speak(language);
        self.set(Setting::Language(language));
    }

    /// F2 reaches Arabic first. The word keeps the order that scripts know.
    fn next_language(&mut self) {
        let direction = if self.is_in_words() { Direction::Next } else { Direction::Previous };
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

pub fn next_language<S>() -> Binding<S> {
    Binding::new(Message::NextLanguage, |_, shared| shared.next_language())
        .key(Key::F2)
        .word(Word::Language)
        .help_as(Message::NextLanguage)
        .global()
}

pub fn pages<S>(shared: &Shared) -> Vec<Binding<S>> {
    let mut bindings = Vec::new();
    for (number, language) in (1..).zip(Language::ALL) {
        let choice = Binding::new(Message::Languages(vec![language]), move |_, shared| {
            shared.choose_language(language)
        });
        bindings.push(
            choice
                .numbered(number)
                .on_page(Page::Language)
                .only_if(shared.can_speak(language), Message::NoArabicHere),
        );
    }
    let samples = opening(Message::OpenArabicSamples, Page::ArabicSamples).on_page(Page::Language);
    bindings.push(samples.only_if(shared.can_speak(Language::Arabic), Message::NoArabicHere));
    for (number, reordering) in (1..).zip(Reordering::ALL) {
        let pick =
            move |_: &mut S, shared: &mut Shared| shared.set(Setting::Reordering(reordering));
        bindings.push(
            Binding::new(Message::ArabicSample(number), pick)
                .numbered(number)
                .on_page(Page::ArabicSamples),
        );
    }
    bindings
}

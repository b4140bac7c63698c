//! Choosing a language.

use super::{Binding, Key, Page, Shared, common::opening};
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

    fn next_language(&mut self) {
        match self.language {
            Language::English => self.choose_language(Language::French),
            Language::French if self.can_speak(Language::Arabic) => {
                self.choose_language(Language::Arabic)
            }
            Language::French => {
                self.choose_language(Language::English);
                self.warn(Message::NoArabicHere);
            }
            Language::Arabic => self.choose_language(Language::English),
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

/// The line of the main menu, and its key.
pub fn bindings<S>(shared: &Shared) -> [Binding<S>; 2] {
    let line = opening(Message::Languages(shared.other_languages()), Page::Language);
    [line.keys_name(Message::KeyF2).in_menu(), next_language()]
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

//! Puts a phrase and its arguments into words.

use fluent_bundle::FluentArgs;

use super::{
    catalogue,
    phrase::{Phrase, Value},
};
use crate::model::Language;

/// Turns phrases into text, and notes what the catalogue lacks.
pub struct Lookup {
    language: Language,
    pub faults: Vec<String>,
}

impl Lookup {
    pub fn new(language: Language) -> Self {
        Self { language, faults: Vec::new() }
    }

    /// An entry that the catalogue lacks is given in English.
    pub fn phrase(&mut self, phrase: &Phrase) -> String {
        let case = phrase.case();
        let arguments = self.arguments(phrase);
        let format = |language| catalogue::format(language, phrase.id, case.as_deref(), &arguments);
        let name = || format!("{}.{}", phrase.id, case.as_deref().unwrap_or_default());
        let found = format(self.language).or_else(|| {
            self.faults.push(format!("no entry {}", name()));
            format(Language::English)
        });
        let Some((text, errors)) = found else { return name() };
        self.faults.extend(errors.iter().map(|error| format!("{}: {error}", name())));
        text
    }

    fn arguments(&mut self, phrase: &Phrase) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            // Some faults are worded by the library in English, and have no entries there.
            let is_worded = phrase.arguments.iter().any(|(name, _)| *name == "english");
            if is_worded && self.language == Language::English && *name != "english" {
                continue;
            }
            match value {
                Value::Number(number) => arguments.set(*name, number),
                _ => arguments.set(*name, self.text(value)),
            }
            // A verb may have to agree with the kind of its subject.
            if let Value::Phrase(inner) = value
                && let Some(kind) = inner.case()
            {
                arguments.set(format!("{name}-kind"), kind);
            }
        }
        arguments
    }

    pub fn text(&mut self, value: &Value) -> String {
        match value {
            Value::Text(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Case(_) | Value::Flag(_) | Value::Absent => String::new(),
            Value::Phrase(phrase) => self.phrase(phrase),
            Value::List(joiner, items) => self.list(joiner, items),
        }
    }

    fn list(&mut self, joiner: &'static str, items: &[Value]) -> String {
        let Some((first, rest)) = items.split_first() else { return String::new() };
        let mut text = self.text(first);
        for (place, item) in rest.iter().enumerate() {
            let arguments = vec![
                ("last", Value::Flag(place + 1 == rest.len())),
                ("before", Value::Text(text)),
                ("next", item.clone()),
            ];
            text = self.phrase(&Phrase { id: joiner, arguments });
        }
        text
    }
}

//! Looks phrases up in a language's Fluent catalogue.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    NAME_START, isolated,
    phrase::{Phrase, Value},
};
use crate::model::Language;

type Bundle = FluentBundle<FluentResource>;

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
        let pattern = |bundle: &'static Bundle| {
            let entry = bundle.get_message(phrase.id)?;
            let attribute = case.as_deref().and_then(|case| entry.get_attribute(case));
            Some((bundle, attribute.map(|attribute| attribute.value()).or(entry.value())?))
        };
        let name = || format!("{}.{}", phrase.id, case.as_deref().unwrap_or_default());
        let found = pattern(bundle(self.language)).or_else(|| {
            self.faults.push(format!("no entry {}", name()));
            pattern(bundle(Language::English))
        });
        let Some((bundle, pattern)) = found else { return name() };

        let arguments = self.arguments(phrase);
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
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

/// A catalogue is parsed when it is first needed.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| load(language).0)
}

/// Returns the entries that could be read, and the faults in the others.
pub fn load(language: Language) -> (Bundle, Vec<String>) {
    let mut faults = Vec::new();
    let source = language.catalogue();
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(resource, errors)| {
        let line = |at| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        faults
            .extend(errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))));
        resource
    });
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Fluent would isolate every argument. Only names need that, and they come isolated.
    bundle.set_use_isolating(false);
    let mut errors = bundle.add_resource(resource).err().unwrap_or_default();
    for (name, function) in FUNCTIONS {
        let added = bundle.add_function(name, move |values, _| match values {
            [FluentValue::String(text)] => function(text).into(),
            _ => FluentValue::Error,
        });
        errors.extend(added.err());
    }
    errors.extend(bundle.add_function("PLURAL", plural).err());
    faults.extend(errors.iter().map(ToString::to_string));
    (bundle, faults)
}

type Function = fn(&str) -> String;

/// What a catalogue can do to a text.
const FUNCTIONS: [(&str, Function); 5] = [
    ("CAPITAL", capital),
    ("ISOLATE", isolated),
    ("SCRIPT", script),
    ("FIRST", |text| text.split(',').next().unwrap_or_default().into()),
    ("UNSTOPPED", |text| text.trim_end_matches('.').into()),
];

fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `arabic` if the text begins with an Arabic letter, and otherwise `other`.
fn script(text: &str) -> String {
    let is_arabic = text.trim_start_matches(NAME_START).starts_with(|c| ('ء'..='ۿ').contains(&c));
    if is_arabic { "arabic" } else { "other" }.into()
}

/// A number of the same Arabic plural category. Fluent's own rule is wrong from 103 up.
fn plural<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(count)] if count.value % 100.0 >= 3.0 => (count.value % 100.0).into(),
        [count] => count.clone(),
        _ => FluentValue::Error,
    }
}

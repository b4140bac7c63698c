//! A language's Fluent catalogue.

use std::{cell::RefCell, collections::HashMap};

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};

use super::{NAME_START, isolated};
use crate::model::Language;

thread_local! {
    static CATALOGUES: RefCell<HashMap<Language, Catalogue>> = RefCell::default();
}

/// The text of the entry `id` in that case, and what was wrong in it. `None` if there is no such entry.
pub fn format(
    language: Language,
    id: &str,
    case: Option<&str>,
    arguments: &FluentArgs,
) -> Option<(String, Vec<FluentError>)> {
    CATALOGUES.with_borrow_mut(|catalogues| {
        let catalogue = catalogues.entry(language).or_insert_with(|| Catalogue::new(language));
        catalogue.parse(id);
        let entry = catalogue.bundle.get_message(id)?;
        let attribute = case.and_then(|case| entry.get_attribute(case));
        let pattern = attribute.map(|attribute| attribute.value()).or(entry.value())?;
        let mut errors = Vec::new();
        let text = catalogue.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        Some((text.into_owned(), errors))
    })
}

/// An entry is parsed when it is first needed. A game needs few, and all together take 0.8 MB.
struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The source of each entry, by its id.
    unparsed: HashMap<&'static str, &'static str>,
}

impl Catalogue {
    fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Fluent would isolate every argument. Only names need that, and they come isolated.
        bundle.set_use_isolating(false);
        // Adding fails only if the name is taken, and the bundle is new.
        for (name, function) in FUNCTIONS {
            let _ = bundle.add_function(name, move |values, _| match values {
                [FluentValue::String(text)] => function(text).into(),
                _ => FluentValue::Error,
            });
        }
        let _ = bundle.add_function("PLURAL", plural);
        Self { bundle, unparsed: entries(language.catalogue()).collect() }
    }

    fn parse(&mut self, id: &str) {
        let Some(source) = self.unparsed.remove(id) else { return };
        // The tests report a fault of syntax. Here it counts as a missing entry.
        if let Ok(resource) = FluentResource::try_new(source.into()) {
            self.bundle.add_resource_overriding(resource);
        }
        // Any word may refer to another entry.
        for word in source.split(|c| !is_in_id(c)) {
            self.parse(word);
        }
    }
}

/// Each entry's id and source. In Fluent, only an entry begins a line with an id.
fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = source.match_indices('\n').map(|(end, _)| end + 1);
    let mut starts =
        std::iter::once(0).chain(lines).filter(|&at| source[at..].starts_with(is_in_id)).peekable();
    std::iter::from_fn(move || {
        let entry = &source[starts.next()?..*starts.peek().unwrap_or(&source.len())];
        Some((entry.split(|c| !is_in_id(c)).next()?, entry))
    })
}

fn is_in_id(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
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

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
        let Catalogue { bundle, unread } = catalogues.entry(language).or_insert_with(|| {
            Catalogue { bundle: bundle(language), unread: language.catalogue().into_iter() }
        });
        loop {
            let found = format_in(bundle, id, case, arguments);
            let is_whole = found.as_ref().is_some_and(|(_, errors)| errors.is_empty());
            let Some(part) = (!is_whole).then(|| unread.next()).flatten() else { return found };
            // The tests report a fault of syntax. Here it costs only the entry that has it.
            let resource = FluentResource::try_new(part.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
    })
}

/// A file is parsed when it is first needed, since all of them take 0.8 MB.
struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    unread: std::array::IntoIter<&'static str, 4>,
}

fn format_in(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    case: Option<&str>,
    arguments: &FluentArgs,
) -> Option<(String, Vec<FluentError>)> {
    let entry = bundle.get_message(id)?;
    let attribute = case.and_then(|case| entry.get_attribute(case));
    let pattern = attribute.map(|attribute| attribute.value()).or(entry.value())?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    Some((text.into_owned(), errors))
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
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
    bundle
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

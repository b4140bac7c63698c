//! Every message, with every sample of its arguments, in every language.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use fluent_bundle::{FluentBundle, FluentResource};

use checkers::{
    model::Language,
    text::{
        lookup::Lookup,
        phrase::{Phrase, Value},
        *,
    },
};

use crate::samples::Examples;

static SAMPLES: LazyLock<Vec<Message>> = LazyLock::new(Message::samples::<Examples>);

fn text(language: Language, message: &Message) -> String {
    Translator { language, is_ascii: false }.text(message)
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: BTreeSet<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_catalogue_lacks_an_entry_or_uses_an_unknown_argument() {
    assert_none(Language::ALL.into_iter().flat_map(|language| {
        let mut lookup = Lookup::new(language);
        for message in SAMPLES.iter() {
            lookup.phrase(&message.phrase());
        }
        lookup.faults.into_iter().map(move |fault| format!("{}.ftl: {fault}", language.code()))
    }));
}

#[test]
fn every_catalogue_parses_and_has_no_entry_twice() {
    for language in Language::ALL {
        let (source, code) = (language.catalogue().concat(), language.code());
        let resource = FluentResource::try_new(source.clone()).unwrap_or_else(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            panic!("{code}.ftl: line {line}: {}", errors[0]);
        });
        assert_eq!(FluentBundle::default().add_resource(resource), Ok(()), "{code}.ftl");
    }
}

/// A translation that leaves out an argument or a case says the same of two different things.
#[test]
fn what_differs_in_english_differs_in_every_language() {
    let mut faults = Vec::new();
    for language in Language::ALL {
        let mut seen = BTreeMap::new();
        for message in SAMPLES.iter() {
            let english = text(Language::English, message);
            let key = (message.phrase().id, text(language, message));
            if let Some(other) = seen.insert(key.clone(), english.clone())
                && other != english
                && !format!("{:?}", message.phrase()).contains("\"english\"")
            {
                faults.push(format!(
                    "{}.ftl: {} is both {english:?} and {other:?}",
                    language.code(),
                    key.0
                ));
            }
        }
    }
    assert_none(faults);
}

/// A misspelt attribute would be passed over for the entry's main text.
#[test]
fn every_entry_and_attribute_is_used() {
    fn collect(value: &Value, used: &mut BTreeSet<String>) {
        match value {
            Value::Phrase(phrase @ Phrase { id, arguments }) => {
                used.insert((*id).into());
                used.extend(phrase.case().map(|case| format!("{id}.{case}")));
                for (_, value) in arguments {
                    collect(value, used);
                }
            }
            Value::List(joiner, items) => {
                used.extend([(*joiner).into(), format!("{joiner}.last")]);
                for item in items {
                    collect(item, used);
                }
            }
            _ => {}
        }
    }
    let mut used = BTreeSet::from(["to".into()]);
    for message in SAMPLES.iter() {
        collect(&Value::Phrase(message.phrase()), &mut used);
    }
    let mut faults = Vec::new();
    for language in Language::ALL {
        let source = language.catalogue().concat();
        let mut entry = "";
        for (start, _) in source.lines().filter_map(|line| line.split_once(" =")) {
            let name = if start.trim().starts_with('.') {
                format!("{entry}{}", start.trim())
            } else {
                entry = start;
                start.into()
            };
            if !used.contains(&name) && !source.contains(&format!("{{ {name} }}")) {
                faults.push(format!("{}.ftl: nothing uses {name}", language.code()));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn french_and_arabic_keep_their_punctuation() {
    for message in SAMPLES.iter() {
        let french = text(Language::French, message);
        assert!(![" :", " ?", " !", " ;"].iter().any(|mark| french.contains(mark)), "{french}");
        let arabic = text(Language::Arabic, message);
        assert!(!arabic.contains(", "), "{arabic}");
    }
}

#[test]
fn every_french_letter_has_an_ascii_form() {
    let entries = Language::French
        .catalogue()
        .into_iter()
        .flat_map(str::lines)
        .filter(|line| !line.starts_with("ArabicSample"));
    let lost = entries.flat_map(str::chars).filter(|&c| !c.is_ascii() && unaccented(c).is_none());
    assert_none(lost.map(String::from));
}

#[test]
fn no_isolation_mark_reaches_plain_text() {
    for language in Language::ALL {
        for message in SAMPLES.iter() {
            let text = text(language, message);
            assert!(!text.contains(|c| ('\u{2066}'..='\u{2069}').contains(&c)), "{text}");
        }
    }
}

#[test]
fn an_arabic_noun_agrees_with_its_number() {
    let counted = |count| text(Language::Arabic, &Message::ReplayOf(count));
    let expected = ["نقلة واحدة", "نقلتين", "10 نقلات", "11 نقلة", "102 نقلة", "103 نقلات"];
    assert_eq!(
        [1, 2, 10, 11, 102, 103].map(counted),
        expected.map(|moves| format!("مباراة من {moves}."))
    );
}

#[test]
fn every_sentence_fits_the_smallest_panel() {
    use Message as M;
    let is_shown_elsewhere = |message: &M| {
        matches!(message, M::HowToType | M::OnlyWeKnowSingleJump | M::WordHelp(_) | M::About(_))
            || format!("{:?}", message.phrase()).contains("\"english\"")
    };
    let messages = SAMPLES.iter().filter(|message| !is_shown_elsewhere(message));
    let texts = messages.flat_map(|message| Language::ALL.map(|language| text(language, message)));
    assert_none(texts.filter(|text| textwrap::wrap(text, 15).len() > 11));
}

//! Which language a command speaks.

use std::env;

use crate::{model::Language, store::Store};

/// For whoever gave no `--lang`: the settings, and then the system's locale.
pub fn of_player() -> Language {
    Store::locate().settings().0.language.or_else(of_system).unwrap_or_default()
}

fn of_system() -> Option<Language> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    // This asks for no translation, whatever `LANGUAGE` says.
    if variable("LC_ALL").is_some_and(|all| matches!(all.split('.').next(), Some("C" | "POSIX"))) {
        return None;
    }
    // In POSIX the first of these that is set overrules the rest. `sys_locale` would give them all.
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
        Some(locale) => variable("LANGUAGE")
            .unwrap_or_default()
            .split(':')
            .chain([&*locale])
            .find_map(Language::of_locale),
        None => sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)),
    }
}

//! Which language a command speaks.

use std::env;

use crate::{model::Language, store::Store};

/// For whoever gave no `--lang`: the settings, and then the system's locale.
pub fn of_player() -> Language {
    Store::locate().settings().0.language.or_else(of_system).unwrap_or_default()
}

fn of_system() -> Option<Language> {
    // This asks for no translation, whatever `LANGUAGE` says.
    let all = env::var("LC_ALL").unwrap_or_default();
    if matches!(all.split('.').next(), Some("C" | "POSIX")) {
        return None;
    }
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale))
}

//! The settings file: a `name = value` on each line. Every other line is kept as it is.

use std::{mem, path::PathBuf};

use super::{Cause, Damage, Error, FileName, Store, Stored, disk};
use crate::model::{CursorMode, Graphics, Language, Reordering, Setting, Settings, Theme};

const MOST_BYTES: u64 = 1 << 16;

impl Store {
    /// What the file says, and what in it could not be understood.
    pub fn settings(&self) -> (Settings, Vec<Error>) {
        let file = || FileName::of(&self.settings_path());
        let mut settings = Settings::default();
        let lines = match disk::lines(&self.settings_path(), MOST_BYTES) {
            Ok(lines) => lines,
            Err(cause) => {
                return (settings, vec![Error::Skipped(file(), Damage::Unreadable(cause))]);
            }
        };
        let mut faults = Vec::new();
        for (number, line) in (1..).zip(lines) {
            match read_line(&line) {
                Some(setting) => settings.set(setting),
                None if content(&line).is_empty() => {}
                None => faults.push(Error::UnknownLine(file(), number)),
            }
        }
        (settings, faults)
    }

    /// Changes the line that decides this setting, or adds one.
    pub fn remember(&self, setting: Setting) -> Result<(), Error> {
        let _lock = disk::lock(&self.settings_path());
        let mut lines = disk::lines(&self.settings_path(), MOST_BYTES)
            .map_err(|cause| Stored::Setting.not_saved(cause))?;
        let is_the_same_kind =
            |old: Setting| mem::discriminant(&old) == mem::discriminant(&setting);
        let mut written = write_line(setting).into_bytes();
        match lines.iter_mut().rfind(|line| read_line(line).is_some_and(is_the_same_kind)) {
            Some(line) => {
                if let Some(comment) = line.iter().position(|&byte| byte == b'#') {
                    written.push(b' ');
                    written.extend(&line[comment..]);
                }
                *line = written;
            }
            None => lines.push(written),
        }
        let mut bytes = lines.join(&b'\n');
        bytes.push(b'\n');
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Stored::Setting.not_saved(Cause::TooLarge));
        }
        let replaced = disk::replace(&self.settings_path(), &bytes);
        replaced.map_err(|error| Stored::Setting.not_saved(error))
    }

    fn settings_path(&self) -> PathBuf {
        self.folder.join("settings.txt")
    }
}

fn write_line(setting: Setting) -> String {
    let switch = |is_on| if is_on { "on" } else { "off" };
    match setting {
        Setting::Cursor(mode) => format!("cursor = {}", mode.name()),
        Setting::Graphics(graphics) => format!("graphics = {}", graphics.name()),
        Setting::Theme(theme) => format!("theme = {}", theme.names()[0]),
        Setting::ShowsNumbers(is_on) => format!("numbers = {}", switch(is_on)),
        Setting::Language(language) => format!("language = {}", language.code()),
        Setting::Reordering(reordering) => format!("terminal-reorders = {}", reordering.name()),
        Setting::Animated(is_on) => format!("animation = {}", switch(is_on)),
        Setting::Sound(is_on) => format!("sound = {}", switch(is_on)),
        Setting::TurnsForEach(is_on) => format!("turn-for-each-player = {}", switch(is_on)),
    }
}

/// In lower case, and without its comment.
fn content(line: &[u8]) -> String {
    String::from_utf8_lossy(line).split('#').next().unwrap_or_default().trim().to_lowercase()
}

fn read_line(line: &[u8]) -> Option<Setting> {
    let line = content(line);
    let (name, value) = line.split_once('=')?;
    let value = value.trim().trim_matches('"');
    let switch = matches!(value, "on" | "off").then_some(value == "on");
    match name.trim() {
        "cursor" => {
            CursorMode::ALL.into_iter().find(|mode| mode.name() == value).map(Setting::Cursor)
        }
        "graphics" => Graphics::named(value).map(Setting::Graphics),
        "theme" => Theme::named(value).map(Setting::Theme),
        "language" => Language::of_locale(value).map(Setting::Language),
        "terminal-reorders" => {
            Reordering::ALL.into_iter().find(|known| known.name() == value).map(Setting::Reordering)
        }
        "animation" => switch.map(Setting::Animated),
        "sound" => switch.map(Setting::Sound),
        "numbers" => switch.map(Setting::ShowsNumbers),
        "turn-for-each-player" => switch.map(Setting::TurnsForEach),
        _ => None,
    }
}

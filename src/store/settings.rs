//! The settings file: a `name = value` on each line.

use std::{
    fs::{self, File},
    io::{self, Read},
    time::SystemTime,
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::{Store, replace};
use crate::app::{Setting, Settings, Theme};

const FILE: &str = "settings.txt";
const MOST_BYTES: u64 = 1 << 16;

impl Store {
    /// The defaults if there is no file. The error names it.
    pub fn settings(&self) -> Result<Settings> {
        let path = self.folder.join(FILE);
        let read = || {
            let Ok(found) = fs::metadata(&path) else { return Ok(Settings::default()) };
            ensure!(found.is_file(), "it is not a file");
            let mut text = String::new();
            let file = File::open(&path)?.take(MOST_BYTES);
            encoding_rs_io::DecodeReaderBytes::new(file).read_to_string(&mut text)?;
            decode(&text)
        };
        read().context(FILE)
    }

    pub fn remember(&self, setting: Setting) -> io::Result<()> {
        let mut settings = self.settings().unwrap_or_default();
        settings.set(setting);
        replace(&self.folder.join(FILE), &encode(settings), SystemTime::now())
    }
}

fn encode(settings: Settings) -> String {
    let switch = |is_on| if is_on { "on" } else { "off" };
    let theme = settings.theme.to_possible_value().unwrap_or_default();
    format!(
        "theme = {}\nnumbers = {}\nturn-for-each-player = {}\n",
        theme.get_name(),
        switch(settings.shows_numbers),
        switch(settings.turns_for_each),
    )
}

fn decode(text: &str) -> Result<Settings> {
    let mut settings = Settings::default();
    let text = text.to_lowercase().replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = line.split('#').next().unwrap_or_default().trim();
        if !line.is_empty() {
            settings
                .set(read_line(line).with_context(|| format!("line {number} is not a setting"))?);
        }
    }
    Ok(settings)
}

fn read_line(line: &str) -> Option<Setting> {
    let (name, value) = line.split_once('=')?;
    match (name.trim(), value.trim().trim_matches('"')) {
        ("theme", theme) => Theme::from_str(theme, true).ok().map(Setting::Theme),
        ("numbers", switch @ ("on" | "off")) => Some(Setting::ShowsNumbers(switch == "on")),
        ("turn-for-each-player", switch @ ("on" | "off")) => {
            Some(Setting::TurnsForEach(switch == "on"))
        }
        _ => None,
    }
}

//! What the command line asks for, with what the settings add to it.

use crate::{
    app::{App, ArabicSupport, Frontend, Opening},
    model::{Graphics, Language, Theme},
    store::Store,
};

#[derive(Default)]
pub struct Launch {
    pub opening: Opening,
    /// Whether a file has been read from standard input.
    pub has_read_input: bool,
    /// It overrides the setting, and is not stored.
    pub theme: Option<Theme>,
    pub graphics: Option<Graphics>,
    pub language: Language,
    pub is_ascii: bool,
}

impl Launch {
    pub fn app(mut self, store: Store, mut frontend: Frontend) -> App {
        let (mut settings, faults) = store.settings();
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.graphics = self.graphics.unwrap_or(settings.graphics);
        self.opening.faults.extend(faults);
        if self.is_ascii {
            frontend.arabic = ArabicSupport::No;
        }
        App::new(store, self.opening, settings, self.language, frontend)
    }
}

//! What the program finds on disk when it starts.

use crate::{
    app::{Answer, App, ArabicSupport, Content, Frontend, Input, Medium, Opening},
    model::{Graphics, Language, Theme},
    store::{self, Store},
};

/// What the command line asks for.
#[derive(Default)]
pub struct Launch {
    /// `None` goes back to the game last played.
    pub opening: Option<Opening>,
    /// A file that has been read, to be shown in front of the game.
    pub file: Option<Content>,
    /// Whether that file was standard input.
    pub has_read_input: bool,
    /// It overrides the setting, and is not stored.
    pub theme: Option<Theme>,
    pub graphics: Option<Graphics>,
    pub language: Language,
    pub is_ascii: bool,
}

impl Launch {
    pub fn app(self, store: &mut Store, medium: Medium, arabic: ArabicSupport) -> App {
        let opens_the_club =
            self.opening.is_none() && store.is_club_in_use() && !store.evening_numbers().is_empty();
        let (opening, mut faults) = match self.opening {
            Some(opening) => (opening, Vec::new()),
            None => pick_up(store),
        };
        let opening = if opens_the_club { Opening::Club(Some(Box::new(opening))) } else { opening };
        let (mut settings, unknown) = store.settings();
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.graphics = self.graphics.unwrap_or(settings.graphics);
        // No setting affects `--plain`, so it does not report their faults.
        if medium != Medium::Words {
            faults.extend(unknown);
        }
        let arabic = if self.is_ascii { ArabicSupport::No } else { arabic };
        let frontend = Frontend { medium, language: self.language, arabic };
        let mut app = App::new(opening, settings, frontend, faults);
        if let Some(file) = self.file {
            app.update(Input::Answer(Answer::Open(file)));
        }
        app
    }
}

/// The game last played, and the faults of the files that were passed over to reach it.
fn pick_up(store: &mut Store) -> (Opening, Vec<store::Error>) {
    let (last, faults) = store.last_played();
    let opening = match last {
        None => Opening::First,
        Some((path, _)) => match store.resume(&path) {
            Ok(session) => {
                // The rematch is another game.
                if session.is_over() {
                    store.release();
                }
                Opening::Last(session)
            }
            Err(error) => Opening::Failed(error),
        },
    };
    (opening, faults)
}

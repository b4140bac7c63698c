//! Carrying the data from one folder to another.

use std::path::Path;

use super::App;
use crate::{
    app::Remark,
    store::{Error, Imported, Store},
    text::Message,
};

/// What an import has done, in sentences.
pub fn account_of(imported: &Imported) -> Vec<Message> {
    let mut said = vec![Message::Imported(imported.evenings, imported.games, imported.attempts)];
    said.extend(imported.disputed.iter().map(|&(ours, theirs)| Message::Disputed(ours, theirs)));
    said.extend(imported.faults.iter().cloned().map(Message::Trouble));
    said
}

impl App {
    pub(super) fn import_from(&mut self, folder: &Path) {
        self.save_everything();
        self.report(
            self.shared.store.check_the_folder().and_then(|()| self.shared.store.import(folder)),
        );
    }

    pub(super) fn copy_to(&mut self, folder: &Path) {
        self.save_everything();
        self.report(self.shared.store.copy_to(folder));
    }

    pub(super) fn use_folder(&mut self, folder: &Path) {
        match Store::choose_the_folder(folder) {
            Ok(()) => self.shared.tell(Message::FolderIsChosen),
            Err(error) => self.shared.warn(Message::Trouble(error)),
        }
    }

    fn report(&mut self, outcome: Result<Imported, Error>) {
        match outcome {
            Ok(imported) => {
                self.shared.notice = account_of(&imported).into_iter().map(Remark::news).collect()
            }
            Err(error) => self.shared.warn(Message::Trouble(error)),
        }
    }
}

//! The effects of a replay, and of the study that it may become.

use checkers::pdn::Tree;

use super::Runtime;
use crate::{
    app::{Answer, Input, Provenance},
    store::{Error, Saved, Source},
};

impl Runtime {
    pub(super) fn load(&mut self, source: Source) -> Result<(), Error> {
        let (tree, provenance) = match source {
            Source::InFile(file, number) => (file.game(number)?, Provenance::File),
            Source::Saved(path) => match Saved::read(&path)? {
                Saved::Game(session) if session.is_strict() && !session.is_over() => {
                    return Err(Error::StrictGameInPlay);
                }
                Saved::Game(session) => (
                    Tree::from(&crate::store::export(&session)),
                    Provenance::Saved(session.players),
                ),
                Saved::Study(_) => (self.store.open_study(&path)?, Provenance::Study),
            },
        };
        self.answer(Answer::Loaded(Box::new(tree), provenance));
        Ok(())
    }

    /// One that fails is tried again with the next change, and on the way out.
    pub(super) fn save_study(&mut self, tree: Box<Tree>) {
        let had_failed = self.app.save_failure().is_some();
        let saved = self.store.save_study(&tree);
        self.unsaved_study = saved.is_err().then_some(tree);
        self.rescues.extend(saved.clone().ok().flatten());
        let is_mended = had_failed && saved.is_ok();
        self.answer(Answer::Saved(saved));
        // The failure may have been the game's, which must not be taken for saved.
        if is_mended {
            self.app.update(Input::Closing);
            self.serve();
            self.flush();
        }
    }
}

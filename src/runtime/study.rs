//! The effects of a replay, and of the study that it may become.

use std::mem;

use checkers::pdn::Tree;

use super::Runtime;
use crate::{
    app::{Answer, Content, Provenance},
    exchange::Source,
    model::Help,
    store::{Error, FileName, Saved},
};

impl Runtime {
    pub(super) fn load(&mut self, source: Source) -> Result<(), Error> {
        let mut fault = None;
        let (tree, provenance) = match source {
            Source::InFile(file, number) => (file.game(number)?, Provenance::File),
            Source::Saved(path) => match Saved::read(&path)? {
                Saved::Game(session) if !session.allows(Help::Analysis) => {
                    return Err(Error::StrictGameInPlay);
                }
                Saved::Game(session) => (
                    Tree::from(&crate::store::export(&session)),
                    Provenance::Saved(session.players),
                ),
                Saved::Study(_) => {
                    self.leave_study();
                    let study = self.store.open_study(&path)?;
                    fault = study.is_cut_short.then(|| Error::CutShort(FileName::of(&path)));
                    (study.tree, Provenance::Study)
                }
            },
        };
        self.open(Content::Game(Box::new(tree), provenance));
        fault.map_or(Ok(()), Err)
    }

    /// Later saves are of another study, whose file must not be given this one.
    pub(super) fn leave_study(&mut self) {
        self.save_studies();
        self.stranded_studies.extend(self.unsaved_study.take());
        self.store.release_study();
    }

    /// Any that fails is tried again with the next change, and on the way out.
    pub(super) fn save_studies(&mut self) {
        if self.unsaved_study.is_none() && self.stranded_studies.is_empty() {
            return;
        }
        let mut saved =
            self.unsaved_study.as_ref().map_or(Ok(None), |tree| self.store.save_study(tree));
        if let Ok(rescue) = &saved {
            self.rescues.extend(rescue.clone());
            self.unsaved_study = None;
        }
        for tree in mem::take(&mut self.stranded_studies) {
            if let Err(error) = self.store.save_study_apart(&tree) {
                saved = Err(error);
                self.stranded_studies.push(tree);
            }
        }
        self.answer(Answer::StudySaved(saved));
    }
}

//! Adding another data folder's evenings to this one's.

use super::{
    evening_format::{encode, fingerprint},
    number_in,
};
use crate::{
    model::{Deed, Evening},
    store::{Error, Imported, Store},
};

/// Whether `later` has every result that `earlier` has.
fn goes_on_from(later: &Evening, earlier: &Evening) -> bool {
    let mut results = earlier.games.iter().filter(|game| game.result.is_some());
    results.all(|game| {
        later
            .game(game.number)
            .is_some_and(|same| (same.round, same.result) == (game.round, game.result))
    })
}

impl Store {
    pub(in crate::store) fn import_evenings(
        &self,
        other: &Self,
        imported: &mut Imported,
    ) -> Result<(), Error> {
        for theirs in other.of_each_group() {
            self.of_group(theirs.group.clone()).import_group(&theirs, imported)?;
        }
        Ok(())
    }

    /// It is one change, which can be undone.
    fn import_group(&self, other: &Self, imported: &mut Imported) -> Result<(), Error> {
        let theirs = other.club_record();
        imported.faults.extend(theirs.faults.into_iter().map(|(_, fault)| fault));
        if theirs.evenings.is_empty() && theirs.cancelled.is_empty() {
            return Ok(());
        }
        let _lock = self.lock_the_club()?;
        self.name_the_group()?;
        let record = self.club_record();
        let find = |id| record.evenings.iter().chain(&record.cancelled).find(|ours| ours.id == id);
        let (mut last, mut edits) = (self.last_number(), Vec::new());
        for evening in theirs.evenings.into_iter().chain(theirs.cancelled) {
            let mut new = Evening { number: last + 1, is_imported: true, ..evening };
            let old_number = number_in(&self.number_path(&new));
            let is_a_gap = |number| {
                record
                    .faults
                    .iter()
                    .any(|fault| matches!(fault, (gap, Error::Missing(_)) if *gap == number))
            };
            match find(new.id) {
                // Its file was lost here.
                None if old_number.is_some_and(is_a_gap) => {
                    imported.evenings += 1;
                    edits.push(self.edit_of(&Evening {
                        number: old_number.unwrap_or(new.number),
                        is_imported: false,
                        ..new
                    })?);
                    continue;
                }
                // It was begun here by mistake, and undone.
                None if old_number.is_some() && new.results() == 0 && evening.is_imported => {
                    continue;
                }
                // It is what they have kept of one of ours.
                None if new.is_cancelled
                    && record.evenings.iter().any(|ours| {
                        (&ours.date, &ours.members, &ours.games)
                            == (&new.date, &new.members, &new.games)
                    }) =>
                {
                    continue;
                }
                None => {}
                Some(ours)
                    if goes_on_from(ours, &new)
                        && (ours.results(), ours.revision) >= (new.results(), new.revision) =>
                {
                    continue;
                }
                Some(ours) if goes_on_from(&new, ours) => {
                    imported.evenings += 1;
                    edits.push(self.edit_of(&Evening {
                        number: ours.number,
                        term: ours.term,
                        is_imported: ours.is_imported,
                        ..new
                    })?);
                    continue;
                }
                // Both are kept. Theirs is set aside, so that no point counts twice.
                Some(ours) => {
                    new.id = fingerprint(&encode(&Evening { term: 0, ..new.clone() }));
                    new.is_cancelled = true;
                    let kept = find(new.id);
                    imported
                        .disputed
                        .push((ours.number, kept.map_or(new.number, |kept| kept.number)));
                    if kept.is_some() {
                        continue;
                    }
                }
            }
            imported.evenings += 1;
            last += 1;
            self.note_the_number(&new, last)?;
            edits.push(self.edit_of(&new)?);
        }
        if edits.is_empty() {
            return Ok(());
        }
        edits.push(self.edit_of_the_last_number(last)?);
        self.commit(&Deed::new("Import", &[]), edits)
    }
}

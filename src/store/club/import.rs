//! Adding another data folder's evenings to this one's.

use super::{
    evening_format::{encode, fingerprint},
    number_in,
};
use crate::{
    model::{Deed, DeedKind, Evening},
    store::{Error, Imported, Store},
};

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

    /// The later of two copies or, if each has gone its own way, ours with the results that it lacks.
    fn merged(&self, ours: &Evening, other: &Self, theirs: &Evening) -> Evening {
        if theirs.is_a_copy_of(ours) || self.has_been(ours.number, theirs) {
            return ours.clone();
        }
        let has_gone_further = theirs.has_every_result_of(ours)
            && (theirs.results(), theirs.revision) > (ours.results(), ours.revision);
        if has_gone_further || other.has_been(theirs.number, ours) {
            let Evening { number, term, is_imported, shown, .. } = *ours;
            Evening { number, term, is_imported, shown, ..theirs.clone() }
        } else {
            ours.filled_from(theirs)
        }
    }

    /// It is one change, which can be undone.
    fn import_group(&self, other: &Self, imported: &mut Imported) -> Result<(), Error> {
        let their_record = other.club_record();
        imported.faults.extend(their_record.faults.into_iter().map(|(_, fault)| fault));
        let all: Vec<_> = their_record.evenings.into_iter().chain(their_record.cancelled).collect();
        if all.is_empty() {
            return Ok(());
        }
        let _lock = self.lock_the_club()?;
        self.name_the_group()?;
        let record = self.club_record();
        let find = |id| record.evenings.iter().chain(&record.cancelled).find(|ours| ours.id == id);
        let (mut last, mut edits) = (self.last_number(), Vec::new());
        // A laptop that has not seen our terms begin knows nothing of their numbers.
        let is_a_stranger = all.iter().all(|theirs| find(theirs.id).is_none());
        let term_on = |date: &str| {
            let is_earlier =
                |ours: &&Evening| *ours.date < *date || (is_a_stranger && ours.date == date);
            record.evenings.iter().filter(is_earlier).map(|ours| ours.term).max().unwrap_or(0)
        };
        for theirs in all {
            let mut new = Evening { number: last + 1, is_imported: true, ..theirs.clone() };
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
                None if old_number.is_some() && new.results() == 0 && theirs.is_imported => {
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
                None => new.term = new.term.max(term_on(&new.date)),
                Some(ours) => {
                    let merged = self.merged(ours, other, &theirs);
                    let is_settled =
                        merged.has_every_result_of(&theirs) || self.has_been(ours.number, &theirs);
                    if merged != *ours {
                        imported.evenings += 1;
                        edits.push(self.edit_of(&merged)?);
                    }
                    if is_settled {
                        continue;
                    }
                    // Both are kept. Theirs is set aside, so that no point counts twice.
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
        self.commit(&Deed::new(DeedKind::Import, &[]), edits)
    }
}

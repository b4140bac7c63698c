//! What takes all of a group's evenings to work out.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    model::{ClubFault, Deed, DeedKind, Evening, Name, Term},
    store::{Error, FileName, Store, Write},
};

/// More gaps than this are not named one by one.
const MOST_GAPS: usize = 20;

/// As PDN has it.
pub fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}

/// An evening with all that its screens show.
#[derive(Clone)]
pub struct ClubFiles {
    pub evening: Evening,
    pub term: Term,
    /// Of the term's evenings that cannot be read.
    pub faults: Vec<Error>,
    /// The latest first.
    pub others: Vec<EveningLine>,
    pub groups: Vec<Name>,
    pub can_undo: bool,
}

/// Enough of an evening to choose it by.
#[derive(Clone, Debug, PartialEq)]
pub struct EveningLine {
    pub number: u32,
    pub date: String,
    pub term: u32,
    pub players: usize,
    /// `None` if it is cancelled.
    pub results: Option<usize>,
}

/// All that a group has on disk.
#[derive(Default)]
pub(super) struct ClubRecord {
    /// Those that count, in the order in which they were held.
    pub evenings: Vec<Evening>,
    pub cancelled: Vec<Evening>,
    /// The evenings that are missing or damaged, by number.
    pub faults: Vec<(u32, Error)>,
}

impl ClubRecord {
    /// The term of an evening, or else the latest, with the faults that may belong to it.
    fn term_of(&self, evening: Option<u32>) -> (Term, Vec<Error>) {
        let wanted =
            self.evenings.iter().chain(&self.cancelled).find(|other| Some(other.number) == evening);
        let number = wanted.or(self.evenings.last()).map(|evening| evening.term);
        let evenings =
            self.evenings.iter().filter(|evening| Some(evening.term) == number).cloned().collect();
        let may_belong = |lost: u32| {
            let before = self
                .evenings
                .iter()
                .filter(|other| other.number < lost)
                .max_by_key(|other| other.number);
            let after = self
                .evenings
                .iter()
                .filter(|other| other.number > lost)
                .min_by_key(|other| other.number);
            number.is_none()
                || before.into_iter().chain(after).any(|neighbour| Some(neighbour.term) == number)
        };
        let faults = self
            .faults
            .iter()
            .filter(|(lost, _)| may_belong(*lost))
            .map(|(_, fault)| fault.clone());
        (Term { evenings }, faults.collect())
    }
}

impl Store {
    pub(super) fn club_record(&self) -> ClubRecord {
        let (mut record, numbers) = (ClubRecord::default(), self.evening_numbers());
        let mut dated = Vec::new();
        // An old laptop's date can go back, and a term's number could too, after a damaged file. An
        // evening that was begun here comes after all that were here before it.
        let (mut day, mut term) = (String::new(), 0);
        let mut read: Vec<_> =
            numbers.iter().rev().map(|&number| (number, self.evening(number))).collect();
        // A file that is put back may have been restored already. The copy that has gone furthest counts.
        let furthest: HashMap<_, _> = {
            let mut copies: Vec<_> =
                read.iter().filter_map(|(_, evening)| evening.as_ref().ok()).collect();
            copies.sort_by_key(|copy| (copy.revision, Reverse(copy.number)));
            copies.into_iter().map(|copy| (copy.id, copy.number)).collect()
        };
        read.retain(|(number, evening)| {
            !evening.as_ref().is_ok_and(|copy| furthest.get(&copy.id) != Some(number))
        });
        for (number, evening) in read {
            match evening {
                Err(fault) => record.faults.push((number, fault)),
                Ok(evening) if evening.is_cancelled => record.cancelled.push(evening),
                Ok(evening) => {
                    (day, term) = (day.max(evening.date.clone()), term.max(evening.term));
                    dated.push(if evening.is_imported {
                        (evening.date.clone(), evening)
                    } else {
                        (day.clone(), Evening { term, ..evening })
                    });
                }
            }
        }
        dated.sort_by(|(one_day, one), (other_day, other)| {
            (one.term, one_day).cmp(&(other.term, other_day))
        });
        record.evenings = dated.into_iter().map(|(_, evening)| evening).collect();
        let gaps = (1..=self.last_number())
            .filter(|number| numbers.binary_search_by(|there| number.cmp(there)).is_err());
        record.faults.extend(
            gaps.take(MOST_GAPS)
                .map(|number| (number, Error::Missing(FileName::of(&self.evening_path(number))))),
        );
        record
    }

    /// If the last one is missing or damaged, no earlier evening is taken for it.
    pub fn latest_evening(&self) -> Result<Evening, Error> {
        let (last, highest) = (self.last_number(), self.evening_numbers().first().copied());
        if last > highest.unwrap_or(0) {
            return Err(Error::Missing(FileName::of(&self.evening_path(last))));
        }
        highest.map(|highest| self.evening(highest)).transpose()?;
        self.club_record().evenings.pop().ok_or(Error::NoEvening)
    }

    /// The latest or, if every evening is cancelled, the last of those, so that it can be counted again.
    pub fn evening_to_show(&self) -> Result<u32, Error> {
        match self.latest_evening() {
            Err(Error::NoEvening) => {
                let mut held = self
                    .club_record()
                    .cancelled
                    .into_iter()
                    .filter(|evening| !evening.members.is_empty());
                held.next_back().ok_or(Error::NoEvening)
            }
            latest => latest,
        }
        .map(|evening| evening.number)
    }

    /// Those that count, the latest first.
    pub fn recent_evenings(&self) -> Vec<Evening> {
        self.club_record().evenings.into_iter().rev().take(super::MOST_RECALLED).collect()
    }

    pub fn term_of(&self, evening: Option<u32>) -> (Term, Vec<Error>) {
        self.club_record().term_of(evening)
    }

    /// With the changes that are still to be saved.
    pub fn club_files(&self, number: u32) -> Result<ClubFiles, Error> {
        let record = self.club_record();
        let (mut evening, (term, faults)) = (self.evening(number)?, record.term_of(Some(number)));
        for write in self.unsaved() {
            if let Write::Club(changed, change) = write
                && *changed == number
            {
                // One that no longer fits is reported when it is written.
                let _ = evening.apply(change.clone(), &term);
            }
        }
        let line = |other: &Evening| EveningLine {
            number: other.number,
            date: other.date.clone(),
            term: other.term,
            players: other.members.len(),
            results: (!other.is_cancelled).then(|| other.results()),
        };
        let others = record
            .evenings
            .iter()
            .rev()
            .chain(&record.cancelled)
            .filter(|other| other.number != number)
            .map(line)
            .collect();
        Ok(ClubFiles {
            evening,
            term,
            faults,
            others,
            groups: self.groups(),
            can_undo: self.can_undo(),
        })
    }

    /// Gives an evening its number, its term, today's date and its games. Nothing is written.
    pub fn plan_evening(&self, evening: Evening, is_a_new_term: bool) -> Evening {
        let (latest, _) = self.term_of(None);
        let term = latest
            .evenings
            .last()
            .map_or(1, |first| first.term.saturating_add(is_a_new_term.into()));
        let date = today();
        let mut evening = Evening { number: self.last_number() + 1, term, date, ..evening };
        let so_far = if is_a_new_term { Term::default() } else { latest };
        so_far.begin(&mut evening);
        evening
    }

    /// Across an evening's term, and in the child's progress. Returns whether two children became one.
    pub fn rename(&self, evening: Option<u32>, old: &Name, new: &Name) -> Result<bool, Error> {
        let _locks = (self.lock_the_club()?, self.lock_the_progress());
        let (before, faults) = self.term_of(evening);
        // A damaged evening would keep the old name.
        if let Some(fault) = faults.into_iter().find(|fault| !matches!(fault, Error::Missing(_))) {
            return Err(fault);
        }
        let mut after = before.clone();
        after.rename(old, new).map_err(Error::Club)?;
        let is_there = |name: &Name| before.names().any(|known| known.is_same_as(name));
        let progress = self.renamed_progress(Some(old), new)?;
        if progress.is_none() && !is_there(old) {
            return Err(Error::Club(ClubFault::NoSuchPlayer(old.clone())));
        }
        let mut edits = Vec::from_iter(
            progress.map(|bytes| self.edit(&self.progress_path(), Some(bytes))).transpose()?,
        );
        for (mut evening, _) in after
            .evenings
            .into_iter()
            .zip(&before.evenings)
            .filter(|(after, before)| after != *before)
        {
            evening.revision += 1;
            edits.push(self.edit_of(&evening)?);
        }
        self.commit(&Deed::new(DeedKind::Rename, &[old.as_str(), new.as_str()]), edits)?;
        Ok(is_there(new) && !old.is_same_as(new))
    }
}

//! What takes a whole term's evenings to work out.

use crate::{
    model::{ClubFault, Evening, Name, Term},
    store::{Error, Store, Write},
};

/// An evening with all that its screens show.
#[derive(Clone)]
pub struct ClubFiles {
    pub evening: Evening,
    pub term: Term,
    /// Of the term's evenings that cannot be read.
    pub faults: Vec<Error>,
    /// The other evenings, by number and date.
    pub others: Vec<(u32, String)>,
}

impl Store {
    /// With the changes that are still to be saved.
    pub fn club_files(&self, number: u32) -> Result<ClubFiles, Error> {
        let mut evening = self.evening(number)?;
        let (term, faults) = self.term_of(Some(number));
        for write in self.unsaved() {
            if let Write::Club(changed, change) = write
                && *changed == number
            {
                // One that no longer fits is reported when it is written.
                let _ = evening.apply(change.clone(), &term);
            }
        }
        let others = self.recent_evenings().into_iter().filter(|other| other.number != number);
        let others = others.map(|other| (other.number, other.date)).collect();
        Ok(ClubFiles { evening, term, faults, others })
    }

    /// Gives an evening its number, its term, today's date and its games. Nothing is written.
    pub fn plan_evening(&self, evening: Evening, is_a_new_term: bool) -> Evening {
        let (latest, _) = self.term_of(None);
        let term = latest
            .evenings
            .first()
            .map_or(1, |first| first.term.saturating_add(is_a_new_term.into()));
        let date = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        let mut evening = Evening { number: self.next_number(), term, date, ..evening };
        let so_far = if is_a_new_term { Term::default() } else { latest };
        so_far.begin(&mut evening);
        evening
    }

    /// The term of an evening, or else the latest, with the faults of the evenings that cannot be
    /// read and may belong to it.
    pub fn term_of(&self, evening: Option<u32>) -> (Term, Vec<Error>) {
        let read: Vec<_> =
            self.evening_numbers().into_iter().map(|number| self.evening(number)).collect();
        let term = term_among(read.iter().rev().flatten(), evening);
        let is_in_it = |number| term.evenings.iter().any(|evening| evening.number == number);
        let runs = read.split(|read| read.as_ref().is_ok_and(|evening| !is_in_it(evening.number)));
        let ours = runs.filter(|run| term.evenings.is_empty() || run.iter().any(Result::is_ok));
        let faults = ours.flatten().filter_map(|read| read.as_ref().err().cloned()).collect();
        (term, faults)
    }

    /// Across an evening's term, and in the child's progress. If it is cut off, doing it again finishes it.
    pub fn rename(&self, evening: Option<u32>, old: &Name, new: &Name) -> Result<(), Error> {
        let _lock = self.lock_the_club();
        let (before, faults) = self.term_of(evening);
        if let Some(fault) = faults.into_iter().next() {
            return Err(fault);
        }
        let mut after = before.clone();
        after.rename(old, new).map_err(Error::Club)?;
        let had_progress = self.rename_in_progress(Some(old), new)?;
        if !had_progress && !before.names().any(|name| name.is_same_as(old)) {
            return Err(Error::Club(ClubFault::NoSuchPlayer(old.clone())));
        }
        for evening in
            after.evenings.into_iter().filter(|evening| !before.evenings.contains(evening))
        {
            self.write_evening(&evening)?;
        }
        Ok(())
    }
}

/// The term of the evening numbered `wanted`, or else the latest. `evenings` come oldest first.
///
/// A term's number never goes down, even after an evening that was begun while the file before it
/// could not be read.
fn term_among<'a>(evenings: impl Iterator<Item = &'a Evening>, wanted: Option<u32>) -> Term {
    let (mut term, mut number) = (Term::default(), 0);
    for evening in evenings {
        if evening.term > number {
            if wanted.is_some_and(|wanted| wanted < evening.number) && !term.evenings.is_empty() {
                break;
            }
            (term, number) = (Term::default(), evening.term);
        }
        term.evenings.push(evening.clone());
    }
    term
}

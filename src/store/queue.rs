//! The way to the disk for what the screens change. What cannot be written is kept, and is tried again at each flush.

use std::{cell::RefCell, mem, rc::Rc};

use checkers::pdn::{Record, Tree};

use super::{Document, Error, Rescue, Store};
use crate::model::{Attempt, Change, Evening, Name, Session, Setting};

/// Something to be stored. Evenings are named by their numbers.
pub enum Write {
    /// The game being played.
    Game(Box<Session>),
    /// The study on the board.
    Study(Box<Tree>),
    Problem(Box<Record>),
    Setting(Setting),
    Attempts(Vec<Attempt>),
    /// Gives this child the progress that was made under no name.
    Claim(Name),
    NewEvening(Box<Evening>),
    Club(u32, Change),
    /// Across the evening's term, from the first name to the second.
    Rename(u32, Name, Name),
}

/// Writes of one lane reach the disk in their order, so a failure holds up those behind it.
#[derive(Clone)]
pub(super) enum Lane {
    Document(Rc<RefCell<Document>>),
    Problems,
    Settings,
    Progress,
    Club,
}

impl PartialEq for Lane {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Document(one), Self::Document(other)) => Rc::ptr_eq(one, other),
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }
}

pub(super) struct Pending {
    write: Write,
    lane: Lane,
    failure: Option<Error>,
}

/// What a player should be told of a flush, besides any [`failure`](Store::failure).
#[derive(Debug, Default, PartialEq)]
pub struct Flushed {
    pub rescues: Vec<Rescue>,
    /// Changes to the club that no longer fit it, and are dropped.
    pub refusals: Vec<Error>,
}

impl Store {
    /// It is written at the next [`flush`](Self::flush).
    pub fn queue(&mut self, write: Write) {
        let lane = match write {
            Write::Game(_) => Lane::Document(Rc::clone(&self.game)),
            Write::Study(_) => Lane::Document(Rc::clone(&self.study)),
            Write::Problem(_) => Lane::Problems,
            Write::Setting(_) => Lane::Settings,
            Write::Attempts(_) | Write::Claim(_) => Lane::Progress,
            Write::NewEvening(_) | Write::Club(..) | Write::Rename(..) => Lane::Club,
        };
        // Only a document's latest state matters, and each end that its game has had.
        let is_outdated = |earlier: &Pending| match (&earlier.write, &write) {
            _ if earlier.lane != lane => false,
            (Write::Game(old), Write::Game(new)) => !old.is_over() || old == new,
            (Write::Study(_), _) => true,
            _ => false,
        };
        self.queue.retain(|earlier| !is_outdated(earlier));
        self.queue.push(Pending { write, lane, failure: None });
    }

    pub fn flush(&mut self) -> Flushed {
        let mut flushed = Flushed::default();
        let mut waiting = mem::take(&mut self.queue).into_iter();
        while let Some(pending) = waiting.next() {
            let held_up = self.failure_in(&pending.lane).cloned();
            match held_up.map_or_else(|| self.write(&pending, waiting.as_mut_slice()), Err) {
                Ok(rescue) => flushed.rescues.extend(rescue),
                Err(refusal @ Error::Club(_)) => flushed.refusals.push(refusal),
                Err(error) => self.queue.push(Pending { failure: Some(error), ..pending }),
            }
        }
        flushed
    }

    /// Why something is not on disk, if the last flush left anything.
    pub fn failure(&self) -> Option<&Error> {
        self.queue.iter().find_map(|pending| pending.failure.as_ref())
    }

    pub(super) fn failure_in(&self, lane: &Lane) -> Option<&Error> {
        self.queue
            .iter()
            .filter(|pending| pending.lane == *lane)
            .find_map(|pending| pending.failure.as_ref())
    }

    /// Oldest first. Whoever reads a file adds these to what it holds.
    pub fn unsaved(&self) -> impl Iterator<Item = &Write> {
        self.queue.iter().map(|pending| &pending.write)
    }

    fn write(&self, pending: &Pending, later: &mut [Pending]) -> Result<Option<Rescue>, Error> {
        match (&pending.write, &pending.lane) {
            (Write::Game(session), Lane::Document(document)) => {
                return self.write_game_and_result(&mut document.borrow_mut(), session);
            }
            (Write::Study(tree), Lane::Document(document)) => {
                return self.write_study(&mut document.borrow_mut(), tree);
            }
            (Write::Game(_) | Write::Study(_), _) => {}
            (Write::Problem(problem), _) => self.keep_problem(problem)?,
            (Write::Setting(setting), _) => self.remember(*setting)?,
            (Write::Attempts(attempts), _) => self.record(attempts)?,
            (Write::Claim(name), _) => self.claim(name)?,
            (Write::NewEvening(evening), _) => {
                // Another window may have taken its number while it waited.
                let taken = self.add_evening(evening)?;
                for pending in later {
                    if let Write::Club(number, _) | Write::Rename(number, ..) = &mut pending.write
                        && *number == evening.number
                    {
                        *number = taken;
                    }
                }
            }
            (Write::Club(number, change), _) => self.change_evening(*number, change.clone())?,
            (Write::Rename(number, old, new), _) => _ = self.rename(Some(*number), old, new)?,
        }
        Ok(None)
    }
}

//! A club's game that is played at this computer, and the way of its result into its evening.

use std::{fs, path::PathBuf};

use checkers::{Side, pdn::Verdict};

use super::MOST_RECALLED;
use crate::model::{Change, ClubFault, Evening, Fixture, MOST_PLAYERS, Session};
use crate::store::{Document, Error, FileName, Rescue, Store, Stored, disk, queue::Lane, read};

/// It has an empty file named after each saved game whose result is still to be recorded.
const UNRECORDED: &str = "unrecorded";

/// What became of a game's result.
#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    Recorded,
    /// The leader had entered another, which stands.
    Overruled,
    /// It is recorded once that is possible.
    Waiting(Error),
}

impl Store {
    /// What became of the result of the game being played, if it is a club's.
    pub fn recording(&self) -> Option<Recording> {
        self.game.borrow().recording.clone()
    }

    /// The result goes first: a crash between the two then leaves it recorded.
    pub(in crate::store) fn write_game_and_result(
        &self,
        document: &mut Document,
        session: &Session,
    ) -> Result<Option<Rescue>, Error> {
        let is_saved =
            document.finished.as_ref().is_some_and(|file| file.holds_the_game_of(session));
        let is_settled = document
            .recording
            .as_ref()
            .map_or(is_saved, |recording| !matches!(recording, Recording::Waiting(_)));
        let Some((fixture, verdict)) =
            session.fixture.zip(session.record.verdict()).filter(|_| !is_settled)
        else {
            return self.write_game(document, session);
        };
        let recording =
            self.record_result(session, fixture, verdict).unwrap_or_else(Recording::Waiting);
        let is_waiting = matches!(recording, Recording::Waiting(_));
        document.recording = Some(recording);
        let rescue = self.write_game(document, session)?;
        if let Some(name) = document.finished.as_ref().and_then(|file| file.path.file_name()) {
            let (folder, note) = (self.unrecorded_folder(), self.unrecorded_folder().join(name));
            if is_waiting {
                let noted = fs::create_dir_all(folder).and_then(|()| fs::write(note, ""));
                noted.map_err(|error| Stored::Evening.not_saved(error))?;
            } else {
                let _ = fs::remove_file(note);
            }
        }
        Ok(rescue)
    }

    fn record_result(
        &self,
        session: &Session,
        fixture: Fixture,
        verdict: Verdict,
    ) -> Result<Recording, Error> {
        // It may be of a game that an unsaved change has paired.
        if let Some(failure) = self.failure_in(&Lane::Club) {
            return Err(failure.clone());
        }
        let _lock = self.lock_the_club()?;
        let (group, evening) = self.evening_of(fixture)?;
        let missing = Error::Club(ClubFault::NoSuchGame(fixture.game));
        let game = self.pairing_of(session, &evening).ok_or(missing)?;
        match group.change_locked(&evening, Change::Result { game, old: None, new: Some(verdict) })
        {
            Err(Error::Club(ClubFault::OtherResult(_))) => Ok(Recording::Overruled),
            other => other.map(|()| Recording::Recorded),
        }
    }

    /// The evening of a club's game, in whichever group it is.
    pub fn evening_of(&self, fixture: Fixture) -> Result<(Self, Evening), Error> {
        let Some(id) = fixture.id else {
            let unnamed = self.of_group(None);
            return unnamed.evening(fixture.evening).map(|evening| (unnamed, evening));
        };
        let find = |group: Self| {
            // Its number is still the same, unless it has been imported.
            let numbers = [fixture.evening].into_iter().chain(group.evening_numbers());
            let evening = numbers
                .filter_map(|number| group.evening(number).ok())
                .find(|evening| evening.id == id)?;
            Some((group, evening))
        };
        self.of_each_group()
            .find_map(find)
            .ok_or_else(|| Error::Missing(FileName::of(&self.evening_path(fixture.evening))))
    }

    fn unrecorded_folder(&self) -> PathBuf {
        self.folder.join(UNRECORDED)
    }

    /// Records each waiting result that now can be.
    pub fn record_waiting_results(&self) {
        // Earlier releases kept the notes with the locks.
        let folders =
            [self.unrecorded_folder(), self.folder.join(disk::WORK_FOLDER).join(UNRECORDED)];
        for note in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            let Ok(session) = read(&self.folder.join(note.file_name())) else { continue };
            let Some((fixture, verdict)) = session.fixture.zip(session.record.verdict()) else {
                continue;
            };
            if self.record_result(&session, fixture, verdict).is_ok() {
                let _ = fs::remove_file(note.path());
            }
        }
    }

    /// The saved game of this fixture, if it was begun and not finished.
    pub fn unfinished_game(&self, fixture: Fixture) -> Option<PathBuf> {
        let evening = self.evening(fixture.evening).ok()?;
        let is_it = |session: Session| {
            let is_of_the_evening = session.fixture.is_some_and(|its| {
                its.id.map_or(self.group.is_none() && its.evening == fixture.evening, |id| {
                    id == evening.id
                })
            });
            is_of_the_evening
                && !session.is_over()
                && self.pairing_of(&session, &evening) == Some(fixture.game)
        };
        self.files().take(MOST_RECALLED * MOST_PLAYERS).find(|path| read(path).is_ok_and(is_it))
    }

    /// The number of the session's game. An undone change frees numbers again, so its players must
    /// still be in their seats, under these names or new ones.
    fn pairing_of(&self, session: &Session, evening: &Evening) -> Option<u32> {
        let number = session.fixture?.game;
        let game =
            evening.games.iter().chain(&evening.struck).find(|game| game.number == number)?;
        let is_seated = |side: Side| {
            let seated = evening.names(game)[side];
            session.players.names[side].as_ref().is_some_and(|name| {
                seated.is_same_as(name)
                    || seated.is_same_as(&Self::renames(&[self]).applied_to(name))
            })
        };
        Side::BOTH.into_iter().all(is_seated).then_some(number)
    }
}

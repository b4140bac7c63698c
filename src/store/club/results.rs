//! A club's game that is played at this computer, and the way of its result into its evening.

use std::{fs, path::PathBuf};

use checkers::{BySide, Side, pdn::Verdict};

use super::MOST_RECALLED;
use crate::model::{Change, ClubFault, Evening, Fixture, MOST_PLAYERS, Pairing, Session, Term};
use crate::store::{Document, Error, Rescue, Store, Stored, disk, queue::Lane, read};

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
        let _lock = self.lock_the_club();
        let mut evening = self.evening(fixture.evening)?;
        let missing = Error::Club(ClubFault::NoSuchGame(fixture.game));
        let (game, is_swapped) = pairing_of(session, &evening).ok_or(missing)?;
        let new = Some(match verdict {
            Verdict::Win(side) if is_swapped => Verdict::Win(!side),
            same => same,
        });
        let change = Change::Result { game: game.number, old: None, new };
        if evening.apply(change, &Term::default()).is_err() {
            return Ok(Recording::Overruled);
        }
        self.write_evening(&evening).map(|()| Recording::Recorded)
    }

    fn unrecorded_folder(&self) -> PathBuf {
        self.folder.join(disk::WORK_FOLDER).join(UNRECORDED)
    }

    /// Records each waiting result that now can be.
    pub fn record_waiting_results(&self) {
        for note in fs::read_dir(self.unrecorded_folder()).into_iter().flatten().flatten() {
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
            let game = pairing_of(&session, &evening).map(|(game, _)| game.number);
            let is_of_the_evening =
                session.fixture.is_some_and(|its| its.evening == fixture.evening);
            is_of_the_evening && !session.is_over() && game == Some(fixture.game)
        };
        self.files().take(MOST_RECALLED * MOST_PLAYERS).find(|path| read(path).is_ok_and(is_it))
    }
}

/// The evening's game between the session's players, and whether it gives them the other colours.
///
/// A player who leaves and comes back gets new games, so the number alone cannot find it. Nor can
/// it be trusted: the number of an evening that was deleted is used again.
fn pairing_of(session: &Session, evening: &Evening) -> Option<(Pairing, bool)> {
    let fixture = session.fixture?;
    let place = |side: Side| evening.place_of(session.players.names[side].as_ref()?);
    // A name that the evening no longer has was renamed. The other name must then be in its seat.
    let seats = evening.game(fixture.game).map(|game| game.players);
    let renamed = |side: Side| {
        seats.filter(|seats| place(!side) == Some(seats[!side])).map(|seats| seats[side])
    };
    let [black, white] = Side::BOTH.map(|side| place(side).or_else(|| renamed(side)));
    let players = BySide { black: black?, white: white? };
    let is_theirs = |game: &&Pairing| game.is_between(players.black, players.white);
    let game = match evening.game(fixture.game) {
        Some(numbered) => Some(numbered).filter(is_theirs)?,
        None => evening.games.iter().filter(is_theirs).find(|game| game.result.is_none())?,
    };
    let is_older = session.record.tag("Date").is_some_and(|date| *date < *evening.date);
    (!is_older).then_some((*game, game.players != players))
}

//! A club's game that is played at this computer, and the way of its result into its evening.

use std::{fs, path::PathBuf};

use checkers::{BySide, Side, pdn::Verdict};

use super::{Error, Store, club::MOST_RECALLED, disk, read};
use crate::model::{Change, ClubFault, Evening, Fixture, MOST_PLAYERS, Pairing, Session, Term};

/// It has an empty file named after each saved game whose result is still to be recorded.
const UNRECORDED: &str = "unrecorded";

/// What became of a game's result.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Recorded,
    /// The leader had entered another, which stands.
    Overruled,
    /// It is recorded once that is possible.
    Waiting(Error),
}

impl Store {
    /// `None` unless this is the end of a club's game, and is not on disk yet.
    ///
    /// Call it before saving the game: a crash between the two then leaves the result recorded.
    pub fn report_result(&self, session: &Session) -> Option<Report> {
        let is_saved = self.finished.as_ref().is_some_and(|file| file.holds_the_game_of(session));
        let (fixture, verdict) =
            session.fixture.zip(session.record.verdict()).filter(|_| !is_saved)?;
        Some(self.record_result(session, fixture, verdict).unwrap_or_else(Report::Waiting))
    }

    fn record_result(
        &self,
        session: &Session,
        fixture: Fixture,
        verdict: Verdict,
    ) -> Result<Report, Error> {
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
            return Ok(Report::Overruled);
        }
        self.write_evening(evening).map(|_| Report::Recorded)
    }

    fn unrecorded_folder(&self) -> PathBuf {
        self.folder.join(disk::WORK_FOLDER).join(UNRECORDED)
    }

    /// Notes that the result of the game that has just been saved is waiting.
    pub fn defer_result(&self) -> Result<(), Error> {
        let Some(name) = self.finished.as_ref().and_then(|file| file.path.file_name()) else {
            return Ok(());
        };
        let folder = self.unrecorded_folder();
        let noted = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), ""));
        noted.map_err(|error| Error::ClubNotSaved(error.into()))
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

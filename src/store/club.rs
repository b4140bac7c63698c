//! A club's evenings, one file each. Every change reads the file afresh under a lock and replaces
//! it whole, so that two windows add to one another's work.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use checkers::{BySide, Side, pdn::Verdict};

use super::{Damage, Error, FileName, Store, disk, read};
use crate::model::{
    Change, Evening, Fixture, MOST_PLAYERS, Member, Name, Pairing, Session, TimeControl,
};

const HEADING: &str = "checkers-club";
const FORMAT: &str = "1";
const MOST_BYTES: u64 = 1 << 20;
/// Of the evenings, and of the saved games, whose players are offered.
const MOST_RECALLED: usize = 60;

impl Store {
    fn evening_path(&self, number: u32) -> PathBuf {
        self.folder.join("club").join(format!("evening-{number}.txt"))
    }

    /// The latest first.
    pub fn evening_numbers(&self) -> Vec<u32> {
        let files = fs::read_dir(self.folder.join("club")).into_iter().flatten().flatten();
        let number = |file: fs::DirEntry| {
            file.file_name().to_str()?.strip_prefix("evening-")?.strip_suffix(".txt")?.parse().ok()
        };
        let mut numbers: Vec<u32> = files.filter_map(number).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers
    }

    pub fn latest_evening(&self) -> Result<Evening, Error> {
        self.evening(*self.evening_numbers().first().ok_or(Error::NoEvening)?)
    }

    pub fn evening(&self, number: u32) -> Result<Evening, Error> {
        let path = self.evening_path(number);
        let skipped = |damage| Error::Skipped(FileName::of(&path), damage);
        let lines =
            disk::lines(&path, MOST_BYTES).map_err(|cause| skipped(Damage::Unreadable(cause)))?;
        decode(&lines, number).map_err(skipped)
    }

    /// Those that can be read, the latest first.
    pub fn recent_evenings(&self) -> Vec<Evening> {
        self.evening_numbers()
            .into_iter()
            .take(MOST_RECALLED)
            .filter_map(|number| self.evening(number).ok())
            .collect()
    }

    pub fn begin_evening(&self, evening: Evening) -> Result<Evening, Error> {
        let _lock = self.lock_the_club();
        let number = self.evening_numbers().first().map_or(1, |latest| latest.saturating_add(1));
        let date = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        self.write_evening(Evening { number, date, ..evening })
    }

    pub fn change_evening(&self, number: u32, change: Change) -> Result<Evening, Error> {
        let _lock = self.lock_the_club();
        let mut evening = self.evening(number)?;
        evening.apply(change).map_err(Error::Club)?;
        self.write_evening(evening)
    }

    /// Of a game that was played here. A result that the leader has entered stands.
    pub(super) fn report_result(&self, session: &Session) -> Result<(), Error> {
        let (Some(fixture), Some(verdict)) = (session.fixture, session.record.verdict()) else {
            return Ok(());
        };
        let _lock = self.lock_the_club();
        // The evening may have been deleted.
        let Ok(mut evening) = self.evening(fixture.evening) else { return Ok(()) };
        if pairing_of(session, &evening).is_some_and(|game| game.result.is_none()) {
            evening.apply(Change::Result(fixture.game, Some(verdict))).map_err(Error::Club)?;
            self.write_evening(evening)?;
        }
        Ok(())
    }

    /// Returns where it is.
    pub fn save_sheet(&self, number: u32, page: &str) -> Result<FileName, Error> {
        let path = self.evening_path(number).with_extension("html");
        disk::replace(&path, page.as_bytes()).map_err(|error| Error::ClubNotSaved(error.into()))?;
        Ok(FileName::whole(&std::path::absolute(&path).unwrap_or(path)))
    }

    /// Those who have played lately, each once.
    pub fn known_players(&self) -> Vec<Name> {
        let members = self
            .recent_evenings()
            .into_iter()
            .flat_map(|evening| evening.members)
            .map(|member| member.name);
        let saved = self.files().take(MOST_RECALLED).filter_map(|path| read(&path).ok());
        let players =
            saved.flat_map(|session| [session.players.names.black, session.players.names.white]);
        let solvers = self.attempts().0.into_iter().rev().map(|attempt| attempt.player);
        let mut known: Vec<Name> = Vec::new();
        for name in members.chain(players.chain(solvers).flatten()) {
            if !known.iter().any(|earlier| earlier.is_same_as(&name)) {
                known.push(name);
            }
        }
        known
    }

    /// The saved game of this fixture, if it was begun and not finished.
    pub fn unfinished_game(&self, fixture: Fixture) -> Option<PathBuf> {
        let evening = self.evening(fixture.evening).ok()?;
        let is_it = |path: &PathBuf| {
            let session = read(path).ok().filter(|session| session.fixture == Some(fixture));
            session.is_some_and(|session| {
                !session.is_over() && pairing_of(&session, &evening).is_some()
            })
        };
        self.files().take(MOST_RECALLED * MOST_PLAYERS).find(is_it)
    }

    fn lock_the_club(&self) -> Option<File> {
        disk::lock(&self.evening_path(0))
    }

    fn write_evening(&self, evening: Evening) -> Result<Evening, Error> {
        let written =
            disk::replace(&self.evening_path(evening.number), encode(&evening).as_bytes());
        written.map(|()| evening).map_err(|error| Error::ClubNotSaved(error.into()))
    }
}

/// The names must fit too, since the number of an evening that was deleted is used again.
fn pairing_of<'a>(session: &Session, evening: &'a Evening) -> Option<&'a Pairing> {
    let game = evening.game(session.fixture?.game)?;
    let is_seated = |side| session.players.names[side].as_ref() == Some(evening.names(game)[side]);
    Side::BOTH.into_iter().all(is_seated).then_some(game)
}

pub fn result_text(result: Option<Verdict>) -> String {
    result.map_or("*".into(), |verdict| verdict.to_string())
}

#[expect(clippy::option_option, reason = "`*` is a good way to write that there is no result")]
pub fn read_result(text: &str) -> Option<Option<Verdict>> {
    let results = [
        None,
        Some(Verdict::Draw),
        Some(Verdict::Win(Side::Black)),
        Some(Verdict::Win(Side::White)),
    ];
    results.into_iter().find(|&result| result_text(result) == text)
}

pub(super) fn encode(evening: &Evening) -> String {
    let control = evening.control.map_or("-".into(), TimeControl::tag);
    let state = if evening.is_stopped { "stopped" } else { "open" };
    let mut lines = vec![
        format!("{HEADING}\t{FORMAT}"),
        format!(
            "evening\t{}\t{}\t{control}\t{state}\t{}",
            evening.date, evening.rules, evening.last_number
        ),
    ];
    for Member { name, has_left } in &evening.members {
        lines.push(format!(
            "player\t{}\t{}",
            name.as_str(),
            if *has_left { "left" } else { "here" }
        ));
    }
    for &Pairing { number, round, players, result } in &evening.games {
        lines.push(format!(
            "game\t{number}\t{round}\t{}\t{}\t{}",
            players.black + 1,
            players.white + 1,
            result_text(result)
        ));
    }
    lines.join("\n") + "\nend\n"
}

pub(super) fn decode(lines: &[Vec<u8>], number: u32) -> Result<Evening, Damage> {
    let texts: Vec<_> = lines.iter().map(|line| String::from_utf8_lossy(line)).collect();
    let numbered = (1..).zip(&texts).filter(|(_, text)| !text.trim().is_empty());
    let mut lines =
        numbered.map(|(line, text)| (line, text.trim().split('\t').collect::<Vec<_>>()));
    match lines.next().as_ref().map(|(_, fields)| &fields[..]) {
        Some([HEADING, FORMAT]) => {}
        Some([HEADING, _]) => return Err(Damage::Newer),
        _ => return Err(Damage::Line(1)),
    }
    let (line, fields) = lines.next().unwrap_or((2, Vec::new()));
    let mut evening = read_evening(&fields, number).ok_or(Damage::Line(line))?;
    while let Some((line, fields)) = lines.next() {
        if fields == ["end"] {
            evening.games.sort_by_key(|game| game.round);
            return lines.next().map_or(Ok(evening), |(line, _)| Err(Damage::Line(line)));
        }
        read_line(&fields, &mut evening).ok_or(Damage::Line(line))?;
    }
    // It has been cut short.
    Err(Damage::Line(texts.len() + 1))
}

fn read_evening(fields: &[&str], number: u32) -> Option<Evening> {
    let ["evening", date, rules, control, state @ ("open" | "stopped"), last_number] = *fields
    else {
        return None;
    };
    Some(Evening {
        number,
        date: checkers::printable(date),
        rules: rules.parse().ok()?,
        control: if control == "-" { None } else { Some(TimeControl::from_tag(control)?) },
        members: Vec::new(),
        games: Vec::new(),
        last_number: last_number.parse().ok()?,
        is_stopped: state == "stopped",
    })
}

fn read_line(fields: &[&str], evening: &mut Evening) -> Option<()> {
    match *fields {
        ["player", name, state @ ("here" | "left")] if evening.members.len() < MOST_PLAYERS => {
            evening.members.push(Member { name: Name::new(name)?, has_left: state == "left" });
        }
        ["game", number, round, black, white, result] if black != white => {
            let member = |text: &str| {
                text.parse::<usize>()
                    .ok()?
                    .checked_sub(1)
                    .filter(|&place| place < evening.members.len())
            };
            let number = number.parse().ok().filter(|&number| evening.game(number).is_none())?;
            let round =
                round.parse::<u16>().ok().filter(|round| (1..=4096).contains(round))?.into();
            let players = BySide { black: member(black)?, white: member(white)? };
            evening.last_number = evening.last_number.max(number);
            evening.games.push(Pairing { number, round, players, result: read_result(result)? });
        }
        _ => return None,
    }
    Some(())
}

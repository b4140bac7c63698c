//! A session as an ordinary PDN game with a few more tags. `docs/files.md` describes them.

use std::time::Duration;

use checkers::{
    BySide, DrawReason, Outcome, Route, Side, WinReason,
    engine::Level,
    pdn::{Reader, Record},
};

use super::{Damage, Error};
use crate::model::{
    Clock, Computer, Fixture, MatchScore, Name, Odds, OddsSize, Players, Purpose, Session, Terms,
    TimeControl,
};

/// What any reader of ours takes, so that a saved game can also be checked and opened.
pub const MOST_BYTES_WRITTEN: usize = 1 << 20;
/// Format 1 was written with no limit.
const MOST_MEBIBYTES_READ: u16 = 64;
pub const MOST_BYTES_READ: u64 = (MOST_MEBIBYTES_READ as u64) << 20;

pub const FORMAT: &str = "CheckersFormat";
/// The format of a study.
pub const STUDY: &str = "study 1";
/// A file that was cut short is still good PDN, so this is what shows the damage.
const LENGTH: &str = "PlyCount";
const SCORE: &str = "MatchScore";
const CONTROL: &str = "TimeControl";
const CLOCKS: &str = "Clocks";
const COMPUTER: &str = "Computer";
const PAUSED: &str = "paused";
const UNDONE: &str = "Undone";
const PRACTICE: &str = "Practice";
const STRICT: &str = "Strict";
const ODDS: &str = "Odds";
const CLUB: &str = "ClubGame";
const GAMES: &str = "BestOf";
const OWN_TIME: &str = "OwnTime";
const MATCH: &str = "MatchId";
const PATH: &str = "LearningPath";
const HINTED: &str = "HintedMoves";
/// What a study of a saved game has no use for.
pub const SESSION_TAGS: [&str; 13] = [
    LENGTH, SCORE, CLOCKS, COMPUTER, UNDONE, PRACTICE, STRICT, ODDS, CLUB, PATH, GAMES, OWN_TIME,
    HINTED,
];
const UNTIMED: &str = "-";

pub fn encode(session: &Session, started: Option<jiff::civil::DateTime>) -> Result<Vec<u8>, Error> {
    let mut record = tagged(session, &write_undone(&session.record));
    record.set_tag(MATCH, &session.match_id.map(|id| format!("{id:x}")).unwrap_or_default());
    if let Some(started) = started {
        record.set_tag("Date", &started.strftime("%Y.%m.%d").to_string());
        record.set_tag("Time", &started.strftime("%H:%M:%S").to_string());
    }
    let bytes = record.to_string().into_bytes();
    if bytes.len() > MOST_BYTES_WRITTEN { Err(Error::TooLong) } else { Ok(bytes) }
}

/// The game as it stands, without what could be redone.
pub fn export(session: &Session) -> Record {
    tagged(session, "")
}

/// An empty value removes its tag.
fn tagged(session: &Session, undone: &str) -> Record {
    let mut record = session.record.clone();
    for side in Side::BOTH {
        let name = session.players.names[side].as_ref().map(|name| name.as_str().to_owned());
        let name = name.or_else(|| session.players.level_of(side).map(computers_name));
        record.set_tag(&side.to_string(), &name.unwrap_or_default());
    }
    record.set_tag(FORMAT, "4");
    record.set_tag(GAMES, &session.terms.games.map(|games| games.to_string()).unwrap_or_default());
    let own_time =
        session.terms.own_time.map(|(side, control)| format!("{side} {}", control.tag()));
    record.set_tag(OWN_TIME, &own_time.unwrap_or_default());
    record.set_tag(STRICT, if session.terms.is_strict { "yes" } else { "" });
    record.set_tag(ODDS, &session.terms.odds.map(write_odds).unwrap_or_default());
    record.set_tag(CLUB, &session.fixture.map(write_fixture).unwrap_or_default());
    record.set_tag(PATH, if session.is_on_the_path { "yes" } else { "" });
    let hinted = (session.hinted_moves > 0).then(|| session.hinted_moves.to_string());
    record.set_tag(HINTED, &hinted.unwrap_or_default());
    record.set_tag(LENGTH, &session.game().moves().len().to_string());
    record.set_tag(SCORE, &write_score(session.earlier));
    match session.purpose {
        Purpose::Match(None) => {}
        Purpose::Match(Some(Clock { control, left, is_paused })) => {
            let pause = if is_paused { PAUSED } else { "" };
            let clocks = format!("{} {} {pause}", left.black.as_millis(), left.white.as_millis());
            record.set_tag(CONTROL, &control.tag());
            record.set_tag(CLOCKS, &clocks);
        }
        Purpose::Practice(control) => {
            record.set_tag(PRACTICE, &control.map_or(UNTIMED.into(), TimeControl::tag));
        }
    }
    record.set_tag(COMPUTER, &session.players.computer.map(write_computer).unwrap_or_default());
    record.set_tag(UNDONE, undone);
    record
}

pub fn decode(bytes: &[u8]) -> Result<Session, Damage> {
    let reader = Reader::new(bytes).map_err(|error| Damage::Unreadable(error.into()))?;
    let mut games = reader.with_limit(MOST_MEBIBYTES_READ);
    let mut record =
        games.next().ok_or(Damage::NoGame)?.map_err(|fault| Damage::Pdn(Box::new(fault)))?;
    match record.tag(FORMAT) {
        Some("1" | "2" | "3" | "4") if games.next().is_some() => return Err(Damage::SeveralGames),
        Some("1" | "2" | "3" | "4") => {}
        Some(STUDY) => return Err(Damage::Study),
        Some(_) => return Err(Damage::Newer),
        None => return Err(Damage::Foreign),
    }
    if record.tag(LENGTH) != Some(&record.game.moves().len().to_string()) {
        return Err(Damage::Tag(LENGTH));
    }
    if let Some(undone) = record.tag(UNDONE).map(str::to_owned) {
        read_undone(&undone, &mut record).ok_or(Damage::Tag(UNDONE))?;
    }
    let purpose = match read_tag(&record, PRACTICE, read_practice)? {
        Some(practice) => practice,
        None => Purpose::Match(read_clock(&record)?),
    };
    let earlier = read_tag(&record, SCORE, read_score)?.unwrap_or_default();
    let terms = Terms {
        is_strict: record.tag(STRICT) == Some("yes"),
        odds: read_tag(&record, ODDS, read_odds)?,
        own_time: read_tag(&record, OWN_TIME, read_own_time)?,
        games: read_tag(&record, GAMES, |text| text.parse().ok())?,
    };
    let match_id = read_tag(&record, MATCH, |text| u64::from_str_radix(text, 16).ok())?;
    record.set_tag(MATCH, "");
    let fixture = read_tag(&record, CLUB, read_fixture)?;
    Ok(Session {
        players: read_players(&record)?,
        match_id,
        earlier,
        purpose,
        terms,
        fixture,
        is_on_the_path: record.tag(PATH) == Some("yes"),
        hinted_moves: read_tag(&record, HINTED, |text| text.parse().ok())?.unwrap_or(0),
        record,
    })
}

fn read_tag<T>(
    record: &Record,
    name: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Damage> {
    record.tag(name).map(|text| read(text).ok_or(Damage::Tag(name))).transpose()
}

/// For other programs, which know nothing of the `Computer` tag.
fn computers_name(level: Level) -> String {
    format!("Computer ({level})")
}

fn write_computer(Computer { side, level }: Computer) -> String {
    format!("{side} {level}")
}

/// The computer's side, in a game that was saved here.
pub fn computer_of(record: &Record) -> Option<Side> {
    Some(read_players(record).ok()?.computer?.side)
}

fn read_players(record: &Record) -> Result<Players, Damage> {
    let read_computer = |text: &str| {
        let (side, level) = text.split_once(' ')?;
        Some(Computer {
            side: Side::BOTH.into_iter().find(|known| known.to_string() == side)?,
            level: Level::named(level)?,
        })
    };
    let mut players = Players::as_tagged(record);
    players.computer = read_tag(record, COMPUTER, read_computer)?;
    if let Some(Computer { side, level }) = players.computer
        && players.names[side] == Name::new(&computers_name(level))
    {
        players.names[side] = None;
    }
    Ok(players)
}

fn write_odds(Odds { weaker, size }: Odds) -> String {
    match size {
        OddsSize::Men(count) => format!("{weaker} men {count}"),
        OddsSize::Time(times) => format!("{weaker} time {times}"),
    }
}

fn read_odds(text: &str) -> Option<Odds> {
    let mut all =
        Side::BOTH.into_iter().flat_map(|weaker| OddsSize::ALL.map(|size| Odds { weaker, size }));
    all.find(|&odds| write_odds(odds) == text)
}

fn read_own_time(text: &str) -> Option<(Side, TimeControl)> {
    let (name, control) = text.split_once(' ')?;
    Side::BOTH.into_iter().find(|side| side.to_string() == name).zip(TimeControl::from_tag(control))
}

fn write_fixture(Fixture { evening, id, game }: Fixture) -> String {
    id.map_or(format!("{evening} {game}"), |id| format!("{evening} {game} {id:x}"))
}

fn read_fixture(text: &str) -> Option<Fixture> {
    let mut fields = text.split(' ');
    let (evening, game) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let id = fields.next().map(|id| u64::from_str_radix(id, 16)).transpose().ok()?;
    Some(Fixture { evening, id, game })
}

fn write_score(score: MatchScore) -> String {
    if score == MatchScore::default() {
        return String::new();
    }
    format!("{}-{}-{}", score.wins.black, score.wins.white, score.draws)
}

fn read_score(text: &str) -> Option<MatchScore> {
    let counts: Option<Vec<u16>> = text.split('-').map(|count| count.parse().ok()).collect();
    let [black, white, draws] = counts?[..] else { return None };
    Some(MatchScore { wins: BySide { black, white }, draws })
}

fn read_practice(text: &str) -> Option<Purpose> {
    let control = if text == UNTIMED { None } else { Some(TimeControl::from_tag(text)?) };
    Some(Purpose::Practice(control))
}

fn read_clock(record: &Record) -> Result<Option<Clock>, Damage> {
    let Some(control) = read_tag(record, CONTROL, TimeControl::from_tag)? else { return Ok(None) };
    let read = |text: &str| {
        let mut words = text.split(' ');
        let mut time = || words.next()?.parse().ok().map(Duration::from_millis);
        let left = BySide { black: time()?, white: time()? };
        Some(Clock { control, left, is_paused: words.next() == Some(PAUSED) })
    };
    record.tag(CLOCKS).and_then(read).map(Some).ok_or(Damage::Tag(CLOCKS))
}

/// Each move with the seconds left after it, and then any end that the moves do not show:
/// `22-18@289 15x22@292 White-resigned`.
fn write_undone(record: &Record) -> String {
    let mut game = record.game.clone();
    let standing = game.moves().len();
    if !game.can_redo() {
        return String::new();
    }
    game.go_to(usize::MAX);
    let write_move = |(played, ply)| match record.note(ply).and_then(|note| note.clock) {
        Some(left) => format!("{played}@{}", left.as_secs()),
        None => format!("{played}"),
    };
    let mut words: Vec<_> = game.moves().zip(1..).skip(standing).map(write_move).collect();
    words.extend(game.outcome().and_then(write_end).map(String::from));
    words.join(" ")
}

fn write_end(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Win { winner, reason } => match (!winner, reason) {
            (Side::Black, WinReason::Resigned) => Some("Black-resigned"),
            (Side::White, WinReason::Resigned) => Some("White-resigned"),
            (_, WinReason::OutOfTime) => Some("time-forfeit"),
            _ => None,
        },
        Outcome::Draw(DrawReason::Agreed) => Some("agreed"),
        Outcome::Draw(_) => Some("claimed"),
    }
}

fn read_undone(text: &str, record: &mut Record) -> Option<()> {
    let standing = record.game.moves().len();
    for word in text.split(' ') {
        let game = &mut record.game;
        match word {
            "Black-resigned" => game.resign(Side::Black).ok()?,
            "White-resigned" => game.resign(Side::White).ok()?,
            "time-forfeit" => game.lose_on_time(game.position().turn()).ok()?,
            "agreed" => game.agree_draw().ok()?,
            "claimed" => game.claim_draw().ok()?,
            _ => read_undone_move(word, record)?,
        }
    }
    record.game.go_to(standing);
    Some(())
}

fn read_undone_move(word: &str, record: &mut Record) -> Option<()> {
    let mut parts = word.splitn(2, '@');
    let route: Route = parts.next()?.parse().ok()?;
    record.play(record.game.find(&route).ok()?).ok()?;
    if let Some(seconds) = parts.next() {
        let played = record.game.moves().len();
        record.note_mut(played).clock = Some(Duration::from_secs(seconds.parse().ok()?));
    }
    Some(())
}

//! A sitting as an ordinary PDN game with a few more tags. `docs/files.md` describes them.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use checkers::{
    BySide, Side,
    engine::Level,
    pdn::{Reader, Record},
};

use crate::app::{Clock, MatchScore, Partner, Sitting, TimeControl};

const FORMAT: &str = "CheckersFormat";
const VERSION: &str = "1";
/// A file that was cut short is still good PDN, so this is what shows the damage.
const LENGTH: &str = "PlyCount";
const SCORE: &str = "MatchScore";
const CONTROL: &str = "TimeControl";
const CLOCKS: &str = "Clocks";
const COMPUTER: &str = "Computer";
const PAUSED: &str = "paused";

pub fn encode(sitting: &Sitting) -> Record {
    let mut record = sitting.record.clone();
    record.set_tag(FORMAT, VERSION);
    record.set_tag(LENGTH, &sitting.game().moves().len().to_string());
    if sitting.earlier != MatchScore::default() {
        let MatchScore { wins, draws } = sitting.earlier;
        record.set_tag(SCORE, &format!("{}-{}-{draws}", wins.black, wins.white));
    }
    if let Some(Clock { control, left, is_paused }) = sitting.clock {
        let (black, white) = (left.black.as_millis(), left.white.as_millis());
        record.set_tag(CONTROL, &control.tag());
        record.set_tag(CLOCKS, &format!("{black} {white} {}", if is_paused { PAUSED } else { "" }));
    }
    if let Some(Partner { side, level }) = sitting.partner {
        record.set_tag(COMPUTER, &format!("{side} {level}"));
    }
    record
}

pub fn decode(bytes: impl std::io::Read) -> Result<Sitting> {
    let mut games = Reader::new(bytes)?;
    let record = games.next().context("it has no game in it")??;
    match record.tag(FORMAT) {
        Some(VERSION) => ensure!(games.next().is_none(), "it has more than one game in it"),
        Some(_) => bail!("a newer version of checkers saved it"),
        None => bail!("it was not saved here (checkers open can show it)"),
    }
    let length = record.game.moves().len().to_string();
    ensure!(record.tag(LENGTH) == Some(&length), "its moves do not match its {LENGTH} tag");
    let earlier = record.tag(SCORE).map_or(Some(MatchScore::default()), read_score);
    let clock = record.tag(CONTROL).map(|control| read_clock(control, record.tag(CLOCKS)?));
    let partner = record
        .tag(COMPUTER)
        .map(|text| read_partner(text).context("its computer player is damaged"));
    Ok(Sitting {
        partner: partner.transpose()?,
        earlier: earlier.context("its match score is damaged")?,
        clock: clock.map(|clock| clock.context("its clocks are damaged")).transpose()?,
        record,
    })
}

fn read_score(text: &str) -> Option<MatchScore> {
    let counts: Option<Vec<u16>> = text.split('-').map(|count| count.parse().ok()).collect();
    let [black, white, draws] = counts?[..] else { return None };
    Some(MatchScore { wins: BySide { black, white }, draws })
}

fn read_clock(control: &str, clocks: &str) -> Option<Clock> {
    let mut words = clocks.split(' ');
    let mut time = || words.next()?.parse().ok().map(Duration::from_millis);
    let left = BySide { black: time()?, white: time()? };
    Some(Clock {
        control: TimeControl::from_tag(control)?,
        left,
        is_paused: words.next() == Some(PAUSED),
    })
}

fn read_partner(text: &str) -> Option<Partner> {
    let mut all = Side::BOTH
        .into_iter()
        .flat_map(|side| Level::ALL.iter().map(move |&level| Partner { side, level }));
    all.find(|Partner { side, level }| format!("{side} {level}") == text)
}

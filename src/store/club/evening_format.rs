//! An evening as lines of text. `docs/club.md` describes them.

use checkers::{BySide, Side, pdn::Verdict};

use crate::model::{
    Evening, MOST_PLAYERS, MOST_ROUNDS, Member, Name, Pairing, Schedule, TimeControl,
};
use crate::store::Damage;

const HEADING: &str = "checkers-club";
/// Stands for a field that has no value.
const NONE: &str = "-";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    First,
    /// Adds the term, the rounds, absences and boards. The third only adds two kinds of line.
    Second,
}

pub fn result_text(result: Option<Verdict>) -> String {
    result.map_or("*".into(), |verdict| verdict.to_string())
}

pub fn read_result(text: &str) -> Option<Option<Verdict>> {
    let results = [
        None,
        Some(Verdict::Draw),
        Some(Verdict::Win(Side::Black)),
        Some(Verdict::Win(Side::White)),
    ];
    results.into_iter().find(|&result| result_text(result) == text)
}

pub fn encode(evening: &Evening) -> String {
    let Evening { date, rules, last_number, term, .. } = evening;
    let control = evening.control.map_or(NONE.into(), TimeControl::tag);
    let state = if evening.is_stopped { "stopped" } else { "open" };
    let rounds = match evening.schedule {
        Schedule::AllPlayAll => NONE.into(),
        Schedule::Rounds(count) => count.to_string(),
    };
    let mut lines = vec![
        format!("{HEADING}\t3"),
        format!("evening\t{date}\t{rules}\t{control}\t{state}\t{last_number}\t{term}\t{rounds}"),
    ];
    let origin = if evening.is_imported { "imported" } else { "own" };
    let standing = if evening.is_cancelled { "cancelled" } else { "counts" };
    lines.push(format!("record\t{:x}\t{}\t{origin}\t{standing}", evening.id, evening.revision));
    for member in &evening.members {
        let state = if member.has_left() { "left" } else { "here" };
        let absence = format!(
            "{}\t{}",
            write_rounds(&member.missed),
            write_rounds(member.left_before.as_slice())
        );
        lines.push(format!("player\t{}\t{state}\t{absence}", member.name.as_str()));
    }
    let games = evening.games.iter().map(|game| ("game", game));
    for (kind, &Pairing { number, round, board, players, result }) in
        games.chain(evening.struck.iter().map(|game| ("struck", game)))
    {
        let (black, white, result) = (players.black + 1, players.white + 1, result_text(result));
        lines.push(format!("{kind}\t{number}\t{round}\t{black}\t{white}\t{result}\t{}", board + 1));
    }
    lines.join("\n") + "\nend\n"
}

/// FNV-1a. The standard library's hash may change from one version to the next.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

fn write_rounds(rounds: &[u32]) -> String {
    let rounds: Vec<_> = rounds.iter().map(ToString::to_string).collect();
    if rounds.is_empty() { NONE.into() } else { rounds.join(" ") }
}

fn read_rounds(text: &str) -> Option<Vec<u32>> {
    text.split(' ').filter(|&word| word != NONE).map(read_round).collect()
}

/// It leaves room for the numbers of later games.
fn read_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&number| number < u32::MAX / 2)
}

fn read_round(text: &str) -> Option<u32> {
    text.parse().ok().filter(|round| (1..=4096).contains(round))
}

pub fn decode(lines: &[Vec<u8>], number: u32) -> Result<Evening, Damage> {
    let text = |(place, line)| str::from_utf8(line).map_err(|_| Damage::Encoding(place));
    let texts =
        (1..).zip(lines.iter().map(Vec::as_slice)).map(text).collect::<Result<Vec<_>, _>>()?;
    let numbered = (1..).zip(&texts).filter(|(_, text)| !text.trim().is_empty());
    let mut lines =
        numbered.map(|(line, text)| (line, text.trim().split('\t').collect::<Vec<_>>()));
    let format = match lines.next().as_ref().map(|(_, fields)| &fields[..]) {
        Some([HEADING, "1"]) => Format::First,
        Some([HEADING, "2" | "3"]) => Format::Second,
        Some([HEADING, _]) => return Err(Damage::Newer),
        _ => return Err(Damage::Line(1)),
    };
    let (line, fields) = lines.next().unwrap_or((2, Vec::new()));
    let mut evening = read_evening(&fields, number, format).ok_or(Damage::Line(line))?;
    while let Some((line, fields)) = lines.next() {
        if fields == ["end"] {
            evening.games.sort_by_key(|game| game.round);
            if evening.id == 0 {
                // Every copy of an evening from an early release must get the same one.
                let names: Vec<_> =
                    evening.members.iter().take(2).map(|member| member.name.key()).collect();
                evening.id = fingerprint(&format!("{number} {} {}", evening.date, names.join(" ")));
            }
            return lines.next().map_or(Ok(evening), |(line, _)| Err(Damage::Line(line)));
        }
        read_line(&fields, &mut evening, format).ok_or(Damage::Line(line))?;
    }
    // It has been cut short.
    Err(Damage::Line(texts.len() + 1))
}

fn read_evening(fields: &[&str], number: u32, format: Format) -> Option<Evening> {
    let ["evening", date, rules, control, state @ ("open" | "stopped"), last_number, ref more @ ..] =
        *fields
    else {
        return None;
    };
    let (term, schedule) = match (format, more) {
        (Format::First, []) => (1, Schedule::AllPlayAll),
        (Format::Second, &[term, NONE]) => (term.parse().ok()?, Schedule::AllPlayAll),
        (Format::Second, &[term, rounds]) => (
            term.parse().ok()?,
            Schedule::Rounds(read_round(rounds).filter(|&count| count <= MOST_ROUNDS)?),
        ),
        _ => return None,
    };
    Some(Evening {
        id: 0,
        revision: 0,
        is_cancelled: false,
        is_imported: false,
        struck: Vec::new(),
        shown: 0,
        number,
        term,
        date: checkers::printable(date),
        rules: rules.parse().ok()?,
        control: if control == NONE { None } else { Some(TimeControl::from_tag(control)?) },
        schedule,
        members: Vec::new(),
        games: Vec::new(),
        last_number: read_number(last_number)?,
        is_stopped: state == "stopped",
    })
}

fn read_line(fields: &[&str], evening: &mut Evening, format: Format) -> Option<()> {
    match *fields {
        [
            "record",
            id,
            revision,
            origin @ ("own" | "imported"),
            standing @ ("counts" | "cancelled"),
        ] => {
            (evening.id, evening.revision) =
                (u64::from_str_radix(id, 16).ok()?, read_number(revision)?);
            (evening.is_imported, evening.is_cancelled) =
                (origin == "imported", standing == "cancelled");
        }
        ["player", name, state @ ("here" | "left"), ref more @ ..]
            if evening.members.len() < MOST_PLAYERS =>
        {
            let (missed, left_before) = match (format, more) {
                (Format::First, []) => (Vec::new(), None),
                (Format::Second, &[missed, left]) => {
                    (read_rounds(missed)?, read_rounds(left)?.pop())
                }
                _ => return None,
            };
            let left_before = (state == "left").then(|| left_before.unwrap_or(1));
            // Early releases could list two spellings that are now one name.
            let name = Name::new(name)
                .filter(|name| evening.members.iter().all(|member| member.name != *name))?;
            evening.members.push(Member { name, missed, left_before });
        }
        [kind @ ("game" | "struck"), number, round, black, white, result, ref more @ ..] => {
            let place = |text: &str, count| {
                text.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < count)
            };
            let number = read_number(number).filter(|&number| evening.game(number).is_none())?;
            let (round, count) = (read_round(round)?, evening.members.len());
            let players = BySide {
                black: place(black, count)?,
                white: place(white, count).filter(|&white| Some(white) != place(black, count))?,
            };
            let board = match (format, more) {
                (Format::First, []) => evening.round(round).count(),
                (Format::Second, &[board]) => place(board, MOST_PLAYERS)?,
                _ => return None,
            };
            evening.last_number = evening.last_number.max(number);
            let games = if kind == "game" { &mut evening.games } else { &mut evening.struck };
            games.push(Pairing { number, round, board, players, result: read_result(result)? });
        }
        _ => return None,
    }
    Some(())
}

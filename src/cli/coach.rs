//! The commands that think.

use std::{
    io::{self, Write},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use anyhow::Result;
use checkers::{
    Game,
    engine::{Engine, Limit},
    pdn::Record,
};

use crate::{
    coach::{Finding, Job},
    store,
    text::{Message, Translator},
};

pub fn best(game: &Game, time: Duration) -> Result<()> {
    let found = Engine::new().analyse(game, Limit::Time(time), &AtomicBool::new(false));
    let found = found.ok_or(Message::HasNoMove(game.position().turn()))?;
    let line: Vec<_> = found.line().iter().map(ToString::to_string).collect();
    Ok(writeln!(io::stdout(), "{}\t{}\t{}", found.best(), found.score(), line.join(" "))?)
}

pub fn review(mut record: Record, translator: Translator) -> Result<()> {
    let job = Job::Review(Arc::new(record.game.clone()), store::computer_of(&record));
    job.run(&mut Engine::new(), &AtomicBool::new(false), |finding| {
        let Finding::TurningPoints(points) = finding else { return };
        for point in points {
            let mut explanation = vec![Message::Judgement(Box::new(point.clone()))];
            explanation.extend(point.mistake().map(|mistake| Message::BetterWas(mistake.better)));
            let explanation = checkers::printable(&translator.line(&explanation));
            let note = record.note_mut(point.ply + 1);
            note.mark = point.mark().into();
            // A file that has been reviewed before already says it.
            if !note.text.contains(&explanation) {
                note.text = format!("{} {explanation}", note.text);
            }
        }
    });
    Ok(write!(io::stdout(), "{record}")?)
}

//! An evening under `--plain`.

use checkers::BySide;

use super::{Club, ClubView, results::score};
use crate::{
    app::Shared,
    model::{Change, Name, Pairing, Standing, western_digits},
    text::Message,
};

impl Club {
    pub(super) fn spoken(&self) -> Vec<Message> {
        let evening = self.evening();
        let line = |row: &Standing| Message::StandingLine(row.rank, row.name.clone(), row.points());
        let mut said = Vec::new();
        match self.view {
            ClubView::Round(round) => {
                let line = |game: &Pairing| {
                    let names = BySide::from_fn(|side| evening.names(game)[side].clone());
                    Message::PairingLine(game.number, Box::new(names), game.result)
                };
                said.push(Message::Round(round, evening.rounds()));
                said.extend(self.games().into_iter().map(line));
                said.extend(
                    Some(evening.resting(round))
                        .filter(|names| !names.is_empty())
                        .map(Message::Resting),
                );
            }
            ClubView::Standings => {
                let winners = evening.winners();
                said.extend(evening.standings().iter().map(line));
                said.push(if winners.is_empty() {
                    Message::HowPointsCount
                } else {
                    Message::Winners(winners)
                });
            }
            ClubView::Term => {
                said.extend(self.files.term.standings().iter().map(line));
                said.extend(self.files.faults.iter().cloned().map(Message::Trouble));
            }
        }
        said.push(Message::TypeForTheClub);
        said
    }

    /// `3` plays game 3, `3 1-0` gives its result, `+ Amel` or `- Amel` says who comes or goes, and
    /// `Amal > Amel` renames.
    pub(super) fn read_line(&mut self, line: &str, shared: &mut Shared) {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let game = western_digits(first)
            .parse()
            .ok()
            .and_then(|number| self.evening().game(number).copied());
        let result =
            game.zip(score(&western_digits(rest.trim())).filter(|_| rest.contains(['-', '*'])));
        let change = match first {
            "+" => Name::new(rest).map(Change::Join),
            "-" => Name::new(rest).map(Change::Leave),
            _ => result.map(|(game, (new, _))| Change::Result {
                game: game.number,
                old: game.result,
                new,
            }),
        };
        let names = line.split_once(" > ");
        match (change, game, names) {
            (Some(change), ..) => shared.club(self.effect(change)),
            (_, Some(game), _) if rest.trim().is_empty() => self.play(game, shared),
            (.., Some((old, new))) => self.rename(shared, &[old.into(), new.into()]),
            _ if line.is_empty() => {}
            _ => shared.warn(Message::NotNow),
        }
    }
}

//! The game that is being played, with its players, their match and their clocks.

use std::time::Duration;

use checkers::{
    BySide, Game, Illegal, Move, Side,
    pdn::{Record, Verdict},
};

use super::{Clock, TimeControl};

pub const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    /// The names are its tags, and the time left after each move is in its notes.
    pub record: Record,
    /// The match before this game.
    pub earlier: Score,
    pub clock: Option<Clock>,
}

/// Games won by whoever now plays each side, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: BySide<u16>,
    pub draws: u16,
}

/// The name of whoever plays `side`, if it is known.
pub fn name(record: &Record, side: Side) -> Option<&str> {
    record.tag(&side.to_string()).filter(|&name| name != "?")
}

impl Sitting {
    pub fn new(game: Game, control: Option<TimeControl>) -> Self {
        Self {
            record: Record::new(game),
            earlier: Score::default(),
            clock: control.map(Clock::new),
        }
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn names(&self) -> BySide<String> {
        BySide::from_fn(|side| name(&self.record, side).unwrap_or_default().into())
    }

    pub fn set_names(&mut self, names: &BySide<String>) {
        for side in Side::BOTH {
            self.record.set_tag(&side.to_string(), &names[side]);
        }
    }

    /// The match, with this game if it is over.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.record.verdict() {
            Some(Verdict::Win(side)) => score.wins[side] = score.wins[side].saturating_add(1),
            Some(Verdict::Draw) => score.draws = score.draws.saturating_add(1),
            None => {}
        }
        score
    }

    /// The next game of the match, with the colours swapped.
    pub fn rematch(&self) -> Self {
        let score = self.score();
        let mut next =
            Self::new(Game::new(self.game().rules()), self.clock.map(|clock| clock.control));
        next.set_names(&self.names().swapped());
        next.earlier = Score { wins: score.wins.swapped(), ..score };
        next
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        let mover = self.game().position().turn();
        self.record.forget_later_notes();
        self.record.game.play(chosen)?;
        if let Some(clock) = &mut self.clock {
            clock.left[mover] = clock.left[mover].saturating_add(clock.control.increment);
            clock.is_paused = false;
            let played = self.record.game.moves().len();
            self.record.note_mut(played).clock = Some(Duration::from_secs(clock.shown(mover)));
        }
        Ok(())
    }

    /// Undoes or redoes with `step`, and sets the clocks as they stood at that point.
    pub fn travel(&mut self, step: fn(&mut Game) -> bool) {
        step(&mut self.record.game);
        let (record, game) = (&self.record, &self.record.game);
        let Some(clock) = &mut self.clock else { return };
        let (played, turn) = (game.moves().len(), game.position().turn());
        for (side, moves_ago) in [(!turn, 0), (turn, 1)] {
            let note = played.checked_sub(moves_ago).and_then(|index| record.note(index));
            clock.left[side] = note.and_then(|note| note.clock).unwrap_or(clock.control.base);
        }
        if matches!(
            game.outcome(),
            Some(checkers::Outcome::Win { reason: checkers::WinReason::OutOfTime, .. })
        ) {
            clock.left[turn] = Duration::ZERO;
        }
    }

    /// Whose clock is running. The clocks start with the first move.
    pub fn running(&self) -> Option<(Side, &Clock)> {
        let (game, clock) = (self.game(), self.clock.as_ref()?);
        let runs = !clock.is_paused && game.can_undo() && game.outcome().is_none();
        runs.then(|| (game.position().turn(), clock))
    }

    /// Charges `elapsed` to the running clock. Returns whether that ended the game.
    pub fn charge(&mut self, elapsed: Duration) -> bool {
        let (Some(side), Some(clock)) = (self.running().map(|(side, _)| side), &mut self.clock)
        else {
            return false;
        };
        clock.left[side] = clock.left[side].saturating_sub(elapsed);
        clock.left[side].is_zero() && self.record.game.lose_on_time(side).is_ok()
    }
}

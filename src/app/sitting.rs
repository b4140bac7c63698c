//! The game that is being played, with its players, their match and their clocks.

use std::time::Duration;

use checkers::{
    BySide, Game, Illegal, Move, Side,
    engine::Level,
    pdn::{Record, Verdict},
};

use super::{Clock, TimeControl};

pub const LONGEST_NAME: usize = 200;
const LONGEST_THOUGHT: Duration = Duration::from_millis(700);

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    /// The names are its tags, and the time left after each move is in its notes.
    pub record: Record,
    /// The match before this game.
    pub earlier: MatchScore,
    pub clock: Option<Clock>,
    pub partner: Option<Partner>,
}

/// The computer, as one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partner {
    pub side: Side,
    pub level: Level,
}

/// Games won by whoever now plays each side, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    pub wins: BySide<u16>,
    pub draws: u16,
}

/// The name of whoever plays `side`, if it is known.
pub fn player_name(record: &Record, side: Side) -> Option<&str> {
    record.tag(&side.to_string()).filter(|&name| name != "?")
}

impl Sitting {
    pub fn new(game: Game, control: Option<TimeControl>) -> Self {
        Self {
            record: Record::new(game),
            earlier: MatchScore::default(),
            clock: control.map(Clock::new),
            partner: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The names that people have given. An unknown one is empty.
    pub fn names(&self) -> BySide<String> {
        let given = |side| {
            player_name(&self.record, side)
                .filter(|&name| Some(name) != self.stand_in(side).as_deref())
        };
        BySide::from_fn(|side| given(side).unwrap_or_default().into())
    }

    pub fn set_names(&mut self, names: &BySide<String>) {
        for side in Side::BOTH {
            let stand_in = self.stand_in(side).filter(|_| names[side].trim().is_empty());
            self.record.set_tag(&side.to_string(), stand_in.as_ref().unwrap_or(&names[side]));
        }
    }

    /// It is saved in the game's tags, and must be known again there.
    fn stand_in(&self, side: Side) -> Option<String> {
        self.partner
            .filter(|partner| partner.side == side)
            .map(|partner| format!("Computer ({})", partner.level))
    }

    /// The match, with this game if it is over.
    pub fn score(&self) -> MatchScore {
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
        next.partner = self.partner.map(|partner| Partner { side: !partner.side, ..partner });
        next.set_names(&self.names().swapped());
        next.earlier = MatchScore { wins: score.wins.swapped(), ..score };
        next
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game().outcome().is_none()
            && self.partner.is_some_and(|partner| partner.side == self.game().position().turn())
    }

    /// Whether there is anything to undo besides the computer's first move.
    pub fn can_undo(&self) -> bool {
        let game = self.game();
        let opened = self.partner.is_some_and(|partner| partner.side == game.start().turn());
        game.can_undo() && !(opened && game.moves().len() == 1 && game.outcome().is_none())
    }

    /// Who would resign or offer a draw: the player to move, unless that is the computer.
    pub fn speaker(&self) -> Side {
        self.partner.map_or(self.game().position().turn(), |partner| !partner.side)
    }

    /// The computer takes a draw unless it has more pieces.
    pub fn declines_a_draw(&self) -> bool {
        let count = |side| self.game().position().pieces(side).len();
        self.partner.is_some_and(|partner| count(partner.side) > count(!partner.side))
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        let mover = self.game().position().turn();
        self.record.play(chosen)?;
        if let Some(clock) = &mut self.clock {
            clock.left[mover] = clock.left[mover].saturating_add(clock.control.increment);
            clock.is_paused = false;
            let played = self.record.game.moves().len();
            self.record.note_mut(played).clock = Some(Duration::from_secs(clock.shown(mover)));
        }
        Ok(())
    }

    /// Undoes or redoes with `step`, and sets the clocks as they stood at that point.
    pub fn travel(&mut self, step: fn(&mut Game)) {
        let game = &mut self.record.game;
        let before = game.moves().len();
        step(game);
        // With the computer, a whole turn: its move and the player's.
        if game.moves().len() != before && self.is_computers_turn() {
            step(&mut self.record.game);
        }
        let (Some(left), Some(clock)) = (self.left_as_turn_began(), &mut self.clock) else {
            return;
        };
        let game = &self.record.game;
        clock.left = left;
        if matches!(
            game.outcome(),
            Some(checkers::Outcome::Win { reason: checkers::WinReason::OutOfTime, .. })
        ) {
            clock.left[game.position().turn()] = Duration::ZERO;
        }
    }

    fn left_as_turn_began(&self) -> Option<BySide<Duration>> {
        let (base, game) = (self.clock?.control.base, self.game());
        Some(BySide::from_fn(|side| {
            let moved = game.moves().len().checked_sub((side == game.position().turn()).into());
            moved.and_then(|moves| self.record.note(moves)?.clock).unwrap_or(base)
        }))
    }

    /// For the computer's move. It stays the same while the clock runs.
    pub fn time_to_think(&self) -> Duration {
        let share = self.left_as_turn_began().map(|left| left[self.game().position().turn()] / 30);
        share.unwrap_or(Duration::MAX).min(LONGEST_THOUGHT)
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

//! The ideas of good play: for each, an example to watch, a few positions to solve, and more to practise.

use checkers::{Game, Position, Route, Rules};

use super::{Goal, Task};

/// Each line has the rules, the idea, a position and its solution. An idea's first is its example,
/// and the next few are its exercises. Progress is stored by their positions, so they never change.
const POSITIONS: &str = include_str!("puzzles/ideas.tsv");
const EXERCISES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    SafeStep,
    BackUp,
    Rescue,
    Swap,
    TwoForOne,
    Fork,
    Trap,
    Centre,
    BackRow,
    Race,
    Hunt,
    /// Leaving the other side with no safe move.
    Squeeze,
}

impl Idea {
    pub const ALL: [Self; 12] = [
        Self::SafeStep,
        Self::BackUp,
        Self::Rescue,
        Self::Swap,
        Self::TwoForOne,
        Self::Fork,
        Self::Trap,
        Self::Centre,
        Self::BackRow,
        Self::Race,
        Self::Hunt,
        Self::Squeeze,
    ];

    /// As `puzzles --idea` takes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SafeStep => "safe-step",
            Self::BackUp => "back-up",
            Self::Rescue => "rescue",
            Self::Swap => "swap",
            Self::TwoForOne => "two-for-one",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::Centre => "centre",
            Self::BackRow => "back-row",
            Self::Race => "race",
            Self::Hunt => "hunt",
            Self::Squeeze => "squeeze",
        }
    }

    /// Each position, played to the end of its solution.
    pub fn games(self, rules: Rules) -> impl Iterator<Item = Game> {
        let start = format!("{rules}\t{}\t", self.name());
        POSITIONS.lines().filter_map(move |line| {
            let (fen, solution) = line.strip_prefix(&start)?.split_once('\t')?;
            let mut game = Game::from_position(rules, fen.parse::<Position>().ok()?);
            for text in solution.split(' ') {
                game.play(game.find(&text.parse::<Route>().ok()?).ok()?).ok()?;
            }
            Some(game)
        })
    }

    pub fn example(self, rules: Rules) -> Option<Game> {
        self.games(rules).next()
    }

    pub fn tasks(self, rules: Rules) -> Vec<Task> {
        self.games(rules).skip(1).take(EXERCISES).map(|game| self.task(&game)).collect()
    }

    pub fn practice(self, rules: Rules) -> impl Iterator<Item = Task> {
        self.games(rules).skip(1 + EXERCISES).map(move |game| self.task(&game))
    }

    fn task(self, game: &Game) -> Task {
        Task {
            idea: Some(self),
            ..Task::new(game.rules(), game.start(), Goal::Line(game.moves().collect()))
        }
    }
}

//! The ideas of good play: for each, an example to watch and a few positions to solve.

use checkers::{Game, Position, Route, Rules};

use super::{Goal, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    SafeStep,
    BackUp,
    Rescue,
    Swap,
    TwoForOne,
    Fork,
    Trap,
    Race,
    Hunt,
}

impl Idea {
    pub const ALL: [Self; 9] = [
        Self::SafeStep,
        Self::BackUp,
        Self::Rescue,
        Self::Swap,
        Self::TwoForOne,
        Self::Fork,
        Self::Trap,
        Self::Race,
        Self::Hunt,
    ];

    /// Each with its solution. The first is the example. Progress is stored by these positions.
    fn positions(self, rules: Rules) -> [(&'static str, &'static str); 4] {
        match self {
            Self::SafeStep => [
                ("B:W22,32:B5,14", "5-9"),
                ("B:W22,24:B14,15", "14-18"),
                ("B:W22,26,28:B13,19,20", "20-24"),
                ("B:W14,21,26:B6,12,17", "12-16"),
            ],
            Self::BackUp => [
                ("B:W13,18:B1,9", "1-6"),
                ("B:W13,18:B2,9", "2-6"),
                ("B:W14,18,21:B1,9,13", "1-5"),
                ("B:W16,19,27:B3,11,20", "3-7"),
            ],
            Self::Rescue => [
                ("B:W13,22:B9,11", "9-14"),
                ("B:W17,21:B14,19", "14-18"),
                ("B:W14,17,30:B5,8,10", "10-15"),
                ("B:W20,21,27:B13,15,17", "17-22"),
            ],
            Self::Swap => [
                ("B:W15,31:B1,7,9", "7-10 15x6 1x10"),
                ("B:W15,16:B2,6,18", "6-10 15x6 2x9"),
                ("B:W14,16,18:B2,5,8,13", "8-11 16x7 2x11"),
                ("B:W16,29,32:B2,7,10,20", "7-11 16x7 2x11"),
            ],
            Self::TwoForOne if rules == Rules::SingleJump => [
                ("B:W16,17,22:B3,8,13", "8-11 16x7 3x10 17-14 10x17"),
                ("B:W18,23,26:B8,11,17", "11-15 18x11 8x15 23-18 15x22"),
                ("B:W17,25,26:B15,18,19", "18-22 25x18 15x22 17-13 22x31"),
                ("B:W18,19,24,28:B6,9,10,11", "10-15 19x10 6x15 24-19 15x22"),
            ],
            Self::TwoForOne => [
                ("B:W14,16,26:B3,4,8", "8-11 16x7 3x10x17"),
                ("B:W14,16,22:B2,6,13", "6-10 14x7 2x11x20"),
                ("B:W14,18,23:B5,9,11", "11-15 18x11 9x18x27"),
                ("B:W13,15,16,29:B1,5,17,20", "5-9 13x6 1x10x19"),
            ],
            Self::Fork => [
                ("B:W16,23:B3,K24", "24-19 23-18 19x12"),
                ("B:W17,26:B2,K25", "25-22 17-13 22x31"),
                ("B:W23,24:B14,K31", "31-27 24-19 27x18"),
                ("B:W15,24,30:B2,9,K23", "23-19 30-25 19x10"),
            ],
            Self::Trap => [
                ("B:W24,25:B17,18", "17-21 24-19 21x30"),
                ("B:W18,22:B13,K31", "31-26 22-17 13x22"),
                ("B:W14,16,30:B7,8,18", "8-12 14-9 12x19"),
                ("B:W13,26,28:B4,18,K27", "27-31 28-24 31x22"),
            ],
            Self::Race => [
                ("B:W23,K32:B21,24", "24-27 23-18 27-31"),
                ("B:W12,K30:B21,23", "23-27 12-8 27-32"),
                ("B:WK13,28,30:B16,21,22", "22-25 28-24 25-29"),
                ("B:W12,K31:B21,23", "21-25 12-8 25-29"),
            ],
            Self::Hunt => [
                ("B:WK20:BK2,K23", "23-19 20-16 19x12"),
                ("B:WK21:BK5,K18", "18-22 21-17 22x13"),
                ("B:WK2:BK14,K21", "14-10 2-6 10x1"),
                ("B:WK18:BK19,K32", "19-23 18x27 32x23"),
            ],
        }
    }

    /// Each position, played to the end of its solution.
    pub fn games(self, rules: Rules) -> impl Iterator<Item = Game> {
        self.positions(rules).into_iter().filter_map(move |(fen, solution)| {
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
        let task = |game: Game| Task::new(rules, game.start(), Goal::Line(game.moves().collect()));
        self.games(rules).skip(1).map(task).collect()
    }
}

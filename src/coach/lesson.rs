//! The lessons in the rules: a position each, and the moves that will do.

use checkers::{Game, Move, Position, Route, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Step,
    Jump,
    CompulsoryJump,
    OneJump,
    MultipleJump,
    Crown,
    KingGoesBack,
    WinByCapture,
    WinByBlocking,
    TrapTrick,
    TwoForOneTrick,
}

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub skill: Skill,
    /// If it belongs to one rule set.
    only: Option<Rules>,
    fen: &'static str,
    /// For each turn, the moves that will do. The learner is Black, and White plays the first.
    pub line: &'static [&'static [&'static str]],
}

const fn lesson(
    skill: Skill,
    only: Option<Rules>,
    fen: &'static str,
    line: &'static [&'static [&'static str]],
) -> Lesson {
    Lesson { skill, only, fen, line }
}

const SINGLE: Option<Rules> = Some(Rules::SingleJump);
const ENGLISH: Option<Rules> = Some(Rules::English);

#[rustfmt::skip]
const LESSONS: [Lesson; 11] = [
    lesson(Skill::Step,           None,    "B:W30:B11",           &[&["11-15", "11-16"]]),
    lesson(Skill::Jump,           None,    "B:W15,32:B11",        &[&["11x18"]]),
    lesson(Skill::CompulsoryJump, None,    "B:W14,32:B3,10,12",   &[&["10x17"]]),
    lesson(Skill::OneJump,        SINGLE,  "B:W15,23:B11,14",     &[&["11x18"]]),
    lesson(Skill::MultipleJump,   ENGLISH, "B:W15,23,29:B11",     &[&["11x18x27"]]),
    lesson(Skill::Crown,          None,    "B:W13:B4,26",         &[&["26-30", "26-31"]]),
    lesson(Skill::KingGoesBack,   None,    "B:W13:BK23",          &[&["23-18", "23-19"]]),
    lesson(Skill::WinByCapture,   None,    "B:W19:B4,K23",        &[&["23x16"]]),
    lesson(Skill::WinByBlocking,  None,    "B:W12:B3,4",          &[&["4-8"]]),
    lesson(Skill::TrapTrick,      SINGLE,  "B:W5,23:B1,10,14",    &[&["14-18"], &["23x14"], &["10x17"]]),
    lesson(Skill::TwoForOneTrick, ENGLISH, "B:W21,23,25:B5,9,14", &[&["14-17"], &["21x14"], &["9x18x27"]]),
];

impl Lesson {
    /// The lessons of one rule set, in order.
    pub fn all(rules: Rules) -> impl Iterator<Item = &'static Self> {
        LESSONS.iter().filter(move |lesson| lesson.only.is_none_or(|only| only == rules))
    }

    pub fn start(&self, rules: Rules) -> Game {
        Game::from_position(rules, self.fen.parse().unwrap_or(Position::START))
    }

    /// The moves that will do in `game`. There are none once the lesson is solved.
    pub fn answers(&self, game: &Game) -> Vec<Move> {
        let texts = self.line.get(game.moves().len()).copied().unwrap_or_default();
        texts.iter().filter_map(|text| game.find(&text.parse::<Route>().ok()?).ok()).collect()
    }
}

//! Learning the rules by playing them.

use checkers::{Game, Move, Route, Rules, pdn::Record};

use super::{App, Hand, Mode, Notice, first_cursor};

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

pub struct Lesson {
    pub skill: Skill,
    /// If it belongs to one rule set.
    only: Option<Rules>,
    fen: &'static str,
    /// For each turn, the moves that will do. The learner is Black, and White plays the first.
    line: &'static [&'static [&'static str]],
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

/// The lessons of one rule set, and how far the learner has got.
pub struct Course {
    /// From 0.
    pub index: usize,
    pub lesson: &'static Lesson,
    pub record: Record,
}

impl Course {
    pub fn lessons(rules: Rules) -> impl Iterator<Item = &'static Lesson> {
        LESSONS.iter().filter(move |lesson| lesson.only.is_none_or(|only| only == rules))
    }

    fn at(index: usize, rules: Rules) -> Option<Self> {
        let lesson = Self::lessons(rules).nth(index)?;
        let record = Record::new(Game::from_position(rules, lesson.fen.parse().ok()?));
        Some(Self { index, lesson, record })
    }

    pub fn turns_played(&self) -> usize {
        self.record.game.moves().len()
    }

    pub fn is_solved(&self) -> bool {
        self.turns_played() >= self.lesson.line.len()
    }

    pub fn awaits_reply(&self) -> bool {
        !self.is_solved() && self.turns_played() % 2 == 1
    }

    /// The moves that will do now.
    pub fn answers(&self) -> impl Iterator<Item = Move> {
        let texts = self.lesson.line.get(self.turns_played()).copied().unwrap_or_default();
        texts.iter().filter_map(|text| self.record.game.find(&text.parse::<Route>().ok()?).ok())
    }

    /// Plays `tried` if it will do.
    pub(super) fn attempt(&mut self, tried: Move) -> Option<Notice> {
        let is_right = self.answers().any(|answer| answer == tried);
        (!is_right || self.record.game.play(tried).is_err())
            .then_some(Notice::WrongTry(self.lesson.skill))
    }
}

impl App {
    /// Shows a lesson of the sitting's rule set or, after the last, goes back to the game.
    pub(super) fn teach(&mut self, index: usize) {
        (self.mode, self.notice) = match Course::at(index, self.sitting.game().rules()) {
            Some(course) => (Mode::Lesson(Box::new(course)), None),
            None => (Mode::Play, Some(Notice::Graduated)),
        };
        (self.hand, self.cursor) = (Hand::Empty, first_cursor(self.game()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        Action,
        tests::{START, app_at},
    };

    fn course(app: &App) -> &Course {
        let Mode::Lesson(course) = &app.mode else { panic!("no lesson is open") };
        course
    }

    #[test]
    fn every_lesson_is_played_through_the_rules() {
        for rules in [Rules::SingleJump, Rules::English] {
            let mut app = app_at(rules, START).after("Esc").choosing(Action::Learn);
            for lesson in Course::lessons(rules) {
                assert_eq!(course(&app).lesson.skill, lesson.skill);
                for &turn in lesson.line {
                    assert_eq!(course(&app).answers().count(), turn.len(), "{:?}", lesson.skill);
                    app = if course(&app).awaits_reply() {
                        assert_eq!(app.game().legal_moves().len(), 1, "White has no choice");
                        app.waiting(1000)
                    } else {
                        app.after(turn[0]).after("Enter")
                    };
                }
                assert!(
                    course(&app).is_solved() && shows_its_skill(lesson.skill, app.game()),
                    "{:?}",
                    lesson.skill
                );
                app = app.after("Enter");
            }
            assert_eq!(app.notice, Some(Notice::Graduated));
            assert_eq!((app.take_effects(), app.game().can_undo()), (vec![], false));
        }
    }

    fn shows_its_skill(skill: Skill, game: &Game) -> bool {
        use checkers::{Illegal, Outcome, Side, WinReason};
        let (before, last) = game.last_move().unwrap();
        let wins_by = |reason| game.outcome() == Some(Outcome::Win { winner: Side::Black, reason });
        let taken = Side::BOTH.map(|side| game.captures(side));
        match skill {
            Skill::Step => !last.is_jump(),
            Skill::Jump => taken == [1, 0],
            Skill::CompulsoryJump => {
                before.jumpers().len() < before.pieces(Side::Black).len() && last.is_jump()
            }
            Skill::OneJump => game.check_start(last.to()) == Err(Illegal::OneJumpATurn),
            Skill::MultipleJump => taken == [2, 0],
            Skill::Crown => before.crowns(last),
            Skill::KingGoesBack => last.to() < last.from(),
            Skill::WinByCapture => wins_by(WinReason::NoPieces),
            Skill::WinByBlocking => wins_by(WinReason::Blocked),
            Skill::TrapTrick => taken == [1, 1] && wins_by(WinReason::Blocked),
            Skill::TwoForOneTrick => taken == [2, 1],
        }
    }

    #[test]
    fn a_wrong_try_is_explained_and_offered_again() {
        let mut app = app_at(Rules::SingleJump, START);
        app.teach(4);
        let app = app.after("4-8 Enter");
        assert_eq!(
            (app.notice.clone(), course(&app).turns_played()),
            (Some(Notice::WrongTry(Skill::Crown)), 0)
        );
        assert!(course(&app.after("26-31 Enter")).is_solved());
    }
}

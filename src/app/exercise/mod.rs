//! Solving a set position. Lessons, puzzles and "find a better move" differ only in their data.

mod bindings;
mod course;
mod remarks;

use std::time::Duration;

use checkers::{Game, Move, Rules};

use super::{
    Board, Controller, Effect, Key, MoveEntry, MoveInput, Pointer, REPLY_DELAY, Remark, Shared,
    Step, TakesMoves,
};
use crate::{
    coach::{self, Finding, Goal, Job, Skill, Spot, Task},
    model::{Attempt, Event, Session},
    text::{Message, Subject},
};
pub use course::PuzzleSet;
use course::{Course, Puzzles};

/// To take in what a wrong try has run into.
const LOOK_AGAIN_DELAY: Duration = Duration::from_millis(1500);

pub struct Exercise {
    course: Course,
    task: Task,
    game: Game,
    entry: MoveEntry,
    wrong_try: Option<WrongTry>,
    /// How many steps of the hint have been given for this move.
    hints: u8,
    /// Whether the attempt has gone into the player's progress.
    is_recorded: bool,
    /// Until the next move that no player makes.
    wait: Duration,
}

/// It is played out on the board, and then taken back.
struct WrongTry {
    /// The number of moves before it.
    ply: usize,
    /// The next last.
    still_to_play: Vec<Move>,
    verdict: Message,
}

fn entry_for(task: &Task) -> MoveEntry {
    let mut entry = MoveEntry::new(&task.start);
    entry.is_a_quiz =
        matches!(task.goal, Goal::Lesson(lesson) if lesson.skill == Skill::CompulsoryJump);
    entry
}

impl Exercise {
    fn new(course: Course, task: Task) -> Self {
        let game = task.start.clone();
        let entry = entry_for(&task);
        Self {
            course,
            task,
            game,
            entry,
            wrong_try: None,
            hints: 0,
            is_recorded: false,
            wait: REPLY_DELAY,
        }
    }

    pub(super) fn lessons(rules: Rules) -> Option<Self> {
        Some(Self::new(Course::Lessons(0), course::lesson(0, rules)?))
    }

    pub(super) fn puzzles(set: PuzzleSet, attempts: Vec<Attempt>) -> Option<Self> {
        let puzzles = Puzzles::new(set, attempts);
        let task = puzzles.task()?;
        Some(Self::new(Course::Puzzles(puzzles), task))
    }

    /// `practice` stands where the mistake was made.
    pub(super) fn mistake(practice: Session, good_moves: Vec<Move>) -> Self {
        let task =
            Task::new(practice.game().rules(), practice.game().position(), Goal::OneOf(good_moves));
        Self::new(Course::Mistake(Box::new(practice)), task)
    }

    fn is_waiting_for_the_coach(&self) -> bool {
        matches!(&self.task.goal, Goal::OneOf(moves) if moves.is_empty())
    }

    fn is_solved(&self) -> bool {
        self.wrong_try.is_none() && self.game.can_undo() && self.task.expected(&self.game).is_none()
    }

    fn set(&mut self, task: Task) {
        self.game = task.start.clone();
        self.entry = entry_for(&task);
        self.task = task;
        self.wrong_try = None;
        self.hints = 0;
        self.is_recorded = false;
    }

    fn go_on(&mut self, shared: &mut Shared) {
        shared.notice.clear();
        // A puzzle that is passed over comes back later.
        self.record(Event::Missed, shared);
        let next = match &mut self.course {
            Course::Lessons(place) => {
                *place += 1;
                course::lesson(*place, self.game.rules())
            }
            Course::Puzzles(puzzles) => {
                puzzles.go_on();
                puzzles.task()
            }
            Course::Mistake(_) => return shared.go(Step::Back),
        };
        if let Some(next) = next {
            self.set(next);
        } else {
            shared.go(Step::Home);
            shared.tell(Message::Graduated);
        }
    }

    /// Only the first thing that happens to a puzzle counts.
    fn record(&mut self, event: Event, shared: &mut Shared) {
        if let (Course::Puzzles(puzzles), false) = (&mut self.course, self.is_recorded) {
            self.is_recorded = true;
            shared.effects.push(Effect::Record(vec![puzzles.record(&self.task, event)]));
        }
    }

    fn advance(&mut self, next: Move, shared: &mut Shared) {
        self.wait = REPLY_DELAY;
        // A wrong try is taken back, to the move that the hints are about.
        if self.wrong_try.is_none() {
            self.hints = 0;
        }
        if self.game.play(next).is_ok() {
            shared.report_move(&self.game);
        }
        if self.is_solved() {
            self.record(Event::Solved, shared);
        }
    }

    fn refute(&mut self, tried: Move, shared: &mut Shared) {
        if let Goal::Lesson(lesson) = self.task.goal {
            return shared.warn(Message::LessonWrongTry(lesson.skill));
        }
        self.record(Event::Missed, shared);
        let (spot, ply) = (Spot::of(&self.game), self.game.moves().len());
        let after = spot.after(tried);
        let punishment = coach::punishment(spot, tried, true);
        let plain_answer =
            || after.best_move(3).map(|answer| after.line(answer, 1)).unwrap_or_default();
        let mut still_to_play = punishment.map_or_else(plain_answer, |answer| answer.line(after));
        let verdict = match (punishment, self.task.theme) {
            (Some(answer), _) => Message::ItAllows(after.position.turn(), answer),
            (None, Some(_)) => Message::WinsNothing,
            (None, None) => Message::ThereIsBetter,
        };
        still_to_play.reverse();
        self.wrong_try = Some(WrongTry { ply, still_to_play, verdict });
        self.advance(tried, shared);
    }

    fn offer_again(&mut self, shared: &mut Shared) {
        let Some(WrongTry { ply, verdict, .. }) = self.wrong_try.take() else { return };
        self.game.go_to(ply);
        shared.notice = vec![Remark::warning(verdict), Remark::plain(Message::LookAgain)];
    }

    fn ask_for_hint(&mut self, shared: &mut Shared) {
        self.record(Event::Missed, shared);
        self.entry.clear();
        shared.notice.clear();
        // The idea comes first, if there is one to tell.
        let has_an_idea = self.task.theme.is_some() && !self.game.can_undo();
        self.hints = (self.hints + 1).clamp(if has_an_idea { 1 } else { 2 }, 3);
        if let Some(expected) = self.task.expected(&self.game).filter(|_| self.hints > 1) {
            self.entry.cursor = expected.from().cell();
        }
    }

    fn pointer(&self) -> Option<Pointer> {
        let expected = || self.task.expected(&self.game).filter(|_| self.takes_moves());
        match self.hints {
            2 => Some(Pointer::GoodPiece(expected()?.from())),
            3 => Some(Pointer::GoodMove(expected()?)),
            _ => None,
        }
    }
}

impl TakesMoves for Exercise {
    fn game(&self) -> &Game {
        &self.game
    }

    fn entry(&self) -> &MoveEntry {
        &self.entry
    }

    fn entry_mut(&mut self) -> &mut MoveEntry {
        &mut self.entry
    }

    fn obstacle(&self) -> Option<Message> {
        if self.is_solved() || self.is_waiting_for_the_coach() {
            return Some(Message::NotNow);
        }
        self.awaits_reply().then(|| Message::WaitFor(!self.task.solver()))
    }

    /// The next try takes back a wrong one that is still being shown.
    fn make_way(&mut self, _: MoveInput, shared: &mut Shared) -> bool {
        self.offer_again(shared);
        !self.is_solved()
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        if self.task.accepts(&self.game, chosen) {
            self.advance(chosen, shared);
        } else {
            self.refute(chosen, shared);
        }
    }
}

impl Controller for Exercise {
    fn subject(&self) -> Option<Subject> {
        Some(self.course.subject())
    }

    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        Some(self)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            entry: self.takes_moves().then_some(&self.entry),
            advice: self.pointer().into_iter().collect(),
            is_solved: self.is_solved(),
            title: Some(self.title()),
            ..Board::new(&self.game, shared)
        })
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        self.all_remarks(shared)
    }

    fn press(&mut self, _: Key, shared: &mut Shared) {
        self.offer_again(shared);
    }

    fn read(&mut self, _: &str, shared: &mut Shared) {
        if self.is_solved() {
            self.go_on(shared);
        }
    }

    fn job(&self) -> Option<Job> {
        self.is_waiting_for_the_coach().then(|| Job::GoodMoves(self.game.clone()))
    }

    fn take_finding(&mut self, finding: Finding, _: &mut Shared) {
        if let Finding::GoodMoves(moves) = finding {
            self.task.goal = Goal::OneOf(moves);
        }
    }

    fn awaits_reply(&self) -> bool {
        self.wrong_try.is_some()
            || (self.game.position().turn() != self.task.solver() && !self.is_solved())
    }

    fn next_tick(&self) -> Option<Duration> {
        self.awaits_reply().then_some(self.wait)
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {
        if !self.awaits_reply() {
            return;
        }
        self.wait = self.wait.saturating_sub(elapsed);
        if !self.wait.is_zero() {
            return;
        }
        let Some(wrong_try) = &mut self.wrong_try else {
            if let Some(reply) = self.task.expected(&self.game) {
                self.advance(reply, shared);
            }
            return;
        };
        let Some(next) = wrong_try.still_to_play.pop() else { return self.offer_again(shared) };
        let is_last = wrong_try.still_to_play.is_empty();
        self.advance(next, shared);
        if is_last {
            self.wait = LOOK_AGAIN_DELAY;
        }
    }
}

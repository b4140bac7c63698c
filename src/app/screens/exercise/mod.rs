//! Solving a set position. Lessons, puzzles and "find a better move" differ only in their data.

mod bindings;
mod course;
mod remarks;

use std::time::Duration;

use checkers::{Game, Move, Rules, Side};

use crate::{
    app::{
        Action, Binding, Board, Controller, Ending, ExerciseAction, HintStep, Key, MoveEntry,
        MoveInput, REPLY_DELAY, Remark, Screen, Shared, Shown, Suggestion, TakesMoves, demo,
    },
    coach::{Drill, Finding, GameState, Goal, Idea, Job, Refutation, Skill, Task, TaskState},
    model::{Attempt, AttemptKind, Session},
    store::Write,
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
    stage: Stage,
    hint: HintStep,

    /// By a hint, or by seeing a wrong try answered.
    was_helped: bool,
}

enum Stage {
    /// The coach is working out how the task stands.
    Thinking,
    /// This move of either side comes next.
    Expecting(Move),
    /// A wrong try is played out on the board, and then taken back.
    WrongTry {
        /// The number of moves before it.
        ply: usize,
        /// The moves of the refutation that are still to come, in reverse order.
        still_to_play: Vec<Move>,
        verdict: Message,
    },
    Solved,
}

fn entry_for(task: &Task) -> MoveEntry {
    let mut entry = MoveEntry::new(&task.start);
    entry.is_a_quiz =
        matches!(task.goal, Goal::Lesson(lesson) if lesson.skill == Skill::CompulsoryJump);
    entry
}

/// The worst other first move, and the answer to it.
fn wrong_way(example: &Game) -> Option<Game> {
    let mut game = Game::from_position(example.rules(), example.start());
    let state = GameState::of(&game);
    let others = state
        .moves()
        .map(|(first, _)| first)
        .filter(|&first| Some(first) != example.moves().next());
    let worst = others.min_by_key(|&first| state.payoff(first, 2))?;
    game.play_all(state.line(worst, 2)).ok()?;
    Some(game)
}

fn show_example(idea: Idea, rules: Rules, shared: &mut Shared) {
    if let Some(example) = idea.example(rules) {
        demo::show_example(wrong_way(&example), example, Message::IdeaRule(idea), shared);
    }
}

impl Exercise {
    fn new(course: Course, task: Task) -> Self {
        let mut exercise = Self {
            course,
            game: task.start.clone(),
            entry: entry_for(&task),
            task,
            stage: Stage::Thinking,
            hint: HintStep::None,

            was_helped: false,
        };
        exercise.take_stock();
        exercise
    }

    pub fn open_lesson(place: usize, rules: Rules, is_on_the_path: bool, shared: &mut Shared) {
        if let Some(task) = course::lesson(place, rules) {
            shared.open(Self::new(Course::Lessons { place, is_on_the_path }, task));
        }
    }

    /// Its example is shown before its first position.
    pub fn open_idea(idea: Idea, place: usize, rules: Rules, shared: &mut Shared) {
        if let Some(task) = idea.tasks(rules).into_iter().nth(place) {
            shared.open(Self::new(Course::Idea(idea, place), task));
        }
        if place == 0 {
            show_example(idea, rules, shared);
        }
    }

    pub fn puzzles(set: PuzzleSet, attempts: Vec<Attempt>) -> Option<Self> {
        let puzzles = Puzzles::new(set, attempts);
        let task = puzzles.task()?;
        Some(Self::new(Course::Puzzles(puzzles), task))
    }

    /// `practice` stands where the mistake was made.
    pub fn mistake(practice: Session, good_moves: Vec<Move>) -> Self {
        let task =
            Task::new(practice.game().rules(), practice.game().position(), Goal::OneOf(good_moves));
        Self::new(Course::Mistake(Box::new(practice)), task)
    }

    fn is_wrong_try(&self) -> bool {
        matches!(self.stage, Stage::WrongTry { .. })
    }

    fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved)
    }

    /// Sets the stage for the position on the board. Whatever needs a search is left to the coach.
    fn take_stock(&mut self) {
        self.stage = self
            .task
            .state_as_written(&self.game)
            .map_or(Stage::Thinking, |state| self.stage_for(state));
    }

    fn stage_for(&self, state: TaskState) -> Stage {
        match state {
            TaskState::Briefed(_) => Stage::Thinking,
            TaskState::Expects(next) => Stage::Expecting(next),
            TaskState::Solved => Stage::Solved,
            TaskState::Refuted(Refutation { ply, mut line, slip, is_in_doubt, punishment }) => {
                let verdict = match (punishment, self.task.theme) {
                    _ if is_in_doubt => Message::CannotTell,
                    (Some(answer), _) => Message::ItAllows(self.game.position().turn(), answer),
                    (None, Some(_)) => Message::WinsNothing,
                    (None, None) => slip.map_or(Message::ThereIsBetter, Message::Slipped),
                };
                line.reverse();

                Stage::WrongTry { ply, still_to_play: line, verdict }
            }
        }
    }

    fn record_the_stage(&mut self, shared: &mut Shared) {
        match self.stage {
            Stage::Solved => match &mut self.course {
                Course::Idea(..) if self.was_helped => {
                    shared.record(&self.game, AttemptKind::Hinted)
                }
                Course::Lessons { .. } | Course::Idea(..) => {
                    shared.record(&self.game, AttemptKind::Learnt)
                }
                Course::Puzzles(puzzles) => {
                    let event =
                        if self.was_helped { AttemptKind::Hinted } else { AttemptKind::Solved };
                    shared.save(Write::Attempts(vec![puzzles.record(&self.task, event)]));
                }
                Course::Mistake(_) => {}
            },
            Stage::WrongTry { verdict: Message::CannotTell, .. } => {}
            Stage::WrongTry { .. } => self.note_a_miss(shared),
            // A hint outlasts a wrong try, and ends with the move that it was about.
            Stage::Expecting(_) if self.awaits_reply() => self.hint = HintStep::None,
            Stage::Thinking | Stage::Expecting(_) => {}
        }
    }

    fn set(&mut self, task: Task) {
        self.game = task.start.clone();
        self.entry = entry_for(&task);
        self.task = task;
        self.hint = HintStep::None;

        self.was_helped = false;
        self.take_stock();
    }

    fn go_on(&mut self, shared: &mut Shared) {
        // A puzzle that is passed over comes back later.
        if !self.is_solved() {
            self.note_a_miss(shared);
        }
        let next = match &mut self.course {
            Course::Lessons { place, .. } => {
                *place += 1;
                course::lesson(*place, self.game.rules())
            }
            Course::Idea(idea, place) => {
                *place += 1;
                idea.tasks(self.game.rules()).into_iter().nth(*place)
            }
            Course::Puzzles(puzzles)
                if puzzles.set.target.is_some_and(|target| puzzles.solved >= target) =>
            {
                None
            }
            Course::Puzzles(puzzles) => {
                puzzles.go_on();
                puzzles.task()
            }
            Course::Mistake(_) => return shared.go(Action::Back),
        };
        match (next, &self.course) {
            (Some(next), _) => self.set(next),
            (None, Course::Lessons { is_on_the_path: false, .. }) => {
                shared.go(Action::Home);
                shared.tell(Message::Graduated);
            }
            (None, _) => shared.go(Action::OpenLearn),
        }
    }

    /// Only the first miss of a puzzle counts.
    fn note_a_miss(&mut self, shared: &mut Shared) {
        if let (Course::Puzzles(puzzles), false) = (&mut self.course, self.was_helped) {
            shared.save(Write::Attempts(vec![puzzles.record(&self.task, AttemptKind::Missed)]));
        }
        self.was_helped = true;
    }

    fn advance(&mut self, next: Move, shared: &mut Shared) {
        if self.game.play(next).is_ok() {
            shared.report_move(&self.game);
            self.take_stock();
            self.record_the_stage(shared);
        }
    }

    fn offer_again(&mut self, shared: &mut Shared) {
        let Stage::WrongTry { ply, verdict, .. } = &self.stage else { return };
        shared.notice = vec![Remark::warning(verdict.clone()), Remark::plain(Message::LookAgain)];
        self.game.go_to(*ply);
        self.take_stock();
    }

    fn ask_for_hint(&mut self, shared: &mut Shared) {
        if let Course::Lessons { .. } = self.course {
            shared.notice = vec![Remark::plain(Message::NoHintInLessons)];
            return;
        }
        self.note_a_miss(shared);
        self.entry.clear();
        // The idea comes first, if there is one to tell.
        let has_an_idea = self.task.theme.is_some() && !self.game.can_undo();
        self.hint.advance(has_an_idea);
        if let (Stage::Expecting(expected), Some(_)) = (&self.stage, self.suggestion()) {
            self.entry.cursor = expected.from().cell();
        }
    }

    fn suggestion(&self) -> Option<Suggestion> {
        match self.stage {
            Stage::Expecting(expected) if self.takes_moves() => self.hint.suggestion(expected),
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
        let awaits_its_brief =
            matches!(self.task.goal, Goal::Problem(_)) && self.task.brief().is_none();
        if self.is_solved() || awaits_its_brief {
            return Some(Message::NotNow);
        }
        self.awaits_reply().then(|| Message::WaitFor(!self.task.solver()))
    }

    /// The next try takes back a wrong one that is still being shown.
    fn prepare_for(&mut self, _: &MoveInput, shared: &mut Shared) -> bool {
        self.offer_again(shared);
        !self.is_solved()
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        match self.task.goal {
            Goal::Lesson(lesson) if !lesson.answers(&self.game).contains(&chosen) => {
                shared.warn(Message::LessonWrongTry(lesson.skill))
            }
            _ => self.advance(chosen, shared),
        }
    }
}

impl Screen for Exercise {
    fn subject(&self) -> Subject {
        self.course.subject()
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Board
    }
}

impl Controller for Exercise {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        self.all_bindings(shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::Exercise(action) = action else { return };
        match action {
            ExerciseAction::TryAgain => self.offer_again(shared),
            ExerciseAction::GoOn => self.go_on(shared),
            ExerciseAction::Hint => self.ask_for_hint(shared),
            ExerciseAction::ShowExample => {
                if let Some(idea) = self.task.idea {
                    show_example(idea, self.game.rules(), shared);
                }
            }
            ExerciseAction::PlayOn => self.play_on(shared),
            ExerciseAction::Endings => shared.push(Ending::new(Drill::TwoKings, &self.game, true)),
            ExerciseAction::ChangePlayer(player) => {
                if let Course::Puzzles(puzzles) = &self.course {
                    let set = PuzzleSet { player, ..puzzles.set.clone() };
                    shared.go(Action::Puzzles(Some(Box::new(set))));
                }
            }
        }
    }

    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        Some(self)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            entry: self.takes_moves().then_some(&self.entry),
            advice: self.suggestion().into_iter().collect(),
            is_solved: self.is_solved(),
            // A book prints the solver at the bottom.
            is_turned: shared.is_turned
                ^ self.task.brief().is_some_and(|brief| brief.solver == Side::White),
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

    fn job(&self) -> Option<Job> {
        matches!(self.stage, Stage::Thinking)
            .then(|| Job::Task(Box::new(self.task.clone()), self.game.clone()))
    }

    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {
        match (finding, &mut self.task.goal) {
            (Finding::Task(TaskState::Briefed(brief)), Goal::Problem(problem)) => {
                problem.brief = Some(brief);
                self.take_stock();
            }
            (Finding::Task(state), _) => {
                self.stage = self.stage_for(state);
                self.record_the_stage(shared);
            }
            _ => {}
        }
    }

    fn awaits_reply(&self) -> bool {
        self.is_wrong_try()
            || (self.game.position().turn() != self.task.solver() && !self.is_solved())
    }

    fn delay(&self) -> Option<Duration> {
        match &self.stage {
            Stage::WrongTry { ply, still_to_play, .. }
                if still_to_play.is_empty() && self.game.moves().len() > ply + 1 =>
            {
                Some(LOOK_AGAIN_DELAY)
            }
            _ => self.awaits_reply().then_some(REPLY_DELAY),
        }
    }

    fn go_on_by_itself(&mut self, shared: &mut Shared) {
        match &mut self.stage {
            &mut Stage::Expecting(reply) => self.advance(reply, shared),
            Stage::WrongTry { still_to_play, .. } => match still_to_play.pop() {
                Some(next) if self.game.play(next).is_ok() => shared.report_move(&self.game),
                _ => self.offer_again(shared),
            },
            Stage::Thinking | Stage::Solved => {}
        }
    }
}

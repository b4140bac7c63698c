//! Where an exercise's tasks come from, and what follows each.

use checkers::{Position, Rules};

use crate::{
    coach::{self, Goal, Idea, Lesson, Task},
    model::{Attempt, AttemptKind, Name, Progress, Session},
    text::Subject,
};

pub enum Course {
    /// With the lesson's place, from 0.
    Lessons {
        place: usize,
        is_on_the_path: bool,
    },
    /// With the place of its position, from 0.
    Idea(Idea, usize),
    Puzzles(Puzzles),
    /// One mistake of a review, and the game in which to play on from it.
    Mistake(Box<Session>),
}

impl Course {
    pub fn subject(&self) -> Subject {
        if let Self::Lessons { .. } | Self::Idea(..) = self {
            Subject::Lesson
        } else {
            Subject::Puzzle
        }
    }
}

/// Which puzzles are wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSet {
    pub rules: Rules,
    pub player: Option<Name>,
    /// A leader's own, which are set in their order.
    pub file: Option<Vec<Task>>,
    /// These are practised first, and alone if there is no target.
    pub ideas: Vec<Idea>,
    /// Once so many are solved in all, the path goes on.
    pub target: Option<usize>,
}

pub struct Puzzles {
    pub set: PuzzleSet,
    attempts: Vec<Attempt>,
    tasks: Vec<Task>,
    pub place: usize,
    pub stars: usize,
    pub solved: usize,
}

pub fn lesson(place: usize, rules: Rules) -> Option<Task> {
    let lesson = Lesson::all(rules).nth(place)?;
    Some(Task::new(rules, lesson.start(rules).position(), Goal::Lesson(lesson)))
}

impl Puzzles {
    pub fn new(set: PuzzleSet, attempts: Vec<Attempt>) -> Self {
        let tasks = set.file.clone().unwrap_or_else(|| {
            let progress = Progress::of(&attempts, set.player.as_ref(), set.rules);
            let own = progress
                .mistakes()
                .map(|(position, moves)| Task::new(set.rules, position, Goal::OneOf(moves.into())));
            // The ideas take turns.
            let mut practice: Vec<_> =
                set.ideas.iter().flat_map(|idea| idea.practice(set.rules).enumerate()).collect();
            practice.sort_by_key(|&(place, _)| place);
            let mut tasks: Vec<_> = practice.into_iter().map(|(_, task)| task).collect();
            if tasks.is_empty() || set.target.is_some() {
                tasks.extend(own.chain(coach::puzzles(set.rules)));
            }
            tasks
        });
        let mut puzzles = Self { set, attempts, tasks, place: 0, stars: 0, solved: 0 };
        let is_unsolved =
            |task: &Task| !puzzles.progress(task.start.rules()).is_solved(task.start.position());
        puzzles.place = match puzzles.set.file {
            Some(_) => puzzles.tasks.iter().position(is_unsolved).unwrap_or(0),
            None => puzzles.suited(),
        };
        puzzles.count_progress();
        puzzles
    }

    fn progress(&self, rules: Rules) -> Progress<'_> {
        Progress::of(&self.attempts, self.set.player.as_ref(), rules)
    }

    fn index(&self) -> Vec<(Position, Option<u8>)> {
        self.tasks.iter().map(|task| (task.start.position(), task.level)).collect()
    }

    fn suited(&self) -> usize {
        self.progress(self.set.rules).next(&self.index()).unwrap_or(0)
    }

    fn count_progress(&mut self) {
        self.solved = coach::puzzles_solved(&self.progress(self.set.rules));
        self.stars = self.progress(self.set.rules).stars(&self.index());
    }

    pub fn count(&self) -> usize {
        self.tasks.len()
    }

    pub fn task(&self) -> Option<Task> {
        self.tasks.get(self.place).cloned()
    }

    pub fn go_on(&mut self) {
        self.place = if self.set.file.is_some() {
            (self.place + 1) % self.count().max(1)
        } else {
            self.suited()
        };
    }

    /// Returns what is to be stored.
    pub fn record(&mut self, task: &Task, event: AttemptKind) -> Attempt {
        let player = self.set.player.clone();
        let attempt =
            Attempt { player, rules: task.start.rules(), position: task.start.position(), event };
        self.attempts.push(attempt.clone());
        self.count_progress();
        attempt
    }
}

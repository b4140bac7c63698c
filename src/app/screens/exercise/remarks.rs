//! What is said about an exercise.

use super::{Course, Exercise, Stage};
use crate::{
    app::{Controller, HintStep, Remark, Shared, Suggestion, Tone},
    coach::{Goal, Lesson, Skill, Unit},
    text::Message,
};

impl Exercise {
    pub(super) fn title(&self) -> Message {
        match (&self.course, self.task.level) {
            (&Course::Idea(idea, place), _) => {
                Message::IdeaTitle(idea, place + 1, idea.tasks(self.game.rules()).len())
            }
            (Course::Lessons { place, .. }, _) => {
                Message::LessonTitle(place + 1, Lesson::all(self.game.rules()).count())
            }
            (Course::Puzzles(puzzles), _) if puzzles.set.file.is_some() => {
                Message::ProblemTitle(puzzles.place + 1, puzzles.count())
            }

            (Course::Puzzles(_), Some(level)) => Message::PuzzleTitle(level),
            (Course::Puzzles(_) | Course::Mistake(_), _) => self
                .task
                .idea
                .map_or(Message::FromYourGame, |idea| Message::UnitName(Unit::Idea(idea))),
        }
    }

    /// Whether it is one of the player's own mistakes.
    fn is_from_a_game(&self) -> bool {
        match &self.course {
            Course::Lessons { .. } | Course::Idea(..) => false,
            Course::Puzzles(puzzles) => puzzles.set.file.is_none() && self.task.level.is_none(),
            Course::Mistake(_) => true,
        }
    }

    pub(super) fn all_remarks(&self, shared: &Shared) -> Vec<Remark> {
        let mut said = match self.task.goal {
            Goal::Lesson(lesson) => self.lesson_remarks(lesson.skill, shared),
            Goal::Line(_) | Goal::OneOf(_) | Goal::Problem(_) => self.puzzle_remarks(),
        };
        if !self.entry.is_empty() {
            said.extend(self.entry.prompt(&self.game, shared));
        }
        if let Course::Puzzles(puzzles) = &self.course
            && puzzles.set.file.is_none()
        {
            let name = puzzles.set.player.as_ref().map(|name| name.as_str().to_owned());
            said.push(Remark::spoken(Message::Stars(name.clone(), puzzles.stars)));
            if puzzles.solved > 0 {
                said.push(Remark::news(Message::PuzzlesSolved(
                    name,
                    puzzles.solved,
                    puzzles.stars,
                )));
            }
        }
        if let Goal::Problem(problem) = &self.task.goal {
            let title = problem.title().filter(|_| self.game.moves().len() < 2);
            said.splice(0..0, title.map(|title| Remark::news(Message::Quoted(title.into()))));
            if !self.game.can_undo() {
                said.push(Remark::plain(Message::RulesName(self.game.rules())));
            }
            said.extend(problem.note(&self.game).map(|note| Remark::plain(Message::Quoted(note))));
        }
        said
    }

    fn lesson_remarks(&self, skill: Skill, shared: &Shared) -> Vec<Remark> {
        if self.is_solved() {
            let next = if self.has_graduated() {
                vec![Message::PressToPlay, Message::PressForPuzzlesOrComputer]
            } else {
                vec![Message::PressToGoOn]
            };
            return [Remark::news(Message::LessonPraise(skill))]
                .into_iter()
                .chain(next.into_iter().map(Remark::plain))
                .collect();
        }
        let task = Remark::plain(Message::LessonTask(skill));
        let is_corrected =
            shared.notice.iter().any(|remark| matches!(remark.tone, Tone::Plain | Tone::Warning));
        match self.game.moves().len() {
            // The rule makes room for the explanation.
            0 if is_corrected => vec![task],
            0 => vec![Remark::news(Message::LessonRule(skill)), task],
            1 => vec![Remark::plain(Message::WhiteHasToJump)],
            _ => vec![Remark::news(Message::JumpBack)],
        }
    }

    fn puzzle_remarks(&self) -> Vec<Remark> {
        let is_a_mistake = matches!(self.course, Course::Mistake(_));
        if self.is_solved() {
            let next =
                if is_a_mistake { Message::PressToPlayOnOrReview } else { Message::PressToGoOn };
            let praise = if is_a_mistake { Message::ThatIsBetter } else { Message::PuzzleSolved };
            let why =
                self.task.idea.map(Message::IdeaRule).or(self.task.theme.map(Message::WhyItWorked));
            let praise = if self.was_helped && self.task.idea.is_some() {
                Message::DoneWithHelp
            } else {
                praise
            };
            return [Remark::news(praise)]
                .into_iter()
                .chain(why.into_iter().chain([next]).map(Remark::plain))
                .collect();
        }
        let aim = self.task.brief().map(|brief| Message::Aim(brief.aim, brief.solver));
        let has_begun =
            self.game.moves().len() > usize::from(self.task.solver() != self.game.start().turn());
        if self.awaits_reply() && has_begun {
            return vec![Remark::plain(if matches!(self.stage, Stage::Expecting(_)) {
                Message::GoodSoFar
            } else {
                Message::LetUsSee
            })];
        }
        let hint = match (self.suggestion(), self.task.theme) {
            (Some(Suggestion::GoodMove(expected)), _) => Some(Message::HintPlay(expected)),
            (Some(Suggestion::GoodPiece(square)), _) => Some(Message::HintPiece(square)),
            (_, Some(theme)) if self.hint == HintStep::Idea => Some(Message::HintIdea(theme)),
            _ => None,
        };
        if let Some(idea) = self.task.idea
            && !has_begun
        {
            let task = [Remark::plain(Message::IdeaTask(idea))].into_iter();
            return task.chain([Remark::news(hint.unwrap_or(Message::IdeaRule(idea)))]).collect();
        }
        let task = match (&self.task.goal, self.task.theme) {
            (Goal::Problem(_), _) => aim.unwrap_or(Message::EngineIsThinking),
            _ if has_begun => Message::FindTheNextMove,
            (Goal::Line(line), Some(theme)) => Message::PuzzleTask(theme, line.len().div_ceil(2)),
            _ if self.is_from_a_game() => Message::FindABetterMove,
            _ => Message::FindTheBestMove,
        };
        [Remark::plain(task)].into_iter().chain(hint.map(Remark::news)).collect()
    }
}

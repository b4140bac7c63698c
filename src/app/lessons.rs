//! Learning the rules by playing them.

use std::time::Duration;

use checkers::{Game, Move, Rules};

use super::{
    Binding, Bindings, Board, Controller, Gesture, Key, MoveEntry, REPLY_DELAY, Remark, Shared,
    Step, TakesMoves, Tone, common,
};
use crate::{
    coach::Lesson,
    text::{Message, Word},
};

/// The lessons of one rule set, and how far the learner has got. The learner is Black.
pub struct Lessons {
    /// From 0.
    index: usize,
    lesson: &'static Lesson,
    game: Game,
    entry: MoveEntry,
    /// Until White answers.
    wait: Duration,
}

impl Lessons {
    pub(super) fn at(index: usize, rules: Rules) -> Option<Self> {
        let lesson = Lesson::all(rules).nth(index)?;
        let game = lesson.start(rules);
        Some(Self { index, lesson, entry: MoveEntry::new(&game), game, wait: REPLY_DELAY })
    }

    fn count(&self) -> usize {
        Lesson::all(self.game.rules()).count()
    }

    fn is_solved(&self) -> bool {
        self.lesson.answers(&self.game).is_empty()
    }

    fn go_on(&mut self, shared: &mut Shared) {
        shared.notice.clear();
        if let Some(next) = Self::at(self.index + 1, self.game.rules()) {
            *self = next;
        } else {
            shared.go(Step::Home);
            shared.tell(Message::Graduated);
        }
    }
}

impl Bindings for Lessons {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let mut bindings = if self.is_solved() {
            let go_on = Binding::new(Message::GoOn, Self::go_on).key(Key::Enter).hint(1);
            vec![go_on.help_as(Message::GoOn), common::menu(3)]
        } else {
            self.entry_bindings()
        };
        let no_hint = Binding::new(Message::Hint, |_, shared| {
            shared.notice = vec![Remark::plain(Message::NoHintInLessons)];
        });
        bindings.extend([
            common::back_to_the_board(),
            Binding::new(Message::NextLesson, Self::go_on)
                .letter('n')
                .word(Word::Next)
                .in_menu()
                .hint(21),
            common::back_to_my_game(),
            common::open_new_game(),
            no_hint.key(Key::Char('i')).word(Word::Hint),
            common::turn_the_board(),
            common::saved_games(Message::SavedGames),
        ]);
        bindings.extend(common::ending(shared));
        bindings
    }
}

impl TakesMoves for Lessons {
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
        if self.is_solved() {
            return Some(Message::NotNow);
        }
        self.awaits_reply().then(|| Message::WaitFor(self.game.position().turn()))
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        self.wait = REPLY_DELAY;
        if self.lesson.answers(&self.game).contains(&chosen) && self.game.play(chosen).is_ok() {
            shared.report_move(&self.game);
        } else {
            shared.warn(Message::LessonWrongTry(self.lesson.skill));
        }
    }
}

impl Controller for Lessons {
    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            entry: self.takes_moves().then_some(&self.entry),
            is_solved: self.is_solved(),
            title: Some(Message::LessonTitle(self.index + 1, self.count())),
            ..Board::new(&self.game, shared)
        })
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        let skill = self.lesson.skill;
        if self.is_solved() {
            let is_last = self.index + 1 == self.count();
            let next = if is_last { Message::PressToPlay } else { Message::PressToGoOn };
            return vec![Remark::news(Message::LessonPraise(skill)), Remark::plain(next)];
        }
        let task = Remark::plain(Message::LessonTask(skill));
        let is_corrected = shared.notice.iter().any(|remark| remark.tone != Tone::News);
        let mut said = match self.game.moves().len() {
            // The rule makes room for the explanation.
            0 if is_corrected => vec![task],
            0 => vec![Remark::news(Message::LessonRule(skill)), task],
            1 => vec![Remark::plain(Message::WhiteHasToJump)],
            _ => vec![Remark::news(Message::JumpBack)],
        };
        if !self.entry.is_empty() {
            said.extend(self.entry.prompt(&self.game, shared));
        }
        said
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        if !self.is_solved() {
            self.entry.type_key(key, shared);
        }
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        self.paste_moves(text, shared);
    }

    fn read(&mut self, line: &str, shared: &mut Shared) {
        match (self.is_solved(), line.is_empty()) {
            (true, true) => self.go_on(shared),
            (false, false) => self.enter_move(line, shared),
            _ => {}
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        if !self.is_solved() {
            self.point_at_board(gesture, shared);
        }
    }

    fn awaits_reply(&self) -> bool {
        !self.is_solved() && self.game.moves().len() % 2 == 1
    }

    fn next_tick(&self) -> Option<Duration> {
        self.awaits_reply().then_some(self.wait)
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {
        if !self.awaits_reply() {
            return;
        }
        self.wait = self.wait.saturating_sub(elapsed);
        if let (true, Some(&reply)) = (self.wait.is_zero(), self.lesson.answers(&self.game).first())
        {
            self.play(reply, shared);
        }
    }
}

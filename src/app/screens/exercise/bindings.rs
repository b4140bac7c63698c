//! What can be done in an exercise.

use checkers::{Side, engine::Level};

use super::{Course, Exercise};
use crate::{
    app::{
        Action, Binding, ExerciseAction, Key, NextGame, Prompt, PromptKind, Shared, TakesMoves,
        menu, move_entry,
    },
    coach::Lesson,
    model::Computer,
    text::{Message, Word},
};

impl Exercise {
    pub(super) fn all_bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings = match &self.course {
            _ if self.is_wrong_try() => {
                menu::on_enter(Binding::new(Message::TryAgain, ExerciseAction::TryAgain))
            }
            _ if !self.is_solved() => move_entry::bindings(self),
            Course::Mistake(_) => menu::on_enter(
                Binding::new(Message::PlayOn, ExerciseAction::PlayOn).word(Word::Play),
            ),
            Course::Lessons { .. } | Course::Idea(..) | Course::Puzzles(_) => {
                menu::on_enter(Binding::new(Message::GoOn, ExerciseAction::GoOn))
            }
        };
        let next = match self.course {
            Course::Lessons { .. } | Course::Idea(..) => Message::NextLesson,
            Course::Puzzles(_) => Message::NextPuzzle,
            Course::Mistake(_) => Message::BackToTheReview,
        };
        let go_on = Binding::new(next, ExerciseAction::GoOn).letter('n').word(Word::Next).in_menu();
        let go_on = match self.course {
            Course::Mistake(_) => go_on.in_footer_as(Message::Review),
            _ if self.is_solved() => go_on,
            _ => go_on.in_footer_as(Message::Skip),
        };
        let go_on = if self.is_solved() { go_on.without_a_word() } else { go_on };
        bindings.extend([self.hint(), go_on]);
        if self.task.idea.is_some() {
            let show = Binding::new(Message::ShowExample, ExerciseAction::ShowExample);
            bindings.push(show.letter('s').word(Word::Show).in_footer().in_menu());
        }
        bindings.extend(self.what_else(shared));
        bindings.push(menu::turn_the_board());
        bindings.extend(menu::bindings(self.course.subject(), shared));
        bindings
    }

    pub(super) fn has_graduated(&self) -> bool {
        let last = Lesson::all(self.game.rules()).count() - 1;
        matches!(self.course, Course::Lessons { place, is_on_the_path: false } if place == last)
            && self.is_solved()
    }

    fn hint(&self) -> Binding {
        if let Course::Lessons { .. } = self.course {
            return Binding::new(Message::Hint, ExerciseAction::Hint)
                .key(Key::Char('i'))
                .word(Word::Hint);
        }
        let hint = Binding::new(Message::Hint, ExerciseAction::Hint)
            .letter('i')
            .word(Word::Hint)
            .in_menu()
            .in_footer();
        hint.keeping_its_place(true).only_if(self.takes_moves(), Message::NoHintNow)
    }

    fn what_else(&self, shared: &Shared) -> Vec<Binding> {
        let rules = self.game.rules();
        match &self.course {
            Course::Lessons { .. } if self.has_graduated() => {
                let mut next = NextGame { rules, ..shared.next_game.clone() };
                next.seat(Some(Computer { side: Side::White, level: Level::FIRST_GUESS }));
                let play = Action::NewGame(Box::new(next));
                let puzzles = Binding::new(Message::TryThePuzzles, Action::Puzzles(None));
                vec![
                    puzzles.letter('z').in_menu(),
                    Binding::new(Message::PlayTheComputer, play)
                        .letter('c')
                        .word(Word::Play)
                        .in_menu(),
                ]
            }
            Course::Puzzles(puzzles) => {
                let player = puzzles.set.player.as_ref();
                let prompt = Prompt::names(PromptKind::Solver, [(Message::YourName, player)]);
                vec![
                    Binding::new(Message::Endings, ExerciseAction::Endings)
                        .letter('e')
                        .word(Word::Endings)
                        .in_menu(),
                    Binding::new(Message::ChangePlayer, prompt).letter('p').in_menu(),
                ]
            }
            Course::Lessons { .. } | Course::Idea(..) | Course::Mistake(_) => Vec::new(),
        }
    }

    /// With the better move made.
    pub(super) fn play_on(&mut self, shared: &mut Shared) {
        let Course::Mistake(practice) = &self.course else { return };
        let mut practice = (**practice).clone();
        match practice.record.game.play_all(self.game.moves()) {
            Ok(()) => shared.go(Action::play_on(practice)),
            Err(why) => shared.warn(Message::Illegal(why, practice.game().position())),
        }
    }
}

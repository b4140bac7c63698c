//! What can be done in an exercise.

use checkers::{Side, engine::Level};

use super::{Course, Exercise, PuzzleSet, show_example};
use crate::{
    app::{
        Binding, Bindings, Effect, Ending, Key, Prompt, Remark, Shared, Step, TakesMoves, menu,
        move_entry,
    },
    coach::{Drill, Lesson},
    model::{Computer, Name},
    text::{Message, Word},
};

impl Bindings for Exercise {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let mut bindings = match &self.course {
            _ if self.is_wrong_try() => {
                menu::on_enter(Binding::new(Message::TryAgain, Self::offer_again))
            }
            _ if !self.is_solved() => move_entry::bindings(self),
            Course::Mistake(_) => {
                menu::on_enter(Binding::new(Message::PlayOn, Self::play_on).word(Word::Play))
            }
            Course::Lessons { .. } | Course::Idea(..) | Course::Puzzles(_) => {
                menu::on_enter(Binding::new(Message::GoOn, Self::go_on))
            }
        };
        let next = match self.course {
            Course::Lessons { .. } | Course::Idea(..) => Message::NextLesson,
            Course::Puzzles(_) => Message::NextPuzzle,
            Course::Mistake(_) => Message::BackToTheReview,
        };
        let go_on = Binding::new(next, Self::go_on).letter('n').word(Word::Next).in_menu();
        let go_on = match self.course {
            Course::Mistake(_) => go_on.in_footer_as(Message::Review),
            _ if self.is_solved() => go_on,
            _ => go_on.in_footer_as(Message::Skip),
        };
        bindings.extend([self.hint(), go_on]);
        bindings.extend(self.what_else());
        bindings.push(menu::turn_the_board());
        bindings.extend(menu::bindings(self.course.subject(), shared));
        bindings
    }
}

impl Exercise {
    pub(super) fn has_graduated(&self) -> bool {
        let last = Lesson::all(self.game.rules()).count() - 1;
        matches!(self.course, Course::Lessons { place, is_on_the_path: false } if place == last)
            && self.is_solved()
    }

    fn hint(&self) -> Binding<Self> {
        if let Course::Lessons { .. } = self.course {
            let explain = |_: &mut Self, shared: &mut Shared| {
                shared.notice = vec![Remark::plain(Message::NoHintInLessons)]
            };
            return Binding::new(Message::Hint, explain).key(Key::Char('i')).word(Word::Hint);
        }
        let hint = Binding::new(Message::Hint, Self::ask_for_hint)
            .letter('i')
            .word(Word::Hint)
            .in_menu()
            .in_footer();
        hint.keeping_its_place(true).only_if(self.takes_moves(), Message::NoHintNow)
    }

    fn what_else(&self) -> Vec<Binding<Self>> {
        let rules = self.game.rules();
        match &self.course {
            &Course::Idea(idea, _) => {
                let show = Binding::new(Message::ShowExample, move |_, shared| {
                    show_example(idea, rules, shared)
                });
                vec![show.letter('s').word(Word::Show).in_footer().in_menu()]
            }
            Course::Lessons { .. } if self.has_graduated() => {
                let play = move |_: &mut Self, shared: &mut Shared| {
                    shared
                        .next_game
                        .seat(Some(Computer { side: Side::White, level: Level::Beginner }));
                    shared.next_game.rules = rules;
                    shared.go(Step::NewGame);
                };
                let puzzles =
                    Binding::new(Message::TryThePuzzles, |_, shared| Self::open_puzzles(shared));
                vec![
                    puzzles.letter('z').in_menu(),
                    Binding::new(Message::PlayTheComputer, play)
                        .letter('c')
                        .word(Word::Play)
                        .in_menu(),
                ]
            }
            Course::Puzzles(puzzles) => {
                let set = puzzles.set.clone();
                let prompt =
                    Prompt::names(Message::AskNames, [(Message::YourName, set.player.as_ref())]);
                let change = move |_: &mut Self, shared: &mut Shared, fields: &[String]| {
                    let player = fields.first().and_then(|name| Name::new(name));
                    shared.effects.push(Effect::OpenPuzzles(PuzzleSet { player, ..set }));
                };
                let endings = |puzzle: &mut Self, shared: &mut Shared| {
                    let first = Ending::new(Drill::TwoKings, &puzzle.game, true);
                    shared.push(first);
                };
                vec![
                    Binding::new(Message::Endings, endings)
                        .letter('e')
                        .word(Word::Endings)
                        .in_menu(),
                    Binding::with_prompt(Message::ChangePlayer, prompt, change)
                        .letter('p')
                        .in_menu(),
                ]
            }
            Course::Lessons { .. } | Course::Mistake(_) => Vec::new(),
        }
    }

    /// With the better move made.
    fn play_on(&mut self, shared: &mut Shared) {
        let Course::Mistake(practice) = &self.course else { return };
        let mut practice = (**practice).clone();
        match practice.record.game.play_all(self.game.moves()) {
            Ok(()) => shared.play_on(practice),
            Err(why) => shared.warn(Message::Illegal(why, practice.game().position())),
        }
    }
}

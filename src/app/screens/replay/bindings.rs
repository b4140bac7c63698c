//! What can be done in any replay.

use checkers::Game;

use super::{Origin, Replay};
use crate::{
    app::{Binding, Bindings, Key, Page, Screen, Setup, Shared, Step, Wording, menu},
    coach::Review,
    text::{Message, Word},
};

impl Bindings for Replay {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        // Of two bindings on one key the first is taken, so the cursor's come first.
        let mut bindings = self.cursor_bindings();
        let mut others = self.up_and_down();
        if self.review.is_some() {
            others.extend(self.demo_bindings());
        }
        others.extend(self.steps());
        others.extend(self.study_bindings());
        others.push(self.play_on_binding(shared));
        others.extend(self.ways_out());
        let is_making_a_move = self.is_making_a_move();
        bindings.extend(others.into_iter().map(|other| other.not_in_footer_if(is_making_a_move)));
        bindings.extend(menu::bindings(self.subject(), shared));
        bindings
    }
}

impl Replay {
    fn steps(&self) -> Vec<Binding<Self>> {
        let game = &self.navigator.record.game;
        let step = |name, step: fn(&mut Game)| {
            Binding::new(name, move |replay: &mut Self, shared| replay.travel(shared, step))
                .in_menu()
        };
        vec![
            Binding::label(Message::KeySideways, Message::Step).in_footer_if(self.review.is_none()),
            step(Message::StepBack, |game| _ = game.undo())
                .key(Key::Left)
                .letter('u')
                .key(Key::BackTab)
                .key(Key::Backspace)
                .word(Word::Undo)
                .keeping_its_place(true)
                .only_if(game.can_undo(), Message::NothingToUndo),
            step(Message::StepForward, |game| _ = game.redo())
                .key(Key::Right)
                .letter('r')
                .key(Key::Tab)
                .word(Word::Redo)
                .word(Word::Next)
                .keeping_its_place(true)
                .only_if(game.can_redo(), Message::NothingToRedo),
            step(Message::GoToTheStart, |game| game.go_to(0))
                .key(Key::Home)
                .key(Key::PageUp)
                .help_as(Message::GoToTheStart),
            step(Message::GoToTheEnd, |game| game.go_to(usize::MAX))
                .key(Key::End)
                .key(Key::PageDown)
                .help_as(Message::GoToTheEnd),
        ]
    }

    /// Up and Down go round a review's turning points, or else scroll the note.
    fn up_and_down(&self) -> Vec<Binding<Self>> {
        if self.review.is_some() {
            return self.review_bindings();
        }
        let scroll_up = |replay: &mut Self, _: &mut Shared| {
            replay.navigator.scroll_up();
        };
        vec![
            Binding::new(Message::ScrollTheNote, |replay: &mut Self, _| {
                replay.navigator.scroll_down()
            })
            .key(Key::Down)
            .help_as(Message::ScrollTheNote),
            Binding::new(Message::Back, scroll_up).key(Key::Up),
        ]
    }

    fn play_on_binding(&self, shared: &Shared) -> Binding<Self> {
        let game = &self.navigator.record.game;
        let play_on = if self.review.is_some() {
            Binding::new(Message::TryAgainFromHere, Self::play_on)
                .help_as(Message::TryAgainFromHere)
        } else {
            let question = Wording {
                text: Message::AskPlayOn,
                no: Message::NoKeepLooking,
                yes: Message::YesNewGame,
            };
            Binding::new(Message::PlayOnFromHere, Self::play_on)
                .help_as(Message::PlayOnFromHere)
                .asking((!shared.is_plain()).then_some(question))
        };
        let has_moves = !game.position().legal_moves(game.rules()).is_empty();
        let play_on = if self.turning_point().is_some() {
            play_on
        } else {
            play_on.in_footer_as(Message::PlayOn)
        };
        play_on
            .key(Key::Enter)
            .word(Word::Play)
            .in_menu()
            .only_if(has_moves, Message::NoPositionToPlayOn)
    }

    fn ways_out(&self) -> Vec<Binding<Self>> {
        let length = self.whole.moves().len();
        let review = Binding::new(Message::Review, move |replay: &mut Self, _| {
            replay.review = Some(Review::new(length));
            replay.analysis.is_on = false;
        });
        let review = review.letter('v').word(Word::Review).in_menu().in_footer();
        let mut bindings = vec![
            review.only_if(self.review.is_none() && length > 0, Message::NoReviewNow),
            Binding::opening(Message::OpenStudy, Page::Study).in_menu(),
            Binding::new(Message::OpenSetUp, |_, shared| Setup::open(None, shared)).in_menu(),
            menu::turn_the_board(),
        ];
        match &self.origin {
            Origin::Played(_) => {
                let rematch = |replay: &mut Self, shared: &mut Shared| {
                    if let Origin::Played(session) = &replay.origin {
                        shared.rematch(session);
                    }
                };
                bindings.push(
                    Binding::new(Message::NextGame, rematch).letter('n').in_menu().in_footer(),
                );
            }
            Origin::File { is_listed: true } => {
                let back = Binding::new(Message::ListOfGames, |_, shared| shared.go(Step::Back));
                bindings.push(back.letter('g').in_menu());
            }
            Origin::File { .. } | Origin::Saved | Origin::Study | Origin::SetUp => {}
        }
        bindings
    }
}

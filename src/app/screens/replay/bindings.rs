//! What can be done in any replay.

use super::{Origin, Replay};
use crate::{
    app::{Action, Binding, Key, Page, ReplayAction, Screen, Shared, Wording, menu},
    text::{Message, Word},
};

impl Replay {
    pub(super) fn all_bindings(&self, shared: &Shared) -> Vec<Binding> {
        // Of two bindings on one key the first is taken, so the cursor's come first.
        let mut bindings = self.cursor_bindings();
        let mut others = self.up_and_down();
        if self.review.is_some() {
            others.extend(self.demo_bindings());
        }
        others.extend(self.steps());
        others.extend(self.study_bindings());
        others.push(self.play_on_binding());
        others.extend(self.ways_out());
        let is_making_a_move = self.is_making_a_move();
        bindings.extend(others.into_iter().map(|other| other.not_in_footer_if(is_making_a_move)));
        bindings.extend(menu::bindings(self.subject(), shared));
        bindings
    }

    fn steps(&self) -> Vec<Binding> {
        let game = &self.navigator.record.game;
        let step = |name, step: ReplayAction| Binding::new(name, step).in_menu();
        vec![
            Binding::label(Message::KeySideways, Message::Step).in_footer_if(self.review.is_none()),
            step(Message::StepBack, ReplayAction::StepBack)
                .key(Key::Left)
                .letter('u')
                .key(Key::BackTab)
                .key(Key::Backspace)
                .word(Word::Undo)
                .keeping_its_place(true)
                .only_if(game.can_undo(), Message::NothingToUndo),
            step(Message::StepForward, ReplayAction::StepForward)
                .key(Key::Right)
                .letter('r')
                .key(Key::Tab)
                .word(Word::Redo)
                .word(Word::Next)
                .keeping_its_place(true)
                .only_if(game.can_redo(), Message::NothingToRedo),
            step(Message::GoToTheStart, ReplayAction::GoTo(0))
                .key(Key::Home)
                .key(Key::PageUp)
                .help_as(Message::GoToTheStart),
            step(Message::GoToTheEnd, ReplayAction::GoTo(usize::MAX))
                .key(Key::End)
                .key(Key::PageDown)
                .help_as(Message::GoToTheEnd),
        ]
    }

    /// Up and Down go round a review's turning points, or else scroll the note.
    fn up_and_down(&self) -> Vec<Binding> {
        if self.review.is_some() {
            return self.review_bindings();
        }

        vec![
            Binding::new(Message::ScrollTheNote, ReplayAction::ScrollDown)
                .key(Key::Down)
                .help_as(Message::ScrollTheNote),
            Binding::new(Message::Back, ReplayAction::ScrollUp).key(Key::Up),
        ]
    }

    fn play_on_binding(&self) -> Binding {
        let game = &self.navigator.record.game;
        let play_on = if self.review.is_some() {
            Binding::new(Message::TryAgainFromHere, ReplayAction::PlayOn)
                .help_as(Message::TryAgainFromHere)
        } else {
            let question =
                Wording::guard(Message::AskPlayOn, Message::NoKeepLooking, Message::YesNewGame);
            Binding::new(Message::PlayOnFromHere, ReplayAction::PlayOn)
                .help_as(Message::PlayOnFromHere)
                .asking(Some(question))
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

    fn ways_out(&self) -> Vec<Binding> {
        let length = self.whole.moves().len();
        let review = Binding::new(Message::Review, ReplayAction::Review);
        let review = review.letter('v').word(Word::Review).in_menu().in_footer();
        let mut bindings = vec![
            review.only_if(self.review.is_none() && length > 0, Message::NoReviewNow),
            Binding::new(Message::OpenStudy, Action::Menu(Page::Study)).in_menu(),
            Binding::new(Message::OpenSetUp, Action::SetUp(None)).in_menu(),
            menu::turn_the_board(),
        ];
        match &self.origin {
            Origin::Played(_) => {
                bindings.push(
                    Binding::new(Message::NextGame, ReplayAction::Rematch)
                        .asking(Some(Wording::guard(
                            Message::AskNextGame,
                            Message::NoKeepLooking,
                            Message::YesNewGame,
                        )))
                        .letter('n')
                        .in_menu()
                        .in_footer(),
                );
            }
            Origin::File { is_listed: true } => {
                let back = Binding::new(Message::ListOfGames, Action::Back);
                bindings.push(back.letter('g').in_menu());
            }
            Origin::File { .. } | Origin::Saved | Origin::Study | Origin::SetUp => {}
        }
        bindings
    }
}

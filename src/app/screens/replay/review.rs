//! The review of a replayed game: a lesson for each person who played it.

use checkers::Move;

use super::{Origin, Replay};
use crate::{
    app::{Action, Binding, Exercise, Key, Remark, ReplayAction, Shared, Suggestion, demo},
    coach::{Fault, GameState, Judgement, Mistake, Review, TurningPoint},
    model::{Attempt, AttemptKind},
    store::Write,
    text::{Message, Word},
};

impl Replay {
    pub fn points(&self) -> &[TurningPoint] {
        self.review.as_ref().map_or(&[], Review::points)
    }

    pub fn name_of(&self, point: &TurningPoint, shared: &Shared) -> Message {
        let mover = shared.called(&self.players, point.mover);
        Message::TurningPoint(self.whole.move_number(point.ply), mover, Box::new(point.clone()))
    }

    /// The turning point that the board shows, if it shows one.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.shown_review()?.point_at(self.navigator.ply())
    }

    /// A review is of the main line, and makes way for the engine.
    pub fn shown_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| !self.analysis.is_on && !self.navigator.is_in_a_side_line())
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.turning_point()?.mistake()
    }

    /// The good moves here, while the player has yet to look for one.
    fn hidden_answers(&self) -> Option<&[Move]> {
        self.mistake()
            .filter(|_| !self.revealed.contains(&self.navigator.ply()))
            .map(|mistake| &mistake.good_moves[..])
    }

    fn go_to_turning_point(&mut self, index: usize) {
        let main = self.navigator.tree.main_line();
        if let Some(&node) = self.points().get(index).and_then(|point| main.get(point.ply)) {
            self.go_to(node);
        }
    }

    pub(super) fn next_turning_point(&mut self) {
        let later = self.points().iter().position(|point| point.ply > self.navigator.ply());
        self.go_to_turning_point(later.unwrap_or(0));
    }

    pub(super) fn previous_turning_point(&mut self) {
        let earlier = self.points().iter().rposition(|point| point.ply < self.navigator.ply());
        self.go_to_turning_point(earlier.unwrap_or(self.points().len().saturating_sub(1)));
    }

    /// Lets the player look for a better move, if one is being asked for.
    pub(super) fn try_again(&mut self, shared: &mut Shared) -> bool {
        let Some(good_moves) = self.hidden_answers().map(<[Move]>::to_vec) else { return false };
        let Ok(practice) = self.continuation() else { return false };
        self.revealed.push(self.navigator.ply());
        shared.push(Exercise::mistake(practice, good_moves));
        true
    }

    pub(super) fn show_what_followed(&mut self, shared: &mut Shared) {
        let (Some(point), state) =
            (self.turning_point(), GameState::of(&self.navigator.record.game))
        else {
            return;
        };
        demo::show(
            state,
            &point.line,
            Message::Judgement(Box::new(point.clone())),
            shared.is_turned,
            shared,
        );
    }

    pub(super) fn show_what_was_better(&mut self, shared: &mut Shared) {
        let Some(mistake) = self.mistake() else { return };
        let state = GameState::of(&self.navigator.record.game);
        demo::show(
            state,
            &mistake.better_line,
            Message::BetterWas(mistake.better, state.position.turn()),
            shared.is_turned,
            shared,
        );
        self.revealed.push(self.navigator.ply());
    }

    pub(super) fn review_bindings(&self) -> Vec<Binding> {
        let find = Binding::new(Message::FindIt, ReplayAction::FindABetterMove);
        let is_on_the_path =
            matches!(&self.origin, Origin::Played(session) if session.is_on_the_path);
        let go_on =
            Binding::new(Message::GoOnLearning, Action::OpenLearn).key(Key::Enter).in_menu();
        vec![
            find.key(Key::Enter)
                .in_footer()
                .only_if(self.hidden_answers().is_some(), Message::NotNow),
            go_on.in_footer().only_if(is_on_the_path, Message::NotNow),
            Binding::new(Message::NextPoint, ReplayAction::NextPoint)
                .key(Key::Tab)
                .key(Key::Down)
                .word(Word::Point)
                .in_footer_if(!self.points().is_empty())
                .help_as(Message::NextPoint),
            Binding::new(Message::Back, ReplayAction::PreviousPoint).key(Key::BackTab).key(Key::Up),
        ]
    }

    pub(super) fn demo_bindings(&self) -> [Binding; 2] {
        let show = Binding::new(Message::ShowMe, ReplayAction::ShowWhatFollowed)
            .letter('s')
            .word(Word::Show);
        let better = Binding::new(Message::ShowBetter, ReplayAction::ShowWhatWasBetter)
            .letter('b')
            .word(Word::Better);
        [
            show.in_footer().only_if(self.turning_point().is_some(), Message::NothingToShow),
            better
                .in_footer_as(Message::Answer)
                .only_if(self.mistake().is_some(), Message::NothingToShow),
        ]
        .map(Binding::in_menu)
    }

    pub(super) fn suggestions(&self) -> Vec<Suggestion> {
        let Some(point) = self.turning_point() else { return Vec::new() };
        match &point.judgement {
            Judgement::Fine(_) => vec![Suggestion::GoodMove(point.played)],
            Judgement::Mistake(_) if self.hidden_answers().is_some() => {
                vec![Suggestion::BadMove(point.played)]
            }
            Judgement::Mistake(mistake) => {
                vec![Suggestion::BadMove(point.played), Suggestion::GoodMove(mistake.better.best)]
            }
        }
    }

    pub(super) fn review_remarks(&self, review: &Review, shared: &Shared) -> Vec<Remark> {
        if let Some(percent) = review.percent_done() {
            return vec![Remark::news(Message::Reviewing(percent))];
        }
        let Some(point) = self.turning_point() else {
            return vec![match review.points().len() {
                0 => Remark::news(Message::NoTurningPoint),
                count => Remark::plain(Message::TurningPoints(count)),
            }];
        };
        let judgement = Remark::plain(Message::Judgement(Box::new(point.clone())));
        let Some(mistake) = point.mistake() else {
            return vec![Remark::news(self.name_of(point, shared)), judgement];
        };
        let next = match self.hidden_answers() {
            None => Message::BetterWas(mistake.better, point.mover),
            Some(_) => Message::FindABetterMove,
        };
        vec![Remark::warning(self.name_of(point, shared)), judgement, Remark::news(next)]
    }

    pub(super) fn finish_review(&mut self, shared: &mut Shared) {
        let has_lost =
            |point: &TurningPoint| point.mistake().is_some_and(|mistake| mistake.loses_the_game);
        self.go_to_turning_point(self.points().iter().position(has_lost).unwrap_or(0));

        // A player's own mistakes join their puzzles.
        let attempt = |point: &TurningPoint| {
            let mistake = point.mistake().filter(|mistake| mistake.fault != Fault::TooDeep)?;
            let event = AttemptKind::Mistake(mistake.good_moves.clone());
            let position = self.whole.positions().nth(point.ply)?;
            Some(Attempt {
                player: self.players.names[point.mover].clone(),
                rules: self.whole.rules(),
                position,
                event,
            })
        };
        if matches!(self.origin, Origin::Played(_) | Origin::Saved) {
            shared.save(Write::Attempts(self.points().iter().filter_map(attempt).collect()));
        }
    }
}

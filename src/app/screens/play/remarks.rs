//! What is said about a game.

use checkers::{BySide, Claim, Illegal};

use super::Play;
use crate::{
    app::{Controller, HintStep, Remark, Shared, TakesMoves},
    model::sorted_moves,
    store::Report,
    text::Message,
};

impl Play {
    /// Says what is worth remarking on in the last move.
    pub(super) fn report_move(&self, shared: &mut Shared) {
        let game = self.game();
        shared.report_move(game);
        let Some((before, played)) = game.last_move().filter(|_| game.outcome().is_none()) else {
            return;
        };
        let (mover, to) = (shared.called(&self.session.players, before.turn()), played.to());
        let could_go_on = game.check_start(to) == Err(Illegal::OneJumpATurn);
        let news = if shared.is_plain() {
            could_go_on.then_some(Message::OneJumpATurn)
        } else if before.crowns(played) {
            Some(Message::Crowned(mover, to))
        } else if could_go_on {
            Some(Message::StopsAfterOneJump(mover, to))
        } else {
            played.is_jump().then(|| Message::Took(mover, played.captured().len()))
        };
        shared.notice.extend(news.map(Remark::news));
    }

    pub(super) fn standing(&self, shared: &Shared) -> Vec<Remark> {
        let game = self.game();
        let mut said = Vec::new();
        if game.outcome().is_some() {
            return match self.report.clone() {
                Some(Report::Overruled) => vec![Remark::warning(Message::ResultIsOverruled)],
                Some(Report::Waiting(why)) => vec![
                    Remark::warning(Message::ResultIsWaiting),
                    Remark::warning(Message::Trouble(why)),
                ],
                Some(Report::Recorded) | None => said,
            };
        }
        if self.session.is_paused() && shared.is_plain() {
            said.push(Remark::news(Message::ClocksArePaused));
        }
        let refusal = Message::Illegal(Illegal::JumpCompulsory, game.position());
        let is_told = shared.notice.iter().any(|remark| remark.message == refusal);
        if !game.position().jumpers().is_empty() && self.entry.held().len() < 2 && !is_told {
            said.push(Remark::warning(Message::JumpIsCompulsory));
        }
        if self.offers_to_resign {
            said.push(Remark::news(Message::OffersToResign(shared.is_plain())));
        }
        let certain = self.hint.as_ref().and_then(|hint| hint.solution).map(Message::Certain);
        said.extend(certain.map(Remark::news));
        let hint = match (self.hint_step, self.advice()) {
            (HintStep::None, _) => None,
            (_, None) => Some(Message::LookingForAHint),
            (HintStep::Move, Some(advice)) => {
                Some(Message::HintMove(advice, game.position().turn()))
            }
            (_, Some(advice)) => Some(Message::HintPiece(advice.best.from())),
        };
        said.extend(hint.map(Remark::news));
        let claim = match (game.claim(), self.session.repeating_move(), shared.is_plain()) {
            (None, None, _) => None,
            (claim, _, false) => Some(Message::PressToClaim(claim.unwrap_or(Claim::Repetition))),
            (Some(claim), _, true) => Some(Message::ClaimIsOpen(claim)),
            (None, Some(repeating), true) => Some(Message::ClaimByMoveIsOpen(repeating)),
        };
        said.extend(claim.map(Remark::news));
        said
    }

    pub(super) fn prompts(&self, shared: &Shared) -> Vec<Remark> {
        let can_review = self.reviewable().is_some();
        let mut said = Vec::new();
        if self.game().outcome().is_some() {
            said.extend(self.praise().map(Remark::news));
            said.extend(
                (self.report == Some(Report::Recorded))
                    .then(|| Remark::plain(Message::ResultIsRecorded)),
            );
            return said;
        }
        if self.is_withheld() {
            said.push(Remark::plain(Message::PressToStartRematch));
        } else if self.awaits_reply() {
            said.push(Remark::plain(Message::Thinking));
        } else if self.takes_moves() && !(self.hint_step != HintStep::None && self.entry.is_empty())
        {
            said.extend(self.entry.prompt(self.game(), shared));
        }
        if can_review {
            said.push(Remark::plain(Message::PressToReviewLastGame));
        }
        said
    }

    fn praise(&self) -> Option<Message> {
        let winner = self.game().outcome()?.winner()?;
        let players = &self.session.players;
        match players.level_of(winner) {
            Some(_) => Some(Message::GoodTry),
            None => players.known(winner).map(Message::WellPlayed),
        }
    }

    pub(super) fn spoken_prompts(&self) -> Vec<Remark> {
        let (session, game) = (&self.session, self.game());
        let can_review = self.reviewable().is_some();
        let mut said = Vec::new();
        if game.outcome().is_some() {
            let players = BySide::from_fn(|side| session.players.get(side));
            said.push(Message::MatchStands(players, session.score()));
            said.push(if session.fixture.is_some() {
                Message::TypeToGoToTheClub
            } else if can_review {
                Message::TypeForNextGameOrReview
            } else {
                Message::TypeForNextGame
            });
        } else {
            // After a hint, the list would seem to recommend every jump.
            if !game.position().jumpers().is_empty()
                && self.takes_moves()
                && self.hint_step != HintStep::Move
            {
                said.push(Message::MustPlay(sorted_moves(game)));
            }
            said.extend(self.is_withheld().then_some(Message::TypeToStartRematch));
            said.extend(can_review.then_some(Message::TypeToReviewLastGame));
        }
        if game.claim().is_some() || session.repeating_move().is_some() {
            said.push(Message::TypeToClaim);
        }
        if let Some(clock) = session.clock() {
            said.push(Message::TimeLeft(BySide::from_fn(|side| clock.shown(side))));
        }
        said.into_iter().map(Remark::plain).collect()
    }
}

//! What is said about a game.

use checkers::{Claim, Illegal, Side, pdn::Verdict};

use super::Play;
use crate::{
    app::{Controller, HintStep, Remark, Shared, TakesMoves},
    model::Player,
    store::Recording,
    text::Message,
};

/// A long ending is counted towards its 40 moves from this one on.
const FIRST_COUNTED: usize = 10;

impl Play {
    /// Who has won the match, if this game has decided it.
    pub fn match_result(&self) -> Option<Message> {
        let session = &self.session;
        Some(
            match session.match_verdict().filter(|_| session.is_over() && !session.is_practice())? {
                Verdict::Win(side) => Message::WinsTheMatch(session.players.get(side)),
                Verdict::Draw => Message::MatchIsDrawn,
            },
        )
    }

    /// The record between these two, if there is more to it than this match.
    pub fn history(&self, shared: &Shared) -> Option<Message> {
        let (meeting, score) = shared
            .history
            .clone()
            .filter(|(meeting, _)| Some(meeting) == self.meeting().as_ref())?;
        let leader = if score.wins.white > score.wins.black { Side::White } else { Side::Black };
        let names =
            Box::new([leader, !leader].map(|side| Player::Named(meeting.names[side].clone())));
        (score.games() > meeting.score.games()).then_some(Message::HeadToHead(
            names,
            score.wins[leader],
            score.wins[!leader],
            score.draws,
        ))
    }

    /// Says what is worth remarking on in the last move.
    pub(super) fn report_move(&self, shared: &mut Shared) {
        let game = self.game();
        shared.report_move(game);
        let Some((before, played)) = game.last_move().filter(|_| game.outcome().is_none()) else {
            return;
        };
        let (mover, to) = (shared.called(&self.session.players, before.turn()), played.to());
        let could_go_on = game.check_start(to) == Err(Illegal::OneJumpATurn);
        shared.notice.extend(could_go_on.then(|| Remark::spoken(Message::OneJumpATurn)));
        let news = if before.crowns(played) {
            Some(Message::Crowned(mover, to))
        } else if could_go_on {
            Some(Message::StopsAfterOneJump(mover, to))
        } else {
            played.is_jump().then(|| Message::Took(mover, played.captured().len()))
        };
        shared.notice.extend(news.map(Remark::news));
    }

    /// How the game stands, apart from what to do next.
    pub fn standing(&self, shared: &Shared) -> Vec<Remark> {
        let game = self.game();
        let mut said = Vec::new();
        if game.outcome().is_some() {
            return match shared.store.recording() {
                Some(Recording::Overruled) => vec![Remark::warning(Message::ResultIsOverruled)],
                Some(Recording::Waiting(why)) => vec![
                    Remark::warning(Message::ResultIsWaiting),
                    Remark::warning(Message::Trouble(why)),
                ],
                Some(Recording::Recorded) | None => said,
            };
        }
        if self.session.is_paused() {
            said.push(Remark::spoken(Message::ClocksArePaused));
        }
        said.extend(self.is_waiting.then(|| Remark::warning(Message::ClockWaits)));
        let refusal = Message::Illegal(Illegal::JumpCompulsory, game.position());
        let is_told = shared.notice.iter().any(|remark| remark.message == refusal);
        if !game.position().jumpers().is_empty()
            && self.entry.held().len() < 2
            && !is_told
            && self.giveaway.is_none()
        {
            said.push(Remark::warning(Message::JumpIsCompulsory));
        }
        if self.offers_to_resign {
            said.push(Remark::news(Message::OffersToResign));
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
        said.extend(self.hints_used().map(Remark::plain));
        let claim = game.claim().or(self.session.repeating_move().map(|_| Claim::Repetition));
        said.extend(claim.map(Message::PressToClaim).map(Remark::warning));
        let quiet = game.quiet_moves() / 2;
        if claim.is_none() && quiet >= FIRST_COUNTED {
            said.push(Remark::plain(Message::QuietMoves(quiet)));
        }
        said
    }

    pub(super) fn prompts(&self, shared: &Shared) -> Vec<Remark> {
        let can_review = self.reviewable().is_some();
        let mut said = Vec::new();
        if self.game().outcome().is_some() {
            said.extend(self.praise().filter(|_| self.match_result().is_none()).map(Remark::news));
            said.extend(self.hints_used().map(Remark::plain));
            said.extend(
                (shared.store.recording() == Some(Recording::Recorded))
                    .then(|| Remark::plain(Message::ResultIsRecorded)),
            );
            return said;
        }
        if let Some(square) = self.giveaway.and_then(|jump| jump.captured().iter().next()) {
            said.extend([
                Remark::warning(Message::GivenAway(square)),
                Remark::plain(Message::PressToUndoOrGoOn),
            ]);
        } else if self.is_withheld() {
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
}

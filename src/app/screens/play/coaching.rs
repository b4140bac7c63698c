//! What a game against the computer does for a learner.

use checkers::{Outcome, Position, engine::Level};

use super::{ComputerMove, Play};
use crate::{
    app::{HintStep, Shared, TakesMoves},
    coach::{GameState, Payoff},
    model::{Attempt, AttemptKind},
    store::Write,
    text::Message,
};

/// A win with more moves hinted than this is not the player's own.
const MOST_HINTS: u16 = 3;

impl Play {
    /// A move counts as hinted once, however often and in whatever way it is shown.
    pub(super) fn set_hint_step(&mut self, step: HintStep) {
        if step == HintStep::Move && self.hint_step != step {
            self.session.hinted_moves = self.session.hinted_moves.saturating_add(1);
        }
        self.hint_step = step;
    }

    /// In a game that can earn a star.
    pub(super) fn hints_used(&self) -> Option<Message> {
        let count = self.session.hinted_moves;
        let is_news = if self.session.is_over() {
            count > MOST_HINTS
        } else {
            self.hint_step == HintStep::Move
        };
        (self.session.is_on_the_path && is_news).then_some(Message::HintsUsed(count, MOST_HINTS))
    }

    /// It earns the path's stars, and sets the level that `auto` plays at.
    pub(super) fn record_the_result(&self, shared: &mut Shared) {
        let (session, game) = (&self.session, self.game());
        let Some((computer, winner)) =
            session.players.computer.zip(game.outcome().and_then(Outcome::winner))
        else {
            return;
        };
        let player = session.players.names[!computer.side].clone();
        if session.is_on_the_path {
            shared.learning = Some((player.clone(), game.rules()));
        }
        let is_followed =
            session.is_on_the_path || player.is_some() || matches!(computer.level, Level::Auto(_));
        if !is_followed || session.is_practice() || game.start() != Position::START {
            return;
        }
        let event = match winner {
            _ if winner == computer.side => AttemptKind::Lost(computer.level),
            _ if session.hinted_moves > MOST_HINTS => AttemptKind::Hinted,
            _ => AttemptKind::Won(computer.level),
        };
        shared.save(Write::Attempts(vec![Attempt {
            player,
            rules: game.rules(),
            position: game.position(),
            event,
        }]));
    }

    /// In the path's first games, a piece that is given away for nothing may be taken back.
    pub(super) fn wait_after_a_giveaway(&mut self) {
        let is_a_first_game =
            self.session.players.computer.is_some_and(|computer| computer.level <= Level::Easy);
        let is_watched =
            is_a_first_game && self.session.is_on_the_path && self.session.is_computers_turn();
        let Some((position, played)) = self.game().last_move().filter(|_| is_watched) else {
            return;
        };
        let state = GameState { position, rules: self.game().rules() };
        let loses = |first| [1, 5].iter().all(|&plies| state.payoff(first, plies) < Payoff::EVEN);
        if loses(played) && state.moves().any(|(other, _)| state.payoff(other, 3) >= Payoff::EVEN) {
            self.giveaway = state.line(played, 1).get(1).copied();
            self.reply = ComputerMove::Withheld;
        }
    }

    pub(super) fn is_lost_on_the_path(&self) -> bool {
        let winner = self.game().outcome().and_then(Outcome::winner);
        self.session.is_on_the_path
            && winner.is_some_and(|winner| self.session.players.level_of(winner).is_some())
    }
}

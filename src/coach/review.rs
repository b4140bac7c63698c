//! Who stood better through a game, and what each player can learn from it.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use checkers::{
    Game, Move, Side,
    engine::{Engine, Limit},
};

use super::{
    Advice, Fault, Finding, GameState, Judgement, Mistake, Payoff, Ranking, Reason, Slip,
    TurningPoint,
    proof::{HORIZON, debt, refutation, tactic},
    ranking::worth,
    worth::{DECIDED, MAN, MISTAKE, WINNING, share},
};

/// Positions for a first look at the whole game, and the most for any one position of it.
const SURVEY: u64 = 4_000_000;
const MOST_SURVEY_NODES: u64 = 60_000;
const SECOND_LOOK: u64 = 100_000;
/// For each player.
const SUSPECTS: usize = 10;
const MOST_MISTAKES: usize = 3;
/// A move that keeps all but this share of the chances has turned nothing.
const TRIFLE: f32 = 0.04;
/// The share of the chances that a `??` throws away.
const BLUNDER: f32 = 0.3;
/// So far behind, a game is lost, and its moves get neither blame nor praise.
const LOST: i32 = 150;
/// With so many pieces more, any move wins, and none earns praise.
const EASY_LEAD: i32 = 3;
const LONGEST_PROOF: usize = 30;

struct Reviewer<'a> {
    game: Game,
    moves: Vec<Move>,
    /// Of each position, for its side to move.
    worths: Vec<i32>,
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
}

/// The same game always gets the same review. Returns `None` if it was stopped.
pub fn run(
    mut game: Game,
    computer: Option<Side>,
    engine: &mut Engine,
    stop: &AtomicBool,
    report: &mut impl FnMut(Finding),
) -> Option<Vec<TurningPoint>> {
    engine.clear();
    let moves: Vec<_> = game.moves().collect();
    let nodes = (SURVEY / (moves.len() as u64 + 1)).min(MOST_SURVEY_NODES);
    let mut worths = vec![0; moves.len() + 1];
    // From the end, so that what came of a position is known when it is judged.
    for ply in (0..=moves.len()).rev() {
        game.go_to(ply);
        worths[ply] = worth(&game, nodes, engine, stop)?;
        let is_blacks = game.position().turn() == Side::Black;
        report(Finding::Share(ply, share(if is_blacks { worths[ply] } else { -worths[ply] })));
    }
    let mut reviewer = Reviewer { game, moves, worths, engine, stop };
    let mut points = Vec::new();
    for person in Side::BOTH.into_iter().filter(|&side| Some(side) != computer) {
        let losing = reviewer.losing_move(person);
        let until = losing.as_ref().map_or(usize::MAX, |point| point.ply);
        let room = MOST_MISTAKES - usize::from(losing.is_some());
        points.extend(losing);
        points.extend(reviewer.mistakes(person, until, room));
        points.extend(reviewer.finest_move(person, until));
    }
    points.sort_by_key(|point| point.ply);
    points.dedup_by_key(|point| point.ply);
    (!stop.load(std::sync::atomic::Ordering::Relaxed)).then_some(points)
}

impl Reviewer<'_> {
    fn plies_of(&self, side: Side) -> impl Iterator<Item = usize> + use<> {
        (usize::from(self.game.start().turn() != side)..self.moves.len()).step_by(2)
    }

    /// A move throws away what its player had before it, less what is left to them after it.
    fn thrown_away(&self, ply: usize) -> i32 {
        self.worths[ply] + self.worths[ply + 1]
    }

    /// Those before `until` at which the game was not yet lost.
    fn open_plies(&self, side: Side, until: usize) -> impl Iterator<Item = usize> {
        self.plies_of(side).filter(move |&ply| ply < until && self.worths[ply] > -LOST)
    }

    /// Of these, the ones that throw something away, with the most of the chances first.
    fn suspects(&self, plies: impl Iterator<Item = usize>) -> Vec<usize> {
        let chances = |ply: usize| share(self.worths[ply]) - share(-self.worths[ply + 1]);
        let mut suspects: Vec<_> = plies.filter(|&ply| self.thrown_away(ply) >= MISTAKE).collect();
        suspects.sort_by(|&one, &other| chances(other).total_cmp(&chances(one)));
        suspects.truncate(SUSPECTS);
        suspects
    }

    /// The move after which the game stayed lost, however deep its fault lies.
    fn losing_move(&mut self, side: Side) -> Option<TurningPoint> {
        let end = self.moves.len();
        let is_own_turn = self.plies_of(side).last() != end.checked_sub(1);
        if self.worths[end] * if is_own_turn { 1 } else { -1 } > -WINNING {
            return None;
        }
        // A game can slide from level to lost over a few moves. The worst of them is taken.
        let last_level =
            self.plies_of(side).filter(|&ply| self.worths[ply] > -MISTAKE).last().unwrap_or(0);
        let suspects = self.suspects(self.open_plies(side, end).filter(|&ply| ply >= last_level));
        let mut point = suspects.into_iter().find_map(|ply| self.judge(ply, 4 * SECOND_LOOK))?;
        if let Judgement::Mistake(mistake) = &mut point.judgement {
            (mistake.loses_the_game, mistake.is_blunder) = (true, true);
            if mistake.fault == Fault::TooDeep {
                point.line = self.proof(point.ply)?;
            }
        }
        Some(point)
    }

    /// The move, and then best play until it has cost a piece for good.
    fn proof(&mut self, ply: usize) -> Option<Vec<Move>> {
        self.game.go_to(ply);
        let (lead, mut game) = (GameState::of(&self.game).lead(), self.game.clone());
        game.play(self.moves[ply]).ok()?;
        while game.outcome().is_none() && game.moves().len() < ply + LONGEST_PROOF {
            let state = GameState::of(&game);
            let is_own_turn = (game.moves().len() - ply).is_multiple_of(2);
            if is_own_turn
                && state.lead() < lead
                && state
                    .moves()
                    .all(|(next, _)| state.payoff(next, 3) < Payoff::Pieces(lead - state.lead()))
            {
                break;
            }
            let best = self.engine.analyse(&game, Limit::Nodes(SECOND_LOOK / 2), self.stop)?.best();
            game.play(best).ok()?;
        }
        Some(game.moves().skip(ply).collect())
    }

    /// Those that threw away most of the chances, and can be explained.
    fn mistakes(&mut self, side: Side, until: usize, most: usize) -> Vec<TurningPoint> {
        let suspects = self.suspects(self.open_plies(side, until));
        let points = suspects.into_iter().filter_map(|ply| self.judge(ply, SECOND_LOOK));
        let is_explained = |point: &TurningPoint| {
            point.mistake().is_some_and(|mistake| mistake.fault != Fault::TooDeep)
        };
        points.filter(is_explained).take(most).collect()
    }

    fn judge(&mut self, ply: usize, nodes: u64) -> Option<TurningPoint> {
        self.game.go_to(ply);
        let (state, played) = (GameState::of(&self.game), self.moves[ply]);
        let ranking = Ranking::of(&self.game, nodes, self.engine, self.stop)?;
        let (before, after) = (ranking.worth_of(ranking.best), ranking.worth_of(played));
        // Where every move loses, none is the mistake.
        if ranking.is_lost()
            || before <= -LOST
            || before - after < MISTAKE
            || share(before) - share(after) < TRIFLE
            || ranking.as_good().contains(&played)
            || (ranking.is_won() && self.still_wins(played)?)
        {
            return None;
        }
        let mut better = Advice::of(&self.game, &ranking);
        let payoff = |first| state.payoff(first, HORIZON);
        let is_poorer = payoff(played) < payoff(ranking.best);
        let after_better = state.after(better.best);
        let is_allowed_anyway = |answer| after_better.moves().any(|(next, _)| next == answer);
        let punishment = punishment(state, played, is_poorer).filter(|answer| {
            let is_a_crown =
                answer.reason.makes_a_king() || matches!(answer.reason, Reason::Takes(_));
            // A king is no fault of the move if the better one allows one too.
            let crowns_anyway = answer.reason == Reason::Crowns && is_allowed_anyway(answer.best);
            !is_a_crown || (!crowns_anyway && punishment(state, better.best, false).is_none())
        });
        let is_a_missed_chance = is_poorer
            && before - after >= MAN - MISTAKE / 2
            && tactic(state, ranking.best, debt(&self.game)).is_some();
        let fault = match (Slip::of(played, &ranking), punishment) {
            (Some(slip), answer) => Fault::Slip(slip, answer),
            (None, Some(answer)) => Fault::Allows(answer),
            (None, None) if is_a_missed_chance => Fault::MissesAChance,
            (None, None) => Fault::TooDeep,
        };
        let better_line = better.line(state);
        let is_avoided = punishment.is_some_and(|answer| !is_allowed_anyway(answer.best));
        // The reason must be what tells the two moves apart.
        if better.reason.holds_for(&self.game, played) || (is_avoided && better.reason.is_vague()) {
            let reason = if is_avoided { Reason::AvoidsThat } else { Reason::EndsBetter };
            better = Advice {
                situation: better.situation,
                ..Advice::in_full(state, better.best, reason)
            };
        }
        let is_blunder = share(before) - share(after) >= BLUNDER;
        // A small difference of judgement does not count against a move that comes to as much.
        let is_close = |&rival: &Move| {
            before - ranking.worth_of(rival) < (before - after).min(3 * MISTAKE) / 3
                && payoff(rival) >= payoff(ranking.best)
        };
        let mut good_moves = ranking.as_good();
        let close: Vec<_> =
            ranking.worse().filter(is_close).filter(|rival| !good_moves.contains(rival)).collect();
        good_moves.extend(close);
        let mistake =
            Mistake { is_blunder, loses_the_game: false, fault, better, better_line, good_moves };
        let answer = mistake.punishment().map(|answer| answer.line(state.after(played)));
        let line = [vec![played], answer.unwrap_or_default()].concat();
        let judgement = Judgement::Mistake(mistake);
        Some(TurningPoint { ply, mover: state.position.turn(), played, judgement, line })
    }

    /// A slower win is no mistake, and takes a longer search to see.
    fn still_wins(&mut self, played: Move) -> Option<bool> {
        let mut game = self.game.clone();
        game.play(played).ok()?;
        Some(worth(&game, 10 * SECOND_LOOK, self.engine, self.stop)? <= -DECIDED)
    }

    /// The deepest thing that the player saw, where they had a choice and could have gone wrong.
    fn finest_move(&mut self, side: Side, until: usize) -> Option<TurningPoint> {
        let mut sound: Vec<_> = self
            .open_plies(side, until)
            .filter(|&ply| self.thrown_away(ply) < MISTAKE / 2)
            .collect();
        // A combination shows itself in the jumps that follow.
        let jumps =
            |ply: usize| self.moves[ply..].iter().take(5).filter(|played| played.is_jump()).count();
        sound.sort_by_key(|&ply| Reverse(jumps(ply)));
        sound.truncate(6 * SUSPECTS);
        let ranked = sound.into_iter().filter_map(|ply| Some((self.merit(ply)?, ply)));
        let ((_, reason), ply) = ranked.min_by_key(|&((merit, _), ply)| (Reverse(merit), ply))?;
        self.game.go_to(ply);
        let played = self.moves[ply];
        let state = GameState::of(&self.game);
        let advice = Advice::in_full(state, played, reason);
        let line = advice.line(state);
        Some(TurningPoint { ply, mover: side, played, judgement: Judgement::Fine(advice), line })
    }

    fn merit(&mut self, ply: usize) -> Option<(usize, Reason)> {
        self.game.go_to(ply);
        let (state, played) = (GameState::of(&self.game), self.moves[ply]);
        if state.lead() >= EASY_LEAD {
            return None;
        }
        let kept = state.payoff(played, 3);
        let could_go_wrong = state.moves().any(|(rival, _)| state.payoff(rival, 3) < kept);
        let reason = super::reason::effect_of(&self.game, played).filter(|_| could_go_wrong)?;
        // The search may see the piece won back, beyond the proof's horizon.
        let is_a_real_gain = -self.worths[ply + 1] >= MAN * state.lead() + MISTAKE;
        let merit = match reason {
            Reason::Saves(_) => 1,
            _ if !is_a_real_gain => return None,
            Reason::Fork(_) | Reason::Trap(_) | Reason::Gains { gives: 1.., .. } => 3,
            Reason::WinsGame { .. } | Reason::WinsPiece { .. } | Reason::Gains { .. } => 2,
            _ => return None,
        };
        Some((merit, reason))
    }
}

/// What the other side wins by force after `played`: a king, or, if it `is_poorer`, more.
pub fn punishment(state: GameState, played: Move, is_poorer: bool) -> Option<Advice> {
    let after = state.after(played);
    let debt = i32::try_from(played.captured().len()).unwrap_or(0);
    let answers = match refutation(state, played).filter(|_| is_poorer) {
        Some(line) => line.get(1).copied().into_iter().collect(),
        None => after.position.legal_moves(state.rules).to_vec(),
    };
    let is_news = |reason: &Reason| is_poorer || reason.makes_a_king();
    answers.into_iter().find_map(|best| {
        let reason = tactic(after, best, debt).filter(is_news)?;
        // The piece that is lost matters more than the king that is made.
        Some(Advice::plain(
            best,
            if reason.makes_a_king() && best.is_jump() {
                Reason::Takes(best.captured())
            } else {
                reason
            },
        ))
    })
}

//! Which moves to try first, and which to spend less on.

use std::hint;

use arrayvec::ArrayVec;

use crate::{Move, Moves, Position, Rules, Side};

/// The merit of a step that always refutes.
const MOST_MERIT: i32 = 1 << 13;
/// For each side, four directions from each square.
const STEPS: usize = 256;

/// What a step does to the jumps on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Quiet,
    /// It leaves the other side no jump, and prepares one.
    Threat,
    /// It leaves the other side a jump, but every such jump is answered by another.
    Exchange,
    /// It leaves the other side a jump with no such answer.
    Gift,
}

impl Kind {
    pub fn of(step: Move, position: Position, rules: Rules) -> Self {
        let next = position.after(step);
        if next.jumpers().is_empty() {
            if next.is_threatened() { Self::Threat } else { Self::Quiet }
        } else if is_answered(next, rules) {
            Self::Exchange
        } else {
            Self::Gift
        }
    }
}

/// Whether there is a jump, and every one is answered by another.
pub fn is_exchange(position: Position, rules: Rules) -> bool {
    !position.jumpers().is_empty() && is_answered(position, rules)
}

fn is_answered(position: Position, rules: Rules) -> bool {
    let mut is_answered = true;
    position.each_move(rules, |jump| is_answered &= !position.after(jump).jumpers().is_empty());
    is_answered
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub legal: Move,
    /// Its place in the generator's order.
    pub place: u8,
    /// This and `promise` mean nothing until the move is rated.
    pub kind: Kind,
    pub promise: i16,
}

pub type Candidates = ArrayVec<Candidate, { Moves::CAPACITY }>;

/// Fills the list in place, since it is too large to return quickly.
pub fn generate(position: Position, rules: Rules, candidates: &mut Candidates) {
    let mut place = 0;
    position.each_move(rules, |legal| {
        candidates.push(Candidate { legal, place, kind: Kind::Quiet, promise: 0 });
        place += 1;
    });
}

/// Most searches end at the first move, so the rest are not sorted.
pub fn bring_best_forward(candidates: &mut [Candidate]) {
    let mut best = (i16::MIN, 0);
    for (index, candidate) in candidates.iter().enumerate() {
        let this = (candidate.promise, index);
        best = hint::select_unpredictable(this.0 > best.0, this, best);
    }
    candidates.swap(0, best.1);
}

/// By kind and step: how often it has refuted something.
pub struct History([[i16; STEPS]; 4]);

impl History {
    pub const fn new() -> Self {
        Self([[0; STEPS]; 4])
    }

    pub fn rate(&self, position: Position, rules: Rules, candidates: &mut [Candidate]) {
        for candidate in candidates {
            let legal = candidate.legal;
            if legal.is_jump() {
                let taken = legal.captured();
                let worth = taken.len() + (taken & position.kings()).len();
                candidate.promise = i16::try_from(worth).unwrap_or(0);
            } else {
                candidate.kind = Kind::of(legal, position, rules);
                let prior = match candidate.kind {
                    Kind::Quiet => 0,
                    Kind::Threat => 2000,
                    Kind::Exchange => 1200,
                    Kind::Gift => -3500,
                };
                let merit = self.0[candidate.kind as usize][index(position.turn(), legal)];
                candidate.promise = prior + merit;
            }
        }
    }

    /// The last of the steps that were `tried` is a refutation, and the others are not.
    pub fn learn(&mut self, side: Side, tried: &[Candidate], depth: i32) {
        let bonus = (20 * depth * (depth + 1)).min(MOST_MERIT / 4);
        for (count, step) in (1..).zip(tried) {
            let change = if count == tried.len() { bonus } else { -bonus };
            let merit = &mut self.0[step.kind as usize][index(side, step.legal)];
            let old = i32::from(*merit);
            *merit = i16::try_from(old + change - old * bonus / MOST_MERIT).unwrap_or(0);
        }
    }
}

fn index(side: Side, step: Move) -> usize {
    // A step moves a bit up by 1, 7, 25 or 31 places, which two of their bits tell apart.
    let shift = step.to().bit().wrapping_sub(step.from().bit());
    let direction = (shift >> 1 & 1) | (shift >> 3 & 2);
    (u32::from(side == Side::White) << 7 | step.from().bit() << 2 | direction) as usize % STEPS
}

/// How much less deeply to look at a step that comes after `tried` others.
pub fn reduction(step: Candidate, depth: i32, tried: usize, is_scout: bool) -> i32 {
    /// Sixteen times the natural logarithm.
    const LOGARITHMS: [i32; 24] = [
        0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49,
        50,
    ];
    let logarithm = |number: usize| LOGARITHMS[number.min(LOGARITHMS.len() - 1)];
    let lateness = logarithm(depth.unsigned_abs() as usize) * logarithm(tried + 1) * 3 / 16;
    let doubt = match step.kind {
        Kind::Exchange => 10,
        Kind::Quiet | Kind::Threat => 45,
        Kind::Gift => 135,
    };
    let merit = i32::from(step.promise) / 200;
    let care = if is_scout { 0 } else { 100 };
    let hundredths = lateness + doubt - merit - care;
    (hundredths / 100).min(depth - 2).max(0)
}

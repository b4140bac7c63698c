//! Counting move sequences.

use super::{Position, Rules, Side, Squares};

const BATCH: usize = 256;

impl Position {
    /// The number of move sequences of length `depth`, for checking one generator against another.
    /// Two paths that take the same pieces count as two moves.
    ///
    /// ```
    /// # use checkers::{Position, Rules};
    /// assert_eq!(Position::START.perft(Rules::English, 7), 179_740);
    /// ```
    pub fn perft(self, rules: Rules, depth: u8) -> u64 {
        let Some(inner) = depth.checked_sub(1) else { return 1 };
        let turn = if inner % 2 == 0 { self.turn() } else { !self.turn() };
        let mut leaves =
            Leaves { rules, turn, sets: [[Squares::EMPTY; BATCH]; 3], waiting: 0, total: 0 };
        leaves.gather(self, inner);
        leaves.count();
        leaves.total
    }
}

/// Positions whose moves are only counted. They wait in a batch, laid out field by field, so that
/// the compiler can run the generator on several at once.
struct Leaves {
    rules: Rules,
    turn: Side,
    /// The mover's pieces, the other side's, and the kings.
    sets: [[Squares; BATCH]; 3],
    waiting: usize,
    total: u64,
}

impl Leaves {
    fn gather(&mut self, position: Position, depth: u8) {
        match depth {
            0 => self.push(position),
            1 => position.each_move(self.rules, |last| self.push(position.after(last))),
            _ => {
                position.each_move(self.rules, |next| self.gather(position.after(next), depth - 1))
            }
        }
    }

    #[inline]
    fn push(&mut self, position: Position) {
        for (sets, set) in
            self.sets.iter_mut().zip([position.own, position.enemy, position.kings()])
        {
            sets[self.waiting % BATCH] = set;
        }
        self.waiting += 1;
        if self.waiting == BATCH {
            self.count();
        }
    }

    #[inline(never)]
    fn count(&mut self) {
        // Each side gets a loop of its own, in which the directions are constants.
        match self.turn {
            Side::Black => self.count_for(Side::Black),
            Side::White => self.count_for(Side::White),
        }
    }

    #[expect(clippy::inline_always, reason = "it is there to be copied")]
    #[inline(always)]
    fn count_for(&mut self, turn: Side) {
        let ([own, enemy, kings], rules) = (&self.sets, self.rules);
        let position = |index: usize| Position {
            own: own[index],
            enemy: enemy[index],
            kings: kings[index],
            turn,
        };
        let mut counts = [0; BATCH];
        for (index, count) in counts.iter_mut().enumerate() {
            *count = position(index).count_in_bulk(rules).unwrap_or(u32::MAX);
        }
        for (index, &count) in counts.iter().enumerate().take(self.waiting) {
            self.total +=
                if count == u32::MAX { position(index).count_moves(rules) } else { count.into() };
        }
        self.waiting = 0;
    }
}

//! The one move generator.

use super::{Move, Moves, Position, Rules, Squares, squares::Direction};

impl Position {
    /// Every move that the side to move may make. The order is not specified.
    pub fn legal_moves(self, rules: Rules) -> Moves {
        let mut moves = Moves::default();
        self.each_move(rules, |legal| moves.0.push(legal));
        moves
    }

    /// The pieces of the side to move that can jump. If there are any, one of them must.
    pub fn jumpers(self) -> Squares {
        let [a, b, c, d] = Direction::ALL.map(|direction| self.jumpers_toward(direction));
        a | b | c | d
    }

    /// The number of move sequences of length `depth`, for checking one generator against another.
    /// Two paths that take the same pieces count as two moves.
    ///
    /// ```
    /// # use checkers::{Position, Rules};
    /// assert_eq!(Position::START.perft(Rules::English, 7), 179_740);
    /// ```
    pub fn perft(self, rules: Rules, depth: u8) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => count = self.count_moves(rules),
            2 => self.each_move(rules, |first| count += self.after(first).count_moves(rules)),
            _ => self.each_move(rules, |first| count += self.after(first).perft(rules, depth - 1)),
        }
        count
    }

    pub(crate) fn can_step(self) -> bool {
        Direction::ALL.iter().any(|&direction| !self.steppers_toward(direction).is_empty())
    }

    pub(crate) fn count_moves(self, rules: Rules) -> u64 {
        if self.jumpers().is_empty() {
            return Direction::ALL
                .map(|toward| self.steppers_toward(toward).len() as u64)
                .iter()
                .sum();
        }
        let mut count = 0;
        self.each_jump(self.own, rules, &mut |_| count += 1);
        count
    }

    pub(crate) fn each_move(self, rules: Rules, visit: impl FnMut(Move)) {
        self.each_move_from(!Squares::EMPTY, rules, visit);
    }

    pub(super) fn each_move_from(
        self,
        origins: Squares,
        rules: Rules,
        mut visit: impl FnMut(Move),
    ) {
        if !self.jumpers().is_empty() {
            return self.each_jump(origins, rules, &mut visit);
        }
        for direction in Direction::ALL {
            for from in (self.steppers_toward(direction) & origins).unordered() {
                visit(Move::step(from, direction.walk(from, 1)));
            }
        }
    }

    fn each_jump(self, origins: Squares, rules: Rules, visit: &mut impl FnMut(Move)) {
        for direction in Direction::ALL {
            for from in (self.jumpers_toward(direction) & origins).unordered() {
                let jump = Move::step(from, from).hop(direction);
                match rules {
                    Rules::SingleJump => visit(jump),
                    Rules::English => self.jump_on(jump, visit),
                }
            }
        }
    }

    /// A man is still a man here, so on the far row it has no way forward and its turn ends.
    fn jump_on(self, jump: Move, visit: &mut impl FnMut(Move)) {
        let is_king = self.kings().contains(jump.from());
        let (prey, free) = (self.enemy - jump.captured(), self.empty() | jump.from().into());
        let mut ended = true;
        for direction in Direction::ALL {
            let landing = (Squares::from(jump.to()).step(direction) & prey).step(direction) & free;
            if !landing.is_empty() && (is_king || direction.is_forward_for(self.turn())) {
                ended = false;
                self.jump_on(jump.hop(direction), visit);
            }
        }
        if ended {
            visit(jump);
        }
    }

    fn facing(self, direction: Direction) -> Squares {
        if direction.is_forward_for(self.turn()) { self.own } else { self.own & self.kings() }
    }

    fn steppers_toward(self, direction: Direction) -> Squares {
        self.facing(direction) & self.empty().step(direction.opposite())
    }

    fn jumpers_toward(self, direction: Direction) -> Squares {
        let back = direction.opposite();
        self.facing(direction) & (self.empty().step(back) & self.enemy).step(back)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Piece, Rank, Side, Square};

    /// Jumps keep a piece on one of four lattices, each of eight squares joined over nine others.
    /// The lattices mirror one another, so four times the worst of one bounds any position.
    #[test]
    fn no_position_overflows_the_move_list() {
        let jumpers = [1, 3, 10, 12, 17, 19, 26, 28].map(|number| (number, Side::Black));
        let prey = [6, 7, 8, 14, 15, 16, 22, 23, 24].map(|number| (number, Side::White));
        let counts = (0..1 << 17).map(|chosen: u32| {
            let all = jumpers.iter().chain(&prey).enumerate();
            let pieces = all.filter(|(i, _)| chosen >> i & 1 == 1).map(|(_, &(number, side))| {
                (Square::new(number).unwrap(), Piece { side, rank: Rank::King })
            });
            Position::new(Side::Black, pieces).unwrap().count_moves(Rules::English)
        });
        let worst = counts.max().unwrap();
        assert!(4 * worst <= Moves::CAPACITY as u64, "{worst} moves on one lattice");
    }
}

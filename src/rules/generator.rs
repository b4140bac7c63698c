//! The one move generator.
#![expect(clippy::inline_always, reason = "perft's loop is vectorised only if it makes no call")]

use std::hint;

use super::{
    Move, Moves, Position, Rules, Squares,
    direction::{ByDirection, Direction},
};

impl Position {
    /// Every move that the side to move may make. The order is not specified.
    pub fn legal_moves(self, rules: Rules) -> Moves {
        let mut moves = Moves::default();
        self.each_move(rules, |legal| moves.0.push(legal));
        moves
    }

    /// The pieces of the side to move that can jump. If there are any, one of them must.
    pub fn jumpers(self) -> Squares {
        self.movers(self.leaps()).all()
    }

    pub(crate) fn can_step(self) -> bool {
        !self.movers(self.steps()).all().is_empty()
    }

    pub(super) fn count_moves(self, rules: Rules) -> u64 {
        let mut count = 0;
        self.each_move(rules, |_| count += 1);
        count
    }

    /// The number of moves without making them: one for each first step or hop, unless a jump might
    /// fork. It has no branch.
    #[inline(always)]
    pub(super) fn count_in_bulk(self, rules: Rules) -> Option<u32> {
        (!(rules.jumps_go_on() & self.might_fork())).then_some(self.origins().0.len())
    }

    pub(crate) fn each_move(self, rules: Rules, visit: impl FnMut(Move)) {
        self.each_move_from(!Squares::EMPTY, rules, visit);
    }

    #[inline]
    pub(super) fn each_move_from(self, pieces: Squares, rules: Rules, mut visit: impl FnMut(Move)) {
        let (origins, is_jump) = self.origins();
        let origins = ByDirection::from_fn(|direction| origins[direction] & pieces).iter();
        if !is_jump {
            origins.for_each(|(from, direction)| visit(Move::step(from, direction.walk(from, 1))));
        } else if rules.jumps_go_on() {
            origins.for_each(|(from, direction)| {
                self.jump_on(Move::step(from, from).hop(direction), &mut visit)
            });
        } else {
            origins.for_each(|(from, direction)| visit(Move::step(from, from).hop(direction)));
        }
    }

    /// The positions from which a legal step, and no crowning, leads to this one.
    pub(crate) fn each_step_back(self, mut visit: impl FnMut(Self)) {
        let last_mover = self.passed();
        let stepped = last_mover.movers(ByDirection::from_fn(|way| self.empty().step(way)));
        for (to, direction) in stepped.iter() {
            let from = Squares::from(direction.opposite().walk(to, 1));
            let move_back =
                |set: Squares| if set.contains(to) { (set - to.into()) | from } else { set };
            let before =
                Self { own: move_back(last_mover.own), kings: move_back(self.kings), ..last_mover };
            if before.jumpers().is_empty() {
                visit(before);
            }
        }
    }

    /// The pieces that begin a legal move in each direction, and whether those moves are jumps.
    #[inline(always)]
    fn origins(self) -> (ByDirection, bool) {
        let (jumpers, steppers) = (self.movers(self.leaps()), self.movers(self.steps()));
        let is_jump = !jumpers.all().is_empty();
        // Which it is cannot be predicted, so both are found and one is chosen without a branch.
        (
            ByDirection::from_fn(|way| {
                hint::select_unpredictable(is_jump, jumpers[way], steppers[way])
            }),
            is_jump,
        )
    }

    /// Whether a man has two ways on from his first or second hop (he has room for three), or a
    /// king can go on at all.
    #[inline(always)]
    fn might_fork(self) -> bool {
        let leaps = self.leaps();
        let [left, right] = Direction::forward_for(self.turn());
        let hop_on = |men: Squares| (men & leaps[left]).hop(left) | (men & leaps[right]).hop(right);
        let first = hop_on(self.own);
        let men = (first | hop_on(first)) & leaps[left] & leaps[right];
        let kings =
            ByDirection::from_fn(|way| (self.own & self.kings() & leaps[way]).hop(way)).all();
        !(men | (kings & leaps.all())).is_empty()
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

    /// Of the squares that a move can start from, those with a piece that may go that way.
    #[inline]
    fn movers(self, starts: ByDirection) -> ByDirection {
        let kings = self.own & self.kings();
        ByDirection::from_fn(|way| {
            starts[way] & if way.is_forward_for(self.turn()) { self.own } else { kings }
        })
    }

    /// The squares from which a step could be made, whatever stands there.
    #[inline]
    fn steps(self) -> ByDirection {
        ByDirection::from_fn(|way| self.empty().step(way.opposite()))
    }

    /// The squares from which a jump could be made, whatever stands there.
    #[inline]
    fn leaps(self) -> ByDirection {
        let steps = self.steps();
        ByDirection::from_fn(|way| (steps[way] & self.enemy).step(way.opposite()))
    }
}

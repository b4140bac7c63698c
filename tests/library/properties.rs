//! What holds in every position of seeded random games.

use std::collections::BTreeSet;

use checkers::{Cell, Game, Piece, Position, Rank, Route, Rules, Side, Square};

fn in_random_games(check: impl Fn(&Game)) {
    let mut random = fastrand::Rng::with_seed(7);
    for rules in [Rules::SingleJump, Rules::English].repeat(40) {
        let mut game = Game::new(rules);
        while let Some(chosen) = random.choice(game.legal_moves().to_vec()) {
            game.play(chosen).unwrap();
            check(&game);
        }
    }
}

fn paths(position: Position, rules: Rules) -> BTreeSet<Vec<Square>> {
    position.legal_moves(rules).iter().map(|legal| legal.path().collect()).collect()
}

/// A generator that knows nothing of bitboards.
struct Referee(Position, Rules);

impl Referee {
    fn paths(&self) -> BTreeSet<Vec<Square>> {
        let (mut steps, mut jumps) = (BTreeSet::new(), BTreeSet::new());
        for from in self.0.pieces(self.0.turn()).iter() {
            for (dx, dy) in self.ways(from) {
                let to = dark(from.cell().offset(dx, dy));
                steps.extend(
                    to.filter(|&to| self.0.piece_at(to).is_none()).map(|to| vec![from, to]),
                );
            }
            self.jump(&[from], &[], &mut jumps);
        }
        if jumps.is_empty() { steps } else { jumps }
    }

    fn ways(&self, from: Square) -> Vec<(i8, i8)> {
        match self.0.piece_at(from).unwrap() {
            Piece { rank: Rank::King, .. } => vec![(-1, 1), (1, 1), (-1, -1), (1, -1)],
            Piece { side: Side::Black, .. } => vec![(-1, 1), (1, 1)],
            Piece { side: Side::White, .. } => vec![(-1, -1), (1, -1)],
        }
    }

    fn jump(&self, path: &[Square], taken: &[Square], found: &mut BTreeSet<Vec<Square>>) {
        let at = path.last().unwrap().cell();
        let mut ended = true;
        for (dx, dy) in self.ways(path[0]) {
            let (Some(over), Some(to)) = (dark(at.offset(dx, dy)), dark(at.offset(2 * dx, 2 * dy)))
            else {
                continue;
            };
            let is_prey = self.0.pieces(!self.0.turn()).contains(over) && !taken.contains(&over);
            let is_free = to == path[0] || self.0.piece_at(to).is_none();
            if is_prey && is_free && (taken.is_empty() || self.1 == Rules::English) {
                ended = false;
                self.jump(&[path, &[to]].concat(), &[taken, &[over]].concat(), found);
            }
        }
        if ended && !taken.is_empty() {
            found.insert(path.to_vec());
        }
    }
}

fn dark(cell: Option<Cell>) -> Option<Square> {
    cell?.square().ok()
}

#[test]
fn the_generator_agrees_with_a_plain_one() {
    in_random_games(|game| {
        let (position, rules) = (game.position(), game.rules());
        assert_eq!(paths(position, rules), Referee(position, rules).paths(), "{position}");
        assert_eq!(
            position.perft(rules, 1),
            position.legal_moves(rules).len() as u64,
            "{position}"
        );
    });
}

#[test]
fn a_mirrored_position_has_mirrored_moves() {
    let mirror = |square: Square| Square::new(33 - square.number()).unwrap();
    in_random_games(|game| {
        let position = game.position();
        let pieces = Square::all().filter_map(|square| {
            let piece = position.piece_at(square)?;
            Some((mirror(square), Piece { side: !piece.side, ..piece }))
        });
        let mirrored = Position::new(!position.turn(), pieces).unwrap();
        let expected = paths(position, game.rules())
            .into_iter()
            .map(|path| path.into_iter().map(mirror).collect());
        assert_eq!(paths(mirrored, game.rules()), expected.collect(), "{position}");
    });
}

#[test]
fn undo_restores_and_redo_returns() {
    in_random_games(|game| {
        let mut copy = game.clone();
        copy.undo();
        assert_eq!(copy.position(), game.last_move().unwrap().0);
        copy.redo();
        assert_eq!(copy, *game);
    });
}

#[test]
fn only_captured_pieces_leave_and_none_arrive() {
    in_random_games(|game| {
        let ((before, played), after) = (game.last_move().unwrap(), game.position());
        let mover = before.turn();
        assert_eq!(after.pieces(mover).len(), before.pieces(mover).len());
        assert_eq!(after.pieces(!mover), before.pieces(!mover) - played.captured());
    });
}

#[test]
fn moves_and_positions_read_back_from_text() {
    in_random_games(|game| {
        assert_eq!(game.position().to_string().parse(), Ok(game.position()));
        for &legal in game.legal_moves().iter() {
            assert_eq!(game.find(&legal.to_string().parse::<Route>().unwrap()), Ok(legal));
        }
    });
}

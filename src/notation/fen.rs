use std::{fmt, str::FromStr};

use super::{excerpt, is_dash, route};
use crate::{BySide, Piece, Position, Rank, SetupError, Side, Square};

/// Why some text is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with `B:` or `W:`.
    #[error("no side to move: a FEN begins with B: or W:, as in B:W21,22,K5:B1,2")]
    NoSideToMove,
    /// It has no list, two for one side, or one that is for neither.
    #[error("a FEN needs one list of White's pieces and one of Black's, as in B:W21,22,K5:B1,2")]
    Lists,
    /// This entry of a list is not a square or a rising range of squares.
    #[error("\"{0}\" is not a square: they go from 1 to 32")]
    NoSuchSquare(String),
    /// The pieces do not make a position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Reads a FEN. Its lists may come in either order, be empty and hold ranges such as `1-12`,
/// and a side with no pieces needs none. Spaces, letter case and a final dot do not matter.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let mut fields = text.trim().trim_end_matches('.').split(':').map(str::trim).peekable();
        let Some((turn, "")) = fields.next().and_then(split_side) else {
            return Err(FenError::NoSideToMove);
        };
        let mut lists = BySide::default();
        while let Some(field) = fields.next_if(|field| !is_move_counter(field)) {
            let (side, list) = split_side(field).ok_or(FenError::Lists)?;
            if Option::replace(&mut lists[side], list).is_some() {
                return Err(FenError::Lists);
            }
        }
        let has_a_list = Side::BOTH.into_iter().any(|side| lists[side].is_some());
        if !has_a_list || !fields.all(is_move_counter) {
            return Err(FenError::Lists);
        }
        let mut pieces = Vec::new();
        for side in Side::BOTH {
            let entries = lists[side].unwrap_or_default().split(',').map(str::trim);
            // A 33rd entry is sure to repeat a square, so no more need be read.
            for entry in entries.filter(|entry| !entry.is_empty()).take(33) {
                let (rank, squares) =
                    read_entry(entry).ok_or_else(|| FenError::NoSuchSquare(excerpt(entry)))?;
                pieces.extend(squares.map(|square| (square, Piece { side, rank })));
            }
        }
        Ok(Self::new(turn, pieces)?)
    }
}

/// Whether a FEN names a square as `c3`.
pub(super) fn is_lettered(fen: &str) -> bool {
    let lists = fen.split(':').filter_map(|field| split_side(field.trim()));
    let mut entries = lists.flat_map(|(_, list)| list.split(','));
    entries.any(|entry| entry.contains(|c: char| matches!(c, 'a'..='h' | 'A'..='H')))
}

fn split_side(field: &str) -> Option<(Side, &str)> {
    let black = field.strip_prefix(['B', 'b']).map(|rest| (Side::Black, rest));
    black.or_else(|| field.strip_prefix(['W', 'w']).map(|rest| (Side::White, rest)))
}

/// Some sites append `:H0:F1`, the half-move and full-move counts.
fn is_move_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn read_entry(entry: &str) -> Option<(Rank, impl Iterator<Item = Square>)> {
    let (rank, range) =
        entry.strip_prefix(['K', 'k']).map_or((Rank::Man, entry), |rest| (Rank::King, rest));
    let (first, last) = range.split_once(is_dash).unwrap_or((range, range));
    let range = route::square(first.trim()).ok()?..=route::square(last.trim()).ok()?;
    (!range.is_empty()).then(|| (rank, Square::all().filter(move |square| range.contains(square))))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |side| if side == Side::Black { 'B' } else { 'W' };
        write!(f, "{}", letter(self.turn()))?;
        for side in [Side::White, Side::Black] {
            write!(f, ":{}", letter(side))?;
            for (index, square) in self.pieces(side).iter().enumerate() {
                let comma = if index > 0 { "," } else { "" };
                let crown = if self.kings().contains(square) { "K" } else { "" };
                write!(f, "{comma}{crown}{square}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

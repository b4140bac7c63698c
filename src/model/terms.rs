//! What makes a game fair.

use checkers::{Game, Position, Rules, Side, Square};

/// The men that Black gives up, in order. White's are across the board from them.
const SPARE_MEN: [u8; 4] = [4, 5, 3, 8];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Whether hints and undo are switched off.
    pub is_strict: bool,
    pub odds: Option<Odds>,
}

/// A start for the weaker player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub weaker: Side,
    pub size: OddsSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsSize {
    /// The stronger side has so many fewer.
    Men(u8),
    /// The stronger side's time is divided by this.
    Time(u8),
}

impl OddsSize {
    pub const ALL: [Self; 6] =
        [Self::Men(1), Self::Men(2), Self::Men(3), Self::Men(4), Self::Time(2), Self::Time(3)];

    pub fn amount(self) -> u8 {
        let (Self::Men(amount) | Self::Time(amount)) = self;
        amount
    }
}

impl Terms {
    pub fn game(self, rules: Rules) -> Game {
        let Some(Odds { weaker, size: OddsSize::Men(count) }) = self.odds else {
            return Game::new(rules);
        };
        let as_blacks = |square: Square| {
            if weaker == Side::White { square.number() } else { 33 - square.number() }
        };
        let is_kept = |&square: &Square| {
            !SPARE_MEN.iter().take(count.into()).any(|&spare| spare == as_blacks(square))
        };
        let pieces = Square::all()
            .filter(is_kept)
            .filter_map(|square| Some((square, Position::START.piece_at(square)?)));
        Game::from_position(rules, Position::new(Side::Black, pieces).unwrap_or(Position::START))
    }

    /// What `side`'s time is divided by.
    pub fn time_divisor(self, side: Side) -> u32 {
        match self.odds {
            Some(Odds { weaker, size: OddsSize::Time(divisor) }) if weaker != side => {
                divisor.max(1).into()
            }
            _ => 1,
        }
    }

    /// For when the players swap colours.
    pub fn swapped(self) -> Self {
        Self { odds: self.odds.map(|odds| Odds { weaker: !odds.weaker, ..odds }), ..self }
    }
}

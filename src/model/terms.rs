//! What the players agree on before a match.

use std::num::NonZeroU16;

use checkers::{Game, Position, Rules, Side, Square};

use super::TimeControl;

/// The men that Black gives up, in order. White's are across the board from them.
const SPARE_MEN: [u8; 4] = [4, 5, 3, 8];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Whether hints and undo are switched off.
    pub is_strict: bool,
    pub odds: Option<Odds>,
    /// The side that has a different time from the other's.
    pub own_time: Option<(Side, TimeControl)>,
    /// The match is the best of so many games.
    pub games: Option<NonZeroU16>,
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

    /// What `side` has in a game whose time is `usual`.
    pub fn control(self, usual: TimeControl, side: Side) -> TimeControl {
        match (self.own_time, self.odds) {
            (Some((owner, own)), _) if owner == side => own,
            (_, Some(Odds { weaker, size: OddsSize::Time(divisor) })) if weaker != side => {
                TimeControl { base: usual.base / divisor.max(1).into(), ..usual }
            }
            _ => usual,
        }
    }

    /// For when the players swap colours.
    pub fn swapped(self) -> Self {
        Self {
            odds: self.odds.map(|odds| Odds { weaker: !odds.weaker, ..odds }),
            own_time: self.own_time.map(|(side, time)| (!side, time)),
            ..self
        }
    }
}

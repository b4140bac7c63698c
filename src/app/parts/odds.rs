//! Choosing a head start for the weaker player, for a new game or for one of the club's.

use checkers::Side;

use super::list::{Direction, beside};
use crate::model::{Odds, OddsSize};

/// Goes round nobody, Black and White.
pub fn for_another(odds: Option<Odds>, direction: Direction) -> Option<Odds> {
    let size = odds.map_or(OddsSize::Men(1), |odds| odds.size);
    beside(&Side::BOTH, odds.map(|odds| odds.weaker), direction).map(|weaker| Odds { weaker, size })
}

/// Unequal clocks are offered only where there are clocks.
pub fn resized(odds: Odds, has_clocks: bool, direction: Direction) -> Odds {
    let is_offered = |size: &OddsSize| has_clocks || matches!(size, OddsSize::Men(_));
    let sizes: Vec<_> = OddsSize::ALL.into_iter().filter(is_offered).collect();
    let size = beside(&sizes, Some(odds.size), direction).or(beside(&sizes, None, direction));
    Odds { size: size.unwrap_or(odds.size), ..odds }
}

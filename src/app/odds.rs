//! Choosing a start for the weaker player, for a new game or for one of the club's.

use checkers::{BySide, Side};

use super::{Binding, Page, Shared, common::following};
use crate::{
    model::{Odds, OddsSize, Player},
    text::Message,
};

/// Two lines of `page`. Unequal clocks are offered only where there are clocks.
pub fn bindings<S: 'static>(
    odds: Option<Odds>,
    players: &BySide<Player>,
    has_clocks: bool,
    page: Page,
    set: fn(&mut S, &mut Shared, Option<Odds>),
) -> [Binding<S>; 2] {
    let weaker = odds.map(|odds| odds.weaker);
    let size = odds.map_or(OddsSize::Men(1), |odds| odds.size);
    let is_offered = |size: &OddsSize| has_clocks || matches!(size, OddsSize::Men(_));
    let sizes: Vec<_> = OddsSize::ALL.into_iter().filter(is_offered).collect();
    let larger = following(&sizes, Some(size)).unwrap_or(OddsSize::Men(1));
    let choice = |name, odds| {
        Binding::new(name, move |screen, shared| set(screen, shared, odds))
            .on_page(page)
            .staying_open()
    };
    [
        choice(
            Message::OddsFor(weaker.map(|side| players[side].clone())),
            following(&Side::BOTH, weaker).map(|weaker| Odds { weaker, size }),
        ),
        choice(Message::OddsSize(size), weaker.map(|weaker| Odds { weaker, size: larger }))
            .only_if(odds.is_some(), Message::NotNow),
    ]
}

//! What is known of positions already searched.

use super::Limit;
use crate::{Position, Side};

const FEWEST_SLOTS: usize = 1 << 14;
const MOST_SLOTS: usize = 1 << 20;
/// Roughly how many positions are searched in a millisecond.
const NODES_PER_MILLISECOND: u128 = 5000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    /// The place of the best move in the generator's order.
    pub best: u8,
}

impl Entry {
    /// The `best` of a position where no move has stood out.
    pub const NO_MOVE: u8 = u8::MAX;
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    search: u8,
    entry: Entry,
}

pub struct TranspositionTable {
    /// A power of two of them.
    slots: Vec<Slot>,
    /// Counts searches, so that an old entry gives way to a new one.
    search: u8,
    /// Mixed into every key, so that changing it forgets everything at once.
    salt: u64,
}

/// Where a position belongs in the table.
#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    fn slot(self, slots: usize) -> usize {
        (self.0 >> 40) as usize & (slots - 1)
    }

    /// Never 0, which an empty slot has.
    #[expect(clippy::cast_possible_truncation, reason = "the low half is what is wanted")]
    fn check(self) -> u32 {
        self.0 as u32 | 1
    }
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self { slots: vec![Slot::default(); FEWEST_SLOTS], search: 0, salt: 0 }
    }

    pub fn clear(&mut self) {
        self.slots.truncate(FEWEST_SLOTS);
        self.slots.fill(Slot::default());
        self.search = 0;
        self.salt = 0;
    }

    pub fn forget(&mut self) {
        self.salt = mix(self.salt + 1) >> 1;
    }

    /// Grows the table to suit `limit`. A small one is quicker, since it stays in the cache.
    pub fn begin_search(&mut self, limit: Limit) {
        let nodes = match limit {
            Limit::Time(time) => time.as_millis() * NODES_PER_MILLISECOND,
            Limit::Nodes(nodes) => nodes.into(),
        };
        let wanted = usize::try_from(nodes).unwrap_or(MOST_SLOTS).min(MOST_SLOTS);
        while self.slots.len() < wanted {
            // An entry belongs in one of its two copies, so nothing is lost.
            self.slots.extend_from_within(..);
        }
        self.search = self.search.wrapping_add(1);
    }

    /// What was found with guesses is kept apart from what was found without.
    pub fn key(&self, position: Position, is_guess: bool) -> Key {
        let pieces = u64::from(position.own.0) << 32 | u64::from(position.enemy.0);
        let rest = u64::from(position.kings().0) << 2
            | u64::from(is_guess) << 1
            | u64::from(position.turn() == Side::White);
        Key(mix(mix(pieces ^ self.salt) ^ rest))
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        let slot = self.slots[key.slot(self.slots.len())];
        (slot.check == key.check()).then_some(slot.entry)
    }

    pub fn put(&mut self, key: Key, entry: Entry) {
        let index = key.slot(self.slots.len());
        let slot = &mut self.slots[index];
        if slot.search != self.search
            || entry.depth + 2 >= slot.entry.depth
            || entry.bound == Bound::Exact
        {
            *slot = Slot { check: key.check(), search: self.search, entry };
        }
    }
}

fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 32
}

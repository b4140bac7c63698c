//! The tags of one game, and where they end if no moves follow them.

use std::collections::HashMap;

use super::tag::Tag;

#[derive(Default)]
pub struct Header {
    tags: Vec<Tag>,
    /// By lower-case name, the place of its first tag.
    places: HashMap<String, usize>,
    /// The place of the first tag below the last gap.
    block: usize,
    /// The place of the first tag after the FEN to repeat a name.
    repeat: Option<usize>,
}

impl Header {
    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    /// Adds a tag. If that shows this game to be a problem with no moves, it gives back the tags
    /// that belong to the next game.
    pub fn add(&mut self, tag: Tag) -> Vec<Tag> {
        let place = self.tags.len();
        if self.tags.last().is_some_and(|last| tag.line > last.last_line + 1) {
            self.block = place;
        }
        let first = *self.places.entry(tag.name.to_ascii_lowercase()).or_insert(place);
        self.tags.push(tag);
        if first == place {
            return Vec::new();
        }
        if first < self.block {
            return self.tags.split_off(self.block);
        }
        let Some(&fen) = self.places.get("fen") else { return Vec::new() };
        let repeat = *self.repeat.get_or_insert(place);
        // One game cannot have two set-ups, and neither is to be lost.
        if first == fen && self.tags[fen].value != self.tags[place].value {
            return self.tags.split_off(repeat);
        }
        Vec::new()
    }

    /// The line and value of a tag, by its lower-case name, unless the value is unknown.
    pub fn get(&self, name: &str) -> Option<(usize, &str)> {
        let tag = self.tags.get(*self.places.get(name)?)?;
        let is_known = !matches!(tag.value.as_str(), "" | "?");
        is_known.then_some((tag.line, &tag.value))
    }

    pub fn into_pairs(self) -> Vec<(String, String)> {
        self.tags.into_iter().map(|tag| (tag.name, tag.value)).collect()
    }
}

//! The texts of recent frames. Translating and shaping a whole panel again would slow every key.

use std::cell::RefCell;

use crate::text::{Message, Translator};

/// More than any frame says.
const CAPACITY: usize = 200;

#[derive(Default)]
pub struct TextCache(RefCell<Vec<(Translator, Message, String)>>);

impl TextCache {
    /// What `make` gave for this message, if it was called lately.
    pub(super) fn text(
        &self,
        translator: Translator,
        message: &Message,
        make: impl FnOnce() -> String,
    ) -> String {
        let mut known = self.0.borrow_mut();
        if let Some((.., text)) =
            known.iter().find(|(by, said, _)| (*by, said) == (translator, message))
        {
            return text.clone();
        }
        if known.len() == CAPACITY {
            known.clear();
        }
        let text = make();
        known.push((translator, message.clone(), text.clone()));
        text
    }
}

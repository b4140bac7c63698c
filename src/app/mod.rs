//! What a key means: a key, a click, a menu line or a word becomes an [`Action`], and the shell or
//! the screen in view carries it out. Nothing here knows a terminal.
//!
//! The `shell` passes each input to the screen or dialog in front. Both are built from `parts`.

mod action;
mod dialogs;
mod parts;
mod screens;
mod shell;

pub use action::*;
pub use dialogs::*;
pub use parts::*;
pub use screens::*;
pub use shell::*;

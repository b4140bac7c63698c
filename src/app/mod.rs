//! What a key means: state and input in, state and effects out. Nothing here knows a terminal.
//!
//! The `shell` passes each input to the screen or dialog in front. Both are built from `parts`.

mod dialogs;
mod parts;
mod screens;
mod shell;

pub use dialogs::*;
pub use parts::*;
pub use screens::*;
pub use shell::*;

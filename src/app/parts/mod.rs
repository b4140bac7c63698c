//! What screens and dialogs are built from.

pub mod binding;
mod board;
mod controller;
pub mod enter_guard;
pub mod form;
mod frontend;
mod hint;
mod input;
mod key;
mod language;
pub mod list;
pub mod move_entry;
mod next_game;
pub mod odds;
mod remark;
mod saving;
mod shared;
pub mod text_field;

pub use binding::Binding;
pub use board::{Board, Clocks, FINALE_FRAMES, Interruption, Suggestion, place_of};
pub use controller::{Controller, REPLY_DELAY};
pub use form::{Field, Form, FormLine, FormView};
pub use frontend::{ArabicSupport, Devices, Frontend};
pub use hint::HintStep;
pub use input::{Gesture, Input, Meeting, Target};
pub use key::Key;
pub use list::{List, other_rules};
pub use move_entry::{MoveEntry, MoveInput, TakesMoves};
pub use next_game::NextGame;
pub use remark::{Remark, Tone};
pub use shared::{Shared, Step};

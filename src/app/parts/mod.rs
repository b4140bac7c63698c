//! What screens and dialogs are built from.

pub mod binding;
mod board;
mod controller;
pub mod enter_guard;
pub mod form;
mod hint;
mod input;
mod key;
mod language;
pub mod list;
pub mod move_entry;
pub mod odds;
mod shared;
pub mod text_field;

pub use binding::{Binding, Bindings, Command};
pub use board::{Board, Clocks, Interruption, Suggestion, place_of};
pub use controller::{Controller, REPLY_DELAY};
pub use form::{Field, Form, FormLine, FormView};
pub use hint::HintStep;
pub use input::{Answer, ClubEffect, Departure, Effect, Gesture, Input, Target, Update};
pub use key::Key;
pub use list::{List, other_rules};
pub use move_entry::{MoveEntry, MoveInput, TakesMoves};
pub use shared::{ArabicSupport, Context, Medium, Remark, Shared, Speech, Step, Tone};

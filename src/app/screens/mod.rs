//! The screens. Each owns its state, its keys and its job for the coach.

mod club;
mod content;
pub mod demo;
mod ending;
mod exercise;
mod game_list;
mod learn;
pub mod menu;
mod opening;
mod play;
mod replay;
mod settings;
mod setup;

use checkers::Rules;

pub use club::{Club, ClubFiles, ClubView, RollCall};
pub use content::{Content, Provenance};
pub use ending::Ending;
pub use exercise::{Exercise, PuzzleSet};
pub use game_list::GameList;
pub use learn::{Learn, Learner};
pub use opening::Opening;
pub use play::Play;
pub use replay::{Origin, Replay};
pub use setup::Setup;

use crate::{
    app::{Choices, Controller, FormView, Shared},
    text::Subject,
};

/// What fills the window. A screen in front of the game being played stops that game's clocks.
pub trait Screen: Controller {
    fn subject(&self) -> Subject;

    fn shown(&self) -> Shown<'_>;

    /// The rules that its help explains.
    fn rules(&self, shared: &Shared) -> Option<Rules> {
        self.board(shared).map(|board| board.game.rules())
    }
}

/// How a screen is drawn. Only one with a drawing of its own needs a variant.
pub enum Shown<'a> {
    /// Its board, with its remarks beside it.
    Board,
    Form(FormView<'a>),
    List(Choices),
    Play(&'a Play),
    Replay(&'a Replay),
    Club(&'a Club),
    GameList(&'a GameList),
}

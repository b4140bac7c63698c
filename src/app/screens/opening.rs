//! What the program starts on.

use checkers::{Game, Rules, Side};

use crate::{
    app::{ClubEffect, Exercise, Play, Setup, Shared},
    model::Session,
    store,
    text::Message,
};

pub enum Opening {
    New(Session),
    /// The game last played. If that is over, its rematch is made ready.
    Last(Session),
    /// There is no saved game, so this may be someone's first.
    First,
    /// The game last played cannot be had.
    Failed(store::Error),
    Lessons(Rules),
    /// The latest evening, in front of what would otherwise have opened.
    Club(Option<Box<Self>>),
    Setup(Game),
}

impl Opening {
    /// Returns the game to be played, and opens any screen in front of it.
    pub fn begin(self, shared: &mut Shared) -> Play {
        let casual = |rules| Play::new(Session::casual(Game::new(rules)));
        match self {
            Self::New(session) => Play::new(session),
            Self::Setup(game) => {
                shared.open(Setup::new(&game, None));
                casual(game.rules())
            }
            Self::Club(behind) => {
                let play =
                    behind.map_or_else(|| casual(Rules::default()), |behind| behind.begin(shared));
                // What was said is about a game that is not in view.
                shared.notice = Vec::new();
                shared.effects.clear();
                shared.club(ClubEffect::Open(None));
                play
            }
            Self::Last(finished) if finished.is_over() && finished.fixture.is_some() => {
                shared.club(ClubEffect::Open(None));
                casual(finished.game().rules())
            }
            Self::Last(finished) if finished.is_over() => {
                let play = Play::after(finished);
                shared.tell(Message::Rematch(play.session.players.known(Side::Black)));
                play
            }
            Self::Last(session) => {
                shared.tell(Message::Resumed);
                Play::new(session)
            }
            Self::First => {
                shared.tell(Message::Welcome);
                casual(Rules::default())
            }
            Self::Failed(error) => {
                match error {
                    store::Error::InUse => shared.tell(Message::NewBecauseInUse),
                    error => shared.warn(Message::Trouble(error)),
                }
                casual(Rules::default())
            }
            Self::Lessons(rules) => {
                Exercise::open_lessons(shared);
                casual(rules)
            }
        }
    }
}

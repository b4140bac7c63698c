//! What the program starts on.

use checkers::{Game, Rules, Side};

use crate::{
    app::{Action, Play, Shared},
    model::Session,
    store,
    text::Message,
};

#[derive(Default)]
pub struct Opening {
    /// `None` goes back to the game last played.
    pub session: Option<Session>,
    /// It opens a screen in front of the game.
    pub action: Option<Action>,
    /// Of the files that were passed over on the way.
    pub faults: Vec<store::Error>,
}

impl Opening {
    pub fn of(session: Session) -> Self {
        Self { session: Some(session), ..Self::default() }
    }

    /// With a game behind it that nobody has begun.
    pub fn on(action: Action, rules: Rules) -> Self {
        Self { action: Some(action), ..Self::of(Session::casual(Game::new(rules))) }
    }

    /// Returns the game to be played.
    pub fn begin(self, shared: &mut Shared) -> Play {
        shared.warnings.extend(shared.store.check_the_folder().err().map(Message::Trouble));
        let mut play = self.session.map_or_else(|| last_played(shared), Play::new);
        shared.suit_the_level(&mut play.session);
        shared.warnings.extend(self.faults.into_iter().map(Message::Trouble));
        if let Some(action) = self.action {
            shared.go(action);
        }
        play
    }
}

/// If that is over, its rematch is made ready. An evening or a path that was in view opens in front of it.
fn last_played(shared: &mut Shared) -> Play {
    let casual = |rules| Play::new(Session::casual(Game::new(rules)));
    let (last, faults) = shared.store.last_played();
    shared.warnings.extend(faults.into_iter().map(Message::Trouble));
    let mut opens_the_club =
        shared.store.is_club_in_use() && !shared.store.evening_numbers().is_empty();
    let play = match last.map(|(path, _)| shared.store.resume(&path)) {
        // The result of a match stays in view until it is left on purpose.
        Some(Ok(deciding))
            if deciding.is_over()
                && deciding.match_verdict().is_some()
                && !deciding.is_practice() =>
        {
            Play::new(deciding)
        }
        Some(Ok(finished)) if finished.is_over() => {
            shared.store.release();
            if finished.fixture.is_some() {
                opens_the_club = true;
                casual(finished.game().rules())
            } else {
                let play = Play::after(finished);
                shared.tell(Message::Rematch(play.session.players.known(Side::Black)));
                play
            }
        }
        Some(Ok(session)) => {
            shared.tell(Message::Resumed);
            let mut play = Play::new(session);
            play.wait_for_a_key();
            play
        }
        Some(Err(store::Error::InUse)) => {
            shared.tell(Message::NewBecauseInUse);
            casual(Rules::default())
        }
        Some(Err(error)) => {
            shared.warn(Message::Trouble(error));
            casual(Rules::default())
        }
        None => {
            shared.tell(Message::Welcome);
            casual(Rules::default())
        }
    };
    if opens_the_club {
        // What was said is about a game that is not in view.
        shared.notice.clear();
        shared.go(Action::OpenClub(None));
    } else if let Some(learning) = shared.store.learning_in_use() {
        shared.notice.clear();
        shared.learning = Some(learning);
        shared.go(Action::OpenLearn);
    }
    play
}

//! Show me: a line is played on the board, a sentence a move, and then the board comes back.

use std::time::Duration;

use checkers::{Game, Move};

use crate::{
    app::{Action, Binding, Board, Controller, Gesture, Key, Remark, Screen, Shared, Shown, menu},
    coach::GameState,
    text::{Message, Subject},
};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const PAUSE: Duration = Duration::from_millis(1800);
const LAST_PAUSE: Duration = Duration::from_millis(3500);

pub struct Demo {
    /// The moves still to be shown are its redo list.
    pub game: Game,
    /// The sentence that ends it.
    pub point: Message,

    /// Whether that sentence is shown from the start, as the idea of an example.
    pub is_an_example: bool,
    /// The right way with its idea, while the wrong way is being shown.
    pub sequel: Option<(Game, Message)>,
    /// As the board behind it is.
    is_turned: bool,
}

pub fn show(state: GameState, line: &[Move], point: Message, is_turned: bool, shared: &mut Shared) {
    let mut game = Game::from_position(state.rules, state.position);
    if let Err(why) = game.play_all(line.iter().copied()) {
        return shared.warn(Message::Illegal(why, game.position()));
    }

    game.go_to(0);
    shared.push(Demo { game, point, is_an_example: false, sequel: None, is_turned });
}

pub fn show_example(wrong: Option<Game>, mut right: Game, idea: Message, shared: &mut Shared) {
    right.go_to(0);

    let ((game, point), sequel) = match wrong {
        Some(mut wrong) => {
            wrong.go_to(0);
            ((wrong, Message::FirstTheWrongWay), Some((right, idea)))
        }
        None => ((right, idea), None),
    };
    shared.push(Demo { game, point, is_an_example: true, sequel, is_turned: shared.is_turned });
}

impl Demo {
    fn step(&mut self, shared: &mut Shared) {
        if self.game.redo() {
            return;
        }
        match self.sequel.take() {
            Some(sequel) => (self.game, self.point) = sequel,
            None => shared.go(Action::Back),
        }
    }
}

impl Screen for Demo {
    fn subject(&self) -> Subject {
        Subject::Demo
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Demo(self)
    }
}

impl Controller for Demo {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let own = [
            Binding::new(Message::Next, Action::Choose)
                .key(Key::Enter)
                .key(Key::Right)
                .in_footer()
                .in_help(),
            Binding::new(Message::Back, Action::Back).key(Key::Esc).in_footer().in_help(),
            menu::help(),
            menu::quit().letter('q'),
        ];
        own.into_iter().chain([menu::next_language()]).collect()
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        if action == Action::Choose {
            self.step(shared);
        }
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            title: Some(if self.sequel.is_some() { Message::WrongWay } else { Message::Watch }),
            is_turned: self.is_turned,
            ..Board::new(&self.game, shared)
        })
    }

    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        if self.sequel.is_some() && !self.game.can_redo() {
            let side = self.game.start().turn();
            let is_poorer = self.game.captures(!side) > self.game.captures(side);
            return vec![Remark::warning(if is_poorer {
                Message::ThatLostAPiece
            } else {
                Message::TheChanceIsGone
            })];
        }
        let told = self
            .game
            .last_move()
            .filter(|_| !self.is_an_example)
            .map(|(before, played)| Remark::plain(Message::Played(before, played)));
        told.into_iter()
            .chain(
                (self.is_an_example || !self.game.can_redo())
                    .then(|| Remark::news(self.point.clone())),
            )
            .collect()
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        if let Gesture::Press(_) = gesture {
            self.step(shared);
        }
    }

    fn delay(&self) -> Option<Duration> {
        Some(match (self.game.can_undo(), self.game.can_redo()) {
            (false, _) if self.is_an_example => LAST_PAUSE,
            (false, _) => FIRST_PAUSE,
            (true, true) => PAUSE,
            (true, false) => LAST_PAUSE,
        })
    }

    fn go_on_by_itself(&mut self, shared: &mut Shared) {
        self.step(shared);
    }
}

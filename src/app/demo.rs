//! Show me: a line is played on the board, a sentence a move, and then the board comes back.

use std::time::Duration;

use checkers::{Game, Move};

use super::{
    Binding, Bindings, Board, Controller, Gesture, Key, Remark, Screen, Shared, Step, common,
    language,
};
use crate::{
    coach::Spot,
    text::{Message, Subject},
};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const PAUSE: Duration = Duration::from_millis(1800);
const LAST_PAUSE: Duration = Duration::from_millis(3500);

pub struct Demo {
    /// The line is what can be redone.
    game: Game,
    /// What it all shows.
    point: Message,
    wait: Duration,
    /// As the board behind it is.
    is_turned: bool,
}

/// In words, it is all told at once.
pub fn show(spot: Spot, line: &[Move], point: Message, is_turned: bool, shared: &mut Shared) {
    let mut game = Game::from_position(spot.rules, spot.position);
    for &next in line {
        let _ = game.play(next);
    }
    if shared.is_in_words() {
        let told = game
            .positions()
            .zip(game.moves())
            .map(|(before, played)| vec![Message::Played(before, played)]);
        shared.reply = Some(told.chain([vec![point]]).collect());
        return;
    }
    game.go_to(0);
    shared.notice.clear();
    shared.go(Step::Push(Screen::Demo(Box::new(Demo {
        game,
        point,
        wait: FIRST_PAUSE,
        is_turned,
    }))));
}

impl Demo {
    fn step(&mut self, shared: &mut Shared) {
        if !self.game.redo() {
            shared.go(Step::Back);
        }
        self.wait = if self.game.can_redo() { PAUSE } else { LAST_PAUSE };
    }
}

impl Bindings for Demo {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        vec![
            Binding::new(Message::Next, Self::step)
                .key(Key::Enter)
                .key(Key::Right)
                .hint()
                .described(),
            Binding::new(Message::Back, |_, shared| shared.go(Step::Back))
                .key(Key::Esc)
                .hint()
                .described(),
            common::help(),
            common::quit().letter('q'),
            language::next_language(),
        ]
    }
}

impl Controller for Demo {
    fn subject(&self) -> Option<Subject> {
        Some(Subject::Demo)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            title: Some(Message::Watch),
            is_turned: self.is_turned,
            ..Board::new(&self.game, shared)
        })
    }

    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        let told = self
            .game
            .last_move()
            .map(|(before, played)| Remark::plain(Message::Played(before, played)));
        told.into_iter()
            .chain((!self.game.can_redo()).then(|| Remark::news(self.point.clone())))
            .collect()
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        if let Gesture::Press(_) = gesture {
            self.step(shared);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(self.wait)
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {
        self.wait = self.wait.saturating_sub(elapsed);
        if self.wait.is_zero() {
            self.step(shared);
        }
    }
}

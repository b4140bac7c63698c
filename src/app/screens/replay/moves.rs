//! Trying a move in a replay. A move that the tree does not have begins a side line.

use checkers::{Game, Illegal, Move};

use super::Replay;
use crate::{
    app::{
        Binding, Gesture, Key, MoveEntry, MoveInput, Page, ReplayAction, Shared, TakesMoves,
        Target, move_entry,
    },
    text::Message,
};

impl Replay {
    pub(super) fn put_down(&mut self) {
        self.has_cursor = false;
        self.entry = MoveEntry::new(&self.navigator.record.game);
    }

    pub(super) fn is_making_a_move(&self) -> bool {
        self.has_cursor || !self.entry.is_empty()
    }

    /// Space shows the cursor, and the keys then make a move as they do in a game.
    pub(super) fn cursor_bindings(&self) -> Vec<Binding> {
        if self.is_making_a_move() {
            let mut bindings = move_entry::bindings(self);
            let cancel = Binding::new(Message::Cancel, ReplayAction::PutDown);
            bindings.insert(1, cancel.key(Key::Esc).in_footer());
            return bindings;
        }
        let begin = Binding::new(Message::TryAMove, ReplayAction::TakeTheCursor);
        let begin = begin.key(Key::Char(' ')).keys_name(Message::KeySpace).in_help();
        vec![begin.on_page(Page::Study).only_if(self.takes_moves(), Message::NoPositionToPlayOn)]
    }
}

impl TakesMoves for Replay {
    fn game(&self) -> &Game {
        &self.navigator.record.game
    }

    fn entry(&self) -> &MoveEntry {
        &self.entry
    }

    fn entry_mut(&mut self) -> &mut MoveEntry {
        &mut self.entry
    }

    fn obstacle(&self) -> Option<Message> {
        let game = &self.navigator.record.game;
        game.outcome().map(|_| Message::Illegal(Illegal::GameOver, game.position()))
    }

    /// Where a better move is asked for, a move is the answer. A click that picks nothing steps on.
    fn prepare_for(&mut self, input: &MoveInput, shared: &mut Shared) -> bool {
        if self.is_making_a_move() || self.try_again(shared) {
            return true;
        }
        let MoveInput::Gesture(Gesture::Press(Target::Square(cell))) = *input else { return true };
        let picks = cell
            .square()
            .is_ok_and(|square| self.navigator.record.game.check_start(square).is_ok());
        if !picks {
            self.travel(shared, |game| _ = game.redo());
        }
        picks
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        let mut node = self.navigator.node();
        if let Some(known) = self.navigator.tree.child(node, chosen) {
            self.go_to(known);
            return shared.report_move(&self.navigator.record.game);
        }
        // PDN has no side line after a game's last move, so one begins by repeating that move.
        let is_past_the_end = self.navigator.tree.children(node).is_empty()
            && !self.navigator.is_in_a_side_line()
            && self.navigator.tree.tag("Result").is_some_and(|result| result != "*");
        if let Some((parent, last)) = self.navigator.tree.parent(node).filter(|_| is_past_the_end) {
            node = self.navigator.tree.add(parent, last).unwrap_or(node);
        }
        if let Ok(new) = self.navigator.tree.add(node, chosen) {
            self.go_to(new);
            shared.report_move(&self.navigator.record.game);
            self.changed(new, shared);
        }
    }
}

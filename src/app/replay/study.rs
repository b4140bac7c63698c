//! Studying a replay: side lines, notes and the engine. The first change makes a study of it.

use checkers::{
    Game, Illegal, Move, Position,
    pdn::{NodeId, Record, Visit},
};

use super::Replay;
use crate::{
    app::{Binding, Effect, Field, Form, Key, MoveEntry, Page, Shared, TakesMoves, common},
    coach::{BestLines, Job, Spot},
    text::{Message, Word},
};

const LONGEST_NOTE: usize = 2000;
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Replay {
    /// The position on the board.
    pub fn node(&self) -> NodeId {
        self.line.get(self.shown()).copied().unwrap_or(self.tree.root())
    }

    pub(super) fn is_in_a_side_line(&self) -> bool {
        self.tree.branch_of(self.node()).is_some()
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        self.line = self.tree.line_through(node);
        self.record = self.tree.record_through(node);
        self.record.game.go_to(self.tree.ply(node));
        self.words_scrolled = 0;
        self.put_down();
    }

    /// A click on the move list, whose items are the tree's visits.
    pub(super) fn go_to_visit(&mut self, index: usize) {
        if let Some(&Visit::Move(node)) = self.tree.visits().get(index) {
            self.go_to(node);
        }
    }

    pub(super) fn put_down(&mut self) {
        self.has_cursor = false;
        self.entry = MoveEntry::new(&self.record.game);
    }

    pub(super) fn is_making_a_move(&self) -> bool {
        self.has_cursor || !self.entry.is_empty()
    }

    /// Saves the tree, and shows `node` in it.
    fn changed(&mut self, node: NodeId, shared: &mut Shared) {
        let main = self.tree.record_through(self.tree.root()).game;
        if main != *self.whole {
            self.whole = main.into();
            self.review = None;
            self.revealed.clear();
        }
        self.go_to(node);
        if !self.is_a_study {
            self.is_a_study = true;
            shared.effects.push(Effect::NewStudy);
            shared.notice.push(crate::app::Remark::news(Message::StudyBegun));
        }
        shared.effects.push(Effect::SaveStudy(Box::new(self.tree.clone())));
    }

    /// It takes the place of `$1` to `$6` too, which say the same things.
    fn set_mark(&mut self, node: NodeId, mark: &str) {
        let mut glyphs = self.tree.annotation(node).glyphs().to_vec();
        glyphs.retain(|glyph| !(1..=6).contains(glyph));
        self.tree.set_glyphs(node, &glyphs);
        self.tree.set_mark(node, mark);
    }

    /// The move that stands in for the last one or, where there is none, for the next.
    fn other_line(&self) -> Option<NodeId> {
        let node = self.node();
        let siblings =
            self.tree.parent(node).map_or(&[][..], |(parent, _)| self.tree.children(parent));
        let place =
            siblings.iter().position(|&sibling| sibling == node).filter(|_| siblings.len() > 1);
        place.map(|place| siblings[(place + 1) % siblings.len()]).or(self
            .tree
            .children(node)
            .get(1)
            .copied())
    }

    /// To where the side line left the game.
    fn back_to_the_game(&mut self, shared: &mut Shared) {
        let mut node = self.node();
        while let Some((parent, _)) =
            self.tree.branch_of(node).and_then(|first| self.tree.parent(first))
        {
            node = parent;
        }
        shared.notice.clear();
        self.go_to(node);
    }

    pub fn analysis(&self) -> Option<&BestLines> {
        self.analysis
            .as_ref()
            .filter(|found| self.is_engine_on && found.spot == Spot::of(&self.record.game))
    }

    pub(super) fn engine_job(&self) -> Option<Job> {
        let is_done = self.analysis().is_some_and(|found| found.is_final);
        (self.is_engine_on && !is_done).then(|| Job::Analyse(Spot::of(&self.record.game)))
    }

    /// The position that was set up, with the line on the board as its solution.
    fn keep_as_a_problem(&mut self, shared: &mut Shared) {
        let mut game = self.record.game.clone();
        game.go_to(usize::MAX);
        shared.effects.push(Effect::KeepProblem(Box::new(Record::new(game))));
    }

    /// Space shows the cursor, and the keys then make a move as they do in a game.
    pub(super) fn move_bindings(&self) -> Vec<Binding<Self>> {
        if !self.is_making_a_move() {
            let begin =
                Binding::new(Message::TryAMove, |replay: &mut Self, _| replay.has_cursor = true);
            let begin =
                begin.key(Key::Char(' ')).keys_name(Message::KeySpace).help_as(Message::TryAMove);
            return vec![
                begin.on_page(Page::Study).only_if(self.takes_moves(), Message::NoPositionToPlayOn),
            ];
        }
        let cancel = Binding::new(Message::Cancel, |replay: &mut Self, _| replay.put_down())
            .key(Key::Esc)
            .hint(3);
        [cancel].into_iter().chain(self.entry_bindings()).collect()
    }

    pub(super) fn study_bindings(&self) -> Vec<Binding<Self>> {
        let (node, tree) = (self.node(), &self.tree);
        let (is_aside, other) = (self.is_in_a_side_line(), self.other_line());
        let annotation = tree.annotation(node);
        let field = Field {
            label: Message::Note,
            text: annotation.text().into(),
            longest: LONGEST_NOTE,
            is_a_name: false,
        };
        let write = move |replay: &mut Self, shared: &mut Shared, fields: &[String]| {
            if let Some(text) =
                fields.first().filter(|text| *text != replay.tree.annotation(node).text())
            {
                replay.tree.set_text(node, text);
                replay.changed(node, shared);
            }
        };
        let mark = common::following(
            &MARKS,
            MARKS.into_iter().find(|&known| known == annotation.full_mark()),
        )
        .unwrap_or_default();
        let editing = |name, edit: Box<dyn FnOnce(&mut Self) -> NodeId>| {
            Binding::new(name, |replay: &mut Self, shared| {
                shared.notice.clear();
                let shown = edit(replay);
                replay.changed(shown, shared);
            })
        };
        let delete = move |replay: &mut Self| {
            let first = replay.tree.branch_of(node).unwrap_or(node);
            let parent = replay.tree.parent(first).map_or(first, |(parent, _)| parent);
            replay.tree.remove(first);
            parent
        };
        let go_to_other = move |replay: &mut Self, shared: &mut Shared| {
            replay.go_to(other.unwrap_or(node));
            shared.report_move(&replay.record.game);
        };
        let engine = Binding::new(Message::Engine(self.is_engine_on), |replay: &mut Self, _| {
            replay.is_engine_on = !replay.is_engine_on
        });
        let has_a_solution = tree.position(tree.root()) != Position::START && self.line.len() > 1;
        let bindings = [
            engine.letter('e').key(Key::Char('i')).word(Word::Hint),
            Binding::new(Message::OtherLine, go_to_other)
                .letter('o')
                .word(Word::Other)
                .hint(0)
                .only_if(other.is_some(), Message::NoSideLineHere),
            Binding::new(Message::BackToTheGame, Self::back_to_the_game)
                .letter('m')
                .word(Word::Main)
                .hint_as(0, Message::TheGame)
                .only_if(is_aside, Message::NoSideLineHere),
            Binding::with_form(
                Message::WriteANote,
                Form { title: Message::WriteANote, fields: vec![field] },
                write,
            )
            .letter('c')
            .word(Word::Note),
            editing(
                Message::MarkTheMove,
                Box::new(move |replay| {
                    replay.set_mark(node, mark);
                    node
                }),
            )
            .letter('!')
            .word(Word::Mark)
            .only_if(self.shown() > 0, Message::NotNow),
            editing(
                Message::PromoteLine,
                Box::new(move |replay| {
                    replay.tree.promote(node);
                    node
                }),
            )
            .letter('p')
            .word(Word::Promote)
            .only_if(is_aside, Message::NoSideLineHere),
            editing(Message::DeleteLine, Box::new(delete))
                .letter('d')
                .word(Word::Delete)
                .asking(Some(crate::app::Wording {
                    text: Message::AskDeleteLine,
                    no: Message::NoKeepLooking,
                    yes: Message::YesDelete,
                }))
                .only_if(is_aside, Message::NoSideLineHere),
            Binding::new(Message::KeepAsAProblem, Self::keep_as_a_problem)
                .word(Word::Keep)
                .only_if(has_a_solution, Message::NotNow),
        ];
        bindings
            .into_iter()
            .map(|binding| binding.on_page(Page::Study).keeping_its_place(true))
            .collect()
    }
}

impl TakesMoves for Replay {
    fn game(&self) -> &Game {
        &self.record.game
    }

    fn entry(&self) -> &MoveEntry {
        &self.entry
    }

    fn entry_mut(&mut self) -> &mut MoveEntry {
        &mut self.entry
    }

    fn obstacle(&self) -> Option<Message> {
        let game = &self.record.game;
        game.outcome().map(|_| Message::Illegal(Illegal::GameOver, game.position()))
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        let mut node = self.node();
        let is_it =
            |&&child: &&NodeId| self.tree.parent(child).is_some_and(|(_, played)| played == chosen);
        if let Some(&known) = self.tree.children(node).iter().find(is_it) {
            self.go_to(known);
            return shared.report_move(&self.record.game);
        }
        // PDN has no side line after a game's last move, so one begins by repeating that move.
        let is_past_the_end = self.tree.children(node).is_empty()
            && !self.is_in_a_side_line()
            && self.tree.tag("Result").is_some_and(|result| result != "*");
        if let Some((parent, last)) = self.tree.parent(node).filter(|_| is_past_the_end) {
            node = self.tree.add(parent, last).unwrap_or(node);
        }
        if let Ok(new) = self.tree.add(node, chosen) {
            self.go_to(new);
            shared.report_move(&self.record.game);
            self.changed(new, shared);
        }
    }
}

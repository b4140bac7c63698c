//! Studying a replay: side lines, notes and the engine. The first change makes a study of it.

use checkers::{
    Game, Illegal, Move, Position,
    pdn::{NodeId, Record, Visit},
};

use super::Replay;
use crate::{
    app::{
        Binding, Effect, Gesture, Key, MoveEntry, MoveInput, Page, Prompt, Remark, Shared,
        TakesMoves, Target, Wording, list::following, move_entry, text_field::TextField,
    },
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
            shared.notice.push(Remark::news(Message::StudyBegun));
        }
        shared.effects.push(Effect::SaveStudy(Box::new(self.tree.clone())));
    }

    /// A result belongs to the line that was played, and goes with it as a note.
    fn promote(&mut self, shared: &mut Shared) {
        let node = self.node();
        let end = self.tree.line_through(self.tree.root()).pop().unwrap_or(node);
        self.tree.promote(node);
        let result = self.tree.tag("Result").filter(|&result| result != "*");
        if let Some(result) = result.filter(|_| self.tree.branch_of(end).is_some()) {
            let text = format!("{} {result}", self.tree.annotation(end).text());
            self.tree.set_text(end, &text);
            self.tree.set_tag("Result", "");
            self.tree.set_tag("Termination", "");
        }
        shared.notice.clear();
        self.changed(node, shared);
    }

    fn delete(&mut self, shared: &mut Shared) {
        let Some(first) = self.tree.branch_of(self.node()) else { return };
        let Some((parent, _)) = self.tree.parent(first) else { return };
        self.tree.remove(first);
        shared.notice.clear();
        self.changed(parent, shared);
    }

    fn write_a_note(&mut self, shared: &mut Shared, fields: &[String]) {
        let node = self.node();
        if let Some(text) = fields.first().filter(|text| *text != self.tree.annotation(node).text())
        {
            self.tree.set_text(node, text);
            self.changed(node, shared);
        }
    }

    fn give_the_next_mark(&mut self, shared: &mut Shared) {
        let (node, annotation) = (self.node(), self.tree.annotation(self.node()));
        let current = MARKS.into_iter().find(|&known| known == annotation.full_mark());
        let mark = following(&MARKS, current).unwrap_or_default();
        // It takes the place of `$1` to `$6` too, which say the same things.
        let mut glyphs = annotation.glyphs().to_vec();
        glyphs.retain(|glyph| !(1..=6).contains(glyph));
        self.tree.set_glyphs(node, &glyphs);
        self.tree.set_mark(node, mark);
        let told = self.tree.parent(node).filter(|_| shared.is_in_words());
        let told = told.map(|(_, played)| Message::Quoted(format!("{played}{mark}")));
        shared.notice = told.map(Remark::plain).into_iter().collect();
        self.changed(node, shared);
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
    pub(super) fn cursor_bindings(&self) -> Vec<Binding<Self>> {
        if self.is_making_a_move() {
            let mut bindings = move_entry::bindings(self);
            let cancel = Binding::new(Message::Cancel, |replay: &mut Self, _| replay.put_down());
            bindings.insert(1, cancel.key(Key::Esc).hint());
            return bindings;
        }
        let begin = Binding::new(Message::TryAMove, |replay: &mut Self, shared| {
            replay.has_cursor = !replay.try_again(shared);
        });
        let begin = begin.key(Key::Char(' ')).keys_name(Message::KeySpace).described();
        vec![begin.on_page(Page::Study).only_if(self.takes_moves(), Message::NoPositionToPlayOn)]
    }

    pub(super) fn study_bindings(&self) -> Vec<Binding<Self>> {
        let has_a_solution =
            self.tree.position(self.tree.root()) != Position::START && self.line.len() > 1;
        let keep = Binding::new(Message::KeepAsAProblem, Self::keep_as_a_problem)
            .word(Word::Keep)
            .only_if(has_a_solution, Message::NotNow);
        let bindings =
            self.looking().into_iter().chain(self.annotating()).chain(self.pruning()).chain([keep]);
        bindings.map(|binding| binding.on_page(Page::Study).keeping_its_place(true)).collect()
    }

    fn looking(&self) -> [Binding<Self>; 3] {
        let (is_aside, other) = (self.is_in_a_side_line(), self.other_line());
        let switch_engine = |replay: &mut Self, _: &mut Shared| replay.is_engine_on ^= true;
        let go_to_other = move |replay: &mut Self, shared: &mut Shared| {
            replay.go_to(other.unwrap_or(replay.node()));
            shared.report_move(&replay.record.game);
        };
        [
            Binding::new(Message::Engine(self.is_engine_on), switch_engine)
                .letter('e')
                .key(Key::Char('i'))
                .word(Word::Hint)
                .hint_if(is_aside),
            Binding::new(Message::OtherLine, go_to_other)
                .letter('o')
                .word(Word::Other)
                .hint()
                .only_if(other.is_some(), Message::NoSideLineHere),
            Binding::new(Message::BackToTheGame, Self::back_to_the_game)
                .letter('m')
                .word(Word::Main)
                .hint_as(Message::TheGame)
                .only_if(is_aside, Message::NoSideLineHere),
        ]
    }

    fn annotating(&self) -> [Binding<Self>; 2] {
        let text = TextField::new(self.tree.annotation(self.node()).text(), LONGEST_NOTE);
        let prompt = Prompt::text(Message::WriteANote, Message::Note, text);
        [
            Binding::with_prompt(Message::WriteANote, prompt, Self::write_a_note)
                .letter('c')
                .word(Word::Note),
            Binding::new(Message::MarkTheMove, Self::give_the_next_mark)
                .letter('!')
                .word(Word::Mark)
                .only_if(self.shown() > 0, Message::NotNow),
        ]
    }

    fn pruning(&self) -> [Binding<Self>; 2] {
        let question = Wording {
            text: Message::AskDeleteLine,
            no: Message::NoKeepLooking,
            yes: Message::YesDelete,
        };
        let promote =
            Binding::new(Message::PromoteLine, Self::promote).letter('p').word(Word::Promote);
        let delete = Binding::new(Message::DeleteLine, Self::delete).letter('d').word(Word::Delete);
        [promote, delete.asking(Some(question))]
            .map(|binding| binding.only_if(self.is_in_a_side_line(), Message::NoSideLineHere))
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

    /// Where a better move is asked for, a move is the answer. A click that picks nothing steps on.
    fn make_way(&mut self, input: MoveInput, shared: &mut Shared) -> bool {
        if self.is_making_a_move() || self.try_again(shared) {
            return true;
        }
        let MoveInput::Gesture(Gesture::Press(Target::Square(cell))) = input else { return true };
        let picks = cell.square().is_ok_and(|square| self.record.game.check_start(square).is_ok());
        if !picks {
            self.travel(shared, |game| _ = game.redo());
        }
        picks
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

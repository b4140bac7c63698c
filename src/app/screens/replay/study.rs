//! Studying a replay: side lines and notes. The first change makes a study of it.

use checkers::{Position, pdn::NodeId};

use super::Replay;
use crate::{
    app::{
        Binding, Key, Page, Prompt, PromptKind, Remark, ReplayAction, Shared, Wording,
        list::following, text_field::TextField,
    },
    store::Write,
    text::{Message, Word},
};

const LONGEST_NOTE: usize = 2000;
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Replay {
    /// Saves the tree, and shows `node` in it.
    pub(super) fn changed(&mut self, node: NodeId, shared: &mut Shared) {
        let main = self.navigator.tree.main_record().game;
        if main != *self.whole {
            self.whole = main.into();
            self.review = None;
            self.revealed.clear();
        }
        self.go_to(node);
        let is_new = !std::mem::replace(&mut self.is_a_study, true);
        if is_new {
            shared.store.release_study();
        }
        if shared.save(Write::Study(Box::new(self.navigator.tree.clone()))) && is_new {
            shared.notice.push(Remark::news(Message::StudyBegun));
        }
    }

    /// A result belongs to the line that was played, and goes with it as a note.
    pub(super) fn promote(&mut self, shared: &mut Shared) {
        let node = self.navigator.node();
        let end = self.navigator.tree.main_line().pop().unwrap_or(node);
        self.navigator.tree.promote(node);
        let result = self.navigator.tree.tag("Result").filter(|&result| result != "*");
        if let Some(result) = result.filter(|_| self.navigator.tree.branch_of(end).is_some()) {
            let text = format!("{} {result}", self.navigator.tree.annotation(end).text());
            self.navigator.tree.set_text(end, &text);
            self.navigator.tree.set_tag("Result", "");
            self.navigator.tree.set_tag("Termination", "");
        }
        self.changed(node, shared);
    }

    pub(super) fn delete(&mut self, shared: &mut Shared) {
        let Some(first) = self.navigator.tree.branch_of(self.navigator.node()) else { return };
        let Some((parent, _)) = self.navigator.tree.parent(first) else { return };
        self.navigator.tree.remove(first);
        self.changed(parent, shared);
    }

    pub(super) fn write_a_note(&mut self, text: &str, shared: &mut Shared) {
        let node = self.navigator.node();
        if text != self.navigator.tree.annotation(node).text() {
            self.navigator.tree.set_text(node, text);
            self.changed(node, shared);
        }
    }

    pub(super) fn give_the_next_mark(&mut self, shared: &mut Shared) {
        let (node, annotation) =
            (self.navigator.node(), self.navigator.tree.annotation(self.navigator.node()));
        let current = MARKS.into_iter().find(|&known| known == annotation.full_mark());
        let mark = following(&MARKS, current).unwrap_or_default();
        // It takes the place of `$1` to `$6` too, which say the same things.
        let mut glyphs = annotation.glyphs().to_vec();
        glyphs.retain(|glyph| !(1..=6).contains(glyph));
        self.navigator.tree.set_glyphs(node, &glyphs);
        self.navigator.tree.set_mark(node, mark);
        let told = self.navigator.tree.parent(node);
        let told = told.map(|(_, played)| Message::Quoted(format!("{played}{mark}")));
        shared.notice = told.map(Remark::spoken).into_iter().collect();
        self.changed(node, shared);
    }

    /// To where the side line left the game.
    pub(super) fn back_to_the_game(&mut self) {
        let mut node = self.navigator.node();
        while let Some((parent, _)) =
            self.navigator.tree.branch_of(node).and_then(|first| self.navigator.tree.parent(first))
        {
            node = parent;
        }
        self.go_to(node);
    }

    pub(super) fn study_bindings(&self) -> Vec<Binding> {
        let has_a_solution = self.navigator.tree.position(self.navigator.tree.root())
            != Position::START
            && self.navigator.line.len() > 1;
        let keep = Binding::new(Message::KeepAsAProblem, ReplayAction::KeepAsAProblem)
            .word(Word::Keep)
            .only_if(has_a_solution, Message::NotNow);
        let bindings =
            self.looking().into_iter().chain(self.annotating()).chain(self.pruning()).chain([keep]);
        bindings.map(|binding| binding.on_page(Page::Study).keeping_its_place(true)).collect()
    }

    fn looking(&self) -> [Binding; 3] {
        let (is_aside, other) = (self.navigator.is_in_a_side_line(), self.navigator.other_line());

        [
            Binding::new(Message::Engine(self.analysis.is_on), ReplayAction::SwitchTheEngine)
                .letter('e')
                .key(Key::Char('i'))
                .word(Word::Hint)
                .in_footer_if(is_aside),
            Binding::new(Message::OtherLine, ReplayAction::OtherLine)
                .letter('o')
                .word(Word::Other)
                .in_footer()
                .only_if(other.is_some(), Message::NoSideLineHere),
            Binding::new(Message::BackToTheGame, ReplayAction::MainLine)
                .letter('m')
                .word(Word::Main)
                .in_footer_as(Message::TheGame)
                .only_if(is_aside, Message::NoSideLineHere),
        ]
    }

    fn annotating(&self) -> [Binding; 2] {
        let text = TextField::new(
            self.navigator.tree.annotation(self.navigator.node()).text(),
            LONGEST_NOTE,
        );

        [
            Binding::new(Message::WriteANote, Prompt::text(PromptKind::Note, Message::Note, text))
                .letter('c')
                .word(Word::Note),
            Binding::new(Message::MarkTheMove, ReplayAction::NextMark)
                .letter('!')
                .word(Word::Mark)
                .only_if(self.navigator.ply() > 0, Message::NotNow),
        ]
    }

    fn pruning(&self) -> [Binding; 2] {
        let question =
            Wording::new(Message::AskDeleteLine, Message::NoKeepLooking, Message::YesDelete);
        let promote = Binding::new(Message::PromoteLine, ReplayAction::Promote)
            .letter('p')
            .word(Word::Promote);
        let delete =
            Binding::new(Message::DeleteLine, ReplayAction::Delete).letter('d').word(Word::Delete);
        [promote, delete.asking(Some(question))].map(|binding| {
            binding.only_if(self.navigator.is_in_a_side_line(), Message::NoSideLineHere)
        })
    }
}

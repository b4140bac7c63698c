//! A place in a tree of moves, and the line through it.

use checkers::{
    Game,
    pdn::{NodeId, Record, Tree},
};

/// A long note scrolls by words, since only the drawing knows where its lines break.
const WORDS_PER_SCROLL: usize = 12;

pub struct Navigator {
    pub tree: Tree,
    /// The line that is being stepped through, from the root.
    pub line: Vec<NodeId>,
    /// That line as a game, undone to the position shown.
    pub record: Record,
    words_scrolled: usize,
}

impl Navigator {
    pub fn new(tree: Tree) -> Self {
        let mut record = tree.main_record();
        record.game.go_to(0);
        Self { line: tree.main_line(), tree, record, words_scrolled: 0 }
    }

    pub fn ply(&self) -> usize {
        self.record.game.moves().len()
    }

    pub fn node(&self) -> NodeId {
        self.line.get(self.ply()).copied().unwrap_or(self.tree.root())
    }

    pub fn is_in_a_side_line(&self) -> bool {
        self.tree.branch_of(self.node()).is_some()
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.line = self.tree.line_through(node);
        self.record = self.tree.record_through(node);
        self.record.game.go_to(self.tree.ply(node));
        self.words_scrolled = 0;
    }

    /// Moves along the line. A step back out of a side line leaves it.
    pub fn travel(&mut self, step: impl FnOnce(&mut Game)) {
        step(&mut self.record.game);
        if self.line.get(self.ply() + 1) != self.tree.children(self.node()).first() {
            self.go_to(self.node());
        }
        self.words_scrolled = 0;
    }

    /// An alternative to the last move or, where there is none, to the next.
    pub fn other_line(&self) -> Option<NodeId> {
        let node = self.node();
        let siblings =
            self.tree.parent(node).map_or(&[][..], |(parent, _)| self.tree.children(parent));
        match siblings.iter().position(|&sibling| sibling == node) {
            Some(place) if siblings.len() > 1 => Some(siblings[(place + 1) % siblings.len()]),
            _ => self.tree.children(node).get(1).copied(),
        }
    }

    /// The part of the current note that has not been scrolled away.
    pub fn note(&self) -> Option<String> {
        let text = checkers::pdn::sentence(&self.record.note(self.ply())?.text);
        let rest = text.splitn(self.words_scrolled + 1, ' ').nth(self.words_scrolled)?;
        let lead = if self.words_scrolled > 0 { "... " } else { "" };
        (!rest.is_empty()).then(|| format!("{lead}{rest}"))
    }

    pub fn scroll_down(&mut self) {
        if self.note().is_some_and(|rest| rest.split(' ').count() > 2 * WORDS_PER_SCROLL) {
            self.words_scrolled += WORDS_PER_SCROLL;
        }
    }

    pub fn scroll_up(&mut self) {
        self.words_scrolled = self.words_scrolled.saturating_sub(WORDS_PER_SCROLL);
    }
}

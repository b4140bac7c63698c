//! A game with its side lines.

use std::{mem, time::Duration};

use super::{
    MOST_NESTING, Note, Record, Warning,
    record::{SETUP_TAGS, is_among, without_braces},
    tag,
};
use crate::{Game, Illegal, Move, Position, Rules, printable};

/// A game with its tags, its notes and its side lines. It displays as PDN 3.0.
///
/// Each node is a position. The first child of a node goes on with its line, and the others begin
/// side lines. [`Reader::trees`](super::Reader::trees) reads them.
///
/// ```
/// use checkers::pdn::Reader;
///
/// let text = "1. 11-15 23-19 $14 (1... 22-18 {sharp} 2. 15x22) *";
/// let mut tree = Reader::new(text.as_bytes())?.trees().next().ok_or("no game")??;
/// let after_black = tree.children(tree.root())[0];
/// let side_line = tree.children(after_black)[1];
/// assert_eq!(tree.annotation(side_line).text(), "sharp");
///
/// tree.promote(side_line);
/// assert!(tree.to_string().ends_with("1. 11-15 22-18 {sharp} (1... 23-19 $14) 2. 15x22 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    rules: Rules,
    /// All but those of the set-up. The result is as it was given.
    pub(super) tags: Vec<(String, String)>,
    /// The root comes first. A removed node keeps its place, so that no id changes its meaning.
    nodes: Vec<Node>,
    pub(super) warnings: Vec<Warning>,
}

/// A position of one [`Tree`]. In any other tree it names some other node, or the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

#[derive(Clone, Debug)]
struct Node {
    /// With the move that led here from it.
    parent: Option<(NodeId, Move)>,
    position: Position,
    /// The number of moves since the root.
    ply: usize,
    children: Vec<NodeId>,
    annotation: Annotation,
}

/// What is said about a move, or at the root about the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    pub(super) note: Note,
    pub(super) glyphs: Vec<u32>,
    /// What is said before the move. Only the first move of a side line has a place for it.
    pub(super) preface: String,
}

/// What comes next when a tree is written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The move that leads to this node.
    Move(NodeId),
    /// A side line begins.
    Enter,
    /// It ends.
    Leave,
}

impl Annotation {
    /// The comment. It has no side line in it but those that could not be played.
    pub fn text(&self) -> &str {
        &self.note.text
    }

    /// The comment before the first move of a side line.
    pub fn preface(&self) -> &str {
        &self.preface
    }

    /// How good the move was, in `!` and `?`.
    pub fn mark(&self) -> &str {
        &self.note.mark
    }

    /// The mark, followed by what any of `$1` to `$6` stands for.
    pub fn full_mark(&self) -> String {
        let spelt = self.glyphs.iter().map(|&glyph| super::lexer::mark_of(glyph));
        spelt.fold(self.note.mark.clone(), |mark, next| mark + next)
    }

    /// The number of each `$` mark, in order.
    pub fn glyphs(&self) -> &[u32] {
        &self.glyphs
    }

    /// The time left to the player who moved.
    pub const fn clock(&self) -> Option<Duration> {
        self.note.clock
    }
}

impl Tree {
    /// A tree of one position.
    pub fn new(rules: Rules, start: Position) -> Self {
        let root = Node {
            parent: None,
            position: start,
            ply: 0,
            children: Vec::new(),
            annotation: Annotation::default(),
        };
        Self { rules, tags: Vec::new(), nodes: vec![root], warnings: Vec::new() }
    }

    /// The rule set.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What was assumed in reading it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::get(&self.tags, name)
    }

    /// As [`Record::set_tag`]. The tags of the set-up are written from the tree, and cannot be set.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if !is_among(&tag::valid_name(name), &SETUP_TAGS) {
            tag::set(&mut self.tags, name, value);
        }
    }

    /// The first position.
    pub const fn root(&self) -> NodeId {
        NodeId(0)
    }

    fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.0).unwrap_or(&self.nodes[0])
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let index = if id.0 < self.nodes.len() { id.0 } else { 0 };
        &mut self.nodes[index]
    }

    /// Where the pieces stand at a node.
    pub fn position(&self, id: NodeId) -> Position {
        self.node(id).position
    }

    /// How many moves lead to a node from the root.
    pub fn ply(&self, id: NodeId) -> usize {
        self.node(id).ply
    }

    /// The node before this one, and the move from there to here.
    pub fn parent(&self, id: NodeId) -> Option<(NodeId, Move)> {
        self.node(id).parent
    }

    /// The nodes that follow: first that of its own line, and then those of side lines.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    /// What is said about the move that led to a node.
    pub fn annotation(&self, id: NodeId) -> &Annotation {
        &self.node(id).annotation
    }

    pub(super) fn annotation_mut(&mut self, id: NodeId) -> &mut Annotation {
        &mut self.node_mut(id).annotation
    }

    /// Replaces a node's comment. It is made [`printable`], and braces become parentheses.
    pub fn set_text(&mut self, id: NodeId, text: &str) {
        let mover = self.parent(id).map(|_| !self.position(id).turn());
        let note = &mut self.annotation_mut(id).note;
        note.text.clear();
        note.absorb(&Note { text: without_braces(text), ..Note::default() }, mover);
    }

    /// Of text that has been appended as it was read. Doing this at each append would be quadratic.
    pub(super) fn tidy_notes(&mut self) {
        for id in (0..self.nodes.len()).map(NodeId) {
            let annotation = self.annotation_mut(id);
            annotation.preface = printable(&without_braces(&annotation.preface));
            let text = mem::take(&mut annotation.note.text);
            self.set_text(id, &text);
        }
    }

    /// Replaces a move's mark. Only `!` and `?` are kept.
    pub fn set_mark(&mut self, id: NodeId, mark: &str) {
        if self.parent(id).is_some() {
            self.annotation_mut(id).note.mark =
                mark.chars().filter(|c| matches!(c, '!' | '?')).collect();
        }
    }

    /// Replaces a node's `$` marks.
    pub fn set_glyphs(&mut self, id: NodeId, glyphs: &[u32]) {
        self.annotation_mut(id).glyphs = glyphs.into();
    }

    /// Adds a move after a node, behind any that are there, and returns the new node.
    ///
    /// # Errors
    /// If the move is not legal there.
    pub fn add(&mut self, id: NodeId, played: Move) -> Result<NodeId, Illegal> {
        let legal = self.position(id).find(self.rules, &played.path().collect::<Vec<_>>())?;
        Ok(self.push(id, legal))
    }

    pub(super) fn push(&mut self, id: NodeId, legal: Move) -> NodeId {
        let id = if id.0 < self.nodes.len() { id } else { self.root() };
        let (new, parent) = (NodeId(self.nodes.len()), self.node_mut(id));
        parent.children.push(new);
        let (position, ply) = (parent.position.after(legal), parent.ply + 1);
        self.nodes.push(Node {
            parent: Some((id, legal)),
            position,
            ply,
            children: Vec::new(),
            annotation: Annotation::default(),
        });
        new
    }

    /// The first move of the innermost side line that a node is in. `None` on the main line.
    pub fn branch_of(&self, mut id: NodeId) -> Option<NodeId> {
        loop {
            let (parent, _) = self.parent(id)?;
            if self.children(parent).first() != Some(&id) {
                return Some(id);
            }
            id = parent;
        }
    }

    /// Makes the innermost side line that a node is in change places with the line that it leaves.
    pub fn promote(&mut self, id: NodeId) {
        let Some((first, (parent, _))) =
            self.branch_of(id).and_then(|first| Some((first, self.parent(first)?)))
        else {
            return;
        };
        let siblings = &mut self.node_mut(parent).children;
        if let Some(place) = siblings.iter().position(|&sibling| sibling == first) {
            siblings[..=place].rotate_right(1);
            self.drop_preface(first);
        }
    }

    /// Removes a move and all that follows it.
    pub fn remove(&mut self, id: NodeId) {
        let Some((parent, _)) = self.parent(id) else { return };
        self.node_mut(parent).children.retain(|&child| child != id);
        if let Some(&first) = self.children(parent).first() {
            self.drop_preface(first);
        }
    }

    /// A move that no longer begins a side line has its preface put into its comment.
    fn drop_preface(&mut self, id: NodeId) {
        let annotation = self.annotation_mut(id);
        annotation.note.text =
            printable(&format!("{} {}", mem::take(&mut annotation.preface), annotation.note.text));
    }

    /// The node that `played` leads to from this one, if the tree has it.
    pub fn child(&self, id: NodeId, played: Move) -> Option<NodeId> {
        self.children(id).iter().copied().find(|&child| self.parent(child) == Some((id, played)))
    }

    /// The nodes of the main line, from the root.
    pub fn main_line(&self) -> Vec<NodeId> {
        self.line_through(self.root())
    }

    /// The main line as a game of its own, standing at its end.
    pub fn main_record(&self) -> Record {
        self.record_through(self.root())
    }

    /// The nodes from the root to this one, and on to the end of its line.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> =
            std::iter::successors(Some(id), |&id| Some(self.parent(id)?.0)).collect();
        line.reverse();
        line.extend(std::iter::successors(self.children(id).first().copied(), |&id| {
            self.children(id).first().copied()
        }));
        line
    }

    /// The line through a node as a game of its own, standing at its end. Only the main line has
    /// the game's result.
    pub fn record_through(&self, id: NodeId) -> Record {
        let mut record = Record::new(Game::from_position(self.rules, self.position(self.root())));
        for node in self.line_through(id) {
            if let Some((_, legal)) = self.parent(node) {
                record.game.push(legal);
            }
            let annotation = self.annotation(node);
            if *annotation != Annotation::default() {
                let text = printable(&format!("{} {}", annotation.preface, annotation.text()));
                *record.note_mut(self.ply(node)) =
                    Note { mark: annotation.full_mark(), text, clock: annotation.clock() };
            }
        }
        let mut tags = self.tags.clone();
        if self.branch_of(id).is_some() {
            tags.retain(|(name, _)| !is_among(name, &super::record::RESULT_TAGS));
        }
        record.adopt(tags, None);
        record.warnings.clone_from(&self.warnings);
        record
    }

    /// Every move in the order of PDN, where a side line follows the move that it stands in for.
    pub fn visits(&self) -> Vec<Visit> {
        enum Work {
            Emit(Visit),
            GoOnFrom(NodeId),
        }
        let mut visits = Vec::new();
        let mut stack = vec![Work::GoOnFrom(self.root())];
        while let Some(work) = stack.pop() {
            let id = match work {
                Work::GoOnFrom(id) => id,
                Work::Emit(visit) => {
                    visits.push(visit);
                    continue;
                }
            };
            let Some((&main, others)) = self.children(id).split_first() else { continue };
            visits.push(Visit::Move(main));
            stack.push(Work::GoOnFrom(main));
            for &other in others.iter().rev() {
                stack.extend([
                    Work::Emit(Visit::Leave),
                    Work::GoOnFrom(other),
                    Work::Emit(Visit::Move(other)),
                    Work::Emit(Visit::Enter),
                ]);
            }
        }
        visits
    }

    /// Whether its side lines nest no deeper than a [`Reader`](super::Reader) takes.
    pub fn fits_the_nesting_limit(&self) -> bool {
        let mut depth = 0;
        self.visits().into_iter().all(|visit| {
            depth = depth + usize::from(visit == Visit::Enter) - usize::from(visit == Visit::Leave);
            depth <= MOST_NESTING
        })
    }
}

/// The moves that stand, as the main line.
impl From<&Record> for Tree {
    fn from(record: &Record) -> Self {
        let mut tree = Self::new(record.game.rules(), record.game.start());
        tree.tags = record.written_tags();
        tree.warnings.clone_from(&record.warnings);
        let mut id = tree.root();
        for (ply, played) in [None].into_iter().chain(record.game.moves().map(Some)).enumerate() {
            id = played.map_or(id, |legal| tree.push(id, legal));
            if let Some(note) = record.note(ply) {
                tree.annotation_mut(id).note.clock =
                    note.clock.map(|left| Duration::from_secs(left.as_secs()));
                tree.set_text(id, &note.text);
                tree.set_mark(id, &note.mark);
            }
        }
        tree
    }
}

/// The same tags, lines and notes, however the trees were built.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.visits(), other.visits());
        let is_alike = |one: NodeId, another: NodeId| {
            self.parent(one).map(|(_, played)| played)
                == other.parent(another).map(|(_, played)| played)
                && self.annotation(one) == other.annotation(another)
        };
        let is_same = |visits: (&Visit, &Visit)| match visits {
            (&Visit::Move(one), &Visit::Move(another)) => is_alike(one, another),
            (one, another) => one == another,
        };
        (self.rules, self.position(self.root())) == (other.rules, other.position(other.root()))
            && self.written_tags() == other.written_tags()
            && is_alike(self.root(), other.root())
            && ours.len() == theirs.len()
            && ours.iter().zip(&theirs).all(is_same)
    }
}

impl Eq for Tree {}

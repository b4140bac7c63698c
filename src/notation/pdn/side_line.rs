//! Growing a tree from what a record has no place for.

use super::{
    NodeId, Tree,
    lexer::{Extra, Lexer, Token},
    lines::Lines,
    replay::{Written, choose},
};

/// Gives the move that led to `node` a `$` mark, or a line that stands in for it.
pub fn attach(tree: &mut Tree, node: NodeId, extra: Extra) {
    match extra {
        Extra::Glyph(number) => tree.annotation_mut(node).glyphs.push(number),
        Extra::SideLine { written, flat } => {
            // Prose, and a line that cannot be played, stay as text.
            if tree.parent(node).and_then(|(parent, _)| grow(tree, parent, &written)).is_none() {
                tree.annotation_mut(node).note.append(&flat);
            }
        }
    }
}

/// Changes nothing unless `text` is all legal moves, with their marks, notes and side lines.
fn grow(tree: &mut Tree, parent: NodeId, text: &str) -> Option<()> {
    let mut lexer = Lexer::new(Lines::new(text.as_bytes()).ok()?);
    lexer.keeps_extras = true;
    let mut written = Vec::new();
    // Each with the number of written moves before it.
    let mut others = Vec::new();
    while let Some((line, token)) = lexer.next() {
        match token {
            Token::Move(route, text) => written.push(Written { line, route, text }),
            Token::MoveNumber { .. }
            | Token::GluedStar
            | Token::End(None, _)
            | Token::Semicolon => {}
            Token::End(Some(verdict), _) => {
                others.push((written.len(), Token::Note(verdict.to_string())))
            }
            Token::Mark(_) | Token::Note(_) | Token::Extra(_) => {
                others.push((written.len(), token))
            }
            _ => return None,
        }
    }
    let mut moves = Vec::new();
    let (mut position, mut taken) = (tree.position(parent), 0);
    while taken < written.len() {
        let (legal, count) = choose(position, tree.rules(), &written[taken..]).ok()?;
        position = position.after(legal);
        taken += count;
        moves.push((taken, legal));
    }
    let mut last = parent;
    let nodes: Vec<_> = moves
        .into_iter()
        .map(|(taken, legal)| {
            last = tree.push(last, legal);
            (taken, last)
        })
        .collect();
    let &(_, first) = nodes.first()?;
    for (before, token) in others {
        let node = nodes
            .get(nodes.partition_point(|&(taken, _)| taken < before))
            .map_or(last, |&(_, node)| node);
        match token {
            Token::Note(text) | Token::Extra(Extra::SideLine { flat: text, .. }) if before == 0 => {
                tree.annotation_mut(first).preface.extend([" ", &text]);
            }
            Token::Note(text) => tree.annotation_mut(node).note.append(&text),
            Token::Mark(mark) => tree.annotation_mut(node).note.mark.push_str(&mark),
            Token::Extra(extra) => attach(tree, node, extra),
            _ => {}
        }
    }
    Some(())
}

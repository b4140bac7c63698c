//! What a study adds to a replay's panel: the branches, and the engine.

use checkers::{
    Game, Side,
    pdn::{NodeId, Tree, Visit},
};
use ratatui::text::{Line, Span};

use super::{
    Glyphs,
    text::{Column, left_to_right},
};
use crate::{
    app::{List, Replay, Target, Tone},
    coach::BestLines,
    text::Message,
};

const DEEPEST_INDENT: usize = 6;

/// A move of the list, with its place among the tree's visits.
type Entry = (usize, NodeId, String);

pub fn has_branches(tree: &Tree) -> bool {
    tree.main_line().into_iter().any(|node| tree.children(node).len() > 1)
}

/// Every line, with side lines set in. The move on the board stays in view.
pub fn branches(replay: &Replay, scrolled: usize, mut list: Column) {
    let (palette, current) = (list.palette, replay.navigator.node());
    let rows = rows(&replay.navigator.tree, list.width());
    let at = rows
        .iter()
        .position(|(_, moves)| moves.iter().any(|&(_, node, _)| node == current))
        .unwrap_or(0);
    let first = list.scroll(List::at(at).window(rows.len(), list.height()).start, scrolled);
    let bar = if palette.glyphs == Glyphs::Ascii { "|" } else { "│" };
    for (depth, moves) in rows.into_iter().skip(first).take(list.height()) {
        let mut line = Line::from(Span::styled(bar.repeat(depth), palette.quiet()));
        for (index, node, text) in moves {
            let style = match (node == current, depth) {
                (true, _) => palette.highlight(),
                (false, 0) => palette.strong(),
                (false, _) => palette.text(),
            };
            line.push_span(" ");
            list.target(line.width()..line.width() + text.len(), Target::Item(index));
            line.push_span(Span::styled(left_to_right(&text), style));
        }
        list.line(line);
    }
}

/// Each with how far it is set in.
fn rows(tree: &Tree, width: usize) -> Vec<(usize, Vec<Entry>)> {
    let start = Game::from_position(tree.rules(), tree.position(tree.root()));
    let mut rows: Vec<(usize, Vec<Entry>)> = Vec::new();
    let (mut depth, mut used) = (0, None);
    for (index, visit) in tree.visits().into_iter().enumerate() {
        let Visit::Move(node) = visit else {
            depth = if visit == Visit::Enter { depth + 1 } else { depth - 1 };
            used = None;
            continue;
        };
        let Some((parent, played)) = tree.parent(node) else { continue };
        let number = match (tree.position(parent).turn(), used) {
            (Side::Black, _) => format!("{}.", start.move_number(tree.ply(parent))),
            (Side::White, None) => format!("{}...", start.move_number(tree.ply(parent))),
            (Side::White, Some(_)) => String::new(),
        };
        let separator = if played.is_jump() { 'x' } else { '-' };
        let mark: String = tree.annotation(node).full_mark().chars().take(2).collect();
        let text = format!("{number}{}{separator}{}{mark}", played.from(), played.to());
        let indent = DEEPEST_INDENT.min(depth);
        let fitting = used.filter(|used| used + 1 + text.len() <= width);
        if fitting.is_none() {
            rows.push((indent, Vec::new()));
        }
        used = Some(fitting.unwrap_or(indent) + 1 + text.len());
        if let Some((_, moves)) = rows.last_mut() {
            moves.push((index, node, text));
        }
    }
    rows
}

/// Who stands better as a bar, and the best moves with their scores and lines.
pub fn engine(analysis: Option<&BestLines>, mut rows: Column) {
    let (palette, width) = (rows.palette, rows.width());
    let Some(analysis) = analysis else {
        return rows.label(&Message::EngineIsThinking, palette.quiet());
    };
    let is_blacks = |column: &u16| {
        f32::from(*column) + 0.5 < analysis.share() * f32::from(u16::try_from(width).unwrap_or(0))
    };
    let black = (0..).take(width).take_while(is_blacks).count();
    let part = |side, length| {
        let fill = if palette.is_monochrome() { palette.token(side).0 } else { ' ' };
        Span::styled(fill.to_string().repeat(length), palette.banner(side))
    };
    rows.line(vec![part(Side::Black, black), part(Side::White, width - black)]);
    for (place, line) in analysis.lines.iter().enumerate() {
        let score = Span::styled(
            format!("{} ", rows.say(&Message::Prospect(line.prospect))),
            if analysis.is_final { palette.tone(Tone::News) } else { palette.quiet() },
        );
        let mut spans = Line::from(score);
        for (index, next) in line.moves.iter().enumerate() {
            let text = format!("{next} ");
            if spans.width() + text.len() > width + 1 {
                break;
            }
            spans.push_span(Span::styled(
                text,
                if (place, index) == (0, 0) { palette.strong() } else { palette.text() },
            ));
        }
        rows.line(spans);
    }
}

//! Marks as pictures, where there are colours and block characters to draw them with.

use checkers::{Piece, Rank, Side, Square, Squares};

use super::{
    face::{Faces, Ink, arrow_glyph},
    marks::{Flight, Marks, Trail, TrailKind},
    shape::{DETAILED, Figure, Point, SIDE, Shape, lift},
};
use crate::ui::{Glyphs, theme::Palette};

const UP: Point = Point { x: 0, y: -1 };

/// `numbered` are the squares whose numbers must be seen, and `shows_numbers` adds the bare ones.
pub fn draw(
    faces: &mut Faces,
    marks: &Marks,
    numbered: Squares,
    shows_numbers: bool,
    palette: &Palette,
) {
    if let Some(square) = marks.crowned {
        add(faces, square, Shape::Surround(Ink::Gold));
    }
    if let Some(cursor) = marks.cursor {
        let shape =
            if cursor.square().is_ok() { Shape::Surround(Ink::Cursor) } else { Shape::Frame };
        place(faces, faces.middle(cursor), shape);
        let is_lifted = cursor.square().is_ok_and(|square| is_lifted(faces, marks, square));
        let ground = &mut faces.at(cursor).picture.ground;
        if (is_lifted || matches!(ground, Ink::Dark | Ink::Played)) && palette.can_fill_cursor() {
            *ground = Ink::Cursor;
        }
    }
    if let Some(square) = marks.picked.filter(|&square| is_lifted(faces, marks, square)) {
        let ground = faces.at(square.cell()).picture.ground;
        add(faces, square, Shape::Backdrop(ground));
    }
    let mut covered = marks.destinations;
    for trail in &marks.trails {
        covered = covered | arrow(faces, trail, marks);
    }
    for &(from, to) in &marks.ways {
        let heading = faces.heading(from, to);
        if palette.glyphs == Glyphs::Full && faces.height < DETAILED {
            let ground = faces.at(from.cell()).picture.ground;
            faces.write(
                from.cell(),
                faces.corner(heading),
                arrow_glyph(heading),
                Ink::Good,
                Some(ground),
            );
        } else {
            add(faces, from, Shape::Wedge { heading });
        }
    }
    for square in marks.destinations.iter() {
        add(faces, square, Shape::Dot);
    }
    pieces(faces, marks, palette.glyphs);

    for square in Square::all() {
        let is_bare = marks.piece_at(square).is_none() && !covered.contains(square);
        if numbered.contains(square) || (shows_numbers && is_bare && !is_flown_over(faces, square))
        {
            number(faces, marks, square, covered);
        }
    }
}

/// On the top row there is no board to rise over, and the tint must do.
fn is_lifted(faces: &Faces, marks: &Marks, square: Square) -> bool {
    marks.picked == Some(square) && faces.middle(square.cell()).y > 0
}

/// Where the blocks are too coarse for a crown or a cross, line characters draw it.
fn pieces(faces: &mut Faces, marks: &Marks, glyphs: Glyphs) {
    let (leaving, left) = marks.leaving;
    for &(square, piece) in &marks.pieces {
        let (middle, height) = (faces.middle(square.cell()), faces.height);
        let mut at = middle;
        if is_lifted(faces, marks, square) {
            add(faces, square, Shape::Shadow);
            at = at.plus(UP, lift(faces.height));
        }
        let size = if leaving.contains(square) { whole(100.0 * left) } else { 100 };
        let is_victim = marks.victims.contains(square);
        let is_coarse = faces.height < 3 || (glyphs != Glyphs::Full && faces.height < DETAILED);
        // A cell has two colours, so the cross takes the crown's place.
        let is_bare = is_coarse || (is_victim && faces.height < DETAILED);
        let drawn = if is_bare { Piece { rank: Rank::Man, ..piece } } else { piece };
        place(faces, at, Shape::Piece(drawn, u8::try_from(size).unwrap_or(0)));
        let (cross, crown) = (Ink::cross(piece.side), Ink::crown(piece.side));
        let mut letter = |column, row, text, ink| {
            faces.write(square.cell(), (column, row), text, ink, Some(Ink::body(piece.side)))
        };
        let row = height / 2 - u16::from(at != middle);
        match (is_victim, height) {
            (true, 2) => {
                letter(1, 0, "\\/", cross);
                letter(1, 1, "/\\", cross);
            }
            (true, _) => add(faces, square, Shape::Cross(cross, SIDE / 2)),
            (false, _) if !is_coarse || piece.rank == Rank::Man || size < 100 => {}
            (false, 2) => letter(1, 0, "╚╝", crown),
            (false, _) => letter(height - 2, row, "╚╩╩╝", crown),
        }
    }
    if let Some(Flight { piece, from, to, progress }) = marks.flight {
        let (start, end) = (faces.middle(from.cell()), faces.middle(to.cell()));
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let gone = whole(eased * f32::from((end.x - start.x).abs()));
        place(faces, start.plus(faces.heading(from, to), gone), Shape::Piece(piece, 100));
    }
}

/// Returns the squares that it runs over.
fn arrow(faces: &mut Faces, Trail { path, kind }: &Trail, marks: &Marks) -> Squares {
    let ink = Ink::of_trail(*kind);
    let gap = if faces.height < DETAILED { 0 } else { SIDE / 8 };
    for (index, hop) in path.windows(2).enumerate() {
        let heading = faces.heading(hop[0], hop[1]);
        let (from, to) = (faces.middle(hop[0].cell()), faces.middle(hop[1].cell()));
        let tail = if index == 0 { from.plus(heading, -SIDE / 3) } else { from };
        let tail = if marks.piece_at(hop[0]).is_some() { from } else { tail };
        let is_last = index + 2 == path.len();
        // It stops short of a piece, and goes well into an empty square.
        let tip = to.plus(
            heading,
            if marks.piece_at(hop[1]).is_some() { -SIDE / 2 - gap } else { SIDE / 3 },
        );
        // A bad move ends in a cross, so that its colour is not all that tells it.
        let is_bad = *kind == TrailKind::Bad;
        let end = if is_last && !is_bad { tip.plus(heading, -SIDE / 6) } else { to };
        place(faces, tail, Shape::Shaft { heading, length: (end.x - tail.x).abs(), ink });
        match (is_last, is_bad) {
            (true, true) => place(faces, to, Shape::Cross(ink, SIDE / 3)),
            (true, false) => place(faces, tip, Shape::Head { heading, ink }),
            (false, _) => {}
        }
    }
    super::squares_along(path)
}

fn number(faces: &mut Faces, marks: &Marks, square: Square, covered: Squares) {
    let text = format!("{square:>2}");
    let (column, row) = faces.centre();
    let cell = square.cell();
    match marks.piece_at(square) {
        Some(piece) => {
            let is_middle_taken = piece.rank == Rank::King || marks.victims.contains(square);
            let row = if is_middle_taken { faces.height * 3 / 4 } else { row };
            let row = if is_lifted(faces, marks, square) { row.saturating_sub(1) } else { row };
            let ink = if piece.side == Side::Black { Ink::White } else { Ink::Black };
            faces.write(cell, (column, row), &text, ink, Some(Ink::body(piece.side)));
        }
        None if marks.destinations.contains(square) => {
            faces.write(cell, (column, row), &text, Ink::Black, Some(Ink::Good));
        }
        None => {
            let ground = faces.at(cell).picture.ground;
            let place = if covered.contains(square) {
                free_corner(faces, marks, square)
            } else {
                (column, row)
            };
            faces.write(cell, place, &text, Ink::Number, Some(ground));
        }
    }
}

/// A left corner that no arrow runs through, if there is one.
fn free_corner(faces: &Faces, marks: &Marks, square: Square) -> (u16, u16) {
    let mut hops = marks.trails.iter().flat_map(|trail| trail.path.windows(2));
    let crossing = hops.find(|hop| super::squares_along(hop).contains(square));
    let is_falling =
        crossing.map(|hop| faces.heading(hop[0], hop[1])).is_some_and(|way| way.x == way.y);
    (0, if is_falling { faces.height - 1 } else { 0 })
}

fn is_flown_over(faces: &mut Faces, square: Square) -> bool {
    let is_near = |figure: &Figure| {
        matches!(figure.shape, Shape::Piece(..)) && figure.at.x.abs() < SIDE * 2 / 3
    };
    faces.at(square.cell()).picture.figures.iter().any(is_near)
}

fn add(faces: &mut Faces, square: Square, shape: Shape) {
    place(faces, faces.middle(square.cell()), shape);
}

/// Gives a shape to every square that it may touch.
fn place(faces: &mut Faces, at: Point, shape: Shape) {
    let touched = |middle: i16| {
        (0..8_u8)
            .filter(move |&line| (i16::from(line) * SIDE - middle).abs() < SIDE / 2 + shape.reach())
    };
    for row in touched(at.y) {
        for column in touched(at.x) {
            let at = Point { x: at.x - i16::from(column) * SIDE, y: at.y - i16::from(row) * SIDE };
            faces.all[usize::from(row * 8 + column)].picture.figures.push(Figure { at, shape });
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "these are lengths of a few squares")]
fn whole(length: f32) -> i16 {
    length as i16
}

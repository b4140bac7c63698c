//! Pieces and marks as characters: in ASCII, with no colour, or where a square is one row high.
//!
//! ```text
//!  .--.    .--.    vVVv    vVVv
//! (#BB#)  ( WW )  (#BB#)  ( WW )
//!  '--'    '--'    '--'    '--'
//! ```

use checkers::{Cell, Piece, Rank, Side, Square, Squares};

use super::{
    face::{Faces, Ink, arrow_glyph},
    marks::{Marks, TrailKind},
};
use crate::ui::theme::Palette;

pub fn draw(
    faces: &mut Faces,
    marks: &Marks,
    numbered: Squares,
    shows_numbers: bool,
    palette: &Palette,
) {
    let mut pieces = marks.pieces.clone();
    pieces.retain(|&(square, _)| !marks.leaving.0.contains(square) || marks.leaving.1 > 0.5);
    // It cannot be drawn between squares, so it goes hop by hop.
    pieces.extend(
        marks.flight.map(|flight| {
            (if flight.progress < 0.3 { flight.from } else { flight.to }, flight.piece)
        }),
    );
    let occupied: Squares = pieces.iter().map(|&(square, _)| square).collect();
    let covered = trails(faces, marks, occupied) | marks.destinations;
    for &(square, piece) in &pieces {
        if faces.height == 1 {
            token(faces, square, piece, palette);
        } else {
            outline(faces, square, piece, palette);
        }
    }
    for square in marks.destinations.iter() {
        faces.write(
            square.cell(),
            middle_left(faces),
            if faces.height == 1 { " •" } else { " ●● " },
            Ink::Good,
            None,
        );
    }
    for (squares, glyph, ink) in [
        (marks.jumpers, "!", Ink::Bad),
        (marks.picked.into_iter().collect(), "↑", Ink::Good),
        (marks.advised.into_iter().chain(marks.crowned).collect(), "★", Ink::Good),
        (marks.victims, "×", Ink::Bad),
    ] {
        for square in squares.iter() {
            flank(faces, square.cell(), [glyph; 2], ink);
        }
    }
    for &(from, to) in marks.ways.iter().filter(|(from, _)| has_free_corners(marks, *from)) {
        let heading = faces.heading(from, to);
        faces.write(from.cell(), faces.corner(heading), arrow_glyph(heading), Ink::Good, None);
    }
    for square in Square::all() {
        let is_bare = !(occupied | covered).contains(square);
        if numbered.contains(square) || (shows_numbers && is_bare) {
            number(
                faces,
                square,
                pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece),
                is_bare,
                palette,
            );
        }
    }
    if let Some(cell) = marks.cursor {
        cursor(faces, cell, palette);
    }
}

/// A piece that must jump has a mark of its own in those corners.
fn has_free_corners(marks: &Marks, square: Square) -> bool {
    !marks.jumpers.contains(square)
}

fn middle_left(faces: &Faces) -> (u16, u16) {
    let (column, row) = faces.centre();
    (column.saturating_sub(1), row)
}

/// An arrow on each square that a move leaves or crosses. Returns those that it is written on.
fn trails(faces: &mut Faces, marks: &Marks, occupied: Squares) -> Squares {
    let mut covered = Squares::EMPTY;
    for trail in &marks.trails {
        let ink = Ink::of_trail(trail.kind);
        for hop in trail.path.windows(2) {
            let heading = faces.heading(hop[0], hop[1]);
            for square in super::squares_along(hop).iter() {
                let (column, row) = faces.centre();
                let (place, text) = match (occupied.contains(square), square == hop[1]) {
                    (true, true) => continue,
                    (true, false) => (faces.corner(heading), arrow_glyph(heading)),
                    (false, true) if trail.kind == TrailKind::Bad => ((column, row), "×"),
                    (false, true) if trail.kind == TrailKind::Good => ((column, row), "★"),
                    (false, _) => ((column, row), arrow_glyph(heading)),
                };
                let count = if occupied.contains(square) { 1 } else { 2 };
                faces.write(square.cell(), place, &text.repeat(count), ink, None);
                covered = covered | square.into();
            }
        }
    }
    covered
}

/// In the corners of a square, or on both sides where it has one row.
fn flank(faces: &mut Faces, cell: Cell, [left, right]: [&str; 2], ink: Ink) {
    for row in [0, faces.height - 1] {
        faces.write(cell, (0, row), left, ink, None);
        faces.write(cell, (faces.width - 1, row), right, ink, None);
    }
}

/// The whole square is lit, and it has brackets wherever no mark is.
fn cursor(faces: &mut Faces, cell: Cell, palette: &Palette) {
    let (last, height) = (faces.width - 1, faces.height);
    let taken: Vec<_> =
        faces.at(cell).stamps.iter().map(|stamp| (stamp.column, stamp.row, stamp.glyph)).collect();
    faces.at(cell).picture.ground =
        if palette.can_fill_cursor() { Ink::Cursor } else { Ink::Picked };
    for row in 0..height {
        for (column, bracket) in [(0, "["), (last, "]")] {
            let is_free =
                taken.iter().all(|&(x, y, glyph)| (x, y) != (column, row) || "() ".contains(glyph));
            let has_a_number = taken.iter().any(|&(.., glyph)| glyph.is_numeric());
            // One row has no other place for the first of them.
            let must_show = height == 1 && column == 0 && !has_a_number;
            if is_free || must_show {
                faces.write(cell, (column, row), bracket, Ink::Number, None);
            }
        }
    }
}

fn number(
    faces: &mut Faces,
    square: Square,
    piece: Option<Piece>,
    is_bare: bool,
    palette: &Palette,
) {
    let (cell, text) = (square.cell(), format!("{square:>2}"));
    let (column, row) = faces.centre();
    match piece {
        Some(piece) if faces.height == 1 => {
            let (glyph, ink, ground) = token_of(piece, palette);
            faces.write(cell, (0, 0), &glyph.to_string(), ink, ground);
            faces.write(cell, (1, 0), &text, Ink::Number, None);
        }
        Some(_) => faces.write(cell, (column, faces.height - 1), &text, Ink::Number, None),
        None if faces.height == 1 && !is_bare => {
            for stamp in &mut faces.at(cell).stamps {
                stamp.column = 0;
            }
            faces.write(cell, (1, 0), &text, Ink::Number, None);
        }
        None if faces.height == 1 => faces.write(cell, (1, 0), &text, Ink::Number, None),
        None => faces.write(
            cell,
            (column, if is_bare { row } else { faces.height - 1 }),
            &text,
            Ink::Number,
            None,
        ),
    }
}

fn token_of(Piece { side, rank }: Piece, palette: &Palette) -> (char, Ink, Option<Ink>) {
    match (rank, !palette.is_monochrome()) {
        (Rank::King, true) => ('K', Ink::crown(side), Some(Ink::body(side))),
        (Rank::King, false) => (palette.token(side).0.to_ascii_uppercase(), Ink::body(side), None),
        (Rank::Man, _) => (palette.token(side).0, Ink::body(side), None),
    }
}

fn token(faces: &mut Faces, square: Square, piece: Piece, palette: &Palette) {
    let (glyph, ink, ground) = token_of(piece, palette);
    faces.write(square.cell(), (1, 0), &glyph.to_string(), ink, ground);
}

/// With no colour a piece says its side by a letter: solid or hollow would depend on the terminal.
fn outline(faces: &mut Faces, square: Square, Piece { side, rank }: Piece, palette: &Palette) {
    let (width, height) = (faces.width, faces.height);
    let (cell, body) = (square.cell(), Ink::body(side));
    for row in 0..height {
        let (margin, [left, inside, right]) = stroke(row, width, height);
        let length = usize::from(width - 2 * margin - 2);
        if rank == Rank::King && row == 0 {
            faces.write(cell, (margin, row), &format!("v{}v", "V".repeat(length)), Ink::Gold, None);
            continue;
        }
        let is_rim = height > 2 && (row == 0 || row == height - 1);
        let inside =
            if side == Side::Black && !is_rim && palette.is_monochrome() { '#' } else { inside };
        let ground = (!palette.is_monochrome() && !is_rim).then_some(body);
        faces.write(
            cell,
            (margin, row),
            &format!("{left}{}{right}", " ".repeat(length)),
            body,
            None,
        );
        faces.write(cell, (margin + 1, row), &inside.to_string().repeat(length), body, ground);
    }
    if palette.is_monochrome() {
        let initials = palette.token(side).0.to_ascii_uppercase().to_string().repeat(2);
        faces.write(cell, (width / 2 - 1, height / 2), &initials, body, None);
    }
}

/// The empty cells on each side of one row of a disc, and its left, inner and right characters.
fn stroke(row: u16, width: u16, height: u16) -> (u16, [char; 3]) {
    let from_the_edge = row.min(height - 1 - row);
    let is_upper = 2 * row + 1 < height;
    let glyphs = match (height, from_the_edge, is_upper) {
        (2, _, true) | (5.., 1, true) => ['/', ' ', '\\'],
        (2, _, false) | (5.., 1, false) => ['\\', ' ', '/'],
        (_, 0, true) => ['.', '-', '.'],
        (_, 0, false) => ['\'', '-', '\''],
        _ => ['(', ' ', ')'],
    };
    // How far a circle is from the side of its box, on this row.
    let rise = height - 1 - 2 * from_the_edge;
    let half_chord = (height * height - rise * rise).isqrt();
    ((width / 2 - half_chord).clamp(height / 5, width / 2 - 2), glyphs)
}

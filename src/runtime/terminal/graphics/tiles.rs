//! The board in sixel, which has no layers: each square that changes is sent as a picture.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
};

use crossterm::{cursor::MoveTo, queue};
use ratatui::layout::Rect;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::sixel;
use crate::ui::{Layer, Painter, Pictures, Sprite};

const MOST_SPRITES: usize = 160;
const SQUARE_COLOURS: usize = 32;
const BOARD_COLOURS: usize = 96;

#[derive(Default)]
pub struct Tiles {
    /// Whether squares have been sent since the board was last sent whole.
    pub is_patched: bool,
    sprites: HashMap<(Sprite, bool), Option<Pixmap>>,
    /// The cells that have been drawn since the last pictures, each of which erases part of one.
    pub spoiled: Vec<Rect>,
}

/// How pictures are to be sent.
#[derive(Clone, Copy)]
pub struct Quality {
    pub colours: usize,
    pub is_coarse: bool,
}

impl Quality {
    fn within(self, most_colours: usize) -> Self {
        Self { colours: self.colours.min(most_colours), ..self }
    }
}

impl Tiles {
    pub fn show(
        &mut self,
        pictures: &Pictures,
        earlier: Option<&Pictures>,
        quality: Quality,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let [new, old] = [Some(pictures), earlier]
            .map(|board| board.iter().flat_map(|board| &board.layers).collect::<HashSet<_>>());
        let changed: Vec<_> = new.symmetric_difference(&old).collect();
        let spoiled = std::mem::take(&mut self.spoiled);
        for (column, row) in (0..64).map(|place| (place % 8, place / 8)) {
            let tile = pictures.grid.tile(column, row);
            if changed.iter().any(|layer| touches(layer, tile, pictures))
                || spoiled.iter().any(|cell| cell.intersects(tile))
            {
                self.is_patched = true;
                self.send(tile, pictures, quality.within(SQUARE_COLOURS), out)?;
            }
        }
        Ok(())
    }

    /// Sends the board again as one picture. The screen does not change.
    ///
    /// xterm redraws a window that was covered from the 16 pictures that it keeps. For a new one it
    /// drops the topmost, however recent, so only the very last is sure to be there.
    pub fn renew(
        &mut self,
        pictures: &Pictures,
        quality: Quality,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        self.is_patched = false;
        let board = pictures.grid.tile(0, 0).union(pictures.grid.tile(7, 7));
        self.send(board, pictures, quality.within(BOARD_COLOURS), out)
    }

    fn send(
        &mut self,
        area: Rect,
        pictures: &Pictures,
        quality: Quality,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let Some(image) = self.compose(area, pictures, quality.is_coarse) else { return Ok(()) };
        let pixels: Vec<_> =
            image.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();

        queue!(out, MoveTo(area.x, area.y))?;
        out.write_all(sixel::encode(&pixels, image.width() as usize, quality.colours).as_bytes())
    }

    fn compose(&mut self, area: Rect, pictures: &Pictures, is_coarse: bool) -> Option<Pixmap> {
        let [left, top, width, height] = in_pixels(area, pictures);
        let mut image = Pixmap::new(width, height)?;
        let mut painter: Painter = pictures.painter.clone();
        painter.is_coarse = is_coarse;
        if self.sprites.len() > MOST_SPRITES {
            self.sprites.clear();
        }
        for layer in pictures.layers.iter().filter(|layer| touches(layer, area, pictures)) {
            let sprite = self
                .sprites
                .entry((layer.sprite.clone(), is_coarse))
                .or_insert_with(|| painter.paint(&layer.sprite));
            let [x, y] = [(layer.x, left), (layer.y, top)]
                .map(|(at, start)| at.cast_signed() - start.cast_signed());
            image.draw_pixmap(
                x,
                y,
                sprite.as_ref()?.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        Some(image)
    }
}

/// The left, top, width and height of some cells, from the top left of the board.
fn in_pixels(area: Rect, pictures: &Pictures) -> [u32; 4] {
    let (origin, cell) = (pictures.grid.origin(), pictures.cell);
    [
        (area.x - origin.x, cell.width),
        (area.y - origin.y, cell.height),
        (area.width, cell.width),
        (area.height, cell.height),
    ]
    .map(|(cells, size)| u32::from(cells) * u32::from(size))
}

fn touches(layer: &Layer, area: Rect, pictures: &Pictures) -> bool {
    let [left, top, width, height] = in_pixels(area, pictures);
    let Painter { width: across, height: down, .. } = pictures.painter;
    layer.x < left + width
        && left < layer.x + across
        && layer.y < top + height
        && top < layer.y + down
}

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

/// xterm forgets all but its latest pictures, and then cannot redraw a window that was covered.
const MOST_KEPT: u64 = 16;
const MOST_SPRITES: usize = 160;

pub struct Tiles {
    /// How many pictures have been sent.
    count: u64,
    /// That count when each square was last sent.
    sent_at: [u64; 64],
    sprites: HashMap<(Sprite, bool), Option<Pixmap>>,
    /// The cells that have been drawn since the last pictures, each of which erases part of one.
    pub spoiled: Vec<Rect>,
}

impl Default for Tiles {
    fn default() -> Self {
        Self { count: 0, sent_at: [0; 64], sprites: HashMap::new(), spoiled: Vec::new() }
    }
}

/// How pictures are to be sent.
#[derive(Clone, Copy)]
pub struct Quality {
    pub colours: usize,
    pub is_coarse: bool,
}

fn squares() -> impl Iterator<Item = (u8, u8)> {
    (0..64).map(|place| (place % 8, place / 8))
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
        for (column, row) in squares() {
            let tile = pictures.grid.tile(column, row);
            if changed.iter().any(|layer| touches(layer, tile, pictures))
                || spoiled.iter().any(|cell| cell.intersects(tile))
            {
                self.send(tile, pictures, quality, out)?;
            }
        }
        Ok(())
    }

    /// A square whose picture xterm no longer has.
    pub fn forgotten(&self) -> Option<(u8, u8)> {
        squares()
            .zip(self.sent_at)
            .find(|&(_, sent_at)| self.count - sent_at >= MOST_KEPT)
            .map(|(square, _)| square)
    }

    /// Sends again the quarter of the board that has a forgotten square. The screen does not change.
    pub fn renew(
        &mut self,
        pictures: &Pictures,
        quality: Quality,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let Some((column, row)) = self.forgotten() else { return Ok(()) };
        let (column, row) = (column / 4 * 4, row / 4 * 4);
        let quarter =
            pictures.grid.tile(column, row).union(pictures.grid.tile(column + 3, row + 3));
        self.send(quarter, pictures, quality, out)
    }

    fn send(
        &mut self,
        area: Rect,
        pictures: &Pictures,
        quality: Quality,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        self.count += 1;
        let mut covered = 0;
        for ((column, row), sent_at) in squares().zip(&mut self.sent_at) {
            if area.intersects(pictures.grid.tile(column, row)) {
                *sent_at = self.count;
                covered += 1;
            }
        }
        let Some(image) = self.compose(area, pictures, quality.is_coarse) else { return Ok(()) };
        let pixels: Vec<_> =
            image.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
        let colours = quality.colours.min(sixel::MOST_COLOURS * covered.min(3));
        queue!(out, MoveTo(area.x, area.y))?;
        out.write_all(sixel::encode(&pixels, image.width() as usize, colours).as_bytes())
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

//! The kitty graphics protocol. Each sprite is sent once, and then placed wherever it is needed.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use crossterm::{cursor::MoveTo, queue};
use tiny_skia::Pixmap;

use crate::ui::{Layer, Pictures, Sprite};

/// The protocol's limit.
const LONGEST_CHUNK: usize = 4096;
const FIRST_ID: u32 = 1000;
/// With more than this, all are deleted and those in view are sent again. A game needs about 90.
const MOST_IMAGES: usize = 160;

/// What frees the first `count` images, with their placements.
pub fn deletion(count: u32) -> String {
    (FIRST_ID..FIRST_ID + count)
        .fold(String::new(), |all, id| all + &format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\"))
}

/// What the terminal holds.
#[derive(Default)]
pub struct Images {
    ids: HashMap<Sprite, u32>,
    /// Each with its placement's number.
    placed: Vec<(Layer, u32)>,
    last_placement: u32,
}

impl Images {
    pub fn count(&self) -> u32 {
        self.ids.len().try_into().unwrap_or(u32::MAX)
    }

    pub fn delete_all(&mut self, out: &mut Vec<u8>) {
        out.extend(deletion(self.count()).as_bytes());
        *self = Self::default();
    }

    /// Takes the board off the screen. The images stay with the terminal.
    pub fn hide(&mut self, out: &mut Vec<u8>) {
        if !std::mem::take(&mut self.placed).is_empty() {
            out.extend(b"\x1b_Ga=d,d=a,q=2\x1b\\");
        }
    }

    pub fn show(&mut self, pictures: &Pictures, out: &mut Vec<u8>) -> io::Result<()> {
        if self.ids.len() > MOST_IMAGES {
            self.delete_all(out);
        }
        let mut new: HashSet<&Layer> = pictures.layers.iter().collect();
        let mut gone: Vec<_> =
            self.placed.extract_if(.., |(layer, _)| !new.remove(layer)).collect();
        for layer in pictures.layers.iter().filter(|layer| new.contains(layer)) {
            let id = self.id_of(&layer.sprite, pictures, out)?;
            // To place an image again under the same number moves it.
            let moved = gone.iter().position(|(old, _)| old.sprite == layer.sprite);
            let placement = moved.map_or_else(
                || {
                    self.last_placement += 1;
                    self.last_placement
                },
                |place| gone.swap_remove(place).1,
            );
            place(layer, [id, placement], pictures, out)?;
            self.placed.push((layer.clone(), placement));
        }
        for (layer, placement) in gone {
            let id = self.id_of(&layer.sprite, pictures, out)?;
            write!(out, "\x1b_Ga=d,d=i,i={id},p={placement},q=2\x1b\\")?;
        }
        Pictures::pieces().try_for_each(|sprite| self.id_of(&sprite, pictures, out).map(|_| ()))
    }

    /// It is sent first, if the terminal does not have it.
    fn id_of(
        &mut self,
        sprite: &Sprite,
        pictures: &Pictures,
        out: &mut Vec<u8>,
    ) -> io::Result<u32> {
        if let Some(&id) = self.ids.get(sprite) {
            return Ok(id);
        }
        let id = FIRST_ID + self.count();
        self.ids.insert(sprite.clone(), id);
        pictures.painter.paint(sprite).map_or(Ok(()), |image| transmit(id, &image, out))?;
        Ok(id)
    }
}

fn transmit(id: u32, image: &Pixmap, out: &mut Vec<u8>) -> io::Result<()> {
    let colours = image.pixels().iter().map(tiny_skia::PremultipliedColorU8::demultiply);
    let bytes: Vec<u8> = colours
        .flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
        .collect();
    let data = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6));
    let mut keys = format!("a=t,i={id},f=32,o=z,s={},v={},", image.width(), image.height());
    let mut chunks = data.as_bytes().chunks(LONGEST_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{keys}q=2,m={};", u8::from(chunks.peek().is_some()))?;
        out.extend(chunk);
        out.extend(b"\x1b\\");
        keys.clear();
    }
    Ok(())
}

/// At a cell, and so many pixels into it.
fn place(
    layer: &Layer,
    [id, placement]: [u32; 2],
    pictures: &Pictures,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let (origin, [width, height]) =
        (pictures.grid.origin(), [pictures.cell.width, pictures.cell.height].map(u32::from));
    let [column, row] =
        [layer.x / width, layer.y / height].map(|cells| u16::try_from(cells).unwrap_or(0));
    queue!(out, MoveTo(origin.x + column, origin.y + row))?;
    write!(out, "\x1b_Ga=p,i={id},p={placement},z={},C=1,q=2", layer.z)?;
    for (key, offset) in [('X', layer.x % width), ('Y', layer.y % height)] {
        if offset > 0 {
            write!(out, ",{key}={offset}")?;
        }
    }
    out.write_all(b"\x1b\\")
}

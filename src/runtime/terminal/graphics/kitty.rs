//! The kitty graphics protocol, with direct placements, which Konsole has too.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::ui::Picture;

pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The protocol's limit.
const LONGEST_CHUNK: usize = 4096;
const FIRST_ID: u32 = 1000;

/// Each place has two image numbers, used in turn. The old image goes only once the new one is
/// there, so that nothing flickers.
#[derive(Default)]
pub struct Images {
    /// A bit for each place: which of its numbers is in use.
    turns: u64,
}

impl Images {
    pub fn show(&mut self, picture: &Picture, out: &mut Vec<u8>) -> io::Result<()> {
        let Picture { place, area, width, ref pixels } = *picture;
        self.turns ^= 1 << place;
        let id = FIRST_ID + 2 * u32::from(place) + u32::from(self.turns >> place & 1 == 1);
        let height = pixels.len() / width as usize;
        let data = BASE64_STANDARD
            .encode(miniz_oxide::deflate::compress_to_vec_zlib(pixels.as_flattened(), 3));
        let (columns, rows) = (area.width, area.height);
        let mut keys =
            format!("a=T,i={id},f=24,o=z,s={width},v={height},c={columns},r={rows},C=1,");
        let mut chunks = data.as_bytes().chunks(LONGEST_CHUNK).peekable();
        while let Some(chunk) = chunks.next() {
            write!(out, "\x1b_G{keys}q=2,m={};", u8::from(chunks.peek().is_some()))?;
            out.extend(chunk);
            out.extend(b"\x1b\\");
            keys.clear();
        }
        write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", id ^ 1)
    }
}

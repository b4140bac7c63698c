//! What a terminal with pictures would show, from the bytes that it was sent.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};

#[derive(Clone)]
pub struct Picture {
    /// In cells, from the top left.
    pub at: (usize, usize),
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
    /// Only the kitty protocol has these.
    id: Option<String>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Those that are still on the screen, oldest first.
pub fn shown(bytes: &[u8]) -> Vec<Picture> {
    let text = String::from_utf8_lossy(bytes);
    let (mut pictures, mut at) = (Vec::<Picture>::new(), (0, 0));
    let (mut keys, mut data) = (HashMap::new(), String::new());
    let mut codes: Vec<_> = text.split('\x1b').collect();
    // The last may not have come whole.
    codes.pop();
    for code in codes {
        if let Some(command) = code.strip_prefix("_G") {
            let (control, payload) = command.split_once(';').unwrap_or((command, ""));
            assert!(payload.len() <= 4096);
            keys.extend(control.split(',').filter_map(|pair| pair.split_once('=')));
            data += payload;
            match (keys["a"], keys.get("d"), keys.get("m")) {
                (.., Some(&"1")) => continue,
                ("d", Some(&"A"), _) => pictures.retain(|picture| picture.id.is_none()),
                ("d", ..) => pictures.retain(|picture| picture.id.as_deref() != Some(keys["i"])),
                ("T", ..) => pictures.push(kitty(&keys, &data, at)),
                _ => {}
            }
            (keys, data) = (HashMap::new(), String::new());
        } else if let Some(sixel) = code.strip_prefix("P0;1;0q\"1;1;") {
            pictures.retain(|picture| picture.at != at);
            pictures.push(decode_sixel(sixel, at));
        } else if code.starts_with("[2J") {
            pictures.retain(|picture| picture.id.is_some());
        } else if let Some((row, column)) = cursor_move(code) {
            at = (column - 1, row - 1);
        }
    }
    pictures
}

fn cursor_move(code: &str) -> Option<(usize, usize)> {
    let (row, column) = code.strip_prefix('[')?.split_once('H')?.0.split_once(';')?;
    row.parse().ok().zip(column.parse().ok())
}

fn kitty(keys: &HashMap<&str, &str>, data: &str, at: (usize, usize)) -> Picture {
    assert_eq!([keys["f"], keys["o"], keys["q"], keys["C"]], ["24", "z", "2", "1"]);
    let bytes =
        miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64_STANDARD.decode(data).unwrap())
            .unwrap();
    let pixels = bytes.chunks(3).map(|pixel| pixel.try_into().unwrap()).collect();
    let picture =
        Picture { at, width: keys["s"].parse().unwrap(), pixels, id: Some(keys["i"].into()) };
    assert_eq!(picture.height().to_string(), keys["v"]);
    picture
}

/// Takes the numbers at the start of `text`.
fn numbers(text: &mut &str) -> Vec<usize> {
    let (numbers, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(text.len()));
    *text = rest;
    numbers.split(';').map(|number| number.parse().unwrap()).collect()
}

fn decode_sixel(mut text: &str, at: (usize, usize)) -> Picture {
    let [width, height] = numbers(&mut text)[..] else { panic!("no size") };
    let mut pixels = vec![None; width * height];
    let mut palette = HashMap::new();
    let (mut x, mut y, mut colour, mut repeats) = (0, 0, 0, 1);
    while let Some(c) = text.bytes().next() {
        text = &text[1..];
        match c {
            b'#' => match numbers(&mut text)[..] {
                [index] => colour = index,
                [index, 2, red, green, blue] => {
                    palette.insert(
                        index,
                        [red, green, blue]
                            .map(|percent| u8::try_from(percent * 255 / 100).unwrap()),
                    );
                }
                _ => panic!("not a colour"),
            },
            b'!' => repeats = numbers(&mut text)[0],
            b'$' => x = 0,
            b'-' => (x, y) = (0, y + 6),
            _ => {
                for dot in (0..6).filter(|dot| (c - b'?') >> dot & 1 == 1) {
                    pixels[(y + dot) * width + x..][..repeats].fill(Some(palette[&colour]));
                }
                (x, repeats) = (x + repeats, 1);
            }
        }
    }
    Picture { at, width, pixels: pixels.into_iter().map(Option::unwrap).collect(), id: None }
}

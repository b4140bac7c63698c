//! What a terminal with pictures would show, from the bytes that it was sent.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};

#[derive(Clone)]
pub struct Picture {
    /// In cells, from the top left.
    pub at: (usize, usize),
    /// In pixels, from there.
    offset: (usize, usize),
    z: usize,
    pub width: usize,
    /// `None` where it is not opaque.
    pixels: Vec<Option<[u8; 3]>>,
    /// The kitty protocol's numbers for the image and the placement.
    id: Option<(usize, usize)>,
}

#[derive(Default)]
pub struct Pictures {
    /// From the bottom up.
    pub shown: Vec<Picture>,
    /// The kitty images that the terminal has to keep.
    pub held: HashMap<usize, Picture>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn corner(&self, cell: (usize, usize)) -> (usize, usize) {
        (self.at.0 * cell.0 + self.offset.0, self.at.1 * cell.1 + self.offset.1)
    }
}

impl Pictures {
    pub fn of(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let (mut all, mut at) = (Self::default(), (0, 0));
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
                if keys.get("m") != Some(&"1") {
                    all.obey(&std::mem::take(&mut keys), &std::mem::take(&mut data), at);
                }
            } else if let Some(sixel) = code.strip_prefix("P0;1;0q\"1;1;") {
                all.shown.push(decode_sixel(sixel, at));
            } else if code.starts_with("[2J") {
                all.shown.retain(|picture| picture.id.is_some());
            } else if let Some((row, column)) = cursor_move(code) {
                at = (column - 1, row - 1);
            }
        }
        all.shown.sort_by_key(|picture| picture.z);
        all
    }

    fn obey(&mut self, keys: &HashMap<&str, &str>, data: &str, at: (usize, usize)) {
        let number = |key| keys.get(key).map_or(0, |value: &&str| value.parse::<usize>().unwrap());
        let id = (number("i"), number("p"));
        match (keys["a"], keys.get("d").copied()) {
            ("t", _) => {
                assert_eq!([keys["f"], keys["o"], keys["q"]], ["32", "z", "2"]);
                let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(
                    &BASE64_STANDARD.decode(data).unwrap(),
                )
                .unwrap();
                let pixels = bytes
                    .chunks(4)
                    .map(|pixel| (pixel[3] == 255).then(|| [pixel[0], pixel[1], pixel[2]]))
                    .collect();
                let image =
                    Picture { at, offset: (0, 0), z: 0, width: number("s"), pixels, id: None };
                assert_eq!(image.height(), number("v"));
                self.held.insert(id.0, image);
            }
            ("p", _) => {
                self.shown.retain(|picture| picture.id != Some(id));
                self.shown.push(Picture {
                    at,
                    offset: (number("X"), number("Y")),
                    z: number("z"),
                    id: Some(id),
                    ..self.held[&id.0].clone()
                });
            }
            ("d", Some("a")) => self.shown.retain(|picture| picture.id.is_none()),
            ("d", Some("i")) => self.shown.retain(|picture| picture.id != Some(id)),
            ("d", Some("I")) => {
                self.shown.retain(|picture| picture.id.is_none_or(|(image, _)| image != id.0));
                self.held.remove(&id.0);
            }
            other => assert_eq!(other.0, "q"),
        }
    }

    /// The left, top, width and height of all that is shown, in pixels.
    pub fn bounds(&self, cell: (usize, usize)) -> Option<[usize; 4]> {
        let corners = || self.shown.iter().map(|picture| (picture.corner(cell), picture));
        let (left, top) = corners().map(|(corner, _)| corner).min()?;
        let (right, bottom) =
            corners().map(|((x, y), picture)| (x + picture.width, y + picture.height())).max()?;
        Some([left, top, right - left, bottom - top])
    }

    pub fn colour_at(&self, (x, y): (usize, usize), cell: (usize, usize)) -> Option<[u8; 3]> {
        self.shown.iter().rev().find_map(|picture| {
            let (left, top) = picture.corner(cell);
            let across = x.checked_sub(left).filter(|&across| across < picture.width)?;
            *picture.pixels.get(y.checked_sub(top)? * picture.width + across)?
        })
    }
}

fn cursor_move(code: &str) -> Option<(usize, usize)> {
    let (row, column) = code.strip_prefix('[')?.split_once('H')?.0.split_once(';')?;
    row.parse().ok().zip(column.parse().ok())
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
    assert!(pixels.iter().all(Option::is_some));
    Picture { at, offset: (0, 0), z: 0, width, pixels, id: None }
}

//! Sixel. A general quantiser would give each square's ground a slightly different colour, so the
//! palette is chosen here, from colours that are really in the picture.

use std::{collections::BTreeMap, fmt::Write};

pub fn encode(pixels: &[[u8; 3]], width: usize, most_colours: usize) -> String {
    let (palette, indices) = quantise(pixels, most_colours);
    // Pixels that are not set, below the last row, keep what is on the screen.
    let mut out = format!("\x1bP0;1;0q\"1;1;{width};{}", indices.len() / width);
    for (index, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|channel| (u16::from(channel) * 100 + 127) / 255);
        let _ = write!(out, "#{index};2;{red};{green};{blue}");
    }
    for (number, band) in indices.chunks(6 * width).enumerate() {
        // For each colour, six dots to a column.
        let mut planes = BTreeMap::new();
        for (place, &index) in band.iter().enumerate() {
            planes.entry(index).or_insert_with(|| vec![0_u8; width])[place % width] |=
                1 << (place / width);
        }
        out.push_str(if number > 0 { "-" } else { "" });
        for (index, mut plane) in planes {
            while plane.pop_if(|dots| *dots == 0).is_some() {}
            let _ = write!(out, "#{index}");
            for run in plane.chunk_by(u8::eq) {
                let glyph = char::from(b'?' + run[0]);
                match run.len() {
                    length @ 4.. => _ = write!(out, "!{length}{glyph}"),
                    length => out.extend([glyph].repeat(length)),
                }
            }
            out.push('$');
        }
    }
    out + "\x1b\\"
}

/// A palette, and each pixel's place in it. It grows by the colour that is served worst.
fn quantise(pixels: &[[u8; 3]], most: usize) -> (Vec<[u8; 3]>, Vec<usize>) {
    struct Shade {
        count: u64,
        nearest: usize,
        distance: u64,
    }
    let mut shades = BTreeMap::new();
    for run in pixels.chunk_by(<[u8; 3]>::eq) {
        let unserved = Shade { count: 0, nearest: 0, distance: u32::MAX.into() };
        shades.entry(run[0]).or_insert(unserved).count += run.len() as u64;
    }
    let mut palette = Vec::new();
    while let Some((&worst, _)) = shades
        .iter()
        .filter(|(_, shade)| shade.distance > 0 && palette.len() < most)
        .max_by_key(|(_, shade)| shade.count * shade.distance)
    {
        for (colour, shade) in &mut shades {
            let distance = colour
                .iter()
                .zip(worst)
                .map(|(one, other)| u64::from(one.abs_diff(other)).pow(2))
                .sum();
            if distance < shade.distance {
                (shade.nearest, shade.distance) = (palette.len(), distance);
            }
        }
        palette.push(worst);
    }
    let indices =
        pixels.chunk_by(<[u8; 3]>::eq).flat_map(|run| vec![shades[&run[0]].nearest; run.len()]);
    (palette, indices.collect())
}

//! Measuring a zipped spreadsheet before it is read, so that a small file cannot fill the memory.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use crate::store::Cause;

const MOST_BYTES: u64 = 16 << 20;
/// What even an empty cell takes, once it is read.
const CELL_BYTES: u64 = 32;

/// The sizes that a zip file states need not be true, so its parts are unpacked and counted.
pub fn check_the_size(bytes: &[u8]) -> Result<(), Cause> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
    let mut left = MOST_BYTES;
    for index in 0..archive.len() {
        let mut content = Vec::new();
        let part = archive.by_index(index).map_err(|_| Cause::NotText)?;
        part.take(left).read_to_end(&mut content).map_err(|_| Cause::NotText)?;
        left = left.saturating_sub(content.len() as u64).saturating_sub(written_out(&content));
        if left == 0 {
            return Err(Cause::TooLarge);
        }
    }
    Ok(())
}

/// An .ods says how often a row, a cell or a space is repeated. This is what its sheets come to with
/// every repeat written out, as far as their last cells that hold something. Any other part gives 0.
fn written_out(xml: &[u8]) -> u64 {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let [mut rows, mut columns, mut widest, mut area, mut total] = [0_u64; 5];
    let [mut row_repeats, mut copies] = [1_u64; 2];
    loop {
        let bytes = match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.name().as_ref() {
                "table:table" => {
                    (rows, widest, area) = (0, 0, 0);
                    0
                }
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows.saturating_add(row_repeats), 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_repeats = repeats(&tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(column_repeats);
                    copies = row_repeats.saturating_mul(column_repeats);
                    if !holds_something(&tag) {
                        continue;
                    }
                    widest = widest.max(columns);
                    let before = std::mem::replace(&mut area, rows.saturating_mul(widest));
                    total = total.saturating_add((area - before).saturating_mul(CELL_BYTES));
                    tag.len() as u64
                }
                "text:s" => repeats(&tag, "text:c"),
                _ => 0,
            },
            Ok(Event::Text(text)) if rows > 0 => text.trim().len() as u64,
            Ok(Event::Eof) | Err(_) => return total,
            Ok(_) => 0,
        };
        total = total.saturating_add(bytes.saturating_mul(copies));
    }
}

fn repeats(tag: &BytesStart, name: &str) -> u64 {
    let count = tag.try_get_attribute(name).ok().flatten();
    count.and_then(|count| count.value.parse().ok()).unwrap_or(1)
}

fn holds_something(cell: &BytesStart) -> bool {
    let mut names = cell.attributes().flatten().map(|attribute| attribute.key);
    names.any(|name| name.as_ref().starts_with("office:") || name.as_ref() == "table:formula")
}

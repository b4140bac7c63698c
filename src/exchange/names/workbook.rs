//! A spreadsheet's own file, as the text that its cells would give if they were copied.

use std::{collections::BTreeMap, io::Cursor};

use calamine::{Data, Dimensions, Reader, Sheets};

use super::unpacked::check_the_size;
use crate::store::Cause;

/// Cells further out than this are no part of a class list.
const MOST_COLUMNS: u32 = 256;
const MOST_SIBLINGS: u32 = 8;

/// By row and column.
type Cells = Vec<((u32, u32), Data)>;

/// `.xlsx` and `.ods` are zip files, and `.xls` is a compound file.
pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The name and the text of each sheet that is not empty.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, Cause> {
    check_the_size(bytes)?;
    let mut book =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| Cause::NotText)?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        let cells = cells(&mut book, &name).map_err(|_| Cause::NotText)?;
        let merged = merged_cells(&mut book, &name).map_err(|_| Cause::NotText)?;
        let text = text_of(cells, &merged);
        sheets.extend((!text.is_empty()).then_some((name, text)));
    }
    Ok(sheets)
}

fn cells(book: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Cells, calamine::Error> {
    // One stray cell far down a sheet would make its whole range too large to hold.
    if let Sheets::Xlsx(book) = book {
        let (mut reader, mut cells) = (book.worksheet_cells_reader(name)?, Vec::new());
        while let Some(cell) = reader.next_cell()? {
            cells.push((cell.get_position(), cell.get_value().clone().into()));
        }
        return Ok(cells);
    }
    let place = |index| u32::try_from(index).unwrap_or(u32::MAX);
    let range = book.worksheet_range(name)?;
    Ok(range
        .used_cells()
        .map(|(row, column, value)| ((place(row), place(column)), value.clone()))
        .collect())
}

/// calamine does not report those of an `.ods`.
fn merged_cells(
    book: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
) -> Result<Vec<Dimensions>, calamine::Error> {
    Ok(match book {
        Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(name)?,
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(name)?,
        _ => Vec::new(),
    })
}

/// Without its empty columns, and with one empty line for each gap between rows.
fn text_of(cells: Cells, merged: &[Dimensions]) -> String {
    let mut rows = BTreeMap::<u32, BTreeMap<u32, String>>::new();
    for ((row, column), value) in cells {
        let text = value.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() && column < MOST_COLUMNS {
            rows.entry(row).or_default().insert(column, text);
        }
    }
    // One surname may stand beside several siblings.
    for &Dimensions { start: (top, column), end: (bottom, _) } in merged {
        let mut covered =
            rows.range_mut(top..=bottom.clamp(top, top.saturating_add(MOST_SIBLINGS)));
        if let Some(text) = covered.next().and_then(|(_, row)| row.get(&column)) {
            for (_, row) in covered {
                row.entry(column).or_insert_with(|| text.clone());
            }
        }
    }
    let columns: std::collections::BTreeSet<u32> =
        rows.values().flat_map(BTreeMap::keys).copied().collect();
    let line = |row: &BTreeMap<u32, String>| {
        let cell = |column| {
            row.get(column)
                .map_or(String::new(), |text| format!("\"{}\"", text.replace('"', "\"\"")))
        };
        columns.iter().map(cell).collect::<Vec<_>>().join("\t") + "\n"
    };
    let gap = |place: u32| if rows.contains_key(&place.saturating_sub(1)) { "" } else { "\n" };
    rows.iter().map(|(&place, row)| gap(place).to_owned() + &line(row)).collect()
}

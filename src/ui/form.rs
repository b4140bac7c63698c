//! The fields of a form.

use super::text::{Column, Item, left_to_right};
use crate::{
    app::{Field, FormLine, FormView, List},
    text::Message,
};

const MOST_OFFERS: usize = 6;

#[derive(PartialEq)]
enum Row<'a> {
    Gap,
    Label(&'a Message),
    /// By its place among the lines.
    Field(usize),
}

pub fn draw(form: &FormView, mut column: Column) {
    let selected = form.list.selected();
    let offers = form.offers.len().min(MOST_OFFERS).min(column.height() / 3);
    let mut below = column.bottom(offers);
    let rows = Some(rows(form, true))
        .filter(|spaced| spaced.len() <= column.height())
        .unwrap_or_else(|| rows(form, false));
    let place = rows.iter().position(|row| *row == Row::Field(selected)).unwrap_or(0);
    let window = List::at(place).window(rows.len(), column.height());
    for (at, row) in rows.iter().enumerate().take(window.end).skip(window.start) {
        match *row {
            Row::Gap => column.gap(0),
            Row::Label(label) => column.label(label, column.palette.quiet()),
            Row::Field(index) => {
                let item = item(&form.lines[index], index == selected, &column);
                let (marker, style) = column.marker(index == selected, item.is_greyed);
                column.list_line(
                    index,
                    (column.or_more(marker, at, &window, rows.len()), style),
                    item,
                );
            }
        }
    }
    column.gap(offers);
    let area = if column.height() >= offers { &mut column } else { &mut below };
    for (index, name) in (form.lines.len()..).zip(&form.offers).take(offers) {
        let name =
            area.within(&Message::Typed(name.as_str().into()), area.width().saturating_sub(2));
        area.list_line(
            index,
            area.marker(false, true),
            Item { parts: vec![name], ..Item::default() },
        );
    }
}

/// Where there is room, a gap sets apart each group of lines.
fn rows<'a>(form: &'a FormView, is_spaced: bool) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let mut follows_a_text = false;
    for (index, line) in form.lines.iter().enumerate() {
        if is_spaced
            && index > 0
            && (line.label.is_some() != follows_a_text || matches!(line.field, Field::Button(_)))
        {
            rows.push(Row::Gap);
        }
        rows.extend(line.label.as_ref().map(Row::Label));
        rows.push(Row::Field(index));
        follows_a_text = line.label.is_some() && !matches!(line.field, Field::Tick(..));
    }
    rows
}

fn item(line: &FormLine, is_selected: bool, column: &Column) -> Item {
    let arrows = matches!(line.field, Field::Choice(_))
        .then(|| ['◂', '▸'].map(|arrow| column.palette.glyphs.adapt(arrow)));
    let end = Vec::from_iter(arrows.map(|[left, right]| left_to_right(&format!("{left}{right}"))));
    let room = column.width().saturating_sub(if arrows.is_some() { 5 } else { 2 });
    let (parts, is_greyed) = match &line.field {
        Field::Text(text) | Field::Name(text) if is_selected => {
            (vec![column.typing(text, room)], false)
        }
        Field::Name(text) if text.is_empty() => (vec![column.say(&Message::TypeAName)], true),
        Field::Text(text) | Field::Name(text) => {
            (vec![column.within(&Message::Typed(text.text().into()), room)], false)
        }
        Field::Button(name) => {
            (vec!["[ ".into(), column.within(name, room.saturating_sub(4)), " ]".into()], false)
        }
        Field::Choice(name) => (vec![column.within(name, room)], false),
        Field::Tick(name, is_ticked) => {
            let tick = if *is_ticked { "[x] " } else { "[ ] " };
            (
                vec![
                    left_to_right(tick.trim_end()),
                    " ".into(),
                    column.within(name, room.saturating_sub(4)),
                ],
                !is_ticked,
            )
        }
    };
    Item { parts, end, is_greyed }
}

//! Asking where in a file the names are.

use std::path::Path;

use crate::{
    app::{Action, Binding, Page, Prompt, PromptKind, RollCallAction, text_field::TextField},
    exchange::ListSource,
    text::Message,
};

pub fn prompt(path: &Path) -> Action {
    Prompt::text(
        PromptKind::ClassList,
        Message::ListFileLabel,
        TextField::of_path(&path.to_string_lossy()),
    )
    .into()
}

fn line(page: Page, text: &str, action: RollCallAction) -> Binding {
    Binding::new(Message::Quoted(text.into()), action).on_page(page)
}

pub fn sheets(source: &ListSource, names: &[String]) -> Vec<Binding> {
    let read = |name: &String| {
        RollCallAction::Read(ListSource { sheet: Some(name.clone()), ..source.clone() })
    };
    names.iter().map(|name| line(Page::Sheets, name, read(name))).collect()
}

/// Each column by its first cell, with `source` as it would be if that one were added.
fn choices<'a>(
    source: &'a ListSource,
    top: &'a [String],
) -> impl Iterator<Item = (String, ListSource)> + 'a {
    (1..).zip(top).filter_map(|(number, cell): (usize, _)| {
        let (mut source, number) = (source.clone(), number.to_string());
        let text = format!("{number}. {cell}");
        (!source.columns.contains(&number)).then(|| {
            source.columns.push(number);
            (text, source)
        })
    })
}

pub fn columns(source: &ListSource, top: &[String]) -> Vec<Binding> {
    choices(source, top)
        .map(|(text, source)| {
            line(Page::Columns, &text, RollCallAction::ChooseColumn(source, top.into()))
        })
        .collect()
}

pub fn other_columns(source: &ListSource, top: &[String]) -> Vec<Binding> {
    let none = Binding::new(Message::NoOtherColumn, RollCallAction::Read(source.clone()))
        .on_page(Page::OtherColumn);
    let others = choices(source, top)
        .map(|(text, source)| line(Page::OtherColumn, &text, RollCallAction::Read(source)));
    [none].into_iter().chain(others).collect()
}

//! What every widget of text is drawn with.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{Column, Row};
use crate::{
    app::App,
    model::Reordering,
    text::Translator,
    ui::{Capabilities, Drawn, Pixels, theme::Palette},
};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub app: &'a App,
    pub palette: &'a Palette,
    pub pixels: Option<Pixels>,
    translator: Translator,
    reordering: Reordering,
}

impl<'a> Context<'a> {
    pub fn new(app: &'a App, palette: &'a Palette, capabilities: Capabilities) -> Self {
        Self {
            app,
            palette,
            pixels: capabilities.pixels,
            translator: Translator { language: app.language(), is_ascii: capabilities.is_ascii() },
            reordering: app.settings().reordering.unwrap_or(capabilities.reordering),
        }
    }

    /// Renders what `fill` puts into a column. ratatui's own paragraphs and lists do no bidi.
    pub fn write(
        self,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
        fill: impl FnOnce(Column),
    ) {
        let Self { palette, translator, reordering, .. } = self;
        let mut rows =
            vec![Row::new(translator.language.is_right_to_left(), reordering); area.height.into()];
        let selection = palette.highlight();
        fill(Column { rows: &mut rows, width: area.width.into(), palette, selection, translator });
        for (row, area) in rows.iter().zip(area.rows()) {
            row.render(area, buffer, drawn);
        }
    }
}

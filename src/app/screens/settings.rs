//! The menu's pages of settings and languages.

use crate::{
    app::{Action, Binding, Page, Shared, list::following},
    model::{CursorMode, Graphics, Language, Reordering, Setting, Settings, Theme},
    text::Message,
};

pub fn page(shared: &Shared) -> [Binding; 6] {
    let Settings { cursor, graphics, theme, shows_numbers, turns_for_each, is_animated, .. } =
        shared.settings;
    let choice = |name, setting| Binding::new(name, Action::Set(setting)).choice_on(Page::Settings);
    let has_themes = shared.frontend.has_themes;
    let theme_name =
        if has_themes { Message::ThemeChoice(theme) } else { Message::ThemesNeedColours };
    let next_theme = following(&Theme::ALL, Some(theme)).unwrap_or_default();
    let next_graphics = following(&Graphics::ALL, Some(graphics)).unwrap_or_default();
    let next_cursor = following(&CursorMode::ALL, Some(cursor)).unwrap_or_default();
    [
        choice(theme_name, Setting::Theme(next_theme)).only_if(has_themes, Message::NotNow),
        choice(Message::NumbersChoice(shows_numbers), Setting::ShowsNumbers(!shows_numbers)),
        choice(Message::TurningChoice(turns_for_each), Setting::TurnsForEach(!turns_for_each)),
        choice(Message::AnimationChoice(is_animated), Setting::Animated(!is_animated)),
        choice(Message::CursorChoice(cursor), Setting::Cursor(next_cursor)),
        choice(Message::GraphicsChoice(graphics), Setting::Graphics(next_graphics)),
    ]
}

pub fn language_pages(shared: &Shared) -> Vec<Binding> {
    let mut bindings = Vec::new();
    for language in Language::ALL {
        let choice = Binding::new(Message::Languages(vec![language]), Action::Language(language));
        bindings.push(
            choice
                .on_page(Page::Language)
                .only_if(shared.can_speak(language), Message::NoArabicHere),
        );
    }
    let samples = Binding::new(Message::OpenArabicSamples, Action::Menu(Page::ArabicSamples))
        .on_page(Page::Language);
    bindings.push(samples.only_if(shared.can_speak(Language::Arabic), Message::NoArabicHere));
    for (number, reordering) in (1..).zip(Reordering::ALL) {
        let pick = Action::Set(Setting::Reordering(reordering));
        bindings
            .push(Binding::new(Message::ArabicSample(number), pick).on_page(Page::ArabicSamples));
    }
    bindings
}

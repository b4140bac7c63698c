//! The menu's pages of settings and languages.

use crate::{
    app::{
        Action, Binding, Page, Prompt, PromptKind, Shared, list::neighbours, text_field::TextField,
    },
    model::{CursorMode, Graphics, Language, Reordering, Setting, Theme},
    store::Store,
    text::{Message, Word},
};

pub fn page(shared: &Shared) -> [Binding; 7] {
    let now = shared.settings;
    let choice = |name, [previous, next]: [Setting; 2]| {
        Binding::new(name, Action::Set(next))
            .with_previous(Action::Set(previous))
            .choice_on(Page::Settings)
    };
    let has_themes = shared.frontend.has_themes;
    let theme =
        if has_themes { Message::ThemeChoice(now.theme) } else { Message::ThemesNeedColours };
    [
        choice(theme, neighbours(&Theme::ALL, now.theme).map(Setting::Theme))
            .only_if(has_themes, Message::NotNow),
        choice(
            Message::NumbersChoice(now.shows_numbers),
            [Setting::ShowsNumbers(!now.shows_numbers); 2],
        ),
        choice(
            Message::TurningChoice(now.turns_for_each),
            [Setting::TurnsForEach(!now.turns_for_each); 2],
        ),
        choice(Message::AnimationChoice(now.is_animated), [Setting::Animated(!now.is_animated); 2]),
        choice(Message::SoundChoice(now.has_sound), [Setting::Sound(!now.has_sound); 2]),
        choice(
            Message::CursorChoice(now.cursor),
            neighbours(&CursorMode::ALL, now.cursor).map(Setting::Cursor),
        ),
        choice(
            Message::GraphicsChoice(now.graphics),
            neighbours(&Graphics::ALL, now.graphics).map(Setting::Graphics),
        ),
    ]
}

/// A word reaches each of these, so they are there whether or not the menu is open.
pub fn folders(shared: &Shared) -> [Binding; 3] {
    let line = |name, kind, text: &str| {
        Binding::new(name, Prompt::text(kind, Message::FolderLabel, TextField::of_path(text)))
            .on_page(Page::Settings)
    };
    [
        line(Message::ImportFrom, PromptKind::ImportFrom, "").word(Word::Import),
        line(Message::CopyTo, PromptKind::CopyTo, "").word(Word::Backup),
        line(Message::DataFolder, PromptKind::DataFolder, &shared.store.folder().to_string_lossy())
            .only_if(!shared.is_menu_open || Store::can_choose_the_folder(), Message::NotNow),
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

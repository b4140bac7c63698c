//! The bindings that screens share: the menu's first page, and the pages behind it.

use super::settings;
use crate::{
    app::{Action, Binding, Key, Page, Shared},
    text::{Message, Subject, Word},
};

/// For a screen on which there is one thing to do.
pub fn on_enter(binding: Binding) -> Vec<Binding> {
    vec![binding.key(Key::Enter).in_footer().in_help().guarded()]
}

pub fn turn_the_board() -> Binding {
    Binding::new(Message::TurnTheBoard, Action::TurnTheBoard).letter('t').in_menu()
}

pub fn quit() -> Binding {
    Binding::new(Message::Quit, Action::Quit).word(Word::Quit).global()
}

pub fn help() -> Binding {
    Binding::new(Message::Help, Action::Help).letter('?').key(Key::Char('؟')).in_footer()
}

pub fn next_language() -> Binding {
    let next = Binding::new(Message::NextLanguage, Action::NextLanguage);
    next.key(Key::F2).word(Word::Language).in_help().global()
}

/// Append these to a screen's bindings to give it the menu.
pub fn bindings(subject: Subject, shared: &Shared) -> Vec<Binding> {
    let open = Binding::new(Message::Menu, Action::Menu(Page::Main));
    let mut bindings = vec![open.key(Key::Esc).in_footer().help_as(Message::CancelOrMenu)];
    bindings.extend(first_page(subject, shared));
    bindings.push(next_language());
    if shared.is_menu_open {
        bindings.extend(settings::language_pages(shared));
        bindings.extend(settings::page(shared));
    }
    bindings.extend(settings::folders(shared));
    // These are a page or two away by keys, and one word away.
    bindings.extend([
        Binding::new(Message::LearnToPlay, Action::Lessons).word(Word::Learn),
        Binding::new(Message::Puzzles, Action::Puzzles(None)).word(Word::Puzzles),
        Binding::new(Message::SetUp, Action::SetUp(None)).word(Word::Setup),
    ]);
    bindings
}

fn first_page(subject: Subject, shared: &Shared) -> impl Iterator<Item = Binding> + use<> {
    let lines = [
        Binding::new(Message::OpenSubject(subject), Action::Menu(Page::Screen)),
        Binding::new(Message::OpenNewGame, Action::NewGameForm),
        Binding::new(Message::OpenLearn, Action::OpenLearn).word(Word::Path),
        Binding::new(Message::OpenClub, Action::OpenClub(None)).word(Word::Club),
        Binding::new(Message::SavedGames, Action::SavedGames).letter('g').word(Word::Games),
        Binding::new(Message::Languages(shared.other_languages()), Action::Menu(Page::Language))
            .keys_name(Message::KeyF2),
        Binding::new(Message::OpenSettings, Action::Menu(Page::Settings)),
        help(),
    ];
    let home = Binding::new(Message::BackToMyGame, Action::Home).word(Word::Leave);
    let home = (subject != Subject::Game).then_some(home);
    let lines = lines.into_iter().chain(home).chain([quit().letter('q')]);
    lines.map(|line| line.on_page(Page::Main))
}

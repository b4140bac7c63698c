//! The bindings that screens share: the menu's first page, and the pages behind it.

use checkers::{Game, Side};

use super::settings;
use crate::{
    app::{
        Binding, Board, ClubEffect, Controller, Departure, Dialog, Effect, Exercise, Help, Key,
        Learn, Page, Setup, Shared, Speech, Step,
    },
    model::{Status, sorted_moves},
    text::{Message, Subject, Word},
};

/// For a screen on which there is one thing to do.
pub fn on_enter<S>(binding: Binding<S>) -> Vec<Binding<S>> {
    vec![binding.key(Key::Enter).in_footer().in_help().guarded()]
}

pub fn turn_the_board<S>() -> Binding<S> {
    Binding::new(Message::TurnTheBoard, |_, shared| shared.is_turned = !shared.is_turned)
        .letter('t')
        .in_menu()
}

pub fn quit<S>() -> Binding<S> {
    Binding::new(Message::Quit, |_, shared| shared.go(Step::Leave(Departure::Quit)))
        .word(Word::Quit)
        .global()
}

pub fn help<S>() -> Binding<S> {
    Binding::new(Message::Help, |_, shared| shared.show(Dialog::Help(Help::default())))
        .letter('?')
        .key(Key::Char('؟'))
        .in_footer()
}

/// Append these to a screen's bindings to give it the menu, and the words that describe its board.
pub fn bindings<S: Controller + 'static>(subject: Subject, shared: &Shared) -> Vec<Binding<S>> {
    let open = Binding::new(Message::Menu, |_, shared| shared.go(Step::ShowMenu(Page::Main)));
    let mut bindings = vec![open.key(Key::Esc).in_footer().help_as(Message::CancelOrMenu)];
    bindings.extend(first_page(subject, shared));
    bindings.push(next_language());
    if shared.is_menu_open {
        bindings.extend(settings::language_pages(shared));
        bindings.extend(settings::page(shared));
    }
    if shared.is_plain() {
        bindings.extend(places());
        bindings.extend(descriptions());
    }
    bindings
}

fn first_page<S>(subject: Subject, shared: &Shared) -> impl Iterator<Item = Binding<S>> + use<S> {
    let home = Binding::new(Message::BackToMyGame, |_, shared| shared.go(Step::Home));
    let lines = [
        Binding::opening(Message::OpenSubject(subject), Page::Screen),
        Binding::new(Message::OpenNewGame, |_, shared| shared.ask_for_a_new_game()),
        Binding::new(Message::OpenLearn, |_, shared| Learn::open(shared)).word(Word::Path),
        Binding::new(Message::OpenClub, |_, shared| shared.club(ClubEffect::Open(None)))
            .word(Word::Club),
        Binding::new(Message::SavedGames, |_, shared| shared.effects.push(Effect::ListSaved))
            .letter('g'),
        Binding::opening(Message::Languages(shared.other_languages()), Page::Language)
            .keys_name(Message::KeyF2),
        Binding::opening(Message::OpenSettings, Page::Settings),
        help(),
    ];
    let home = (subject != Subject::Game).then(|| home.word(Word::Leave));
    let lines = lines.into_iter().chain(home).chain([quit().letter('q')]);
    lines.map(|line| line.on_page(Page::Main))
}

pub fn next_language<S>() -> Binding<S> {
    Binding::new(Message::NextLanguage, |_, shared| shared.next_language())
        .key(Key::F2)
        .word(Word::Language)
        .help_as(Message::NextLanguage)
        .global()
}

/// With `--plain`, the places that the menu leads to.
fn places<S>() -> [Binding<S>; 3] {
    [
        Binding::new(Message::LearnToPlay, |_, shared| Exercise::open_lessons(shared))
            .word(Word::Learn),
        Binding::new(Message::Puzzles, |_, shared| Exercise::open_puzzles(shared))
            .word(Word::Puzzles),
        Binding::new(Message::SetUp, |_, shared| Setup::open(None, shared)).word(Word::Setup),
    ]
}

fn descriptions<S: Controller>() -> [Binding<S>; 3] {
    let describing = |word, describe: fn(&Game) -> Speech| {
        Binding::new(Message::WordHelp(word), move |screen: &mut S, shared| {
            let is_told = |board: &Board| word != Word::Moves || !board.is_solved;
            shared.reply = screen.board(shared).filter(is_told).map(|board| describe(board.game));
        })
        .word(word)
    };
    [
        describing(Word::Board, |game| {
            let [black, white] = Side::BOTH.map(|side| Message::Pieces(game.position(), side));
            vec![vec![black], vec![white], vec![Message::Status(Status::of(game))]]
        }),
        describing(Word::Moves, |game| {
            let said = match sorted_moves(game) {
                none if none.is_empty() => {
                    Message::Illegal(checkers::Illegal::GameOver, game.position())
                }
                moves => Message::CanPlay(game.position().turn(), moves),
            };
            vec![vec![said]]
        }),
        describing(Word::History, |game| vec![vec![Message::History(game.moves().collect())]]),
    ]
}

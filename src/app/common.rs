//! The bindings that every screen with a board puts in its list.

use checkers::{BySide, Game, Rules, Side, engine::Level};

use super::{
    Binding, Board, Controller, Departure, Dialog, Effect, Help, Key, Medium, Page, Shared, Speech,
    Step, language, odds, shared::NextGame,
};
use crate::{
    model::{Computer, Player, Setting, Settings, Status, Theme, TimeControl, sorted_moves},
    text::{Message, Word},
};

pub fn menu<S>(rank: u8) -> Binding<S> {
    Binding::new(Message::Menu, |_, shared| shared.go(Step::ShowMenu(Page::Main)))
        .key(Key::Esc)
        .hint(rank)
        .help_as(Message::CancelOrMenu)
}

/// For a screen on which there is one thing to do.
pub fn on_enter<S>(binding: Binding<S>) -> Vec<Binding<S>> {
    vec![binding.key(Key::Enter).hint(1), menu(3)]
}

pub fn back_to_the_board<S>() -> Binding<S> {
    Binding::new(Message::BackToTheBoard, |_, _| {}).in_menu()
}

pub fn back_to_my_game<S>() -> Binding<S> {
    Binding::new(Message::BackToMyGame, |_, shared| shared.go(Step::Home))
        .in_menu()
        .word(Word::Leave)
}

pub fn open_new_game<S>() -> Binding<S> {
    opening(Message::OpenNewGame, Page::NewGame).in_menu()
}

pub fn turn_the_board<S>() -> Binding<S> {
    Binding::new(Message::TurnTheBoard, |_, shared| shared.is_turned = !shared.is_turned)
        .letter('t')
        .on_page(Page::More)
}

pub fn saved_games<S>(name: Message) -> Binding<S> {
    Binding::new(name, |_, shared| shared.effects.push(Effect::ListSaved)).letter('g').in_menu()
}

pub fn learn<S>() -> Binding<S> {
    Binding::new(Message::LearnToPlay, |_, shared| shared.go(Step::Learn))
        .in_menu()
        .word(Word::Learn)
}

pub fn quit<S>() -> Binding<S> {
    Binding::new(Message::Quit, |_, shared| shared.go(Step::Leave(Departure::Quit)))
        .letter('q')
        .in_menu()
        .word(Word::Quit)
        .global()
}

/// The end of the menu, its other pages, and the words that describe the board.
pub fn ending<S: Controller + 'static>(shared: &Shared) -> Vec<Binding<S>> {
    let help = Binding::new(Message::Help, |_, shared| shared.show(Dialog::Help(Help::default())));
    let mut bindings = vec![
        Binding::new(Message::Puzzles, |_, shared| shared.go(Step::Puzzles))
            .word(Word::Puzzles)
            .on_page(Page::More),
        Binding::new(Message::Club, |_, shared| shared.effects.push(Effect::OpenClub(None)))
            .word(Word::Club)
            .on_page(Page::More),
        Binding::new(Message::OpenSetUp, |_, shared| shared.go(Step::SetUp))
            .word(Word::Setup)
            .on_page(Page::More),
        opening(Message::OpenMore, Page::More).in_menu(),
    ];
    bindings.extend(language::bindings(shared));
    bindings.extend([
        opening(Message::OpenSettings, Page::Settings).in_menu(),
        help.letter('?').in_menu().hint(20),
        quit(),
    ]);
    if shared.is_menu_open {
        bindings.extend(new_game_page(shared.next_game));
        bindings.extend(language::pages(shared));
        bindings.extend(settings_page(shared));
        let pages = [
            Page::NewGame,
            Page::More,
            Page::Language,
            Page::ArabicSamples,
            Page::Settings,
            Page::Study,
            Page::Leavers,
            Page::Evenings,
        ];
        let back =
            |(number, page)| opening(Message::Back, Page::Main).numbered(number).on_page(page);
        bindings.extend((1..).zip(pages).map(back));
    }
    if shared.is_in_words() {
        bindings.extend(descriptions());
    }
    bindings
}

pub fn opening<S>(name: Message, page: Page) -> Binding<S> {
    Binding::new(name, move |_, shared| shared.go(Step::ShowMenu(page)))
}

fn new_game_page<S: 'static>(NextGame { control, computer, terms }: NextGame) -> Vec<Binding<S>> {
    let page = Page::NewGame;
    let start = |name, rules| {
        Binding::new(name, move |_, shared| shared.go(Step::NewGame(rules))).on_page(page)
    };
    let level = computer.map(|computer| computer.level);
    let side = computer.map_or(Side::White, |computer| computer.side);
    let mut bindings = vec![
        start(Message::StartSingleJump, Rules::SingleJump),
        start(Message::StartEnglish, Rules::English),
        Binding::new(Message::ComputerChoice(level), move |_, shared| {
            let level = following(Level::ALL, level);
            shared.next_game.computer = level.map(|level| Computer { side, level });
        })
        .choice_on(page),
        Binding::new(Message::ComputerSide(side), move |_, shared| {
            shared.next_game.computer = level.map(|level| Computer { side: !side, level });
        })
        .choice_on(page)
        .only_if(computer.is_some(), Message::NotNow),
        Binding::new(Message::ClockChoice(control), move |_, shared| {
            shared.next_game.control = following(&TimeControl::USUAL, control);
        })
        .choice_on(page),
        Binding::new(Message::StrictChoice(terms.is_strict), |_, shared| {
            shared.next_game.terms.is_strict ^= true
        })
        .choice_on(page),
    ];
    let set = |_: &mut S, shared: &mut Shared, odds| shared.next_game.terms.odds = odds;
    bindings.extend(odds::bindings(
        terms.odds,
        &BySide::from_fn(Player::Unnamed),
        control.is_some(),
        page,
        set,
    ));
    bindings
}

fn settings_page<S>(shared: &Shared) -> [Binding<S>; 4] {
    let Settings { theme, shows_numbers, turns_for_each, is_animated, .. } = shared.settings;
    let choice = |name, setting| {
        Binding::new(name, move |_, shared| shared.set(setting)).choice_on(Page::Settings)
    };
    let has_themes = shared.medium == Medium::Screen;
    let theme_name =
        if has_themes { Message::ThemeChoice(theme) } else { Message::ThemesNeedColours };
    let next_theme = following(&Theme::ALL, Some(theme)).unwrap_or_default();
    [
        choice(theme_name, Setting::Theme(next_theme)).only_if(has_themes, Message::NotNow),
        choice(Message::NumbersChoice(shows_numbers), Setting::ShowsNumbers(!shows_numbers)),
        choice(Message::TurningChoice(turns_for_each), Setting::TurnsForEach(!turns_for_each)),
        choice(Message::AnimationChoice(is_animated), Setting::Animated(!is_animated)),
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

/// The choice after `current`, going round through `None`.
pub fn following<T: Copy + PartialEq>(choices: &[T], current: Option<T>) -> Option<T> {
    match current {
        None => choices.first().copied(),
        Some(current) => choices.iter().copied().skip_while(|&choice| choice != current).nth(1),
    }
}

pub fn other_rules(rules: Rules) -> Rules {
    if rules == Rules::English { Rules::SingleJump } else { Rules::English }
}

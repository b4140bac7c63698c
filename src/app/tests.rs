use checkers::{Illegal, Outcome, Position, Rules, Side, WinReason};

use super::*;

pub const START: &str = "B:W21-32:B1-12";

pub fn app_at(rules: Rules, fen: &str) -> App {
    App::new(Sitting::new(Game::from_position(rules, fen.parse().unwrap()), None))
}

impl App {
    /// Presses named keys, and types any other word.
    pub fn after(mut self, keys: &str) -> Self {
        for word in keys.split_whitespace() {
            match word {
                "Up" => self.press(Key::Arrow(Arrow::Up)),
                "Down" => self.press(Key::Arrow(Arrow::Down)),
                "Left" => self.press(Key::Arrow(Arrow::Left)),
                "Right" => self.press(Key::Arrow(Arrow::Right)),
                "Enter" => self.press(Key::Enter),
                "Esc" => self.press(Key::Esc),
                "Tab" => self.press(Key::Tab),
                "BackTab" => self.press(Key::BackTab),
                "Backspace" => self.press(Key::Backspace),
                "Home" => self.press(Key::Home),
                "End" => self.press(Key::End),
                text => text.chars().for_each(|c| self.press(Key::Char(c))),
            }
        }
        self
    }

    /// Goes down the open menu to `action`, and chooses it.
    pub fn choosing(mut self, action: Action) -> Self {
        for _ in 0..30 {
            let Some(Overlay::Menu(menu)) = self.overlay else { panic!("no menu is open") };
            if self.menu_items(menu.topic)[menu.selected] == action {
                return self.after("Enter");
            }
            self = self.after("Down");
        }
        panic!("{action:?} is not in the menu");
    }

    fn history(&self) -> String {
        self.game().moves().map(|played| played.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn cursor_number(&self) -> u8 {
        self.cursor.square().unwrap().number()
    }
}

fn start() -> App {
    app_at(Rules::SingleJump, START)
}

#[test]
fn a_move_is_made_by_arrows_tab_or_typing() {
    for keys in [
        "Enter Up Right Enter",
        "Enter k l Enter",
        "Enter Tab Tab Enter",
        "11-15 Enter",
        "١١-١٥ Enter",
        "11-16 Backspace 5 Enter",
    ] {
        assert_eq!(start().after(keys).history(), "11-15", "{keys}");
    }
}

#[test]
fn the_cursor_stops_at_the_edge_as_seen_on_screen() {
    let far = "Left ".repeat(9) + &"Down ".repeat(9);
    assert_eq!(start().after(&far).cursor_number(), 4);
    assert_eq!(start().after("t").after(&far).cursor_number(), 29);
}

#[test]
fn tab_goes_round_the_pieces_that_can_move() {
    let stops = ["Tab", "Tab Tab", "Tab Tab Tab", "BackTab"];
    assert_eq!(stops.map(|keys| start().after(keys).cursor_number()), [10, 9, 12, 12]);
}

#[test]
fn an_only_move_is_not_played_for_the_player() {
    let app = app_at(Rules::SingleJump, "B:W15,32:B11").after("Tab Enter Tab");
    assert_eq!(app.history(), "");
    assert_eq!(app.after("Enter").history(), "11x18");
}

#[test]
fn a_multiple_jump_is_entered_hop_by_hop() {
    let picked = || app_at(Rules::English, "B:W6,15,32:B1,4").after("Enter");
    let skipped = picked().after("Up Up Up Up Left Left Left Left Enter");
    assert_eq!((skipped.history(), skipped.notice), (String::new(), Some(Notice::HopByHop)));
    let halfway = picked().after("Tab Enter Up Right Enter");
    assert!(matches!(halfway.notice, Some(Notice::Refused(Illegal::JumpMustGoOn(_)))));
    assert_eq!(halfway.after("Tab Enter").history(), "1x10x19");
}

#[test]
fn a_refused_move_keeps_the_piece_picked_and_the_board_as_it_was() {
    let app = app_at(Rules::SingleJump, "B:W32:B15").after("Enter Down Left Enter");
    assert_eq!(app.notice, Some(Notice::Refused(Illegal::Backward)));
    assert_eq!((app.held().len(), app.history()), (1, String::new()));
}

#[test]
fn enter_on_another_piece_picks_it_instead() {
    assert_eq!(start().after("Enter Right Right Enter Up Right Enter").history(), "10-14");
}

#[test]
fn enter_clears_what_was_typed_even_if_refused() {
    assert_eq!(start().after("11-19 Enter 9-13 Enter").history(), "9-13");
}

#[test]
fn esc_cancels_before_it_opens_the_menu() {
    for keys in ["Enter Esc", "11- Esc"] {
        let app = start().after(keys);
        assert!(app.hand == Hand::Empty && app.overlay.is_none());
        assert!(matches!(app.after("Esc").overlay, Some(Overlay::Menu(_))));
    }
}

#[test]
fn ending_a_game_takes_a_confirmation() {
    let asked = || start().after("11-15 Enter Esc").choosing(Action::Resign);
    assert_eq!(asked().after("Enter").game().outcome(), None);
    let resigned = asked().choosing(Action::Resign);
    let win = Outcome::Win { winner: Side::Black, reason: WinReason::Resigned };
    assert_eq!(resigned.game().outcome(), Some(win));
    assert_eq!(resigned.after("u").game().outcome(), None);

    let english = Action::NewGame(Rules::English);
    let asked =
        start().after("11-15 Enter Esc").choosing(Action::Open(Page::NewGame)).choosing(english);
    assert_eq!(asked.history(), "11-15");
    assert_eq!(*asked.choosing(english).game(), Game::new(Rules::English));
}

#[test]
fn one_key_starts_the_next_game_but_only_after_the_end() {
    assert_eq!(start().after("11-15 Enter n").history(), "11-15");
    let next = app_at(Rules::English, "B:W15:B11").after("11x18 Enter n");
    assert_eq!((next.game().position(), next.game().rules()), (Position::START, Rules::English));
}

#[test]
fn an_open_claim_takes_no_key() {
    let shuffle = "1-5 Enter 32-28 Enter 5-1 Enter 28-32 Enter ".repeat(2);
    let open = || app_at(Rules::SingleJump, "B:WK32:BK1").after(&shuffle);
    assert_eq!(open().after("1-6 Enter").game().moves().len(), 9);
    let claimed = open().after("Esc").choosing(Action::ClaimDraw).choosing(Action::ClaimDraw);
    assert!(matches!(claimed.game().outcome(), Some(Outcome::Draw(_))));
}

fn timed() -> App {
    App::new(Sitting::new(Game::new(Rules::SingleJump), "1+2".parse().ok()))
}

impl App {
    pub fn waiting(mut self, millis: u64) -> Self {
        self.pass_time(Duration::from_millis(millis));
        self
    }

    fn dials(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.sitting.clock.unwrap().shown(side))
    }
}

#[test]
fn clocks_start_with_the_first_move_and_each_move_adds_the_increment() {
    let app = timed().waiting(9000);
    assert_eq!((app.dials(), app.next_tick()), ([60, 60], None));
    let app = app.after("11-15 Enter").waiting(10_300);
    assert_eq!((app.dials(), app.next_tick()), ([62, 50], Some(Duration::from_millis(700))));
    assert_eq!(app.after("23-19 Enter").dials(), [62, 52]);
}

#[test]
fn a_paused_clock_stands_until_the_next_move() {
    let app = timed().after("11-15 Enter p").waiting(9000);
    assert_eq!((app.dials(), app.next_tick()), ([62, 60], None));
    assert_eq!(app.after("23-19 Enter").waiting(2000).dials(), [60, 62]);
}

#[test]
fn running_out_loses_and_undo_gives_the_time_back() {
    let app = timed().after("11-15 Enter").waiting(60_000);
    let loss = Outcome::Win { winner: Side::Black, reason: WinReason::OutOfTime };
    assert_eq!(app.game().outcome(), Some(loss));
    let app = app.after("u");
    assert_eq!((app.game().outcome(), app.dials()), (None, [62, 60]));
    assert_eq!(app.after("r").dials(), [62, 0]);
}

#[test]
fn a_clock_is_minutes_and_seconds_within_reason() {
    let tag = |text: &str| text.parse::<TimeControl>().ok().map(TimeControl::tag);
    assert_eq!(["5+3", "0.5"].map(tag), [Some("300+3".into()), Some("30+0".into())]);
    for bad in ["", "0+3", "-1+0", "5+", "5+-1", "nan", "inf", "1e30", "5+99999999999"] {
        assert_eq!(tag(bad), None, "{bad}");
    }
}

#[test]
fn in_a_name_letters_are_only_letters() {
    let mut app =
        start().after("Esc").choosing(Action::Names).after("qu\u{202e}hjkl? Enter ر Enter");
    assert_eq!((&*app.sitting.names().black, &*app.sitting.names().white), ("quhjkl?", "ر"));
    assert!(matches!(app.take_effects()[..], [Effect::Save(_)]));
}

#[test]
fn a_replay_steps_and_jumps_but_takes_no_move() {
    let mut app = start();
    app.replay(start().after("11-15 Enter 23-19 Enter 8-11 Enter").sitting.record, None);
    let app = app.after("9-13 Right Right Left");
    assert_eq!(app.history(), "11-15");
    let app = app.after("End");
    assert_eq!(app.history(), "11-15 23-19 8-11");
    assert_eq!(app.after("Home").history(), "");
}

#[test]
fn the_board_turns_for_each_player_only_when_asked() {
    assert!(!start().after("11-15 Enter").is_turned());
    let app = start().after("Esc").choosing(Action::Open(Page::Settings));
    let app = app.choosing(Action::ToggleTurning).after("Esc Esc");
    assert!(!app.is_turned() && app.after("11-15 Enter").is_turned());
}

fn against_the_computer(side: Side) -> App {
    let mut sitting = Sitting::new(Game::new(Rules::SingleJump), None);
    sitting.partner = Some(Partner { side, level: checkers::engine::Level::Beginner });
    App::new(sitting)
}

impl App {
    /// Does the thinking that is wanted, there and then.
    pub fn thinking(mut self) -> Self {
        if let Some(job) = self.job() {
            job.run(&std::sync::atomic::AtomicBool::new(false), |finding| {
                self.take_finding(finding)
            });
        }
        self
    }
}

#[test]
fn nothing_is_thought_about_unasked() {
    let app = start().after("11-15 Enter");
    assert_eq!((app.job(), app.next_tick()), (None, None));
}

#[test]
fn the_computers_move_comes_slowly_enough_to_follow() {
    let app =
        against_the_computer(Side::White).after("11-15 Enter 22-18 Enter").thinking().waiting(500);
    assert_eq!(
        (app.history(), app.next_tick()),
        ("11-15".into(), Some(Duration::from_millis(400)))
    );
    let app = app.waiting(400);
    assert_eq!((app.game().moves().len(), app.job(), app.next_tick()), (2, None, None));
}

#[test]
fn undo_against_the_computer_takes_back_a_whole_turn() {
    let moves = |app: &App| app.game().moves().len();
    let app = against_the_computer(Side::Black).thinking().waiting(900).after("u");
    assert_eq!(moves(&app), 1);
    let app = app.after("Tab Enter Tab Enter").thinking().waiting(900).after("u");
    assert_eq!((moves(&app), app.job()), (1, None));
    assert_eq!(moves(&app.after("r")), 3);
}

#[test]
fn asking_for_a_hint_puts_the_piece_down() {
    assert_eq!(start().after("Enter").held().len(), 1);
    assert_eq!(start().after("Enter i").held().len(), 0);
}

#[test]
fn a_move_drops_the_hint() {
    let app = start().after("i");
    assert!(app.job().is_some());
    assert_eq!(app.after("11-15 Enter").job(), None);
}

/// White throws away an even game with 27-23, which allows two for one.
pub fn blundered() -> App {
    let moves = "27-23 Enter 14-17 Enter 21x14 Enter 9x27 Enter Esc";
    let app = app_at(Rules::English, "W:W21,25,27,28,29:B1,4,5,9,14").after(moves);
    app.choosing(Action::Resign).choosing(Action::Resign)
}

#[test]
fn a_review_goes_to_the_turning_point_and_offers_another_try() {
    let app = blundered().after("v").thinking();
    let [point] = app.review().unwrap().points() else { panic!("{:?}", app.review()) };
    assert_eq!(
        (point.played.to_string(), point.is_blunder, app.history()),
        ("27-23".into(), true, String::new())
    );
    let again = app.after("Enter");
    assert!(again.takes_moves() && again.game().position() == again.game().start());
    assert_eq!(again.sitting.score().wins.black, 1);
}

#[test]
fn the_computer_does_not_pay_for_holding_its_move_back() {
    let mut app = against_the_computer(Side::White);
    app.sitting.clock = timed().sitting.clock;
    assert_eq!(app.after("11-15 Enter").thinking().waiting(900).dials(), [62, 62]);
}

#[test]
fn the_computer_hurries_when_its_time_is_short() {
    let mut app = against_the_computer(Side::White);
    app.sitting.clock = Some(Clock::new("0.1".parse().unwrap()));
    let app = app.after("11-15 Enter");
    let job = app.job();
    assert!(matches!(job, Some(crate::coach::Job::Move(.., time)) if time.as_millis() == 200));
    assert_eq!(app.waiting(100).job(), job);
}

#[test]
fn the_computers_move_leaves_a_half_typed_one() {
    let app = against_the_computer(Side::White).after("9-13 Enter 1").thinking().waiting(900);
    assert_eq!((app.game().moves().len(), &app.hand), (2, &Hand::Typing("1".into())));
}

#[test]
fn the_menu_holds_still_while_the_computer_moves() {
    let items = |app: &App| app.menu_items(Topic::Page(Page::Main));
    let app = against_the_computer(Side::White).after("9-13 Enter");
    assert_eq!(items(&app), items(&app.thinking().waiting(900)));
}

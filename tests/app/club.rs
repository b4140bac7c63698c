//! A club's evening, and fair games.

use std::fs;

use checkers::pdn::Verdict;

use super::*;
use checkers::{
    app::{Club, ClubView, Gesture, Shown, Target},
    model::{Change, Evening, Schedule},
    store::{self, Store},
};

pub fn roll_call(run: Harness) -> Harness {
    run.choosing(&Message::OpenClub)
}

pub fn evening_of(names: &str) -> Harness {
    names
        .split(' ')
        .fold(roll_call(start()), |run, name| run.after(name).after("Enter"))
        .after("Down Enter")
}

fn stored(run: &Harness) -> Evening {
    Store::at(run.home().into()).latest_evening().unwrap()
}

fn results(run: &Harness) -> String {
    stored(run)
        .games
        .iter()
        .map(|game| store::result_text(game.result))
        .collect::<Vec<_>>()
        .join(" ")
}

fn club(run: &Harness) -> &Club {
    let Shown::Club(club) = run.app().shown() else { panic!("no evening is in view") };
    club
}

fn by_hand(run: &Harness, change: Change) {
    Store::at(run.home().into()).change_evening(1, change).unwrap();
}

const SIX: &str = "Amel Sami Zoe Adam Lina Nour";

#[test]
fn the_score_that_is_typed_is_stored_and_told_by_name() {
    for (typed, result) in [
        ("1-0", "1-0"),
        ("2-0", "1-0"),
        ("1", "1-0"),
        ("0-1", "0-1"),
        ("0-2", "0-1"),
        ("2", "0-1"),
        ("1-1", "1/2-1/2"),
        ("1/2-1/2", "1/2-1/2"),
        ("3", "1/2-1/2"),
        ("2-1", "*"),
        ("11", "*"),
    ] {
        for before in ["", "Enter"] {
            let run = evening_of("Amel Sami").waiting(300).after(before).after(typed);
            assert_eq!(results(&run), "*");
            assert_eq!(results(&run.after("Enter")), result, "{typed}");
        }
    }
    let run = evening_of("Amel Sami").after("0-1 Enter");
    let white = stored(&run).standings()[0].name.as_str().to_owned();
    assert!(
        run.said().starts_with(&format!("Recorded: {white} beat"))
            && run.said().contains("First place")
    );
    assert!(club(&run).view == ClubView::Standings && results(&run.after("u")) == "*");
}

#[test]
fn enter_and_double_clicks_record_nothing_and_remove_nobody() {
    let mut run = evening_of(SIX).after("0-1 Enter");
    let before = stored(&run);
    run = run.after(&"Enter ".repeat(9)).after(&"Wait Enter ".repeat(8));
    for line in 0..3 {
        run = run.clicking(Target::Item(line)).clicking(Target::Item(line));
    }
    assert!(run.app().dialog().is_none());
    run = run.after("Esc Enter");
    let place = run.lines().iter().position(|line| *line == Message::SomeoneLeaves).unwrap();
    run = run.clicking(Target::Item(place)).waiting(150).clicking(Target::Item(place.min(3)));
    assert!(run.lines().len() == 7 && stored(&run) == before);
}

#[test]
fn a_key_under_the_request_for_a_bigger_window_does_nothing_but_quit() {
    let unseen = |run: Harness, key| run.given(Input::UnseenKey(key));
    let run = [Key::Char('1'), Key::Enter].into_iter().fold(evening_of("Amel Sami"), unseen);
    assert!(results(&run) == "*" && unseen(run, Key::Char('q')).has_quit());
}

#[test]
fn the_selection_stays_on_its_game_when_a_child_leaves() {
    let run = evening_of(SIX).after("Down");
    let game = club(&run).selected_game().unwrap();
    let evening = stored(&run);
    let leaver = evening.names(&evening.games[0]).black.clone();
    let run = run
        .choosing(&Message::SomeoneLeaves)
        .after("Home")
        .after(&"Down ".repeat(evening.place_of(&leaver).unwrap()))
        .after("Enter Down Enter");
    assert!(
        club(&run).selected_game() == Some(game)
            && run.screen(80, 24).contains(&format!("Left: {}", leaver.as_str()))
    );
}

#[test]
fn the_program_opens_on_the_evening_if_that_was_last_in_view() {
    let run = evening_of(SIX).closed().restarted();
    assert_eq!(club(&run).evening().number, 1);
    let run = run.after("p").resigning().after("n n Down Enter").restarted();
    assert_eq!(club(&run).evening().number, 2);
    assert!(
        run.choosing(&Message::BackToMyGame).after("11-15 Enter").restarted().played().is_some()
    );
}

#[test]
fn a_result_that_cannot_be_recorded_says_so_and_is_recorded_later() {
    let run = evening_of("Amel Sami").after("p 11-15 Enter");
    let (file, moved) = (run.home().join("club/evening-1.txt"), run.home().join("moved"));
    fs::rename(&file, &moved).unwrap();
    let run = run.resigning();
    assert!(run.said().contains("not recorded yet") && !run.said().contains("is recorded"));
    fs::rename(moved, file).unwrap();
    assert_eq!(results(&run.restarted()), "1-0");

    let run = evening_of("Amel Sami").after("p 11-15 Enter");
    by_hand(&run, Change::Result { game: 1, old: None, new: Some(Verdict::Draw) });
    let run = run.resigning();
    assert!(run.said().contains("entered by hand") && results(&run) == "1/2-1/2");
}

#[test]
fn the_winner_is_recorded_after_their_opponent_has_left_and_come_back() {
    for name in ["Amel", "Sami"].map(|name| Name::new(name).unwrap()) {
        let run = evening_of("Amel Sami").after("p 11-15 Enter");
        let winner = run.session().players.names.black.clone().unwrap();
        by_hand(&run, Change::Leave(name.clone()));
        let run = run.resigning();
        by_hand(&run, Change::Join(name));
        let first = stored(&run.after("n")).standings().remove(0);
        assert_eq!((first.points(), first.name), (2, winner));
    }
}

#[test]
fn the_roll_call_takes_names_as_typed_and_asks_before_dropping_them() {
    let run = roll_call(start()).after("Yassine Enter Down Down quentin Enter Esc");
    assert_eq!(run.lines(), [Message::NoGoOnWithIt, Message::YesDropIt]);
    let evening = stored(&run.after("Enter Down Enter"));
    assert_eq!(
        evening.members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>(),
        ["Yassine", "quentin"]
    );
}

#[test]
fn the_roll_call_starts_from_last_week_and_asks_about_another_spelling() {
    let run = roll_call(start())
        .after("أحمد Enter Zoë Enter Sami Enter Down Down Left Down Right Up Up Enter");
    let run = run.after("n End Enter احمد Enter Down Enter zoe Enter Wait Enter Down Enter");
    let evening = stored(&run);
    assert_eq!(
        evening.members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>(),
        ["zoe", "أحمد", "Zoë"]
    );
    assert_eq!(
        (evening.rules, evening.schedule, evening.term),
        (Rules::English, Schedule::Rounds(2), 1)
    );
    assert_eq!(stored(&run.after("n Down Down Down Down Down Right Home Down Enter")).term, 2);
}

#[test]
fn a_latecomer_reopens_an_evening_only_on_a_yes() {
    let asked = || evening_of("Amel Sami").after("1 Enter a Zoe Enter");
    assert_eq!(stored(&asked().after("Wait Enter")).members.len(), 2);
    assert_eq!(stored(&asked().after("Down Enter")).rounds(), 2);
}

/// Whether `input` is a deliberate way of giving `game` this result.
fn is_deliberate(
    run: &Harness,
    input: &Input,
    game: u32,
    result: Option<Verdict>,
    typed: &str,
) -> bool {
    let Shown::Club(club) = run.app().shown() else { return false };
    let line = |index: usize| run.lines().get(index).cloned();
    let chosen = match (run.app().dialog(), input) {
        (None, Input::Key(Key::Enter)) => {
            let meant = match typed {
                "1" | "1-0" | "2-0" => "1-0",
                "2" | "0-1" | "0-2" => "0-1",
                "3" | "1-1" => "1/2-1/2",
                "0" => "*",
                _ => "",
            };
            return club.selected_game().is_some_and(|selected| selected.number == game)
                && meant == store::result_text(result);
        }
        (_, Input::Key(Key::Char('u'))) => return true,
        (Some(Dialog::Menu(menu)), Input::Key(Key::Enter)) => line(menu.choices().list.selected()),
        (Some(Dialog::Question(asked)), Input::Key(Key::Enter)) => {
            line(asked.choices().list.selected())
        }
        (Some(_), Input::Mouse(Gesture::Press(Target::Item(index)))) => line(*index),
        _ => None,
    };
    let is_selected = club.selected_game().is_some_and(|selected| selected.number == game);
    match (chosen, run.app().dialog()) {
        (Some(Message::Score(score)), _) => is_selected && score.result == result,
        (Some(Message::YesReplace), Some(Dialog::Question(asked))) => {
            matches!(&asked.question.wording.text, Message::AskReplaceScore(_, new) if new.result == result)
        }
        (chosen, _) => chosen == Some(Message::Undo),
    }
}

#[test]
fn a_result_changes_only_by_a_deliberate_entry() {
    let mut random = fastrand::Rng::with_seed(21);
    let mut changes = 0;
    let keys = [
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Up,
        Key::Down,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Tab,
        Key::Esc,
        Key::Backspace,
    ];
    for _ in 0..25 {
        let mut run = evening_of(SIX);
        for _ in 0..200 {
            if run.app().subject() != Subject::Evening || run.has_quit() {
                break;
            }
            let input = match random.u8(..16) {
                0..4 => Input::Key(Key::Char(
                    random.choice("011223-u".chars().collect::<Vec<_>>()).unwrap(),
                )),
                4 => Input::Mouse(Gesture::Press(Target::Item(random.usize(..5)))),
                5 => Input::Paste(random.choice(["1-0\n", "0-1\n1-1\n", "Amel"]).unwrap().into()),
                6 => Input::Time(std::time::Duration::from_millis(random.u64(..900))),
                _ => Input::Key(random.choice(keys).unwrap()),
            };
            let typed = run.app().remarks().into_iter().find_map(|remark| {
                if let Message::TypedScore(text, _) = remark.message { Some(text) } else { None }
            });
            let before = stored(&run);
            let outcomes = [
                None,
                Some(Verdict::Draw),
                Some(Verdict::Win(Side::Black)),
                Some(Verdict::Win(Side::White)),
            ];
            let possible =
                before.games.iter().flat_map(|game| outcomes.map(|result| (game.number, result)));
            let has_lines =
                matches!(run.app().dialog(), None | Some(Dialog::Menu(_) | Dialog::Question(_)));
            let allowed: Vec<_> = possible
                .filter(|&(game, result)| {
                    has_lines
                        && is_deliberate(
                            &run,
                            &input,
                            game,
                            result,
                            typed.as_deref().unwrap_or_default(),
                        )
                })
                .collect();
            run = run.given(input);
            // Undo goes back as far as the evening's beginning.
            let Ok(after) = Store::at(run.home().into()).evening(before.number) else { break };
            for old in &before.games {
                let new = after.game(old.number).and_then(|game| game.result);
                if new != old.result {
                    changes += 1;
                    assert!(allowed.contains(&(old.number, new)), "{old:?} became {new:?}");
                }
            }
        }
    }
    assert!(changes > 50, "{changes}");
}

#[test]
fn a_game_played_here_is_strict_survives_a_kill_and_records_its_result() {
    let run = evening_of("Amel Sami").after("p 11-15 Enter u i");
    assert!(run.said().starts_with("Hints and undo are off") && run.history() == "11-15");
    assert!(run.after("g Right").said().contains("only once it is over"));

    let run = roll_call(evening_of("Amel Sami").after("p 11-15 Enter").restarted()).after("p");
    assert_eq!(run.history(), "11-15");
    let black = run.session().players.names.black.clone().unwrap();
    let run = run.resigning().after("u");
    assert!(results(&run) == "1-0" && run.session().is_over());
    assert!(run.restarted().said().starts_with(&format!("First place: {}.", black.as_str())));
}

#[test]
fn the_leaders_correction_outlasts_the_game() {
    let run = evening_of("Amel Sami").after("p").resigning().after("n Left 0 Enter Down Enter q");
    assert!(run.has_quit() && results(&run) == "*");
}

#[test]
fn a_second_window_shows_the_others_results_and_asks_before_replacing_one() {
    let run = evening_of(SIX);
    let draw = |game| Change::Result { game, old: None, new: Some(Verdict::Draw) };
    by_hand(&run, draw(2));
    let run = run.waiting(2000);
    assert_eq!(club(&run).games()[1].result, Some(Verdict::Draw));
    by_hand(&run, draw(1));
    let run = run.after("1-0 Enter");
    assert!(
        run.lines()[1] == Message::YesReplace && results(&run).starts_with("1/2-1/2 1/2-1/2 *")
    );
    let run = run.after("Down Enter");
    assert!(results(&run).starts_with("1-0 1/2-1/2 *"));
    assert!(results(&run.after("u")).starts_with("1/2-1/2 1/2-1/2 *"));
}

#[test]
fn known_players_are_offered_wherever_a_name_is_asked_for() {
    let run = evening_of("Amel Sami Zoe")
        .choosing(&Message::BackToMyGame)
        .choosing(&Message::OpenNames)
        .after("a Right Enter Right Right Enter");
    assert_eq!(run.session().players, named("Amel", "Zoe"));
}

#[test]
fn the_list_of_games_names_the_winner() {
    assert!(
        timed(named("Amel", "Sami")).resigning().after("g").screen(80, 24).contains("Sami won")
    );
}

#[test]
fn a_head_start_follows_the_weaker_player_and_is_saved() {
    let odds = |presses| {
        let form = timed(Players::default()).choosing(&Message::OpenNewGame);
        form.after("End Up Right Down").after(&"Right ".repeat(presses)).after("Enter")
    };
    let counts = |run: &Harness| Side::BOTH.map(|side| run.game().position().pieces(side).len());
    assert_eq!(counts(&odds(3)), [12, 8]);
    assert_eq!(counts(&odds(3).resigning().restarted()), [8, 12]);
}

#[test]
fn an_evening_that_is_damaged_is_named_and_left_alone() {
    let run = evening_of("Amel Sami");
    let file = run.home().join("club/evening-1.txt");
    let cut_short = fs::read_to_string(&file).unwrap().replace("end\n", "");
    fs::write(&file, &cut_short).unwrap();
    let run = run.restarted();
    assert!(run.said().contains("Skipped evening-1.txt: line 7"), "{}", run.said());
    let run = run.after("A Enter B Enter Down Enter");
    assert_eq!((stored(&run).number, fs::read_to_string(file).unwrap()), (2, cut_short));
}

#[test]
fn after_a_result_the_cursor_goes_to_the_next_game_that_has_none() {
    let run = evening_of(SIX).after("Down 1-0 Enter");
    assert_eq!(club(&run).selected_game().unwrap().board, 2);
    assert_eq!(club(&run.after("0-1 Enter")).selected_game().unwrap().board, 0);
}

#[test]
fn a_round_that_has_been_shown_keeps_its_games_and_boards_when_a_latecomer_joins() {
    let names = "A B C D E F G H I J".split(' ');
    let run = names.fold(roll_call(start()), |run, name| run.after(name).after("Enter"));
    let run = run.after("Down Enter").after(&"1-0 Enter ".repeat(4)).after("Right");
    let shown: Vec<_> = stored(&run).round(2).copied().collect();
    let evening = stored(&run.restarted().after("a Zoe Enter"));
    assert!(evening.members.len() == 11 && shown.len() == 5);
    assert!(shown.iter().all(|game| evening.games.contains(game)));
}

#[test]
fn the_roll_call_takes_a_spreadsheet_and_asks_for_its_sheet_and_columns() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lists/two-classes.xlsx");
    let run = roll_call(start()).after("End Enter").given(Input::Paste(path.into())).after("Enter");
    let run = run.after("Down Enter Down Enter Down Down Enter Home Down Enter");
    assert_eq!(
        stored(&run).members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>(),
        ["Amel Ali", "Sami Omar"]
    );
}

#[test]
fn undoing_the_first_evening_leaves_its_names_ticked_and_no_evening_behind() {
    let undone = || evening_of(SIX).after("u");
    assert!(undone().screen(80, 24).contains("Start, with 6 players"));
    assert!(matches!(undone().after("Esc Down Enter").app().shown(), Shown::Play(_)));
}

#[test]
fn a_club_whose_only_evening_is_cancelled_opens_on_it() {
    let run = evening_of(SIX).after("1 Enter");
    by_hand(&run, Change::Cancel(true));
    let run = run.restarted();
    assert!(club(&run).evening().is_cancelled && results(&run.after("u")).starts_with("1-0"));
}

#[test]
fn a_group_with_no_evening_can_be_left_from_its_roll_call() {
    let run = evening_of(SIX)
        .choosing(&Message::Mend)
        .choosing(&Message::NewGroup)
        .after("CM2 Enter A Enter B Enter Down Enter u");
    let run = roll_call(run.restarted().after("Esc")).after("End Wait Enter Wait Enter");
    assert_eq!(club(&run).evening().members.len(), 6);
}

#[test]
fn a_path_that_is_wrong_stays_in_its_box() {
    let run = roll_call(start()).after("End Enter").pasting("/no/such.csv").after("Enter");
    let shown = run.screen(80, 24);
    assert!(shown.contains("/no/such.csv_") && shown.contains("annot"), "{shown}");
}

#[test]
fn a_name_typed_without_its_accent_finds_its_child() {
    let run = evening_of("Inès Sami")
        .choosing(&Message::Mend)
        .choosing(&Message::OpenRename)
        .after("Ines Enter Nour Enter");
    assert!(run.said().contains("Inès is now Nour"), "{}", run.said());
    let run =
        evening_of("Inès Sami").choosing(&Message::OpenLearn).after("p Ines Enter Down Enter");
    assert!(run.screen(80, 24).contains("Learn · Inès"), "{}", run.screen(80, 24));
}

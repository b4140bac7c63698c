//! A club's evening, and fair games.

use std::fs;

use checkers::pdn::Verdict;

use super::*;
use crate::{
    app::{ClubView, Shown},
    model::{Change, Evening},
    store::{self, Store},
};

pub fn roll_call(table: Table) -> Table {
    table.choosing(&Message::OpenClub)
}

pub fn evening_of(names: &str) -> Table {
    names
        .split(' ')
        .fold(roll_call(start()), |table, name| table.after(name).after("Enter"))
        .after("Enter Enter")
}

fn stored(table: &Table) -> Evening {
    Store::at(table.home().into()).latest_evening().unwrap()
}

fn results(table: &Table) -> String {
    stored(table)
        .games
        .iter()
        .map(|game| store::result_text(game.result))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn results_are_entered_and_corrected_by_one_key_and_the_end_names_the_winner() {
    let table = evening_of("Amel Sami Zoe").after("2 1 Right 3 Right");
    assert_eq!(results(&table), "1-0 1/2-1/2 *");
    let table =
        table.after("Enter").choosing(&Message::Won(crate::model::Player::Unnamed(Side::Black)));
    assert!(matches!(table.app().shown(), Shown::Club(club) if club.view == ClubView::Standings));
    assert!(table.said().starts_with("First place: "), "{}", table.said());
}

#[test]
fn a_game_played_here_is_strict_survives_a_kill_and_records_its_result() {
    let table = evening_of("Amel Sami").after("p 11-15 Enter u i");
    assert!(table.said().starts_with("Hints and undo are off") && table.history() == "11-15");
    assert!(table.after("g Right").said().contains("only once it is over"));

    let table = roll_call(evening_of("Amel Sami").after("p 11-15 Enter").restarted()).after("p");
    assert_eq!(
        (table.history(), &table.session().players),
        ("11-15".into(), &named("Amel", "Sami"))
    );
    let table = table.resigning().after("u");
    assert!(results(&table) == "1-0" && table.session().is_over());
    assert!(table.restarted().said().starts_with("First place: Amel."));
}

#[test]
fn the_leaders_correction_outlasts_the_game() {
    let table = evening_of("Amel Sami").after("p").resigning().after("n Left 0 q");
    assert!(table.has_quit() && results(&table) == "*");
}

#[test]
fn a_second_window_adds_to_the_evening_and_loses_nothing() {
    let table = evening_of("Amel Sami Zoe Adam");
    Store::at(table.home().into())
        .change_evening(1, Change::Result(2, Some(Verdict::Draw)))
        .unwrap();
    assert!(results(&table.after("1")).starts_with("1-0 1/2-1/2 *"));
}

#[test]
fn known_players_are_offered_wherever_a_name_is_asked_for() {
    let table = evening_of("Amel Sami Zoe").choosing(&Message::NewEvening);
    let table = table.after("z Down Enter Up Up Enter Home Down Enter");
    assert_eq!(
        stored(&table).members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>(),
        ["Sami", "Zoe"]
    );
    let table = table
        .choosing(&Message::BackToMyGame)
        .choosing(&Message::OpenNames)
        .after("a Right Enter Right Right Enter");
    assert_eq!(table.session().players, named("Amel", "Zoe"));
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
    let counts = |table: &Table| Side::BOTH.map(|side| table.game().position().pieces(side).len());
    assert_eq!(counts(&odds(3)), [12, 8]);
    assert_eq!(counts(&odds(3).resigning().restarted()), [8, 12]);
    assert_eq!(odds(4).after("11-15 Enter").restarted().after("u").clock_times(), [60, 30]);
}

#[test]
fn an_evening_that_is_damaged_is_named_and_left_alone() {
    let table = evening_of("Amel Sami");
    let file = table.home().join("club/evening-1.txt");
    let cut_short = fs::read_to_string(&file).unwrap().replace("end\n", "");
    fs::write(&file, &cut_short).unwrap();
    let table = roll_call(table.restarted());
    assert!(table.said().contains("Skipped evening-1.txt: line 6"), "{}", table.said());
    let table = table.after("A Enter B Enter Enter Enter");
    assert_eq!((stored(&table).number, fs::read_to_string(file).unwrap()), (2, cut_short));
}

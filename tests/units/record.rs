//! A club's record on disk: undoing, groups, gaps, and adding one data folder to another.

use std::{collections::BTreeMap, fs, path::Path};

use checkers::{
    BySide, Game, Rules, Side,
    model::{Change, Evening, Fixture, Name, Schedule, Session},
    pdn::Verdict,
    store::{Error, Imported, Store, Write},
};
use tempfile::TempDir;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn laptop() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    (home, store)
}

fn begin(store: &Store, names: &str, is_a_new_term: bool) -> u32 {
    let names = names.split(' ').map(name).collect();
    let evening = Evening::new(names, Rules::SingleJump, None, Schedule::Rounds(3)).unwrap();
    store.add_evening(&store.plan_evening(evening, is_a_new_term)).unwrap()
}

/// In the first of their games that has no result.
fn wins(store: &Store, number: u32, winner: &str) {
    let evening = store.evening(number).unwrap();
    let place = evening.place_of(&name(winner)).unwrap();
    let open = evening.games.iter().filter(|game| game.result.is_none());
    let (game, side) =
        open.into_iter().find_map(|game| Some((game.number, game.side_of(place)?))).unwrap();
    store
        .change_evening(number, Change::Result { game, old: None, new: Some(Verdict::Win(side)) })
        .unwrap();
}

/// Each child's points and evenings.
fn table(store: &Store) -> String {
    let rows = store.term_of(None).0.standings();
    let rows =
        rows.iter().map(|row| format!("{} {}/{}", row.name.as_str(), row.points(), row.evenings));
    rows.collect::<Vec<_>>().join(", ")
}

fn files(home: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(home.join("club")).unwrap().flatten();
    entries
        .filter_map(|file| {
            Some((file.file_name().into_string().ok()?, fs::read(file.path()).ok()?))
        })
        .collect()
}

#[test]
fn random_changes_that_are_undone_leave_the_same_record() {
    let mut random = fastrand::Rng::with_seed(29);
    let mut undone = 0;
    for _ in 0..6 {
        let (home, store) = laptop();
        let mut number = begin(&store, "A B C D E", false);
        let mut earlier = vec![files(home.path())];
        for _ in 0..30 {
            let [one, other] = [(); 2].map(|()| name(&random.char('A'..='G').to_string()));
            let (round, game) = (random.u32(1..4), random.u32(1..12));
            let change = |change| drop(store.change_evening(number, change));
            match random.u8(..14) {
                0 => change(Change::Join(one)),
                1 => change(Change::Leave(one)),
                2 => change(Change::Remove(one)),
                3 => change(Change::AddGame(round, one, other)),
                4 => change(Change::Swap(round, one, other)),
                5 => change(Change::Strike(game)),
                6 => change(Change::PairAgain(round)),
                7 => change(Change::Cancel(random.bool())),
                8 => drop(store.rename(None, &one, &other)),
                9 => number = begin(&store, "A B F G", random.bool()),
                _ => {
                    change(Change::Result { game, old: None, new: Some(Verdict::Win(Side::White)) })
                }
            }
            assert!(store.evening(number).is_ok());
            earlier.push(files(home.path()));
            earlier.dedup();
        }
        earlier.pop();
        while let Some(before) = earlier.pop() {
            Store::at(home.path().into()).undo().unwrap();
            assert!(files(home.path()) == before);
            undone += 1;
        }
    }
    assert!(undone > 60, "{undone}");
}

#[test]
fn a_change_to_several_files_that_was_cut_off_is_finished() {
    let (home, store) = laptop();
    for names in ["Sami Zoe", "Sami Amel"] {
        wins(&store, begin(&store, names, false), "Sami");
    }
    let club = home.path().join("club");
    let second = fs::read(club.join("evening-2.txt")).unwrap();
    store.rename(None, &name("Sami"), &name("Samir")).unwrap();
    // As a kill between the two evenings would leave it.
    fs::copy(club.join("undo/5.txt"), club.join("unfinished-change")).unwrap();
    fs::write(club.join("evening-2.txt"), second).unwrap();
    assert!(table(&Store::at(home.path().into())).starts_with("Samir 4/2"));
}

#[test]
fn a_leaver_keeps_a_game_that_awaits_its_result_and_coming_back_restores_the_rest() {
    let (_home, store) = laptop();
    begin(&store, "A B C D E F G H I J", false);
    let before = store.evening(1).unwrap();
    let [leaver, other] = [0, 1].map(|board| before.names(&before.games[board]).black.clone());
    wins(&store, 1, other.as_str());
    store.change_evening(1, Change::Leave(leaver.clone())).unwrap();
    wins(&store, 1, leaver.as_str());
    store.change_evening(1, Change::Join(leaver.clone())).unwrap();
    let place = before.place_of(&leaver).unwrap();
    assert_eq!(
        store.evening(1).unwrap().games.iter().filter(|game| game.side_of(place).is_some()).count(),
        3
    );
}

#[test]
fn an_evening_with_no_result_is_nobodys_and_one_spelling_is_one_child() {
    let (_home, store) = laptop();
    wins(&store, begin(&store, "Léa N'Golo", false), "Léa");
    begin(&store, "Léa محمد", false);
    wins(&store, begin(&store, "Le\u{301}a N’Golo", false), "Léa");
    let rows = store.term_of(None).0.standings();
    let played = rows.iter().filter(|row| row.evenings > 0).map(|row| (row.points(), row.evenings));
    assert_eq!(played.collect::<Vec<_>>(), [(4, 2), (0, 2)]);
    assert!(name("محمد").is_same_as(&name("محـمد")) && !name("أحمد").is_same_as(&name("احمد")));
}

#[test]
fn a_missing_evening_is_named_until_it_is_cancelled() {
    for lost in 1..=2 {
        let (home, store) = laptop();
        (0..2).for_each(|_| wins(&store, begin(&store, "A B", false), "A"));
        fs::remove_file(home.path().join(format!("club/evening-{lost}.txt"))).unwrap();
        assert!(matches!(store.term_of(None).1[..], [Error::Missing(_)]));
        store.cancel_evening(lost).unwrap();
        assert_eq!(store.term_of(None).1, []);
    }
}

#[test]
fn groups_have_their_own_children_and_travel_together() {
    let ((home, mut store), (_other_home, mut other)) = (laptop(), laptop());
    wins(&store, begin(&store, "Mohamed Zoe", false), "Mohamed");
    store.use_group(Some(name("../CM2"))).unwrap();
    wins(&store, begin(&store, "Mohamed Amel", false), "Amel");
    other.import(home.path()).unwrap();
    assert_eq!(table(&other), "Mohamed 2/1, Zoe 0/1");
    other.use_group(Some(name("../cm2"))).unwrap();
    assert_eq!(table(&other), "Amel 2/1, Mohamed 0/1");
}

#[test]
fn two_laptops_add_up_and_twice_is_the_same_as_once() {
    let ((one_home, one), (other_home, other)) = (laptop(), laptop());
    wins(&one, begin(&one, "A B", false), "A");
    wins(&other, begin(&other, "A C", false), "C");
    wins(&other, 1, "C");
    assert_eq!(one.import(other_home.path()).unwrap().evenings, 1);
    assert_eq!(other.import(one_home.path()).unwrap().evenings, 1);
    assert_eq!(one.import(other_home.path()).unwrap(), Imported::default());
    assert_eq!([table(&one), table(&other)], ["C 4/1, A 2/2, B 0/1"; 2]);
}

#[test]
fn two_copies_that_disagree_are_both_kept_and_count_once() {
    let ((one_home, one), (other_home, other)) = (laptop(), laptop());
    begin(&one, "A B", false);
    other.import(one_home.path()).unwrap();
    wins(&one, 1, "A");
    wins(&other, 1, "B");
    assert_eq!(one.import(other_home.path()).unwrap().disputed, [(1, 2)]);
    other.import(one_home.path()).unwrap();
    assert_eq!(
        one.import(other_home.path()).unwrap(),
        Imported { disputed: vec![(1, 2)], ..Imported::default() }
    );
    assert!(table(&one) == "A 2/1, B 0/1" && one.evening(2).unwrap().results() == 1);
}

#[test]
fn a_lost_evening_is_restored_in_its_place_and_no_copy_counts_twice() {
    let ((home, store), (backup_home, backup)) = (laptop(), laptop());
    (0..2).for_each(|_| wins(&store, begin(&store, "A B", false), "A"));
    backup.import(home.path()).unwrap();
    let first = home.path().join("club/evening-1.txt");
    fs::remove_file(&first).unwrap();
    store.import(backup_home.path()).unwrap();
    assert_eq!((store.evening_numbers(), store.term_of(None).1), (vec![2, 1], vec![]));
    fs::copy(&first, first.with_file_name("evening-3.txt")).unwrap();
    assert_eq!(table(&store), "A 4/2, B 0/2");
}

#[test]
fn a_term_that_was_undone_does_not_come_back_from_the_other_laptop() {
    let ((home, store), (other_home, other)) = (laptop(), laptop());
    wins(&store, begin(&store, "A B", false), "A");
    begin(&store, "A B", true);
    other.import(home.path()).unwrap();
    store.undo().unwrap();
    store.import(other_home.path()).unwrap();
    assert_eq!(table(&store), "A 2/1, B 0/1");
}

fn clear_a_result(store: &Store) {
    let game = *store.evening(1).unwrap().games.iter().find(|game| game.result.is_some()).unwrap();
    store
        .change_evening(1, Change::Result { game: game.number, old: game.result, new: None })
        .unwrap();
}

#[test]
fn a_correction_reaches_the_backup_and_an_old_backup_reverses_nothing() {
    let corrections: [fn(&Store); 3] = [
        clear_a_result,
        |store| {
            clear_a_result(store);
            wins(store, 1, "B");
        },
        |store| _ = store.rename(None, &name("A"), &name("Amel")).unwrap(),
    ];
    for correct in corrections {
        let ((home, store), (backup_home, backup)) = (laptop(), laptop());
        wins(&store, begin(&store, "A B", false), "A");
        let line = "3\tA\tenglish\tB:W18:B14\tsolved\n";
        fs::write(home.path().join("puzzles.txt"), line).unwrap();
        store.copy_to(backup_home.path()).unwrap();
        correct(&store);
        let corrected = table(&store);
        assert_eq!(store.import(backup_home.path()).unwrap(), Imported::default());
        assert_eq!(store.copy_to(backup_home.path()).unwrap().disputed, []);
        assert_eq!([table(&store), table(&backup)], [&*corrected; 2]);
        assert_eq!([&store, &backup].map(|store| store.attempts().0.len()), [1, 1]);
    }
}

#[test]
fn results_from_two_laptops_add_up_though_another_game_is_disputed() {
    let ((one_home, one), (other_home, other)) = (laptop(), laptop());
    begin(&one, "A B", false);
    other.import(one_home.path()).unwrap();
    let enter = |store: &Store, game, side| {
        store
            .change_evening(1, Change::Result { game, old: None, new: Some(Verdict::Win(side)) })
            .unwrap();
    };
    enter(&one, 1, Side::Black);
    enter(&other, 2, Side::Black);
    assert_eq!(one.import(other_home.path()).unwrap().disputed, []);
    enter(&other, 1, Side::White);
    enter(&other, 3, Side::White);
    assert_eq!(one.import(other_home.path()).unwrap().disputed, [(1, 2)]);
    let results = one.evening(1).unwrap().games.into_iter().map(|game| game.result);
    assert!(
        results.eq([Side::Black, Side::Black, Side::White].map(|side| Some(Verdict::Win(side))))
    );
}

#[test]
fn two_games_that_were_given_one_number_are_not_taken_for_one() {
    let ((one_home, one), (other_home, other)) = (laptop(), laptop());
    begin(&one, "A B C D", false);
    other.import(one_home.path()).unwrap();
    for (store, [black, white]) in [(&one, ["A", "B"]), (&other, ["C", "D"])] {
        store.change_evening(1, Change::AddGame(3, name(black), name(white))).unwrap();
        let game = store.evening(1).unwrap().last_number;
        store
            .change_evening(1, Change::Result { game, old: None, new: Some(Verdict::Draw) })
            .unwrap();
    }
    assert_eq!(one.import(other_home.path()).unwrap().disputed, [(1, 2)]);
}

#[test]
fn an_evening_from_a_new_laptop_joins_the_term_of_its_date() {
    let ((_home, store), (other_home, other)) = (laptop(), laptop());
    wins(&store, begin(&store, "A B", false), "B");
    wins(&store, begin(&store, "A B", true), "A");
    wins(&other, begin(&other, "A B", false), "A");
    store.import(other_home.path()).unwrap();
    assert_eq!(table(&store), "A 4/2, B 0/2");
}

#[test]
fn last_weeks_evening_is_not_taken_for_a_missing_one_and_a_mistyped_path_is_no_backup() {
    let (home, store) = laptop();
    (0..2).for_each(|_| wins(&store, begin(&store, "A B", false), "A"));
    fs::remove_file(home.path().join("club/evening-2.txt")).unwrap();
    assert!(matches!(store.latest_evening(), Err(Error::Missing(_))));
    assert!(matches!(store.copy_to(&home.path().join("no-stick/club")), Err(Error::NoData(_))));
}

#[test]
fn a_pair_that_is_paired_again_keeps_its_number() {
    let (_home, store) = laptop();
    begin(&store, "A B", false);
    let before = store.evening(1).unwrap().games;
    store.change_evening(1, Change::PairAgain(1)).unwrap();
    assert_eq!(store.evening(1).unwrap().games, before);
}

#[test]
fn a_saved_game_follows_a_renamed_child_but_not_another_in_the_same_seat() {
    for is_renamed in [true, false] {
        let (_home, mut store) = laptop();
        begin(&store, "A B C", false);
        store.change_evening(1, Change::Join(name("Zed"))).unwrap();
        let evening = store.evening(1).unwrap();
        let game = *evening.games.iter().find(|game| game.side_of(3).is_some()).unwrap();
        let mut session = Session::casual(Game::new(Rules::SingleJump));
        session.players.names = BySide::from_fn(|side| Some(evening.names(&game)[side].clone()));
        session.fixture = Some(Fixture { evening: 1, id: Some(evening.id), game: game.number });
        if is_renamed {
            store.rename(None, &name("Zed"), &name("Yan")).unwrap();
        } else {
            store.undo().unwrap();
            store.change_evening(1, Change::Join(name("Yan"))).unwrap();
        }
        session.record.game.resign(Side::Black).unwrap();
        store.queue(Write::Game(Box::new(session)));
        store.flush();
        assert_eq!(store.evening(1).unwrap().results(), usize::from(is_renamed));
    }
}

//! The data folder, and every format that has been released.

use std::{
    fs::{self, File},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use checkers::{Game, Route, Rules};
use tempfile::TempDir;

use checkers::{model::Session, store::*};

fn play(session: &mut Session, moves: &str) {
    for text in moves.split(' ') {
        let legal = session.game().find(&text.parse::<Route>().unwrap()).unwrap();
        session.play(legal).unwrap();
    }
}

fn save(store: &mut Store, session: &Session) -> Result<Option<Rescue>, Error> {
    store.queue(Write::Game(Box::new(session.clone())));
    let rescue = store.flush().rescues.pop();
    store.failure().cloned().map_or(Ok(rescue), Err)
}

/// A store with one game in it, and that game's file.
fn saved(home: &TempDir, moves: &str) -> (Store, Session, PathBuf) {
    let mut store = Store::at(home.path().into());
    let mut session = Session::casual(Game::new(Rules::English));
    play(&mut session, moves);
    assert_eq!(save(&mut store, &session), Ok(None));
    let path = store.last_played().0.unwrap().0;
    (store, session, path)
}

#[test]
fn the_game_last_played_does_not_depend_on_the_times_of_files() {
    let home = TempDir::new().unwrap();
    let (_, _, first) = saved(&home, "11-15");
    let (store, second, _) = saved(&home, "9-13");
    let later = SystemTime::now() + Duration::from_secs(3600);
    File::options().write(true).open(first).unwrap().set_modified(later).unwrap();
    assert_eq!(store.last_played().0.unwrap().1.game(), second.game());
}

#[cfg(unix)]
#[test]
fn a_save_keeps_permissions_and_follows_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (mut store, mut session, path) = saved(&home, "11-15");
    let target = elsewhere.path().join("mine.pdn");
    fs::rename(&path, &target).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, &path).unwrap();
    play(&mut session, "22-18");
    assert_eq!(save(&mut store, &session), Ok(None));
    assert!(path.is_symlink() && read(&target).unwrap().game() == session.game());
    assert_eq!(fs::metadata(target).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn two_windows_with_no_locks_keep_both_games() {
    let home = TempDir::new().unwrap();
    let (mut first, mut one, path) = saved(&home, "11-15");
    // With the lock's file gone, nothing holds the second window off.
    fs::remove_dir_all(home.path().join(disk::WORK_FOLDER)).unwrap();
    let mut second = Store::at(home.path().into());
    let mut other = second.resume(&path).unwrap();
    play(&mut one, "22-18");
    play(&mut other, "23-19");
    assert_eq!(save(&mut first, &one), Ok(None));
    assert_eq!(save(&mut second, &other).unwrap().unwrap().cause, Interference::Changed);
    assert_eq!(read(&path).unwrap().game(), one.game());
    assert_eq!(second.last_played().0.unwrap().1.game(), other.game());
}

#[test]
fn what_could_not_be_read_is_not_written() {
    let home = TempDir::new().unwrap();
    let (mut store, mut session, path) = saved(&home, "11-15");
    session.record.note_mut(1).text = "long ".repeat(220_000);
    assert_eq!(save(&mut store, &session), Err(Error::TooLong));
    assert_eq!(read(&path).unwrap().game(), session.game());

    // The first release wrote such files all the same.
    fs::write(&path, export(&session).to_string()).unwrap();
    assert!(read(&path).unwrap().record.note(1).unwrap().text.len() > 1 << 20);
}

#[test]
fn the_second_format_opens_whole() {
    let text = include_str!("../data/format-2.pdn");
    let mut session = format::decode(text.as_bytes()).unwrap();
    let written = String::from_utf8(format::encode(&session, None).unwrap()).unwrap();
    assert_eq!(written, text.replace("Format \"2\"", "Format \"4\""));
    assert!(session.is_practice() && session.control().unwrap().tag() == "300+3");
    assert_eq!(session.game().moves().len(), 1);
    session.record.game.go_to(usize::MAX);
    assert!(session.is_over() && session.game().moves().len() == 3);
}

#[test]
fn the_third_format_opens_whole() {
    let text = include_str!("../data/format-3.pdn");
    let session = format::decode(text.as_bytes()).unwrap();
    assert_eq!(
        String::from_utf8(format::encode(&session, None).unwrap()).unwrap(),
        text.replace("Format \"3\"", "Format \"4\"")
    );
    assert!(
        session.terms.is_strict
            && session.fixture.is_some()
            && session.terms.control(session.control().unwrap(), checkers::Side::Black).tag()
                == "150+3"
    );
}

#[test]
fn the_first_format_of_an_evening_opens_whole_and_loses_nothing_when_written() {
    let text = include_str!("../data/evening-1.txt");
    let evening = evening_format::decode(&disk::split_lines(text.as_bytes()).unwrap(), 1).unwrap();
    let written = disk::split_lines(evening_format::encode(&evening).as_bytes()).unwrap();
    assert_eq!(evening.standings()[0].name.as_str(), "أمل");
    assert_eq!(evening_format::decode(&written, 1), Ok(evening));
}

#[test]
fn a_study_opens_whole_with_or_without_its_count() {
    let counted = include_str!("../data/study-1-counted.pdn");
    for text in [include_str!("../data/study-1.pdn"), counted] {
        let study = study::decode(text.as_bytes()).unwrap();
        assert!(!study.is_cut_short);
        assert_eq!(String::from_utf8(study::encode(&study.tree).unwrap()).unwrap(), counted);
        assert_eq!(format::decode(text.as_bytes()).err(), Some(Damage::Study));
    }
}

#[test]
fn a_study_that_is_cut_short_never_opens_in_silence() {
    let is_noticed =
        |text: &str| study::decode(text.as_bytes()).map_or(true, |study| study.is_cut_short);
    let counted = include_str!("../data/study-1-counted.pdn");
    for text in [include_str!("../data/study-1.pdn"), counted] {
        for end in text.find("1. 11").unwrap()..text.find("8-11").unwrap() + 3 {
            assert!(is_noticed(&text[..end]), "{}", &text[..end]);
        }
    }
    assert!(is_noticed(&counted.replace(" 2. 15x22", "")));
}

#[test]
fn a_problem_that_cannot_be_kept_leaves_the_file_as_it_was() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    let problem = checkers::pdn::Record::new(Game::from_position(
        Rules::English,
        "B:W15:B11".parse().unwrap(),
    ));
    let path = store.problems_path();
    store.keep_problem(&problem).unwrap();
    store.keep_problem(&problem).unwrap();
    let before = fs::read(&path).unwrap();
    assert_eq!(checkers::pdn::Reader::new(&before[..]).unwrap().flatten().count(), 2);
    let work = path.with_file_name(disk::WORK_FOLDER);
    fs::remove_dir_all(&work).unwrap();
    fs::write(work, "").unwrap();
    assert!(store.keep_problem(&problem).is_err() && fs::read(&path).unwrap() == before);
}

#[test]
fn lines_are_added_to_a_file_that_was_saved_as_utf16() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("puzzles.txt");
    fs::write(&path, b"\xff\xfea\0\n\0").unwrap();
    disk::append(&path, &["b".into()]).unwrap();
    assert_eq!(disk::lines(&path, 100), Ok(vec![b"a".to_vec(), b"b".to_vec()]));
}

#[test]
fn the_second_format_of_an_evening_opens_whole() {
    let text = include_str!("../data/evening-2.txt");
    let evening = evening_format::decode(&disk::split_lines(text.as_bytes()).unwrap(), 1).unwrap();
    let written = evening_format::encode(&evening);
    assert!(text.lines().skip(1).all(|line| written.lines().any(|same| same == line)));
    assert_eq!(
        (evening.term, evening.games[1].board_label(), evening.resting(1).len()),
        (2, "B".into(), 1)
    );
}

#[test]
fn an_evening_in_another_encoding_is_refused_and_no_letter_is_lost() {
    let text = include_str!("../data/evening-1.txt").replace("أمل", "Amel").replace('李', "Li");
    let lines = disk::split_lines(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap();
    assert_eq!(evening_format::decode(&lines, 1), Err(Damage::Encoding(3)));
}

#[cfg(unix)]
#[test]
fn a_read_that_fails_does_not_split_a_game_into_two_files() {
    let home = TempDir::new().unwrap();
    let (mut store, mut session, path) = saved(&home, "11-15");
    // A link to itself cannot be read, even by root.
    let aside = home.path().join("aside");
    fs::rename(&path, &aside).unwrap();
    std::os::unix::fs::symlink(&path, &path).unwrap();
    play(&mut session, "22-18");
    assert!(save(&mut store, &session).is_err());
    fs::rename(aside, &path).unwrap();
    assert_eq!((store.flush(), store.list().len()), (Flushed::default(), 1));
    assert_eq!(read(&path).unwrap().game(), session.game());
}

#[test]
fn the_fourth_format_opens_whole() {
    let session = format::decode(include_bytes!("../data/format-4.pdn")).unwrap();
    assert_eq!(
        (session.match_id, session.number(), session.terms.games.map(u16::from)),
        (Some(0x5f3a9c), 2, Some(3))
    );
    assert_eq!(session.terms.own_time.map(|(_, own)| own.tag()), Some("1200+0".into()));
    let again = format::decode(&format::encode(&session, None).unwrap()).unwrap();
    assert_eq!(
        (again.terms, again.match_id, again.clock()),
        (session.terms, session.match_id, session.clock())
    );
}

#[test]
fn the_third_format_of_an_evening_opens_whole_and_is_written_the_same() {
    let text = include_str!("../data/evening-3.txt");
    let evening = evening_format::decode(&disk::split_lines(text.as_bytes()).unwrap(), 1).unwrap();
    assert_eq!((evening.id, evening.struck.len()), (0x9f3c_5a71_e02b_4d68, 1));
    assert_eq!(evening_format::encode(&evening), text);
}

//! Opening a screen, with what it needs from the disk and from the game being played.

use std::path::Path;

use checkers::{Game, pdn::Tree};

use super::App;
use crate::{
    app::{
        Club, Exercise, Form, GameList, Learn, NextGame, Origin, PuzzleSet, Replay, RollCall, Setup,
    },
    exchange::{Entry, Source},
    model::{Assistance, Name, Players},
    store::{self, Error, FileName, Saved},
    text::{Message, Subject},
};

impl App {
    pub(super) fn list_saved_games(&mut self) {
        self.flush();
        let entries = self.shared.store.list().into_iter().map(|(path, summary)| Entry {
            source: Source::Saved(path),
            summary: summary.map_err(|error| Box::new(Message::Trouble(error))),
        });
        self.shared.push(GameList::new(None, entries.collect()));
    }

    pub(super) fn list_file(&mut self, name: FileName, entries: Vec<Entry>) {
        self.shared.push(GameList::new(Some(name), entries));
    }

    pub(super) fn load(&mut self, source: Source) {
        match source {
            Source::InFile(file, number) => match file.game(number) {
                Ok(tree) => self.open_game_of_a_file(tree),
                Err(error) => self.shared.warn(Message::FileTrouble(error)),
            },
            Source::Saved(path) => {
                if let Err(error) = self.open_saved(&path) {
                    self.shared.warn(Message::Trouble(error));
                }
            }
        }
    }

    fn open_saved(&mut self, path: &Path) -> Result<(), Error> {
        match Saved::read(path)? {
            Saved::Game(session) if !session.allows(Assistance::Analysis) => {
                self.shared.warn(Message::StrictGameInPlay)
            }
            Saved::Game(session) => {
                let tree = Tree::from(&store::export(&session));
                self.shared.open(Replay::new(tree, session.players, Origin::Saved));
            }
            Saved::Study(_) => {
                let study = self.shared.store.open_study(path)?;
                let players = Players::named_in(&study.tree.main_record());
                self.shared.open(Replay::new(study.tree, players, Origin::Study));
                if study.is_cut_short {
                    return Err(Error::CutShort(FileName::of(path)));
                }
            }
        }
        Ok(())
    }

    /// A file's list stays behind its game, so that the way back to it is short.
    pub(super) fn open_game_of_a_file(&mut self, tree: Tree) {
        let record = tree.main_record();
        if self.shared.store.has_a_study_of(&record.game) {
            self.shared.tell(Message::HasAStudy);
        }
        let origin = Origin::File { is_listed: self.subject() == Subject::GameList };
        self.shared.push(Replay::new(tree, Players::named_in(&record), origin));
    }

    fn name_at_the_keys(&self) -> Option<Name> {
        let session = &self.play.session;
        session.players.names[session.person_at_the_keys()].clone()
    }

    pub(super) fn open_learn(&mut self) {
        let (child, rules) = self.shared.learning.clone().unwrap_or_else(|| {
            let last_learner = || {
                let (attempts, _) = self.shared.store.attempts();
                attempts.into_iter().rfind(|attempt| !attempt.event.rates_a_puzzle())?.player
            };
            (self.name_at_the_keys().or_else(last_learner), self.play.session.game().rules())
        });
        let learn = Learn::new(child, rules, &mut self.shared);
        self.shared.open(learn);
    }

    pub(super) fn open_lessons(&mut self) {
        Exercise::open_lesson(0, self.play.session.game().rules(), false, &mut self.shared);
    }

    pub(super) fn open_puzzles(&mut self, set: Option<PuzzleSet>) {
        let set = set.unwrap_or_else(|| {
            let learner = self.shared.learning.clone().map(|(child, _)| child);
            let player = learner.unwrap_or_else(|| self.name_at_the_keys());
            PuzzleSet {
                rules: self.play.session.game().rules(),
                player,
                file: None,
                ideas: Vec::new(),
                target: None,
            }
        });
        if let Some((child, _)) = &mut self.shared.learning {
            child.clone_from(&set.player);
        }
        let (attempts, fault) = self.shared.store.attempts();
        self.shared.warnings.extend(fault.map(Message::Trouble));
        if let Some(first) = Exercise::puzzles(set, attempts) {
            self.shared.open(first);
        }
    }

    pub(super) fn set_up(&mut self, game: Option<Game>, next: Option<NextGame>) {
        let session = &self.play.session;
        let game = game
            .unwrap_or_else(|| self.board().map_or(session.game(), |board| board.shown()).clone());
        if let Some(next) = &next {
            self.shared.next_game = next.clone();
        }
        // Set-up leads to analysis, so it is closed during a strict game.
        let is_of_another_game = game.start() != session.game().start()
            || matches!(self.subject(), Subject::Replay | Subject::Review);
        if is_of_another_game || session.allows(Assistance::Analysis) {
            self.shared.open(Setup::new(&game, next));
        } else {
            self.shared.warn(Message::NotInAStrictGame);
        }
    }

    pub(super) fn open_group(&mut self, group: Option<Name>, number: Option<u32>) {
        self.flush();
        match self.shared.store.use_group(group) {
            Ok(()) => {
                self.screens.clear();
                self.open_club(number);
            }
            Err(error) => self.shared.warn(Message::Trouble(error)),
        }
    }

    /// With no evening to show, the names are asked for.
    pub(super) fn open_club(&mut self, number: Option<u32>) {
        self.flush();
        let store = &self.shared.store;
        if let Err(error) = store.check_the_folder() {
            return self.shared.warn(Message::Trouble(error));
        }
        store.record_waiting_results();
        let number = number.map_or_else(|| store.evening_to_show(), Ok);
        match number.and_then(|number| store.club_files(number)) {
            Ok(files) => {
                let club = Club::new(files, &mut self.shared);
                self.shared.open(club);
            }
            Err(error) => {
                // No evening that has gone may stay open behind the roll call.
                self.screens.clear();
                self.call_the_roll(&[]);
                if error != Error::NoEvening {
                    self.shared.warn(Message::Trouble(error));
                }
            }
        }
    }

    /// With `present` ticked, besides those who came last time.
    pub(super) fn call_the_roll(&mut self, present: &[Name]) {
        let store = &self.shared.store;
        let rules = self.play.session.game().rules();
        let mut roll = RollCall::new(
            store.known_players(),
            store.recent_evenings().first(),
            rules,
            store.group().cloned(),
        );
        roll.groups = store.groups();
        for name in present {
            roll.add(name.clone(), &mut self.shared);
        }
        self.shared.push(Form::new(roll, Vec::new()));
    }
}

//! What has been read from disk to be shown, and which screen shows it.

use checkers::{Rules, pdn::Tree};

use crate::{
    app::{
        Club, ClubFiles, Context, Effect, Exercise, Form, GameList, Learn, Learner, Origin,
        PuzzleSet, Replay, RollCall, Shared,
    },
    exchange::Entry,
    model::{Attempt, Evening, Name, Players},
    store::{self, FileName},
    text::{Message, Subject},
};

pub enum Content {
    /// The games of this file, or else the saved games.
    GameList(Option<FileName>, Vec<Entry>),
    Game(Box<Tree>, Provenance),
    /// With everyone's attempts so far, and any trouble in reading them.
    Puzzles(PuzzleSet, Vec<Attempt>, Option<store::Error>),
    /// With everyone's attempts so far.
    Learn(Learner, Rules, Vec<Attempt>),
    Evening(Box<ClubFiles>),
    /// The known players and the last evening, for a new one.
    RollCall(Vec<Name>, Option<Box<Evening>>),
}

/// Where a game that is to be replayed comes from.
pub enum Provenance {
    File,
    Saved(Players),
    Study,
}

impl Content {
    pub fn open(self, context: &Context, shared: &mut Shared) {
        match self {
            Self::GameList(file, entries) => shared.push(GameList::new(file, entries)),
            Self::Game(tree, provenance) => replay(*tree, provenance, context, shared),
            Self::Puzzles(set, attempts, fault) => {
                if let Some((child, _)) = &mut shared.learning {
                    child.clone_from(&set.player);
                }
                if let Some(first) = Exercise::puzzles(set, attempts) {
                    shared.open(first);
                }
                shared.warnings = fault.map(Message::Trouble).into_iter().collect();
            }
            Self::Learn(learner, rules, attempts) => {
                let learn = Learn::new(learner, rules, &attempts, shared);
                shared.open(learn);
            }
            Self::Evening(files) => shared.open(Club::new(*files)),
            Self::RollCall(known, last) => {
                let rules = context.session.game().rules();
                // A script names everyone who is here.
                let last = last.filter(|_| !shared.is_plain());
                shared.push(Form::new(RollCall::new(known, last.as_deref(), rules)))
            }
        }
    }
}

fn replay(tree: Tree, provenance: Provenance, context: &Context, shared: &mut Shared) {
    let record = tree.main_record();
    let named = Players::named_in(&record);
    match provenance {
        Provenance::Saved(players) => shared.open(Replay::new(tree, players, Origin::Saved)),
        Provenance::Study => shared.open(Replay::new(tree, named, Origin::Study)),
        // A file's list stays behind its game, so that the way back to it is short.
        Provenance::File => {
            let is_listed = context.subject == Subject::GameList;
            shared.effects.push(Effect::LookForAStudy(Box::new(record.game)));
            shared.push(Replay::new(tree, named, Origin::File { is_listed }));
        }
    }
}

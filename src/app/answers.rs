//! What the shell does when an effect is answered.

use checkers::pdn::Tree;

use super::{
    Answer, App, Club, Departure, Dialog, Effect, Exercise, Form, GameList, Provenance, Replay,
    RollCall, Screen, Step, Wording, replay::Origin,
};
use crate::{model::Players, text::Message};

impl App {
    pub(super) fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Saved(Ok(rescue)) => {
                self.shared.save_failure = None;
                self.shared.warnings.splice(0..0, rescue.map(Message::Rescued));
            }
            Answer::Saved(Err(error)) => self.shared.save_failure = Some(error),
            Answer::StudySaved(Ok(rescue)) => {
                self.shared.study_failure = None;
                self.shared.warnings.splice(0..0, rescue.map(Message::Rescued));
            }
            Answer::StudySaved(Err(error)) => {
                self.shared.study_failure = Some(error);
                self.shared.notice.retain(|remark| remark.message != Message::StudyBegun);
            }
            Answer::Ready(departure) => self.depart_if_saved(departure),
            Answer::Resumed(session) => self.seat(*session, Message::Resumed),
            Answer::AlreadyOpen => self.screens.clear(),
            Answer::Listed(file, entries) => {
                self.open(Screen::GameList(Box::new(GameList::new(file, entries))));
            }
            Answer::Loaded(tree, provenance) => self.replay(*tree, provenance),
            Answer::HasAStudy => self.shared.tell(Message::HasAStudy),
            Answer::ProblemKept(path) => self.shared.tell(Message::ProblemKept(path)),
            Answer::Puzzles(set, attempts, fault) => {
                let puzzles = Exercise::puzzles(set, attempts);
                self.shared
                    .steps
                    .extend(puzzles.map(|first| Step::Open(Screen::Exercise(Box::new(first)))));
                self.shared.warnings = fault.map(Message::Trouble).into_iter().collect();
            }
            Answer::Players(known) => match &mut self.dialog {
                Some(Dialog::Prompt(form)) => form.known = known,
                Some(Dialog::NewGame(form)) => form.known = known,
                _ => {}
            },
            Answer::Club(evening, others) => {
                self.shared.go(Step::Open(Screen::Club(Box::new(Club::new(*evening, others)))))
            }
            Answer::Roll(known) => self.open(Screen::RollCall(Box::new(Form::new(RollCall::new(
                known,
                self.play.session.game().rules(),
            ))))),
            Answer::EveningChanged(evening) => {
                if let Some(Screen::Club(club)) = self.screens.last_mut() {
                    club.update(*evening);
                }
            }
            Answer::Fixture(departure) => self.shared.go(Step::Leave(departure)),
            Answer::SheetSaved(path) => self.shared.tell(Message::SheetSaved(path)),
            Answer::Found(request, finding) if request == self.request => {
                // If the screen still wants the same job, it is asked for afresh.
                if finding.is_last() {
                    self.job = None;
                }
                self.on_screen(|screen, shared| screen.take_finding(finding, shared));
            }
            Answer::Found(..) => {}
            Answer::Failed(error) => self.shared.warn(Message::Trouble(error)),
        }
    }

    fn depart_if_saved(&mut self, departure: Departure) {
        // An unsaved study is lost only by quitting.
        let failure = match departure {
            Departure::Quit => self.save_failure(),
            Departure::Begin(..) | Departure::Resume(_) => self.shared.save_failure.as_ref(),
        };
        let Some(error) = failure.cloned() else { return self.depart(departure) };
        let wording = match departure {
            Departure::Quit => Wording::new(Message::AskQuitUnsaved(error), Message::YesQuit),
            Departure::Begin(..) | Departure::Resume(_) => {
                Wording::new(Message::AskLeaveUnsaved(error), Message::YesNewGame)
            }
        };
        self.shared.ask(wording, Step::Depart(departure));
    }

    /// A file's list stays behind its game, so that the way back to it is short.
    fn replay(&mut self, tree: Tree, provenance: Provenance) {
        let list = self.screens.pop();
        self.screens.clear();
        let record = tree.record_through(tree.root());
        let named = Players::named_in(&record);
        let (players, origin) = match provenance {
            Provenance::Saved(players) => (players, Origin::Saved),
            Provenance::Study => (named, Origin::Study),
            Provenance::File => {
                let is_listed = list.is_some();
                self.screens.extend(list);
                self.shared.effects.push(Effect::LookForAStudy(Box::new(record.game)));
                (named, Origin::File { is_listed })
            }
        };
        self.open(Screen::Replay(Box::new(Replay::new(tree, players, origin))));
    }
}

//! What the shell does when an effect is answered.

use super::App;
use crate::{
    app::{Answer, Departure, Step, Wording},
    text::Message,
};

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
            Answer::Open(content) => {
                self.shared.in_context(|context, shared| content.open(context, shared))
            }
            Answer::Update(update) => {
                if let Some(dialog) = &mut self.dialog {
                    dialog.controller_mut().update(&update, &mut self.shared);
                }
                self.on_screen(|screen, shared| screen.update(&update, shared));
            }
            Answer::Tell(message) => self.shared.tell(message),
            Answer::Leave(departure) => self.shared.go(Step::Leave(departure)),
            Answer::Found(request, finding) if request == self.request => {
                // If the screen still wants the same job, it is asked for afresh.
                if finding.is_last() {
                    self.job = None;
                }
                self.on_screen(|screen, shared| screen.take_finding(finding, shared));
                self.go_on_if_due();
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
}

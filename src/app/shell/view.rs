//! What the drawing may ask of the app.

use checkers::{Rules, Squares};

use super::{App, Phase};

use crate::{
    app::{ArabicSupport, Binding, Board, Dialog, Key, Remark, Shared, Shown, Tone},
    model::{Language, Player, Session, Settings},
    store,
    text::{Message, Subject},
};

/// How many troubles with files are shown at once.
const MOST_WARNINGS: usize = 2;

/// A key and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    /// What a click on the hint presses, if it names one key.
    pub key: Option<Key>,
    pub label: Message,
    pub does: Message,
}

impl App {
    pub fn shown(&self) -> Shown<'_> {
        self.screen().shown()
    }

    pub fn subject(&self) -> Subject {
        self.screen().subject()
    }

    /// The rules in force on the screen in view, if it has any.
    pub fn rules(&self) -> Option<Rules> {
        self.screen().rules(&self.shared)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn language(&self) -> Language {
        self.shared.language
    }

    pub fn settings(&self) -> Settings {
        self.shared.settings
    }

    /// How far back the move list is scrolled.
    pub fn rows_scrolled(&self) -> usize {
        self.shared.rows_scrolled
    }

    pub fn save_failure(&self) -> Option<&store::Error> {
        self.shared.store.failure()
    }

    /// For a front end that words the screens in its own way.
    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// The game being played, whatever is in front of it.
    pub fn session(&self) -> &Session {
        &self.play.session
    }

    /// Whether a move is on its way that no player makes.
    pub fn awaits_reply(&self) -> bool {
        self.screen().awaits_reply()
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// What is said on quitting, unless a failure to save has to be said instead.
    pub fn farewell(&self) -> Option<Message> {
        let is_saved = self.play.session.has_begun();
        let farewell = if is_saved { Message::GameIsSaved } else { Message::Goodbye };
        self.save_failure().is_none().then_some(farewell)
    }

    /// The answer to what a player last did.
    pub fn notice(&self) -> &[Remark] {
        &self.shared.notice
    }

    pub fn board(&self) -> Option<Board<'_>> {
        self.screen().board(&self.shared)
    }

    /// What is moving on the board, and how far it has got, from 0 to 1.
    pub fn motion(&self) -> Option<(Phase, f32)> {
        self.motion.as_ref()?.now()
    }

    /// The squares that the sentences on the screen name.
    pub fn named_squares(&self) -> Squares {
        let said = match &self.dialog {
            Some(Dialog::Question(open)) => vec![Remark::plain(open.question.wording.text.clone())],
            Some(Dialog::Menu(_) | Dialog::Help(_) | Dialog::Prompt(_) | Dialog::NewGame(_)) => {
                Vec::new()
            }
            None => self.remarks(),
        };
        said.iter().fold(Squares::EMPTY, |all, remark| all | remark.message.named_squares())
    }

    /// All that there is to say on the screen, most pressing first.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut said = Vec::from_iter(self.board().and_then(|board| board.entry?.typing()));
        said.extend(self.pressing_remarks());
        said.extend_from_slice(&self.shared.notice);
        if said.iter().any(|remark| remark.message == Message::Welcome) {
            said.push(Remark::news(Message::PressForLanguages(self.shared.other_languages())));
        }
        // A refusal may repeat what already stands.
        let warnings = if self.board().is_some() { self.warnings() } else { Vec::new() };
        let standing = warnings.into_iter().chain(self.screen_remarks());
        said.extend(standing.filter(|remark| !self.shared.notice.contains(remark)));
        said.retain(|remark| remark.tone != Tone::Spoken);
        said
    }

    /// A failure to save, and the reason for a result.
    pub fn pressing_remarks(&self) -> Vec<Remark> {
        let failure = self.save_failure().cloned().map(Message::Trouble);
        let board = self.board().filter(|board| board.title.is_none());
        let outcome = board.as_ref().and_then(|board| board.shown().outcome());
        let called = |side| {
            let players = board.as_ref().and_then(|board| board.players);
            players.map_or(Player::Unnamed(side), |players| self.shared.called(players, side))
        };
        let ending = outcome.map(|outcome| {
            Remark::news(Message::Ended(outcome, outcome.winner().map(|winner| called(!winner))))
        });
        failure.map(Remark::warning).into_iter().chain(ending).collect()
    }

    /// Trouble with files, until the next move is made.
    pub fn warnings(&self) -> Vec<Remark> {
        self.shared.warnings.iter().take(MOST_WARNINGS).cloned().map(Remark::warning).collect()
    }

    /// What the screen in view says of its own state.
    pub fn screen_remarks(&self) -> Vec<Remark> {
        self.screen().remarks(&self.shared)
    }

    /// The keys that matter now, most useful first.
    pub fn key_hints(&self) -> Vec<KeyHint> {
        let bindings =
            self.front().bindings(&self.shared).into_iter().filter(Binding::is_available);
        let hint = |binding: Binding| {
            let key = binding.keys.first().copied().filter(|_| binding.keys_name.is_none());
            Some(KeyHint { key, label: binding.key_label()?, does: binding.hint? })
        };
        let may_be_unreadable = self.language() == Language::Arabic
            && self.shared.frontend.arabic == ArabicSupport::Unknown;
        let way_out = may_be_unreadable.then(|| KeyHint {
            key: Some(Key::F2),
            label: Message::KeyF2,
            does: Message::Languages(vec![Language::French]),
        });
        reachable(way_out.into_iter().chain(bindings.filter_map(hint)))
    }

    /// Every key of the screen in view.
    pub fn key_help(&self) -> Vec<KeyHint> {
        let line = |binding: Binding| {
            Some(KeyHint { key: None, label: binding.key_label()?, does: binding.help? })
        };
        reachable(self.bindings().into_iter().filter_map(line))
    }
}

/// Of two bindings on one key, only the first can be reached.
fn reachable(all: impl Iterator<Item = KeyHint>) -> Vec<KeyHint> {
    let mut hints: Vec<KeyHint> = Vec::new();
    for hint in all {
        if hints.iter().all(|earlier| earlier.label != hint.label) {
            hints.push(hint);
        }
    }
    hints
}

//! The game in words alone, for `--plain`. Words run the same commands as keys do.

use checkers::{Outcome, Side};

use super::App;

use crate::{
    app::{Dialog, MoveInput, Question, Remark, Speech, rules_in_force},
    text::{Message, Word, joins_squares},
};

/// Enough of how things stand to notice that they have changed by themselves.
#[derive(PartialEq)]
pub struct Snapshot {
    game: Option<(usize, Option<Outcome>)>,
    awaits_reply: bool,
    is_thinking: bool,
}

impl App {
    pub(super) fn run_word(&mut self, word: Word) {
        match (word, self.begin_line()) {
            (Word::No, Some(_)) => self.shared.tell(Message::PlayGoesOn),
            // To say `draw` again is to agree to one.
            (_, Some(mut question)) if word == Word::Yes || self.has_asked(word, &question) => {
                question.answer(true, &mut self.shared);
            }
            (Word::Yes | Word::No, None) => {
                _ = self.request(|command| command.words.contains(&word))
            }
            (Word::Help, _) => self.shared.reply = Some(self.spoken_help()),
            _ => {
                if !self.request(|command| command.words.contains(&word)) {
                    self.shared.warn(out_of_place(word));
                }
            }
        }
    }

    /// Where text is wanted, a line that spells a word may be a note, or a child's name.
    pub fn takes_word(&self, word: Word) -> bool {
        let is_bound = || self.commands().iter().any(|command| command.words.contains(&word));
        !self.is_in_a_form() && (!self.front().takes_text() || word == Word::Help || is_bound())
    }

    fn is_in_a_form(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Prompt(_)))
    }

    pub(super) fn read(&mut self, line: &str) {
        if self.is_in_a_form() {
            return self.in_front(|form, shared| form.read(line, shared));
        }
        self.begin_line();
        let line = if self.board().is_some() { as_written(line) } else { line.into() };
        if !self.enter_move(MoveInput::Line(&line)) {
            self.on_screen(|screen, shared| screen.read(&line, shared));
        }
    }

    /// Forgets the last answer. Returns any question, which only this line can answer.
    fn begin_line(&mut self) -> Option<Question> {
        self.shared.reply = None;
        match self.dialog.take() {
            Some(Dialog::Question(question)) => Some(*question),
            _ => None,
        }
    }

    fn has_asked(&self, word: Word, question: &Question) -> bool {
        question.asker(&self.commands()).is_some_and(|command| command.words.contains(&word))
    }

    fn spoken_help(&self) -> Speech {
        let commands = self.commands();
        let is_known = |word: &Word| {
            matches!(word, Word::Yes | Word::No | Word::Help)
                || commands.iter().any(|command| command.words.contains(word))
        };
        let words = Word::ALL.into_iter().filter(is_known).map(Message::WordHelp);
        let rules = self.rules().into_iter().flat_map(rules_in_force);
        rules.chain([Message::HowToType]).chain(words).map(|line| vec![line]).collect()
    }

    pub fn greeting(&self) -> Vec<Message> {
        let players = self.board().and_then(|board| board.players);
        let introduce = |side| Some(Message::PlaysSide(players?.known(side)?, side));
        let mut said =
            vec![Message::Greeting(self.rules().unwrap_or(self.play.session.game().rules()))];
        said.extend(Side::BOTH.into_iter().filter_map(introduce));
        said.push(Message::TypeHelp);
        said
    }

    /// The answer to the last line, and how things now stand.
    pub fn speech(&self) -> Speech {
        if let Some(reply) = &self.shared.reply {
            return reply.clone();
        }
        if let Some(Dialog::Question(question)) = &self.dialog {
            return vec![vec![question.wording.text.clone(), Message::TypeYesOrNo]];
        }
        if let Some(Dialog::Prompt(_)) = &self.dialog {
            return vec![vec![Message::TypeTheText]];
        }
        let messages = |remarks: Vec<Remark>| remarks.into_iter().map(|remark| remark.message);
        let mut said: Vec<_> = messages(self.shared.notice.clone()).collect();
        let Some(board) = self.board() else {
            said.extend(messages(self.standing_remarks()));
            return vec![said];
        };
        if let Some(title) = board.title.clone().filter(|_| board.game.moves().len() == 0) {
            said.push(title);
            said.extend(Side::BOTH.map(|side| Message::Pieces(board.game.position(), side)));
        }
        said.push(board.headline());
        said.extend(messages(self.pressing_remarks()));
        said.extend(messages(self.standing_remarks()));
        vec![said]
    }

    /// Whether a move is on its way that no player makes.
    pub fn awaits_reply(&self) -> bool {
        self.screen().awaits_reply()
    }

    /// Whether the answer to the last line is still to come.
    pub fn is_busy(&self) -> bool {
        self.awaits_reply() || self.is_thinking()
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn snapshot(&self) -> Snapshot {
        let game = self.board().map(|board| (board.game.moves().len(), board.game.outcome()));
        Snapshot {
            game,
            awaits_reply: self.awaits_reply(),
            is_thinking: self.is_thinking() && !self.awaits_reply(),
        }
    }
}

/// For a word that the screen in view does not have.
fn out_of_place(word: Word) -> Message {
    match word {
        Word::Undo => Message::NothingToUndo,
        Word::Redo => Message::NothingToRedo,
        Word::Review => Message::NoReviewNow,
        Word::Hint => Message::NoHintNow,
        Word::Show | Word::Better | Word::Point => Message::NothingToShow,
        Word::Pause => Message::NoClockRunning,
        Word::Play => Message::NoPositionToPlayOn,
        _ => Message::NotNow,
    }
}

/// Moves are told as "11 to 15", so they may be typed that way.
fn as_written(line: &str) -> String {
    let line = line.trim_end_matches('.');
    let squares: Vec<_> = line.split_whitespace().filter(|word| !joins_squares(word)).collect();
    let is_spoken = squares.iter().all(|square| square.chars().all(char::is_numeric));
    if is_spoken { squares.join("-") } else { line.into() }
}

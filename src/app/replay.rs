//! Stepping through a game without changing it.

use checkers::{BySide, Game, Side, pdn::Record};

use super::{Action, App, Arrow, Hand, Key, Library, Mode, Overlay, Page, Sitting, sitting};

/// A long note scrolls by words, since only the screen knows where its lines break.
const WORDS_PER_SCROLL: usize = 12;

pub struct Replay {
    /// Its game is undone to the position shown.
    pub record: Record,
    /// The moves of the whole game.
    pub length: usize,
    /// The file's list that it was chosen from.
    pub(super) list: Option<Box<Library>>,
    words_scrolled: usize,
}

impl Replay {
    /// The part of the current note that has not been scrolled away.
    pub fn note(&self) -> Option<String> {
        let text = &self.record.note(self.record.game.moves().len())?.text;
        let rest = text.splitn(self.words_scrolled + 1, ' ').nth(self.words_scrolled)?;
        let lead = if self.words_scrolled > 0 { "... " } else { "" };
        (!rest.is_empty()).then(|| format!("{lead}{rest}"))
    }

    pub(super) fn travel(&mut self, step: fn(&mut Game) -> bool) {
        step(&mut self.record.game);
        self.words_scrolled = 0;
    }

    /// A new game that has the moves so far, and the players' names.
    pub(super) fn branch(&self) -> Sitting {
        let mut game = Game::from_position(self.record.game.rules(), self.record.game.start());
        self.record.game.moves().for_each(|played| _ = game.play(played));
        let mut branch = Sitting::new(game, None);
        let name = |side: Side| sitting::name(&self.record, side).unwrap_or_default().into();
        branch.set_names(&BySide::from_fn(name));
        branch
    }
}

impl App {
    /// Shows `record` from its first position.
    pub fn replay(&mut self, mut record: Record) {
        let length = record.game.moves().len();
        while record.game.undo() {}
        let list = match self.overlay.take() {
            Some(Overlay::Library(list)) if list.file.is_some() => Some(list),
            _ => None,
        };
        (self.hand, self.notice) = (Hand::Empty, None);
        self.mode = Mode::Replay(Box::new(Replay { record, length, list, words_scrolled: 0 }));
    }

    pub(super) fn press_in_replay(&mut self, key: Key) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        self.notice = None;
        match key {
            Key::Arrow(Arrow::Left) | Key::BackTab | Key::Backspace => self.perform(Action::Undo),
            Key::Arrow(Arrow::Right) | Key::Tab => self.perform(Action::Redo),
            Key::Home | Key::PageUp => self.perform(Action::ToStart),
            Key::End | Key::PageDown => self.perform(Action::ToEnd),
            Key::Arrow(Arrow::Up) => {
                replay.words_scrolled = replay.words_scrolled.saturating_sub(WORDS_PER_SCROLL);
            }
            Key::Arrow(Arrow::Down) => {
                if replay.note().is_some_and(|rest| rest.split(' ').count() > 2 * WORDS_PER_SCROLL)
                {
                    replay.words_scrolled += WORDS_PER_SCROLL;
                }
            }
            Key::Enter => self.request(Action::PlayOn),
            Key::Esc => self.perform(Action::Open(Page::Main)),
            Key::Char(_) => {}
        }
    }
}

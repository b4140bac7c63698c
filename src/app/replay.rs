//! Stepping through a game without changing it.

use checkers::{BySide, Game, Side, pdn::Record};

use super::{
    Action, App, Arrow, Hand, Key, Library, Mode, Overlay, Page, Partner, Sitting, sitting,
};
use crate::coach::{Finding, Job, Review, TurningPoint};

/// A long note scrolls by words, since only the screen knows where its lines break.
const WORDS_PER_SCROLL: usize = 12;

pub struct Replay {
    /// Its game is undone to the position shown.
    pub record: Record,
    /// The moves of the whole game.
    pub length: usize,
    /// The file's list that it was chosen from.
    pub(super) list: Option<Box<Library>>,
    pub review: Option<Review>,
    /// Who takes a side if the game is played on.
    partner: Option<Partner>,
    /// Whether it is the game that has just been played.
    pub(super) is_of_the_sitting: bool,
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

    pub(super) fn travel(&mut self, step: fn(&mut Game)) {
        step(&mut self.record.game);
        self.words_scrolled = 0;
    }

    /// The turning point that the board shows, if it shows one.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.review.as_ref()?.point_at(self.record.game.moves().len())
    }

    pub(super) fn go_to_turning_point(&mut self, index: usize) {
        let Some(point) = self.review.as_ref().and_then(|review| review.points().get(index)) else {
            return;
        };
        self.record.game.go_to(point.ply);
    }

    /// Goes round the turning points.
    fn next_turning_point(&mut self, is_backward: bool) {
        let (points, shown) =
            (self.review.as_ref().map_or(&[][..], Review::points), self.record.game.moves().len());
        let index = if is_backward {
            points.iter().rposition(|point| point.ply < shown).or(points.len().checked_sub(1))
        } else {
            points.iter().position(|point| point.ply > shown)
        };
        self.go_to_turning_point(index.unwrap_or(0));
    }

    pub(super) fn review_job(&self) -> Option<Job> {
        self.review.as_ref().filter(|review| review.turning_points.is_none())?;
        let mut whole = self.record.game.clone();
        whole.go_to(usize::MAX);
        Some(Job::Review(whole))
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        match (finding, &mut self.review) {
            (Finding::Share(ply, share), Some(review)) => review.shares[ply] = Some(share),
            (Finding::TurningPoints(points), Some(review)) => {
                review.turning_points = Some(points);
                self.go_to_turning_point(0);
            }
            _ => {}
        }
    }

    /// A new game that has the moves so far, and the same players.
    pub(super) fn branch(&self, sitting: &Sitting) -> Sitting {
        let mut game = Game::from_position(self.record.game.rules(), self.record.game.start());
        self.record.game.moves().for_each(|played| _ = game.play(played));
        let mut branch = Sitting::new(game, None);
        let name = |side: Side| sitting::player_name(&self.record, side).unwrap_or_default().into();
        branch.partner = self.partner;
        if self.is_of_the_sitting {
            branch.earlier = sitting.score();
        }
        branch.set_names(&BySide::from_fn(name));
        branch
    }
}

impl App {
    /// Shows `record` from its first position.
    pub fn replay(&mut self, mut record: Record, partner: Option<Partner>) {
        let length = record.game.moves().len();
        record.game.go_to(0);
        let list = match self.overlay.take() {
            Some(Overlay::Library(list)) if list.file.is_some() => Some(list),
            _ => None,
        };
        (self.hand, self.notice) = (Hand::Empty, None);
        self.mode = Mode::Replay(Box::new(Replay {
            record,
            length,
            list,
            partner,
            review: None,
            is_of_the_sitting: false,
            words_scrolled: 0,
        }));
    }

    pub fn review(&self) -> Option<&Review> {
        if let Mode::Replay(replay) = &self.mode { replay.review.as_ref() } else { None }
    }

    pub(super) fn begin_review(&mut self) {
        let is_of_the_sitting = matches!(self.mode, Mode::Play);
        if is_of_the_sitting {
            self.replay(self.sitting.record.clone(), self.sitting.partner);
            self.perform(Action::ToEnd);
        }
        if let Mode::Replay(replay) = &mut self.mode {
            replay.is_of_the_sitting |= is_of_the_sitting;
            replay.review = Some(Review::new(replay.length));
        }
        self.notice = None;
    }

    pub(super) fn press_in_replay(&mut self, key: Key) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        self.notice = None;
        match key {
            Key::Tab | Key::Arrow(Arrow::Down) if replay.review.is_some() => {
                replay.next_turning_point(false)
            }
            Key::BackTab | Key::Arrow(Arrow::Up) if replay.review.is_some() => {
                replay.next_turning_point(true)
            }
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

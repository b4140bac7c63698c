//! Stepping through a game, reviewing it and studying it. The game itself is never changed.

mod analysis;
mod bindings;
mod moves;
mod navigator;
mod review;
mod study;

use std::sync::Arc;

use checkers::{
    Game, Illegal,
    pdn::{NodeId, Tree, Visit},
};

use crate::{
    app::{
        Action, Binding, Board, Controller, Gesture, MoveEntry, Remark, ReplayAction, Screen,
        Shared, Shown, Suggestion, TakesMoves, Target,
    },
    coach::{BestLines, Finding, Job, Review},
    model::{Name, Players, Session, caption_of},
    store,
    text::{Message, Subject},
};
use analysis::EngineView;
use navigator::Navigator;

pub struct Replay {
    pub navigator: Navigator,
    pub players: Players,
    origin: Origin,
    /// The main line, at its end.
    whole: Arc<Game>,
    pub review: Option<Review>,
    /// The plies of the review's mistakes whose better move is no longer hidden.
    revealed: Vec<usize>,
    pub analysis: EngineView,
    entry: MoveEntry,
    /// Whether Space has turned the arrows from stepping to moving the cursor.
    has_cursor: bool,
    /// Whether the tree has a file of its own.
    is_a_study: bool,
}

/// Where the game comes from, which decides whose game it is to play on from.
pub enum Origin {
    /// It has just been played, and its match goes on.
    Played(Box<Session>),
    Saved,
    Study,
    SetUp,
    /// Somebody else's game, which may have been chosen from its file's list.
    File {
        is_listed: bool,
    },
}

impl Replay {
    /// Shows the game from its first position.
    pub fn new(tree: Tree, players: Players, origin: Origin) -> Self {
        let whole = Arc::new(tree.main_record().game);
        let navigator = Navigator::new(tree);
        Self {
            entry: MoveEntry::new(&navigator.record.game),
            is_a_study: matches!(origin, Origin::Study),
            navigator,
            players,
            origin,
            whole,
            review: None,
            revealed: Vec::new(),
            analysis: EngineView::default(),
            has_cursor: false,
        }
    }

    pub fn reviewing(session: &Session) -> Self {
        let origin = Origin::Played(Box::new(session.clone()));
        let mut replay =
            Self::new(Tree::from(&store::export(session)), session.players.clone(), origin);
        replay.navigator.record.game.go_to(usize::MAX);
        replay.review = Some(Review::new(replay.whole.moves().len()));
        replay
    }

    fn go_to(&mut self, node: NodeId) {
        self.navigator.go_to(node);
        self.put_down();
    }

    fn travel(&mut self, shared: &mut Shared, step: impl FnOnce(&mut Game)) {
        self.navigator.travel(step);
        self.put_down();
        shared.report_move(&self.navigator.record.game);
    }

    /// The engine's lines for the position on the board, once it has some.
    pub fn best_lines(&self) -> Option<&BestLines> {
        self.analysis.lines_for(&self.navigator.record.game)
    }

    /// A game that has the moves so far.
    fn continuation(&self) -> Result<Session, Illegal> {
        let shown = &self.navigator.record.game;
        let mut game = Game::from_position(shown.rules(), shown.start());
        game.play_all(shown.moves())?;
        Ok(match &self.origin {
            Origin::Played(session) => session.retry(game),
            Origin::Saved => Session::new(game, self.players.clone(), None),
            Origin::File { .. } | Origin::Study | Origin::SetUp => Session::casual(game),
        })
    }

    fn play_on(&mut self, shared: &mut Shared) {
        match self.continuation() {
            Ok(session) => shared.go(Action::play_on(session)),
            Err(why) => shared.warn(Message::Illegal(why, self.navigator.record.game.position())),
        }
    }

    fn replay_remarks(&self) -> Vec<Remark> {
        let (record, game) = (&self.navigator.record, &self.navigator.record.game);
        let last = self.navigator.line.len().checked_sub(2);
        let length = last.map_or(0, |last| game.move_number(last));
        let mut said = vec![Remark::news(match self.navigator.ply().checked_sub(1) {
            _ if self.navigator.is_in_a_side_line() => Message::InASideLine,
            None if length == 0 => Message::MakeAMove,
            None => Message::ReplayOf(length),
            Some(last) => Message::ReplayAt(game.move_number(last), length),
        })];
        if self.navigator.ply() == 0 {
            let caption = caption_of(record).filter(|_| self.players == Players::default());
            let about =
                [record.tag("Event"), caption.as_ref().map(Name::as_str), record.tag("Date")];
            let about: Vec<_> = about.into_iter().flatten().collect();
            if !about.is_empty() {
                said.push(Remark::plain(Message::Quoted(about.join(", "))));
            }
            said.extend(
                record.warnings().iter().map(|&doubt| Remark::warning(Message::Doubt(doubt))),
            );
        }
        if !game.can_redo()
            && game.outcome().is_none()
            && !self.navigator.is_in_a_side_line()
            && length > 0
        {
            said.push(Remark::news(
                record.verdict().map_or(Message::GameStopsHere, Message::Result),
            ));
        }
        said.extend(self.navigator.note().map(|note| Remark::plain(Message::Quoted(note))));
        said
    }
}

impl Screen for Replay {
    fn subject(&self) -> Subject {
        if self.review.is_some() { Subject::Review } else { Subject::Replay }
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Replay(self)
    }
}

impl Controller for Replay {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        self.all_bindings(shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::Replay(action) = action else { return };
        match action {
            ReplayAction::StepBack => self.travel(shared, |game| _ = game.undo()),
            ReplayAction::StepForward => self.travel(shared, |game| _ = game.redo()),
            ReplayAction::GoTo(ply) => self.travel(shared, |game| game.go_to(ply)),
            ReplayAction::Visit(node) => self.go_to(node),
            ReplayAction::ScrollUp => self.navigator.scroll_up(),
            ReplayAction::ScrollDown => self.navigator.scroll_down(),
            ReplayAction::PlayOn => self.play_on(shared),
            ReplayAction::Rematch => {
                if let Origin::Played(session) = &self.origin {
                    shared.go(Action::rematch(session));
                }
            }
            ReplayAction::TakeTheCursor => self.has_cursor = !self.try_again(shared),
            ReplayAction::PutDown => self.put_down(),
            ReplayAction::Review => {
                self.review = Some(Review::new(self.whole.moves().len()));
                self.analysis.is_on = false;
            }
            ReplayAction::NextPoint => self.next_turning_point(),
            ReplayAction::PreviousPoint => self.previous_turning_point(),
            ReplayAction::FindABetterMove => _ = self.try_again(shared),
            ReplayAction::ShowWhatFollowed => self.show_what_followed(shared),
            ReplayAction::ShowWhatWasBetter => self.show_what_was_better(shared),
            ReplayAction::SwitchTheEngine => self.analysis.is_on ^= true,
            ReplayAction::OtherLine => {
                self.go_to(self.navigator.other_line().unwrap_or(self.navigator.node()));
                shared.report_move(&self.navigator.record.game);
            }
            ReplayAction::MainLine => self.back_to_the_game(),
            ReplayAction::Note(text) => self.write_a_note(&text, shared),
            ReplayAction::NextMark => self.give_the_next_mark(shared),
            ReplayAction::Promote => self.promote(shared),
            ReplayAction::Delete => self.delete(shared),
            ReplayAction::KeepAsAProblem => {
                let mut game = self.navigator.record.game.clone();
                game.go_to(usize::MAX);
                shared.keep_problem(game);
            }
        }
    }

    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        Some(self)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        let best = self.best_lines().and_then(|found| found.lines.first()?.moves.first().copied());
        let advice =
            best.map_or_else(|| self.suggestions(), |best| vec![Suggestion::GoodMove(best)]);
        Some(Board {
            advice,
            entry: self.is_making_a_move().then_some(&self.entry),
            players: Some(&self.players),
            ..Board::new(&self.navigator.record.game, shared)
        })
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        if self.is_making_a_move() {
            return self.entry.prompt(&self.navigator.record.game, shared).into_iter().collect();
        }
        match self.shown_review() {
            Some(review) => self.review_remarks(review, shared),
            None => self.replay_remarks(),
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) => {
                // The items of a study's move list are the tree's visits.
                if let Some(&Visit::Move(node)) = self.navigator.tree.visits().get(index) {
                    shared.go(ReplayAction::Visit(node));
                }
            }
            Gesture::Press(Target::Move(ply)) => {
                // A turning point is shown as it stood before its move.
                let point =
                    self.shown_review().and_then(|review| review.point_at(ply.checked_sub(1)?));
                shared.go(ReplayAction::GoTo(point.map_or(ply, |point| point.ply)));
            }
            _ => {}
        }
    }

    fn job(&self) -> Option<Job> {
        let computer = self.players.computer.map(|computer| computer.side);
        let review = self
            .review
            .as_ref()
            .and_then(Review::percent_done)
            .map(|_| Job::Review(Arc::clone(&self.whole), computer));
        review.or_else(|| self.analysis.job(&self.navigator.record.game))
    }

    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {
        if let Finding::BestLines(found) = finding {
            self.analysis.take(found);
            return;
        }
        let Some(review) = &mut self.review else { return };
        review.take(finding);
        if review.percent_done().is_none() {
            self.finish_review(shared);
        }
    }
}

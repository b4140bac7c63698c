//! Stepping through a game, reviewing it and studying it. The game itself is never changed.

mod review;
mod study;

use std::sync::Arc;

use checkers::{
    Game,
    pdn::{NodeId, Record, Tree},
};

use super::{
    Binding, Bindings, Board, Controller, Gesture, Key, MoveEntry, Page, Pointer, Remark, Shared,
    Step, TakesMoves, Target, Wording, common,
};
use crate::{
    coach::{BestLines, Finding, Job, Review},
    model::{Players, Session},
    store,
    text::{Message, Subject, Word},
};

/// A long note scrolls by words, since only the drawing knows where its lines break.
const WORDS_PER_SCROLL: usize = 12;

pub struct Replay {
    pub tree: Tree,
    /// The line of the tree that is being stepped through, from its root.
    line: Vec<NodeId>,
    /// That line as a game, undone to the position shown.
    pub record: Record,
    pub players: Players,
    pub review: Option<Review>,
    /// The main line, at its end.
    whole: Arc<Game>,
    origin: Origin,
    words_scrolled: usize,
    entry: MoveEntry,
    /// Whether Space has turned the arrows from stepping to moving the cursor.
    has_cursor: bool,
    /// Whether the tree has a file of its own.
    is_a_study: bool,
    pub is_engine_on: bool,
    analysis: Option<BestLines>,
    /// The plies of the mistakes whose better move is no longer hidden.
    revealed: Vec<usize>,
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
    pub(super) fn new(tree: Tree, players: Players, origin: Origin) -> Self {
        let mut record = tree.record_through(tree.root());
        let whole = Arc::new(record.game.clone());
        record.game.go_to(0);
        Self {
            line: tree.line_through(tree.root()),
            entry: MoveEntry::new(&record.game),
            is_a_study: matches!(origin, Origin::Study),
            tree,
            record,
            players,
            review: None,
            whole,
            origin,
            words_scrolled: 0,
            has_cursor: false,
            is_engine_on: false,
            analysis: None,
            revealed: Vec::new(),
        }
    }

    pub(super) fn reviewing(session: &Session) -> Self {
        let origin = Origin::Played(Box::new(session.clone()));
        let mut replay =
            Self::new(Tree::from(&store::export(session)), session.players.clone(), origin);
        replay.record.game.go_to(usize::MAX);
        replay.review = Some(Review::new(replay.whole.moves().len()));
        replay
    }

    fn kind(&self) -> Subject {
        if self.review.is_some() { Subject::Review } else { Subject::Replay }
    }

    fn shown(&self) -> usize {
        self.record.game.moves().len()
    }

    /// The part of the current note that has not been scrolled away.
    fn note(&self) -> Option<String> {
        let text = &self.record.note(self.shown())?.text;
        let rest = text.splitn(self.words_scrolled + 1, ' ').nth(self.words_scrolled)?;
        let lead = if self.words_scrolled > 0 { "... " } else { "" };
        (!rest.is_empty()).then(|| format!("{lead}{rest}"))
    }

    fn travel(&mut self, shared: &mut Shared, step: impl FnOnce(&mut Game)) {
        step(&mut self.record.game);
        // A step back out of a side line leaves it.
        let is_past_a_fork =
            self.line.get(self.shown() + 1) != self.tree.children(self.node()).first();
        if is_past_a_fork {
            self.go_to(self.node());
        }
        self.words_scrolled = 0;
        self.put_down();
        shared.report_move(&self.record.game);
    }

    fn scroll_down(&mut self, _: &mut Shared) {
        if self.note().is_some_and(|rest| rest.split(' ').count() > 2 * WORDS_PER_SCROLL) {
            self.words_scrolled += WORDS_PER_SCROLL;
        }
    }

    /// A game that has the moves so far.
    fn continuation(&self) -> Session {
        let shown = &self.record.game;
        let mut game = Game::from_position(shown.rules(), shown.start());
        for played in shown.moves() {
            let _ = game.play(played);
        }
        match &self.origin {
            Origin::Played(session) => session.retry(game),
            Origin::Saved => Session::new(game, self.players.clone(), None),
            Origin::File { .. } | Origin::Study | Origin::SetUp => Session::casual(game),
        }
    }

    fn play_on(&mut self, shared: &mut Shared) {
        shared.play_on(self.continuation());
    }

    fn steps(&self) -> Vec<Binding<Self>> {
        let game = &self.record.game;
        let step = |name, step: fn(&mut Game)| {
            Binding::new(name, move |replay: &mut Self, shared| replay.travel(shared, step))
                .in_menu()
        };
        vec![
            Binding::label(Message::KeySideways, Message::Step).hint_if(self.review.is_none()),
            step(Message::StepBack, |game| _ = game.undo())
                .key(Key::Left)
                .letter('u')
                .key(Key::BackTab)
                .key(Key::Backspace)
                .word(Word::Undo)
                .keeping_its_place(true)
                .only_if(game.can_undo(), Message::NothingToUndo),
            step(Message::StepForward, |game| _ = game.redo())
                .key(Key::Right)
                .letter('r')
                .key(Key::Tab)
                .word(Word::Redo)
                .word(Word::Next)
                .keeping_its_place(true)
                .only_if(game.can_redo(), Message::NothingToRedo),
            step(Message::GoToTheStart, |game| game.go_to(0))
                .key(Key::Home)
                .key(Key::PageUp)
                .help_as(Message::GoToTheStart),
            step(Message::GoToTheEnd, |game| game.go_to(usize::MAX))
                .key(Key::End)
                .key(Key::PageDown)
                .help_as(Message::GoToTheEnd),
        ]
    }

    /// Up and Down go round a review's turning points, or else scroll the note.
    fn up_and_down(&self) -> Vec<Binding<Self>> {
        if self.review.is_some() {
            return self.review_bindings();
        }
        let scroll_up = |replay: &mut Self, _: &mut Shared| {
            replay.words_scrolled = replay.words_scrolled.saturating_sub(WORDS_PER_SCROLL);
        };
        vec![
            Binding::new(Message::ScrollTheNote, Self::scroll_down)
                .key(Key::Down)
                .help_as(Message::ScrollTheNote),
            Binding::new(Message::Back, scroll_up).key(Key::Up),
        ]
    }

    fn play_on_binding(&self, shared: &Shared) -> Binding<Self> {
        let game = &self.record.game;
        let play_on = if self.review.is_some() {
            Binding::new(Message::TryAgainFromHere, Self::play_on)
                .help_as(Message::TryAgainFromHere)
        } else {
            let question = Wording {
                text: Message::AskPlayOn,
                no: Message::NoKeepLooking,
                yes: Message::YesNewGame,
            };
            Binding::new(Message::PlayOnFromHere, Self::play_on)
                .help_as(Message::PlayOnFromHere)
                .asking((!shared.is_in_words()).then_some(question))
        };
        let has_moves = !game.position().legal_moves(game.rules()).is_empty();
        let play_on =
            if self.turning_point().is_some() { play_on } else { play_on.hint_as(Message::PlayOn) };
        play_on
            .key(Key::Enter)
            .word(Word::Play)
            .in_menu()
            .only_if(has_moves, Message::NoPositionToPlayOn)
    }

    fn replay_remarks(&self) -> Vec<Remark> {
        let (record, game) = (&self.record, &self.record.game);
        let last = self.line.len().checked_sub(2);
        let length = last.map_or(0, |last| game.move_number(last));
        let mut said = vec![Remark::news(match self.shown().checked_sub(1) {
            _ if self.is_in_a_side_line() => Message::InASideLine,
            None if length == 0 => Message::MakeAMove,
            None => Message::ReplayOf(length),
            Some(last) => Message::ReplayAt(game.move_number(last), length),
        })];
        let about: Vec<_> =
            ["Event", "Date"].into_iter().filter_map(|tag| record.tag(tag)).collect();
        if self.shown() == 0 && !about.is_empty() {
            said.push(Remark::plain(Message::Quoted(about.join(", "))));
        }
        if self.shown() == 0 {
            said.extend(
                record.warnings().iter().map(|&doubt| Remark::warning(Message::Doubt(doubt))),
            );
        }
        if !game.can_redo() && game.outcome().is_none() && !self.is_in_a_side_line() && length > 0 {
            said.push(Remark::news(
                record.verdict().map_or(Message::GameStopsHere, Message::Result),
            ));
        }
        said.extend(self.note().map(|note| Remark::plain(Message::Quoted(note))));
        said
    }
}

impl Bindings for Replay {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        // Of two bindings on one key the first is taken, so the cursor's come first.
        let mut bindings = self.cursor_bindings();
        let mut others = self.up_and_down();
        if self.review.is_some() {
            others.extend(self.demo_bindings());
        }
        others.extend(self.steps());
        others.extend(self.study_bindings());
        others.push(self.play_on_binding(shared));
        others.extend(self.ways_out());
        let is_making_a_move = self.is_making_a_move();
        bindings.extend(others.into_iter().map(|other| other.without_hint_if(is_making_a_move)));
        bindings.extend(common::menu(self.kind(), shared));
        bindings
    }
}

impl Replay {
    fn ways_out(&self) -> Vec<Binding<Self>> {
        let length = self.whole.moves().len();
        let review = Binding::new(Message::Review, move |replay: &mut Self, shared| {
            replay.review = Some(Review::new(length));
            replay.is_engine_on = false;
            shared.notice.clear();
        });
        let review = review.letter('v').word(Word::Review).in_menu().hint();
        let mut bindings = vec![
            review.only_if(self.review.is_none() && length > 0, Message::NoReviewNow),
            common::opening(Message::OpenStudy, Page::Study).in_menu(),
            Binding::new(Message::OpenSetUp, |_, shared| shared.go(Step::SetUp(None))).in_menu(),
            common::turn_the_board(),
        ];
        match &self.origin {
            Origin::Played(_) => {
                let rematch = |replay: &mut Self, shared: &mut Shared| {
                    if let Origin::Played(session) = &replay.origin {
                        shared.rematch(session);
                    }
                };
                bindings
                    .push(Binding::new(Message::NextGame, rematch).letter('n').in_menu().hint());
            }
            Origin::File { is_listed: true } => {
                let back = Binding::new(Message::ListOfGames, |_, shared| shared.go(Step::Back));
                bindings.push(back.letter('g').in_menu());
            }
            Origin::File { .. } | Origin::Saved | Origin::Study | Origin::SetUp => {}
        }
        bindings
    }
}

impl Controller for Replay {
    fn subject(&self) -> Option<Subject> {
        Some(self.kind())
    }

    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        Some(self)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        let best = self.analysis().and_then(|found| found.lines.first()?.moves.first().copied());
        let advice = best.map_or_else(|| self.pointers(), |best| vec![Pointer::GoodMove(best)]);
        Some(Board {
            advice,
            entry: self.is_making_a_move().then_some(&self.entry),
            players: Some(&self.players),
            ..Board::new(&self.record.game, shared)
        })
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        if self.is_making_a_move() {
            return self.entry.prompt(&self.record.game, shared).into_iter().collect();
        }
        let mut said = match self.shown_review() {
            Some(review) => self.review_remarks(review, shared),
            None => self.replay_remarks(),
        };
        if let Some(found) = self.analysis().filter(|_| shared.is_in_words()) {
            said.extend(found.lines.iter().map(|line| {
                Remark::plain(Message::EngineLine(
                    line.prospect,
                    line.moves.iter().take(6).copied().collect(),
                ))
            }));
        }
        said.extend(shared.is_in_words().then(|| Remark::plain(Message::TypeToStep)));
        said
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) => self.go_to_visit(index),
            Gesture::Press(Target::Move(ply)) => {
                // A turning point is shown as it stood before its move.
                let point =
                    self.shown_review().and_then(|review| review.point_at(ply.checked_sub(1)?));
                let ply = point.map_or(ply, |point| point.ply);
                self.travel(shared, |game| game.go_to(ply));
            }
            _ => {}
        }
    }

    fn job(&self) -> Option<Job> {
        let computer = self.players.computer.map(|computer| computer.side);
        let review = self
            .review
            .as_ref()
            .and_then(Review::progress)
            .map(|_| Job::Review(Arc::clone(&self.whole), computer));
        review.or_else(|| self.engine_job())
    }

    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {
        if let Finding::BestLines(found) = finding {
            self.analysis = Some(found);
            return;
        }
        let Some(review) = &mut self.review else { return };
        review.take(finding);
        if review.progress().is_none() {
            self.finish_review(shared);
        }
    }
}

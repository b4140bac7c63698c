//! The game being played.

mod bindings;
mod coaching;
mod finale;
mod past;
mod remarks;

use std::time::Duration;

use checkers::{BySide, Game, Illegal, Move, Side};

use crate::{
    app::{
        Action, Binding, Board, Clocks, Controller, FINALE_FRAMES, Gesture, HintStep, Interruption,
        Key, Meeting, MoveEntry, MoveInput, PlayAction, Remark, Replay, Screen, Shared, Shown,
        Suggestion, TakesMoves, Target, demo,
    },
    coach::{Advice, Finding, GameState, Hint, Job},
    model::{Clock, MatchScore, Name, Players, Session, Terms},
    store::Write,
    text::{Message, Subject},
};
use finale::Finale;

/// A running clock is saved this often, so that a crash gives next to no time back.
const SECONDS_BETWEEN_SAVES: u64 = 5;

pub struct Play {
    pub session: Session,
    entry: MoveEntry,
    pub hint_step: HintStep,
    /// `None` while the coach is thinking.
    hint: Option<Hint>,
    reply: ComputerMove,
    /// The jump that a learner's last move allows for nothing. The computer waits while it is shown.
    giveaway: Option<Move>,

    /// Whether the computer has yet to answer the offer of a draw.
    is_draw_offered: bool,
    /// Whether the computer offers to resign. The offer stands for one turn.
    offers_to_resign: bool,
    /// The game that was last played on an earlier day, until this rematch has begun.
    previous: Option<Box<Session>>,
    /// The game as it stood, while the players look back.
    past: Option<Game>,

    /// Used only once the game is over.
    finale: Finale,
    /// Whether the clock waits for a key, since the game has just been reopened.
    is_waiting: bool,
    /// Whether each side's clock has rung for being low.
    has_rung: BySide<bool>,
}

/// The computer's next move.
#[derive(Clone, Copy)]
enum ComputerMove {
    /// It does not open a rematch that nobody has asked for, or take a learner's piece unasked.
    Withheld,
    Thinking,
    /// It is played once the delay is over.
    Chosen {
        chosen: Move,
        is_hopeless: bool,
    },
}

impl Play {
    pub fn new(session: Session) -> Self {
        let entry = MoveEntry::new(session.game());
        Self {
            session,
            entry,
            hint_step: HintStep::None,
            hint: None,
            reply: ComputerMove::Thinking,
            giveaway: None,

            is_draw_offered: false,
            offers_to_resign: false,
            previous: None,
            past: None,

            finale: Finale::FRESH,
            is_waiting: false,
            has_rung: BySide::default(),
        }
    }

    /// Nobody is to lose time before they have sat down.
    pub fn wait_for_a_key(&mut self) {
        self.is_waiting = self.session.running().is_some();
    }

    pub fn stop_waiting(&mut self) {
        self.is_waiting = false;
    }

    /// The two people who are playing, if both have names.
    pub fn meeting(&self) -> Option<Meeting> {
        let Players { names, computer: None } = self.session.players.clone() else { return None };
        let names = BySide { black: names.black?, white: names.white? };
        Some(Meeting { names, score: self.session.score(), match_id: self.session.match_id })
    }

    /// The rematch after `finished`, ready but not begun.
    pub fn after(finished: Session) -> Self {
        let session = finished.rematch();
        let reply = if session.is_computers_turn() {
            ComputerMove::Withheld
        } else {
            ComputerMove::Thinking
        };
        Self { reply, previous: Some(Box::new(finished)), ..Self::new(session) }
    }

    /// A game in which nothing has happened gets no file.
    pub fn save(&self, shared: &mut Shared) {
        if self.session.has_begun() {
            shared.store.queue(Write::Game(Box::new(self.session.clone())));
        }
    }

    /// To be called after every change to the game.
    fn changed(&mut self, shared: &mut Shared) {
        self.past = None;
        self.finale = Finale::FRESH;
        self.hint_step = HintStep::None;
        self.hint = None;
        self.reply = ComputerMove::Thinking;
        self.is_draw_offered = false;
        self.offers_to_resign = false;
        self.previous = None;
        self.giveaway = None;
        self.record_the_result(shared);
        shared.warnings.clear();
        shared.rows_scrolled = 0;
        self.save(shared);
    }

    pub fn is_withheld(&self) -> bool {
        matches!(self.reply, ComputerMove::Withheld)
    }

    fn start(&mut self) {
        self.giveaway = None;
        self.reply = ComputerMove::Thinking;
    }

    fn toggle_pause(&mut self, shared: &mut Shared) {
        self.session.toggle_pause();
        self.return_to_the_present(shared);
        self.save(shared);
    }

    /// A move can still be typed, and starts the clocks.
    fn is_paused(&self) -> bool {
        self.session.is_paused() && !self.session.is_over() && self.entry.is_empty()
    }

    fn undo(&mut self, shared: &mut Shared) {
        let before = self.game().moves().len();
        self.session.travel(Game::undo);
        self.changed(shared);
        let is_only_the_result = self.game().moves().len() == before;
        let said = if is_only_the_result { Message::PlayGoesOn } else { Message::TakenBack };
        shared.notice = vec![Remark::plain(said)];
    }

    fn redo(&mut self, shared: &mut Shared) {
        self.session.travel(Game::redo);
        self.changed(shared);
        self.report_move(shared);
    }

    fn end(&mut self, shared: &mut Shared, declare: impl FnOnce(&mut Game) -> Result<(), Illegal>) {
        match declare(&mut self.session.record.game) {
            Ok(()) => self.changed(shared),
            Err(why) => shared.warn(Message::Illegal(why, self.game().position())),
        }
    }

    fn ask_for_hint(&mut self, shared: &mut Shared) {
        // A picked piece would hide the hint's marks, and so would the past.
        self.return_to_the_present(shared);
        let mut step = self.hint_step;
        step.advance(false);
        self.set_hint_step(step);
        self.point_at_the_hint();
    }

    fn show_the_hint(&mut self, shared: &mut Shared) {
        let is_turned = self.game_board(shared).is_turned;
        self.set_hint_step(HintStep::Move);
        let Some(hint) = &self.hint else { return };
        let state = GameState::of(self.session.game());
        let point = Message::Because(hint.advice, state.position.turn());
        demo::show(state, &hint.line, point, is_turned, shared);
    }

    /// Unless the player has already taken up a piece.
    fn point_at_the_hint(&mut self) {
        if let Some(advice) = self.advice().filter(|_| self.entry.is_empty()) {
            self.entry.cursor = advice.best.from().cell();
        }
    }

    /// During a game this corrects a name. Between games it begins a new match.
    fn rename(&mut self, [black, white]: [Option<Name>; 2], shared: &mut Shared) {
        let names = BySide { black, white };
        let players = Players { names, ..self.session.players };

        if players == self.session.players {
            return;
        }
        if self.session.has_begun() && !self.session.is_over() {
            self.session.players = players;
            return self.save(shared);
        }
        let is_a_fresh_match = self.session.score() == MatchScore::default();
        let greeting = if is_a_fresh_match { Message::GoodLuck } else { Message::NewMatch };
        let terms = Terms { odds: None, ..self.session.terms };
        let session = if is_a_fresh_match && !self.session.has_begun() {
            Session { players, ..self.session.clone() }
        } else {
            Session::on_terms(self.game().rules(), players, self.session.control(), terms)
        };
        shared.go(Action::begin(session, greeting));
    }

    /// The computer's clock does not run during the delay before its move.
    fn is_charged(&self) -> bool {
        !self.is_waiting && !matches!(self.reply, ComputerMove::Chosen { .. })
    }
}

impl TakesMoves for Play {
    fn game(&self) -> &Game {
        self.session.game()
    }

    fn entry(&self) -> &MoveEntry {
        &self.entry
    }

    fn entry_mut(&mut self) -> &mut MoveEntry {
        &mut self.entry
    }

    fn obstacle(&self) -> Option<Message> {
        let position = self.game().position();
        if self.game().outcome().is_some() {
            return Some(Message::Illegal(Illegal::GameOver, position));
        }
        self.session.is_computers_turn().then(|| Message::WaitFor(position.turn()))
    }

    fn prepare_for(&mut self, input: &MoveInput, shared: &mut Shared) -> bool {
        match input {
            MoveInput::Gesture(_) if self.past.is_some() => self.return_to_the_present(shared),
            _ if self.past.is_some() => {
                self.return_to_the_present(shared);
                return self.prepare_for(input, shared);
            }
            MoveInput::Cursor(_) | MoveInput::Paste(_) => return true,
            _ if self.is_withheld() => self.start(),
            MoveInput::Line(_) => return true,
            MoveInput::Gesture(_) if self.is_paused() => self.toggle_pause(shared),
            MoveInput::Typed(_) | MoveInput::Gesture(_) => return !self.session.is_over(),
        }
        false
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        match self.session.play(chosen) {
            Ok(()) => {
                self.changed(shared);
                self.report_move(shared);
                self.wait_after_a_giveaway();
            }
            Err(why) => shared.warn(Message::Illegal(why, self.game().position())),
        }
    }
}

impl Screen for Play {
    fn subject(&self) -> Subject {
        Subject::Game
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Play(self)
    }
}

impl Controller for Play {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        self.all_bindings(shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let action = match action {
            Action::Play(action) => action,
            Action::Choose if self.finale.takes_enter() => return shared.go(self.selected_offer()),
            _ => return,
        };
        match action {
            PlayAction::Start => self.start(),
            PlayAction::Hint => self.ask_for_hint(shared),
            PlayAction::ShowTheHint => self.show_the_hint(shared),
            PlayAction::Undo => self.undo(shared),
            PlayAction::Redo => self.redo(shared),
            PlayAction::Pause => self.toggle_pause(shared),
            PlayAction::OfferADraw(_) if self.session.players.computer.is_some() => {
                self.is_draw_offered = true
            }
            PlayAction::OfferADraw(_) => self.end(shared, Game::agree_draw),
            PlayAction::ClaimADraw => self.end(shared, Game::claim_draw),
            PlayAction::ClaimBy(repeating) => {
                self.play(repeating, shared);
                self.end(shared, Game::claim_draw);
            }
            PlayAction::Resign(side) => self.end(shared, |game| game.resign(side)),
            PlayAction::Rename(names) => self.rename(names, shared),
            PlayAction::LookAt(ply) => self.look_at(ply, shared),
            PlayAction::Review => {
                if let Some(session) = self.reviewable() {
                    shared.open(Replay::reviewing(session));
                }
            }
            PlayAction::Rematch => shared.go(Action::rematch(&self.session)),
        }
    }

    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        Some(self)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(self.game_board(shared))
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        if let Some(interruption) = self.game_board(shared).interruption {
            return vec![Remark::plain(match interruption {
                Interruption::Pause => Message::PressToEndThePause,
                Interruption::Past(_) => Message::PressForThePresent,
            })];
        }
        [self.standing(shared), self.prompts(shared)].concat()
    }

    fn press(&mut self, key: Key, _: &mut Shared) {
        if self.is_withheld() {
            self.start();
        }
        self.finale.press(key, self.offered().len());
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Move(ply)) => shared.go(PlayAction::LookAt(ply)),
            Gesture::Press(Target::Item(index)) if self.finale.frame().is_none() => {
                self.finale.list.click(index);
                shared.go(self.selected_offer());
            }
            _ => {}
        }
    }

    fn job(&self) -> Option<Job> {
        let game = self.game();
        if let Some(computer) = self.session.players.computer.filter(|_| self.is_draw_offered) {
            return Some(Job::WeighADraw(game.clone(), computer.side));
        }
        if let (true, ComputerMove::Thinking) = (self.awaits_reply(), self.reply) {
            let level = self.session.players.level_of(game.position().turn())?;
            return Some(Job::Move(game.clone(), level, self.session.time_to_think()));
        }
        (self.hint_step != HintStep::None && self.hint.is_none()).then(|| Job::Hint(game.clone()))
    }

    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {
        match finding {
            Finding::Hint(hint) => {
                self.hint = Some(hint);
                self.point_at_the_hint();
            }
            Finding::DrawAgreed => self.end(shared, Game::agree_draw),
            Finding::DrawDeclined => {
                self.is_draw_offered = false;
                shared.tell(Message::DrawDeclined);
            }
            Finding::Move { chosen, is_hopeless } => {
                self.reply = ComputerMove::Chosen { chosen, is_hopeless }
            }
            _ => {}
        }
    }

    fn go_on_by_itself(&mut self, shared: &mut Shared) {
        if let (ComputerMove::Chosen { chosen, is_hopeless }, false) =
            (self.reply, self.is_draw_offered)
        {
            self.play(chosen, shared);
            self.offers_to_resign = is_hopeless && !self.session.is_over();
        }
    }

    fn awaits_reply(&self) -> bool {
        self.session.is_computers_turn() && !self.session.is_paused() && !self.is_withheld()
    }

    fn next_tick(&self) -> Option<Duration> {
        let running = self.session.running().filter(|_| self.is_charged());
        let tick = running.zip(self.session.clock()).map(|(side, clock)| clock.until_tick(side));
        let finale = self.finale.next_tick().filter(|_| self.session.is_over());
        tick.into_iter().chain(finale).min()
    }

    fn pass_time(&mut self, elapsed: Duration, shared: &mut Shared) {
        self.finale.pass_time(elapsed);
        let Some(side) = self.session.running().filter(|_| self.is_charged()) else { return };
        let Some(&before) = self.session.clock() else { return };
        // A fallen flag takes away the moves that could be redone, so they stay in a file of their own.
        if self.game().can_redo() && before.left[side] <= elapsed {
            self.save(shared);
            shared.store.release();
        }
        if self.session.charge(elapsed) {
            shared.rings = true;
            return self.changed(shared);
        }
        let Some(&after) = self.session.clock() else { return };
        if after.is_low(side) && !before.is_low(side) {
            shared.rings |= !std::mem::replace(&mut self.has_rung[side], true);
        }
        let saves_left = |clock: Clock| clock.shown(side).div_ceil(SECONDS_BETWEEN_SAVES);
        if saves_left(after) < saves_left(before) {
            self.save(shared);
        }
    }
}

impl Play {
    fn advice(&self) -> Option<Advice> {
        self.hint.as_ref().map(|hint| hint.advice)
    }

    fn game_board(&self, shared: &Shared) -> Board<'_> {
        let session = &self.session;
        let faces_white = shared.settings.turns_for_each
            && session.players.computer.is_none()
            && self.game().position().turn() == Side::White;
        let advice = self.advice().and_then(|advice| self.hint_step.suggestion(advice.best));
        let advice = advice.or(self.giveaway.map(Suggestion::BadMove));
        let pause = self.is_paused().then_some(Interruption::Pause);
        let interruption = self.past.as_ref().map(Interruption::Past).or(pause);
        let frame =
            self.finale.frame().filter(|_| shared.settings.is_animated).unwrap_or(FINALE_FRAMES);
        let is_over = session.is_over() && interruption.is_none();
        Board {
            is_turned: shared.is_turned ^ faces_white,
            entry: (self.takes_moves() && interruption.is_none()).then_some(&self.entry),
            advice: advice.filter(|_| interruption.is_none()).into_iter().collect(),
            clocks: session.clock().map(|&clock| Clocks {
                clock,
                running: session.running().filter(|_| !self.is_waiting),
            }),
            interruption,
            finale: is_over.then_some(frame),
            players: Some(&session.players),
            ..Board::new(self.game(), shared)
        }
    }
}

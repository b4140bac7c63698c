//! Practising an ending against the best defence.

use std::cmp::Ordering;

use checkers::{Game, Move, Outcome, Rules, Side, engine::Solution};

use crate::{
    app::{
        Action, Binding, Board, Controller, EndingAction, HintStep, MoveEntry, MoveInput, Remark,
        Screen, Shared, Shown, Suggestion, TakesMoves, demo, list::following, menu, move_entry,
    },
    coach::{Advice, Drill, Finding, GameState, Job, MOVES_TO_HOLD, Outlook, Slip},
    model::AttemptKind,
    text::{Message, Subject, Word},
};

pub struct Ending {
    drill: Drill,
    game: Game,
    entry: MoveEntry,
    /// One for each of the player's turns. There are none until the coach has set the position.
    outlooks: Vec<Outlook>,
    /// White's answer, which is played once the wait is over.
    defence: Option<(Move, Outlook)>,
    hint: HintStep,
    was_helped: bool,
    /// Whether the coach is working one out.
    awaits_an_example: bool,
    /// Whether it was opened from the puzzles, which then wait behind it, and not from Learn.
    is_over_puzzles: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    BeingSet,
    PlayersTurn(Outlook),
    DefendersTurn,
    Slipped,
    Done,
}

impl Ending {
    /// `game` gives the rules, and stays on the board until the position is ready.
    pub fn new(drill: Drill, game: &Game, is_over_puzzles: bool) -> Self {
        let game = Game::from_position(game.rules(), game.position());
        let entry = MoveEntry::new(&game);
        Self {
            drill,
            game,
            entry,
            outlooks: Vec::new(),
            defence: None,
            hint: HintStep::None,
            was_helped: false,
            awaits_an_example: false,
            is_over_puzzles,
        }
    }

    pub fn on_the_path(drill: Drill, rules: Rules) -> Self {
        Self::new(drill, &Game::new(rules), false)
    }

    fn stage(&self) -> Stage {
        match self.outlooks.last() {
            None => Stage::BeingSet,
            _ if self.game.outcome().and_then(Outcome::winner) == Some(Side::Black) => Stage::Done,
            _ if self.game.position().turn() == Side::White => Stage::DefendersTurn,
            Some(&outlook) if self.drill.is_lost(outlook) => Stage::Slipped,
            _ if self.drill.is_held(&self.game) => Stage::Done,
            Some(&outlook) => Stage::PlayersTurn(outlook),
        }
    }

    fn begin(&mut self, drill: Drill) {
        *self = Self::new(drill, &self.game, self.is_over_puzzles);
    }

    fn go_on(&mut self, shared: &mut Shared) {
        match following(&Drill::ALL, Some(self.drill)) {
            Some(next) => self.begin(next),
            None if self.is_over_puzzles => self.begin(Drill::TwoKings),
            None => shared.go(Action::OpenLearn),
        }
    }

    /// From 1.
    fn number(&self) -> usize {
        Drill::ALL.iter().take_while(|&&drill| drill != self.drill).count() + 1
    }

    fn moved(&mut self, shared: &mut Shared) {
        self.defence = None;
        self.hint = HintStep::None;
        shared.report_move(&self.game);
    }

    /// To the player's last turn.
    fn undo(&mut self, shared: &mut Shared) {
        let turn = self.game.moves().len().saturating_sub(1) / 2;
        self.game.go_to(2 * turn);
        self.outlooks.truncate(turn + 1);
        self.moved(shared);
        shared.notice = vec![Remark::plain(Message::TakenBack)];
    }

    fn ask_for_hint(&mut self) {
        self.entry.clear();
        self.was_helped = true;
        self.hint.advance(false);
        if let Stage::PlayersTurn(Outlook { best: Some(best), .. }) = self.stage() {
            self.entry.cursor = best.from().cell();
        }
    }

    fn hint(&self) -> Option<(Suggestion, Message)> {
        let Stage::PlayersTurn(Outlook { best: Some(best), reason, .. }) = self.stage() else {
            return None;
        };
        let sentence = match (self.hint, reason) {
            (HintStep::Move, Some(reason)) => Message::HintMove(
                Advice::in_full(GameState::of(&self.game), best, reason),
                Side::Black,
            ),
            (HintStep::Move, None) => Message::HintPlay(best),
            _ => Message::HintPiece(best.from()),
        };
        Some((self.hint.suggestion(best)?, sentence))
    }

    /// How far the aim is, and whether the last move brought it nearer.
    fn distance(&self, now: Outlook) -> Vec<Remark> {
        let before = self.outlooks.iter().rev().nth(1).and_then(|before| before.solution);
        let trend = match (before, now.solution) {
            (Some(Solution::Win(before)), Some(Solution::Win(now))) => {
                Some(match now.cmp(&before) {
                    Ordering::Less => Remark::news(Message::Closer),
                    Ordering::Equal => Remark::warning(Message::NoCloser),
                    Ordering::Greater => Remark::warning(Message::FurtherAway),
                })
            }
            _ => None,
        };
        let aim = match now.solution {
            Some(Solution::Draw) if self.drill == Drill::HoldTheDraw => {
                Message::HoldFor(MOVES_TO_HOLD - self.game.moves().len() / 2)
            }
            Some(solution) => Message::Certain(solution),
            None => Message::TooFarToCount,
        };
        trend.into_iter().chain([Remark::news(aim)]).collect()
    }
}

impl TakesMoves for Ending {
    fn game(&self) -> &Game {
        &self.game
    }

    fn entry(&self) -> &MoveEntry {
        &self.entry
    }

    fn entry_mut(&mut self) -> &mut MoveEntry {
        &mut self.entry
    }

    fn obstacle(&self) -> Option<Message> {
        match self.stage() {
            Stage::PlayersTurn(_) => None,
            Stage::DefendersTurn => Some(Message::WaitFor(Side::White)),
            Stage::Slipped => Some(Message::PressToTakeItBack),
            Stage::BeingSet | Stage::Done => Some(Message::NotNow),
        }
    }

    /// Nothing is typed where Enter has another use.
    fn prepare_for(&mut self, input: &MoveInput, _: &mut Shared) -> bool {
        let is_in_play = matches!(self.stage(), Stage::PlayersTurn(_) | Stage::DefendersTurn);
        is_in_play || !matches!(input, MoveInput::Typed(_))
    }

    fn play(&mut self, chosen: Move, shared: &mut Shared) {
        if self.game.play(chosen).is_ok() {
            self.moved(shared);
        }
        if self.stage() == Stage::Done {
            let event = if self.was_helped {
                AttemptKind::Hinted
            } else {
                AttemptKind::Drilled(self.number())
            };
            shared.record(&self.game, event);
        }
    }
}

impl Screen for Ending {
    fn subject(&self) -> Subject {
        Subject::Ending
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Board
    }
}

impl Controller for Ending {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings = match self.stage() {
            Stage::Slipped => {
                menu::on_enter(Binding::new(Message::TryAgain, EndingAction::Undo).without_a_word())
            }
            Stage::Done => {
                menu::on_enter(Binding::new(Message::GoOn, EndingAction::GoOn).without_a_word())
            }
            _ => move_entry::bindings(self),
        };
        let puzzles = if self.is_over_puzzles { Action::Back } else { Action::Puzzles(None) };
        bindings.extend([
            Binding::new(Message::NextEnding, EndingAction::GoOn)
                .letter('n')
                .word(Word::Next)
                .in_menu(),
            Binding::new(Message::AnotherPosition, EndingAction::Another)
                .letter('e')
                .word(Word::Endings)
                .in_menu(),
            Binding::new(Message::Hint, EndingAction::Hint)
                .letter('i')
                .word(Word::Hint)
                .in_menu()
                .in_footer()
                .keeping_its_place(true)
                .only_if(self.takes_moves(), Message::NoHintNow),
            Binding::new(Message::Undo, EndingAction::Undo)
                .letter('u')
                .word(Word::Undo)
                .in_menu()
                .in_footer()
                .keeping_its_place(true)
                .only_if(self.game.can_undo(), Message::NothingToUndo),
            Binding::new(Message::ShowExample, EndingAction::ShowExample)
                .letter('s')
                .word(Word::Show)
                .in_footer()
                .in_menu(),
            Binding::new(Message::TryThePuzzles, puzzles).letter('z').in_menu(),
            menu::turn_the_board(),
        ]);
        bindings.extend(menu::bindings(Subject::Ending, shared));
        bindings
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::Ending(action) = action else { return };
        match action {
            EndingAction::GoOn => self.go_on(shared),
            EndingAction::Another => self.begin(self.drill),
            EndingAction::Hint => self.ask_for_hint(),
            EndingAction::Undo => self.undo(shared),
            EndingAction::ShowExample => self.awaits_an_example = true,
        }
    }

    fn mover(&mut self) -> Option<&mut dyn TakesMoves> {
        Some(self)
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            entry: self.takes_moves().then_some(&self.entry),
            advice: self.hint().map(|(suggestion, _)| suggestion).into_iter().collect(),
            is_solved: self.stage() == Stage::Done,
            title: Some(Message::EndingTitle(self.number(), Drill::ALL.len())),
            ..Board::new(&self.game, shared)
        })
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        let idea = Remark::plain(Message::EndingIdea(self.drill));
        match self.stage() {
            Stage::BeingSet => vec![Remark::plain(Message::SettingTheEnding)],
            Stage::DefendersTurn => vec![Remark::plain(Message::Thinking)],
            Stage::Slipped => {
                let slip = if self.drill.is_for_a_draw() { Slip::Draw } else { Slip::Win };
                vec![
                    Remark::warning(Message::Slipped(slip)),
                    Remark::plain(Message::PressToTakeItBack),
                ]
            }
            Stage::Done => {
                let praise = if self.was_helped {
                    Message::DoneWithHelp
                } else if self.game.outcome().is_some() {
                    Message::PuzzleSolved
                } else {
                    Message::DrawHeld
                };
                vec![Remark::news(praise), Remark::plain(Message::PressToGoOn)]
            }
            Stage::PlayersTurn(outlook) => {
                let hint = self.hint().map(|(_, hint)| Remark::news(hint));
                let prompt =
                    (!self.entry.is_empty()).then(|| self.entry.prompt(&self.game, shared));
                let mut said = self.distance(outlook);
                said.push(prompt.flatten().or(hint).unwrap_or(idea));
                said
            }
        }
    }

    fn job(&self) -> Option<Job> {
        match self.stage() {
            Stage::BeingSet => Some(Job::SetDrill(self.drill, self.game.rules())),
            Stage::DefendersTurn if self.defence.is_none() => Some(Job::Defend(self.game.clone())),
            _ => self.awaits_an_example.then(|| Job::ShowDrill(self.drill, self.game.rules())),
        }
    }

    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {
        match finding {
            Finding::Drill(game, outlook) => {
                *self = Self {
                    outlooks: vec![outlook],
                    ..Self::new(self.drill, &game, self.is_over_puzzles)
                }
            }
            Finding::Example(game) => {
                self.awaits_an_example = false;
                demo::show_example(None, game, Message::EndingIdea(self.drill), shared);
            }
            Finding::Defence(reply, outlook) => self.defence = Some((reply, outlook)),
            _ => {}
        }
    }

    fn awaits_reply(&self) -> bool {
        self.stage() == Stage::DefendersTurn
    }

    fn go_on_by_itself(&mut self, shared: &mut Shared) {
        if let Some((reply, outlook)) = self.defence {
            self.outlooks.push(outlook);
            self.play(reply, shared);
        }
    }
}

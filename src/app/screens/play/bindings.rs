//! What can be done in a game.

use checkers::{Game, Outcome, Side, WinReason};

use super::Play;
use crate::{
    app::{Binding, Bindings, Key, Prompt, Shared, TakesMoves, Wording, menu, move_entry},
    model::{Help, Session},
    text::{Message, Subject, Word},
};

impl Bindings for Play {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let mut bindings = self.main_keys(shared);
        bindings.extend(self.acceptance());
        bindings.extend(self.between_games(shared));
        bindings.extend(self.during_a_game(shared));
        bindings.extend(self.looking());
        bindings.push(self.draw(shared));
        bindings.extend(self.resignations(shared));
        bindings.extend([menu::turn_the_board(), self.names()]);
        bindings.extend(menu::bindings(Subject::Game, shared));
        bindings
    }
}

impl Play {
    /// The finished game that `v` reviews.
    pub(super) fn reviewable(&self) -> Option<&Session> {
        let finished = Some(&self.session).filter(|session| session.game().outcome().is_some());
        finished.or(self.previous.as_deref()).filter(|session| session.game().moves().len() > 0)
    }

    /// What Enter and the arrows do.
    fn main_keys(&self, shared: &Shared) -> Vec<Binding<Self>> {
        if self.past.is_some() {
            Self::past_bindings()
        } else if self.session.is_over() {
            self.finale_bindings()
        } else if self.is_withheld() {
            let start = Binding::new(Message::Start, Self::start);
            vec![start.key(Key::Enter).key(Key::Char('n')).word(Word::Next).in_footer().in_help()]
        } else if self.is_paused() && !shared.is_plain() {
            menu::on_enter(Binding::new(Message::GoOn, Self::toggle_pause))
        } else {
            move_entry::bindings(self)
        }
    }

    fn during_a_game(&self, shared: &Shared) -> [Binding<Self>; 5] {
        let session = &self.session;
        let is_on = self.game().outcome().is_none();
        let [has_hints, has_undo] = [Help::Hint, Help::Undo].map(|help| session.allows(help));
        let is_idle = is_on && self.entry.is_empty() && self.past.is_none() && !session.is_paused();
        let has_a_hint = self.hint.is_some();
        let has_clocks = session.clock().is_some();
        [
            Binding::new(Message::Hint, Self::ask_for_hint)
                .letter('i')
                .word(Word::Hint)
                .in_menu()
                .keeping_its_place(is_on && has_hints)
                .only_if(has_hints, Message::NotInAStrictGame)
                .in_footer_if(is_idle && (!has_clocks || has_a_hint))
                .only_if(self.takes_moves(), Message::NoHintNow),
            Binding::new(Message::ShowMe, Self::show_the_hint)
                .key(Key::Char('s'))
                .word(Word::Show)
                .in_menu()
                .in_footer_if(is_idle)
                .only_if(has_a_hint, Message::NothingToShow),
            Binding::new(Message::Undo, Self::undo)
                .letter('u')
                .word(Word::Undo)
                .in_menu()
                .keeping_its_place(self.previous.is_none() && has_undo)
                .only_if(has_undo, Message::NotInAStrictGame)
                .in_footer_if(is_idle && !has_a_hint)
                .asking(self.question_before_undo(shared))
                .only_if(session.can_undo(), Message::NothingToUndo),
            Binding::new(Message::Redo, Self::redo)
                .letter('r')
                .word(Word::Redo)
                .in_menu()
                .keeping_its_place(is_on && has_undo)
                .asking(self.question_before_redo(shared))
                .only_if(self.game().can_redo(), Message::NothingToRedo),
            Binding::new(Message::Pause(session.is_paused()), Self::toggle_pause)
                .letter('p')
                .word(Word::Pause)
                .in_menu()
                .keeping_its_place(is_on && has_clocks)
                .in_footer_as(Message::PauseHint)
                .not_in_footer_if(!is_idle)
                .only_if(is_on && has_clocks && self.game().can_undo(), Message::NoClockRunning),
        ]
    }

    /// An end that was declared, and not played, is not taken back by one key.
    fn question_before_undo(&self, shared: &Shared) -> Option<Wording> {
        let is_played = |outcome| {
            matches!(outcome, Outcome::Win { reason: WinReason::NoPieces | WinReason::Blocked, .. })
        };
        self.game().outcome().filter(|&outcome| !is_played(outcome))?;
        let question = Wording {
            text: Message::AskUndoResult,
            no: Message::NoKeepTheResult,
            yes: Message::YesPlayOn,
        };
        on_screen(question, shared)
    }

    fn question_before_redo(&self, shared: &Shared) -> Option<Wording> {
        let mut redone = self.game().can_redo().then(|| self.game().clone())?;
        let is_declared = redone.redo() && redone.moves().len() == self.game().moves().len();
        on_screen(Wording::new(Message::AskRedoResult, Message::YesEndIt), shared)
            .filter(|_| is_declared)
    }

    fn draw(&self, shared: &Shared) -> Binding<Self> {
        let draw = if self.game().claim().is_some() {
            Binding::new(Message::ClaimADraw, |play: &mut Self, shared| {
                play.end(shared, Game::claim_draw)
            })
            .asking(on_screen(Wording::new(Message::AskClaim, Message::YesDraw), shared))
        } else if let Some(repeating) = self.session.repeating_move() {
            let claim = move |play: &mut Self, shared: &mut Shared| {
                play.play(repeating, shared);
                play.end(shared, Game::claim_draw);
            };
            let question = Wording::new(Message::AskClaimByMove(repeating), Message::YesDraw);
            Binding::new(Message::ClaimADraw, claim).asking(on_screen(question, shared))
        } else {
            let (players, side) = (&self.session.players, self.session.person_at_the_keys());
            let question = if players.computer.is_some() {
                Wording::new(Message::AskDrawOfComputer, Message::YesOffer)
            } else {
                let both = [side, !side].map(|side| shared.called(players, side));
                Wording::new(Message::AskDraw(Box::new(both)), Message::YesDraw)
            };
            Binding::new(Message::OfferADraw, Self::offer_a_draw).asking(Some(question))
        };
        draw.letter('d')
            .word(Word::Draw)
            .in_menu()
            .only_if(!self.session.is_over(), Message::NotNow)
    }

    /// One for each person, beginning with whoever is to move.
    fn resignations(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let (players, first) = (&self.session.players, self.session.person_at_the_keys());
        let resignation = |side: Side| {
            let player = shared.called(players, side);
            let name = Message::Resign(players.computer.is_none().then(|| player.clone()));
            let resign = Binding::new(name, move |play: &mut Self, shared| {
                play.end(shared, |game| game.resign(side));
            });
            let resign = if side == first { resign.word(Word::Resign) } else { resign };
            resign
                .word(if side == Side::Black { Word::BlackResigns } else { Word::WhiteResigns })
                .numbered(side as usize)
                .asking(on_screen(
                    Wording::new(Message::AskResign(player), Message::YesResign),
                    shared,
                ))
                .in_menu()
                .only_if(!self.session.is_over(), Message::NotNow)
        };
        let people = [first, !first].into_iter().filter(|&side| players.level_of(side).is_none());
        people.map(resignation).collect()
    }

    fn acceptance(&self) -> Option<Binding<Self>> {
        let side = self.session.players.computer.filter(|_| self.offers_to_resign)?.side;
        let accept = Binding::new(Message::AcceptResignation, move |play: &mut Self, shared| {
            play.end(shared, |game| game.resign(side))
        });
        Some(accept.letter('a').word(Word::Yes).in_footer().in_menu())
    }

    fn offer_a_draw(&mut self, shared: &mut Shared) {
        if self.session.players.computer.is_some() {
            self.is_draw_offered = true;
        } else {
            self.end(shared, Game::agree_draw);
        }
    }

    fn names(&self) -> Binding<Self> {
        let name = |side| (Message::SideName(side), self.session.players.names[side].as_ref());
        let prompt = Prompt::names(Message::AskNames, Side::BOTH.map(name));
        // After the end the same form begins a new match, so one that is open then must close.
        Binding::with_prompt(Message::OpenNames, prompt, Self::rename)
            .numbered(self.session.is_over().into())
            .in_menu()
            .only_if(self.session.fixture.is_none(), Message::NotNow)
    }
}

/// A whole typed word is confirmation enough.
fn on_screen(question: Wording, shared: &Shared) -> Option<Wording> {
    (!shared.is_plain()).then_some(question)
}

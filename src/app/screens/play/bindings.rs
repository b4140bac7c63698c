//! What can be done in a game.

use checkers::{Outcome, Side, WinReason};

use super::Play;
use crate::{
    app::{
        Binding, Key, PlayAction, Prompt, PromptKind, Shared, TakesMoves, Wording, menu, move_entry,
    },
    model::{Assistance, Session},
    text::{Message, Subject, Word},
};

impl Play {
    pub(super) fn all_bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings = self.main_keys();
        bindings.extend(self.acceptance());
        bindings.extend(self.between_games());
        bindings.extend(self.draws(shared));
        bindings.extend(self.resignations(shared));
        bindings.extend(self.during_a_game());
        bindings.extend(self.looking());
        bindings.extend([menu::turn_the_board(), self.names()]);
        bindings.extend(menu::bindings(Subject::Game, shared));
        bindings
    }

    /// The finished game that `v` reviews.
    pub fn reviewable(&self) -> Option<&Session> {
        let finished = Some(&self.session).filter(|session| session.game().outcome().is_some());
        finished.or(self.previous.as_deref()).filter(|session| session.game().moves().len() > 0)
    }

    /// What Enter and the arrows do.
    fn main_keys(&self) -> Vec<Binding> {
        if self.past.is_some() {
            self.past_bindings()
        } else if self.session.is_over() {
            self.finale_bindings()
        } else if self.is_withheld() {
            let name = if self.giveaway.is_some() { Message::GoOn } else { Message::Start };
            let start = Binding::new(name, PlayAction::Start).without_a_word();
            vec![start.key(Key::Enter).key(Key::Char('n')).word(Word::Next).in_footer().in_help()]
        } else if self.is_paused() {
            menu::on_enter(Binding::new(Message::GoOn, PlayAction::Pause))
        } else {
            move_entry::bindings(self)
        }
    }

    fn during_a_game(&self) -> [Binding; 5] {
        let session = &self.session;
        let is_on = self.game().outcome().is_none();
        let [has_hints, has_undo] =
            [Assistance::Hint, Assistance::Undo].map(|help| session.allows(help));
        let is_idle = is_on && self.entry.is_empty() && self.past.is_none() && !session.is_paused();
        let has_a_hint = self.hint.is_some();
        let has_clocks = session.clock().is_some();
        [
            Binding::new(Message::Hint, PlayAction::Hint)
                .letter('i')
                .word(Word::Hint)
                .in_menu()
                .keeping_its_place(is_on && has_hints)
                .only_if(has_hints, Message::NotInAStrictGame)
                .in_footer_if(is_idle && (!has_clocks || has_a_hint))
                .only_if(self.takes_moves(), Message::NoHintNow),
            Binding::new(Message::ShowMe, PlayAction::ShowTheHint)
                .key(Key::Char('s'))
                .word(Word::Show)
                .in_menu()
                .in_footer_if(is_idle)
                .only_if(has_a_hint, Message::NothingToShow),
            Binding::new(Message::Undo, PlayAction::Undo)
                .letter('u')
                .word(Word::Undo)
                .in_menu()
                .keeping_its_place(self.previous.is_none() && has_undo)
                .only_if(has_undo, Message::NotInAStrictGame)
                .in_footer_if(is_idle && !has_a_hint)
                .asking(self.question_before_undo())
                .only_if(session.can_undo(), Message::NothingToUndo),
            Binding::new(Message::Redo, PlayAction::Redo)
                .letter('r')
                .word(Word::Redo)
                .in_menu()
                .keeping_its_place(is_on && has_undo)
                .asking(self.question_before_redo())
                .only_if(self.game().can_redo(), Message::NothingToRedo),
            Binding::new(Message::Pause(session.is_paused()), PlayAction::Pause)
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
    fn question_before_undo(&self) -> Option<Wording> {
        let is_played = |outcome| {
            matches!(outcome, Outcome::Win { reason: WinReason::NoPieces | WinReason::Blocked, .. })
        };
        self.game().outcome().filter(|&outcome| !is_played(outcome))?;
        Some(Wording::guard(Message::AskUndoResult, Message::NoKeepTheResult, Message::YesPlayOn))
    }

    fn question_before_redo(&self) -> Option<Wording> {
        let mut redone = self.game().can_redo().then(|| self.game().clone())?;
        let is_declared = redone.redo() && redone.moves().len() == self.game().moves().len();
        is_declared
            .then(|| Wording::guard(Message::AskRedoResult, Message::NoPlayOn, Message::YesEndIt))
    }

    /// A claim, if one is open. Otherwise an offer by each person, first whoever has just moved.
    fn draws(&self, shared: &Shared) -> Vec<Binding> {
        let players = &self.session.players;
        let claim = |action, text| {
            Binding::new(Message::ClaimADraw, action)
                .asking(Some(Wording::guard(text, Message::NoPlayOn, Message::YesDraw)))
                .in_footer_if(self.entry.is_empty() && self.past.is_none())
        };
        let offer = |side: Side| {
            let [offering, asked] = [side, !side].map(|side| shared.called(players, side));
            let name = Message::OfferADraw(players.computer.is_none().then(|| offering.clone()));
            let question = if players.computer.is_some() {
                Wording::new(Message::AskDrawOfComputer, Message::NoPlayOn, Message::YesOffer)
            } else {
                Wording::new(
                    Message::AskDraw(Box::new([offering, asked])),
                    Message::NoPlayOn,
                    Message::YesDraw,
                )
            };
            Binding::new(name, PlayAction::OfferADraw(side)).asking(Some(question))
        };
        let draws = if self.game().claim().is_some() {
            vec![claim(PlayAction::ClaimADraw, Message::AskClaim)]
        } else if let Some(repeating) = self.session.repeating_move() {
            vec![claim(PlayAction::ClaimBy(repeating), Message::AskClaimByMove(repeating))]
        } else {
            let turn = self.game().position().turn();
            let first = if self.game().can_undo() { !turn } else { turn };
            [first, !first]
                .into_iter()
                .filter(|&side| players.level_of(side).is_none())
                .map(offer)
                .collect()
        };
        let finish = |(place, draw): (usize, Binding)| {
            let draw = if place == 0 { draw.letter('d').word(Word::Draw) } else { draw };
            draw.in_menu().only_if(!self.session.is_over(), Message::NotNow)
        };
        draws.into_iter().enumerate().map(finish).collect()
    }

    /// One for each person, beginning with whoever is to move.
    fn resignations(&self, shared: &Shared) -> Vec<Binding> {
        let (players, first) = (&self.session.players, self.session.person_at_the_keys());
        let resignation = |side: Side| {
            let player = shared.called(players, side);
            let name = Message::Resign(players.computer.is_none().then(|| player.clone()));
            let resign = Binding::new(name, PlayAction::Resign(side));
            let resign = if side == first { resign.word(Word::Resign) } else { resign };
            resign
                .word(if side == Side::Black { Word::BlackResigns } else { Word::WhiteResigns })
                .asking(Some(Wording::guard(
                    Message::AskResign(player),
                    Message::NoPlayOn,
                    Message::YesResign,
                )))
                .in_menu()
                .only_if(!self.session.is_over(), Message::NotNow)
        };
        let people = [first, !first].into_iter().filter(|&side| players.level_of(side).is_none());
        people.map(resignation).collect()
    }

    fn acceptance(&self) -> Option<Binding> {
        let side = self.session.players.computer.filter(|_| self.offers_to_resign)?.side;
        let accept = Binding::new(Message::AcceptResignation, PlayAction::Resign(side));
        Some(accept.letter('a').word(Word::Yes).in_footer().in_menu())
    }

    fn names(&self) -> Binding {
        let name = |side| (Message::SideName(side), self.session.players.names[side].as_ref());
        // After the end the same form begins a new match, so one that is open then must close.
        let kind =
            if self.session.is_over() { PromptKind::NextPlayers } else { PromptKind::Players };
        Binding::new(Message::OpenNames, Prompt::names(kind, Side::BOTH.map(name)))
            .in_menu()
            .only_if(self.session.fixture.is_none(), Message::NotNow)
    }
}

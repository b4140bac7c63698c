//! What can be done in a game.

use checkers::{Game, Side};

use super::Play;
use crate::{
    app::{
        Binding, Bindings, Field, Form, Key, Page, Replay, Screen, Shared, Step, TakesMoves,
        Wording, common,
    },
    model::Session,
    text::{Message, Word},
};

impl Bindings for Play {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let mut bindings =
            if self.is_withheld() { Self::before_the_start() } else { self.entry_bindings() };
        bindings.push(common::back_to_the_board());
        bindings.extend(self.between_games(shared));
        bindings.push(common::open_new_game());
        bindings.extend(self.during_a_game());
        bindings.push(common::turn_the_board());
        bindings.extend(self.endings(shared));
        bindings.extend([self.names(), common::saved_games(Message::SavedGames), common::learn()]);
        bindings.extend(common::ending(shared));
        bindings
    }
}

impl Play {
    /// The finished game that `v` reviews.
    pub(super) fn reviewable(&self) -> Option<&Session> {
        let finished = Some(&self.session).filter(|session| session.game().outcome().is_some());
        finished.or(self.previous.as_deref()).filter(|session| session.game().moves().len() > 0)
    }

    fn before_the_start() -> Vec<Binding<Self>> {
        let start = Binding::new(Message::Start, Self::start);
        let start = start.key(Key::Enter).key(Key::Char('n')).word(Word::Next).hint(1);
        vec![start.help_as(Message::Start), common::menu(3)]
    }

    fn between_games(&self, shared: &Shared) -> [Binding<Self>; 2] {
        let still_going =
            if shared.is_in_words() { Message::EndTheGameFirst } else { Message::GameStillGoing };
        let next_game = |play: &mut Self, shared: &mut Shared| shared.rematch(&play.session);
        let review = |play: &mut Self, shared: &mut Shared| {
            if let Some(session) = play.reviewable() {
                shared.go(Step::Open(Screen::Replay(Box::new(Replay::reviewing(session)))));
            }
        };
        let (name, short) = if self.session.fixture.is_some() {
            (Message::BackToTheClub, Message::ClubHint)
        } else {
            (Message::NextGame, Message::NextGame)
        };
        [
            Binding::new(name, next_game)
                .letter('n')
                .word(Word::Next)
                .in_menu()
                .hint_as(10, short)
                .only_if(self.game().outcome().is_some(), still_going),
            Binding::new(Message::Review, review)
                .letter('v')
                .word(Word::Review)
                .in_menu()
                .hint(11)
                .only_if(self.reviewable().is_some(), Message::NoReviewNow),
        ]
    }

    fn during_a_game(&self) -> [Binding<Self>; 5] {
        let session = &self.session;
        let is_on = self.game().outcome().is_none();
        let has_help = !session.is_strict();
        let is_idle = self.entry.is_empty();
        let pause = |play: &mut Self, shared: &mut Shared| {
            play.session.toggle_pause();
            play.save(shared);
        };
        [
            Binding::new(Message::Hint, Self::ask_for_hint)
                .letter('i')
                .word(Word::Hint)
                .in_menu()
                .keeping_its_place(is_on && has_help)
                .only_if(has_help, Message::NotInAStrictGame)
                .hint_if(is_idle, 22)
                .only_if(self.takes_moves(), Message::NoHintNow),
            Binding::new(Message::ShowMe, Self::show_the_hint)
                .key(Key::Char('s'))
                .word(Word::Show)
                .on_page(Page::More)
                .hint(0)
                .only_if(
                    self.hint.is_some_and(|hint| hint.advice.is_some()),
                    Message::NothingToShow,
                ),
            Binding::new(Message::Undo, Self::undo)
                .letter('u')
                .word(Word::Undo)
                .in_menu()
                .keeping_its_place(self.previous.is_none() && has_help)
                .only_if(has_help, Message::NotInAStrictGame)
                .hint_if(is_idle, 21)
                .only_if(session.can_undo(), Message::NothingToUndo),
            Binding::new(Message::Redo, Self::redo)
                .letter('r')
                .word(Word::Redo)
                .on_page(Page::More)
                .keeping_its_place(true)
                .hint_if(is_idle, 23)
                .only_if(self.game().can_redo(), Message::NothingToRedo),
            Binding::new(Message::Pause(session.is_paused()), pause)
                .letter('p')
                .word(Word::Pause)
                .on_page(Page::More)
                .hint_if(is_idle, 24)
                .only_if(
                    is_on && session.clock().is_some() && self.game().can_undo(),
                    Message::NoClockRunning,
                ),
        ]
    }

    /// A whole typed word is confirmation enough, unless the other player has to agree.
    fn endings(&self, shared: &Shared) -> [Binding<Self>; 2] {
        let side = self.session.person_at_the_keys();
        let on_screen = |text, yes| (!shared.is_in_words()).then(|| Wording::new(text, yes));
        let draw = if self.game().claim().is_some() {
            Binding::new(Message::ClaimADraw, |play: &mut Self, shared| {
                play.end(shared, Game::claim_draw)
            })
            .asking(on_screen(Message::AskClaim, Message::YesDraw))
        } else if let Some(repeating) = self.session.repeating_move() {
            let claim = move |play: &mut Self, shared: &mut Shared| {
                play.play(repeating, shared);
                play.end(shared, Game::claim_draw);
            };
            Binding::new(Message::ClaimADraw, claim)
                .asking(on_screen(Message::AskClaimByMove(repeating), Message::YesDraw))
        } else {
            let question = match self.session.players.computer {
                Some(_) => Wording::new(Message::AskDrawOfComputer, Message::YesOffer),
                None => Wording::new(Message::AskDraw(side), Message::YesDraw),
            };
            Binding::new(Message::OfferADraw, Self::offer_a_draw).asking(Some(question))
        };
        let resign = Binding::new(Message::Resign, move |play: &mut Self, shared| {
            play.end(shared, |game| game.resign(side));
        });
        let resign = resign.asking(on_screen(Message::AskResign(side), Message::YesResign));
        let is_on = self.game().outcome().is_none();
        [draw.word(Word::Draw), resign.word(Word::Resign)]
            .map(|ending| ending.in_menu().only_if(is_on, Message::NotNow))
    }

    fn offer_a_draw(&mut self, shared: &mut Shared) {
        if self.session.players.computer.is_some() {
            self.is_draw_offered = true;
        } else {
            self.end(shared, Game::agree_draw);
        }
    }

    fn names(&self) -> Binding<Self> {
        let field =
            |side| Field::name(Message::SideName(side), self.session.players.names[side].as_ref());
        let form = Form { title: Message::AskNames, fields: Side::BOTH.map(field).into() };
        // After the end the same form begins a new match, so one that is open then must close.
        Binding::with_form(Message::OpenNames, form, Self::rename)
            .numbered(self.session.is_over().into())
            .in_menu()
            .only_if(self.session.fixture.is_none(), Message::NotNow)
    }
}

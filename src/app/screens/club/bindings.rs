//! What the leader can do.

use checkers::{BySide, Side, pdn::Verdict};

use super::{Club, ClubView};
use crate::{
    app::{Binding, Bindings, Effect, Key, Page, Prompt, Shared, list::Direction, menu, odds},
    model::{Change, Name, Pairing, Player},
    text::{Message, Subject, Word},
};

impl Bindings for Club {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let is_a_round = self.view != ClubView::Standings;
        let turn = |name, is_onward| {
            Binding::new(name, move |club: &mut Self, shared| club.turn_page(is_onward, shared))
        };
        let other_view = if is_a_round {
            ClubView::Standings
        } else {
            ClubView::Round(self.evening.current_round())
        };
        let switch = Binding::new(
            if is_a_round { Message::Standings } else { Message::Rounds },
            move |club: &mut Self, shared| {
                club.go_to(other_view, shared);
            },
        );
        // In Arabic the next page is to the left.
        let (back, on) = if shared.language.is_right_to_left() {
            (Key::Right, Key::Left)
        } else {
            (Key::Left, Key::Right)
        };
        let mut bindings = self.chosen().map(|game| self.for_the_game(game)).unwrap_or_default();
        bindings.extend([
            turn(Message::NextRound, true)
                .key(on)
                .word(Word::Next)
                .hint_if(is_a_round)
                .help_as(Message::NextRound)
                .in_menu()
                .only_if(is_a_round, Message::NotNow),
            turn(Message::PreviousRound, false)
                .key(back)
                .word(Word::Undo)
                .help_as(Message::PreviousRound),
            switch.key(Key::Tab).letter('s').word(Word::Standings).hint().in_menu(),
        ]);
        bindings.extend(self.for_the_evening(shared));
        bindings.extend(menu::bindings(Subject::Evening, shared));
        bindings
    }
}

impl Club {
    fn for_the_game(&self, game: Pairing) -> Vec<Binding<Self>> {
        let names = self.evening.names(&game);
        let players = BySide::from_fn(|side| Player::Named(names[side].clone()));
        let result = |name, result, key| {
            Binding::new(name, move |club: &mut Self, shared| club.enter_result(result, shared))
                .key(Key::Char(key))
                .on_page(Page::Pairing)
        };
        let wins = |side, key| {
            result(Message::Won(players[side].clone()), Some(Verdict::Win(side)), key)
                .numbered(side as usize)
        };
        let play =
            Binding::new(Message::PlayHere, move |club: &mut Self, shared| club.play(game, shared));
        let mut bindings = vec![
            Binding::opening(Message::EnterResult, Page::Pairing)
                .key(Key::Enter)
                .hint()
                .help_as(Message::EnterResult),
            wins(Side::Black, '1').help_as(Message::Result(Verdict::Win(Side::Black))),
            wins(Side::White, '2').help_as(Message::Result(Verdict::Win(Side::White))),
            result(Message::Status(crate::model::Status::Drawn), Some(Verdict::Draw), '3')
                .key(Key::Char('='))
                .help_as(Message::Result(Verdict::Draw)),
            result(Message::NoResult, None, '0').help_as(Message::NoResult),
            play.letter('p')
                .hint()
                .on_page(Page::Pairing)
                .only_if(game.result.is_none(), Message::HasAResult),
        ];
        if game.result.is_none() {
            let choice = |name, odds| {
                let set = move |club: &mut Self, _: &mut Shared| club.odds = odds;
                Binding::new(name, set).on_page(Page::Pairing).staying_open()
            };
            let weaker = self.odds.map(|odds| players[odds.weaker].clone());
            bindings.push(choice(
                Message::OddsFor(weaker),
                odds::for_another(self.odds, Direction::Next),
            ));
            bindings.extend(self.odds.map(|old| {
                let larger = odds::resized(old, self.evening.control.is_some(), Direction::Next);
                choice(Message::OddsSize(old.size), Some(larger))
            }));
        }
        bindings
    }

    fn for_the_evening(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let evening = &self.evening;
        let prompt = Prompt::names(Message::WhoHasCome, [(Message::YourName, None)]);
        let join = |club: &mut Self, shared: &mut Shared, fields: &[String]| {
            if let Some(name) = fields.first().and_then(|name| Name::new(name)) {
                club.change(Change::Join(name), shared);
            }
        };
        let is_stopped = evening.is_stopped;
        let stop =
            Binding::new(Message::StopEvening(is_stopped), move |club: &mut Self, shared| {
                club.change(Change::Stop(!is_stopped), shared)
            });
        let sheet = |club: &mut Self, shared: &mut Shared| {
            shared.effects.push(Effect::SaveSheet(club.evening.number))
        };
        let mut bindings = vec![
            Binding::new(Message::SaveTheSheet, sheet)
                .letter('w')
                .word(Word::Sheet)
                .hint_as(Message::Sheet)
                .in_menu(),
            Binding::with_prompt(Message::SomeoneJoins, prompt, join).letter('a').in_menu(),
            Binding::opening(Message::SomeoneLeaves, Page::Leavers).in_menu(),
            stop.word(Word::Stop)
                .in_menu()
                .only_if(is_stopped || !evening.is_over(), Message::NotNow),
            Binding::new(Message::NewEvening, |_, shared| shared.effects.push(Effect::CallTheRoll))
                .in_menu(),
            Binding::opening(Message::OtherEvenings, Page::Evenings)
                .in_menu()
                .only_if(!self.others.is_empty(), Message::NotNow),
        ];
        if shared.is_menu_open {
            for (place, member) in
                (0..).zip(&evening.members).filter(|(_, member)| !member.has_left)
            {
                let (line, name) =
                    (Message::PlayerName(Player::Named(member.name.clone())), member.name.clone());
                let leave = Binding::new(line, move |club: &mut Self, shared| {
                    club.change(Change::Leave(name), shared)
                });
                bindings.push(leave.numbered(place).on_page(Page::Leavers));
            }
            for (place, &(number, ref date)) in (0..).zip(&self.others) {
                let open = move |_: &mut Self, shared: &mut Shared| {
                    shared.effects.push(Effect::OpenClub(Some(number)))
                };
                bindings.push(
                    Binding::new(Message::EveningLine(number, date.clone()), open)
                        .numbered(place)
                        .on_page(Page::Evenings),
                );
            }
        }
        bindings
    }
}

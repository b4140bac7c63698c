//! What the leader can do.

use super::{Club, ClubView};
use crate::{
    app::{Binding, Bindings, ClubEffect, Key, Page, Shared, list::Direction, menu, odds},
    model::{Change, Pairing, Player},
    text::{Message, Subject, Word},
};

impl Bindings for Club {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        if self.results.is_being_typed() {
            return Self::typing_bindings();
        }
        let mut bindings = Vec::new();
        if let Some(game) = self.selected_game() {
            bindings.extend(self.result_bindings(game, shared));
            bindings.extend(self.playing_here(game));
        }
        bindings.push(self.undo_binding());
        bindings.extend(self.pages(shared));
        bindings.extend(self.member_bindings(shared));
        bindings.extend(self.for_the_evening(shared));
        bindings.extend(menu::bindings(Subject::Evening, shared));
        bindings
    }
}

impl Club {
    fn playing_here(&self, game: Pairing) -> Vec<Binding<Self>> {
        let play =
            Binding::new(Message::PlayHere, move |club: &mut Self, shared| club.play(game, shared));
        let play = play.letter('p').in_footer().on_page(Page::Pairing);
        let mut bindings = vec![play.only_if(game.result.is_none(), Message::HasAResult)];
        if game.result.is_none() {
            let choice = |name, odds| {
                let set = move |club: &mut Self, _: &mut Shared| club.odds = odds;
                Binding::new(name, set).on_page(Page::Pairing).staying_open()
            };
            let weaker = self
                .odds
                .map(|odds| Player::Named(self.evening().names(&game)[odds.weaker].clone()));
            bindings.push(choice(
                Message::OddsFor(weaker),
                odds::for_another(self.odds, Direction::Next),
            ));
            bindings.extend(self.odds.map(|old| {
                let larger = odds::resized(old, self.evening().control.is_some(), Direction::Next);
                choice(Message::OddsSize(old.size), Some(larger))
            }));
        }
        bindings
    }

    fn pages(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let is_a_round = matches!(self.view, ClubView::Round(_));
        let turn = |name, is_onward| {
            Binding::new(name, move |club: &mut Self, shared| club.turn_page(is_onward, shared))
        };
        let show = |name, view| {
            Binding::new(name, move |club: &mut Self, shared| club.go_to(view, shared))
        };
        let switch = if is_a_round {
            show(Message::Standings, ClubView::Standings)
        } else {
            show(Message::Rounds, ClubView::Round(self.evening().current_round()))
        };
        // In Arabic the next page is to the left.
        let (back, on) = if shared.language.is_right_to_left() {
            (Key::Right, Key::Left)
        } else {
            (Key::Left, Key::Right)
        };
        let next = turn(Message::NextRound, true).key(on).word(Word::Next).in_footer().in_help();
        let term = show(Message::TermTable, ClubView::Term).letter('t').word(Word::Term).in_menu();
        let term = if self.view == ClubView::Standings { term.key(on).in_footer() } else { term };
        vec![
            next.in_menu().only_if(is_a_round, Message::NotNow),
            turn(Message::PreviousRound, false).key(back).word(Word::Undo).in_help(),
            switch.key(Key::Tab).letter('s').word(Word::Standings).in_footer().in_menu(),
            term,
        ]
    }

    fn for_the_evening(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let (evening, others) = (self.evening(), &self.files.others);
        let (number, is_stopped) = (evening.number, evening.is_stopped);
        let change = |name, change| {
            Binding::new(name, move |club: &mut Self, shared| shared.club(club.effect(change)))
                .in_menu()
        };
        let print = Binding::new(Message::SaveTheSheet, move |_, shared| {
            shared.club(ClubEffect::Print(number))
        });
        let mut bindings = vec![
            change(Message::AddRound, Change::AddRound).word(Word::Round),
            print.letter('w').word(Word::Sheet).in_footer_as(Message::Sheet).in_menu(),
            change(Message::StopEvening(is_stopped), Change::Stop(!is_stopped))
                .word(Word::Stop)
                .only_if(is_stopped || !evening.is_over(), Message::NotNow),
            Binding::new(Message::NewEvening, |_, shared| shared.club(ClubEffect::CallTheRoll))
                .letter('n')
                .word(Word::Evening)
                .in_footer_if(evening.is_over())
                .in_menu(),
            Binding::opening(Message::OtherEvenings, Page::Evenings)
                .in_menu()
                .only_if(!others.is_empty(), Message::NotNow),
        ];
        for (other, date) in others.iter().filter(|_| shared.is_menu_open).cloned() {
            let open =
                move |_: &mut Self, shared: &mut Shared| shared.club(ClubEffect::Open(Some(other)));
            bindings.push(
                Binding::new(Message::EveningLine(other, date), open)
                    .numbered(other as usize)
                    .on_page(Page::Evenings),
            );
        }
        bindings
    }
}

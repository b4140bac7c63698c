//! What the leader can do.

use super::Club;
use crate::{
    app::{
        Action, Binding, ClubAction, ClubView, Key, Page, Prompt, PromptKind, Shared, Wording,
        list::Direction, menu, odds, text_field::TextField,
    },
    model::{Change, LONGEST_NAME, Name, Pairing, Player},
    text::{Message, Subject, Word},
};

impl Club {
    pub(super) fn all_bindings(&self, shared: &Shared) -> Vec<Binding> {
        if self.results.is_being_typed() {
            return Self::typing_bindings();
        }
        let mut bindings = Vec::new();
        if let Some(game) = self.selected_game() {
            bindings.extend(self.result_bindings(game, shared));
            bindings.extend(self.playing_here(game));
        }
        bindings.extend(self.pages(shared));
        bindings.push(self.undo_binding());
        bindings.extend(self.member_bindings(shared));
        bindings.extend(self.for_the_evening(shared));
        bindings.extend(menu::bindings(Subject::Evening, shared));
        bindings
    }

    fn playing_here(&self, game: Pairing) -> Vec<Binding> {
        let play = Binding::new(Message::PlayHere, ClubAction::Play(game.number));
        let play = play.letter('p').in_footer().on_page(Page::Pairing);
        let mut bindings = vec![play.only_if(game.result.is_none(), Message::HasAResult)];
        if game.result.is_none() {
            let strike =
                Binding::new(Message::StrikeOut, ClubAction::Change(Change::Strike(game.number)));
            bindings.push(strike.on_page(Page::Pairing));
            let choice = |name, odds| {
                Binding::new(name, ClubAction::Odds(odds)).on_page(Page::Pairing).staying_open()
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

    fn pages(&self, shared: &Shared) -> Vec<Binding> {
        let is_a_round = matches!(self.view, ClubView::Round(_));
        let show = |name, view| Binding::new(name, ClubAction::Show(view));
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
        let next = Binding::new(Message::NextRound, ClubAction::NextPage)
            .key(on)
            .word(Word::Next)
            .in_footer()
            .in_help();
        let term = show(Message::TermTable, ClubView::Term).letter('t').word(Word::Term).in_menu();
        let term = if self.view == ClubView::Standings { term.key(on).in_footer() } else { term };
        vec![
            next.in_menu().only_if(is_a_round, Message::NotNow),
            Binding::new(Message::PreviousRound, ClubAction::PreviousPage)
                .key(back)
                .word(Word::Previous)
                .in_help(),
            switch.key(Key::Tab).letter('s').word(Word::Standings).in_footer().in_menu(),
            term,
        ]
    }

    fn for_the_evening(&self, shared: &Shared) -> Vec<Binding> {
        let (evening, others) = (self.evening(), &self.files.others);
        let is_stopped = evening.is_stopped;
        let change = |name, change| Binding::new(name, ClubAction::Change(change)).in_menu();
        let print = Binding::new(Message::SaveTheSheet, ClubAction::Print);
        let mut bindings = vec![
            change(Message::AddRound, Change::AddRound).word(Word::Round),
            print.letter('w').word(Word::Sheet).in_footer_as(Message::Sheet).in_menu(),
            change(Message::StopEvening(is_stopped), Change::Stop(!is_stopped))
                .word(Word::Stop)
                .only_if(is_stopped || !evening.is_over(), Message::NotNow),
            Binding::new(Message::NewEvening, Action::CallTheRoll(Vec::new()))
                .letter('n')
                .word(Word::Evening)
                .in_footer_if(evening.is_over() || self.standing_warning().is_some())
                .in_menu(),
            Binding::new(Message::OtherEvenings, Action::Menu(Page::Evenings))
                .in_menu()
                .only_if(!others.is_empty(), Message::NotNow),
        ];
        let round = self.round_in_view();
        let lost = evening
            .games
            .iter()
            .filter(|game| game.round >= round && game.result.is_none())
            .count();
        let asking = |text| Some(Wording::guard(text, Message::NoLeaveIt, Message::YesDoIt));
        let cancel = Binding::new(
            Message::CancelEvening(evening.is_cancelled),
            ClubAction::Change(Change::Cancel(!evening.is_cancelled)),
        );
        let group = Binding::new(
            Message::NewGroup,
            Prompt::text(PromptKind::Group, Message::YourName, TextField::new("", LONGEST_NAME)),
        )
        .word(Word::Group);
        let has_groups = !self.files.groups.is_empty();
        bindings.extend([
            Binding::new(Message::PairAgain, ClubAction::Change(Change::PairAgain(round)))
                .asking(asking(Message::AskPairAgain(round, lost)))
                .on_page(Page::Mend)
                .only_if(lost > 0, Message::NotNow),
            cancel
                .asking(
                    asking(Message::AskCancelEvening(evening.results()))
                        .filter(|_| !evening.is_cancelled),
                )
                .word(Word::Cancel)
                .on_page(Page::Mend),
            Binding::new(Message::Groups, Action::Menu(Page::Groups))
                .in_menu()
                .only_if(has_groups, Message::NotNow),
        ]);
        if shared.is_menu_open {
            bindings.extend(group_lines(&self.files.groups));
            bindings.extend(others.iter().map(|other| {
                Binding::new(
                    Message::EveningLine(Box::new(other.clone())),
                    Action::OpenClub(Some(other.number)),
                )
                .on_page(Page::Evenings)
            }));
        }
        // A leader with one group meets the idea only here.
        bindings.push(group.on_page(if has_groups { Page::Groups } else { Page::Mend }));
        bindings
    }
}

/// The unnamed group, and then these.
pub(super) fn group_lines(named: &[Name]) -> impl Iterator<Item = Binding> {
    let line = |name: Option<Name>| {
        Binding::new(Message::GroupName(name.clone()), Action::Group(name)).on_page(Page::Groups)
    };
    [None].into_iter().chain(named.iter().cloned().map(Some)).map(line)
}

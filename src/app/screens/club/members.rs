//! Who comes, who goes, and how their names are spelt.

use super::{Club, ClubView};
use crate::{
    app::{Binding, ClubEffect, Effect, Page, Prompt, Shared, Step, Update, Wording},
    model::{Change, Name, Player},
    text::Message,
};

/// The answer comes back as [`Update::Spelling`].
pub fn ask_about_spelling(typed: &Name, known: &Name, shared: &mut Shared) {
    let text = Message::AskSameChild(typed.clone(), known.clone());
    let wording = Wording { text, no: Message::NoAnotherChild, yes: Message::YesSameChild };
    let answer =
        |is_the_same| Step::Update(Update::Spelling(typed.clone(), known.clone(), is_the_same));
    shared.ask_either(wording, answer(true), answer(false));
}

impl Club {
    fn take_latecomer(&mut self, shared: &mut Shared, fields: &[String]) {
        let Some(name) = fields.first().and_then(|name| Name::new(name)) else { return };
        match name.other_spelling_among(&self.known) {
            Some(known) => ask_about_spelling(&name, known, shared),
            None => self.join(name, shared),
        }
    }

    pub(super) fn join(&self, name: Name, shared: &mut Shared) {
        let evening = self.evening();
        let is_here =
            evening.place_of(&name).is_some_and(|place| !evening.members[place].has_left());
        if evening.is_over() && !is_here {
            let wording = Wording {
                text: Message::AskReopen(name.clone()),
                no: Message::NoLeaveIt,
                yes: Message::YesReopen,
            };
            shared.ask(wording, self.step(Change::Join(name)));
        } else {
            shared.club(self.effect(Change::Join(name)));
        }
    }

    pub(super) fn rename(&mut self, shared: &mut Shared, fields: &[String]) {
        let [Some(old), Some(new)] = [0, 1].map(|field| Name::new(fields.get(field)?)) else {
            return shared.warn(Message::TwoNamesNeeded);
        };
        self.results.forget();
        let is_a_merge = !new.is_same_as(&old)
            && self.known.iter().chain(self.files.term.names()).any(|known| known.is_same_as(&new));
        let text = Message::AskMerge(old.clone(), new.clone());
        let effect = ClubEffect::Rename { evening: self.evening().number, old, new };
        if is_a_merge {
            let wording = Wording { text, no: Message::NoLeaveIt, yes: Message::YesSameChild };
            shared.ask(wording, Step::Effect(Effect::Club(effect)));
        } else {
            shared.club(effect);
        }
    }

    fn selected_name(&self) -> Option<Name> {
        let rows = match self.view {
            ClubView::Round(_) => return None,
            ClubView::Standings => self.evening().standings(),
            ClubView::Term => self.files.term.standings(),
        };
        rows.into_iter().nth(self.list.selected()).map(|row| row.name)
    }

    pub(super) fn member_bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let latecomer = Prompt::names(Message::WhoHasCome, [(Message::YourName, None)]);
        let selected = self.selected_name();
        let names = Prompt::names(
            Message::Rename,
            [(Message::OldName, selected.as_ref()), (Message::NewName, None)],
        );
        let mut bindings = vec![
            Binding::with_prompt(Message::SomeoneJoins, latecomer, Self::take_latecomer)
                .letter('a')
                .in_menu(),
            Binding::opening(Message::SomeoneLeaves, Page::Leavers).in_menu(),
            Binding::with_prompt(Message::OpenRename, names, Self::rename).in_menu(),
        ];
        let here =
            self.evening().members.iter().enumerate().filter(|(_, member)| !member.has_left());
        bindings.extend(here.filter(|_| shared.is_menu_open).map(|(place, member)| {
            let name = member.name.clone();
            let line = Message::PlayerName(Player::Named(name.clone()));
            let leave = move |club: &mut Self, shared: &mut Shared| {
                let evening = club.evening();
                let is_playing = evening
                    .round(evening.current_round())
                    .any(|game| game.result.is_none() && game.side_of(place).is_some());
                let wording = Wording {
                    text: Message::AskLeaving(name.clone(), is_playing),
                    no: Message::NoLeaveIt,
                    yes: Message::YesLeaving,
                };
                shared.ask(wording, club.step(Change::Leave(name)));
            };
            Binding::new(line, leave).numbered(place).on_page(Page::Leavers)
        }));
        bindings
    }
}

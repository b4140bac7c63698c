//! Who comes, who goes, and how their names are spelt.

use super::Club;
use crate::{
    app::{
        Action, Binding, ClubAction, ClubView, Page, Prompt, PromptKind, Question, Shared, Wording,
    },
    model::{Change, ClubFault, Name, Player},
    store::{Error, Write},
    text::Message,
};

pub fn spelling(typed: &Name, known: &Name) -> Wording {
    Wording::new(
        Message::AskSameChild(typed.clone(), known.clone()),
        Message::NoAnotherChild,
        Message::YesSameChild,
    )
}

impl Club {
    pub(super) fn take_latecomer(name: Name, shared: &mut Shared) {
        match name.other_spelling_among(&shared.store.known_players()).cloned() {
            Some(known) if known.is_same_as(&name) => shared.go(ClubAction::Join(known)),
            Some(known) => {
                shared.go(Question::new(spelling(&name, &known), ClubAction::Join(known))
                    .otherwise(ClubAction::Join(name)))
            }
            None => shared.go(ClubAction::Join(name)),
        }
    }

    pub(super) fn join(&mut self, name: Name, shared: &mut Shared) {
        let evening = self.evening();
        let is_here =
            evening.place_of(&name).is_some_and(|place| !evening.members[place].has_left());
        if evening.is_over() && !is_here {
            let wording = Wording::guard(
                Message::AskReopen(name.clone()),
                Message::NoLeaveIt,
                Message::YesReopen,
            );
            shared.go(Question::new(wording, ClubAction::Change(Change::Join(name))));
        } else {
            self.change(Change::Join(name), shared);
        }
    }

    pub(super) fn ask_about_leaving(&self, name: Name, shared: &mut Shared) {
        let evening = self.evening();
        let is_playing = evening.place_of(&name).is_some_and(|place| {
            evening
                .round(evening.current_round())
                .any(|game| game.result.is_none() && game.side_of(place).is_some())
        });
        let wording = Wording::guard(
            Message::AskLeaving(name.clone(), is_playing),
            Message::NoLeaveIt,
            Message::YesLeaving,
        );
        shared.go(Question::new(wording, ClubAction::Change(Change::Leave(name))));
    }

    pub(super) fn rename(&mut self, old: Name, new: Name, shared: &mut Shared) {
        let known = shared.store.known_players();
        let is_known = |name: &Name| {
            known.iter().chain(self.files.term.names()).any(|known| known.is_same_as(name))
        };
        if !is_known(&old) {
            shared.warn(Message::Trouble(Error::Club(ClubFault::NoSuchPlayer(old))));
        } else if !new.is_same_as(&old) && is_known(&new) {
            let wording = Wording::new(
                Message::AskMerge(old.clone(), new.clone()),
                Message::NoLeaveIt,
                Message::YesSameChild,
            );
            shared.go(Question::new(wording, ClubAction::Merge(old, new)));
        } else {
            self.merge(old, new, shared);
        }
    }

    /// An evening that cannot be read would keep the old name, so it stops the renaming.
    pub(super) fn merge(&mut self, old: Name, new: Name, shared: &mut Shared) {
        if let Some(fault) = self.files.faults.first() {
            return shared.warn(Message::Trouble(fault.clone()));
        }
        self.results.forget();
        if shared.save(Write::Rename(self.evening().number, old.clone(), new.clone())) {
            self.refresh(shared);
            shared.tell(Message::Renamed(old, new));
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

    pub(super) fn member_bindings(&self, shared: &Shared) -> Vec<Binding> {
        let latecomer = Prompt::names(PromptKind::Latecomer, [(Message::YourName, None)]);
        let selected = self.selected_name();
        let names = Prompt::names(
            PromptKind::Rename,
            [(Message::OldName, selected.as_ref()), (Message::NewName, None)],
        );
        let mut bindings = vec![
            Binding::new(Message::SomeoneJoins, latecomer).letter('a').in_menu(),
            Binding::new(Message::SomeoneLeaves, Action::Menu(Page::Leavers)).in_menu(),
            Binding::new(Message::OpenRename, names).in_menu(),
        ];
        let here = self
            .evening()
            .members
            .iter()
            .filter(|member| shared.is_menu_open && !member.has_left());
        bindings.extend(here.map(|member| {
            let line = Message::PlayerName(Player::Named(member.name.clone()));
            Binding::new(line, ClubAction::Leave(member.name.clone())).on_page(Page::Leavers)
        }));
        bindings
    }
}

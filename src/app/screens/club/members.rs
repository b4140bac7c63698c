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

/// A new child may have the name of one who is away.
pub fn namesake(known: &Name, yes: impl Into<Action>) -> Question {
    let wording = Wording::guard(
        Message::AskNamesake(known.clone()),
        Message::NoAnotherChild,
        Message::YesSameChild,
    );
    Question::new(wording, yes).otherwise(Action::Warn(Message::Trouble(Error::Club(
        ClubFault::NamedTwice(known.clone()),
    ))))
}

impl Club {
    pub(super) fn take_latecomer(&self, name: Name, shared: &mut Shared) {
        let absentee = self.files.term.names().find(|known| known.is_same_as(&name));
        if let Some(known) = absentee.filter(|_| self.evening().place_of(&name).is_none()) {
            return shared.go(namesake(known, ClubAction::Join(known.clone())));
        }
        match name.other_spelling_among(&shared.store.known_players()).cloned() {
            Some(known) if known.is_same_as(&name) => shared.go(ClubAction::Join(known)),
            Some(known) => {
                shared.go(Question::new(spelling(&name, &known), ClubAction::Join(known))
                    .otherwise(ClubAction::Join(name)))
            }
            None => shared.go(ClubAction::Join(name)),
        }
    }

    /// A child of the term, whose name may have been typed without its accent or its hamza.
    pub(super) fn as_it_is_spelt(&self, typed: Name) -> Name {
        let tonight = self.evening().members.iter().map(|member| &member.name);
        let known: Vec<_> = tonight.chain(self.files.term.names()).cloned().collect();
        typed.other_spelling_among(&known).cloned().unwrap_or(typed)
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
        let rounds = evening
            .place_of(&name)
            .into_iter()
            .flat_map(|place| evening.lost_by_leaving(place))
            .map(|game| game.round);
        let wording = Wording::guard(
            Message::AskLeaving(name.clone(), rounds.min()),
            Message::NoLeaveIt,
            Message::YesLeaving,
        );
        shared.go(Question::new(wording, ClubAction::Change(Change::Leave(name))));
    }

    pub(super) fn ask_about_removing(&self, name: Name, shared: &mut Shared) {
        let played = self
            .evening()
            .standings()
            .iter()
            .find(|row| row.name.is_same_as(&name))
            .map_or(0, |row| row.figures()[0]);
        let wording = Wording::guard(
            Message::AskRemove(name.clone(), played),
            Message::NoLeaveIt,
            Message::YesDoIt,
        );
        shared.go(Question::new(wording, ClubAction::Change(Change::Remove(name))));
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
        if let Some(fault) =
            self.files.faults.iter().find(|fault| !matches!(fault, Error::Missing(_)))
        {
            return shared.warn(Message::Trouble(fault.clone()));
        }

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
        let two =
            |kind| Prompt::names(kind, [(Message::YourName, None), (Message::YourName, None)]);
        let mut bindings = vec![
            Binding::new(Message::SomeoneJoins, latecomer).letter('a').in_menu(),
            Binding::new(Message::SomeoneLeaves, Action::Menu(Page::Leavers)).in_menu(),
            Binding::new(Message::Mend, Action::Menu(Page::Mend)).in_menu(),
            Binding::new(Message::OpenRename, names).on_page(Page::Mend),
            Binding::new(Message::SwapTwo, two(PromptKind::Swap)).on_page(Page::Mend),
            Binding::new(Message::AddAGame, two(PromptKind::AddGame)).on_page(Page::Mend),
            Binding::new(Message::RemoveAName, Action::Menu(Page::Unwanted)).on_page(Page::Mend),
        ];
        bindings.extend(self.evening().members.iter().filter(|_| shared.is_menu_open).map(
            |member| {
                Binding::new(
                    Message::PlayerName(Player::Named(member.name.clone())),
                    ClubAction::Remove(member.name.clone()),
                )
                .on_page(Page::Unwanted)
            },
        ));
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

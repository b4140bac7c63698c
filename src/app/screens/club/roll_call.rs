//! Beginning an evening: who is here, the rounds, the rules and the clock. It starts from the last one.

use std::path::Path;

use checkers::Rules;

use super::{
    bindings::group_lines,
    class_list,
    members::{namesake, spelling},
};
use crate::{
    app::{
        Action, Binding, Key, Page, Question, Remark, RollCallAction, Screen, Shared, Shown,
        Wording,
        form::{Field, Fields, Form, FormLine, Then},
        list::{Direction, beside},
        menu, other_rules,
        text_field::TextField,
    },
    exchange::{self, ListSource, NameList},
    model::{ClubFault, Evening, MOST_PLAYERS, Name, Player, Schedule, TimeControl},
    store::{self, FileError, Write},
    text::{Message, Subject, Word},
};

/// An hour holds about so many.
const USUAL_ROUNDS: u32 = 3;
const MOST_ROUNDS_OFFERED: u32 = 9;

pub struct RollCall {
    typed: TextField,
    /// Each with whether they are here.
    names: Vec<(Name, bool)>,
    /// Those who have been typed or pasted.
    added: Vec<Name>,
    /// Those of them that resemble another name, and are still to be asked about.
    doubtful: Vec<(Name, Name)>,
    /// `None` until it is chosen. It then follows the number of players.
    schedule: Option<Schedule>,
    rules: Rules,
    control: Option<TimeControl>,
    /// `None` for the club's first evening.
    is_a_new_term: Option<bool>,
    /// Whether leaving would throw away any typing or ticking.
    is_changed: bool,
    group: Option<Name>,
    /// Those that have a name.
    pub groups: Vec<Name>,
    /// The answers to the last question about a file.
    answers: Vec<Binding>,
}

#[derive(Clone, Copy)]
pub enum Line {
    NextName,
    Start,
    Rounds,
    Rules,
    Clock,
    NewTerm,
    File,
    Groups,
    /// By its place among the names.
    Name(usize),
}

impl RollCall {
    pub fn new(
        known: Vec<Name>,
        last: Option<&Evening>,
        rules: Rules,
        group: Option<Name>,
    ) -> Self {
        let came = |name: &Name| last.is_some_and(|last| last.place_of(name).is_some());
        Self {
            typed: TextField::name(None),
            names: known.into_iter().map(|name| (name.clone(), came(&name))).collect(),
            added: Vec::new(),
            doubtful: Vec::new(),
            schedule: last.map(|last| last.schedule),
            rules: last.map_or(rules, |last| last.rules),
            control: last.and_then(|last| last.control),
            is_a_new_term: last.map(|_| false),
            is_changed: false,
            group,
            groups: Vec::new(),
            answers: Vec::new(),
        }
    }

    pub fn follows_an_evening(&self) -> bool {
        self.is_a_new_term.is_some()
    }

    pub fn present(&self) -> Vec<Name> {
        self.names.iter().filter(|(_, is_here)| *is_here).map(|(name, _)| name.clone()).collect()
    }

    fn schedule(&self) -> Schedule {
        let usual = if self.present().len() == 2 { 1 } else { USUAL_ROUNDS };
        self.schedule.unwrap_or(Schedule::Rounds(usual))
    }

    pub fn add(&mut self, name: Name, shared: &mut Shared) {
        let is_it = |known: &Name| known.is_same_as(&name);
        if self.added.iter().any(is_it) && self.present().iter().any(is_it) {
            return shared.warn(Message::Trouble(store::Error::Club(ClubFault::NamedTwice(name))));
        }
        self.is_changed = true;
        self.added.push(name.clone());

        if let Some((_, is_here)) = self.names.iter_mut().find(|(known, _)| is_it(known)) {
            *is_here = true;
            return;
        }
        let similar = self.names.iter().find(|(known, _)| known.resembles(&name));
        self.doubtful.extend(similar.map(|(known, _)| (name.clone(), known.clone())));
        let place = self.names.iter().take_while(|(known, _)| self.added.contains(known)).count();
        self.names.insert(place, (name, true));
    }

    /// What may not be a child is listed too, for the leader to tick.
    fn take_list(&mut self, NameList { names, left_out, .. }: NameList, shared: &mut Shared) {
        if !left_out.is_empty() {
            shared.warn(Message::LeftUnticked(left_out.len()));
        }
        for name in left_out.iter().filter_map(|line| Name::new(line)) {
            if !self.names.iter().any(|(known, _)| known.is_same_as(&name)) {
                self.names.push((name, false));
            }
        }
        for name in names.into_iter().take(2 * MOST_PLAYERS) {
            self.add(name, shared);
        }
        self.ask_about_the_next_doubt(shared);
    }

    fn read(&mut self, source: &ListSource, shared: &mut Shared) {
        // Standard input is the keyboard here.
        let path = Path::new(".").join(&source.path);
        match exchange::read_names(&ListSource { path, ..source.clone() }) {
            Ok(mut list) => {
                // The cells that the columns were chosen by may be headings, or a child.
                if !list.is_headed && !source.columns.is_empty() && !list.names.is_empty() {
                    list.left_out.push(list.names.remove(0).as_str().into());
                }
                self.take_list(list, shared);
            }
            Err(FileError::WhichSheet(_, names)) => {
                self.ask(Page::Sheets, class_list::sheets(source, &names), shared)
            }
            Err(FileError::WhichColumn(_, top)) => {
                self.ask(Page::Columns, class_list::columns(source, &top), shared)
            }
            Err(error) => {
                shared.go(class_list::prompt(&source.path));
                shared.warn(Message::FileTrouble(error));
            }
        }
    }

    fn ask(&mut self, page: Page, answers: Vec<Binding>, shared: &mut Shared) {
        self.answers = answers;
        shared.go(Action::Menu(page));
    }

    fn ask_about_the_next_doubt(&mut self, shared: &mut Shared) {
        if let Some((typed, known)) = self.doubtful.pop() {
            let answer =
                |is_the_same| RollCallAction::Spelling(typed.clone(), known.clone(), is_the_same);
            shared
                .go(Question::new(spelling(&typed, &known), answer(true)).otherwise(answer(false)));
        }
    }

    fn start(&mut self, schedule: Schedule, shared: &mut Shared) {
        match Evening::new(self.present(), self.rules, self.control, schedule) {
            Ok(evening) => {
                let is_a_new_term = self.is_a_new_term == Some(true);
                let evening = shared.store.plan_evening(evening, is_a_new_term);
                shared.save(Write::NewEvening(Box::new(evening)));
                shared.go(Action::OpenClub(None));
            }
            Err(fault) => shared.warn(Message::Trouble(store::Error::Club(fault))),
        }
    }

    fn back(&mut self, shared: &mut Shared) {
        if !self.typed.is_empty() {
            self.typed.clear();
        } else if self.is_changed {
            let wording =
                Wording::guard(Message::AskDropTheRoll, Message::NoGoOnWithIt, Message::YesDropIt);
            shared.go(Question::new(wording, Action::Back));
        } else {
            shared.go(Action::Back);
        }
    }
}

impl Screen for Form<RollCall> {
    fn subject(&self) -> Subject {
        Subject::RollCall
    }

    fn shown(&self) -> Shown<'_> {
        Shown::RollCall(self)
    }

    fn rules(&self, _: &Shared) -> Option<Rules> {
        Some(self.fields.rules)
    }
}

impl Fields for RollCall {
    type Id = Line;

    fn title(&self) -> Message {
        self.group.clone().map_or(Message::NewEvening, Message::NewEveningOf)
    }

    /// While a name is being typed, only those that begin so are listed.
    fn ids(&self) -> Vec<Line> {
        let mut lines = vec![Line::NextName];
        if self.typed.is_empty() {
            lines.extend([Line::Start, Line::Rounds, Line::Rules, Line::Clock]);
            lines.extend(self.is_a_new_term.map(|_| Line::NewTerm));
            lines.push(Line::File);
            // A group with no evening has no other screen from which to leave it.
            let has_groups = self.group.is_some() || !self.groups.is_empty();
            lines.extend((has_groups && !self.follows_an_evening()).then_some(Line::Groups));
        }
        let fits = |&place: &usize| self.names[place].0.begins_with(self.typed.text());
        lines.extend((0..self.names.len()).filter(fits).map(Line::Name));
        lines
    }

    fn line(&self, line: Line) -> FormLine<'_> {
        let field = match line {
            Line::NextName => return Field::Text(&self.typed).labelled(Message::WhoIsNew),
            Line::Start => Field::Button(Message::StartEvening(self.present().len())),
            Line::Rounds => Field::Choice(match self.schedule() {
                Schedule::AllPlayAll => Message::AllPlayAll,
                Schedule::Rounds(count) => Message::RoundsChoice(count),
            }),
            Line::Rules => Field::Choice(Message::RulesName(self.rules)),
            Line::Clock => Field::Choice(Message::ClockChoice(self.control)),
            Line::NewTerm => Field::Choice(Message::TermChoice(self.is_a_new_term == Some(true))),
            Line::File => Field::Button(Message::NamesFromAFile),
            Line::Groups => Field::Button(Message::Groups),
            Line::Name(place) => {
                let (name, is_here) = self.names[place].clone();
                let tick = Field::Tick(Message::PlayerName(Player::Named(name)), is_here);
                return if place == 0 { tick.labelled(Message::WhoIsHere) } else { tick.line() };
            }
        };
        field.line()
    }

    fn text_mut(&mut self, _: Line) -> Option<&mut TextField> {
        Some(&mut self.typed)
    }

    fn change(&mut self, line: Line, direction: Direction) {
        match line {
            Line::Rounds => {
                let offered: Vec<_> = (1..=MOST_ROUNDS_OFFERED).map(Schedule::Rounds).collect();
                let now = Some(self.schedule()).filter(|&now| now != Schedule::AllPlayAll);
                self.schedule =
                    Some(beside(&offered, now, direction).unwrap_or(Schedule::AllPlayAll));
            }
            Line::Rules => self.rules = other_rules(self.rules),
            Line::Clock => self.control = beside(&TimeControl::USUAL, self.control, direction),
            Line::NewTerm => self.is_a_new_term = self.is_a_new_term.map(|is_new| !is_new),
            Line::Name(place) => {
                self.names[place].1 ^= true;
                self.is_changed = true;
            }
            Line::NextName | Line::Start | Line::File | Line::Groups => {}
        }
    }

    fn enter(&mut self, line: Line, shared: &mut Shared) -> Then {
        match (line, Name::new(self.typed.text())) {
            (Line::NextName, Some(name)) => {
                shared.go(RollCallAction::Add(name));
            }
            _ if shared.enter_guard.is_hasty() => {}
            (Line::NextName, None) if self.typed.is_empty() => return Then::NextLine,
            (Line::Start, _) => shared.go(RollCallAction::Start(self.schedule())),
            (Line::File, _) => shared.go(class_list::prompt(Path::new(""))),
            (Line::Groups, _) => shared.go(Action::Menu(Page::Groups)),
            _ => self.change(line, Direction::Next),
        }
        if self.typed.is_empty() {
            return Then::Stay;
        }
        self.typed.clear();
        Then::FirstLine
    }

    fn enter_label(&self, line: Line) -> Message {
        if let Line::Start = line { Message::Start } else { Message::Choose }
    }

    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let back = Binding::new(Message::Back, RollCallAction::Back);
        let back = back.key(Key::Esc).word(Word::Leave).in_footer().in_help();
        let mut bindings = vec![
            back,
            menu::quit(),
            Binding::new(Message::NamesFromAFile, class_list::prompt(Path::new(""))),
        ];
        bindings.extend(group_lines(&self.groups));
        bindings.extend(self.answers.iter().cloned());
        bindings.push(menu::next_language());
        bindings.extend(self.typed.is_empty().then(menu::help));
        bindings
    }

    /// A whole list can be pasted.
    fn take_paste(&mut self, text: &str, shared: &mut Shared) -> bool {
        match exchange::names_in(text, &[]) {
            Ok(list) if list.names.len() < 2 => return false,
            Ok(list) => self.take_list(list, shared),

            Err(_) => shared.warn(Message::PasteOneColumn),
        }
        true
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::RollCall(action) = action else { return };
        match action {
            RollCallAction::Add(name)
                if self
                    .names
                    .iter()
                    .any(|(known, is_here)| known.is_same_as(&name) && !is_here)
                    && self.follows_an_evening() =>
            {
                shared.go(namesake(&name, RollCallAction::Tick(name.clone())))
            }
            RollCallAction::Add(name) | RollCallAction::Tick(name) => {
                self.add(name, shared);
                self.ask_about_the_next_doubt(shared);
            }
            RollCallAction::Spelling(typed, known, is_the_same) => {
                if is_the_same {
                    self.names.retain(|(name, _)| *name != typed);
                    self.names
                        .iter_mut()
                        .filter(|(name, _)| *name == known)
                        .for_each(|(_, is_here)| *is_here = true);
                }
                self.ask_about_the_next_doubt(shared);
            }
            RollCallAction::Afresh(rules) => {
                let known = self.names.drain(..).map(|(name, _)| name).collect();
                *self = Self::new(known, None, rules, self.group.take());
            }
            RollCallAction::Start(schedule) => self.start(schedule, shared),
            RollCallAction::Read(source) => self.read(&source, shared),
            RollCallAction::ChooseColumn(source, top) => {
                self.ask(Page::OtherColumn, class_list::other_columns(&source, &top), shared)
            }
            RollCallAction::Back => self.back(shared),
        }
    }

    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        vec![Remark::plain(Message::EnterTheNames)]
    }
}

//! Learn: the path, with the next step chosen. Nothing on it is locked.

use checkers::{BySide, Game, Rules, Side, engine::Level};

use super::club::spelling;
use crate::{
    app::{
        Action, Binding, Choice, Choices, Controller, Ending, Exercise, Gesture, Key, LearnAction,
        List, Page, Prompt, PromptKind, PuzzleSet, Question, Remark, Screen, Shared, Shown, Target,
        Wording, menu, other_rules,
    },
    coach::{Drill, Idea, PATH, Unit, headway},
    model::{Computer, Name, Players, Progress, Session},
    store::Write,
    text::{Message, Subject},
};

pub struct Learn {
    child: Option<Name>,
    rules: Rules,
    /// For each unit of the path, which of its parts are done.
    pub done: Vec<Vec<bool>>,
    /// Everyone who is known, with the steps that they have done.
    children: Vec<(Name, usize)>,
    /// The child's line, and then the units.
    list: List,
}

impl Learn {
    pub fn new(child: Option<Name>, rules: Rules, shared: &mut Shared) -> Self {
        let (attempts, fault) = shared.store.attempts();
        if let Some(fault) = fault {
            shared.warn(Message::Trouble(fault));
        }
        shared.learning = Some((child.clone(), rules));
        let progress = Progress::of(&attempts, child.as_ref(), rules);
        let done = PATH.iter().map(|unit| unit.parts(&progress, rules)).collect();
        let begun = headway(&attempts).into_iter().filter(|row| row.rules == rules);
        let mut children: Vec<_> = begun.map(|row| (row.name, row.steps[0])).collect();
        for name in shared.store.known_players() {
            if !children.iter().any(|(known, _)| known.is_same_as(&name)) {
                children.push((name, 0));
            }
        }
        Self { list: List::at(1 + Unit::next(&progress, rules)), child, rules, done, children }
    }

    /// The place of the selected unit.
    pub fn selected(&self) -> Option<usize> {
        self.list.selected().checked_sub(1)
    }

    /// At its first part that is not done.
    fn begin(&mut self, place: usize, shared: &mut Shared) {
        let (Some(&unit), Some(done)) = (PATH.get(place), self.done.get(place)) else { return };
        let left = done.iter().position(|&is_done| !is_done);
        let (part, rules) = (left.unwrap_or(0), self.rules);
        match unit {
            Unit::Rules => Exercise::open_lesson(part, rules, true, shared),
            Unit::Idea(idea) if left.is_none() => shared.go(self.puzzles(vec![idea], None)),
            Unit::Idea(idea) => Exercise::open_idea(idea, part, rules, shared),
            Unit::Puzzles(target) if left.is_some() => {
                shared.go(self.puzzles(Unit::ideas_before(place), Some(target)))
            }
            Unit::Puzzles(_) => shared.go(self.puzzles(Vec::new(), None)),
            Unit::Endings => shared.open(Ending::on_the_path(Drill::ALL[part], rules)),
            Unit::Opponent(level) => self.play(level, shared),
        }
    }

    fn puzzles(&self, ideas: Vec<Idea>, target: Option<usize>) -> Action {
        Action::Puzzles(Some(Box::new(PuzzleSet {
            rules: self.rules,
            player: self.child.clone(),
            file: None,
            ideas,
            target,
        })))
    }

    fn play(&self, level: Level, shared: &mut Shared) {
        let names = BySide { black: self.child.clone(), white: None };
        let players = Players { names, computer: Some(Computer { side: Side::White, level }) };
        let session = Session::new(Game::new(self.rules), players, None);
        shared.go(Action::begin(Session { is_on_the_path: true, ..session }, Message::GoodLuck));
    }

    /// A child who has begun with no name may want to keep what they have done.
    fn change_child(&mut self, child: Option<Name>, shared: &mut Shared) {
        let known: Vec<_> = self.children.iter().map(|(name, _)| name.clone()).collect();
        if let Some((typed, known)) =
            child.as_ref().and_then(|typed| Some((typed, typed.other_spelling_among(&known)?)))
        {
            let question = Question::new(
                spelling(typed, known),
                LearnAction::ChangeChild(Some(known.clone())),
            );
            return shared.go(question.otherwise(LearnAction::Welcome(typed.clone(), false)));
        }
        let has_nameless_progress =
            self.child.is_none() && self.done.iter().flatten().any(|&is_done| is_done);
        let Some(name) = child.clone().filter(|_| has_nameless_progress) else {
            *self = Self::new(child, self.rules, shared);
            return;
        };
        let wording = Wording::new(
            Message::AskClaimProgress(name.clone()),
            Message::NoAnotherChild,
            Message::YesMine,
        );
        let answer = |is_theirs| LearnAction::Welcome(name.clone(), is_theirs);
        shared.go(Question::new(wording, answer(true)).otherwise(answer(false)));
    }

    pub fn choices(&self) -> Choices {
        let child =
            Choice { name: Message::Learner(self.child.clone()), key: None, is_available: true };
        let items = [child].into_iter().chain((0..PATH.len()).map(|place| self.line(place)));
        Choices {
            title: Some(Message::LearnTitle(self.child.clone())),
            items: items.collect(),
            list: self.list,
        }
    }

    /// What Enter does on the selected line.
    fn chosen(&self) -> Action {
        match self.selected() {
            Some(place) => LearnAction::Begin(place).into(),
            None if self.children.is_empty() => self.prompt(),
            None => Action::Menu(Page::Children),
        }
    }

    fn prompt(&self) -> Action {
        Prompt::names(PromptKind::Learner, [(Message::YourName, self.child.as_ref())]).into()
    }

    fn line(&self, place: usize) -> Choice {
        let done = self.done[place].iter().filter(|&&is_done| is_done).count();
        let key = match self.done[place].len() {
            count if done == count => Some(Message::UnitIsDone),
            count => (done > 0).then_some(Message::UnitProgress(done, count)),
        };
        Choice { name: Message::UnitName(PATH[place]), key, is_available: true }
    }
}

impl Screen for Learn {
    fn subject(&self) -> Subject {
        Subject::Path
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Learn(self)
    }

    fn rules(&self, _: &Shared) -> Option<Rules> {
        Some(self.rules)
    }
}

impl Controller for Learn {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let change =
            Binding::new(Message::ChangeChild, self.prompt()).letter('p').in_footer().in_menu();
        let mut bindings = match self.selected() {
            Some(_) => menu::on_enter(Binding::new(Message::Start, self.chosen()).without_a_word()),
            None => menu::on_enter(Binding::new(Message::Choose, self.chosen()).without_a_word()),
        };
        if shared.is_menu_open {
            let line = |(name, steps): &(Name, usize)| {
                Binding::new(
                    Message::ChildLine(name.clone(), *steps, PATH.len()),
                    LearnAction::ChangeChild(Some(name.clone())),
                )
            };
            let lines = self
                .children
                .iter()
                .map(line)
                .chain([Binding::new(Message::ChangeChild, self.prompt())]);
            bindings.extend(lines.map(|line| line.on_page(Page::Children)));
        }
        bindings.push(change);
        bindings.push(Binding::label(Message::KeyUpAndDown, Message::Choose).in_footer().in_help());
        bindings
            .push(Binding::new(Message::RulesName(self.rules), LearnAction::OtherRules).in_menu());
        bindings.extend(menu::bindings(Subject::Path, shared));
        bindings
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::Learn(action) = action else { return };
        match action {
            LearnAction::Begin(place) => self.begin(place, shared),
            LearnAction::OtherRules => {
                *self = Self::new(self.child.clone(), other_rules(self.rules), shared)
            }
            LearnAction::ChangeChild(child) => self.change_child(child, shared),
            LearnAction::Welcome(name, takes_progress) => {
                if takes_progress {
                    shared.save(Write::Claim(name.clone()));
                }
                *self = Self::new(Some(name), self.rules, shared);
            }
        }
    }

    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        if !self.done.iter().flatten().any(|&is_done| !is_done) {
            return vec![Remark::news(Message::PathIsDone)];
        }
        let about = |place: usize| match PATH[place] {
            Unit::Idea(_) if !self.done[place].contains(&false) => Message::PractiseMore,
            unit => Message::UnitAbout(unit),
        };
        Vec::from_iter(self.selected().map(about).map(Remark::plain))
    }

    fn press(&mut self, key: Key, _: &mut Shared) {
        self.list.press(key, 1 + PATH.len());
    }

    /// The first click selects a line, and the second is Enter.
    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) if index == self.list.selected() => {
                shared.go(self.chosen());
            }
            Gesture::Press(Target::Item(index)) if index <= PATH.len() => self.list.click(index),
            _ => {}
        }
    }
}

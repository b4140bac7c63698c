//! Learn: the path, with the next step chosen. Nothing on it is locked.

use checkers::{BySide, Game, Rules, Side, engine::Level};

use crate::{
    app::{
        Binding, Bindings, Choice, Choices, Controller, Effect, Ending, Exercise, Gesture, Key,
        List, Prompt, PuzzleSet, Remark, Screen, Shared, Shown, Step, Target, Wording,
        binding::Commands, menu, other_rules,
    },
    coach::{Drill, PATH, Unit},
    model::{Attempt, Computer, Name, Players, Progress, Session, western_digits},
    text::{Message, Subject},
};

/// Whose progress is wanted.
#[derive(Clone)]
pub enum Learner {
    Chosen(Option<Name>),
    /// Whoever learnt here last.
    Last,
}

pub struct Learn {
    child: Option<Name>,
    rules: Rules,
    /// For each unit of the path, which of its parts are done.
    done: Vec<Vec<bool>>,
    /// The child's line, and then the units.
    list: List,
}

impl Learn {
    /// For whoever is learning already, or else whoever is at the keys.
    pub fn open(shared: &mut Shared) {
        shared.in_context(|context, shared| {
            let session = context.session;
            let at_the_keys = session.players.names[session.person_at_the_keys()].clone();
            let (learner, rules) = match shared.learning.clone() {
                Some((child, rules)) => (Learner::Chosen(child), rules),
                None => (
                    at_the_keys.map_or(Learner::Last, |name| Learner::Chosen(Some(name))),
                    session.game().rules(),
                ),
            };
            shared.effects.push(Effect::OpenLearn(learner, rules));
        });
    }

    pub fn new(learner: Learner, rules: Rules, attempts: &[Attempt], shared: &mut Shared) -> Self {
        let child = match learner {
            Learner::Chosen(child) => child,
            Learner::Last => attempts
                .iter()
                .rfind(|attempt| !attempt.event.rates_a_puzzle())
                .and_then(|last| last.player.clone()),
        };
        shared.learning = Some((child.clone(), rules));
        let progress = Progress::of(attempts, child.as_ref(), rules);
        let done = PATH.iter().map(|unit| unit.parts(&progress, rules)).collect();
        Self { list: List::at(1 + Unit::next(&progress, rules)), child, rules, done }
    }

    fn selected(&self) -> Option<usize> {
        self.list.selected().checked_sub(1)
    }

    /// At its first part that is not done.
    fn begin(&mut self, place: usize, shared: &mut Shared) {
        let (Some(&unit), Some(done)) = (PATH.get(place), self.done.get(place)) else { return };
        let left = done.iter().position(|&is_done| !is_done);
        let (part, rules) = (left.unwrap_or(0), self.rules);
        match unit {
            Unit::Rules => Exercise::open_lesson(part, rules, shared),
            Unit::Idea(idea) => Exercise::open_idea(idea, part, rules, shared),
            Unit::Puzzles(target) => {
                let set = PuzzleSet {
                    rules,
                    player: self.child.clone(),
                    file: None,
                    target: left.map(|_| target),
                };
                shared.effects.push(Effect::OpenPuzzles(set));
            }
            Unit::Endings => shared.open(Ending::on_the_path(Drill::ALL[part], rules)),
            Unit::Opponent(level) => self.play(level, shared),
        }
    }

    fn play(&self, level: Level, shared: &mut Shared) {
        let names = BySide { black: self.child.clone(), white: None };
        let players = Players { names, computer: Some(Computer { side: Side::White, level }) };
        let session = Session::new(Game::new(self.rules), players, None);
        shared.begin(Session { is_on_the_path: true, ..session }, Message::GoodLuck);
    }

    /// A child who has begun with no name may want to keep what they have done.
    fn change_child(&mut self, shared: &mut Shared, fields: &[String]) {
        let child = fields.first().and_then(|name| Name::new(name));
        let open = Effect::OpenLearn(Learner::Chosen(child.clone()), self.rules);
        let has_nameless_progress =
            self.child.is_none() && self.done.iter().flatten().any(|&is_done| is_done);
        let Some(name) = child.filter(|_| has_nameless_progress) else {
            return shared.effects.push(open);
        };
        let wording = Wording {
            text: Message::AskClaimProgress(name.clone()),
            no: Message::NoAnotherChild,
            yes: Message::YesMine,
        };
        shared.ask_either(
            wording,
            Step::Effect(Effect::ClaimProgress(name, self.rules)),
            Step::Effect(open),
        );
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

impl Bindings for Learn {
    fn bindings(&self, shared: &Shared) -> Vec<Binding<Self>> {
        let rules = self.rules;
        let prompt =
            Prompt::names(Message::WhoIsLearning, [(Message::YourName, self.child.as_ref())]);
        let change = Binding::with_prompt(Message::ChangeChild, prompt, Self::change_child)
            .letter('p')
            .in_footer()
            .in_menu();
        let switch = |learn: &mut Self, shared: &mut Shared| {
            shared.effects.push(Effect::OpenLearn(
                Learner::Chosen(learn.child.clone()),
                other_rules(learn.rules),
            ));
        };
        let mut bindings = match self.selected() {
            Some(place) => {
                let begin = Binding::new(Message::Start, move |learn: &mut Self, shared| {
                    learn.begin(place, shared)
                });
                vec![begin.key(Key::Enter).in_footer().in_help().guarded(), change]
            }
            None => vec![change.key(Key::Enter)],
        };
        bindings.push(Binding::label(Message::KeyUpAndDown, Message::Choose).in_footer().in_help());
        bindings.push(Binding::new(Message::RulesName(rules), switch).in_menu());
        bindings.extend(menu::bindings(Subject::Path, shared));
        bindings
    }
}

impl Screen for Learn {
    fn subject(&self) -> Subject {
        Subject::Path
    }

    fn shown(&self) -> Shown<'_> {
        let child =
            Choice { name: Message::Learner(self.child.clone()), key: None, is_available: true };
        let items = [child].into_iter().chain((0..PATH.len()).map(|place| self.line(place)));
        Shown::List(Choices {
            title: Some(Message::LearnTitle(self.child.clone())),
            items: items.collect(),
            list: self.list,
        })
    }

    fn rules(&self, _: &Shared) -> Option<Rules> {
        Some(self.rules)
    }
}

impl Controller for Learn {
    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        if !shared.is_plain() {
            return self
                .selected()
                .map(|place| Remark::plain(Message::UnitAbout(PATH[place])))
                .into_iter()
                .collect();
        }
        let line = |(place, done): (usize, &Vec<bool>)| {
            Message::UnitLine(
                place + 1,
                PATH[place],
                done.iter().filter(|&&is_done| is_done).count(),
                done.len(),
            )
        };
        self.done
            .iter()
            .enumerate()
            .map(line)
            .chain([Message::TypeAUnit(self.list.selected())])
            .map(Remark::plain)
            .collect()
    }

    fn press(&mut self, key: Key, _: &mut Shared) {
        self.list.press(key, 1 + PATH.len());
    }

    /// A unit's number, an empty line for the next unit, or `+` and another child's name.
    fn read(&mut self, line: &str, shared: &mut Shared) {
        let number =
            if line.is_empty() { Ok(self.list.selected()) } else { western_digits(line).parse() };
        match (number, line.strip_prefix('+')) {
            (_, Some(name)) => {
                shared.effects.push(Effect::OpenLearn(Learner::Chosen(Name::new(name)), self.rules))
            }
            (Ok(number), _) if (1..=PATH.len()).contains(&number) => self.begin(number - 1, shared),
            _ => shared.warn(Message::NotNow),
        }
    }

    /// The first click selects a line, and the second is Enter.
    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        match gesture {
            Gesture::Press(Target::Item(index)) if index == self.list.selected() => {
                self.request(&|command| command.keys.contains(&Key::Enter), shared);
            }
            Gesture::Press(Target::Item(index)) if index <= PATH.len() => self.list.click(index),
            _ => {}
        }
    }
}

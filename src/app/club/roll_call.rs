//! Beginning an evening: who is here, the rules and the clock.

use checkers::Rules;

use crate::{
    app::{
        Binding, Bindings, Controller, Effect, Gesture, Key, Remark, Shared, Step, Target, common,
        key::paste_into, language,
    },
    model::{ClubFault, Evening, LONGEST_NAME, Name, TimeControl},
    store,
    text::{Message, Word},
};

pub struct RollCall {
    pub typed: String,
    /// Each with whether they are here. Those who were typed come first.
    names: Vec<(Name, bool)>,
    rules: Rules,
    control: Option<TimeControl>,
    pub selected: usize,
}

pub enum Line<'a> {
    Field,
    Start(usize),
    Rules(Rules),
    Clock(Option<TimeControl>),
    Name(&'a Name, bool),
}

impl RollCall {
    pub(in crate::app) fn new(known: Vec<Name>, rules: Rules) -> Self {
        let names = known.into_iter().map(|name| (name, false)).collect();
        Self { typed: String::new(), names, rules, control: None, selected: 0 }
    }

    /// While a name is being typed, only those that begin so are listed.
    pub fn lines(&self) -> Vec<Line<'_>> {
        let mut lines = vec![Line::Field];
        if self.typed.is_empty() {
            lines.extend([
                Line::Start(self.present().len()),
                Line::Rules(self.rules),
                Line::Clock(self.control),
            ]);
        }
        let fitting = self.names.iter().filter(|(name, _)| name.begins_with(&self.typed));
        lines.extend(fitting.map(|(name, is_here)| Line::Name(name, *is_here)));
        lines
    }

    fn present(&self) -> Vec<Name> {
        self.names.iter().filter(|(_, is_here)| *is_here).map(|(name, _)| name.clone()).collect()
    }

    fn add(&mut self, name: Name, shared: &mut Shared) {
        match self.names.iter_mut().find(|(known, _)| known.is_same_as(&name)) {
            Some((_, true)) => {
                shared.warn(Message::Trouble(store::Error::Club(ClubFault::NamedTwice(name))))
            }
            Some((_, is_here)) => *is_here = true,
            None => {
                let place = self.names.iter().take_while(|(_, is_here)| *is_here).count();
                self.names.insert(place, (name, true));
            }
        }
    }

    fn start(&mut self, shared: &mut Shared) {
        match Evening::new(self.present(), self.rules, self.control) {
            Ok(evening) => shared.effects.push(Effect::BeginEvening(evening)),
            Err(fault) => shared.warn(Message::Trouble(store::Error::Club(fault))),
        }
    }

    fn choose(&mut self, shared: &mut Shared) {
        shared.notice.clear();
        match (self.lines().get(self.selected), Name::new(&self.typed)) {
            (Some(Line::Field), Some(name)) => self.add(name, shared),
            (Some(Line::Field), None) => self.selected = 1,
            (Some(Line::Start(_)), _) => self.start(shared),
            (Some(Line::Rules(rules)), _) => self.rules = common::other_rules(*rules),
            (Some(&Line::Clock(control)), _) => {
                self.control = common::following(&TimeControl::USUAL, control)
            }
            (Some(&Line::Name(name, _)), _) => {
                let name = name.clone();
                if let Some((_, is_here)) = self.names.iter_mut().find(|(known, _)| *known == name)
                {
                    *is_here = !*is_here;
                }
            }
            (None, _) => {}
        }
        if !self.typed.is_empty() {
            self.typed.clear();
            self.selected = 0;
        }
    }
}

impl Bindings for RollCall {
    fn bindings(&self, _: &Shared) -> Vec<Binding<Self>> {
        vec![
            Binding::new(Message::Choose, Self::choose).key(Key::Enter).hint(1),
            Binding::new(Message::Move, |_, _| {}).keys_name(Message::KeyArrows).hint(2),
            Binding::new(Message::Back, |_, shared| shared.go(Step::Back))
                .key(Key::Esc)
                .word(Word::Leave)
                .hint(3),
            common::quit(),
            language::next_language(),
        ]
    }
}

impl Controller for RollCall {
    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        vec![Remark::plain(if shared.is_in_words() {
            Message::TypeTheNames(self.present().len())
        } else {
            Message::EnterTheNames
        })]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        shared.notice.clear();
        let count = self.lines().len();
        match key {
            Key::Down | Key::Tab => self.selected = (self.selected + 1) % count,
            Key::Up | Key::BackTab => self.selected = (self.selected + count - 1) % count,
            Key::Char(' ') if self.selected > 0 => self.choose(shared),
            _ => {
                key.edit(&mut self.typed, LONGEST_NAME);
                self.selected = 0;
            }
        }
    }

    /// A whole list can be pasted.
    fn paste(&mut self, text: &str, shared: &mut Shared) {
        let names = store::names_in(&text.replace('\r', "\n")).names;
        self.selected = 0;
        if names.len() < 2 {
            return paste_into(&mut self.typed, text, LONGEST_NAME);
        }
        for name in names.into_iter().take(2 * crate::model::MOST_PLAYERS) {
            self.add(name, shared);
        }
    }

    fn read(&mut self, line: &str, shared: &mut Shared) {
        match Name::new(line) {
            Some(name) => self.add(name, shared),
            None => self.start(shared),
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        if let Gesture::Press(Target::Item(index)) = gesture {
            self.selected = index;
            if index > 0 {
                self.choose(shared);
            }
        }
    }
}

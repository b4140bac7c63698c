//! Beginning an evening: who is here, the rules and the clock.

use checkers::Rules;

use crate::{
    app::{
        Binding, Effect, Key, Remark, Screen, Shared, Shown, Step,
        form::{Field, Fields, Form, FormLine, Then},
        list::{Direction, beside},
        menu, other_rules,
        text_field::TextField,
    },
    model::{ClubFault, Evening, MOST_PLAYERS, Name, Player, TimeControl},
    store,
    text::{Message, Subject, Word},
};

pub struct RollCall {
    typed: TextField,
    /// Each with whether they are here. Those who were typed come first.
    names: Vec<(Name, bool)>,
    rules: Rules,
    control: Option<TimeControl>,
}

#[derive(Clone, Copy)]
pub enum Line {
    NextName,
    Start,
    Rules,
    Clock,
    /// By its place among the names.
    Name(usize),
}

impl RollCall {
    pub fn new(known: Vec<Name>, rules: Rules) -> Self {
        let names = known.into_iter().map(|name| (name, false)).collect();
        Self { typed: TextField::name(None), names, rules, control: None }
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
}

impl Screen for Form<RollCall> {
    fn subject(&self) -> Subject {
        Subject::RollCall
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Form(self.view())
    }

    fn rules(&self, _: &Shared) -> Option<Rules> {
        Some(self.fields.rules)
    }
}

impl Fields for RollCall {
    type Id = Line;

    fn title(&self) -> Message {
        Message::NewEvening
    }

    /// While a name is being typed, only those that begin so are listed.
    fn ids(&self) -> Vec<Line> {
        let mut lines = vec![Line::NextName];
        if self.typed.is_empty() {
            lines.extend([Line::Start, Line::Rules, Line::Clock]);
        }
        let fits = |&place: &usize| self.names[place].0.begins_with(self.typed.text());
        lines.extend((0..self.names.len()).filter(fits).map(Line::Name));
        lines
    }

    fn line(&self, line: Line) -> FormLine<'_> {
        let field = match line {
            Line::NextName => return Field::Text(&self.typed).labelled(Message::YourName),
            Line::Start => Field::Button(Message::StartEvening(self.present().len())),
            Line::Rules => Field::Choice(Message::RulesName(self.rules)),
            Line::Clock => Field::Choice(Message::ClockChoice(self.control)),
            Line::Name(place) => {
                let (name, is_here) = self.names[place].clone();
                Field::Tick(Message::PlayerName(Player::Named(name)), is_here)
            }
        };
        field.line()
    }

    fn text_mut(&mut self, _: Line) -> Option<&mut TextField> {
        Some(&mut self.typed)
    }

    fn change(&mut self, line: Line, direction: Direction) {
        match line {
            Line::Rules => self.rules = other_rules(self.rules),
            Line::Clock => self.control = beside(&TimeControl::USUAL, self.control, direction),
            Line::Name(place) => self.names[place].1 ^= true,
            Line::NextName | Line::Start => {}
        }
    }

    fn enter(&mut self, line: Line, shared: &mut Shared) -> Then {
        match (line, Name::new(self.typed.text())) {
            (Line::NextName, Some(name)) => self.add(name, shared),
            (Line::NextName, None) if self.typed.is_empty() => return Then::NextLine,
            (Line::Start, _) => self.start(shared),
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

    fn bindings(&self, _: &Shared) -> Vec<Binding<Form<Self>>> {
        let back = Binding::new(Message::Back, |_, shared| shared.go(Step::Back));
        let back = back.key(Key::Esc).word(Word::Leave).hint().described();
        let mut bindings = vec![back, menu::quit(), menu::next_language()];
        bindings.extend(self.typed.is_empty().then(menu::help));
        bindings
    }

    /// A whole list can be pasted.
    fn take_paste(&mut self, text: &str, shared: &mut Shared) -> bool {
        let names = crate::exchange::names_in(&text.replace('\r', "\n")).names;
        let is_a_list = names.len() > 1;
        for name in names.into_iter().take(2 * MOST_PLAYERS).filter(|_| is_a_list) {
            self.add(name, shared);
        }
        is_a_list
    }

    fn read(&mut self, line: &str, shared: &mut Shared) {
        match Name::new(line) {
            Some(name) => self.add(name, shared),
            None => self.start(shared),
        }
    }

    fn remarks(&self, shared: &Shared) -> Vec<Remark> {
        vec![Remark::plain(if shared.is_in_words() {
            Message::TypeTheNames(self.present().len())
        } else {
            Message::EnterTheNames
        })]
    }
}

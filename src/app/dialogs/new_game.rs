//! The New game form: who plays each side, the rules, the clock, and the rarer choices.

use checkers::{BySide, Game, Rules, Side, engine::Level};

use crate::{
    app::{
        Action, Shared,
        form::{Field, Fields, FormLine, Then},
        list::{Direction, beside},
        odds, other_rules,
        text_field::TextField,
    },
    model::{Computer, Name, Odds, OddsSize, Player, Players, Session, Terms, TimeControl},
    text::Message,
};

/// What has been chosen for a new game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NextGame {
    pub players: Players,
    pub rules: Rules,
    pub control: Option<TimeControl>,
    pub terms: Terms,
}

impl NextGame {
    pub fn like(session: &Session) -> Self {
        // The club's terms are not the players' own.
        let terms = if session.fixture.is_some() { Terms::default() } else { session.terms };
        let mut next = Self {
            players: session.players.clone(),
            rules: session.game().rules(),
            control: session.control(),
            terms,
        };
        next.seat(session.players.computer);
        next
    }

    /// The computer takes a side, and has no name there.
    pub fn seat(&mut self, computer: Option<Computer>) {
        self.players.computer = computer;
        if let Some(computer) = computer {
            self.players.names[computer.side] = None;
        }
    }

    pub fn session(&self) -> Session {
        Session::on_terms(self.rules, self.players.clone(), self.control, self.terms)
    }

    /// From a position that has been set up, which takes the place of a head start.
    pub fn session_from(&self, game: Game) -> Session {
        let terms = Terms { odds: None, ..self.terms };
        Session { terms, ..Session::new(game, self.players.clone(), self.control) }
    }
}

pub struct NewGame {
    /// A name is kept while the computer has its side, in case that is changed back.
    names: BySide<TextField>,
    computer: Option<Computer>,
    rules: Rules,
    control: Option<TimeControl>,
    terms: Terms,
}

#[derive(Clone, Copy)]
pub enum Line {
    Player(Side),
    Rules,
    Clock,
    Start,
    Help,
    OddsFor,
    OddsSize(Odds),
    FromAPosition,
}

impl NewGame {
    pub fn new(NextGame { players, rules, control, terms }: NextGame) -> Self {
        let names = BySide::from_fn(|side| TextField::name(players.names[side].as_ref()));
        Self { names, computer: players.computer, rules, control, terms }
    }

    fn chosen(&self) -> NextGame {
        let names = BySide::from_fn(|side| Name::new(self.names[side].text()));
        let players = Players { names, computer: None };
        let mut next =
            NextGame { players, rules: self.rules, control: self.control, terms: self.terms };
        next.seat(self.computer);
        next
    }

    fn level_of(&self, side: Side) -> Option<Level> {
        self.computer.filter(|computer| computer.side == side).map(|computer| computer.level)
    }
}

impl Fields for NewGame {
    type Id = Line;

    fn title(&self) -> Message {
        Message::NewGame
    }

    fn ids(&self) -> Vec<Line> {
        let mut lines = Vec::from(Side::BOTH.map(Line::Player));
        lines.extend([Line::Rules, Line::Clock, Line::Start, Line::Help, Line::OddsFor]);
        lines.extend(self.terms.odds.map(Line::OddsSize));
        lines.push(Line::FromAPosition);
        lines
    }

    fn line(&self, line: Line) -> FormLine<'_> {
        let field = match line {
            Line::Player(side) => {
                let label = Message::SideName(side);
                return match self.level_of(side).map(Player::Computer) {
                    Some(computer) => Field::Choice(Message::PlayerName(computer)).labelled(label),
                    None => FormLine {
                        alternative: (!self.names[side].is_begun()).then_some(Message::Computer),
                        ..Field::Name(&self.names[side]).labelled(label)
                    },
                };
            }
            Line::Rules => Field::Choice(Message::RulesName(self.rules)),
            Line::Clock => Field::Choice(Message::ClockChoice(self.control)),
            Line::Start => Field::Button(Message::Start),
            Line::Help => {
                return Field::Tick(Message::HintsAndUndo, !self.terms.is_strict)
                    .labelled(Message::MoreChoices);
            }
            Line::OddsFor => {
                let weaker = self.terms.odds.map(|odds| self.chosen().players.get(odds.weaker));
                Field::Choice(Message::OddsFor(weaker))
            }
            Line::OddsSize(odds) => Field::Choice(Message::OddsSize(odds.size)),
            Line::FromAPosition => Field::Button(Message::FromAPosition),
        };
        field.line()
    }

    /// Typing a name for the computer's side gives that side to a person.
    fn text_mut(&mut self, line: Line) -> Option<&mut TextField> {
        let Line::Player(side) = line else { return None };
        if self.computer.take_if(|computer| computer.side == side).is_some() {
            self.names[side].clear();
        }
        Some(&mut self.names[side])
    }

    fn change(&mut self, line: Line, direction: Direction) {
        let (has_clocks, odds) = (self.control.is_some(), &mut self.terms.odds);
        match line {
            // Left is meant for a letter while a name is being typed.
            Line::Player(side) if self.names[side].is_begun() => {}
            Line::Player(side) => {
                let level = beside(Level::ALL, self.level_of(side), direction);
                self.computer = level.map(|level| Computer { side, level });
            }
            Line::Rules => self.rules = other_rules(self.rules),
            Line::Clock => {
                self.control = beside(&TimeControl::USUAL, self.control, direction);
                if self.control.is_none() {
                    odds.take_if(|odds| matches!(odds.size, OddsSize::Time(_)));
                }
            }
            Line::Help => self.terms.is_strict ^= true,
            Line::OddsFor => *odds = odds::for_another(*odds, direction),
            Line::OddsSize(old) => *odds = Some(odds::resized(old, has_clocks, direction)),
            Line::Start | Line::FromAPosition => {}
        }
    }

    fn enter(&mut self, line: Line, shared: &mut Shared) -> Then {
        let chosen = Box::new(self.chosen());
        let action = match line {
            Line::Player(_) => return Then::NextLine,
            _ if shared.enter_guard.is_hasty() => return Then::Stay,
            Line::FromAPosition => Action::SetUpFor(chosen),
            _ => Action::NewGame(chosen),
        };
        shared.go(Action::Dismiss);
        shared.go(action);
        Then::Stay
    }

    fn enter_label(&self, line: Line) -> Message {
        match line {
            Line::Player(_) => Message::Next,
            Line::FromAPosition => Message::Choose,
            _ => Message::Start,
        }
    }
}

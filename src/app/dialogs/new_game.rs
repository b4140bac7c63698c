//! The New game form: who plays each side, the rules, the clocks, the match, and the rarer choices.

use std::num::NonZeroU16;

use checkers::{BySide, Rules, Side, engine::Level};

use crate::{
    app::{
        Action, NextGame, Shared,
        form::{Field, Fields, FormLine, Then},
        list::{Direction, beside},
        odds, other_rules,
        text_field::TextField,
    },
    model::{Computer, Name, Odds, OddsSize, Player, Players, Terms, TimeControl},
    text::Message,
};

const MATCH_LENGTHS: [u16; 4] = [3, 5, 7, 1];
const LONGEST_TIME: usize = 12;

pub struct NewGame {
    /// A name is kept while the computer has its side, in case that is changed back.
    names: BySide<TextField>,
    computer: Option<Computer>,
    rules: Rules,
    /// Black's, and White's if that is different.
    clocks: BySide<ClockField>,
    terms: Terms,
}

/// A time that is chosen with the arrows, or typed.
struct ClockField {
    chosen: Option<TimeControl>,
    typed: TextField,
}

#[derive(Clone, Copy)]
pub enum Line {
    Player(Side),
    Rules,
    Clock(Side),
    Games,
    Computer,
    Level(Computer),
    Start,
    Help,
    OddsFor,
    OddsSize(Odds),
    FromAPosition,
}

impl ClockField {
    fn new(chosen: Option<TimeControl>) -> Self {
        Self { chosen, typed: TextField::new("", LONGEST_TIME) }
    }

    fn control(&self) -> Result<Option<TimeControl>, Message> {
        if self.typed.is_empty() {
            return Ok(self.chosen);
        }
        TimeControl::from_minutes(self.typed.text()).map(Some).ok_or(Message::BadClock)
    }
}

impl NewGame {
    pub fn new(NextGame { players, rules, control, terms }: NextGame) -> Self {
        let names = BySide::from_fn(|side| TextField::name(players.names[side].as_ref()));
        let [black, white] = Side::BOTH.map(|side| control.map(|usual| terms.control(usual, side)));
        let clocks = BySide {
            black: ClockField::new(black),
            white: ClockField::new(white.filter(|_| white != black)),
        };
        // Unequal times are on the clocks' own lines.
        let odds = terms.odds.filter(|odds| matches!(odds.size, OddsSize::Men(_)));
        Self { names, computer: players.computer, rules, clocks, terms: Terms { odds, ..terms } }
    }

    fn players(&self) -> Players {
        let is_a_person = |side| self.computer.is_none_or(|computer| computer.side != side);
        let names = BySide::from_fn(|side| {
            Name::new(self.names[side].text()).filter(|_| is_a_person(side))
        });
        Players { names, computer: self.computer }
    }

    fn chosen(&self) -> Result<Box<NextGame>, Message> {
        let (players, control) = (self.players(), self.clocks.black.control()?);
        if let Some(name) = players.shared_name() {
            return Err(Message::OneNameForTwo(name.clone()));
        }
        let own_time = if control.is_some() { self.clocks.white.control()? } else { None };
        let terms = Terms { own_time: own_time.map(|own| (Side::White, own)), ..self.terms };
        Ok(Box::new(NextGame { players, rules: self.rules, control, terms }))
    }
}

impl Fields for NewGame {
    type Id = Line;

    fn title(&self) -> Message {
        Message::NewGame
    }

    fn ids(&self) -> Vec<Line> {
        let mut lines = Vec::from(Side::BOTH.map(Line::Player));
        lines.extend([Line::Rules, Line::Clock(Side::Black)]);

        lines.extend([Line::Games, Line::Computer]);
        lines.extend(self.computer.map(Line::Level));
        lines.extend([Line::Start, Line::Help]);
        lines.extend((self.clocks.black.control() != Ok(None)).then_some(Line::Clock(Side::White)));
        lines.push(Line::OddsFor);
        lines.extend(self.terms.odds.map(Line::OddsSize));
        lines.push(Line::FromAPosition);
        lines
    }

    fn line(&self, line: Line) -> FormLine<'_> {
        let field = match line {
            Line::Player(side) => {
                let field = match self.players().level_of(side) {
                    Some(Level::Auto(_)) => Field::Choice(Message::ComputerAtYourLevel),
                    Some(level) => Field::Choice(Message::PlayerName(Player::Computer(level))),
                    None => Field::Name(&self.names[side]),
                };
                return field.labelled(Message::SideName(side));
            }
            Line::Rules => Field::Choice(Message::RulesName(self.rules)),
            Line::Clock(side) => {
                let ClockField { chosen, typed } = &self.clocks[side];
                if !typed.is_empty() {
                    return Field::Text(typed).labelled(Message::MinutesAndSeconds);
                }
                let name = if side == Side::Black {
                    Message::ClockChoice(*chosen)
                } else {
                    Message::OwnTimeChoice(*chosen)
                };
                return FormLine {
                    typing: Some([Message::KeyClock, Message::TypeATime]),
                    ..Field::Choice(name).line()
                };
            }
            Line::Games => {
                Field::Choice(Message::GamesChoice(self.terms.games.map(NonZeroU16::get)))
            }
            Line::Computer => {
                Field::Choice(Message::ComputerChoice(self.computer.map(|computer| computer.side)))
            }
            Line::Level(Computer { level: Level::Auto(_), .. }) => {
                Field::Choice(Message::YourOwnLevel)
            }
            Line::Level(computer) => Field::Choice(Message::LevelChoice(computer.level)),
            Line::Start => Field::Button(Message::Start),
            Line::Help => {
                return Field::Tick(Message::HintsAndUndo, !self.terms.is_strict)
                    .labelled(Message::MoreChoices);
            }
            Line::OddsFor => Field::Choice(Message::OddsFor(
                self.terms.odds.map(|odds| self.players().get(odds.weaker)),
            )),
            Line::OddsSize(odds) => Field::Choice(Message::OddsSize(odds.size)),
            Line::FromAPosition => Field::Button(Message::FromAPosition),
        };
        field.line()
    }

    /// Typing a name for the computer's side gives that side to a person.
    fn text_mut(&mut self, line: Line) -> Option<&mut TextField> {
        match line {
            Line::Player(side) => {
                if self.computer.take_if(|computer| computer.side == side).is_some() {
                    self.names[side].clear();
                }
                Some(&mut self.names[side])
            }
            Line::Clock(side) => Some(&mut self.clocks[side].typed),
            _ => None,
        }
    }

    fn change(&mut self, line: Line, direction: Direction) {
        let odds = &mut self.terms.odds;
        match line {
            Line::Player(_) | Line::Level(_) => {
                let is_its_line = |computer: &&mut Computer| !matches!(line, Line::Player(side) if side != computer.side);
                if let Some(Computer { level, .. }) = self.computer.as_mut().filter(is_its_line) {
                    let named = Some(*level).filter(|level| Level::ALL.contains(level));
                    *level = beside(Level::ALL, named, direction).unwrap_or(Level::FIRST_GUESS);
                }
            }
            Line::Rules => self.rules = other_rules(self.rules),
            Line::Clock(side) if self.clocks[side].typed.is_empty() => {
                self.clocks[side].chosen =
                    beside(&TimeControl::USUAL, self.clocks[side].chosen, direction);
            }
            Line::Games => {
                let games =
                    beside(&MATCH_LENGTHS, self.terms.games.map(NonZeroU16::get), direction);
                self.terms.games = games.and_then(NonZeroU16::new);
            }
            Line::Computer => {
                let level = self.computer.map_or(Level::FIRST_GUESS, |computer| computer.level);
                let side = beside(
                    &[Side::White, Side::Black],
                    self.computer.map(|computer| computer.side),
                    direction,
                );
                self.computer = side.map(|side| Computer { side, level });
            }
            Line::Help => self.terms.is_strict ^= true,
            Line::OddsFor => *odds = odds::for_another(*odds, direction),
            Line::OddsSize(old) => *odds = Some(odds::resized(old, false, direction)),
            Line::Clock(_) | Line::Start | Line::FromAPosition => {}
        }
    }

    fn enter(&mut self, line: Line, shared: &mut Shared) -> Then {
        match (line, self.chosen()) {
            (Line::Player(_), _) => return Then::NextLine,
            (Line::Clock(side), _) if !self.clocks[side].typed.is_empty() => {
                match self.clocks[side].control() {
                    Ok(control) => {
                        self.clocks[side] = ClockField::new(control);
                        return Then::NextLine;
                    }
                    Err(why) => shared.warn(why),
                }
            }
            _ if shared.enter_guard.is_hasty() => shared.keep_notice(),
            (_, Err(why)) => shared.warn(why),
            (_, Ok(chosen)) => {
                shared.go(Action::Dismiss);
                shared.go(if let Line::FromAPosition = line {
                    Action::SetUpFor(chosen)
                } else {
                    Action::NewGame(chosen)
                });
            }
        }
        Then::Stay
    }

    fn enter_label(&self, line: Line) -> Message {
        match line {
            Line::Player(_) => Message::Next,
            Line::Clock(side) if !self.clocks[side].typed.is_empty() => Message::Next,
            Line::FromAPosition => Message::Choose,
            _ => Message::Start,
        }
    }
}

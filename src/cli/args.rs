//! The command line.

use std::{num::NonZeroUsize, path::PathBuf};

use checkers::{BySide, Game, Position, Rules, Side, engine::Level, printable};
use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};

use crate::model::{
    Computer, Graphics, LONGEST_NAME, Language, Name, Players, Session, Terms, Theme, TimeControl,
};
use crate::text::Message;

/// Checkers for two people at one terminal. With no command, it goes back to the game last played.
#[derive(Parser)]
#[command(name = "checkers", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub appearance: Appearance,
    /// English, Français or العربية. F2 changes it in the game
    #[arg(long, global = true, value_name = "en|fr|ar", value_parser = language)]
    pub lang: Option<Language>,
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        let cli = Self::try_parse()?;
        let has_options = cli.play.describes_a_game() || cli.appearance != Appearance::default();
        if cli.command.is_some() && has_options {
            let text = "the options of a game cannot be used before a command";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, text));
        }
        Ok(cli)
    }

    /// Of a command that shows the board.
    pub fn appearance(&self) -> Option<&Appearance> {
        match &self.command {
            None => Some(&self.appearance),
            Some(
                Command::Open { appearance, .. }
                | Command::Learn { appearance, .. }
                | Command::Setup { appearance, .. }
                | Command::Club { appearance, command: None }
                | Command::Puzzles { appearance, export: false, .. },
            ) => Some(appearance),
            Some(_) => None,
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each legal move on its own line
    Moves(Start),
    /// Count the move sequences of a given length
    Perft {
        /// How many moves, counting both sides'
        depth: u8,
        #[command(flatten)]
        start: Start,
    },
    /// Replay each game of a PDN file, and print its last position or its fault
    Check {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Print the game last played, as PDN
    Export {
        /// Print every saved game, oldest first
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        output: super::output::Output,
    },
    /// Set up a position, to play, to study or to keep as a problem
    Setup {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        appearance: Appearance,
    },
    /// Show the games of a PDN file on the board, to step through or play on from
    Open {
        /// The file, or - for standard input
        file: PathBuf,
        /// Go straight to this game, counting from 1
        #[arg(long, value_name = "N")]
        game: Option<NonZeroUsize>,
        #[command(flatten)]
        appearance: Appearance,
    },
    /// Print the best move, its score and the play that is expected
    Best {
        #[command(flatten)]
        start: Start,
        /// Milliseconds to think
        #[arg(long, value_name = "MS", default_value_t = 1000)]
        time: u64,
    },
    /// Print the best move in an ending of up to four pieces, and what comes of it
    Solve(Start),
    /// Print a game as PDN, with its turning points marked and explained
    Review {
        /// The file, or - for standard input
        file: PathBuf,
        /// Which game, counting from 1
        #[arg(long, value_name = "N", default_value = "1")]
        game: NonZeroUsize,
    },
    /// Learn the rules by playing them, in about three minutes
    Learn {
        /// single-jump (a jump ends the turn) or english (the tournament game)
        #[arg(long, default_value_t)]
        rules: Rules,
        #[command(flatten)]
        appearance: Appearance,
    },
    /// Solve puzzles, or the problems of a PDN file
    Puzzles {
        /// A file of problems, or - for standard input
        file: Option<PathBuf>,
        /// single-jump (a jump ends the turn) or english (the tournament game)
        #[arg(long, default_value_t)]
        rules: Rules,
        /// Whose progress to keep
        #[arg(long, value_name = "NAME", value_parser = name)]
        player: Option<String>,
        /// Print the puzzles as PDN
        #[arg(long, conflicts_with_all = ["file", "player"])]
        export: bool,
        #[command(flatten)]
        appearance: Appearance,
    },
    /// Run a club's evening: pairings, results and standings
    Club {
        #[command(subcommand)]
        command: Option<super::club::ClubCommand>,
        #[command(flatten)]
        appearance: Appearance,
    },
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "A new game (the old one stays saved)")]
pub struct Play {
    /// Start a new game, as each of these options does
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    start: Start,
    /// Who plays Black
    #[arg(long, value_name = "NAME", value_parser = name)]
    black: Option<String>,
    /// Who plays White
    #[arg(long, value_name = "NAME", value_parser = name)]
    white: Option<String>,
    /// Minutes each, and seconds more for every move
    #[arg(long, value_name = "5+3", value_parser = clock)]
    clock: Option<TimeControl>,
    /// Play with no hints and no undo
    #[arg(long)]
    strict: bool,
    /// Let the computer play this side
    #[arg(long, value_name = "black|white", value_parser = side)]
    computer: Option<Side>,
    /// beginner, easy (the default), medium, hard or master; or 1 to 5
    #[arg(long, value_parser = level, requires = "computer")]
    level: Option<Level>,
}

impl Play {
    pub fn describes_a_game(&self) -> bool {
        *self != Self::default()
    }

    pub fn session(self) -> anyhow::Result<Session> {
        let level = self.level.unwrap_or(Level::Easy);
        let name = |text: Option<String>| Name::new(&text?);
        let players = Players {
            names: BySide { black: name(self.black), white: name(self.white) },
            computer: self.computer.map(|side| Computer { side, level }),
        };
        let terms = Terms { is_strict: self.strict, odds: None };
        Ok(Session { terms, ..Session::new(self.start.game()?, players, self.clock) })
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "The screen")]
pub struct Appearance {
    /// The colours of the board, for this once
    #[arg(long, value_name = "NAME", value_parser = theme())]
    pub theme: Option<Theme>,
    /// How the board is drawn, for this once: auto uses pixels where the terminal has them
    #[arg(long, value_name = "HOW", value_parser = graphics())]
    pub graphics: Option<Graphics>,
    /// Draw with ASCII characters alone
    #[arg(long)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    pub no_mouse: bool,
    /// Play in words, a line at a time, for screen readers and scripts
    #[arg(long)]
    pub plain: bool,
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    let value = |theme: Theme| PossibleValue::new(theme.names()[0]).aliases(&theme.names()[1..]);
    PossibleValuesParser::new(Theme::ALL.map(value))
        .map(|name| Theme::named(&name).unwrap_or_default())
}

fn graphics() -> impl TypedValueParser<Value = Graphics> {
    PossibleValuesParser::new(Graphics::ALL.map(Graphics::name))
        .map(|name| Graphics::named(&name).unwrap_or_default())
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::of_locale(text).ok_or("choose en, fr or ar")
}

pub fn clock(text: &str) -> Result<TimeControl, &'static str> {
    TimeControl::from_minutes(text).ok_or(
        "give the minutes for each side (a day at most) and the seconds a move adds, like 5+3",
    )
}

fn side(text: &str) -> Result<Side, &'static str> {
    Side::BOTH
        .into_iter()
        .find(|side| side.to_string().eq_ignore_ascii_case(text))
        .ok_or("choose black or white")
}

fn level(text: &str) -> Result<Level, &'static str> {
    let is_named = |&(number, level): &(u8, Level)| {
        level.to_string().eq_ignore_ascii_case(text) || text.parse() == Ok(number)
    };
    (1..)
        .zip(Level::ALL.iter().copied())
        .find(is_named)
        .map(|(_, level)| level)
        .ok_or("choose beginner, easy, medium, hard or master")
}

fn name(text: &str) -> Result<String, String> {
    let name = Some(printable(text)).filter(|name| name.chars().count() <= LONGEST_NAME);
    name.ok_or_else(|| format!("a name has at most {LONGEST_NAME} characters"))
}

#[derive(Args, Default, PartialEq)]
pub struct Start {
    /// single-jump (the default: a jump ends the turn) or english (the tournament game)
    #[arg(long)]
    pub rules: Option<Rules>,
    /// The first position, such as B:W21,22,K5:B1,2
    #[arg(long)]
    pub fen: Option<String>,
}

impl Start {
    pub fn game(&self) -> anyhow::Result<Game> {
        let start = self.fen.as_deref().map_or(Ok(Position::START), str::parse);
        let start = start.map_err(Message::BadFen)?;
        Ok(Game::from_position(self.rules.unwrap_or_default(), start))
    }
}

//! The command line.

use std::{
    num::{NonZeroU16, NonZeroUsize},
    path::PathBuf,
};

use checkers::{BySide, Game, Position, Rules, Side, engine::Level};
use clap::{Args, CommandFactory, Parser, Subcommand, error::ErrorKind};

use super::values::{
    self, LEVELS, Offering, clock, graphics, language, level, name, number, side, theme,
};
use crate::{
    model::{Computer, Graphics, Language, Name, Players, Session, Terms, Theme, TimeControl},
    text::Message,
};

/// Checkers for two people at one terminal. With no command, it goes back to the game last played.
#[derive(Parser)]
#[command(name = "checkers", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: GameOptions,
    #[command(flatten)]
    pub appearance: Appearance,
    /// English, Français or العربية. F2 changes it in the game
    #[arg(long, global = true, value_name = "en|fr|ar", value_parser = Offering(language, Language::ALL.map(Language::code)), hide_possible_values = true)]
    pub lang: Option<Language>,
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        let cli = Self::try_parse()?;
        let conflict = match &cli.command {
            Some(_) if cli.play.describes_a_game() => {
                "the options of a game cannot be used before a command"
            }
            Some(_) if !cli.shows_a_board() && cli.appearance != Appearance::default() => {
                "this command prints, so it takes none of the screen's options"
            }
            None if cli.play.players().shared_name().is_some() => {
                "the two players cannot have the same name"
            }
            _ => return Ok(cli),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, conflict))
    }

    pub fn shows_a_board(&self) -> bool {
        matches!(
            self.command,
            None | Some(
                Command::Open { .. }
                    | Command::Learn { .. }
                    | Command::Setup { .. }
                    | Command::Club { command: None, .. }
                    | Command::Puzzles { export: false, .. }
            )
        )
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each legal move on its own line
    Moves(Start),
    /// Count the move sequences of a given length
    Perft {
        /// How many moves, counting both sides'
        #[arg(value_parser = number::<u8>)]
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
    },
    /// Show the games of a PDN file on the board, to step through or play on from
    Open {
        /// The file, or - for standard input
        file: PathBuf,
        /// Go straight to this game, counting from 1
        #[arg(long, value_name = "N", value_parser = number::<NonZeroUsize>)]
        game: Option<NonZeroUsize>,
    },
    /// Print the best move, its score and the play that is expected
    Best {
        #[command(flatten)]
        start: Start,
        /// Milliseconds to think
        #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = number::<u64>)]
        time: u64,
    },
    /// Print the best move in an ending of up to four pieces, and what comes of it
    Solve(Start),
    /// Print a game as PDN, with its turning points marked and explained
    Review {
        /// The file, or - for standard input
        file: PathBuf,
        /// Which game, counting from 1
        #[arg(long, value_name = "N", default_value = "1", value_parser = number::<NonZeroUsize>)]
        game: NonZeroUsize,
    },
    /// Learn the rules by playing them, in about three minutes
    Learn {
        /// single-jump (a jump ends the turn) or english (the tournament game)
        #[arg(long, default_value_t, value_parser = values::rules(), hide_possible_values = true)]
        rules: Rules,
    },
    /// Solve puzzles, or the problems of a PDN file
    Puzzles {
        /// A file of problems, or - for standard input
        file: Option<PathBuf>,
        /// single-jump (a jump ends the turn) or english (the tournament game)
        #[arg(long, default_value_t, value_parser = values::rules(), hide_possible_values = true)]
        rules: Rules,
        /// Whose progress to keep
        #[arg(long, value_name = "NAME", value_parser = name)]
        player: Option<String>,
        /// Practise one idea, such as fork
        #[arg(long, value_name = "NAME", value_parser = values::idea, conflicts_with = "file")]
        idea: Option<crate::coach::Idea>,
        /// Print the puzzles as PDN
        #[arg(long, conflicts_with_all = ["file", "player", "idea"])]
        export: bool,
    },
    /// Print how far each child has come in Learn
    Progress(super::puzzles::Progress),
    /// Run a club: pairings, results, standings and the term's table
    Club {
        #[command(subcommand)]
        command: Option<super::club::ClubCommand>,
        /// A group with its own children and terms. Without this, the one last used
        #[arg(long, global = true, value_name = "NAME", value_parser = name)]
        group: Option<String>,
    },
    /// Add another data folder's games, evenings and progress to this one
    Import { folder: PathBuf },
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "A new game (the old one stays saved)")]
pub struct GameOptions {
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
    /// A match of the best of N games
    #[arg(long, value_name = "N", value_parser = number::<NonZeroU16>)]
    games: Option<NonZeroU16>,
    /// Play with no hints and no undo
    #[arg(long)]
    strict: bool,
    /// Let the computer play this side
    #[arg(long, value_name = "black|white", value_parser = Offering(side, ["black", "white"]), hide_possible_values = true)]
    computer: Option<Side>,
    /// beginner, easy (the default), medium, hard or master; 1 to 5; or auto, which follows the player
    #[arg(long, value_parser = Offering(level, LEVELS), hide_possible_values = true, requires = "computer")]
    level: Option<Level>,
}

impl GameOptions {
    pub fn describes_a_game(&self) -> bool {
        *self != Self::default()
    }

    fn players(&self) -> Players {
        let level = self.level.unwrap_or(Level::Easy);
        let name = |text: &Option<String>| Name::new(text.as_ref()?);
        Players {
            names: BySide { black: name(&self.black), white: name(&self.white) },
            computer: self.computer.map(|side| Computer { side, level }),
        }
    }

    pub fn session(&self) -> anyhow::Result<Session> {
        let terms = Terms { is_strict: self.strict, games: self.games, ..Terms::default() };
        Ok(Session { terms, ..Session::new(self.start.game()?, self.players(), self.clock) })
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "The screen")]
pub struct Appearance {
    /// The colours of the board, for this once
    #[arg(long, global = true, value_name = "NAME", value_parser = theme())]
    pub theme: Option<Theme>,
    /// How the board is drawn, for this once: auto uses pixels where the terminal has them
    #[arg(long, global = true, value_name = "HOW", value_parser = graphics())]
    pub graphics: Option<Graphics>,
    /// Draw with ASCII characters alone
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
    /// Play in words, a line at a time, for screen readers and scripts
    #[arg(long, global = true)]
    pub plain: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct Start {
    /// single-jump (the default: a jump ends the turn) or english (the tournament game)
    #[arg(long, value_parser = values::rules(), hide_possible_values = true)]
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

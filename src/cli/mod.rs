//! The arguments, and what each command does.

mod args;
mod club;
mod coach;
mod files;
mod language;
mod output;
mod puzzles;
mod values;

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;
use checkers::Rules;
use clap::CommandFactory;

use crate::{
    app::{Action, Opening},
    coach::puzzle_text,
    exchange::collection,
    model::{Language, Name, sorted_moves},
    runtime::{Launch, plain, terminal},
    store,
    text::{Message, Translator},
};
use args::{Appearance, Cli, Command};

pub fn main() -> ExitCode {
    let status = read_and_run();
    if status != ExitCode::SUCCESS && may_have_its_own_window() {
        // The window's font may have no Arabic.
        for language in [Language::English, Language::French] {
            let _ = writeln!(
                io::stderr(),
                "{}",
                Translator { language, is_ascii: false }.text(&Message::PressToClose)
            );
        }
        let _ = io::stdin().read_line(&mut String::new());
    }
    status
}

/// On Windows, a double click or a file dropped on the program opens a window that closes with it.
fn may_have_its_own_window() -> bool {
    let has_only_files = env::args_os().skip(1).all(|arg| Path::new(&arg).is_absolute());
    cfg!(windows) && has_only_files && io::stdin().is_terminal() && io::stderr().is_terminal()
}

fn read_and_run() -> ExitCode {
    let cli = match Cli::read() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            // It quotes the arguments, which may hold control codes.
            let text = error.to_string().replace(|c: char| c.is_control() && c != '\n', "");
            let _ = writeln!(io::stderr(), "{}", text.trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    // What scripts read stays English unless they ask.
    let is_for_a_player = cli.shows_a_board() && !is_a_script(&cli.appearance);
    let language =
        cli.lang.or_else(|| is_for_a_player.then(language::of_player)).unwrap_or_default();
    let translator = Translator { language, is_ascii: false };
    run(cli, translator).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let failure = error.downcast_ref::<store::Error>().cloned().map(Message::Failure);
        let failure = failure.or_else(|| error.downcast_ref().cloned().map(Message::FileFailure));
        let message = failure.or_else(|| error.downcast_ref::<Message>().cloned());
        let text =
            message.map_or_else(|| format!("{error:#}"), |message| translator.text(&message));
        // Not `eprintln!`, which panics when the window has closed.
        let _ = writeln!(io::stderr(), "checkers: {text}");
        ExitCode::FAILURE
    })
}

fn is_a_script(appearance: &Appearance) -> bool {
    appearance.plain && !io::stdin().is_terminal()
}

fn run(cli: Cli, translator: Translator) -> Result<ExitCode> {
    let appearance = &cli.appearance;
    let show = |opening, file: Option<&Path>| {
        let launch = Launch {
            opening,
            has_read_input: file.is_some_and(collection::is_standard_input),
            theme: appearance.theme,
            graphics: appearance.graphics,
            language: translator.language,
            is_ascii: appearance.ascii,
        };
        if appearance.plain {
            plain::play(launch)
        } else {
            terminal::play(launch, !appearance.no_mouse)
        }
    };
    match cli.command {
        None if cli.play.describes_a_game() || is_a_script(appearance) => {
            return show(Opening::of(cli.play.session()?), None);
        }
        None => return show(Opening::default(), None),
        Some(Command::Learn { rules }) => return show(Opening::on(Action::Lessons, rules), None),
        Some(Command::Open { file, game }) => {
            let action = files::open(&file, game, !appearance.plain)?;
            return show(Opening::on(action, Rules::default()), Some(&file));
        }
        Some(Command::Puzzles { rules, export: true, .. }) => {
            write!(io::stdout(), "{}", puzzle_text(rules))?
        }
        Some(Command::Puzzles { file, rules, player, idea, .. }) => {
            let player = player.as_deref().and_then(Name::new);
            let action = puzzles::open(rules, player, file.as_deref(), idea, translator)?;
            return show(Opening::on(action, rules), file.as_deref());
        }
        Some(Command::Club { command: Some(command), group }) => {
            return club::run(command, group.as_deref(), translator);
        }
        Some(Command::Progress(progress)) => puzzles::progress(&progress, translator)?,
        Some(Command::Import { folder }) => return files::import(&folder, translator),
        Some(Command::Club { command: None, group }) => {
            let action =
                group.map_or(Action::OpenClub(None), |name| Action::Group(Name::new(&name)));
            return show(Opening::on(action, Rules::default()), None);
        }
        Some(Command::Best { start, time }) => {
            coach::best(&start.game()?, Duration::from_millis(time))?;
        }
        Some(Command::Solve(start)) => coach::solve(&start.game()?)?,
        Some(Command::Review { file, game }) => {
            let record = collection::game(&file, game.get())?;
            files::warn(record.warnings(), game.get(), translator)?;
            coach::review(record, translator)?;
        }
        Some(Command::Completions { shell }) => {
            // It would panic on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "checkers", &mut script);
            io::stdout().write_all(&script)?;
        }
        Some(Command::Export { all: false, output }) => files::export(&output, translator)?,
        Some(Command::Export { all: true, output }) => {
            return files::export_all(&output, translator);
        }
        Some(Command::Setup { start }) => {
            let game = start.game()?;
            let rules = game.rules();
            return show(Opening::on(Action::SetUp(Some(Box::new(game))), rules), None);
        }
        Some(Command::Check { file }) => return files::check(&file, translator),
        Some(Command::Moves(start)) => {
            for legal in sorted_moves(&start.game()?) {
                writeln!(io::stdout(), "{legal}")?;
            }
        }
        Some(Command::Perft { depth, start }) => {
            let game = start.game()?;
            writeln!(io::stdout(), "{}", game.position().perft(game.rules(), depth))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

//! Checkers for two people at one terminal.

fn main() -> std::process::ExitCode {
    checkers::cli::main()
}

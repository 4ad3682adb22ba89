//! The `quadrille` command: arguments, files, threads and the terminal. All puzzle logic is in the
//! library.

mod batch;
mod commands;
mod daily;
mod exit;
mod input;
mod memory;
mod output;
mod play;
mod pool;
mod timeout;

use std::process::ExitCode;

use clap::Parser;

// A typical puzzle is solved in well under a millisecond, and much of that is allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXIT_CODES: &str = "\
Exit codes:
  0  all is well
  1  a puzzle or attempt was read and failed
  2  bad usage, input that cannot be read, or output that cannot be written
  3  time or memory ran out";

/// Solve, verify, explain, generate and play logic puzzles
#[derive(Debug, Parser)]
#[command(name = "quadrille", version, after_help = EXIT_CODES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    output: output::OutputArgs,
}

fn main() -> ExitCode {
    let Cli { command, output } = Cli::parse();
    command.run(&output).unwrap_or_else(|failure| output.report(&failure)).into()
}

//! The options that every command has for its output.

use std::io;
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
use quadrille::Problem;

use super::destination::{to_stderr, write_whole};
use super::look::Look;
use super::problem::Level;
use crate::exit::{Exit, Failure};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputArgs {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Write to this file, whole or not at all
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// When to use colour
    #[arg(long, alias = "colour", global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
}

impl OutputArgs {
    /// The file to write, unless it is standard output.
    pub(crate) fn file(&self) -> Option<&std::path::Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// The same, without the file.
    pub(crate) fn to_stdout(&self) -> OutputArgs {
        OutputArgs { output: None, ..*self }
    }

    /// How results are drawn.
    pub(crate) fn look(&self) -> Look {
        let to_stdout = self.file().is_none();
        let auto = to_stdout && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let size = terminal_size::terminal_size_of(io::stdout()).filter(|_| to_stdout);
        let width = size.map(|(width, _)| width.0.into());
        let errors_auto = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
        Look::new(self.json, [auto, errors_auto].map(|auto| self.colour(auto)), self.ascii, width)
    }

    fn colour(&self, auto: bool) -> bool {
        match self.color {
            clap::ColorChoice::Auto => auto,
            clap::ColorChoice::Always => true,
            clap::ColorChoice::Never => false,
        }
    }

    /// Writes the whole output of a command that reads no puzzle.
    pub(crate) fn write(&self, bytes: impl AsRef<[u8]>) -> Result<Exit, Failure> {
        write_whole(self.file(), bytes).map(|()| Exit::Success)
    }

    /// Says what ended the run.
    pub(crate) fn report(&self, failure: &Failure) -> Exit {
        // Whoever closed the pipe wants no more output, not even an error.
        let is_closed = matches!(failure, Failure::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe);
        if !is_closed {
            to_stderr(&Level::Error.show(None, &Problem::new(failure.to_string()), self.look()));
        }
        match failure {
            Failure::RanOut(_) => Exit::RanOut,
            Failure::Failed(_) => Exit::Failed,
            _ => Exit::Unusable,
        }
    }
}

//! Where results go, and how they look.

mod destination;
mod look;
mod printer;
mod problem;
mod progress;
mod reply;

use std::io::{self, Write};
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
pub(crate) use destination::Destination;
pub(crate) use look::{Look, counted};
pub(crate) use printer::Printer;
pub(crate) use problem::{Level, excerpt};
pub(crate) use reply::{Entry, Reply, json_line};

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
        Look::new(self.json, self.colour(auto), self.ascii, width)
    }

    /// How errors and warnings are drawn.
    pub(crate) fn stderr_look(&self) -> Look {
        let auto = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
        Look::new(false, self.colour(auto), self.ascii, None)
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
        let mut destination = Destination::open(self.file())?;
        destination.write(bytes.as_ref())?;
        destination.commit().map(|()| Exit::Success)
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(crate) fn to_stderr(text: &str) {
    AutoStream::always(io::stderr()).write_all(text.as_bytes()).unwrap_or_default();
}

//! From arguments to puzzles: finding them, one at a time, and reading them.

mod attempt;
mod load;
mod sources;
mod stream;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use attempt::{Attempt, AttemptArgs};
pub(crate) use load::{Loaded, Solution, Source, Unreadable};
use quadrille::render::safe_text;
use quadrille::{AnyGenre, Document, Problem};
pub(crate) use sources::Sources;

/// Where a puzzle came from, and what it calls itself.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    /// A path, a link, or `-`.
    pub(crate) input: Arc<str>,
    /// The line of a collection or of a file of links.
    pub(crate) line: Option<usize>,
    pub(crate) id: Option<String>,
    pub(crate) title: Option<String>,
    pub(crate) genre: Option<&'static str>,
    /// What size a bare grid was read as. It is shown beside the warnings, but is none.
    pub(crate) note: Option<Box<Problem>>,
}

impl Origin {
    pub(crate) fn new(input: Arc<str>, line: Option<usize>) -> Origin {
        Origin { input, line, id: None, title: None, genre: None, note: None }
    }

    fn describe(&mut self, document: &Document) {
        self.id = document.text("id").map(String::from);
        self.title = document.text("title").map(String::from);
        let genre = document.text("genre").and_then(|name| AnyGenre::named(&name).ok());
        self.genre = genre.map(|genre| genre.info().id());
    }

    /// The file and the line, safe for a terminal.
    pub(crate) fn place(&self) -> String {
        let input = match &*self.input {
            "-" => "<stdin>".into(),
            link if link.contains("://") => shortened(link),
            path => safe_text(path).into_owned(),
        };
        self.line.map_or_else(|| input.clone(), |line| format!("{input}:{line}"))
    }

    /// The place with the puzzle's title or id, safe for a terminal.
    pub(crate) fn name(&self) -> String {
        match self.title.as_ref().or(self.id.as_ref()) {
            Some(name) => format!("{} ({})", self.place(), shortened(name)),
            None => self.place(),
        }
    }

    /// The line of the file on which `problem` lies.
    pub(crate) fn line_of(&self, problem: &Problem) -> Option<usize> {
        self.line.or_else(|| problem.location().map(|location| location.line()))
    }

    /// `problem` in one sentence, with its line and column in the file.
    pub(crate) fn sentence(&self, problem: &Problem) -> String {
        let place = self.line_of(problem).zip(problem.location());
        let place = place.map(|(line, at)| format!("line {line}, column {}: ", at.column()));
        let help = problem.help().map(|help| format!("; {help}"));
        format!("{}{}{}", place.unwrap_or_default(), problem.message(), help.unwrap_or_default())
    }
}

fn shortened(text: &str) -> String {
    const MOST_LETTERS: usize = 80;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}...", safe_text(&text[..end])),
        None => safe_text(text).into_owned(),
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct GenreArgs {
    /// The genre of a bare grid (.txt, .csv, .tsv), or of a file that names none
    #[arg(short, long, value_name = "GENRE", value_parser = AnyGenre::named)]
    pub(crate) genre: Option<AnyGenre>,
}

/// The argument of a command that takes one puzzle.
#[derive(Debug, clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A puzzle file, a link, or - for standard input
    #[arg(value_name = "PUZZLE")]
    pub(crate) puzzle: PathBuf,
    #[command(flatten)]
    pub(crate) genre: GenreArgs,
}

impl PuzzleArgs {
    pub(crate) fn load(&self, solution: Solution) -> Result<Loaded, Box<Unreadable>> {
        Source::single(&self.puzzle).load(self.genre.genre, solution)
    }
}

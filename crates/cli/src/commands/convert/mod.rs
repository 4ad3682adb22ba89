mod folder;
mod same_puzzle;

use quadrille::jobs::{self, Source};

use self::folder::Folder;
use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::output::{Content, Entry, Look, OutputArgs, Printer, Text, is_folder, json_line};
use crate::pool::Sink;
use crate::timeout::TimeoutArgs;

/// Rewrite puzzles as TOML, JSON or links
///
/// `--to toml` is also the formatter: it aligns the columns and keeps the metadata. Since a TOML
/// file holds one puzzle, several need an --output that is a folder.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// What to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    #[command(flatten)]
    limit: TimeoutArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// A puzzle file
    Toml,
    /// A collection, one puzzle a line
    Json,
    /// puzz.link links, one a line
    Link,
    /// Penpa+ links to solve, with the answer check, one a line
    Penpa,
}

impl Args {
    pub(super) fn content(&self) -> Content {
        match self.to {
            Target::Toml => Content::Toml,
            Target::Json => Content::Json,
            Target::Link | Target::Penpa => Content::Links,
        }
    }

    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let work = |source: &Source| self.entry(source, look);
        if self.to != Target::Toml || output.json {
            return self.batch.run(output, &work);
        }
        let sources = self.batch.sources();
        let folder = output.file().filter(|path| is_folder(path));
        let (printer, layout) = match (folder, output.file()) {
            (Some(folder), _) => {
                let printer = Printer::for_batch(&output.to_stdout(), sources.clone())?;
                (printer, Layout::Folder(Box::new(Folder::new(folder, sources, look))))
            }
            (None, Some(_)) => (Printer::for_batch(output, sources)?, Layout::File),
            (None, None) => (Printer::for_batch(output, sources)?, Layout::Stdout),
        };
        let mut files = TomlFiles { printer, layout, written: 0 };
        self.batch.run_into(&mut files, &work)?;
        files.printer.finish()
    }

    fn entry(&self, source: &Source, look: Look) -> Entry {
        let target = match self.to {
            Target::Toml => jobs::Target::Toml,
            Target::Json => jobs::Target::Json,
            Target::Link => jobs::Target::Link,
            Target::Penpa => jobs::Target::Penpa,
        };
        match (self.limit.run(|limits| jobs::convert(source, target, limits)), self.to) {
            // A line of a collection has no key for warnings, so they go to standard error.
            (Ok(line), Target::Json) => {
                Entry::text(&line, Text::file(json_line(line.text().into())), look)
            }
            (result, Target::Link | Target::Penpa) => {
                Entry::new(&result, look, |link| Text::file(format!("{}\n", link.text())))
            }
            (result, _) => Entry::new(&result, look, |file| Text::file(file.text())),
        }
    }
}

/// Keeps the TOML of one puzzle apart from that of the next.
struct TomlFiles<'a> {
    printer: Printer,
    layout: Layout<'a>,
    written: usize,
}

enum Layout<'a> {
    Stdout,
    File,
    Folder(Box<Folder<'a>>),
}

impl Sink<Entry> for TomlFiles<'_> {
    fn accept(&mut self, mut entry: Entry) -> Result<(), Failure> {
        if entry.exit != Exit::Success {
            return self.printer.accept(entry);
        }
        self.written += 1;
        match &mut self.layout {
            Layout::Stdout | Layout::File if self.written == 1 => {}
            Layout::Stdout => self.printer.print(&format!("\n# {}\n", entry.origin))?,
            Layout::File => {
                let advice = "a TOML file holds one puzzle: name a folder as the --output, \
                              or use --to json for a collection";
                return Err(Failure::Usage(advice.into()));
            }
            Layout::Folder(folder) => {
                folder.write(&entry.origin, &std::mem::take(&mut entry.text.body))?;
            }
        }
        self.printer.accept(entry)
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    fn bytes(entry: &Entry) -> usize {
        entry.bytes()
    }
}

use std::collections::HashSet;
use std::path::Path;

use quadrille::formats::write_link;

use crate::batch::{Answer, BatchArgs};
use crate::exit::{Exit, Failure};
use crate::input::{Loaded, Origin, Solution, Sources};
use crate::output::{Destination, Entry, OutputArgs, Printer, Reply, json_line};
use crate::pool::Sink;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// A puzzle file
    Toml,
    /// A collection, one puzzle a line
    Json,
    /// puzz.link links, one a line
    Link,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let solution = if self.to == Target::Link { Solution::Withhold } else { Solution::Read };
        if self.to != Target::Toml || output.json {
            return self.batch.run(output, solution, |loaded| self.reply(loaded, output.json));
        }
        let sources = self.batch.sources();
        let folder = output.file().filter(|path| is_folder(path));
        let (printer, layout) = match (folder, output.file()) {
            (Some(folder), _) => {
                let printer = Printer::for_batch(&output.to_stdout(), sources.clone())?;
                (printer, Layout::Folder { folder, sources, taken: HashSet::new() })
            }
            (None, Some(_)) => (Printer::for_batch(output, sources)?, Layout::File),
            (None, None) => (Printer::for_batch(output, sources)?, Layout::Stdout),
        };
        let mut files = TomlFiles { printer, layout, written: 0 };
        self.batch.run_into(&mut files, solution, |loaded| {
            let reply = self.reply(&loaded, false);
            Entry::new(loaded, reply)
        })?;
        files.printer.finish()
    }

    fn reply(&self, loaded: &Loaded, json: bool) -> Answer {
        let reply = Reply::new(Exit::Success);
        Ok(match self.to {
            Target::Toml if json => reply.key("toml", loaded.file.to_document().to_toml()),
            Target::Toml => reply.body(loaded.file.to_document().to_toml()),
            Target::Json => reply.body(json_line(loaded.file.to_document().to_json())),
            Target::Link => {
                let link = write_link(&loaded.file.puzzle().to_document())
                    .map_err(|error| loaded.refuse(error.to_string()))?;
                let reply = reply.warn(link.warnings().iter().cloned());
                if json { reply.key("link", link.url()) } else { reply.body(link.url()).body("\n") }
            }
        })
    }
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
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
    Folder { folder: &'a Path, sources: Sources, taken: HashSet<String> },
}

impl Sink<Entry> for TomlFiles<'_> {
    fn accept(&mut self, mut entry: Entry) -> Result<(), Failure> {
        if entry.unreadable.is_some() {
            return self.printer.accept(entry);
        }
        self.written += 1;
        match &mut self.layout {
            Layout::Stdout | Layout::File if self.written == 1 => {}
            Layout::Stdout => self.printer.print(&format!("\n# {}\n", entry.origin.place()))?,
            Layout::File => {
                let advice = "a TOML file holds one puzzle: name a folder as the --output, \
                              or use --to json for a collection";
                return Err(Failure::Usage(advice.into()));
            }
            Layout::Folder { folder, sources, taken } => {
                let path = folder.join(file_name(&entry.origin, taken));
                if sources.cover(&path) {
                    return Err(Failure::Usage(format!(
                        "{} is an input, and is overwritten only if it is named as the --output",
                        path.display()
                    )));
                }
                write_file(folder, &path, &std::mem::take(&mut entry.reply.body))?;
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

pub(super) fn write_file(folder: &Path, path: &Path, text: &str) -> Result<(), Failure> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::Write { target: folder.display().to_string(), error })?;
    let mut destination = Destination::open(Some(path))?;
    destination.write(text.as_bytes())?;
    destination.commit()
}

/// A name from the puzzle's id or its input's, which no earlier puzzle of the run has taken.
fn file_name(origin: &Origin, taken: &mut HashSet<String>) -> String {
    let stem = Path::new(&*origin.input).file_stem().unwrap_or_default().to_string_lossy();
    let stem = match (&origin.id, origin.line) {
        (Some(id), Some(_)) => id.clone(),
        (None, Some(line)) => format!("{stem}-{line}"),
        (_, None) => stem.into_owned(),
    };
    let plain = |letter: char| if letter.is_alphanumeric() || letter == '_' { letter } else { '-' };
    let stem: String = stem.chars().map(plain).take(60).collect();
    let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("puzzle");
    let mut name = format!("{stem}.toml");
    let mut copies = 1;
    while !taken.insert(name.to_lowercase()) {
        copies += 1;
        name = format!("{stem}-{copies}.toml");
    }
    name
}

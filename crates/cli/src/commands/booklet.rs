use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::Problem;
use quadrille::checks::counted;
use quadrille::jobs::{self, BookletOptions, JobResult, Order, Paper, Printable, Reply};
use serde_json::json;

use crate::batch::BatchArgs;
use crate::exit::{Exit, Failure};
use crate::output::{
    Destination, Entry, LanguageArgs, Level, Look, OutputArgs, Printer, Text, to_json_line,
    to_stderr,
};
use crate::pool::Sink;
use crate::timeout::TimeoutArgs;

/// Make a PDF of puzzles, with their rules and solutions
///
/// Verifies every puzzle first, and writes nothing if one fails. Name the PDF with --output.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// The title on the first page [default: Logic Puzzles]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = papers())]
    paper: Paper,
    /// The most puzzles on a page, from 1 to 12 [default: 4, or fewer to keep cells of 6.5 mm]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    /// The order of the puzzles
    #[arg(long, value_name = "ORDER", default_value = "genre", ignore_case = true, value_parser = orders())]
    sort: Order,
    /// Print in black and white
    #[arg(long)]
    mono: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
}

fn papers() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}

fn orders() -> impl TypedValueParser<Value = Order> {
    PossibleValuesParser::new(["difficulty", "genre", "input"]).map(|name| {
        match name.to_ascii_lowercase().as_str() {
            "difficulty" => Order::Difficulty,
            "input" => Order::Input,
            _ => Order::Genre,
        }
    })
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let path = self.path(output)?;
        let (mut destination, screen) = (Destination::open(Some(path))?, output.to_stdout());
        let (look, printer) = (screen.look(), Printer::for_batch(&screen, self.batch.sources())?);
        let mut collector = Collector { printer, look, passed: Vec::new(), failed: 0 };
        self.batch.run_into(&mut collector, &|source| {
            self.limit.run(|limits| jobs::printable(source, limits))
        })?;
        let Collector { printer, passed, failed, .. } = collector;
        let (exit, count) = (printer.finish()?, counted(passed.len() as u32, "puzzle"));
        if exit != Exit::Success {
            let inputs = counted(passed.len() as u32 + failed, "input");
            let message = format!(
                "no booklet was written, since {failed} of {inputs} failed; `quadrille verify` shows why"
            );
            to_stderr(&Level::Error.show(None, &Problem::new(message), look));
            return Ok(exit);
        }

        let printed = self.limit.run(|limits| jobs::booklet(&passed, &self.options(), limits));
        let printed = printed.map_err(|error| Failure::Usage(error.to_string()))?;
        destination.write(printed.bytes())?;
        destination.commit()?;
        let (name, pages, warnings) = (path.to_string_lossy(), printed.pages(), printed.warnings());
        if look.json {
            let summary = json!({ "output": name, "puzzles": passed.len(), "pages": pages, "warnings": warnings });
            return screen.write(to_json_line(&summary));
        }
        warnings
            .iter()
            .for_each(|it| to_stderr(&Level::Warning.show(None, &Problem::new(it), look)));
        // On standard error, because the PDF itself may be going to /dev/stdout.
        let done = format!("wrote {name}: {count} on {pages} pages");
        to_stderr(&Level::Note.show(None, &Problem::new(done), look));
        Ok(Exit::Success)
    }

    fn path<'a>(&self, output: &'a OutputArgs) -> Result<&'a Path, Failure> {
        let unnamed = || Failure::Usage("name the booklet's file, as in: -o book.pdf".into());
        let path = output.file().ok_or_else(unnamed)?;
        // An earlier booklet may lie in a folder of puzzles, and is no input.
        if path.is_file() && self.batch.sources().cover(path) && !is_pdf(path) {
            let name = path.display();
            return Err(Failure::Usage(format!(
                "{name} is among the inputs, so name another --output"
            )));
        }
        Ok(path)
    }

    fn options(&self) -> BookletOptions {
        BookletOptions::new()
            .with_title(self.title.as_deref())
            .with_paper(self.paper)
            .with_per_page(self.per_page.map(usize::from))
            .with_order(self.sort)
            .with_mono(self.mono)
            .with_language(self.language.lang)
    }
}

fn is_pdf(path: &Path) -> bool {
    let mut start = [0; 5];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"%PDF-"
}

/// Keeps the puzzles that pass, and names the others.
struct Collector {
    printer: Printer,
    look: Look,
    passed: Vec<Reply<Printable>>,
    failed: u32,
}

impl Sink<JobResult<Printable>> for Collector {
    fn accept(&mut self, result: JobResult<Printable>) -> Result<(), Failure> {
        let mut entry = Entry::new(&result, self.look, |_| Text::default());
        match result {
            Ok(puzzle) if puzzle.judgement().passes() => self.passed.push(puzzle),
            Ok(puzzle) if !self.look.json => {
                let (label, why) = (puzzle.origin().label(), puzzle.judgement().meaning());
                let message = format!("{label}: {} ({why})", puzzle.judgement());
                entry.problems += &Level::Error.show(None, &Problem::new(message), self.look);
            }
            _ => {}
        }
        self.failed += u32::from(entry.exit != Exit::Success);
        self.printer.accept(entry)
    }

    fn tick(&mut self) -> Result<(), Failure> {
        self.printer.tick()
    }

    /// They are all kept anyway, so none need hold up the others.
    fn bytes(_: &JobResult<Printable>) -> usize {
        0
    }
}

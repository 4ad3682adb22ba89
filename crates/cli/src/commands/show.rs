use quadrille::jobs::{self, DrawOptions, Drawn, FileFormat};

use crate::exit::{Exit, Failure};
use crate::input::PuzzleArgs;
use crate::output::{
    Content, Destination, Entry, LanguageArgs, OutputArgs, Printer, Text, extension, lines,
};
use crate::pool::Sink;
use crate::timeout::TimeoutArgs;

/// Draw a puzzle
///
/// An --output that ends in .svg, .png or .pdf gets a picture.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Draw its answer: the file's `solution`, or else the solver's
    #[arg(long)]
    solution: bool,
    /// Write an SVG picture, as for an --output that ends in .svg
    #[arg(long)]
    svg: bool,
    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,
    /// Make the picture black and white
    #[arg(long)]
    mono: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(super) fn content(&self, output: &OutputArgs) -> Content {
        match output.file().map(extension).as_deref() {
            _ if self.svg => Content::Svg,
            Some("svg") => Content::Svg,
            Some("png") => Content::Png,
            Some("pdf") => Content::Pdf,
            _ => Content::Drawing,
        }
    }

    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let (look, content) = (output.look(), self.content(output));
        let svg = content == Content::Svg;
        let options = DrawOptions::new()
            .with_solution(self.solution)
            .with_svg(svg)
            .with_coordinates(self.coordinates)
            .with_mono(self.mono)
            .with_language(self.language.lang)
            .with_terminal(look.terminal);
        match content {
            Content::Png => self.write_file(&options.with_file(FileFormat::Png), output),
            Content::Pdf => self.write_file(&options.with_file(FileFormat::Pdf), output),
            _ => self.puzzle.run(output, |source| {
                let result = self.limit.run(|limits| jobs::draw(source, &options, limits));
                Entry::new(&result, look, |drawn| text(drawn, svg))
            }),
        }
    }

    fn write_file(&self, options: &DrawOptions, output: &OutputArgs) -> Result<Exit, Failure> {
        let (mut destination, screen) = (Destination::open(output.file())?, output.to_stdout());
        let result = self.limit.run(|limits| jobs::draw(&self.puzzle.source(), options, limits));
        if let Some(bytes) = result.as_ref().ok().and_then(|drawn| drawn.file()) {
            destination.write(bytes)?;
            destination.commit()?;
        }
        let mut printer = Printer::open(&screen)?;
        printer.accept(Entry::new(&result, screen.look(), |_| Text::default()))?;
        printer.finish()
    }
}

fn text(drawn: &Drawn, svg: bool) -> Text {
    let picture = drawn.picture().unwrap_or_default();
    match drawn.summary().zip(drawn.figure()).filter(|_| !svg) {
        None => Text::file(picture),
        Some((summary, figure)) => Text::new(summary, picture.to_owned() + &lines(figure.lines())),
    }
}

use quadrille::jobs::{self, DrawOptions, Drawn};

use crate::exit::{Exit, Failure};
use crate::input::PuzzleArgs;
use crate::output::{Content, Entry, OutputArgs, Text, extension, lines};
use crate::timeout::TimeoutArgs;

/// Draw a puzzle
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
    #[command(flatten)]
    limit: TimeoutArgs,
}

impl Args {
    pub(super) fn content(&self, output: &OutputArgs) -> Content {
        let is_svg = self.svg || output.file().is_some_and(|file| extension(file) == "svg");
        if is_svg { Content::Svg } else { Content::Drawing }
    }

    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        let svg = self.content(output) == Content::Svg;
        let options = DrawOptions::new()
            .with_solution(self.solution)
            .with_svg(svg)
            .with_coordinates(self.coordinates)
            .with_terminal(look.terminal);
        self.puzzle.run(output, |source| {
            let result = self.limit.run(|limits| jobs::draw(source, &options, limits));
            Entry::new(&result, look, |drawn| text(drawn, svg))
        })
    }
}

fn text(drawn: &Drawn, svg: bool) -> Text {
    let picture = drawn.picture().unwrap_or_default();
    match drawn.summary().zip(drawn.figure()).filter(|_| !svg) {
        None => Text::file(picture),
        Some((summary, figure)) => Text::new(summary, picture.to_owned() + &lines(figure.lines())),
    }
}

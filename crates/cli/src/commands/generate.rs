use std::num::NonZero;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::AnyGenre;
use quadrille::generator::{ClueSymmetry, Difficulty, GenerateError, RoomShape};
use quadrille::grid::Size;
use quadrille::jobs::{self, GenerateFailure, GenerateOptions};

use crate::daily::{self, Date};
use crate::exit::{Exit, Failure};
use crate::output::{Made, NotMade, OutputArgs, PuzzleWriter};
use crate::pool::JobsArgs;
use crate::timeout::TimeoutArgs;

/// Make new puzzles, each proved to have one solution
///
/// One puzzle is written as a TOML file and several as a collection, one a line. An --output that
/// is a folder gets a TOML file for each. A puzzle's `source` is the command that makes it again.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A genre, as `quadrille genres` lists them
    #[arg(value_parser = AnyGenre::named)]
    genre: AnyGenre,
    /// Columns and rows, or one number for a square [default: the genre's usual size]
    #[arg(long, value_name = "COLSxROWS")]
    size: Option<Size>,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Make only puzzles that `explain` rates so
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// Say how difficult each puzzle is
    #[arg(long)]
    rate: bool,
    /// How many different puzzles to make
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZero<usize>,
    /// How the places of the clues repeat [default: as is usual in the genre]
    #[arg(long, ignore_case = true, value_parser = one_of(ClueSymmetry::ALL, ClueSymmetry::name))]
    symmetry: Option<ClueSymmetry>,
    /// The shape of Heyawacky's rooms; rectangles give classic Heyawake [default: any]
    #[arg(long, value_name = "SHAPE", ignore_case = true, value_parser = one_of(RoomShape::ALL, RoomShape::name))]
    rooms: Option<RoomShape>,
    /// Make puzzles that drill a technique, by the id that `quadrille techniques GENRE` gives it
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    /// Star Battle's stars in each row [default: 1, and 2 from 10x10]
    #[arg(long, value_name = "N")]
    stars: Option<u32>,
    /// Snail's largest digit [default: 2 to 4, by size]
    #[arg(long, value_name = "N")]
    digits: Option<u32>,
    #[command(flatten)]
    limit: TimeoutArgs,
    #[command(flatten)]
    jobs: JobsArgs,
    /// The field of the day, the same for everyone [default: today, in UTC]
    #[arg(long, help_heading = "Ondulo", value_name = "DATE", conflicts_with_all = ["seed", "difficulty", "count"])]
    daily: Option<Option<Date>>,
    /// Give signals to solve on paper, rather than a field to probe
    #[arg(long, help_heading = "Ondulo")]
    paper: bool,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let date = self.daily.map(daily::or_today).transpose()?;
        let writer = PuzzleWriter::open(output, self.count.get())?;
        let notice = writer.progress_notice();
        writer.fill(self.seed, &self.jobs, |seed| {
            let options = self.options(seed).with_daily(date);
            let made = self
                .limit
                .run(|limits| jobs::generate(self.genre, &options, &limits.with_progress(&notice)));
            let puzzle = made.map_err(|failure| self.not_made(&failure))?;
            let note = |how| format!("note: {} is the best drill found: {how}\n", puzzle.id());
            let problems = puzzle.shortfall().map(note).unwrap_or_default();
            Ok(Made { puzzle, problems, report: String::new() })
        })
    }

    fn options(&self, seed: u64) -> GenerateOptions {
        GenerateOptions::new(seed)
            .with_size(self.size)
            .with_difficulty(self.difficulty)
            .with_rating(self.rate)
            .with_symmetry(self.symmetry)
            .with_rooms(self.rooms)
            .with_technique(self.technique.as_deref())
            .with_setting("stars", self.stars)
            .with_setting("digits", self.digits)
            .with_paper(self.paper)
    }

    fn not_made(&self, failure: &GenerateFailure) -> NotMade {
        let demands = [
            (self.symmetry.is_some_and(|it| it != ClueSymmetry::None), "--symmetry"),
            (self.rooms.is_some_and(|it| it != RoomShape::Any), "--rooms"),
            (self.technique.is_some(), "--technique"),
        ];
        let demands: Vec<&str> = demands.iter().filter(|it| it.0).map(|it| it.1).collect();
        let fewer = if demands.is_empty() {
            String::new()
        } else {
            format!(", or leave out {}", demands.join(" or "))
        };
        let advice = match failure.cause() {
            GenerateError::Interrupted(_) => {
                format!("; try a longer --timeout, or another seed, size or level{fewer}")
            }
            GenerateError::NotFound { .. } => {
                format!("; there may be none of that size and level, so try another{fewer}")
            }
            _ => String::new(),
        };
        NotMade {
            outcome: failure.outcome(),
            problems: String::new(),
            message: Some(format!("{failure}{advice}")),
        }
    }
}

/// A parser that lists the names of `all` in the help and in completions.
pub(super) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

//! `generate`: the options, and one puzzle from one seed.

mod shelf;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::engine::propose::Dice;
use quadrille::engine::{Interrupt, Limits};
use quadrille::generator::{ClueSymmetry, Difficulty, GenerateError, Request};
use quadrille::grid::Size;
use quadrille::ondulo::Ondulo;
use quadrille::tutor::rate;
use quadrille::{AnyGenre, AnyPuzzle, Document, Genre};
use shelf::{Made, Miss, Shelf};

use crate::exit::{Exit, Failure};
use crate::ondulo;
use crate::output::OutputArgs;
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
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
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
    #[command(flatten)]
    ondulo: ondulo::generate::Args,
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        self.refuse_foreign_options()?;
        let mut shelf = Shelf::open(output, self.count.get())?;
        let mut seeds = seeds(self.seed);
        // Duplicates are left out, so a round may fall short.
        while let Some(missing) = shelf.missing() {
            let is_open = shelf.is_open();
            let round = seeds.by_ref().take(missing).take_while(|_| is_open());
            self.jobs.run(round, |seed| self.make(seed), &mut shelf)?;
        }
        shelf.finish()
    }

    fn is_ondulo(&self) -> bool {
        self.genre.info().id() == Ondulo::INFO.id()
    }

    fn refuse_foreign_options(&self) -> Result<(), Failure> {
        let has_pencil_option = self.symmetry.is_some() || self.stars.or(self.digits).is_some();
        let refusal = match self.is_ondulo() {
            true if self.size.is_some_and(|size| (size.rows(), size.cols()) != (8, 8)) => {
                "an Ondulo field is always 8x8"
            }
            true if has_pencil_option => "Ondulo takes no --symmetry, --stars or --digits",
            false if self.ondulo.is_used() => "--daily and --paper are for Ondulo alone",
            _ => return Ok(()),
        };
        Err(Failure::Usage(refusal.into()))
    }

    fn make(&self, seed: u64) -> Result<Made, Miss> {
        if !self.is_ondulo() {
            return self.limit.timeout.limit(|limits| self.make_pencil(seed, limits));
        }
        let level = self.difficulty;
        let document = self.ondulo.generate(seed, level, self.rate);
        let document =
            document.map_err(|failure| Miss::new(Exit::Unusable, failure.to_string()))?;
        let options = self.ondulo.options(seed, level, &document);
        Ok(self.signed(document, seed, &options, None))
    }

    fn make_pencil(&self, seed: u64, limits: &Limits<'_>) -> Result<Made, Miss> {
        let size = self.size.or(self.genre.usual_size());
        let size = size.ok_or_else(|| Miss::new(Exit::Unusable, "this genre needs a --size"))?;
        let request = self.request(size, seed);
        let generated =
            self.genre.generate(&request, limits).map_err(|error| self.miss(size, &error))?;
        let rating = match generated.rating() {
            None if self.rate => Some(
                rate(generated.puzzle(), limits)
                    .map_err(|_| self.miss(size, &Interrupt::Stopped.into()))?,
            ),
            rating => rating,
        };
        let mut document = generated.puzzle().to_document();
        rating
            .into_iter()
            .for_each(|rating| document.set("difficulty", rating.difficulty().name()));
        document.set_board("solution", generated.solution());
        let fingerprint = AnyPuzzle::Pencil(generated.into_puzzle()).fingerprint();
        Ok(self.signed(document, seed, &request.to_string(), Some(fingerprint)))
    }

    fn request(&self, size: Size, seed: u64) -> Request {
        let mut request = Request::new(size, seed);
        request = self.difficulty.into_iter().fold(request, Request::with_difficulty);
        request = self.symmetry.into_iter().fold(request, Request::with_symmetry);
        for (name, value) in [("stars", self.stars), ("digits", self.digits)] {
            request =
                value.into_iter().fold(request, |request, value| request.with_setting(name, value));
        }
        request
    }

    /// Puts first the keys that say what the puzzle is and how it was made.
    fn signed(&self, puzzle: Document, seed: u64, options: &str, fingerprint: Option<u64>) -> Made {
        let genre = self.genre.info().id();
        let parts = [
            Some(genre.to_owned()),
            self.ondulo.is_on_paper().then(|| "paper".to_owned()),
            self.size.map(|size| size.to_string()),
            self.difficulty.map(|level| level.to_string()),
            Some(puzzle.text("date").map_or(seed.to_string(), String::from)),
        ];
        let name = parts.into_iter().flatten().collect::<Vec<_>>().join("-");
        let mut document = Document::new(genre);
        document.set("id", name.as_str());
        document.set("author", format!("Quadrille generator {}", env!("CARGO_PKG_VERSION")));
        document.set("source", format!("quadrille generate {genre} {options}"));
        let (about, clues): (Vec<_>, Vec<_>) =
            puzzle.iter().partition(|(key, _)| Document::METADATA.contains(key));
        about.into_iter().chain(clues).for_each(|(key, value)| document.set(key, value.clone()));
        Made { name, document, fingerprint }
    }

    fn miss(&self, size: Size, error: &GenerateError) -> Miss {
        let level = self.difficulty.map(|level| format!("{level} ")).unwrap_or_default();
        let (exit, advice) = match error {
            GenerateError::Interrupted(_) => {
                (Exit::RanOut, "; try a longer --timeout, or another size or level")
            }
            GenerateError::NotFound { .. } => {
                (Exit::RanOut, "; there may be none of that size and level")
            }
            _ => (Exit::Unusable, ""),
        };
        Miss::new(
            exit,
            format!("no {level}{size} {} was made: {error}{advice}", self.genre.info().name()),
        )
    }
}

/// The seed of each puzzle. The first is the one given, and the others do not simply count up from
/// it, or else the runs of neighbouring seeds would share most of their puzzles.
fn seeds(given: Option<u64>) -> impl Iterator<Item = u64> + Send {
    let first = given.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let mut dice = Dice::new(!first);
    let mut part = move || dice.below(1_000_000) as u64;
    std::iter::once(first).chain(std::iter::repeat_with(move || part() * 1_000_000 + part()))
}

/// Reads `10x8` as ten columns and eight rows, and `10` as a square.
pub(crate) fn parse_size(text: &str) -> Result<Size, String> {
    let (cols, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    match (rows.trim().parse(), cols.trim().parse()) {
        (Ok(rows), Ok(cols)) => Size::new(rows, cols).map_err(|error| error.to_string()),
        _ => Err("a size is columns and rows, such as 10x8, or one number for a square".into()),
    }
}

/// A parser that lists the names of `all` in the help and in completions.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

//! `generate ondulo`.

use quadrille::ondulo::{Date, Field, Ondulo};
use quadrille::tutor::Difficulty;
use quadrille::{Document, Genre};

use super::teach::difficulty;
use crate::exit::Failure;

/// About one field in ten is expert, the rarest difficulty.
const MOST_DRAWS: u64 = 500;

#[derive(Clone, Copy, Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The field of the day, the same for everyone [default: today, in UTC]
    #[arg(long, help_heading = "Ondulo", value_name = "DATE", conflicts_with_all = ["seed", "difficulty", "count"])]
    daily: Option<Option<Date>>,
    /// Give signals to solve on paper, rather than a field to probe
    #[arg(long, help_heading = "Ondulo")]
    paper: bool,
}

impl Args {
    /// Whether a flag was given that no other genre takes.
    pub(crate) fn is_used(self) -> bool {
        self.daily.is_some() || self.paper
    }

    pub(crate) fn is_on_paper(self) -> bool {
        self.paper
    }

    /// One new puzzle with its `solution`, and with its `difficulty` if one is wanted or `rate`
    /// is set.
    pub(crate) fn generate(
        self,
        seed: u64,
        wanted: Option<Difficulty>,
        rate: bool,
    ) -> Result<Document, Failure> {
        let date = self.daily.map(|date| date.map_or_else(today, Ok)).transpose()?;
        for draw in 0..MOST_DRAWS {
            let seed = if date.is_some() { 0 } else { seed.wrapping_add(draw << 40) };
            let field = date.map_or_else(|| Field::random(seed), Field::daily);
            let puzzle = self.puzzle(field, seed, wanted);
            let rated = (rate || wanted.is_some()).then(|| difficulty(puzzle.solve().rating()));
            if wanted.is_none() || wanted == rated {
                return Ok(document(&puzzle, field, date, rated));
            }
        }
        Err(Failure::Usage(format!("none of {MOST_DRAWS} fields had that difficulty")))
    }

    /// The options that make `document` again.
    pub(crate) fn options(
        self,
        seed: u64,
        wanted: Option<Difficulty>,
        document: &Document,
    ) -> String {
        let start = document
            .text("date")
            .map_or(format!("--seed {seed}"), |date| format!("--daily {date}"));
        let level = wanted.map(|level| format!(" --difficulty {level}")).unwrap_or_default();
        format!("{start}{level}{}", if self.paper { " --paper" } else { "" })
    }

    fn puzzle(self, field: Field, seed: u64, wanted: Option<Difficulty>) -> Ondulo {
        let signals = match wanted {
            Some(Difficulty::Easy) => 14,
            Some(Difficulty::Medium) => 10,
            Some(Difficulty::Hard) => 7,
            _ => 0,
        };
        if self.paper { Ondulo::paper(field, seed, signals) } else { Ondulo::hiding(field) }
    }
}

fn document(
    puzzle: &Ondulo,
    field: Field,
    date: Option<Date>,
    rated: Option<Difficulty>,
) -> Document {
    let mut document = Document::new(Ondulo::INFO.id());
    if let Some(date) = date {
        document.set("title", format!("Field of the day, {date}"));
        document.set("date", date.to_string());
    }
    rated.into_iter().for_each(|rated| document.set("difficulty", rated.name()));
    puzzle.write(&mut document);
    document.set("solution", field);
    document
}

/// The date in UTC, so that everyone has the same field at one moment.
pub(crate) fn today() -> Result<Date, Failure> {
    let date = jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date();
    date.to_string().parse().map_err(|error| Failure::Usage(format!("the clock is wrong: {error}")))
}

use quadrille_core::{Document, Problem};
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_formats::{write_link, write_penpa};
use serde::{Serialize, Serializer};

use crate::jobs::load::Loaded;
use crate::jobs::options::Target;
use crate::jobs::reply::{JobOutput, Outcome, Refusal};
use crate::{Judgement, PuzzleFile};

/// The result of [`convert`](crate::jobs::convert). For [`Target::Json`], its reply serialises as
/// the collection's line itself.
#[derive(Clone, Debug)]
pub struct Converted {
    text: String,
    keys: Keys,
    warnings: Vec<Problem>,
}

#[derive(Clone, Debug)]
enum Keys {
    /// The text under this key.
    One(&'static str),
    Document(Document),
}

impl Converted {
    pub(in crate::jobs) fn new(
        loaded: &Loaded,
        target: Target,
        limits: &Limits<'_>,
    ) -> Result<Converted, Refusal> {
        let file = &loaded.file;
        let mut warnings = Vec::new();
        let link = match target {
            Target::Toml => {
                return Ok(Converted {
                    text: file.to_document().to_toml(),
                    keys: Keys::One("toml"),
                    warnings,
                });
            }
            Target::Json => {
                let document = file.to_document();
                return Ok(Converted {
                    text: document.to_json(),
                    keys: Keys::Document(document),
                    warnings,
                });
            }
            Target::Link => write_link(&file.puzzle().to_document()),
            Target::Penpa => write_penpa(&with_answer(file, limits, &mut warnings)?),
        };
        let link = link.map_err(|error| loaded.refuse(error.to_string()))?;
        warnings.extend_from_slice(link.warnings());
        Ok(Converted { text: link.url().to_owned(), keys: Keys::One("link"), warnings })
    }

    /// The file, or the line without its line break.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The file with its one solution, or with none: Penpa+ accepts a single answer, so a check on any
/// other puzzle would turn down a solver who is right.
fn with_answer(
    file: &PuzzleFile,
    limits: &Limits<'_>,
    warnings: &mut Vec<Problem>,
) -> Result<Document, Refusal> {
    let mut document = file.to_document();
    document.remove("solution");
    let Some(puzzle) = file.puzzle().as_pencil() else { return Ok(document) };
    let found = crate::verify(puzzle, file.solution(), limits);
    match (found.judgement(), found.solution()) {
        (Judgement::Solver(Verdict::Unique), Some(board)) => document.set_board("solution", board),
        (Judgement::Solver(Verdict::Timeout), _) => {
            return Err(Refusal::interrupted(Interrupt::Stopped, limits));
        }
        (Judgement::Solver(Verdict::TooLarge), _) => {
            return Err(Refusal::interrupted(Interrupt::TooLarge, limits));
        }
        (verdict, _) => warnings.push(Problem::new(format!(
            "the link has no answer check, since the puzzle's verdict is `{verdict}`"
        ))),
    }
    Ok(document)
}

impl Serialize for Converted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.keys {
            Keys::One(key) => serializer.collect_map([(key, &self.text)]),
            Keys::Document(document) => document.serialize(serializer),
        }
    }
}

impl JobOutput for Converted {
    fn outcome(&self) -> Outcome {
        Outcome::Passed
    }

    fn take_warnings(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.warnings)
    }

    fn stands_alone(&self) -> bool {
        matches!(self.keys, Keys::Document(_))
    }
}

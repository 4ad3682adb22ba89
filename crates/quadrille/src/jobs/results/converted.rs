use quadrille_core::{Document, Problem};
use quadrille_formats::{LinkError, write_link};
use serde::{Serialize, Serializer};

use crate::PuzzleFile;
use crate::jobs::options::Target;
use crate::jobs::reply::{JobOutput, Outcome};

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
    pub(in crate::jobs) fn new(file: &PuzzleFile, target: Target) -> Result<Converted, LinkError> {
        let (text, keys, warnings) = match target {
            Target::Toml => (file.to_document().to_toml(), Keys::One("toml"), Vec::new()),
            Target::Json => {
                let document = file.to_document();
                (document.to_json(), Keys::Document(document), Vec::new())
            }
            Target::Link => {
                let link = write_link(&file.puzzle().to_document())?;
                (link.url().to_owned(), Keys::One("link"), link.warnings().to_vec())
            }
        };
        Ok(Converted { text, keys, warnings })
    }

    /// The file, or the line without its line break.
    pub fn text(&self) -> &str {
        &self.text
    }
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

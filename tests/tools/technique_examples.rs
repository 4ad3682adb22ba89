//! Generates the small puzzles with which `quadrille techniques` shows each technique.
//!
//! `cargo run -p quadrille-tests --example technique-examples [GENRE…]` rewrites them, and names
//! the techniques for which it found none.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use quadrille::engine::{Limits, Solvable};
use quadrille::generator::Request;
use quadrille::grid::Size;
use quadrille::tutor::explain;
use quadrille::{AnyGenre, Document, PuzzleFile};

const FILE: &str = "../crates/quadrille/src/jobs/pencil/examples.jsonl";
/// The sides of the boards, each with its number of seeds. Larger ones are tried only while some
/// technique has no example.
const TRIES: [(usize, u64); 6] = [(4, 60), (5, 300), (6, 300), (7, 300), (8, 300), (10, 1000)];

/// For each technique, the puzzle that shows it best.
fn examples(genre: AnyGenre, names: &[&'static str]) -> Result<Vec<Document>, Box<dyn Error>> {
    let mut best: BTreeMap<&str, (usize, Document)> = BTreeMap::new();
    for (side, seeds) in TRIES {
        for seed in (0..seeds).filter(|_| best.len() < names.len() || side <= 5).collect::<Vec<_>>()
        {
            let request = Request::new(Size::new(side, side)?, seed);
            let Ok(made) = genre.generate(&request, &Limits::none()) else { break };
            let explanation = explain(made.puzzle(), &Limits::none())?;
            for &name in names {
                let steps = explanation.steps();
                let Some(at) = steps.iter().position(|it| it.name() == Some(name)) else {
                    continue;
                };
                // A small board with few marks on it, and a short sentence.
                let clutter = 2 * side * side + 3 * at + steps[at].text().len() / 8;
                if best.get(name).is_none_or(|&(least, _)| clutter < least) {
                    let mut document = made.puzzle().to_document();
                    document.set("id", name);
                    best.insert(name, (clutter, document));
                }
            }
        }
    }
    for name in names.iter().filter(|&name| !best.contains_key(name)) {
        eprintln!("{}: no example of {name}", genre.info().id());
    }
    Ok(best.into_values().map(|(_, document)| document).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    let mut genres: Vec<AnyGenre> =
        std::env::args().skip(1).map(|name| AnyGenre::named(&name)).collect::<Result<_, _>>()?;
    if genres.is_empty() {
        genres = AnyGenre::all().to_vec();
    }
    let key = |document: &Document| ["genre", "id"].map(|key| document.text(key).map(String::from));
    let mut all = BTreeMap::new();
    for line in fs::read_to_string(&path)?.lines() {
        let document = Document::parse(line)?;
        all.insert(key(&document), document);
    }
    for genre in genres {
        let manual = PuzzleFile::parse(genre.example().unwrap_or_default())?;
        let Some(puzzle) = manual.puzzle().as_pencil() else { continue };
        let names: Vec<_> = puzzle.techniques().list().iter().map(|it| it.name()).collect();
        // A technique too rare to come up keeps the example that it has.
        all.retain(|[id, name], _| {
            id.as_deref() != Some(genre.info().id())
                || names.contains(&name.as_deref().unwrap_or_default())
        });
        all.extend(examples(genre, &names)?.into_iter().map(|document| (key(&document), document)));
        fs::write(&path, all.values().map(|it| it.to_json() + "\n").collect::<String>())?;
    }
    Ok(())
}

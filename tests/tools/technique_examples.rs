//! Generates the small puzzles with which `quadrille techniques` shows each technique.
//!
//! `cargo run -p quadrille-tests --example technique-examples [GENRE…]` rewrites them, and names
//! the techniques for which it found none.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use quadrille::engine::{Limits, Solvable};
use quadrille::generator::Request;
use quadrille::grid::Size;
use quadrille::tutor::explain;
use quadrille::{AnyGenre, Document, Pencil, PuzzleFile};

const FILE: &str = "../crates/quadrille/src/jobs/pencil/examples.jsonl";
/// The sides of the boards. Larger ones are tried only while some technique has no example.
const SIDES: [usize; 6] = [4, 5, 6, 7, 8, 10];
const SEEDS: u64 = 500;
const TIME_PER_SIDE: Duration = Duration::from_secs(2);

/// For each technique, the puzzle that shows it best.
fn examples(genre: AnyGenre, names: &[&'static str]) -> Result<Vec<Document>, Box<dyn Error>> {
    let mut best: BTreeMap<&str, (usize, Document)> = BTreeMap::new();
    for side in SIDES {
        let (started, is_done) = (Instant::now(), best.len() == names.len() && side > 6);
        let is_late = || is_done || started.elapsed() > TIME_PER_SIDE;
        let limits = Limits::none().with_stop(&is_late);
        for seed in (0..SEEDS).take_while(|_| !is_late()) {
            let request = Request::new(Size::new(side, side)?, seed);
            let Ok(made) = genre.generate(&request, &limits) else { break };
            let mut puzzle = made.into_puzzle();
            // Some techniques only come up with fewer clues, whose answer is then in part open.
            let is_draft = seed % 2 == 1;
            let dropped = puzzle.clue_ids().into_iter().step_by(3).filter(|_| is_draft);
            dropped.for_each(|clue| puzzle.drop_clue(clue));
            let Ok(explanation) = explain(&puzzle, &limits) else { break };
            for &name in names {
                let steps = explanation.steps();
                let Some(at) = steps.iter().position(|it| it.name() == Some(name)) else {
                    continue;
                };
                // A small board with few marks on it, and a short sentence.
                let clutter = 2 * side * side
                    + 3 * at
                    + steps[at].text().len() / 8
                    + 100 * usize::from(is_draft);
                if best.get(name).is_none_or(|&(least, _)| clutter < least) {
                    let mut document = puzzle.to_document();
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

//! Arguments that a puzzle has no solution. Each step is proved again from what it says it rests on,
//! and no puzzle with a solution gets one.

use std::collections::BTreeSet;

use quadrille::engine::reasoning::Reasoner;
use quadrille::engine::{Verdict, forced, solve};
use quadrille::tutor::{Refutation, refute};
use quadrille::{AnyGenre, AnyPencil, Document, Move, Pencil, Puzzle, PuzzleFile};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::NO_LIMITS;
use super::soundness::{
    breaks_its_rules, follows_from_its_clues, follows_from_its_rules, reads_as_sentences,
    without_other_clues,
};
use crate::support::{corpus, example, pencil};

mod own {
    for_each_pencil_genre!(super::spoiled_examples_are_refuted_soundly);
}

mod corpus {
    for_each_pencil_genre!(
        #[ignore = "needs ../shared/corpus"]
        super::only_spoiled_puzzles_are_refuted
    );
}

/// The document with a few tokens of its grid or its regions overwritten by others.
fn spoiled(mut document: Document, dice: &mut ChaCha8Rng) -> Option<AnyPencil> {
    let key = if document.get("grid").is_some() { "grid" } else { "regions" };
    let text = document.text(key)?.into_owned();
    let mut rows: Vec<Vec<&str>> =
        text.lines().map(|row| row.split_whitespace().collect()).collect();
    let tokens = Vec::from_iter(BTreeSet::from_iter(rows.concat()));
    for _ in 0..dice.random_range(1..=3) {
        let (row, col) = (dice.random_range(0..rows.len()), dice.random_range(0..rows[0].len()));
        rows[row][col] = tokens[dice.random_range(0..tokens.len())];
    }
    document.set(key, rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"));
    PuzzleFile::parse(&document.to_toml()).ok().map(|file| pencil(&file).clone())
}

fn spoiled_examples_are_refuted_soundly(id: &str) {
    const TRIES: usize = 150;
    let document = example(&AnyGenre::named(id).unwrap()).puzzle().to_document();
    let mut dice = ChaCha8Rng::seed_from_u64(0);
    let (mut without_solution, mut short) = (0, 0);
    for puzzle in (0..TRIES).filter_map(|_| spoiled(document.clone(), &mut dice)) {
        let (name, refutation) =
            (puzzle.to_document().to_toml(), refute(&puzzle, &NO_LIMITS).unwrap());
        if solve(&puzzle, &NO_LIMITS).verdict() != Verdict::None {
            assert_eq!(refutation, None, "{name}");
            continue;
        }
        without_solution += 1;
        short += usize::from(refutation.as_ref().is_some_and(Refutation::is_short));
        refutation.iter().for_each(|refutation| is_sound(&puzzle, refutation, &name));
    }
    assert!(3 * short > without_solution, "{short} of {without_solution} have a short argument");
}

fn only_spoiled_puzzles_are_refuted(id: &str) {
    let text = corpus("spoiled", id) + &corpus("generated", id);
    for (number, file) in (1..).zip(text.lines().map(|line| PuzzleFile::parse(line).unwrap())) {
        let (puzzle, name) = (pencil(&file), format!("{id}, line {number}"));
        if solve(puzzle, &NO_LIMITS).verdict() != Verdict::None {
            assert_eq!(puzzle.flaw(), None, "{name}");
        } else if let Some(short) = refute(puzzle, &NO_LIMITS).unwrap().filter(Refutation::is_short)
        {
            is_sound(puzzle, &short, &name);
        }
    }
}

fn is_sound(puzzle: &AnyPencil, refutation: &Refutation, name: &str) {
    let mut board = puzzle.start();
    let reasoner = Reasoner::new(puzzle, &board, true, &NO_LIMITS).unwrap().unwrap();
    let steps = refutation.steps();
    for (at, step) in steps.iter().enumerate() {
        reads_as_sentences(step.text());
        reads_as_sentences(step.nudge());
        let known: Vec<Move> =
            board.moves().filter(|it| step.because().contains(&it.place())).collect();
        assert_eq!(step.moves().is_empty(), at + 1 == steps.len(), "{name}: {step:#?}");
        for &made in step.moves() {
            assert!(follows_from_its_clues(puzzle, step, &known, made), "{name}: {step:#?}");
            assert!(follows_from_its_rules(&reasoner, step, &known, made), "{name}: {step:#?}");
            puzzle.play(&mut board, made).unwrap();
        }
        let is_used =
            |made: &Move| steps[at + 1..].iter().any(|it| it.because().contains(&made.place()));
        assert!(step.moves().is_empty() || step.moves().iter().any(is_used), "{name}: {step:#?}");
        if step.moves().is_empty() {
            let weaker = without_other_clues(puzzle, step);
            let mut marked = weaker.start();
            known.iter().for_each(|&fact| marked.apply(fact).unwrap());
            assert_eq!(forced(&weaker, &marked, &NO_LIMITS), Ok(None), "{name}: {step:#?}");
            // A flaw is no constraint, and a search can be very slow to find what it sees.
            let is_flaw = steps.len() == 1 && puzzle.flaw().is_some();
            assert!(
                is_flaw || breaks_its_rules(&reasoner, step, &known, None),
                "{name}: {step:#?}"
            );
        }
    }
}

//! How well the tutor teaches the small posts that it was not fitted on.

use std::path::Path;

use quadrille::engine::Limits;
use quadrille::tutor::{Difficulty, Explanation, Hint, Technique, explain, hint};
use quadrille::{AnswerKind, AnyPencil, Mark, Move, Pencil, Puzzle};

use crate::{MOST_CELLS, is_held_out, meta, quantile, records, share, timed};

#[derive(Default)]
struct Figures {
    /// Of the puzzles of levels 1 and 2: the words of each explanation, and how many suppose.
    words: Vec<f64>,
    supposing: usize,
    steps: usize,
    named: usize,
    /// For level 1, and for levels 4 and 5, whether each puzzle is called hard or expert.
    easiest: Vec<bool>,
    hardest: Vec<bool>,
    hints: Vec<f64>,
}

impl Figures {
    fn add(&mut self, level: u32, explanation: &Explanation, hints: &[f64]) {
        let steps = explanation.steps();
        if level <= 2 {
            self.words.push(steps.iter().map(|it| it.text().split(' ').count() as f64).sum());
            self.supposing +=
                usize::from(steps.iter().any(|it| it.technique() >= Technique::Supposition));
            self.steps += steps.len();
            self.named += steps.iter().filter(|step| step.name().is_some()).count();
        }
        let is_hard = explanation.rating().difficulty() >= Difficulty::Hard;
        self.easiest.extend((level == 1).then_some(is_hard));
        self.hardest.extend((level >= 4).then_some(is_hard));
        self.hints.extend(hints);
    }

    fn print(&mut self, name: &str) {
        let count = |list: &[bool], wanted: bool| {
            format!("{} of {}", list.iter().filter(|&&it| it == wanted).count(), list.len())
        };
        let hints = Some(quantile(&mut self.hints, 0.5)).filter(|median| !median.is_nan());
        println!(
            "| {name} | {} | {:.0}% | {:.1}% | {:.0} | {} | {} | {} |",
            self.words.len(),
            share(self.supposing, self.words.len()),
            share(self.named, self.steps),
            quantile(&mut self.words, 0.5),
            count(&self.easiest, true),
            count(&self.hardest, false),
            hints.map(|median| median.to_string()).unwrap_or_default(),
        );
    }
}

fn fills(step: &Move) -> bool {
    matches!(step, Move::Set(_, mark) if *mark != Mark::Empty)
}

/// At five points of a solve with no empty marked, how many hints it takes to get another mark.
fn hints_to_a_mark(puzzle: &AnyPencil, explanation: &Explanation) -> Vec<f64> {
    let marks: Vec<Move> =
        explanation.steps().iter().flat_map(|step| step.moves()).copied().filter(fills).collect();
    let from = |fifths: usize| {
        let mut board = puzzle.start();
        let mut moves = marks[..marks.len() * fifths / 5].to_vec();
        for hints in 1.. {
            moves.iter().for_each(|&step| puzzle.play(&mut board, step).expect("it is legal"));
            let Ok(Hint::Step(step)) = hint(puzzle, &board, &Limits::none()) else { break };
            moves = step.moves().to_vec();
            if moves.iter().any(fills) {
                return Some(f64::from(hints));
            }
        }
        None
    };
    let kind = puzzle.answer_kind();
    let is_measured = kind.marks_edges() || matches!(kind, AnswerKind::Objects(_));
    (0..5).filter(|_| is_measured).filter_map(from).collect()
}

pub(crate) fn measure(corpus: &Path, ids: &[&str], every: usize) {
    println!(
        "\n| genre | of levels 1 and 2 | that suppose | steps named | median words | level 1 called hard | levels 4 and 5 not | hints to a mark |"
    );
    println!("| --- |{}", " ---: |".repeat(7));
    let mut all = Figures::default();
    for id in ids {
        let mut figures = Figures::default();
        for file in records(corpus, "posted", id).iter().filter(|it| is_held_out(it)).step_by(every)
        {
            let level = meta(file, "level").and_then(|level| level.parse().ok());
            let puzzle = file.puzzle().as_pencil().filter(|it| it.size().area() <= MOST_CELLS);
            let Some((level, puzzle)) = level.zip(puzzle) else { continue };
            let explanation =
                timed(|limits| explain(puzzle, limits)).0.expect("a small puzzle is quick");
            let hints = hints_to_a_mark(puzzle, &explanation);
            figures.add(level, &explanation, &hints);
            all.add(level, &explanation, &hints);
        }
        if !figures.words.is_empty() {
            figures.print(id);
        }
    }
    all.print("all");
}

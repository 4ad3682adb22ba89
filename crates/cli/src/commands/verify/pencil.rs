//! Verifying a pencil puzzle, and putting what was found into words and pictures.

use std::panic::{AssertUnwindSafe, catch_unwind};

use quadrille::engine::{Interrupt, Verdict, redundant};
use quadrille::grid::Place;
use quadrille::scene::Highlight;
use quadrille::{
    AnswerKind, AnyPencil, Board, ClueId, Diagnosis, Draw, Judgement, Pencil, Puzzle, PuzzleFile,
    Scene, Verification, diagnose, verify,
};

use super::{Args, Details, Finding, Wanted};
use crate::commands::faults;
use crate::output::{Reply, counted};
use crate::timeout::timed;

struct Case<'a> {
    file: &'a PuzzleFile,
    puzzle: &'a AnyPencil,
    verification: Verification,
    diagnosis: Diagnosis,
    redundant: Option<Result<Vec<ClueId>, Interrupt>>,
}

pub(super) fn find(args: &Args, file: &PuzzleFile, puzzle: &AnyPencil, wanted: Wanted) -> Finding {
    let timeout = args.limit.timeout;
    let (verification, ms) =
        timed(|| timeout.limit(|limits| verify(puzzle, file.solution(), limits)));
    let judgement = verification.judgement();
    let diagnosis = if args.diagnose || wanted.details {
        let work = || args.diagnosis_time().limit(|limits| diagnose(file, &verification, limits));
        // Not even a fault of ours in the diagnosis may cost the verdict.
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_default()
    } else {
        Diagnosis::default()
    };
    let redundant = (args.redundant && judgement.passes())
        .then(|| timeout.limit(|limits| redundant(puzzle, limits)));
    let case = Case { file, puzzle, verification, diagnosis, redundant };
    Finding {
        judgement,
        reply: if wanted.keys { case.keys().key("ms", ms) } else { Reply::default() },
        details: if wanted.details { case.details(wanted.picture) } else { Details::default() },
    }
}

fn filled<T>(items: &[T]) -> Option<&[T]> {
    Some(items).filter(|items| !items.is_empty())
}

impl Case<'_> {
    fn keys(&self) -> Reply {
        let redundant = self.redundant.as_ref().and_then(|clues| clues.as_ref().ok());
        Reply::default()
            .key("verdict", self.verification.judgement())
            .layer("solution", self.verification.solution())
            .layer("other", self.verification.other())
            .optional("violations", filled(self.verification.violations()))
            .optional("ambiguous", filled(self.diagnosis.ambiguous()))
            .optional("conflict", self.diagnosis.conflict())
            .optional("redundant", redundant.map(|clues| names(clues)))
            .optional("notes", filled(&self.notes()))
    }

    /// What has no key of its own.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some((key, value)) = self.diagnosis.other_reading() {
            notes.push(format!(
                "It would pass under the other reading of the rules, with `{key} = {value}`."
            ));
        }
        if self.diagnosis.is_interrupted() {
            notes
                .push("The diagnosis was cut short; --diagnose-timeout gives it more time.".into());
        }
        if let Some(Err(_)) = self.redundant {
            notes.push("The search for redundant clues was cut short; see --timeout.".into());
        }
        notes
    }

    fn marked(&self, board: &Board, places: &[Place], why: Highlight) -> Scene {
        let mut scene = self.puzzle.draw(board);
        scene.highlight(places.iter().copied(), why);
        scene
    }

    fn details(&self, picture: bool) -> Details {
        let mut details = match self.verification.judgement() {
            Judgement::WrongSolution => self.wrong_solution(),
            Judgement::Solver(Verdict::Multiple) => self.multiple(),
            Judgement::Solver(Verdict::None) => Some(self.none()),
            Judgement::Solver(Verdict::Unique) => self.redundancy(),
            _ => Some(self.unfinished()),
        }
        .unwrap_or_default();
        details.sentences.extend(self.notes());
        if picture && details.figures.is_empty() {
            details.figures.push(("The puzzle", self.puzzle.draw(&self.puzzle.start())));
            let solution = self.verification.solution();
            details.figures.extend(solution.map(|board| ("Solution", self.puzzle.draw(board))));
        }
        details
    }

    fn wrong_solution(&self) -> Option<Details> {
        let violations = self.verification.violations();
        let scene = faults::marked(self.puzzle.draw(self.file.solution()?), violations);
        Some(Details {
            sentences: faults::sentences(violations),
            figures: vec![("The given solution", scene)],
            legend: Some((Highlight::Fault, "a rule is broken here")),
        })
    }

    fn multiple(&self) -> Option<Details> {
        let (first, second) = self.verification.solution().zip(self.verification.other())?;
        let differences: Vec<Place> = first.differences(second).collect();
        let differing = |board| self.marked(board, &differences, Highlight::Difference);
        let caption = self.file.solution().map_or("One solution", |_| "The given solution");
        let mut details = Details {
            sentences: vec![format!("Two solutions differ at {}.", faults::listed(&differences))],
            figures: vec![(caption, differing(first)), ("Another", differing(second))],
            legend: Some((Highlight::Difference, "solutions differ here")),
        };
        if let Some(common) = self.diagnosis.common() {
            let open = self.diagnosis.ambiguous();
            details.sentences.push(format!(
                "Over all solutions, {} of {} stay open; a further clue must settle them.",
                open.len(),
                counted(places_to_decide(common), "place"),
            ));
            let scene = self.marked(common, open, Highlight::Difference);
            details.figures.push(("The same in all", scene));
        }
        Some(details)
    }

    fn none(&self) -> Details {
        let sentence = match self.diagnosis.conflict() {
            None => "The puzzle has no solution.".to_owned(),
            Some([]) => "The grid has no solution, whatever its clues say.".to_owned(),
            // Without clues to drop, the solver names the cells of regions and the like.
            Some([place, ..])
                if !self.puzzle.clue_ids().iter().any(|clue| clue.place() == *place) =>
            {
                "What the rules ask of the marked cells cannot all be met.".to_owned()
            }
            Some([place]) => format!("The clue at {place} cannot be met."),
            Some(places) => {
                format!("These clues contradict each other: {}.", faults::listed(places))
            }
        };
        let conflict = self.diagnosis.conflict().and_then(filled);
        let scene = |places| self.marked(&self.puzzle.start(), places, Highlight::Fault);
        Details {
            sentences: vec![sentence],
            figures: conflict.map(|places| ("The puzzle", scene(places))).into_iter().collect(),
            legend: conflict.map(|_| (Highlight::Fault, "part of the contradiction")),
        }
    }

    fn redundancy(&self) -> Option<Details> {
        let clues = self.redundant.as_ref()?.as_ref().ok()?;
        if clues.is_empty() {
            let sentences = vec!["No clue can be dropped.".into()];
            return Some(Details { sentences, ..Details::default() });
        }
        let places: Vec<Place> = clues.iter().map(|clue| clue.place()).collect();
        let scene = self.marked(&self.puzzle.start(), &places, Highlight::Reason);
        let listed = names(clues).join(", ");
        let mut sentences =
            vec![format!("Any one of these clues can be dropped, and it stays unique: {listed}.")];
        sentences.extend(clues.iter().find_map(|&clue| self.what_stays(clue)));
        Some(Details {
            sentences,
            figures: vec![("The puzzle", scene)],
            legend: Some((Highlight::Reason, "a redundant clue")),
        })
    }

    /// A clue whose cell matters to the rules loses only its number, which the author must know.
    fn what_stays(&self, clue: ClueId) -> Option<String> {
        let Place::Cell(cell) = clue.place() else { return None };
        let mut weaker = self.puzzle.clone();
        weaker.drop_clue(clue);
        let document = weaker.to_document();
        let grid = document.text("grid")?;
        let token = grid.lines().nth(cell.row())?.split_whitespace().nth(cell.col())?;
        (token != ".").then(|| format!("Only the number goes: {cell} would become `{token}`."))
    }

    fn unfinished(&self) -> Details {
        let limit = match self.verification.judgement() {
            Judgement::Solver(Verdict::Timeout) => "The time (--timeout) ran out",
            _ => "The limit of 2 GiB of memory was reached",
        };
        let state = match self.verification.solution() {
            Some(_) => "after one solution was found, but before a second was ruled out",
            None => "before any solution was found",
        };
        Details { sentences: vec![format!("{limit} {state}.")], ..Details::default() }
    }
}

/// A loop through cells never crosses the frame, though an attempt may.
fn places_to_decide(board: &Board) -> usize {
    let leads_off = |place: &Place| match place {
        Place::Edge(edge) => board.size().sides(*edge).contains(&None),
        Place::Cell(_) => false,
    };
    let runs_on_frame = board.kind() == AnswerKind::LatticeLoop;
    board.places().filter(|place| runs_on_frame || !leads_off(place)).count()
}

/// Each clue's place, in reading order, with `across` or `down` where a cell holds two.
fn names(clues: &[ClueId]) -> Vec<String> {
    let mut clues = clues.to_vec();
    clues.sort_unstable();
    clues.iter().map(ClueId::to_string).collect()
}

//! Verifying a pencil puzzle, and putting what was found into words and pictures.

use quadrille_core::scene::Highlight;
use quadrille_core::{AnswerKind, Board, ClueId, Pencil};
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_grid::Place;

use crate::jobs::figure::Figure;
use crate::jobs::options::VerifyOptions;
use crate::jobs::results::values::{Answer, Clue, timed};
use crate::jobs::results::verified::{Redundancy, Verified};
use crate::jobs::words::{counted, first_few};
use crate::{AnyPencil, Diagnosis, Judgement, PuzzleFile, Verification, diagnose};

pub(super) fn verify(
    puzzle: &AnyPencil,
    file: &PuzzleFile,
    options: &VerifyOptions,
    limits: &Limits<'_>,
) -> Verified {
    let (found, ms) = timed(limits, || crate::verify(puzzle, file.solution(), limits));
    let diagnosis = options.diagnosis(limits, |limits| diagnose(file, &found, limits));
    let diagnosis = diagnosis.unwrap_or_default();

    let mut verified = Verified::new(found.judgement(), Figure::blank(puzzle));
    verified.ms = ms;
    verified.solution = found.solution().cloned().map(Answer::Board);
    verified.other = found.other().cloned().map(Answer::Board);
    let drawn = |board: &Board| Figure::of(puzzle, board.clone());
    verified.figures.extend(found.solution().map(|board| drawn(board).with_caption("Solution")));
    match (found.judgement(), file.solution()) {
        (Judgement::WrongSolution, Some(given)) => {
            verified.set_violations(found.violations(), drawn(given), "a rule is broken here");
        }
        (Judgement::Solver(Verdict::Multiple), given) => {
            let caption = given.map_or("One solution", |_| "The given solution");
            describe_multiple(puzzle, &found, &diagnosis, caption, &mut verified);
        }
        (Judgement::Solver(Verdict::None), _) => describe_none(puzzle, &diagnosis, &mut verified),
        (Judgement::Solver(Verdict::Timeout), _) => {
            verified.set_interrupted(limits.describe(Interrupt::Stopped));
        }
        (Judgement::Solver(Verdict::TooLarge), _) => {
            verified.set_interrupted(limits.describe(Interrupt::TooLarge));
        }
        _ => {}
    }
    if let Some((key, value)) = diagnosis.other_reading() {
        verified.notes.push(format!(
            "It would pass under the other reading of the rules, with `{key} = {value}`."
        ));
    }
    if diagnosis.is_interrupted() {
        verified.note_diagnosis_cut_short();
    }
    verified
}

fn describe_multiple(
    puzzle: &AnyPencil,
    found: &Verification,
    diagnosis: &Diagnosis,
    first_caption: &'static str,
    verified: &mut Verified,
) {
    let Some((first, second)) = found.solution().zip(found.other()) else { return };
    let marked = |caption, board: &Board, places: &[Place]| {
        Figure::of(puzzle, board.clone())
            .with_caption(caption)
            .with_marks(places.iter().copied(), Highlight::Difference)
            .with_legend(Highlight::Difference, "solutions differ here")
    };
    let differences: Vec<Place> = first.differences(second).collect();
    verified.sentences.push(format!("Two solutions differ at {}.", first_few(&differences)));
    verified.figures =
        vec![marked(first_caption, first, &differences), marked("Another", second, &differences)];
    verified.ambiguous = diagnosis.ambiguous().to_vec();
    if let Some(common) = diagnosis.common() {
        verified.sentences.push(format!(
            "Over all solutions, {} of {} stay open; a further clue must settle them.",
            diagnosis.ambiguous().len(),
            counted(places_to_decide(common), "place"),
        ));
        verified.figures.push(marked("The same in all", common, diagnosis.ambiguous()));
    }
}

/// The edges of the frame are left out, unless the loop runs along the grid lines.
fn places_to_decide(board: &Board) -> usize {
    let is_on_frame = |place: &Place| match place {
        Place::Edge(edge) => board.size().sides(*edge).contains(&None),
        Place::Cell(_) => false,
    };
    let uses_frame = board.kind() == AnswerKind::LatticeLoop;
    board.places().filter(|place| uses_frame || !is_on_frame(place)).count()
}

fn describe_none(puzzle: &AnyPencil, diagnosis: &Diagnosis, verified: &mut Verified) {
    let conflict = diagnosis.conflict();
    verified.sentences.push(match conflict {
        None => "The puzzle has no solution.".to_owned(),
        Some([]) => "The grid has no solution, whatever its clues say.".to_owned(),
        // Without clues to drop, the solver names the cells of regions and the like.
        Some([place, ..]) if !puzzle.clue_ids().iter().any(|clue| clue.place() == *place) => {
            "What the rules ask of the marked cells cannot all be met.".to_owned()
        }
        Some([place]) => format!("The clue at {place} cannot be met."),
        Some(places) => format!("These clues contradict each other: {}.", first_few(places)),
    });
    verified.conflict =
        conflict.map(|places| places.iter().map(|&place| Clue::At(ClueId::at(place))).collect());
    if let Some(places @ [_, ..]) = conflict {
        verified.mark_puzzle(places.iter().copied(), Highlight::Fault, "part of the contradiction");
    }
}

pub(super) fn redundant(puzzle: &AnyPencil, limits: &Limits<'_>) -> Result<Redundancy, Interrupt> {
    let mut clues = quadrille_engine::redundant(puzzle, limits)?;
    let caveat = clues.iter().find_map(|&clue| what_stays(puzzle, clue));
    clues.sort_unstable();
    let places = clues.iter().map(|clue| clue.place()).collect();
    Ok(Redundancy { clues: clues.into_iter().map(Clue::At).collect(), places, caveat })
}

/// A clue whose cell matters to the rules loses only its number.
fn what_stays(puzzle: &AnyPencil, clue: ClueId) -> Option<String> {
    let Place::Cell(cell) = clue.place() else { return None };
    let mut weaker = puzzle.clone();
    weaker.drop_clue(clue);
    let document = weaker.to_document();
    let grid = document.text("grid")?;
    let token = grid.lines().nth(cell.row())?.split_whitespace().nth(cell.col())?;
    (token != ".").then(|| format!("Only the number goes: {cell} would become `{token}`."))
}

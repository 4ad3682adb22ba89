//! Verifying a pencil puzzle, and putting what was found into words and pictures.

use quadrille_core::scene::Highlight;
use quadrille_core::{AnswerKind, Board, ClueId, Pencil};
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_generator::complete::suggest;
use quadrille_grid::Place;

use super::why::{self, Why};
use crate::diagnosis::diagnose_with;
use crate::jobs::figure::Figure;
use crate::jobs::options::VerifyOptions;
use crate::jobs::results::shortfall::Shortfall;
use crate::jobs::results::suggestion::Suggestion;
use crate::jobs::results::values::{Answer, Clue, timed};
use crate::jobs::results::verified::{Redundancy, Verified};
use crate::jobs::words::{NO_SOLUTION, counted, first_few};
use crate::{AnyPencil, Diagnosis, Judgement, PuzzleFile, Verification};

pub(super) fn verify(
    puzzle: &AnyPencil,
    file: &PuzzleFile,
    options: &VerifyOptions,
    limits: &Limits<'_>,
) -> Verified {
    let (found, ms) = timed(limits, || crate::verify(puzzle, file.solution(), limits));
    let mut verified = Verified::new(found.judgement(), Figure::blank(puzzle));
    let has_none = found.judgement() == Judgement::Solver(Verdict::None);
    let diagnosed = verified.diagnosed(options, limits, |limits, shortfall| {
        // The argument comes first, because its clues are a small conflict already. It leaves
        // half of the time for the rest.
        let half = limits.restarted(limits.timeout() / 2);
        let argument = has_none.then(|| why::argument(puzzle, &half, shortfall)).flatten();
        let (diagnosis, details) =
            diagnose_with(file, &found, &why::suspects(argument.as_ref()), limits);
        shortfall.add_gaps(&details.gaps);
        let conflict = diagnosis.conflict().map(<[Place]>::to_vec);
        let suggestions = suggestions(puzzle, file, &found, limits, shortfall);
        (diagnosis, Some(Why { puzzle, argument, conflict, parts: details.parts }), suggestions)
    });
    let (diagnosis, why, suggestions) = diagnosed.unwrap_or_default();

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
            verified.sentences.extend(suggestions.iter().map(|it| it.text().to_owned()));
            verified.suggestions = suggestions;
        }
        (Judgement::Solver(Verdict::None), _) => match why {
            Some(why) => why.describe(&mut verified),
            None => verified.set_undiagnosed(NO_SOLUTION),
        },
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
    verified
}

/// A change must rule out one of any two solutions, so it is sought where two differ.
fn suggestions(
    puzzle: &AnyPencil,
    file: &PuzzleFile,
    found: &Verification,
    limits: &Limits<'_>,
    shortfall: &mut Shortfall,
) -> Vec<Suggestion> {
    let is_multiple = found.judgement() == Judgement::Solver(Verdict::Multiple);
    let completer = file.genre.completer.copied().filter(|_| is_multiple);
    let Some((genre, (first, second))) = completer.zip(found.solution().zip(found.other())) else {
        return Vec::new();
    };
    let doubt: Vec<Place> = first.differences(second).collect();
    let suggested = suggest(genre, &puzzle.to_document(), &doubt, file.solution(), limits);
    if limits.should_stop() {
        shortfall
            .add("The search for changes that would help was not finished.", Interrupt::Stopped);
    }
    suggested.into_iter().map(|found| Suggestion::new(found, file.solution())).collect()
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

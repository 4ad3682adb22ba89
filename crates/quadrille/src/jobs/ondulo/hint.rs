//! The advisor's move, or a player's mistakes, in words.

use std::collections::BTreeSet;

use quadrille_engine::{Limits, Verdict};
use quadrille_grid::Place;
use quadrille_ondulo::{Hint, Knowledge, Move, Ondulo, Placement, State};

use super::solve::NO_FIELD_FITS;
use super::timing::{in_time, until_stopped};
use super::words;
use crate::jobs::figure::Figure;
use crate::jobs::options::HintOptions;
use crate::jobs::reply::Refusal;
use crate::jobs::results::hinted::Hinted;
use crate::jobs::results::step::Step;
use crate::jobs::words::{counted, joined};

pub(super) fn hint(
    puzzle: &Ondulo,
    state: State,
    options: &HintOptions,
    limits: &Limits<'_>,
) -> Result<Hinted, Refusal> {
    let interrupted = |interrupt| Refusal::interrupted(interrupt, limits);
    let hint =
        until_stopped(limits, |stop| puzzle.hint_until(&state, stop)).map_err(interrupted)?;
    let knowledge = state.knowledge();
    let board = Figure::of(puzzle, state.clone()).with_lines(words::signals(knowledge));
    match hint {
        Hint::Solved => Ok(Hinted::solved()),
        Hint::Stuck if state.ending().is_some() => Ok(Hinted::stuck("The game is over.", None)),
        Hint::Mistakes(placements) => {
            let text = format!("No field that fits has the {}.", joined(&placements));
            let nudge = format!("Look again: {} cannot stay.", counted(placements.len(), "module"));
            let mut hinted = Hinted::of_mistakes(cells(&placements), [text, nudge], board, options);
            // Ondulo's JSON has no `text` for mistakes.
            hinted.text = None;
            Ok(hinted)
        }
        Hint::Step(next) => {
            let text = in_time(limits, || reason(next, knowledge)).map_err(interrupted)?;
            Ok(Hinted::of_step(
                step(&[next], knowledge, text),
                nudge(next, knowledge),
                board,
                options,
            ))
        }
        _ => Err(Refusal::with_verdict(Verdict::None, NO_FIELD_FITS)),
    }
}

/// The step that makes `moves`, resting on all the signals of `knowledge`.
pub(super) fn step(moves: &[Move], knowledge: &Knowledge, text: String) -> Step {
    let because = knowledge.signals().iter().map(|signal| signal.entry().edge().into()).collect();
    let decided = moves.iter().flat_map(|&step| match step {
        Move::Probe(port) => vec![port.edge().into()],
        _ => cells(&placements(step, knowledge)),
    });
    Step::in_ondulo(moves.iter().map(|&it| it.into()).collect(), because, decided.collect(), text)
}

fn cells(placements: &[Placement]) -> Vec<Place> {
    let cells: BTreeSet<_> = placements.iter().flat_map(|placed| placed.covered_cells()).collect();
    cells.into_iter().map(Place::Cell).collect()
}

/// The modules that a move puts on the board.
fn placements(step: Move, knowledge: &Knowledge) -> Vec<Placement> {
    match step {
        Move::Submit(field) => field.placements().into(),
        Move::Place { slot, at, facing } => {
            Vec::from_iter(knowledge.modules()[slot].place(at, facing))
        }
        _ => Vec::new(),
    }
}

/// What kind of move to look for, without the move.
fn nudge(step: Move, knowledge: &Knowledge) -> String {
    match step {
        Move::Probe(_) => "The signals do not settle the field yet: probe again.".to_owned(),
        Move::Place { slot, .. } => {
            format!("The signals are enough to place the {}.", knowledge.modules()[slot])
        }
        _ => "The signals say enough to submit.".to_owned(),
    }
}

/// Why to make a move.
fn reason(step: Move, knowledge: &Knowledge) -> String {
    let modules = joined(placements(step, knowledge));
    match step {
        Move::Probe(port) => {
            let fields = words::fields(knowledge.count_fields(), None);
            let answers = knowledge.outcomes(port).len();
            format!("Probe {port}: it splits the {fields} that fit {answers} ways.")
        }
        Move::Submit(field) => {
            let right = knowledge.with_signals(field.signals()).count_fields();
            let chance = 100 * right / knowledge.count_fields().max(1);
            format!("Submit the {modules}: the chance is {chance}%.")
        }
        Move::Place { .. } => format!("The signals put the {modules}."),
        other => other.to_string(),
    }
}

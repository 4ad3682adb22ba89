//! The advisor's move with its reason, or a player's mistakes.

use std::collections::BTreeSet;

use quadrille_engine::{Limits, Verdict};
use quadrille_grid::Place;
use quadrille_ondulo::lesson::{self, Finding, Lesson, Technique};
use quadrille_ondulo::{Hint, Knowledge, Move, Ondulo, Placement, Signal, State, Stopped};

use super::solve::NO_FIELD_FITS;
use super::timing::until_stopped;
use super::words::{self, hints};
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
            let (step, nudge) =
                until_stopped(limits, |stop| match placements(next, knowledge)[..] {
                    [placed] => placing(next, placed, knowledge, stop),
                    _ => probing_or_submitting(next, knowledge, stop),
                })
                .map_err(interrupted)?;
            Ok(Hinted::of_step(step, nudge, board, options))
        }
        _ => Err(Refusal::with_verdict(Verdict::None, NO_FIELD_FITS)),
    }
}

/// The step that makes `moves`, resting on all the signals of `knowledge`.
pub(super) fn step(
    technique: Option<Technique>,
    moves: &[Move],
    knowledge: &Knowledge,
    text: String,
) -> Step {
    let because = knowledge.signals().iter().map(|signal| signal.entry().edge().into()).collect();
    let decided = moves.iter().flat_map(|&step| match step {
        Move::Probe(port) => vec![port.edge().into()],
        _ => cells(&placements(step, knowledge)),
    });
    let name = technique.map(Technique::name);
    Step::in_ondulo(
        name,
        moves.iter().map(|&it| it.into()).collect(),
        because,
        decided.collect(),
        text,
    )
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

/// The step that places a module, with the signals that put it there, and its nudge.
fn placing(
    next: Move,
    placed: Placement,
    knowledge: &Knowledge,
    stop: &dyn Fn() -> bool,
) -> Result<(Step, String), Stopped> {
    let findings = lesson::findings_for(placed, knowledge, stop)?;
    let is_cited = |signal: &&Signal| findings.iter().any(|it| it.because().contains(signal));
    let cited: Vec<Signal> = knowledge.signals().iter().filter(is_cited).copied().collect();
    let meanings = lesson::meanings(knowledge.modules(), &cited, stop)?;
    let is_certain = knowledge.infer().certain_placements().any(|it| it == placed);
    let text = hints::place(placed, is_certain, &meanings, &findings, knowledge);
    let technique = findings.iter().filter_map(Finding::technique).min();
    let nudge = hints::place_nudge(placed, if is_certain { &cited } else { &[] }, knowledge);
    Ok((step(technique, &[next], knowledge, text), nudge))
}

/// The advisor's step, after what the last signal showed, and its nudge.
fn probing_or_submitting(
    next: Move,
    knowledge: &Knowledge,
    stop: &dyn Fn() -> bool,
) -> Result<(Step, String), Stopped> {
    let earlier =
        |signals: &[Signal]| Knowledge::new(knowledge.modules()).with_signals(signals.to_vec());
    let last = knowledge.signals().split_last();
    let lesson = last.map(|(&last, rest)| Lesson::new(&earlier(rest), last, stop)).transpose()?;
    let fields = knowledge.count_fields();
    let advice = match next {
        Move::Probe(port) => hints::probe(port, fields, knowledge.outcomes(port).len()),
        Move::Submit(field) => {
            let right = knowledge.with_signals(field.signals()).count_fields();
            hints::submit(&field, 100 * right / fields.max(1), knowledge)
        }
        other => other.to_string(),
    };
    let text = hints::after(lesson.as_ref(), &advice, knowledge);
    let nudge = hints::nudge(next, lesson.as_ref(), knowledge);
    Ok((step(lesson.and_then(|it| it.technique()), &[next], knowledge, text), nudge))
}

//! The advisor's game with its review, a saved game's review, or a paper puzzle signal by signal.

use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_ondulo::lesson::Lesson;
use quadrille_ondulo::{Field, Knowledge, Move, Ondulo, Outcome, Placement, State};

use super::hint::step;
use super::timing::{in_time, until_stopped};
use super::{review, solve, why, words};
use crate::AnyPuzzle;
use crate::jobs::options::ExplainOptions;
use crate::jobs::reply::Refusal;
use crate::jobs::results::explained::Explained;
use crate::jobs::results::step::Step;
use crate::jobs::results::values::{Answer, Score};

pub(super) fn explain(
    puzzle: &Ondulo,
    saved: Option<State>,
    options: &ExplainOptions,
    limits: &Limits<'_>,
) -> Result<Explained, Refusal> {
    let interrupted = |interrupt| Refusal::interrupted(interrupt, limits);
    let explained = |summary| Explained::new(AnyPuzzle::Ondulo(puzzle.clone()), summary);
    if let Some(game) = saved.filter(|game| !game.events().is_empty() && !options.rating_only) {
        // Only the player's own moves, since the game may not be over.
        let score = solve::score(&game);
        let mut explained = explained(score.to_string());
        explained.score = Some(score);
        add_review(puzzle, &game, limits, &mut explained).map_err(interrupted)?;
        return Ok(explained);
    }
    let found = solve::finished(puzzle, limits).map_err(interrupted)?;
    let verdict = solve::verdict(&found);
    if verdict == Verdict::None && !options.rating_only {
        return Ok(why::explain(puzzle, limits));
    } else if verdict != Verdict::Unique {
        return Err(Refusal::with_verdict(verdict, "only a unique puzzle can be explained"));
    }
    let rating = solve::rating(&found);
    let mut explained = explained(rating.to_string());
    explained.rating = Some(rating);
    if !options.rating_only {
        add_steps(puzzle, &found, limits, &mut explained).map_err(interrupted)?;
    }
    Ok(explained)
}

fn add_steps(
    puzzle: &Ondulo,
    found: &Outcome,
    limits: &Limits<'_>,
    explained: &mut Explained,
) -> Result<(), Interrupt> {
    match (found.game(), found.solution()) {
        (Some(game), _) => add_review(puzzle, game, limits, explained)?,
        (None, Some(field)) => explained.steps = Some(paper_steps(puzzle, field, limits)?),
        (None, None) => {}
    }
    explained.solution = found.solution().copied().map(Answer::Field);
    explained.score = found.game().map(solve::score_with_signals);
    let score = explained.score.as_ref().map(Score::to_string);
    explained.last_figure = solve::solution_figure(puzzle, found).map(|it| it.with_lines(score));
    Ok(())
}

fn add_review(
    puzzle: &Ondulo,
    game: &State,
    limits: &Limits<'_>,
    explained: &mut Explained,
) -> Result<(), Interrupt> {
    let review = until_stopped(limits, |stop| game.review_until(stop))?;
    let steps = until_stopped(limits, |stop| review::steps(puzzle.given(), &review, stop))?;
    let line = |(step, turn): (&Step, _)| match words::other_advice(turn) {
        Some(advice) => format!("{} {advice}", step.text()),
        None => step.text().to_owned(),
    };
    explained.review_lines = Some(steps.iter().zip(&review).map(line).collect());
    explained.steps = Some(steps);
    explained.review = Some(review);
    Ok(())
}

/// Takes the most telling signal each time, and places each module as soon as it is certain.
fn paper_steps(
    puzzle: &Ondulo,
    solution: &Field,
    limits: &Limits<'_>,
) -> Result<Vec<Step>, Interrupt> {
    let mut knowledge = Knowledge::new(puzzle.given().modules());
    let mut unused = puzzle.given().signals().to_vec();
    let mut unplaced: Vec<_> = solution.placements().into_iter().enumerate().collect();
    let mut steps = Vec::new();
    while !unplaced.is_empty() {
        let left = |&signal| in_time(limits, || knowledge.with_signals([signal]).count_fields());
        let left: Vec<u64> = unused.iter().map(left).collect::<Result<_, _>>()?;
        let Some(best) = (0..unused.len()).min_by_key(|&index| left[index]) else { break };
        let signal = unused.remove(best);
        let lesson = until_stopped(limits, |stop| Lesson::new(&knowledge, signal, stop))?;
        knowledge.add_signal(signal);
        let inference = in_time(limits, || knowledge.infer())?;
        let is_settled = |&mut (_, placed): &mut (usize, Placement)| {
            inference.classes() == Some(1) || inference.certain_placements().any(|p| p == placed)
        };
        let settled: Vec<_> = unplaced.extract_if(.., is_settled).collect();
        let placed: Vec<_> = settled.iter().map(|&(_, placed)| placed).collect();
        let text = words::paper_step(&lesson, &inference, &placed, &knowledge);
        let place = |&(slot, it): &(usize, Placement)| Move::Place {
            slot,
            at: it.at(),
            facing: it.facing(),
        };
        let moves: Vec<Move> = settled.iter().map(place).collect();
        steps.push(step(lesson.technique(), &moves, &knowledge, text));
    }
    Ok(steps)
}

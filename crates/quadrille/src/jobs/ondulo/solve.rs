//! Solving and rating.

use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_ondulo::{Ondulo, Outcome, State};
use quadrille_tutor::Difficulty;

use super::timing::{in_time, until_stopped};
use super::{figures, words};
use crate::jobs::figure::Figure;
use crate::jobs::results::solved::Solved;
use crate::jobs::results::values::{Answer, Clue, Rating, Score};

pub(super) const NO_FIELD_FITS: &str = "no field fits the signals";

pub(super) fn solve(puzzle: &Ondulo, most: Option<u64>, limits: &Limits<'_>) -> Solved {
    let stop = || limits.should_stop();
    // A game that is stopped still has its signals and its cost to show.
    let found = if puzzle.is_hidden() {
        Ok(puzzle.solve_until(&stop))
    } else {
        in_time(limits, || puzzle.solve())
    };
    let Ok(found) = found else { return Solved::new(Verdict::Timeout, 0, None) };
    let seen = found.solution().into_iter().chain(found.other()).count() as u64;
    let count = match most {
        Some(most @ 3..) if seen == 2 => {
            puzzle.given().count_classes(most, &stop).filter(|_| !stop())
        }
        _ => Some(seen),
    };
    let mut solved = match count {
        Some(count) => Solved::new(verdict(&found), count, most),
        None => Solved::new(Verdict::Timeout, seen, None),
    };
    solved.solution = found.solution().copied().map(Answer::Field);
    solved.other = found.other().copied().map(Answer::Field);
    solved.score = found.game().map(score_with_signals);
    let signals = found.game().map(|game| words::signals(game.knowledge())).unwrap_or_default();
    solved.figure = solution_figure(puzzle, &found).map(|figure| figure.with_lines(signals));
    match (solved.verdict, &solved.score) {
        (Verdict::None, _) => solved.summary = NO_FIELD_FITS.to_owned(),
        (Verdict::Unique, Some(score)) => solved.summary = format!("found by probing: {score}"),
        _ => {}
    }
    solved
}

pub(super) fn verdict(found: &Outcome) -> Verdict {
    match (found.solution(), found.other()) {
        (None, _) if found.game().is_some() => Verdict::Timeout,
        (None, _) => Verdict::None,
        (Some(_), None) => Verdict::Unique,
        (Some(_), Some(_)) => Verdict::Multiple,
    }
}

/// A search that ran to its end.
pub(super) fn finished(puzzle: &Ondulo, limits: &Limits<'_>) -> Result<Outcome, Interrupt> {
    let found = until_stopped(limits, |stop| Ok(puzzle.solve_until(stop)))?;
    if verdict(&found) == Verdict::Timeout { Err(Interrupt::Stopped) } else { Ok(found) }
}

/// The solution among the signals that led to it.
pub(super) fn solution_figure(puzzle: &Ondulo, found: &Outcome) -> Option<Figure> {
    let knowledge = found.game().map_or(puzzle.given(), State::knowledge);
    found.solution().map(|&field| figures::answer(knowledge, field))
}

pub(super) fn score(game: &State) -> Score {
    let (cost, performance) = (game.cost(), game.performance());
    Score { signals: None, rejected: Vec::new(), cost, performance }
}

pub(super) fn score_with_signals(game: &State) -> Score {
    let knowledge = game.knowledge();
    Score {
        signals: Some(knowledge.signals().iter().copied().map(Clue::Signal).collect()),
        rejected: knowledge.rejected().iter().copied().map(Answer::Field).collect(),
        ..score(game)
    }
}

pub(super) fn rate(puzzle: &Ondulo, limits: &Limits<'_>) -> Result<Rating, Interrupt> {
    finished(puzzle, limits).map(|found| rating(&found))
}

pub(super) fn rating(found: &Outcome) -> Rating {
    let difficulty = match found.rating() {
        ..=7 => Difficulty::Easy,
        8 => Difficulty::Medium,
        9 | 10 => Difficulty::Hard,
        _ => Difficulty::Expert,
    };
    Rating::whole(found.rating(), difficulty)
}

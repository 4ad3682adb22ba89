//! What was done to a draft, or what stood in the way.

use quadrille_core::Problem;
use quadrille_engine::{Limits, Verdict};
use quadrille_generator::complete::{Completion, Obstacle, Unmet};
use quadrille_grid::Cell;

use super::CompleteOptions;
use crate::jobs::origin::Origin;
use crate::jobs::reply::Refusal;
use crate::jobs::words::{counted, first_few};

pub(super) const HURRIED: &str = "time ran out in the search for fewer clues, so fewer may do";

pub(super) fn reading(is_whole: bool) -> &'static str {
    if is_whole {
        "`solution` was read as a whole one, in which `.` is empty; write `?` where it may be anything"
    } else {
        "`solution` cannot be a whole one, so it was read as a part, in which `.` may be anything"
    }
}

fn named(clues: &[(Cell, String)]) -> Vec<String> {
    clues.iter().map(|(cell, token)| format!("`{token}` at {cell}")).collect()
}

pub(super) fn changes(completion: &Completion) -> Vec<String> {
    let Completion { added, chosen, placed, has_joined, .. } = completion;
    let mut sentences = Vec::new();
    if !chosen.is_empty() {
        sentences.push(format!(
            "Chose {}: {}.",
            counted(chosen.len(), "value"),
            first_few(&named(chosen))
        ));
    }
    if !placed.is_empty() {
        let joining = if *has_joined { " Some had to join a region of the draft." } else { "" };
        sentences.push(format!("Put {} into regions.{joining}", counted(placed.len(), "cell")));
    }
    sentences.push(match (added.len(), sentences.len()) {
        (0, 0) => "The draft was unique as it stood.".to_owned(),
        (0, _) => "No clue was added.".to_owned(),
        (count, _) => format!("Added {}: {}.", counted(count, "clue"), first_few(&named(added))),
    });
    sentences
}

pub(super) fn refusal(
    unmet: Unmet,
    options: &CompleteOptions,
    origin: &Origin,
    limits: &Limits<'_>,
) -> Refusal {
    let more_room = if options.0.exact {
        "add a `?` there, or leave out --exact"
    } else {
        "put `?` in the cells near there"
    };
    let (verdict, message) = match unmet {
        Unmet::Refused(why) => return Refusal::invalid(origin, Problem::new(why)),
        Unmet::Asymmetric([cell, image]) => {
            let why = format!(
                "the clue at {cell} needs one at {image} for the symmetry, which --exact forbids"
            );
            return Refusal::invalid(origin, Problem::new(why));
        }
        Unmet::Blocked(obstacle) => (Verdict::None, in_the_way(&obstacle)),
        Unmet::Ambiguous(places) => (
            Verdict::Multiple,
            format!(
                "the draft leaves nothing to choose, and two solutions differ at {}; {more_room}",
                first_few(&places)
            ),
        ),
        Unmet::OtherLevel(level) => (
            Verdict::Unique,
            format!("the draft leaves nothing to choose, and its level is {level}"),
        ),
        Unmet::NotFound { interrupt, doubts, was_unique } => {
            let cause =
                interrupt.map_or("the search gave up", |interrupt| limits.describe(interrupt));
            let progress = match options.0.difficulty {
                Some(level) if was_unique => {
                    format!("it can be made unique, but no {level} puzzle was found")
                }
                _ if was_unique => {
                    "it can be made unique, but its spare clues were still being sought".to_owned()
                }
                _ if doubts.is_empty() => "no answer was found that fits the draft".to_owned(),
                _ => format!(
                    "the best try still had two solutions, which differ at {}",
                    first_few(&doubts)
                ),
            };
            (interrupt.map_or(Verdict::Timeout, Verdict::from), format!("{cause}: {progress}"))
        }
    };
    Refusal::with_verdict(verdict, message)
}

fn in_the_way(obstacle: &Obstacle) -> String {
    let Obstacle { clues, regions, marks, needs_more_clues } = obstacle;
    let firsts: Vec<Cell> = regions.iter().map(|cells| cells[0]).collect();
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    let parts = [
        (!clues.is_empty())
            .then(|| format!("the clue{} {}", plural(clues.len()), first_few(&named(clues)))),
        (!firsts.is_empty())
            .then(|| format!("the region{} at {}", plural(firsts.len()), first_few(&firsts))),
        (!marks.is_empty()).then(|| format!("the `solution` at {}", first_few(marks))),
    ];
    let parts = parts.into_iter().flatten().collect::<Vec<_>>().join(" together with ");
    match (parts.is_empty(), needs_more_clues) {
        (true, false) => "this grid has no solution, whatever is added".to_owned(),
        (false, false) => format!("no solution can keep {parts}, whatever is added"),
        (true, true) => {
            "with clues in only these cells there is no solution; add a `?`, or leave out --exact"
                .to_owned()
        }
        (false, true) => format!(
            "with clues in only these cells, no solution can keep {parts}; add a `?`, or leave out --exact"
        ),
    }
}

//! What was done to a draft, or what stood in the way.

use quadrille_core::Problem;
use quadrille_engine::{Limits, Verdict};
use quadrille_generator::complete::{Completion, Obstacle, Progress, Unmet};
use quadrille_grid::Cell;

use super::CompleteOptions;
use crate::jobs::origin::Origin;
use crate::jobs::reply::Refusal;
use crate::jobs::words::{counted, first_few};

pub(super) const CUT_SHORT: &str = "time ran out in the search for fewer clues, so fewer may do";

pub(super) fn reading(is_whole: bool) -> &'static str {
    if is_whole {
        "`solution` was read as a whole one, in which `.` is empty; write `?` where it may be anything"
    } else {
        "`solution` was read as a part, in which `.` may be anything; write `x` where it must be empty"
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
        Unmet::NotFound(interrupt, progress) => {
            let cause =
                interrupt.map_or("the search gave up", |interrupt| limits.describe(interrupt));
            let progress = match progress {
                Progress::NoAnswer => "no answer was found that fits the draft".to_owned(),
                Progress::Unsolved => {
                    "an answer fits the draft, but was not shown to be the only one".to_owned()
                }
                Progress::Ambiguous { doubts, .. } => format!(
                    "the best try still had two solutions, which differ at {}",
                    first_few(&doubts)
                ),
                Progress::OtherLevel(level) => {
                    format!("it can be made unique, but no {level} puzzle was found")
                }
            };
            (interrupt.map_or(Verdict::Timeout, Verdict::from), format!("{cause}: {progress}"))
        }
    };
    Refusal::with_verdict(verdict, message)
}

fn in_the_way(obstacle: &Obstacle) -> String {
    let Obstacle { clues, images, regions, marks, needs_more_clues, not_added } = obstacle;
    let firsts: Vec<Cell> = regions.iter().map(|cells| cells[0]).collect();
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    let parts = [
        (!clues.is_empty())
            .then(|| format!("the clue{} {}", plural(clues.len()), first_few(&named(clues)))),
        (!images.is_empty()).then(|| {
            format!(
                "the clue{} that the symmetry needs at {}",
                plural(images.len()),
                first_few(images)
            )
        }),
        (!firsts.is_empty())
            .then(|| format!("the region{} at {}", plural(firsts.len()), first_few(&firsts))),
        (!marks.is_empty()).then(|| format!("the `solution` at {}", first_few(marks))),
    ];
    let parts = parts.into_iter().flatten().collect::<Vec<_>>().join(" together with ");
    let proviso = not_added.map_or(", whatever is added".to_owned(), |it| format!(" without {it}"));
    match (parts.is_empty(), needs_more_clues) {
        (true, false) => format!("this grid has no solution{proviso}"),
        (false, false) => format!("no solution can keep {parts}{proviso}"),
        (true, true) => {
            "with clues in only these cells there is no solution; add a `?`, or leave out --exact"
                .to_owned()
        }
        (false, true) => format!(
            "with clues in only these cells, no solution can keep {parts}; add a `?`, or leave out --exact"
        ),
    }
}

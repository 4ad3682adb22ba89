//! Giving up never turns into a verdict.

use std::sync::atomic::{AtomicU32, Ordering};

use quadrille::engine::{Interrupt, Limits, Verdict, conflict, count, forced, solve};
use quadrille::{AnyGenre, AnyPencil, Puzzle, PuzzleFile};

use crate::support::{example, pencil};

for_each_pencil_genre!(tight_limits_give_the_right_verdict_or_none_at_all);

fn tight_limits_give_the_right_verdict_or_none_at_all(id: &str) {
    let file = example(&AnyGenre::named(id).unwrap());
    let puzzle = pencil(&file);
    let stopped = Limits::none().with_stop(&|| true);
    assert_eq!(solve(puzzle, &stopped).verdict(), Verdict::Timeout);
    assert_eq!(forced(puzzle, &puzzle.start(), &stopped), Err(Interrupt::Stopped));
    assert_eq!(conflict(puzzle, &stopped), Err(Interrupt::Stopped));
    // The memory runs out at one point after another while the model is built.
    for limits in [Limits::none(), Limits::none().thorough()] {
        let mut verdicts =
            (0..).map(|step| solve(puzzle, &limits.with_memory(997 * step)).verdict());
        assert_eq!(verdicts.next(), Some(Verdict::TooLarge));
        assert_eq!(verdicts.find(|&verdict| verdict != Verdict::TooLarge), Some(Verdict::Unique));
    }
}

/// An empty grid with four corners a side has 213 loops, which take some dead ends to list.
fn every_loop(limits: &Limits<'_>) -> (Verdict, u64) {
    let file = PuzzleFile::parse("genre = 'slitherlink'\ngrid = '''\n. . .\n. . .\n. . .\n'''");
    let file = file.unwrap();
    let puzzle: &AnyPencil = pencil(&file);
    let outcome = count(puzzle, 1_000, limits);
    (outcome.verdict(), outcome.count())
}

/// Loosens the limit that `with` sets until it no longer bites.
fn gives_up_until_it_finds_all(expected: Verdict, with: impl Fn(u32) -> (Verdict, u64)) {
    let mut outcomes = (0..).map(with);
    assert_eq!(outcomes.next().map(|(verdict, _)| verdict), Some(expected));
    assert_eq!(outcomes.find(|&(verdict, _)| verdict != expected), Some((Verdict::Multiple, 213)));
}

#[test]
fn a_search_that_is_stopped_at_any_point_says_so() {
    gives_up_until_it_finds_all(Verdict::Timeout, |allowed| {
        let asked = AtomicU32::new(0);
        every_loop(&Limits::none().with_stop(&|| asked.fetch_add(1, Ordering::Relaxed) >= allowed))
    });
}

#[test]
fn a_search_that_runs_out_of_effort_says_so() {
    gives_up_until_it_finds_all(Verdict::Timeout, |step| {
        every_loop(&Limits::none().with_effort(7 * u64::from(step)))
    });
}

#[test]
fn a_search_that_runs_out_of_memory_says_so() {
    gives_up_until_it_finds_all(Verdict::TooLarge, |step| {
        every_loop(&Limits::none().with_memory(1_000 * step as usize))
    });
}

#[test]
fn a_search_gives_notice_once_when_it_grows_large() {
    for (bytes, expected) in [(100, 1), (1 << 30, 0)] {
        let notices = AtomicU32::new(0);
        let notice = || _ = notices.fetch_add(1, Ordering::Relaxed);
        let file = example(&AnyGenre::named("akari").unwrap());
        let outcome = solve(pencil(&file), &Limits::none().with_memory_notice(bytes, &notice));
        assert_eq!((outcome.verdict(), notices.into_inner()), (Verdict::Unique, expected));
    }
}

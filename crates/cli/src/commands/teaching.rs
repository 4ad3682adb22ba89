//! What `hint`, `explain` and `verify --rate` share.

use std::fmt::Display;

use quadrille::AnyPuzzle;
use quadrille::engine::{Interrupt, Verdict};
use quadrille::scene::Highlight;
use quadrille::tutor::{Difficulty, TutorError, rate};
use serde::Serialize;

use crate::exit::Exit;
use crate::ondulo;
use crate::output::{Look, Reply};
use crate::timeout::Timeout;

/// The reply for a puzzle that the tutor could not take on.
pub(crate) fn refusal(error: TutorError, look: Look) -> Reply {
    let verdict = match error {
        TutorError::Interrupted(interrupt) => interrupt.into(),
        _ => Verdict::None,
    };
    let reply = Reply::new(Exit::of_solving(verdict));
    if look.json {
        return reply.key("verdict", verdict);
    }
    let headline = format!("{} ({error})", look.verdict(reply.exit, verdict));
    reply.headline(headline)
}

/// Adds the rating of a unique puzzle to `reply` if JSON is wanted, and gives it in words.
pub(crate) fn rated(
    reply: Reply,
    puzzle: &AnyPuzzle,
    timeout: Timeout,
    look: Look,
) -> (Reply, String) {
    match puzzle {
        AnyPuzzle::Pencil(puzzle) => match timeout.limit(|limits| rate(puzzle, limits)) {
            Ok(rating) => with_rating(reply, rating.value(), rating.difficulty(), look),
            Err(error) => unrated(reply, error, look),
        },
        AnyPuzzle::Ondulo(puzzle) => {
            let solved = puzzle.solve_until(&timeout.start());
            if ondulo::judge::verdict(&solved) != Verdict::Unique {
                return unrated(reply, Interrupt::Stopped.into(), look);
            }
            with_rating(reply, solved.rating(), ondulo::teach::difficulty(solved.rating()), look)
        }
        _ => (reply, "not rated".to_owned()),
    }
}

fn with_rating<N: Serialize + Display>(
    reply: Reply,
    rating: N,
    level: Difficulty,
    look: Look,
) -> (Reply, String) {
    let words = format!("{level} (rating {rating:.2})");
    (if look.json { reply.key("rating", rating).key("difficulty", level) } else { reply }, words)
}

/// The verdict stands, so this leaves the exit code alone.
fn unrated(reply: Reply, error: TutorError, look: Look) -> (Reply, String) {
    let reply = if look.json { reply.key("unrated", error.to_string()) } else { reply };
    (reply, format!("not rated ({error})"))
}

pub(crate) fn legend(look: Look) -> String {
    let keys = [(Highlight::Reason, "reason"), (Highlight::Conclusion, "conclusion")];
    look.terminal.legend(keys) + "\n"
}

/// `text` wrapped to the width, with `label` before its first line and the others hanging.
pub(crate) fn paragraph(label: &str, text: &str, look: Look) -> String {
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(look.width)
        .initial_indent(label)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&look.words(text), options) + "\n"
}

//! `hint` and `explain`.

use quadrille::engine::Verdict;
use quadrille::grid::{Cell, Place};
use quadrille::ondulo::{Event, Hint, Knowledge, Move, Ondulo, Outcome, Placement, Reviewed};
use quadrille::scene::Highlight;
use quadrille::tutor::Difficulty;
use quadrille::{Draw, Puzzle};
use serde::Serialize;

use super::{attempt, judge, words};
use crate::batch::Answer;
use crate::exit::Exit;
use crate::input::{AttemptArgs, Loaded};
use crate::output::{Look, Reply, counted};
use crate::timeout::Timeout;

#[derive(Serialize)]
struct Step {
    moves: Vec<Move>,
    /// The ports of the signals that it rests on, as edges of the frame.
    because: Vec<Place>,
    rules: [&'static str; 1],
    text: String,
}

impl Step {
    fn new(moves: impl IntoIterator<Item = Move>, knowledge: &Knowledge, text: String) -> Step {
        let because =
            knowledge.signals().iter().map(|signal| signal.entry().edge().into()).collect();
        Step { moves: moves.into_iter().collect(), because, rules: ["signal"], text }
    }
}

pub(crate) fn hint(
    loaded: &Loaded,
    puzzle: &Ondulo,
    args: &AttemptArgs,
    nudge: bool,
    look: Look,
) -> Answer {
    let state = attempt::state(args, loaded, puzzle)?.unwrap_or_else(|| puzzle.start());
    let (knowledge, mut scene) = (state.knowledge(), puzzle.draw(&state));
    let passed = |status| Reply::new(Exit::Success).key("status", status);
    let mistaken = || Reply::new(Exit::Failed).key("status", "mistakes");
    let (reply, headline) = match puzzle.hint(&state) {
        Hint::Solved => (passed("solved"), "solved".to_owned()),
        Hint::Stuck if state.ending().is_some() => (passed("stuck"), "the game is over".to_owned()),
        Hint::Mistakes(placements) if nudge => {
            let text = format!("Look again: {} cannot stay.", counted(placements.len(), "module"));
            (mistaken().key("nudge", &text), text)
        }
        Hint::Mistakes(placements) => {
            let cells = placements.iter().copied().flat_map(Placement::covered_cells);
            let cells: std::collections::BTreeSet<Cell> = cells.collect();
            scene.highlight(cells.iter().copied(), Highlight::Fault);
            let headline = format!("no field that fits has the {}", words::listed(placements));
            (mistaken().key("mistakes", cells), headline)
        }
        Hint::Step(step) if nudge => {
            let Step { because, text, .. } = Step::new([], knowledge, pointer(step, knowledge));
            let step = serde_json::json!({ "because": because, "text": text });
            (passed("step").key("step", step), text)
        }
        Hint::Step(step) => {
            let (text, places) = reason(step, knowledge);
            scene.highlight(places, Highlight::Conclusion);
            (passed("step").key("step", Step::new([step], knowledge, text.clone())), text)
        }
        _ => {
            let reply = Reply::new(Exit::Failed).key("verdict", Verdict::None);
            (reply, "none (no field fits the signals)".to_owned())
        }
    };
    if look.json {
        return Ok(reply);
    }
    let drawing = look.draw(&scene) + &words::signals(knowledge);
    Ok(Reply::new(reply.exit).headline(headline).body(drawing))
}

/// What kind of move to look for, without the move.
fn pointer(step: Move, knowledge: &Knowledge) -> String {
    match step {
        Move::Probe(_) => "The signals do not settle the field yet: probe again.".to_owned(),
        Move::Place { slot, .. } => {
            format!("The signals are enough to place the {}.", knowledge.modules()[slot])
        }
        _ => "The signals say enough to submit.".to_owned(),
    }
}

/// Why to make a move, and where it goes.
fn reason(step: Move, knowledge: &Knowledge) -> (String, Vec<Place>) {
    let cells = |placements: &[Placement]| {
        placements.iter().flat_map(|placed| placed.covered_cells()).map(Place::from).collect()
    };
    let fields = knowledge.count_fields();
    match step {
        Move::Probe(port) => {
            let (fields, answers) = (words::fields(fields, None), knowledge.outcomes(port).len());
            let text = format!("Probe {port}: it splits the {fields} that fit {answers} ways.");
            (text, vec![port.edge().into()])
        }
        Move::Submit(field) => {
            let right = knowledge.with_signals(field.signals()).count_fields();
            let (placements, chance) = (field.placements(), 100 * right / fields.max(1));
            let text =
                format!("Submit the {}: the chance is {chance}%.", words::listed(placements));
            (text, cells(&placements))
        }
        Move::Place { slot, at, facing } => {
            let placed = Vec::from_iter(knowledge.modules()[slot].place(at, facing));
            (format!("The signals put the {}.", words::listed(&placed)), cells(&placed))
        }
        other => (other.to_string(), Vec::new()),
    }
}

/// The level of an [`Outcome::rating`].
pub(crate) fn difficulty(rating: u32) -> Difficulty {
    match rating {
        ..=7 => Difficulty::Easy,
        8 => Difficulty::Medium,
        9 | 10 => Difficulty::Hard,
        _ => Difficulty::Expert,
    }
}

/// The advisor's game with its review, or a saved game's, or a paper puzzle signal by signal.
pub(crate) fn explain(
    loaded: &Loaded,
    puzzle: &Ondulo,
    rate: bool,
    timeout: Timeout,
    look: Look,
) -> Answer {
    let saved = attempt::saved(loaded, puzzle)?.filter(|state| !state.events().is_empty());
    if let Some(state) = saved.filter(|_| !rate) {
        // Only the player's own moves, since the game may not be over.
        let review: Vec<Reviewed> = state.review().collect();
        let reply = Reply::new(Exit::Success);
        return Ok(if look.json {
            let reply = reply.key("steps", game_steps(puzzle, &review)).key("review", review);
            reply.key("cost", state.cost()).key("performance", state.performance())
        } else {
            reply.headline(words::score(&state)).body(words::review(&review))
        });
    }
    let solved = puzzle.solve_until(&timeout.start());
    let verdict = judge::verdict(&solved);
    if verdict != Verdict::Unique {
        let reply = Reply::new(Exit::of_solving(verdict).max(Exit::Failed));
        let headline =
            look.verdict(reply.exit, verdict) + " (only a unique puzzle can be explained)";
        return Ok(if look.json {
            reply.key("verdict", verdict)
        } else {
            reply.headline(headline)
        });
    }
    let (reply, rating) = (Reply::new(Exit::Success), solved.rating());
    let reply = if look.json {
        reply.key("rating", rating).key("difficulty", difficulty(rating))
    } else {
        reply.headline(format!("{} (rating {rating})", difficulty(rating)))
    };
    Ok(if rate { reply } else { with_steps(reply, puzzle, &solved, look) })
}

fn with_steps(reply: Reply, puzzle: &Ondulo, solved: &Outcome, look: Look) -> Reply {
    let review: Option<Vec<Reviewed>> = solved.game().map(|game| game.review().collect());
    let steps =
        review.as_ref().map_or_else(|| paper_steps(puzzle, solved), |r| game_steps(puzzle, r));
    if look.json {
        let reply = reply.key("steps", steps).optional("solution", solved.solution());
        return judge::game_keys(reply, solved).optional("review", review);
    }
    let numbered = |(step, number): (&Step, usize)| format!("{number:>3}. {}\n", step.text);
    let text = review
        .as_deref()
        .map_or_else(|| steps.iter().zip(1..).map(numbered).collect(), words::review);
    let score = solved.game().map(|game| words::score(game) + "\n").unwrap_or_default();
    reply.body(text).body(judge::picture(puzzle, solved, look)).body(score)
}

fn game_steps(puzzle: &Ondulo, review: &[Reviewed]) -> Vec<Step> {
    let mut knowledge = puzzle.given().clone();
    let step = |reviewed: &Reviewed| {
        let left = words::fields(reviewed.fields(), reviewed.classes());
        let text = format!("{} leaves {left}.", words::event(reviewed.event()));
        match reviewed.event() {
            Event::Accepted(field) | Event::Rejected(field) => {
                Step::new([Move::Submit(field)], &knowledge, format!("A {text}"))
            }
            Event::Probed(signal) => {
                let step = Step::new([Move::Probe(signal.entry())], &knowledge, text);
                knowledge.add_signal(signal);
                step
            }
        }
    };
    review.iter().map(step).collect()
}

/// Takes the most telling signal each time, and places each module as soon as it is certain.
fn paper_steps(puzzle: &Ondulo, solved: &Outcome) -> Vec<Step> {
    let mut knowledge = Knowledge::new(puzzle.given().modules());
    let mut unused = puzzle.given().signals().to_vec();
    let placements = solved.solution().map(|field| field.placements());
    let mut unplaced: Vec<_> = placements.into_iter().flatten().enumerate().collect();
    let mut steps = Vec::new();
    while !unplaced.is_empty() {
        let left = |&index: &usize| knowledge.with_signals([unused[index]]).count_fields();
        let Some(best) = (0..unused.len()).min_by_key(left) else { break };
        let signal = unused.remove(best);
        knowledge.add_signal(signal);
        let inference = knowledge.infer();
        let settled = |&mut (_, placed): &mut (usize, Placement)| {
            inference.classes() == Some(1) || inference.certain_placements().any(|p| p == placed)
        };
        let now: Vec<_> = unplaced.extract_if(.., settled).collect();
        let left = words::fields(inference.fields(), inference.classes());
        let places: String =
            now.iter().map(|(_, placed)| format!(" Place the {placed}.")).collect();
        let moves =
            now.iter().map(|&(slot, p)| Move::Place { slot, at: p.at(), facing: p.facing() });
        steps.push(Step::new(moves, &knowledge, format!("{signal} leaves {left}.{places}")));
    }
    steps
}

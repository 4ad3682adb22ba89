//! `solve`, `verify`, `check` and `show`.

use quadrille::engine::Verdict;
use quadrille::grid::Cell;
use quadrille::ondulo::{Field, Ondulo, Outcome, Placement, Port};
use quadrille::scene::Highlight;
use quadrille::{Draw, Judgement, Problem, Puzzle, Report, Scene};

use super::{answers, attempt, words};
use crate::batch::Answer;
use crate::commands::verify::{Details, Finding};
use crate::commands::{check, faults};
use crate::exit::Exit;
use crate::input::{AttemptArgs, Loaded};
use crate::output::{Look, Reply};
use crate::timeout::{Timeout, timed};

pub(crate) fn verdict(solved: &Outcome) -> Verdict {
    match (solved.solution(), solved.other()) {
        (None, _) if solved.game().is_some() => Verdict::Timeout,
        (None, _) => Verdict::None,
        (Some(_), None) => Verdict::Unique,
        (Some(_), Some(_)) => Verdict::Multiple,
    }
}

/// The keys of a played field.
pub(super) fn game_keys(reply: Reply, solved: &Outcome) -> Reply {
    let Some(game) = solved.game() else { return reply };
    let reply = reply.key("signals", game.knowledge().signals());
    let rejected = Some(game.knowledge().rejected()).filter(|fields| !fields.is_empty());
    let reply = reply.optional("rejected", rejected);
    reply.key("cost", game.cost()).key("performance", game.performance())
}

/// The solution among the signals that led to it, and in words.
pub(super) fn picture(puzzle: &Ondulo, solved: &Outcome, look: Look) -> String {
    let knowledge = solved.game().map_or(puzzle.given(), |game| game.knowledge());
    let drawn = |field| look.draw(&knowledge.draw_field(field)) + &words::placements(field);
    solved.solution().map(drawn).unwrap_or_default()
}

pub(crate) fn solve(puzzle: &Ondulo, most: Option<u64>, timeout: Timeout, look: Look) -> Reply {
    let ((solved, count), ms) = timed(|| {
        let stop = timeout.start();
        let solved = puzzle.solve_until(&stop);
        let count = most.map(|most| match solved.other() {
            Some(_) if most > 2 => puzzle.given().count_classes(most, &stop),
            Some(_) => Some(most),
            None => Some(solved.solution().iter().len() as u64),
        });
        (solved, count)
    });
    let verdict = if count == Some(None) { Verdict::Timeout } else { verdict(&solved) };
    let reply = Reply::new(Exit::of_solving(verdict));
    if look.json {
        let reply = reply.key("verdict", verdict).optional("solution", solved.solution());
        let reply = reply.optional("other", solved.other()).optional("count", count.flatten());
        return game_keys(reply, &solved).key("ms", ms);
    }
    let gloss = match (verdict, solved.game(), count.flatten()) {
        (Verdict::Timeout, ..) => "the time ran out".to_owned(),
        (Verdict::None, ..) => "no field fits the signals".to_owned(),
        (_, Some(game), _) => format!("found by probing: {}", words::score(game)),
        (Verdict::Unique, ..) => "exactly one solution".to_owned(),
        (.., None) => "this is one of several solutions".to_owned(),
        (.., Some(count)) if Some(count) < most => format!("exactly {count} solutions"),
        (.., Some(count)) => format!("at least {} solutions", count.max(2)),
    };
    let headline = format!("{} ({gloss})", look.verdict(reply.exit, verdict));
    let signals = solved.game().map(|game| words::signals(game.knowledge()));
    reply.headline(headline).body(picture(puzzle, &solved, look)).body(signals.unwrap_or_default())
}

/// The first of the author's answers that breaks a rule.
fn wrong_answer(puzzle: &Ondulo, answers: &[Field]) -> Option<(Field, Report)> {
    let judged =
        answers.iter().filter_map(|field| Some((*field, puzzle.check_answer(field).ok()?)));
    judged.into_iter().find(|(_, report)| !report.is_solved())
}

pub(crate) fn verify(loaded: &Loaded, puzzle: &Ondulo, diagnose: bool) -> Finding {
    let answers = answers(loaded, puzzle);
    let is_saved_game = loaded.file.document().get("game").is_some();
    let (mut finding, ms) = timed(|| match wrong_answer(puzzle, &answers) {
        Some((field, report)) => wrong_solution(puzzle, &field, &report),
        // A hidden field is unique as soon as it is legal. An editor may see it, a player not.
        None if puzzle.is_hidden() => unique(puzzle, &answers[0], !is_saved_game),
        None => {
            let mut found = answers.clone();
            found.extend(puzzle.given().solutions(2));
            match (found.first(), found.iter().find(|other| !other.same_signals(&found[0]))) {
                (None, _) => none(puzzle, diagnose),
                (Some(first), None) => unique(puzzle, first, true),
                (Some(first), Some(other)) => multiple(puzzle, first, other, diagnose),
            }
        }
    });
    finding.reply = finding.reply.key("ms", ms);
    finding
}

fn finding(judgement: Judgement, keys: impl FnOnce(Reply) -> Reply, details: Details) -> Finding {
    Finding { judgement, reply: keys(Reply::default().key("verdict", judgement)), details }
}

fn wrong_solution(puzzle: &Ondulo, field: &Field, report: &Report) -> Finding {
    let violations = report.violations();
    let scene = faults::marked(puzzle.given().draw_field(field), violations);
    let details = Details {
        sentences: faults::sentences(violations),
        figures: vec![("The given solution", scene)],
        legend: Some((Highlight::Fault, "a wave that gives another signal")),
    };
    finding(Judgement::WrongSolution, |reply| reply.key("violations", violations), details)
}

fn unique(puzzle: &Ondulo, solution: &Field, reveal: bool) -> Finding {
    let mut figures = vec![("The puzzle", puzzle.draw(&puzzle.start()))];
    figures.extend(reveal.then(|| ("Solution", puzzle.given().draw_field(solution))));
    let keys = |reply: Reply| reply.optional("solution", reveal.then_some(solution));
    finding(Judgement::Solver(Verdict::Unique), keys, Details { figures, ..Details::default() })
}

fn none(puzzle: &Ondulo, diagnose: bool) -> Finding {
    let conflict = puzzle.given().conflict().unwrap_or_default();
    let sentence = match conflict[..] {
        [signal] => format!("No field of these modules gives {signal}."),
        _ => format!("These signals contradict each other: {}.", words::listed(&conflict)),
    };
    let keys = |reply: Reply| reply.optional("conflict", diagnose.then_some(&conflict));
    let mut scene = puzzle.draw(&puzzle.start());
    let ports = conflict.iter().flat_map(|signal| [signal.entry(), signal.exit()]);
    scene.highlight(ports.map(Port::edge), Highlight::Fault);
    let details = Details {
        sentences: vec![sentence],
        figures: vec![("The puzzle", scene)],
        legend: Some((Highlight::Fault, "part of the contradiction")),
    };
    finding(Judgement::Solver(Verdict::None), keys, details)
}

fn multiple(puzzle: &Ondulo, first: &Field, other: &Field, diagnose: bool) -> Finding {
    let (given, inference) = (puzzle.given(), puzzle.given().infer());
    let certain: Vec<Placement> = inference.certain_placements().collect();
    let open = inference.placements().iter().filter(|(placement, _)| !certain.contains(placement));
    let ambiguous: std::collections::BTreeSet<Cell> =
        open.flat_map(|(placement, _)| placement.covered_cells()).collect();
    let pairs = first.signals().into_iter().zip(other.signals());
    let telling = pairs.filter(|(one, another)| one != another).map(|(signal, _)| signal.entry());
    let details = Details {
        sentences: vec![
            format!("{} fit the signals.", words::fields(inference.fields(), inference.classes())),
            format!("These two differ at {}.", words::listed(telling)),
        ],
        figures: vec![
            ("One solution", given.draw_field(first)),
            ("Another", given.draw_field(other)),
        ],
        legend: None,
    };
    let keys = |reply: Reply| {
        let reply = reply.key("solution", first).key("other", other);
        reply.optional("ambiguous", diagnose.then_some(ambiguous))
    };
    finding(Judgement::Solver(Verdict::Multiple), keys, details)
}

pub(crate) fn check(loaded: &Loaded, puzzle: &Ondulo, args: &AttemptArgs, look: Look) -> Answer {
    if let Some(state) = attempt::state(args, loaded, puzzle)? {
        let reply = check::reply(&puzzle.check(&state), puzzle.draw(&state), look);
        return Ok(match (puzzle.is_hidden(), look.json) {
            (true, true) => reply.key("cost", state.cost()).key("performance", state.performance()),
            (true, false) => reply.body(words::score(&state)).body("\n"),
            (false, _) => reply,
        });
    }
    let answers = answers(loaded, puzzle);
    let answer = answers.first().ok_or_else(|| {
        loaded.refuse("there is nothing to check: name an attempt, or give each module its `at`")
    })?;
    let (field, report) = wrong_answer(puzzle, &answers).unwrap_or((*answer, Report::solved()));
    let scene = if puzzle.is_hidden() && report.is_solved() {
        puzzle.draw(&puzzle.start())
    } else {
        puzzle.given().draw_field(&field)
    };
    Ok(check::reply(&report, scene, look))
}

/// The puzzle, or a saved game as it stands; with `solution`, the answer and its waves.
pub(crate) fn show(
    loaded: &Loaded,
    puzzle: &Ondulo,
    solution: bool,
    picture_only: bool,
    draw: impl FnOnce(&Scene) -> Reply,
) -> Answer {
    let state = attempt::saved(loaded, puzzle)?.unwrap_or_else(|| puzzle.start());
    let knowledge = state.knowledge();
    let answers = answers(loaded, puzzle);
    let (field, warning) = match answers.first() {
        _ if !solution => (state.revealed().copied(), None),
        Some(&answer) => {
            let wrong = "the file's answer breaks a rule; `quadrille check` shows where";
            (Some(answer), wrong_answer(puzzle, &answers).map(|_| wrong))
        }
        None => match puzzle.given().solutions(2)[..] {
            [] => (None, Some("the puzzle has no solution to draw")),
            [only] => (Some(only), None),
            [first, ..] => (Some(first), Some("the puzzle has several solutions, and this is one")),
        },
    };
    let modules = || format!("Modules: {}\n", words::listed(knowledge.modules()));
    let caption =
        field.as_ref().map_or_else(modules, words::placements) + &words::signals(knowledge);
    let mut reply =
        draw(&field.map_or_else(|| puzzle.draw(&state), |field| knowledge.draw_field(&field)));
    reply.exit = Exit::failed_unless(!solution || field.is_some());
    Ok(reply.body(if picture_only { "" } else { &caption }).warn(warning.map(Problem::new)))
}

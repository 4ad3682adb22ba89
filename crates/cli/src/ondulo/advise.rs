//! `ondulo signals` and `ondulo advise`.

use quadrille::grid::Cell;
use quadrille::ondulo::{Advice, Advisor, Field, Inference, Knowledge, Signal};
use quadrille::scene::Highlight;

use super::{answers, attempt, words};
use crate::batch::{Answer, BatchArgs};
use crate::exit::{Exit, Failure};
use crate::input::{Loaded, Solution};
use crate::output::{Look, OutputArgs, Reply};

/// Ondulo's own tools: a field's signals, and advice on the next probe
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Debug, clap::Subcommand)]
enum Tool {
    /// List all 32 signals of a field
    Signals(BatchArgs),
    /// From the file's signals alone: how many fields fit, what is certain, what to do next
    Advise(BatchArgs),
}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let look = output.look();
        match self.tool {
            Tool::Signals(batch) => batch.run(output, Solution::Read, |file| signals(file, look)),
            Tool::Advise(batch) => batch.run(output, Solution::Withhold, |file| advise(file, look)),
        }
    }
}

fn signals(loaded: &Loaded, look: Look) -> Answer {
    let answers = answers(loaded, super::only(loaded)?);
    let field = answers
        .first()
        .ok_or_else(|| loaded.refuse("the modules have no places: give each its `at`"))?;
    let (reply, signals) = (Reply::new(Exit::Success), field.signals());
    if look.json {
        return Ok(reply.key("signals", signals));
    }
    // One column for each side.
    let line = |row: usize| {
        let column = |signal: &Signal| format!("  {:<14}", signal.to_string());
        signals[row..].iter().step_by(8).map(column).collect::<String>().trim_end().to_owned()
            + "\n"
    };
    Ok(reply.headline("32 signals").body((0..8).map(line).collect::<String>()))
}

/// A submission that may be wrong, but costs less than a probe on average.
#[derive(Clone, Copy, serde::Serialize)]
struct Gamble {
    submit: Field,
    chance: f64,
}

/// A file cannot record a wrong submission, so a script that followed one would get the same
/// advice for ever. The advice is therefore safe, and a gamble is offered beside it.
fn counsel(knowledge: &Knowledge, inference: &Inference) -> (Option<Advice>, Option<Gamble>) {
    match Advisor::new().advise(knowledge) {
        Some(Advice::Submit(submit)) if inference.classes() != Some(1) => {
            let right = knowledge.with_signals(submit.signals()).count_fields();
            let chance = right as f64 / inference.fields() as f64;
            (Advisor::new().advise_safely(knowledge), Some(Gamble { submit, chance }))
        }
        advice => (advice, None),
    }
}

fn advise(loaded: &Loaded, look: Look) -> Answer {
    let puzzle = super::only(loaded)?;
    let saved = attempt::saved(loaded, puzzle)?;
    let knowledge = saved.as_ref().map_or(puzzle.given(), |state| state.knowledge());
    let inference = knowledge.infer();
    let (advice, gamble) = counsel(knowledge, &inference);
    let reply = Reply::new(Exit::failed_unless(advice.is_some()));
    if look.json {
        return Ok(keys(reply, &inference, advice, gamble));
    }
    let Some(advice) = advice else {
        let conflict = words::listed(knowledge.conflict().unwrap_or_default());
        let headline = look.verdict(reply.exit, "none") + " (no field fits the signals)";
        return Ok(reply.headline(headline).body(format!("  At fault: {conflict}\n")));
    };
    let mut scene = knowledge.draw_likelihoods(&inference);
    if let Advice::Probe(port) = advice {
        scene.highlight([port.edge()], Highlight::Conclusion);
    }
    let fit = if inference.fields() == 1 { "fits" } else { "fit" };
    let headline = format!("{} {fit}", words::fields(inference.fields(), inference.classes()));
    let reply = reply.headline(headline).body(look.draw(&scene)).body(words::signals(knowledge));
    Ok(reply.body(certainties(&inference)).body(next_move(advice, gamble, look)))
}

fn keys(
    reply: Reply,
    inference: &Inference,
    advice: Option<Advice>,
    gamble: Option<Gamble>,
) -> Reply {
    let reply = reply.key("fields", inference.fields()).key("classes", inference.classes());
    let reply = match advice {
        None => return reply.key("verdict", "none"),
        Some(Advice::Probe(port)) => reply.key("probe", port),
        Some(Advice::Submit(field)) => reply.key("submit", field),
    };
    let likelihood = |row, col| inference.likelihood(Cell::new(row, col));
    let likelihoods: [[f64; 8]; 8] =
        std::array::from_fn(|row| std::array::from_fn(|col| likelihood(row, col)));
    reply
        .optional("gamble", gamble)
        .key("certain", inference.certain_placements().collect::<Vec<_>>())
        .key("covered", inference.covered_cells().collect::<Vec<_>>())
        .key("empty", inference.empty_cells().collect::<Vec<_>>())
        .key("likelihoods", likelihoods)
}

fn certainties(inference: &Inference) -> String {
    let (covered, empty) = (inference.covered_cells().count(), inference.empty_cells().count());
    let modules = inference.certain_placements().map(|placement| format!("  {placement}\n"));
    format!("Certain: {covered} cells covered, {empty} empty\n") + &modules.collect::<String>()
}

fn next_move(advice: Advice, gamble: Option<Gamble>, look: Look) -> String {
    let next = match advice {
        Advice::Probe(port) => look.bold(format!("Next: probe {port}")) + "\n",
        Advice::Submit(field) => look.bold("Next: submit") + "\n" + &words::placements(&field),
    };
    let offer = gamble.map(|Gamble { submit, chance }| {
        let (percent, modules) = (100.0 * chance, words::placements(&submit));
        format!("Or submit this, which is right {percent:.0}% of the time and costs less on average:\n{modules}")
    });
    next + &offer.unwrap_or_default()
}

//! The two jobs that only Ondulo has.

use quadrille_core::scene::Highlight;
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_grid::Cell;
use quadrille_ondulo::lesson;
use quadrille_ondulo::{Advice, Advisor, Field, Inference, Knowledge, Placement, Signal, State};
use serde::Serialize;

use super::attempt::{answers, only_ondulo, saved};
use super::solve::NO_FIELD_FITS;
use super::timing::{in_time, until_stopped};
use super::verify::conflict;
use super::words::{self, lessons};
use crate::jobs::figure::Figure;
use crate::jobs::load::{Solution, run};
use crate::jobs::reply::{JobOutput, JobResult, Outcome, Refusal};
use crate::jobs::source::Source;
use crate::jobs::words::{counted, joined};

/// The result of [`signals`].
#[derive(Clone, Debug, Serialize)]
pub struct Signals {
    signals: [Signal; 32],
}

impl Signals {
    /// The signal of every port: T1-T8, B1-B8, L1-L8, then R1-R8.
    pub fn signals(&self) -> &[Signal] {
        &self.signals
    }
}

impl JobOutput for Signals {
    fn outcome(&self) -> Outcome {
        Outcome::Passed
    }
}

/// Lists all 32 signals of an Ondulo field.
///
/// # Errors
/// If the source is not an Ondulo with its modules placed, or the limits have been reached.
pub fn signals(source: &Source, limits: &Limits<'_>) -> JobResult<Signals> {
    run(source, Solution::Read, |loaded| {
        let field = answers(only_ondulo(loaded)?, &loaded.file).into_iter().next();
        let field =
            field.ok_or_else(|| loaded.refuse("the modules have no places: give each its `at`"))?;
        Refusal::unless_in_time(limits)?;
        Ok(Signals { signals: field.signals() })
    })
}

/// The result of [`advise`].
#[derive(Clone, Debug, Serialize)]
pub struct Advised {
    fields: u64,
    classes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(flatten)]
    outlook: Option<Outlook>,
    #[serde(skip)]
    summary: String,
    #[serde(skip)]
    lines: Vec<String>,
    #[serde(skip)]
    figure: Option<Figure>,
}

/// What follows from signals that some field fits.
#[derive(Clone, Debug, Serialize)]
struct Outlook {
    #[serde(flatten)]
    advice: Advice,
    #[serde(skip_serializing_if = "Option::is_none")]
    gamble: Option<Gamble>,
    certain: Vec<Placement>,
    covered: Vec<Cell>,
    empty: Vec<Cell>,
    likelihoods: [[f64; 8]; 8],
    meanings: Vec<String>,
    findings: Vec<String>,
}

/// A submission that may be wrong, but costs less than a probe on average.
#[derive(Clone, Copy, Debug, Serialize)]
struct Gamble {
    submit: Field,
    chance: f64,
}

impl Advised {
    /// How many fields fit the signals.
    pub fn fields(&self) -> u64 {
        self.fields
    }

    /// A port to probe, or a submission that is certain to be right. `None` if no field fits.
    pub fn advice(&self) -> Option<Advice> {
        self.outlook.as_ref().map(|outlook| outlook.advice)
    }

    /// How many fields fit, in words.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// What the signals show and what to do next, or which of them are at fault. Lists are indented,
    /// and long lines are not wrapped.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// How likely each cell is to be covered, if any field fits.
    pub fn figure(&self) -> Option<&Figure> {
        self.figure.as_ref()
    }
}

impl JobOutput for Advised {
    fn outcome(&self) -> Outcome {
        Outcome::passed_if(self.outlook.is_some())
    }
}

/// Says, from the signals of an Ondulo or a saved game alone, how many fields fit, what is certain
/// and what to do next.
///
/// # Errors
/// If the source is not an Ondulo, or the limits are reached.
pub fn advise(source: &Source, limits: &Limits<'_>) -> JobResult<Advised> {
    run(source, Solution::Withhold, |loaded| {
        let puzzle = only_ondulo(loaded)?;
        let saved = saved(puzzle, loaded, limits)?;
        advised(saved.as_ref().map_or(puzzle.given(), State::knowledge), limits)
            .map_err(|interrupt| Refusal::interrupted(interrupt, limits))
    })
}

fn advised(knowledge: &Knowledge, limits: &Limits<'_>) -> Result<Advised, Interrupt> {
    let inference = in_time(limits, || knowledge.infer())?;
    let (fields, classes) = (inference.fields(), inference.classes());
    let Some(outlook) = outlook(knowledge, &inference, limits)? else {
        let lines = vec![format!("  At fault: {}", joined(conflict(knowledge, limits)?))];
        let (verdict, summary) = (Some(Verdict::None), NO_FIELD_FITS.to_owned());
        return Ok(Advised {
            fields,
            classes,
            verdict,
            outlook: None,
            summary,
            lines,
            figure: None,
        });
    };
    let summary = words::fitting(fields, classes);
    let port = if let Advice::Probe(port) = outlook.advice { Some(port.edge()) } else { None };
    let known = knowledge.clone();
    let figure = Figure::new(move || known.draw_likelihoods(&inference));
    let figure = Some(figure.with_marks(port, Highlight::Conclusion));
    let lines = describe(&outlook);
    Ok(Advised { fields, classes, verdict: None, outlook: Some(outlook), summary, lines, figure })
}

/// A file cannot record a wrong submission, so a script that followed one would get the same
/// advice for ever. The advice is therefore safe, and a gamble is offered beside it.
fn outlook(
    knowledge: &Knowledge,
    inference: &Inference,
    limits: &Limits<'_>,
) -> Result<Option<Outlook>, Interrupt> {
    let advisor = Advisor::new();
    let (advice, gamble) = match until_stopped(limits, |it| advisor.advise_until(knowledge, it))? {
        // So few classes are left that the second look is quick.
        Some(Advice::Submit(submit)) if inference.classes() != Some(1) => in_time(limits, || {
            let right = knowledge.with_signals(submit.signals()).count_fields();
            let chance = right as f64 / inference.fields() as f64;
            (advisor.advise_safely(knowledge), Some(Gamble { submit, chance }))
        })?,
        advice => (advice, None),
    };
    let (modules, signals) = (knowledge.modules(), knowledge.signals());
    let Some(advice) = advice else { return Ok(None) };
    let meanings = until_stopped(limits, |stop| lesson::meanings(modules, signals, stop))?;
    let findings = until_stopped(limits, |stop| lesson::findings(knowledge, stop))?;
    let likelihood = |row, col| inference.likelihood(Cell::new(row, col));
    Ok(Some(Outlook {
        advice,
        gamble,
        certain: inference.certain_placements().collect(),
        covered: inference.covered_cells().collect(),
        empty: inference.empty_cells().collect(),
        likelihoods: std::array::from_fn(|row| std::array::from_fn(|col| likelihood(row, col))),
        meanings: meanings.iter().map(|it| lessons::meaning(it, knowledge)).collect(),
        findings: findings.iter().map(|it| lessons::finding(it, knowledge)).collect(),
    }))
}

fn describe(outlook: &Outlook) -> Vec<String> {
    let (covered, empty) = (outlook.covered.len(), outlook.empty.len());
    let mut lines = Vec::new();
    for (heading, sentences) in
        [("What each signal means:", &outlook.meanings), ("What follows:", &outlook.findings)]
    {
        lines.extend(sentences.first().map(|_| heading.to_owned()));
        lines.extend(sentences.iter().map(|sentence| format!("  {sentence}")));
    }
    lines.push(format!("Certain: {} covered, {empty} empty", counted(covered, "cell")));
    lines.extend(outlook.certain.iter().map(|placement| format!("  {placement}")));
    match outlook.advice {
        Advice::Probe(port) => lines.push(format!("Next: probe {port}")),
        Advice::Submit(field) => {
            lines.push("Next: submit".to_owned());
            lines.extend(words::placements(&field));
        }
    }
    if let Some(Gamble { submit, chance }) = outlook.gamble {
        lines.push(format!(
            "Or submit this, which is right {:.0}% of the time and costs less on average:",
            100.0 * chance
        ));
        lines.extend(words::placements(&submit));
    }
    lines
}

//! Judging a draft, with the quickest findings first.

use quadrille_core::scene::{Highlight, Item};
use quadrille_core::{Document, ReadError, Scene};
use quadrille_engine::{Limits, Verdict};
use quadrille_grid::Place;
use quadrille_tutor::Technique;

use super::clues::{Clues, Form};
use super::draft::Draft;
use super::findings::{Findings, PathStep, Progress, Standing};
use crate::Judgement;
use crate::jobs::{self, ExplainOptions, Source, Step, Verified, VerifyOptions, capitalised};

/// Of two solutions, where it is not yet worth marking all the places in doubt.
const MOST_DIFFERENCES_MARKED: usize = 16;

/// Finds out all about the draft of an editor's [task](super::Editor::task). `report` is given the
/// findings at each stage before the last, and each stage has the timeout of `limits`.
///
/// # Errors
/// If `task` is not an editor's.
pub fn inspect(
    task: &str,
    limits: &Limits<'_>,
    report: &mut dyn FnMut(&Findings),
) -> Result<Findings, ReadError> {
    let draft = Draft::from_document(Document::parse(task)?)?;
    let (clues, source) = (&*draft.clues, Source::from(draft.to_judge(Form::Puzzle)));
    let afresh = || limits.restarted(limits.timeout());
    let verified = match clues.unfinished() {
        Some(why) => Err(vec![why]),
        None => jobs::verify(&source, &VerifyOptions::new(), limits).map_err(|refused| {
            refused.to_string().lines().map(|line| capitalised(line) + ".").collect()
        }),
    };
    let mut findings = judged(task, verified.as_deref());
    // A puzzle with no solution is warned of only for what its diagnosis says better.
    if let (Ok(reply), false) = (&verified, findings.standing == Standing::Broken) {
        findings.warnings.extend(reply.warnings().iter().map(|it| capitalised(it.message()) + "."));
    }
    report(&findings);
    if findings.standing != Standing::Unknown {
        clues.find_forced(verified.as_deref().ok(), &mut findings, &afresh());
    }
    findings.progress = Progress::Overlaid;
    report(&findings);
    if findings.standing == Standing::Unique {
        add_path(clues, &source, &mut findings, &afresh());
        report(&findings);
    }
    if ![Standing::Unfinished, Standing::Unknown].contains(&findings.standing) {
        let options = VerifyOptions::new().with_diagnosis(true).with_redundant(true);
        let diagnosed = jobs::verify(&source, &options, &afresh());
        diagnosed.iter().for_each(|it| add_diagnosis(clues, it, &mut findings, &afresh()));
    }
    Ok(Findings { progress: Progress::Done, ..findings })
}

fn judged(task: &str, verified: Result<&Verified, &Vec<String>>) -> Findings {
    let judgement = verified.ok().map(Verified::judgement);
    let standing = match judgement {
        None => Standing::Unfinished,
        Some(Judgement::Solver(Verdict::Unique)) => Standing::Unique,
        Some(Judgement::Solver(Verdict::Multiple)) => Standing::Multiple,
        Some(Judgement::Solver(Verdict::Timeout | Verdict::TooLarge)) => Standing::Unknown,
        Some(_) => Standing::Broken,
    };
    Findings {
        task: task.to_owned(),
        progress: Progress::Judged,
        standing,
        headline: capitalised(judgement.map_or("not a puzzle yet", Judgement::meaning)),
        sentences: verified.err().cloned().unwrap_or_default(),
        warnings: Vec::new(),
        changes: Vec::new(),
        level: None,
        hardest: None,
        path: Vec::new(),
        forced: None,
        overlay: Vec::new(),
    }
}

fn add_diagnosis(
    clues: &dyn Clues,
    diagnosed: &Verified,
    findings: &mut Findings,
    limits: &Limits<'_>,
) {
    let is_change = |text: &str| diagnosed.suggestions().iter().any(|it| it.text() == text);
    let sentences = Vec::from_iter(diagnosed.sentences().filter(|it| !is_change(it)));
    match findings.standing {
        Standing::Early => {
            findings.sentences.push(format!("As it stands: {}", sentences.join(" ")))
        }
        _ => findings.sentences.extend(sentences.into_iter().map(String::from)),
    }
    let mut marked = diagnosed.figures().first().map_or(Vec::new(), |it| highlights(&it.scene()));
    match findings.standing {
        Standing::Multiple => {
            findings.changes = clues.changes(diagnosed, limits);
            if !findings.overlay.is_empty() || marked.len() > MOST_DIFFERENCES_MARKED {
                marked.clear();
            }
        }
        // It fails for want of clues, which is no fault.
        Standing::Early => marked.iter_mut().for_each(|it| it.1 = Highlight::Unfinished),
        _ => {}
    }
    findings.overlay.extend(marked.into_iter().map(|(place, why)| Item::Highlight(place, why)));
}

fn highlights(scene: &Scene) -> Vec<(Place, Highlight)> {
    let highlight =
        |item: &Item| if let Item::Highlight(at, why) = *item { Some((at, why)) } else { None };
    scene.items().iter().filter_map(highlight).collect()
}

fn add_path(clues: &dyn Clues, source: &Source, findings: &mut Findings, limits: &Limits<'_>) {
    let explained = match jobs::explain(source, &ExplainOptions::new(), limits) {
        Ok(explained) => explained,
        Err(refused) => return findings.sentences.push(format!("It is not rated: {refused}.")),
    };
    findings.level = explained.rating().map(capitalised);
    let techniques = clues.techniques();
    let ranked = explained.steps().iter().enumerate().map(|(index, step)| {
        let named = techniques.iter().find(|it| step.name() == Some(it.0)).map(|it| (it.1, it.2));
        let (title, cost) = named.unwrap_or((unnamed(step), 0));
        let level = step.as_deduction().map(|step| step.difficulty());
        let sort = step.as_deduction().filter(|_| named.is_none()).map(|step| step.technique());
        ((level, sort.filter(|&it| it >= Technique::Supposition), cost), title, index)
    });
    let hardest = ranked.rev().max_by_key(|&(rank, ..)| rank);
    findings.hardest = hardest.map(|(_, title, index)| (title.to_owned(), index));
    let path_step = |step: &Step| {
        let mut marked = Scene::new(clues.size());
        step.highlight(&mut marked);
        let moves = step.as_deduction().map_or(Vec::new(), |step| step.moves().to_vec());
        PathStep { text: step.text().to_owned(), moves, overlay: marked.items().to_vec() }
    };
    findings.path = explained.steps().iter().map(path_step).collect();
}

fn unnamed(step: &Step) -> &'static str {
    match step.as_deduction().map(|step| step.technique()) {
        Some(Technique::Combination) => "Several clues together",
        Some(Technique::Supposition) => "A supposition",
        Some(Technique::Cases) => "Suppositions within suppositions",
        Some(Technique::Search) => "A search",
        _ => "The rules alone",
    }
}

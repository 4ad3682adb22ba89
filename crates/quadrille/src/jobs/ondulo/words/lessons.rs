//! What signals mean and what follows from them, in sentences. `game` only names the modules.

use quadrille_grid::Cell;
use quadrille_ondulo::lesson::{Course, Fact, Finding, Lesson, Meaning, Pair, Support, Technique};
use quadrille_ondulo::{Knowledge, Signal};

use super::phrases::{self, listed, module, ports, stands};
use crate::jobs::words::capitalised;

/// More empty cells than this are only counted.
const MOST_CELLS: usize = 10;

/// The signal's meaning, then each finding.
pub(in crate::jobs) fn lesson(lesson: &Lesson, game: &Knowledge) -> String {
    let opening = meaning(&lesson.meaning, game);
    let found = findings(&lesson.findings, &[lesson.meaning.signal], game);
    if found.is_empty() {
        format!("{opening} That settles no cell yet.")
    } else {
        format!("{opening} {}", found.join(" "))
    }
}

/// `T2 comes back red, off a flat face of the red bar.`
pub(in crate::jobs) fn meaning(meaning: &Meaning, game: &Knowledge) -> String {
    let (entry, exit) = (meaning.signal.entry(), meaning.signal.exit());
    let tint = match meaning.colours().count() {
        0 | 1 => meaning.signal.tint().to_string(),
        _ => format!("{} ({})", meaning.signal.tint(), listed(meaning.colours())),
    };
    let named = meaning.touched.iter().filter(|&&it| Some(it) != meaning.flat_face);
    let unnamed = meaning.colours().filter(|&it| meaning.touched.iter().all(|m| m.colour() != it));
    let touched: Vec<String> = (named.map(|&it| module(it, game)))
        .chain(unnamed.map(|colour| format!("a {colour} module")))
        .collect();
    let others = listed(&touched);
    match (meaning.course, meaning.flat_face.map(|it| module(it, game)), touched.len()) {
        (Course::Through, ..) => format!("{entry} goes straight through to {exit}, still white."),
        (Course::Back, None, 0) => format!("{entry} comes back {tint}, off a flat face."),
        (Course::Back, None, _) => {
            format!("{entry} comes back {tint}: it touched {others}, and met a flat face.")
        }
        (Course::Back, Some(face), 0) => {
            format!("{entry} comes back {tint}, off a flat face of {face}.")
        }
        (Course::Back, Some(face), _) => format!(
            "{entry} comes back {tint}: it touched {others}, then met a flat face of {face}."
        ),
        (Course::Turned, _, 0) => {
            format!("{entry} comes out at {exit}, {tint}, so a slope turned it.")
        }
        (Course::Turned, _, 1) => {
            format!("{entry} comes out at {exit}, {tint}, so a slope of {others} turned it.")
        }
        (Course::Turned, ..) => {
            format!("{entry} comes out at {exit}, {tint}, so slopes of {others} turned it.")
        }
    }
}

/// Each finding in turn, after sentences on the meaning of the signals `said`. A finding that
/// rests on the same signals as the sentence before it does not name them again.
pub(super) fn findings(findings: &[Finding], said: &[Signal], game: &Knowledge) -> Vec<String> {
    let (mut sentences, mut last): (_, Option<&Finding>) = (Vec::new(), None);
    for it in findings {
        let signals = last.map_or(said, Finding::because);
        let lead = match last.map(|last| &last.fact) {
            _ if signals.is_empty() || signals != it.because() => None,
            None if matches!(&it.fact, Fact::Route(_, cells) if !cells.is_empty()) => Some(""),
            None | Some(Fact::Route(..)) => Some("so "),
            Some(_) if signals.len() == 1 => Some("it also shows that "),
            Some(_) => Some("the same signals show that "),
        };
        sentences.push(sentence(it, lead, game));
        last = Some(it);
    }
    sentences
}

/// One finding that stands alone.
pub(in crate::jobs) fn finding(finding: &Finding, game: &Knowledge) -> String {
    sentence(finding, None, game)
}

/// A `lead` takes the place of the finding's own support.
fn sentence(finding: &Finding, lead: Option<&str>, game: &Knowledge) -> String {
    let claim = match &finding.fact {
        Fact::Pair(pair) => return argument(pair, finding, game),
        Fact::Route(signal, cells) => route(*signal, cells),
        Fact::Placed(it) => format!("{} {}", module(it.module(), game), stands((*it).into())),
        Fact::Either(both) => {
            format!("{} {}", module(both[0].module(), game), phrases::either(*both))
        }
        Fact::Partly(it, position) => format!("{} {}", module(*it, game), stands(*position)),
        Fact::Covered(cells) => format!("something covers {}", phrases::cells(cells)),
        Fact::Empty(cells) if cells.len() == 1 => format!("{} is empty", cells[0]),
        Fact::Empty(cells) if cells.len() > MOST_CELLS => {
            format!("another {} cells are empty", cells.len())
        }
        Fact::Empty(cells) => format!("{} are empty", phrases::cells(cells)),
    };
    match (lead, &finding.support) {
        (Some(lead), _) => capitalised(format!("{lead}{claim}.")),
        (_, Support::Likely { percent }) => format!("Probably ({percent}%) {claim}."),
        (_, Support::Certain(signals)) => {
            format!("{} {} that {claim}.", ports(signals), verb("show", signals))
        }
    }
}

/// `verb` with these signals as its subject.
fn verb(verb: &str, signals: &[Signal]) -> String {
    format!("{verb}{}", if signals.len() == 1 { "s" } else { "" })
}

fn route(signal: Signal, cells: &[Cell]) -> String {
    match (cells, signal.is_return()) {
        ([], _) => format!("{} is empty", phrases::line(signal.entry())),
        ([face], true) => format!("the wave ran straight to {face}"),
        ([turns @ .., face], true) => {
            format!("the wave turned at {} and came back from {face}", listed(turns))
        }
        ([turn], false) => format!("the wave turned just once, at {turn}"),
        (turns, false) => format!("the wave turned at {}", listed(turns)),
    }
}

/// What the two waves do, and then why that places the module.
fn argument(pair: &Pair, finding: &Finding, game: &Knowledge) -> String {
    let (waves, name) = (ports(&pair.signals), module(pair.module, game));
    let (premise, reason) = match pair.technique {
        Technique::TwoReturns => (
            format!("{waves} both hit {name} with no turn on the way"),
            if phrases::is_on_column(pair.signals[0].entry()) {
                "An upright bar is one cell wide"
            } else {
                "A flat bar is one cell high"
            },
        ),
        Technique::DiamondTip => (
            format!("{waves} meet only {name}, which sends them opposite ways"),
            "They part at its tip",
        ),
        Technique::RightAngle => (
            format!("{waves} hit {name} from two sides, with no turn on the way"),
            "Its two flat faces meet at the right angle",
        ),
        _ => (
            format!("{waves} meet only {name}, which turns them the same way"),
            "They trace its long side",
        ),
    };
    let conclusion = stands(pair.position);
    let others = finding.because().iter().filter(|&&signal| !finding.fact.is_about(signal));
    match (&finding.support, &Vec::from_iter(others.copied())[..]) {
        (Support::Likely { percent }, _) => {
            format!("Probably ({percent}%) {premise}. {reason}, so in that case it {conclusion}.")
        }
        (_, []) => format!("{premise}. {reason}, so it {conclusion}."),
        (_, others) => {
            let (others, rule) = (ports(others), verb("rule", others));
            format!("{premise}: {others} {rule} out any other path. {reason}, so it {conclusion}.")
        }
    }
}

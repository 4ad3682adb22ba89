//! Steering a draft until its explanation uses one technique often, and nothing harder.

use quadrille_core::nearest;
use quadrille_engine::Interrupt;
use quadrille_engine::teach::NamedTechnique;
use quadrille_tutor::trace::{TracedStep, Tracing};
use quadrille_tutor::{Difficulty, Rating};

use crate::GenerateError;
use crate::any_draft::AnyDraft;
use crate::request::impossible;
use crate::search::{Found, Search};
use crate::thin::{Proof, Thinned};

/// A drill is done when the technique is used this often.
const USES_WANTED: usize = 3;
/// How many changes in a row may bring no gain before a draft is given up.
const PATIENCE: usize = 60;
/// After explanations of this many cells in all, the best drill so far will do.
const CELLS_BEFORE_SETTLING: u64 = 60_000;

/// The search for a puzzle that drills a technique.
pub(crate) struct Drill<'a> {
    technique: &'static NamedTechnique,
    level: Option<Difficulty>,
    /// The best draft so far that uses the technique and is at the level.
    best: Option<(AnyDraft<'a>, Fit)>,
    cells_explained: u64,
    /// How the drill that was given falls short of the aim.
    pub(crate) shortfall: Option<String>,
}

/// How well a draft drills the technique.
#[derive(Clone, Copy)]
struct Fit {
    uses: usize,
    /// Steps that take a harder technique, or no technique and are above its level.
    harder: usize,
    rating: Rating,
}

impl<'a> Drill<'a> {
    /// A drill of the technique with this name in the genre of `draft`, if there can be one.
    pub(crate) fn new(
        name: &str,
        level: Option<Difficulty>,
        draft: &AnyDraft<'a>,
    ) -> Result<Drill<'a>, GenerateError> {
        let known = draft.puzzle().techniques().list();
        let Some(&technique) = known.iter().find(|technique| technique.name() == name) else {
            return impossible(unknown(name, &known));
        };
        let own = Difficulty::of_technique(technique);
        if level.is_some_and(|level| level < own) {
            return impossible(format!("`{name}` is a {own} technique"));
        }
        Ok(Drill { technique, level, best: None, cells_explained: 0, shortfall: None })
    }

    fn is_harder(&self, step: &TracedStep) -> bool {
        let above_level = step.difficulty > Difficulty::of_technique(self.technique);
        step.technique.map_or(above_level, |other| other.cost() > self.technique.cost())
    }

    /// A level above the technique's own takes harder steps.
    fn unwanted_steps(&self, fit: Fit) -> usize {
        if self.level > Some(Difficulty::of_technique(self.technique)) { 0 } else { fit.harder }
    }

    fn shortfall_of(&self, fit: Fit) -> Option<String> {
        let uses = match fit.uses {
            1 => "once".to_owned(),
            2 => "twice".to_owned(),
            uses => format!("{uses} times"),
        };
        let name = self.technique.name();
        match self.unwanted_steps(fit) {
            0 => (fit.uses < USES_WANTED).then(|| format!("it uses `{name}` only {uses}")),
            1 => Some(format!("it uses `{name}` {uses}, and needs a harder step")),
            steps => Some(format!("it uses `{name}` {uses}, and needs {steps} harder steps")),
        }
    }

    /// What the search climbs. It is 0 at best.
    fn score(&self, fit: Fit) -> i64 {
        let missing = USES_WANTED.saturating_sub(fit.uses) as i64;
        let level = fit.rating.difficulty();
        let harder = self.unwanted_steps(fit) as i64;
        let hundredths = (100.0 * fit.rating.value()) as i64;
        let off_level = match self.level {
            Some(wanted) if level < wanted => 2_000 - hundredths,
            Some(wanted) if level > wanted => hundredths,
            _ => 0,
        };
        -(100 * missing + 200 * i64::from(fit.uses == 0) + 120 * harder + 2 * off_level)
    }

    fn is_done(&self) -> bool {
        let will_do = |fit| self.score(fit) == 0 || self.cells_explained > CELLS_BEFORE_SETTLING;
        self.best.as_ref().is_some_and(|&(_, fit)| will_do(fit))
    }
}

fn unknown(name: &str, known: &[&'static NamedTechnique]) -> String {
    let names: Vec<&str> = known.iter().map(|technique| technique.name()).collect();
    let typed = name.to_lowercase();
    let words: Vec<&str> = typed.split(['-', ' ', '_']).filter(|word| word.len() > 2).collect();
    let titled = known.iter().find(|technique| technique.title().eq_ignore_ascii_case(name));
    let misspelt = titled.map(|it| it.name()).or_else(|| nearest(name, names.iter().copied()));
    let alike = names
        .iter()
        .copied()
        .filter(|&other| Some(other) != misspelt && words.iter().any(|word| other.contains(word)));
    let near: Vec<&str> = misspelt.into_iter().chain(alike).take(3).collect();
    let problem = format!("this genre has no technique `{}`", name.escape_debug());
    match (near.is_empty(), names.is_empty()) {
        (false, _) => format!("{problem}; did you mean `{}`?", near.join("` or `")),
        (true, false) => format!("{problem}; it has {}", names.join(", ")),
        (true, true) => problem,
    }
}

impl<'a> Search<'a> {
    /// Improves `draft` while it can, and gives the best drill of all so far if that will do.
    pub(crate) fn drill(
        &mut self,
        drill: &mut Drill<'a>,
        draft: AnyDraft<'a>,
    ) -> Result<Found<'a>, Interrupt> {
        let Some(full) = self.make_unique(draft, 2 * self.brief.size().area())? else {
            return Ok(None);
        };
        // Thinning only as far as plain deductions allow leaves little that is harder.
        let is_basic = Difficulty::of_technique(drill.technique) == Difficulty::Easy;
        let proof = if is_basic && self.dice.percent(70) { Proof::Plain } else { Proof::Search(0) };
        let unthinned = self.unthinned(&full);
        let mut thinned = self.thin(unthinned, proof)?;
        let (mut score, mut idle) = (self.fit(drill, &thinned.draft)?, 0);
        while idle < PATIENCE && !drill.is_done() {
            idle += 1;
            let Some(changed) = self.change_drill(&thinned)? else { continue };
            let new = self.fit(drill, &changed.draft)?;
            // A clue is put back only for a gain, so that the puzzle stays thin.
            if new > score || new == score && changed.removed.len() >= thinned.removed.len() {
                idle = if new > score { 0 } else { idle };
                (thinned, score) = (changed, new);
            }
        }
        let best = if drill.is_done() { drill.best.take() } else { None };
        drill.shortfall = best.as_ref().and_then(|&(_, fit)| drill.shortfall_of(fit));
        Ok(best.map(|(draft, fit)| (draft, drill.level.map(|_| fit.rating))))
    }

    /// A unique draft with a clue put back, taken away or both, or with one of the genre's changes.
    fn change_drill(&mut self, thinned: &Thinned<'a>) -> Result<Option<Thinned<'a>>, Interrupt> {
        let full = &thinned.full;
        let moves_answer = thinned.removed.is_empty() || self.dice.percent(25);
        let moved = if moves_answer { self.neighbour(full)? } else { None };
        let mut removed = thinned.removed.clone();
        let restored = (moved.is_none() && !removed.is_empty())
            .then(|| removed.swap_remove(self.dice.below(removed.len())));
        let base = moved.unwrap_or_else(|| full.clone());
        let mut changed = Thinned::new(&base, &removed);
        if restored.is_none() && !self.has_proof(&changed.draft, Proof::Search(0))? {
            return Ok(None);
        }
        if self.dice.percent(60) {
            let mut spare = self.unthinned(&base).kept;
            spare.retain(|group| !removed.contains(group) && Some(group) != restored.as_ref());
            for group in spare.into_iter().take(16) {
                removed.push(group);
                let thinner = Thinned::new(&base, &removed);
                if self.has_proof(&thinner.draft, Proof::Search(0))? {
                    changed = thinner;
                    break;
                }
                removed.pop();
            }
        }
        Ok(Some(changed))
    }

    /// The score of a unique draft, which becomes the drill's best if it is.
    fn fit(&self, drill: &mut Drill<'a>, draft: &AnyDraft<'a>) -> Result<i64, Interrupt> {
        drill.cells_explained += self.brief.size().area() as u64;
        self.report("drilling the technique", drill.cells_explained, CELLS_BEFORE_SETTLING);
        let traced = self.trace(draft, Tracing::Told)?;
        let Some((rating, trace)) = traced.and_then(|trace| Some((trace.rating()?, trace))) else {
            return Ok(i64::MIN);
        };
        let is_use = |step: &&TracedStep| step.technique == Some(drill.technique);
        let uses = trace.steps.iter().filter(is_use).count();
        let harder = trace.steps.iter().filter(|step| drill.is_harder(step)).count();
        let fit = Fit { uses, harder, rating };
        let is_best = drill.best.as_ref().is_none_or(|it| drill.score(fit) > drill.score(it.1));
        if is_best && uses > 0 && drill.level.is_none_or(|level| level == rating.difficulty()) {
            drill.best = Some((draft.clone(), fit));
        }
        Ok(drill.score(fit))
    }
}

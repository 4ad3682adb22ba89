use quadrille_core::Violation;
use quadrille_core::scene::Highlight;
use quadrille_engine::{Interrupt, Limits, Verdict};
use quadrille_grid::Place;
use serde::Serialize;

use super::shortfall::Shortfall;
use super::suggestion::Suggestion;
use super::values::{Answer, Clue, Rating};
use crate::Judgement;
use crate::jobs::figure::Figure;
use crate::jobs::options::VerifyOptions;
use crate::jobs::reply::{JobOutput, Outcome, Refusal};
use crate::jobs::words;

/// The result of [`verify`](crate::jobs::verify).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verified {
    verdict: Judgement,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) solution: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) other: Option<Answer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    violations: Vec<Violation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::jobs) ambiguous: Vec<Place>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::jobs) suggestions: Vec<Suggestion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) conflict: Option<Vec<Clue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::jobs) why: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<Vec<Clue>>,
    /// The sentences that no other key stands for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::jobs) notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) ms: Option<f64>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Rating>"))]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unrated: Option<String>,
    #[serde(skip)]
    pub(in crate::jobs) sentences: Vec<String>,
    #[serde(skip)]
    pub(in crate::jobs) figures: Vec<Figure>,
    #[serde(skip)]
    pub(in crate::jobs) fingerprint: u64,
}

/// The clues that a unique puzzle can spare.
pub(crate) struct Redundancy {
    pub(in crate::jobs) clues: Vec<Clue>,
    /// Where they are.
    pub(in crate::jobs) places: Vec<Place>,
    /// What the author must know before dropping one.
    pub(in crate::jobs) caveat: Option<String>,
}

impl Verified {
    /// `blank` is the puzzle before any move, which is shown unless a better figure replaces it.
    pub(in crate::jobs) fn new(verdict: Judgement, blank: Figure) -> Verified {
        Verified {
            verdict,
            solution: None,
            other: None,
            violations: Vec::new(),
            ambiguous: Vec::new(),
            suggestions: Vec::new(),
            conflict: None,
            why: Vec::new(),
            redundant: None,
            notes: Vec::new(),
            ms: None,
            rating: None,
            unrated: None,
            sentences: Vec::new(),
            figures: vec![blank],
            fingerprint: 0,
        }
    }

    /// Shows the rules that the author's solution, drawn in `given`, breaks.
    pub(in crate::jobs) fn set_violations(
        &mut self,
        violations: &[Violation],
        given: Figure,
        meaning: &'static str,
    ) {
        let places = violations.iter().flat_map(Violation::places).copied();
        let given = given.with_marks(places, Highlight::Fault).with_caption("The given solution");
        self.figures = vec![given.with_legend(Highlight::Fault, meaning)];
        self.sentences = words::broken_rules(violations);
        self.violations = violations.to_vec();
    }

    /// Marks `places` on the blank puzzle, which becomes the only figure.
    pub(in crate::jobs) fn mark_puzzle(
        &mut self,
        places: impl IntoIterator<Item: Into<Place>>,
        why: Highlight,
        meaning: &'static str,
    ) {
        let blank = self.figures.drain(..).next();
        self.figures.extend(blank.map(|it| it.with_marks(places, why).with_legend(why, meaning)));
    }

    /// Says how far the search got before it was stopped for this cause.
    pub(in crate::jobs) fn set_interrupted(&mut self, cause: &str) {
        let progress = match self.solution {
            Some(_) => "after one solution was found, but before a second was ruled out",
            None => "before any solution was found",
        };
        self.sentences.push(format!("{} {progress}.", words::capitalised(cause)));
    }

    /// Runs `diagnose` if a diagnosis is wanted, and notes whatever it leaves undone.
    pub(in crate::jobs) fn diagnosed<T>(
        &mut self,
        options: &VerifyOptions,
        limits: &Limits<'_>,
        diagnose: impl FnOnce(&Limits<'_>, &mut Shortfall) -> T,
    ) -> Option<T> {
        let mut shortfall = None;
        let found = options
            .diagnosis(limits, |limits| diagnose(limits, shortfall.insert(Shortfall::default())));
        match (shortfall, &found) {
            (None, _) => {}
            (Some(shortfall), Some(_)) => self.notes.extend(shortfall.notes("--diagnose-timeout")),
            (Some(_), None) => {
                self.notes.push("The diagnosis was cut short by a bug. The verdict stands.".into());
            }
        }
        found
    }

    /// Says only that there is no solution. If a diagnosis was begun, that is all of its `why`.
    pub(in crate::jobs) fn set_undiagnosed(&mut self, sentence: &str) {
        let list = if self.notes.is_empty() { &mut self.sentences } else { &mut self.why };
        list.push(sentence.to_owned());
    }

    pub(in crate::jobs) fn set_redundant(&mut self, found: Result<Redundancy, Interrupt>) {
        let Ok(Redundancy { clues, places, caveat }) = found else {
            let note = "The search for redundant clues was cut short; see --timeout.";
            return self.notes.push(note.into());
        };
        if clues.is_empty() {
            self.sentences.push("No clue can be dropped.".into());
        } else {
            let listed = words::joined(&clues);
            self.sentences.push(format!(
                "Any one of these clues can be dropped, and it stays unique: {listed}."
            ));
            self.sentences.extend(caveat);
            self.mark_puzzle(places, Highlight::Reason, "a redundant clue");
        }
        self.redundant = Some(clues);
    }

    pub(in crate::jobs) fn set_rating(&mut self, rating: Result<Rating, Refusal>) {
        match rating {
            Ok(rating) => self.rating = Some(rating),
            Err(refusal) => self.unrated = Some(refusal.to_string()),
        }
    }

    /// The verdict.
    pub fn judgement(&self) -> Judgement {
        self.verdict
    }

    /// The puzzle's [fingerprint](crate::AnyPuzzle::fingerprint), which its duplicates share.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// A solution, if one was found. Of several, it is the author's. The hidden field of a saved
    /// game of Ondulo is not given away.
    pub fn solution(&self) -> Option<&Answer> {
        self.solution.as_ref()
    }

    /// A second solution, if there is one.
    pub fn other(&self) -> Option<&Answer> {
        self.other.as_ref()
    }

    /// The rules that the author's solution breaks.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// From the diagnosis of several solutions: the places where they differ.
    pub fn ambiguous(&self) -> &[Place] {
        &self.ambiguous
    }

    /// From the diagnosis of several solutions: a few single changes that each make it unique.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// From the diagnosis of no solution: a small set of clues that contradict each other.
    pub fn conflict(&self) -> Option<&[Clue]> {
        self.conflict.as_deref()
    }

    /// From the diagnosis of no solution: the clues at fault and the argument, or else that no short
    /// one was found.
    pub fn why(&self) -> &[String] {
        &self.why
    }

    /// The clues that could each be dropped, if they were asked for and found in time.
    pub fn redundant(&self) -> Option<&[Clue]> {
        self.redundant.as_deref()
    }

    /// The rating or why there is none, if one was asked for and the puzzle passes.
    pub fn rating(&self) -> Option<Result<Rating, &str>> {
        self.rating.map(Ok).or(self.unrated.as_deref().map(Err))
    }

    /// What is wrong with the puzzle, and what else was found. There are none for a puzzle that
    /// simply passes.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.sentences.iter().chain(&self.why).chain(&self.notes).map(String::as_str)
    }

    /// Pictures of what the sentences say, or else of the puzzle and its solution.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }
}

impl JobOutput for Verified {
    fn outcome(&self) -> Outcome {
        match self.verdict {
            Judgement::Solver(Verdict::Timeout | Verdict::TooLarge) => Outcome::Interrupted,
            verdict => Outcome::passed_if(verdict.passes()),
        }
    }
}

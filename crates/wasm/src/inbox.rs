//! Verifying many puzzles, one at a time and in any order.

use quadrille::jobs::report::{self, Details, Heading};
use quadrille::jobs::{self, JobResult, Outcome, Source, Verified, VerifyOptions};
use quadrille::{AnyGenre, engine::Limits};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Failure;
use crate::limits::{limits, limits_of};
use crate::options::{Options, seconds};
use crate::picture::Illustration;
use crate::puzzles::{Reading, read_one};

/// The puzzles of one input, not yet read.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Batch(Vec<Source>);

/// One puzzle's line of the table.
#[derive(Debug, Serialize, Tsify)]
pub struct Summary {
    outcome: Outcome,
    /// The verdict in everyday words.
    verdict: &'static str,
    /// Its input and line.
    place: String,
    title: Option<String>,
    genre: Option<&'static str>,
    size: Option<String>,
    author: Option<String>,
    level: Option<String>,
    /// The same as that of its duplicates.
    fingerprint: Option<String>,
    warnings: usize,
    /// Whether more time may tell more.
    is_cut_short: bool,
}

/// All that there is to say of one puzzle.
#[derive(Debug, Serialize, Tsify)]
pub struct Diagnosis {
    reading: Reading,
    sentences: Vec<String>,
    figures: Vec<Illustration>,
    /// What the marks in the first figure mean.
    legend: Vec<String>,
}

/// One puzzle's part of the report.
#[derive(Debug, Serialize, Tsify)]
pub struct ReportSection {
    heading: Heading,
    html: String,
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Headings(Vec<Heading>);

#[derive(Debug, Serialize, Tsify)]
#[serde(transparent)]
pub struct Outline(Vec<report::Part>);

fn outcome(result: &JobResult<Verified>) -> Outcome {
    result.as_ref().map_or_else(|refused| refused.outcome(), |verified| verified.outcome())
}

#[wasm_bindgen]
impl Batch {
    /// Takes at most `most` puzzles.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], options: Ts<Options>, most: usize) -> Result<Batch, Failure> {
        options.to_rust()?.sources(bytes)?.take(most).collect::<Result<_, _>>().map(Batch)
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    fn source(&self, index: usize) -> Result<&Source, Failure> {
        Ok(self.0.get(index).ok_or("the file has changed since it was read")?)
    }

    fn verify(
        &self,
        index: usize,
        diagnose: bool,
        limits: &Limits<'_>,
    ) -> Result<JobResult<Verified>, Failure> {
        let options = VerifyOptions::new().with_rating(true).with_diagnosis(diagnose);
        Ok(jobs::verify(self.source(index)?, &options, limits))
    }

    /// `timeout` is in seconds.
    pub fn summary(&self, index: usize, timeout: Option<f64>) -> Result<Ts<Summary>, Failure> {
        let result =
            self.verify(index, false, &seconds(timeout)?.map_or_else(limits, limits_of))?;
        let (origin, warnings) = match &result {
            Ok(reply) => (reply.origin(), reply.warnings()),
            Err(reply) => (reply.origin(), reply.warnings()),
        };
        let verified = result.as_ref().ok();
        let (rating, figure) =
            (verified.and_then(|it| it.rating()), verified.and_then(|it| it.figures().first()));
        let size = figure.map(|figure| figure.scene().size());
        let summary = Summary {
            outcome: outcome(&result),
            verdict: report::meaning(verified.map(|it| it.judgement())),
            place: origin.to_string(),
            title: origin.title().or(origin.id()).map(String::from),
            genre: origin
                .genre()
                .and_then(|id| AnyGenre::named(id).ok())
                .map(|it| it.info().name()),
            size: size.map(|size| format!("{}×{}", size.cols(), size.rows())),
            author: origin.author().map(String::from),
            level: rating.and_then(Result::ok).map(|it| it.difficulty().to_string()),
            fingerprint: verified.map(|it| it.fingerprint().to_string()),
            warnings: warnings.len(),
            is_cut_short: outcome(&result) == Outcome::Interrupted
                || matches!(rating, Some(Err(_))),
        };
        Ok(summary.into_ts()?)
    }

    pub fn diagnosis(&self, index: usize) -> Result<Ts<Diagnosis>, Failure> {
        let source = self.source(index)?;
        let verified =
            jobs::verify(source, &VerifyOptions::new().with_diagnosis(true), &limits()).ok();
        let figures = verified.as_ref().map_or(&[][..], |it| it.figures());
        let legend = figures.first().into_iter().flat_map(|figure| figure.legend());
        let diagnosis = Diagnosis {
            reading: read_one(source),
            sentences: verified.iter().flat_map(|it| it.sentences()).map(String::from).collect(),
            figures: figures.iter().map(|it| Illustration::new(it.caption(), it)).collect(),
            legend: legend.map(|(_, meaning)| meaning.to_owned()).collect(),
        };
        Ok(diagnosis.into_ts()?)
    }

    /// `repeats` is the place of an earlier puzzle that is the same.
    pub fn section(
        &self,
        index: usize,
        repeats: Option<String>,
    ) -> Result<Ts<ReportSection>, Failure> {
        let mut result = self.verify(index, true, &limits())?;
        if let (Ok(verified), Some(first)) = (&mut result, repeats) {
            verified.warn_of_duplicate(&first);
        }
        let details = result.as_ref().map(|it| Details::new(it, it.rating().and_then(Result::ok)));
        let (heading, html) =
            report::section(&result, outcome(&result), &details.unwrap_or_default());
        Ok(ReportSection { heading, html }.into_ts()?)
    }
}

/// The section of an input that could not be verified at all.
#[wasm_bindgen(js_name = failedSection)]
pub fn failed_section(place: &str, why: &str) -> Result<Ts<ReportSection>, Failure> {
    let source = Source::unreadable(jobs::Origin::new(place), quadrille::Problem::new(why));
    Batch(vec![source]).section(0, None)
}

/// The report, with the index of each section where that section goes.
#[wasm_bindgen]
pub fn outline(headings: Ts<Headings>) -> Result<Ts<Outline>, Failure> {
    Ok(Outline(report::outline(&headings.to_rust()?.0, None)).into_ts()?)
}

//! The jobs. Each gives the JSON that the command line prints.

use quadrille::AnyGenre;
use quadrille::engine::Limits;
use quadrille::jobs::{
    self, CompleteOptions, DrawOptions, ExplainOptions, GenerateOptions, HintOptions, JobResult,
    SolveOptions, Source, Target, VerifyOptions,
};
use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Failure;
use crate::options::{Options, one_of, parsed, seconds};

const TARGETS: [(&str, Target); 4] = [
    ("toml", Target::Toml),
    ("json", Target::Json),
    ("link", Target::Link),
    ("penpa", Target::Penpa),
];

type Json = Result<String, Failure>;

fn json<T: Serialize>(result: JobResult<T>) -> Json {
    Ok(match result {
        Ok(reply) => serde_json::to_string(&reply),
        Err(refused) => serde_json::to_string(&refused),
    }?)
}

fn for_each(
    bytes: &[u8],
    options: &Options,
    job: &mut dyn FnMut(&Source, &Limits<'_>) -> Json,
) -> Result<Vec<String>, Failure> {
    let limits = options.clock()?;
    options.sources(bytes)?.map(|source| job(&source?, &limits())).collect()
}

#[wasm_bindgen]
pub fn solve(bytes: &[u8], options: Ts<Options>) -> Result<Vec<String>, Failure> {
    let options = options.to_rust()?;
    if options.count == Some(0) {
        return Err("`count` is at least 1".into());
    }
    let wanted = SolveOptions::new().with_count(options.count);
    for_each(bytes, &options, &mut |source, limits| json(jobs::solve(source, &wanted, limits)))
}

#[wasm_bindgen]
pub fn verify(bytes: &[u8], options: Ts<Options>) -> Result<Vec<String>, Failure> {
    let options = options.to_rust()?;
    let wanted = VerifyOptions::new()
        .with_diagnosis(options.diagnose)
        .with_diagnosis_timeout(seconds(options.diagnose_timeout)?)
        .with_redundant(options.redundant)
        .with_rating(options.rate);
    let mut duplicates = jobs::Duplicates::new();
    for_each(bytes, &options, &mut |source, limits| {
        let mut result = jobs::verify(source, &wanted, limits);
        result.iter_mut().for_each(|verified| _ = duplicates.add(verified));
        json(result)
    })
}

#[wasm_bindgen]
pub fn explain(bytes: &[u8], options: Ts<Options>) -> Result<Vec<String>, Failure> {
    let options = options.to_rust()?;
    let wanted = ExplainOptions::new().with_rating_only(options.rate);
    for_each(bytes, &options, &mut |source, limits| json(jobs::explain(source, &wanted, limits)))
}

#[wasm_bindgen]
pub fn convert(bytes: &[u8], options: Ts<Options>) -> Result<Vec<String>, Failure> {
    let options = options.to_rust()?;
    let target = one_of("to", &options.to, &TARGETS)?.ok_or("`to` is missing")?;
    for_each(bytes, &options, &mut |source, limits| json(jobs::convert(source, target, limits)))
}

fn attempt(options: &Options) -> Option<Source> {
    options.attempt.as_deref().map(|text| Source::new("attempt", text))
}

#[wasm_bindgen]
pub fn check(bytes: &[u8], options: Ts<Options>) -> Json {
    let options = options.to_rust()?;
    json(jobs::check(&options.source(bytes)?, attempt(&options).as_ref(), &options.clock()?()))
}

#[wasm_bindgen]
pub fn hint(bytes: &[u8], options: Ts<Options>) -> Json {
    let options = options.to_rust()?;
    let (source, wanted) = (options.source(bytes)?, HintOptions::new().with_nudge(options.nudge));
    json(jobs::hint(&source, attempt(&options).as_ref(), &wanted, &options.clock()?()))
}

#[wasm_bindgen]
pub fn draw(bytes: &[u8], options: Ts<Options>) -> Json {
    let options = options.to_rust()?;
    let wanted = DrawOptions::new()
        .with_solution(options.solution)
        .with_svg(options.svg)
        .with_coordinates(options.coordinates)
        .with_mono(options.mono);
    json(jobs::draw(&options.source(bytes)?, &wanted, &options.clock()?()))
}

#[wasm_bindgen]
pub fn generate(genre: &str, options: Ts<Options>) -> Json {
    let options = options.to_rust()?;
    let wanted = GenerateOptions::new(options.seed)
        .with_size(parsed(&options.size)?)
        .with_difficulty(options.difficulty)
        .with_rating(options.rate)
        .with_symmetry(options.symmetry()?)
        .with_rooms(options.rooms()?)
        .with_technique(options.technique.as_deref())
        .with_setting("stars", options.stars)
        .with_setting("digits", options.digits)
        .with_paper(options.paper)
        .with_daily(parsed(&options.daily)?);
    let made = jobs::generate(AnyGenre::named(genre)?, &wanted, &options.clock()?());
    Ok(made.map_err(|failure| Failure::new(failure.outcome(), &failure))?.document().to_json())
}

pub(crate) fn complete_options(options: &Options) -> Result<CompleteOptions, Failure> {
    let wanted = CompleteOptions::new(options.seed).with_exact(options.exact);
    Ok(wanted.with_difficulty(options.difficulty).with_symmetry(options.symmetry()?))
}

#[wasm_bindgen]
pub fn complete(bytes: &[u8], options: Ts<Options>) -> Json {
    let options = options.to_rust()?;
    let (source, wanted) = (options.source(bytes)?, complete_options(&options)?);
    let completed = jobs::complete(&source, &wanted, &options.clock()?());
    let completed = completed.map_err(|refused| Failure::new(refused.outcome(), &refused))?;
    Ok(completed.puzzle().document().to_json())
}

#[wasm_bindgen]
pub fn genres() -> Json {
    let mut genres = AnyGenre::all().to_vec();
    genres.sort_unstable_by_key(|genre| genre.info().id());
    Ok(serde_json::to_string(&genres)?)
}

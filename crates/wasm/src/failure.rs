//! What a job throws.

use std::fmt::Display;

use quadrille::jobs::Outcome;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// The package makes an error of it.
#[derive(Debug, Serialize, Tsify)]
pub struct Failure {
    code: Outcome,
    message: String,
}

impl Failure {
    pub(crate) fn new(code: Outcome, cause: &dyn Display) -> Failure {
        Failure { code, message: cause.to_string() }
    }
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::new(Outcome::Invalid, &error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        failure.into_ts().map_or_else(|_| failure.message.as_str().into(), JsValue::from)
    }
}

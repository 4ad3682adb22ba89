//! The limits of slow work. To cancel it, the site ends the worker.

use std::time::Duration;

use quadrille::engine::Limits;
use wasm_bindgen::prelude::wasm_bindgen;

/// The command line's.
const TIMEOUT: Duration = Duration::from_secs(60);
/// A phone ends the whole page before it gives much more.
const MEMORY: usize = 1 << 30;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

pub(crate) fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

pub(crate) fn limits<'a>() -> Limits<'a> {
    limits_of(TIMEOUT)
}

pub(crate) fn limits_of<'a>(timeout: Duration) -> Limits<'a> {
    Limits::none().with_timeout(timeout, &now).with_memory(MEMORY)
}

//! What one signal says by itself.

use crate::search::Space;
use crate::{Colour, Module, Signal, Tint};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// What a wave did, as far as its signal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// A flat face sent it back, perhaps after some slopes.
    Back,
    /// It met slopes, and nothing else.
    Turned,
    /// It left white on the far side. It met nothing, or white slopes led it back into line.
    Through,
}

/// What holds in every field that gives a signal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The signal.
    pub signal: Signal,
    /// What its wave did.
    pub course: Course,
    /// The modules that it must have touched.
    pub touched: Vec<Module>,
    /// The module that sent it back, if only one can have.
    pub flat_face: Option<Module>,
}

impl Meaning {
    pub(super) fn new(modules: [Module; 4], signal: Signal) -> Self {
        let course = if signal.is_return() {
            Course::Back
        } else if signal.goes_across() && signal.tint() == Tint::White {
            Course::Through
        } else {
            Course::Turned
        };
        let mut touched = Vec::from_iter(BTreeSet::from(modules));
        let mut last = BTreeSet::new();
        Space::new(modules, &[signal]).each_group(|group| {
            let route = group.route(signal);
            let meets = |module: &Module| route.iter().any(|(_, it)| it.module == *module);
            let end = route.last().map(|(_, placed)| placed.module);
            // Counting is the slow part, so only a group with news is asked if it has any field.
            if (!touched.iter().all(meets) || !last.contains(&end)) && group.fields() > 0 {
                touched.retain(meets);
                last.insert(end);
            }
            ControlFlow::Continue(())
        });
        if last.is_empty() {
            touched.clear();
        }
        touched.sort_by_key(|module| module.colour());
        let only = last.first().copied().flatten().filter(|_| last.len() == 1);
        Self { signal, course, touched, flat_face: only.filter(|_| course == Course::Back) }
    }

    /// The colours that are mixed in the wave's tint.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        let tint = self.signal.tint() as u8;
        Colour::ALL.iter().copied().filter(move |colour| colour.tint() as u8 & tint != 0)
    }
}

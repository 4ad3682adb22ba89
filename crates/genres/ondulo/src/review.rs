use crate::error::unstopped;
use crate::{Advice, Advisor, Event, Knowledge, State, Stopped};

/// One probe or submission of a game, looked back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reviewed {
    event: Event,
    fields: u64,
    classes: Option<u64>,
    advice: Option<Advice>,
}

impl Reviewed {
    /// What the player did, and what came of it.
    pub fn event(&self) -> Event {
        self.event
    }

    /// How many fields it left.
    pub fn fields(&self) -> u64 {
        self.fields
    }

    /// How many classes it left; `None` above 100,000 fields.
    pub fn classes(&self) -> Option<u64> {
        self.classes
    }

    /// What the advisor would have done at that turn; `None` if no field fitted.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// Whether the player did as the advisor would have.
    pub fn followed_advice(&self) -> bool {
        match (self.advice, self.event) {
            (Some(Advice::Probe(port)), Event::Probed(signal)) => port == signal.entry(),
            (Some(Advice::Submit(advised)), Event::Accepted(field) | Event::Rejected(field)) => {
                advised.same_signals(&field)
            }
            _ => false,
        }
    }
}

impl State {
    /// Goes over each probe and submission with what the player knew at the time. Each item
    /// asks the advisor once, when it is taken.
    pub fn review(&self) -> impl Iterator<Item = Reviewed> {
        let mut knowledge = self.given.clone();
        self.events.iter().map(move |&event| unstopped(|stop| review(&mut knowledge, event, stop)))
    }

    /// The whole review, unless it is stopped.
    ///
    /// # Errors
    ///
    /// If `stop` says so first.
    pub fn review_until(&self, stop: &dyn Fn() -> bool) -> Result<Vec<Reviewed>, Stopped> {
        let mut knowledge = self.given.clone();
        self.events.iter().map(|&event| review(&mut knowledge, event, stop)).collect()
    }
}

/// Looks back on `event`, and adds what it taught to `knowledge`.
fn review(
    knowledge: &mut Knowledge,
    event: Event,
    stop: &dyn Fn() -> bool,
) -> Result<Reviewed, Stopped> {
    let advice = Advisor::new().advise_until(knowledge, stop)?;
    match event {
        Event::Probed(signal) => knowledge.add_signal(signal),
        Event::Rejected(field) => knowledge.reject(field),
        Event::Accepted(field) => *knowledge = knowledge.with_signals(field.signals()),
    }
    let left = knowledge.infer();
    Ok(Reviewed { event, fields: left.fields(), classes: left.classes(), advice })
}

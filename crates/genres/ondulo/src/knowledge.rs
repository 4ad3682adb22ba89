use crate::error::unstopped;
use crate::search::{Class, Space};
use crate::signal::{PORTS, Signature};
use crate::{Error, Field, Module, Port, Signal, Stopped};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// [`Knowledge::count_classes`] splits a larger set of fields before it lists them.
const FIELDS_AT_ONCE: u64 = 250_000;

/// All that a player knows: the four modules, the signals so far and the submissions that were
/// wrong. It cannot hold the hidden field, so nothing worked out from it can give that away.
///
/// ```
/// use quadrille_ondulo::{Colour::*, Knowledge, Module};
///
/// let mut knowledge = Knowledge::new(Module::each_shape([White, Yellow, Red, Blue]));
/// assert_eq!(knowledge.count_fields(), 30_696_960);
/// knowledge.add_signal("T2 T2 red".parse()?);
/// assert_eq!(knowledge.count_fields(), 5_026_112);
/// # Ok::<(), quadrille_ondulo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "StoredKnowledge")]
pub struct Knowledge {
    modules: [Module; 4],
    signals: Vec<Signal>,
    rejected: Vec<Field>,
    /// Those of `rejected`, so that a long game need not trace every wave again for each look-up.
    #[serde(skip)]
    rejected_signatures: BTreeSet<Signature>,
}

/// Knowledge as serde has read it, before repeats are dropped and the submissions checked.
#[derive(serde::Deserialize)]
struct StoredKnowledge {
    modules: [Module; 4],
    signals: Vec<Signal>,
    rejected: Vec<Field>,
}

impl TryFrom<StoredKnowledge> for Knowledge {
    type Error = Error;

    fn try_from(stored: StoredKnowledge) -> Result<Self, Error> {
        let mut knowledge = Knowledge::new(stored.modules).with_signals(stored.signals);
        stored.rejected.into_iter().try_for_each(|field| knowledge.add_rejected(field))?;
        Ok(knowledge)
    }
}

impl Knowledge {
    /// What is known before the first probe.
    pub fn new(modules: [Module; 4]) -> Self {
        Self {
            modules,
            signals: Vec::new(),
            rejected: Vec::new(),
            rejected_signatures: BTreeSet::new(),
        }
    }

    /// Learns a signal. One that is already known, from either end, changes nothing. One that
    /// contradicts the others leaves no field that fits.
    pub fn add_signal(&mut self, signal: Signal) {
        let reversed = signal.reversed();
        if !self.signals.iter().any(|&known| known == signal || known == reversed) {
            self.signals.push(signal);
        }
    }

    /// This knowledge and some more signals.
    #[must_use]
    pub fn with_signals(&self, signals: impl IntoIterator<Item = Signal>) -> Self {
        let mut more = self.clone();
        signals.into_iter().for_each(|signal| more.add_signal(signal));
        more
    }

    /// Learns that submitting `field` was wrong, which rules out its whole class.
    ///
    /// # Errors
    ///
    /// If the field holds other modules.
    pub fn add_rejected(&mut self, field: Field) -> Result<(), Error> {
        self.reject(field.in_order_of(self.modules)?);
        Ok(())
    }

    pub(crate) fn reject(&mut self, field: Field) {
        if self.rejected_signatures.insert(field.signature()) {
            self.rejected.push(field);
        }
    }

    /// Whether `field` gives the same signals as a wrong submission.
    pub(crate) fn is_rejected(&self, field: &Field) -> bool {
        !self.rejected.is_empty() && self.rejected_signatures.contains(&field.signature())
    }

    /// The shapes and colours that hide in the field.
    pub fn modules(&self) -> [Module; 4] {
        self.modules
    }

    /// The signals, in the order that they were learnt.
    pub fn signals(&self) -> &[Signal] {
        &self.signals
    }

    /// The wrong submissions, one for each class.
    pub fn rejected(&self) -> &[Field] {
        &self.rejected
    }

    /// The known signal that has `port` as one of its ends, seen from that end. A port that
    /// has one cannot be probed.
    pub fn signal_at(&self, port: Port) -> Option<Signal> {
        let mut ends = self.signals.iter().flat_map(|&signal| [signal, signal.reversed()]);
        ends.find(|signal| signal.entry() == port)
    }

    /// Whether `field` could be the hidden one.
    pub fn fits(&self, field: &Field) -> bool {
        field.in_order_of(self.modules).is_ok()
            && self.agrees_with(field)
            && !self.is_rejected(field)
    }

    /// How many fields fit. Swapping identical modules does not make another.
    pub fn count_fields(&self) -> u64 {
        self.space().count() - self.ruled_out().map(|class| class.count()).sum::<u64>()
    }

    /// How many classes fit, counting no further than `limit`; `None` if `stop` said so first.
    ///
    /// This looks at every field, several million a second, in a few megabytes.
    pub fn count_classes(&self, limit: u64, stop: &dyn Fn() -> bool) -> Option<u64> {
        self.count_classes_of(self.count_fields(), limit, stop)
    }

    fn count_classes_of(&self, fields: u64, limit: u64, stop: &dyn Fn() -> bool) -> Option<u64> {
        if stop() {
            return None;
        }
        let open = Port::all().find(|&port| self.signal_at(port).is_none());
        let Some(port) = open.filter(|_| fields > FIELDS_AT_ONCE) else {
            return Some(limit.min(self.classes(fields).len() as u64));
        };
        // No class straddles two answers.
        let mut count = 0;
        for (signal, fields) in self.outcomes(port) {
            if count < limit {
                count +=
                    self.with_signals([signal]).count_classes_of(fields, limit - count, stop)?;
            }
        }
        Some(count)
    }

    /// Every signal that probing `port` could give, with the number of fields that give it.
    pub fn outcomes(&self, port: Port) -> Vec<(Signal, u64)> {
        let mut counts = self.space().answers(port);
        for class in self.ruled_out() {
            counts.iter_mut().zip(class.answers(port)).for_each(|(count, gone)| *count -= gone);
        }
        let signals = (0..=u8::MAX).map(|answer| Signal::answered(port, answer));
        signals.zip(counts).filter(|&(_, count)| count > 0).collect()
    }

    /// Up to `limit` of the fields that fit, always in the same order.
    pub fn fields(&self, limit: usize) -> Vec<Field> {
        self.first_fields(limit, |_| true)
    }

    /// Up to `limit` fields that fit, no two of one class.
    pub fn solutions(&self, limit: usize) -> Vec<Field> {
        let mut seen = BTreeSet::new();
        self.first_fields(limit, |field| seen.insert(field.signature()))
    }

    /// Some signals that no field fits, of which none can be spared; `None` if a field fits all.
    pub fn conflict(&self) -> Option<Vec<Signal>> {
        unstopped(|stop| self.conflict_until(stop))
    }

    /// The same, unless it is stopped.
    ///
    /// # Errors
    ///
    /// If `stop` says so first.
    pub fn conflict_until(&self, stop: &dyn Fn() -> bool) -> Result<Option<Vec<Signal>>, Stopped> {
        let clash = |signals: &[Signal]| {
            Self { signals: signals.to_vec(), ..Self::new(self.modules) }.fields(1).is_empty()
        };
        // A field has at most 32 signals, so one more is enough.
        let mut signals: Vec<_> = self.signals.iter().copied().take(PORTS + 1).collect();
        if !clash(&signals) {
            return Ok(None);
        }
        for index in (0..signals.len()).rev() {
            Stopped::check(stop)?;
            let dropped = signals.remove(index);
            if !clash(&signals) {
                signals.insert(index, dropped);
            }
        }
        Ok(Some(signals))
    }

    fn first_fields(&self, limit: usize, mut wanted: impl FnMut(&Field) -> bool) -> Vec<Field> {
        let mut fields = Vec::new();
        self.space().each_field(|field| {
            if fields.len() == limit {
                return ControlFlow::Break(());
            }
            if !self.is_rejected(&field) && wanted(&field) {
                fields.push(field);
            }
            ControlFlow::Continue(())
        });
        fields
    }

    /// The classes of the `fields` that fit.
    pub(crate) fn classes(&self, fields: u64) -> Vec<Class> {
        self.without_rejected(self.space().classes(fields))
    }

    /// The classes of about one in `stride` of the fields that fit.
    pub(crate) fn sample(&self, stride: u64) -> Vec<Class> {
        self.without_rejected(self.space().sample(stride))
    }

    /// The fields that fit the signals, rejected or not.
    pub(crate) fn space(&self) -> Space {
        Space::new(self.modules, &self.signals)
    }

    /// The classes within [`Self::space`] that wrong submissions rule out.
    pub(crate) fn ruled_out(&self) -> impl Iterator<Item = Space> {
        let fitting = self.rejected.iter().filter(|field| self.agrees_with(field));
        fitting.map(|field| Space::new(self.modules, &field.signals()))
    }

    fn agrees_with(&self, field: &Field) -> bool {
        self.signals.iter().all(|&signal| field.probe(signal.entry()) == signal)
    }

    fn without_rejected(&self, mut classes: Vec<Class>) -> Vec<Class> {
        classes.retain(|class| !self.rejected_signatures.contains(&class.answers));
        classes
    }
}

//! What to do next, to finish at the least expected cost.

mod book;
mod lookahead;
mod ranking;

use crate::error::unstopped;
use crate::search::Class;
use crate::{Field, Knowledge, Port, Stopped};
use lookahead::{Lookahead, Round, Step};

/// What the advisor would do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Advice {
    /// Probe this port.
    Probe(Port),
    /// Submit this field. It is certain to be right, or else likely enough to be worth the risk.
    Submit(Field),
}

/// Picks the next move from what a player knows, never from the hidden field.
///
/// The same knowledge always gets the same advice: effort is counted in work, not in time.
///
/// ```
/// use quadrille_ondulo::{Advice, Advisor, Field, Knowledge};
///
/// let hidden = Field::random(7);
/// let mut knowledge = Knowledge::new(hidden.modules());
/// while let Some(advice) = Advisor::new().advise(&knowledge) {
///     match advice {
///         Advice::Probe(port) => knowledge.add_signal(hidden.probe(port)),
///         Advice::Submit(field) if field.same_signals(&hidden) => break,
///         Advice::Submit(field) => knowledge.add_rejected(field)?,
///     }
/// }
/// # Ok::<(), quadrille_ondulo::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Advisor {
    use_book: bool,
    /// With more fields than this, it only ranks the ports on a sample.
    most_fields: u64,
    rounds: &'static [Round],
}

/// How many fields stand for a set that is too large to list.
const SAMPLE: u64 = 30_000;
/// Before the first signal, every port is T1 to T4 turned or mirrored.
const FIRST_PORTS: usize = 4;

impl Advisor {
    /// The advisor for play: well under a second and a few tens of megabytes a move.
    pub fn new() -> Self {
        const ROUNDS: &[Round] = &[
            Round { entrants: 20, budget: 32_000_000 },
            Round { entrants: 8, budget: 10_000_000 },
        ];
        Self { use_book: true, most_fields: 300_000, rounds: ROUNDS }
    }

    /// The advisor that writes the opening book. It looks ahead from up to 32 million fields,
    /// which can take a minute and 2 GiB.
    #[doc(hidden)]
    pub fn unhurried() -> Self {
        const ROUNDS: &[Round] = &[Round { entrants: 16, budget: u64::MAX }];
        Self { use_book: false, most_fields: 32_000_000, rounds: ROUNDS }
    }

    /// The next move, or `None` if no field fits.
    pub fn advise(&self, knowledge: &Knowledge) -> Option<Advice> {
        unstopped(|stop| self.advise_until(knowledge, stop))
    }

    /// The same, unless it is stopped.
    ///
    /// # Errors
    ///
    /// If `stop`, which is asked often, says so first.
    pub fn advise_until(
        &self,
        knowledge: &Knowledge,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Advice>, Stopped> {
        self.choose(knowledge, true, stop)
    }

    /// As [`Advisor::advise`], but it submits only what is certain to be right, at a slightly
    /// higher mean cost.
    pub fn advise_safely(&self, knowledge: &Knowledge) -> Option<Advice> {
        unstopped(|stop| self.choose(knowledge, false, stop))
    }

    fn choose(
        &self,
        knowledge: &Knowledge,
        may_gamble: bool,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Advice>, Stopped> {
        Stopped::check(stop)?;
        if self.use_book
            && let Some(port) = book::probe(knowledge)
        {
            return Ok(Some(Advice::Probe(port)));
        }
        let fields = knowledge.count_fields();
        Stopped::check(stop)?;
        let (classes, rounds) = if fields <= self.most_fields {
            (knowledge.classes(fields), self.rounds)
        } else {
            (knowledge.sample(fields / SAMPLE), &[][..])
        };
        let mut set: Vec<&Class> = classes.iter().collect();
        let Some(&likeliest) = set.get(lookahead::heaviest(&set)) else { return Ok(None) };
        let is_first = knowledge.signals().is_empty() && knowledge.rejected().is_empty();
        let allowed = |step| match step {
            Step::Probe(port) => !is_first || port < FIRST_PORTS,
            Step::Guess => may_gamble,
        };
        Ok(Some(match Lookahead::new().choose(&mut set, allowed, rounds, stop)? {
            Step::Probe(port) => Advice::Probe(Port::from_index(port)),
            Step::Guess => Advice::Submit(Field::from_spots(knowledge.modules(), likeliest.spots)),
        }))
    }
}

impl Default for Advisor {
    fn default() -> Self {
        Self::new()
    }
}

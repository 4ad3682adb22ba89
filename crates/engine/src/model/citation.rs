use quadrille_core::Mark;
use quadrille_grid::{Cell, Place};

use super::Model;
use crate::Lit;

/// What some constraints stand for: a rule, where it is applied, and that in words.
///
/// Hints and diagnoses switch constraints on and off by their citations, and quote them. Each text
/// is a clause with no capital and no full stop, which reads well before ", so r3c4 is shaded".
///
/// One text is enough for hints. The other methods make them read more like a teacher's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Citation(pub(crate) Wording);

/// The parts of a [`Citation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// The rule's stable name.
    pub rule: &'static str,
    /// Where it is applied.
    pub scope: Scope,
    /// What it demands.
    pub text: String,
    /// See [`Citation::about`].
    pub subject: Option<String>,
    /// See [`Citation::if_marking`].
    pub if_marking: Option<(Mark, String)>,
    /// See [`Citation::if_broken`].
    pub if_broken: Option<String>,
    /// See [`Citation::needs_exactly`].
    pub count: Option<(u32, &'static str, &'static str)>,
    /// False after [`Citation::unspoken`].
    pub is_spoken: bool,
    /// See [`Citation::with_obvious_empties`].
    pub has_obvious_empties: bool,
    /// Whether the text leads straight into its conclusion, and says nothing without one.
    pub is_lead_in: bool,
}

/// Where a rule is applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// At the clues in these places.
    Clue(Vec<Place>),
    /// To this part of the board.
    Area(Vec<Cell>),
    /// Anywhere.
    General,
}

impl Citation {
    fn new(rule: &'static str, scope: Scope, text: String) -> Citation {
        Citation(Wording {
            rule,
            scope,
            // Genres written before `as_lead_in` rely on this.
            is_lead_in: text.starts_with("whichever "),
            text,
            subject: None,
            if_marking: None,
            if_broken: None,
            count: None,
            is_spoken: true,
            has_obvious_empties: false,
        })
    }

    /// What a clue demands: "the 3 at r2c4 needs 3 bulbs beside it". After its own place come
    /// those of any other clues that the constraints take into account.
    pub fn clue(
        rule: &'static str,
        places: impl IntoIterator<Item: Into<Place>>,
        text: impl Into<String>,
    ) -> Citation {
        Citation::new(rule, Scope::Clue(places.into_iter().map(Into::into).collect()), text.into())
    }

    /// What a region, a row or another part of this puzzle's board demands: "row 3 needs a star".
    pub fn area(
        rule: &'static str,
        cells: impl IntoIterator<Item = Cell>,
        text: impl Into<String>,
    ) -> Citation {
        Citation::new(rule, Scope::Area(cells.into_iter().collect()), text.into())
    }

    /// What holds on any board of the genre: "the shaded cells are connected".
    pub fn general(rule: &'static str, text: impl Into<String>) -> Citation {
        Citation::new(rule, Scope::General, text.into())
    }

    /// Names what it speaks of: "the island of the 3 at r2c4". A nudge says to look there, and
    /// sentences about a group that must grow or stay connected are made with it.
    #[must_use]
    pub fn about(self, subject: impl Into<String>) -> Citation {
        Citation(Wording { subject: Some(subject.into()), ..self.0 })
    }

    /// The text to use when what it concludes is `mark`: "r3c4 is a dead end".
    #[must_use]
    pub fn if_marking(self, mark: Mark, text: impl Into<String>) -> Citation {
        Citation(Wording { if_marking: Some((mark, text.into())), ..self.0 })
    }

    /// The text to use after "but then", when it cannot be met: "nothing can light r3c4".
    #[must_use]
    pub fn if_broken(self, text: impl Into<String>) -> Citation {
        Citation(Wording { if_broken: Some(text.into()), ..self.0 })
    }

    /// Makes the text the subject of a count of marks. With "the 3 at r2c4" as the text,
    /// `needs_exactly(3, "bulb", "beside it")` lets a hint say that it already has its bulbs, or
    /// has no other room for them. `location` may be empty.
    #[must_use]
    pub fn needs_exactly(self, count: u32, noun: &'static str, location: &'static str) -> Citation {
        Citation(Wording { count: Some((count, noun, location)), ..self.0 })
    }

    /// Says that the text leads straight into the conclusion, with no "so": "whichever way the 3 at
    /// r2c4 fits". A text that starts with "whichever" is taken so in any case.
    #[must_use]
    pub fn as_lead_in(self) -> Citation {
        Citation(Wording { is_lead_in: true, ..self.0 })
    }

    /// Says that the empties which this rule gives by itself are obvious, like the cells that a bulb
    /// lights. Hints take them as read, and an explanation marks them in the step that causes them.
    #[must_use]
    pub fn with_obvious_empties(self) -> Citation {
        Citation(Wording { has_obvious_empties: true, ..self.0 })
    }

    /// Makes hints leave this rule out, as too obvious to state. A hint still rests on it, but quotes
    /// it only when there is nothing else to say, and it adds nothing to the difficulty.
    #[must_use]
    pub fn unspoken(self) -> Citation {
        Citation(Wording { is_spoken: false, ..self.0 })
    }
}

impl Model<'_> {
    /// Lets hints speak of a literal that is not part of the answer. It says that `place` is
    /// `what`: "in the rectangle of the 6 at r2c2". Only a hint or an explanation calls `what`.
    #[inline]
    pub fn name(&mut self, lit: Lit, place: impl Into<Place>, what: impl FnOnce() -> String) {
        if let Some(names) = &mut self.names {
            self.budget.allocate(128);
            names.push((lit, place.into(), what()));
        }
    }
}

//! Saying why one link holds, or how it is broken.

use quadrille_core::checks::counted;
use quadrille_core::{AnswerKind, Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Argument, Scope, Wording};
use quadrille_grid::{Cell, Place, Regions};

use super::{Teller, places};

/// A general rule is led up to by the marks that it starts from, if they are no more than this.
const MOST_FACTS_TOLD: usize = 4;

/// Why something holds.
#[derive(Clone, Debug, Default)]
pub(super) struct Reason {
    pub(super) text: String,
    pub(super) kind: Kind,
    /// The places that end the text, as in "the 3 at r2c4 cannot reach r5c4 or r5c5". A reason that
    /// has some says its own conclusion.
    pub(super) objects: Vec<Place>,
    /// The marks to mention first, where the text is the same all over the board.
    pub(super) facts: Vec<Lit>,
    /// What its citation is about.
    pub(super) subject: Option<String>,
}

/// How a reason fits into a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// It stands alone, and none of its objects is possible.
    #[default]
    Plain,
    /// It stands alone, and all of its objects are needed.
    Needs,
    /// It stands alone, and rules out the number of a group that would be too large or too small.
    WrongSize,
    /// It leads straight into its conclusion.
    LeadIn,
    /// It tells a supposition within another.
    Case,
}

impl Reason {
    pub(super) fn quoting(citation: &Wording) -> Reason {
        let kind = if citation.is_lead_in { Kind::LeadIn } else { Kind::Plain };
        Reason { kind, ..citation.text.clone().into() }
    }
}

impl From<String> for Reason {
    fn from(text: String) -> Reason {
        Reason { text, ..Reason::default() }
    }
}

/// One use of a citation.
#[derive(Clone, Copy)]
pub(super) struct Use<'a> {
    pub(super) citation: &'a Wording,
    pub(super) argument: Argument,
    pub(super) lit: Lit,
    pub(super) premises: &'a [Lit],
}

impl Teller<'_> {
    pub(super) fn reason(self, used: Use<'_>) -> Reason {
        let subject = self.subject(used);
        let ending = |text| Reason {
            text,
            objects: self.place_of(used.lit).into_iter().collect(),
            ..Reason::default()
        };
        let reason = match used.argument {
            Argument::OnlyWay => ending(format!(
                "{} can only reach the rest of {subject} through",
                self.cut_off(used)
            )),
            Argument::CutOff | Argument::OutOfReach => ending(format!("{subject} cannot reach")),
            Argument::Grows => ending(format!("{subject} can only grow through")),
            Argument::Joins => {
                ending(format!("{subject} can only reach {} through", self.member(used)))
            }
            Argument::Complete => format!("{subject} is complete").into(),
            Argument::TooLarge if self.is_one_group(used) => {
                format!("{subject} is complete").into()
            }
            Argument::TooLarge => {
                format!("joining {subject} to others would make too large a group").into()
            }
            Argument::NoRoom => match self.place_of(used.lit) {
                Some(place) => format!("a group at {place} has too little room").into(),
                None => format!("{subject} has too little room").into(),
            },
            Argument::ClosesEarly => {
                "the loop must not close while other lines are left out".to_owned().into()
            }
            Argument::Closed => "the loop is already closed".to_owned().into(),
            Argument::NoLoop => "there must be a loop".to_owned().into(),
            _ => self.plain_reason(used),
        };
        let kind = match used.argument {
            Argument::OnlyWay | Argument::Grows | Argument::Joins => Kind::Needs,
            Argument::TooLarge | Argument::NoRoom => Kind::WrongSize,
            _ => reason.kind,
        };
        Reason { kind, subject: used.citation.subject.clone(), ..reason }
    }

    fn plain_reason(self, used: Use<'_>) -> Reason {
        let citation = used.citation;
        if let Some(count) = citation.count {
            let (subject, (amount, location)) = (&citation.text, counted_at(count));
            return match (self.rests_on_marks(used), count.0) {
                (_, 0) => format!("{subject} allows no {}s{location}", count.1),
                (true, _) => format!("{subject} already has {amount}{location}"),
                (false, _) => format!("{subject} needs {amount}{location} and has no other room"),
            }
            .into();
        }
        match self.text_for_mark(used) {
            Some(text) => text.to_owned().into(),
            None => Reason { facts: self.facts_to_tell(used), ..Reason::quoting(citation) },
        }
    }

    pub(super) fn text_for_mark<'a>(self, Use { citation, lit, .. }: Use<'a>) -> Option<&'a str> {
        let mark = self.mark_of(lit).or(self.reasoner.name(!lit).map(|_| Mark::Empty));
        citation
            .if_marking
            .as_ref()
            .filter(|(when, _)| Some(*when) == mark)
            .map(|(_, text)| &**text)
    }

    /// Whether the cells that a deduction rests on are side by side in one group.
    fn is_one_group(self, used: Use<'_>) -> bool {
        let places = used.premises.iter().filter_map(|&lit| self.place_of(lit));
        let cells: Vec<Cell> = places.filter_map(places::cell).collect();
        Regions::components(self.start.size(), |cell| cells.contains(&cell)).count() == 1
    }

    /// What goes wrong, to follow "but then".
    pub(super) fn breach(self, used: Use<'_>) -> String {
        let subject = self.subject(used);
        let place = self.place_of(used.lit).map(|place| place.to_string()).unwrap_or_default();
        match used.argument {
            Argument::OnlyWay => {
                format!("{} is cut off from the rest of {subject}", self.cut_off(used))
            }
            Argument::CutOff => format!("{place} is cut off from the rest of {subject}"),
            Argument::Grows | Argument::NoRoom => format!("{subject} has too little room"),
            Argument::Joins => format!("{subject} cannot reach {}", self.member(used)),
            Argument::Complete => format!("{subject} is complete and cannot take {place} too"),
            Argument::OutOfReach => format!("{subject} cannot reach {place}"),
            Argument::TooLarge => format!("{subject} has too many cells"),
            Argument::ClosesEarly | Argument::Closed => {
                "a loop closes and leaves other lines out".to_owned()
            }
            Argument::NoLoop => "no line is left, and there must be a loop".to_owned(),
            _ => self.plain_breach(used),
        }
    }

    fn plain_breach(self, used: Use<'_>) -> String {
        let citation = used.citation;
        if let Some(count) = citation.count {
            let (subject, (amount, location)) = (&citation.text, counted_at(count));
            let fault = if self.rests_on_marks(used) { "has more than" } else { "cannot get" };
            return format!("{subject} {fault} {amount}{location}");
        }
        citation.if_broken.clone().unwrap_or_else(|| {
            let facts = self.facts_to_tell(used).into_iter();
            let culprits: Vec<Place> = facts.filter_map(|lit| self.place_of(lit)).collect();
            match culprits.len() {
                0 | 1 => format!("there is no way to keep the rule that {}", citation.text),
                _ => format!(
                    "{} break the rule that {}",
                    places::named(&culprits, "and"),
                    citation.text
                ),
            }
        })
    }

    fn facts_to_tell(self, Use { citation, premises, .. }: Use<'_>) -> Vec<Lit> {
        let is_unplaced = citation.scope == Scope::General && citation.subject.is_none();
        let is_sum = matches!(
            (&citation.scope, self.start.kind()),
            (Scope::Clue(_), AnswerKind::Numbers(_))
        );
        let is_plain =
            |&lit: &Lit| self.mark_of(lit).is_some() || self.reasoner.name(lit).is_some();
        let facts = premises.iter().copied().filter(is_plain);
        facts.filter(|_| (is_unplaced || is_sum) && premises.len() <= MOST_FACTS_TOLD).collect()
    }

    /// Whether a count is reached, rather than short of room.
    fn rests_on_marks(self, used: Use<'_>) -> bool {
        let mark = used.premises.iter().find_map(|&lit| self.mark_of(lit));
        mark.map_or(self.mark_of(used.lit) == Some(Mark::Empty), |mark| mark != Mark::Empty)
    }

    /// What the citation is about, or else the number whose group it is.
    pub(super) fn subject(self, used: Use<'_>) -> String {
        let number = |&lit: &Lit| match self.reasoner.meaning(lit)? {
            Move::Set(place, Mark::Number(number)) => {
                Some((self.start.get(place) == Mark::Undecided, place, number))
            }
            _ => None,
        };
        used.citation.subject.clone().unwrap_or_else(|| {
            match used.premises.iter().filter_map(number).min() {
                Some((_, place, number)) => format!("the {number} at {place}"),
                None => "the group".to_owned(),
            }
        })
    }

    /// The cell of a group that it has yet to be joined to.
    fn member(self, used: Use<'_>) -> String {
        let member = used.premises.iter().find_map(|&lit| self.reasoner.name(lit));
        member.map_or("its other cells".to_owned(), |(place, _)| place.to_string())
    }

    /// Of the cells that a wall would part, the one on its smaller side.
    pub(super) fn cut_off(self, used: Use<'_>) -> String {
        let cell = |lit| self.place_of(lit).and_then(places::cell);
        let is_parted = |lit: Lit| self.mark_of(lit) == self.mark_of(used.lit);
        let premises = || used.premises.iter().copied();
        let wall: Vec<Cell> =
            premises().filter(|&it| !is_parted(it)).chain([used.lit]).filter_map(cell).collect();
        let sides = Regions::components(self.start.size(), |cell| !wall.contains(&cell));
        let parted = premises().filter(|&lit| is_parted(lit)).filter_map(cell);
        let smaller = parted.min_by_key(|&cell| sides.around(cell).len());
        smaller.map_or("a group".to_owned(), |cell| format!("the group at {cell}"))
    }
}

/// "3 bulbs", and " beside it".
fn counted_at((count, noun, location): (u32, &str, &str)) -> (String, String) {
    let space = if location.is_empty() { "" } else { " " };
    (counted(count, noun), format!("{space}{location}"))
}

use quadrille_core::Mark;

use super::Argument;

/// The form of a short argument: the rule that it ends with, and the rules that lead up to that.
/// Rules go by the names in their [citations](crate::Citation). Unspoken ones do not count.
///
/// A [sentence](super::NamedTechnique::saying) for a form may use these terms:
///
/// | | |
/// | --- | --- |
/// | `{subject}` | what the last rule is [about](crate::Citation::about): "row 4" |
/// | `{others}` | what the rules before it are about |
/// | `{group}` | for [`Argument::OnlyWay`], the cells that would be cut off: "the group at r1c1" |
/// | `{places}` | where the moves are |
/// | `{tried}` | in a look ahead, the marks that are tried: "a star at r1c1 or r1c2" |
/// | `{forced}` | in a look ahead, the marks other than empties that they would force |
/// | `{breach}` | in a look ahead, what goes wrong: "nothing can light r3c4" |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// `None` for a number that is the last choice for its cell.
    last: Option<&'static str>,
    argument: Option<Argument>,
    is_count: Option<bool>,
    has_obvious_empties: Option<bool>,
    fills: Option<bool>,
    mark: Option<Mark>,
    before: &'static [&'static str],
    most_before: usize,
    needed: Option<&'static str>,
    #[doc(hidden)] // For the tutor, as is the next.
    pub looks_ahead: bool,
    #[doc(hidden)]
    pub is_repeated: bool,
}

/// What a [`Form`] is matched against.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    /// Whether a move was tried, and broke the last rule.
    pub looks_ahead: bool,
    /// The mark that the move makes. A note makes none.
    pub mark: Option<Mark>,
    /// Whether the move is made because nothing else fits in its cell.
    pub is_last_choice: bool,
    /// The last rule that is used.
    pub last: (&'static str, Argument),
    /// Whether its citation is a count.
    pub is_count: bool,
    /// Whether the empties of its citation go without saying.
    pub has_obvious_empties: bool,
    /// The rule of each other thing that it has to say.
    pub before: &'a [&'static str],
}

impl Form {
    const fn new(last: Option<&'static str>) -> Form {
        let (looks_ahead, is_repeated) = (false, false);
        let (argument, fills, mark) = (None, None, None);
        Form {
            last,
            argument,
            is_count: None,
            has_obvious_empties: None,
            fills,
            mark,
            before: &[],
            most_before: 0,
            needed: None,
            looks_ahead,
            is_repeated,
        }
    }

    /// One use of `rule` makes the move.
    pub const fn rule(rule: &'static str) -> Form {
        Form::new(Some(rule))
    }

    /// Nothing else fits in a cell, once up to `most` uses of `rules` have ruled numbers out.
    /// Where notes alone have done so, that counts as one use of the rule `range`.
    pub const fn last_choice(rules: &'static [&'static str], most: usize) -> Form {
        Form::new(None).after(rules, most)
    }

    /// A look ahead: the opposite of the move would break `rule`. Keep it to what one sentence can
    /// say in full.
    pub const fn would_break(rule: &'static str) -> Form {
        Form { looks_ahead: true, ..Form::rule(rule) }
    }

    /// Up to `most` uses of `rules` may lead up to the last rule.
    #[must_use]
    pub const fn after(self, rules: &'static [&'static str], most: usize) -> Form {
        Form { before: rules, most_before: most, ..self }
    }

    /// `rule` is one of those that lead up to the last.
    #[must_use]
    pub const fn through(self, rule: &'static str) -> Form {
        Form { needed: Some(rule), ..self }
    }

    /// The last rule is used in this way.
    #[must_use]
    pub const fn by(self, argument: Argument) -> Form {
        Form { argument: Some(argument), ..self }
    }

    /// The last rule is cited as [a count](crate::Citation::needs_exactly).
    #[must_use]
    pub const fn counting(self) -> Form {
        Form { is_count: Some(true), ..self }
    }

    /// The last rule is not cited [with obvious empties](crate::Citation::with_obvious_empties).
    #[must_use]
    pub const fn not_obvious(self) -> Form {
        Form { has_obvious_empties: Some(false), ..self }
    }

    /// The move is a line, a shaded cell, an object or a number.
    #[must_use]
    pub const fn filling(self) -> Form {
        Form { fills: Some(true), ..self }
    }

    /// The move is an empty, or a note that a cell cannot hold a number.
    #[must_use]
    pub const fn emptying(self) -> Form {
        Form { fills: Some(false), ..self }
    }

    /// The move makes this mark.
    #[must_use]
    pub const fn marking(self, mark: Mark) -> Form {
        Form { mark: Some(mark), ..self }
    }

    /// One step goes on for as long as its technique applies again to what it has just marked, as in
    /// following a line. The technique needs a sentence that fits any number of uses.
    #[must_use]
    pub const fn repeated(self) -> Form {
        Form { is_repeated: true, ..self }
    }

    /// Whether an argument has this form.
    #[doc(hidden)] // For the tutor.
    pub fn fits(&self, outline: &Outline<'_>) -> bool {
        let (rule, argument) = outline.last;
        let ends_alike = match self.last {
            Some(last) => last == rule && outline.before.len() <= self.most_before,
            None => {
                outline.is_last_choice
                    && self.before.contains(&rule)
                    && outline.before.len() < self.most_before
            }
        };
        ends_alike
            && self.needed.is_none_or(|rule| outline.before.contains(&rule))
            && self.is_count.is_none_or(|wanted| wanted == outline.is_count)
            && self.has_obvious_empties.is_none_or(|wanted| wanted == outline.has_obvious_empties)
            && self.looks_ahead == outline.looks_ahead
            && self
                .fills
                .is_none_or(|fills| fills == outline.mark.is_some_and(|it| it != Mark::Empty))
            && self.mark.is_none_or(|mark| Some(mark) == outline.mark)
            && self.argument.is_none_or(|wanted| wanted == argument)
            && outline.before.iter().all(|rule| self.before.contains(rule))
    }
}

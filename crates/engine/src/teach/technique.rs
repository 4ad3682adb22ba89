/// A technique's name, its cost and all its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedTechnique {
    name: &'static str,
    title: &'static str,
    cost: u32,
    text: &'static str,
    #[doc(hidden)] // For the tutor, as is the next.
    pub sentence: Option<&'static str>,
    #[doc(hidden)]
    pub rules: &'static [&'static str],
}

impl NamedTechnique {
    /// A technique with its stable id, its name for people, and a sentence or two on why it works.
    ///
    /// `cost` is what it asks of a solver, where one plain rule costs 10. It is easy below 20,
    /// medium below 40 and hard below 100. The tutor tries the cheapest first.
    pub const fn new(
        name: &'static str,
        title: &'static str,
        cost: u32,
        text: &'static str,
    ) -> NamedTechnique {
        NamedTechnique { name, title, cost, text, sentence: None, rules: &[] }
    }

    /// What a step says after the title, with no capital and no last full stop. Without it, a step
    /// of some [`Form`](super::Form) quotes its citations, and any other gives only its moves.
    ///
    /// | in the sentence | stands for |
    /// | --- | --- |
    /// | `{moves}` | the moves: "r1c1 and r1c2 are shaded" |
    /// | `{key}` | the [`Term`](super::Term) with that key; a list ends with "and" |
    /// | `{key or}` | the same, ending with "or" |
    /// | `{key\|is\|are}` | the first word if the term is 1 or lists one thing, and else the second |
    /// | `[…]` | words that are left out if a term among them is empty or missing |
    #[must_use]
    pub const fn saying(self, sentence: &'static str) -> NamedTechnique {
        NamedTechnique { sentence: Some(sentence), ..self }
    }

    /// The rules from which its pictures or findings follow. A form needs none.
    #[must_use]
    pub const fn using(self, rules: &'static [&'static str]) -> NamedTechnique {
        NamedTechnique { rules, ..self }
    }

    /// Its stable id, such as `diagonal-3s`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Its name for people, such as `Diagonal 3s`.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// What it asks of a solver, where one plain rule costs 10.
    pub const fn cost(&self) -> u32 {
        self.cost
    }

    /// Why it works, in a sentence or two.
    pub const fn text(&self) -> &'static str {
        self.text
    }
}

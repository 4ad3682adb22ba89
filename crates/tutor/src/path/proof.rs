//! Walking back from a conclusion to what is known, and what that argument costs a reader.

use std::cmp::Reverse;
use std::ops::Range;

use quadrille_core::{AnswerKind, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Argument, Cause, Reasoner, Scope};

/// One use of a rule or a definition.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// What it concludes. In the last link of a refutation, this is false.
    pub(crate) lit: Lit,
    pub(crate) by: Support,
    premises: Range<u32>,
}

#[derive(Clone, Debug)]
pub(crate) enum Support {
    Definition,
    Citation(u32, Argument),
    /// Its opposite was supposed, and failed.
    Refutation(Box<Proof>),
}

/// An argument. Each link rests on `facts`, on what is supposed, and on the links before it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Proof {
    pub(crate) supposed: Option<Lit>,
    pub(crate) links: Vec<Link>,
    pub(crate) facts: Vec<Lit>,
    /// Those of all its links, in order and each once.
    pub(crate) citations: Vec<u32>,
    /// The rule of each different thing that it has to say.
    pub(crate) voices: Vec<&'static str>,
    pub(crate) cost: u32,
    premises: Vec<Lit>,
}

/// What a reader pays for each thing in an argument.
pub(super) mod price {
    /// A rule whose conclusion can be marked on the board.
    pub(in crate::path) const RULE: u32 = 10;
    /// A rule that only rules out a candidate on the way.
    pub(super) const SIDE_RULE: u32 = 5;
    /// That a group cannot get somewhere is seen rather than worked out.
    pub(super) const REACH: u32 = 2;
    pub(super) const FACT: u32 = 1;
    /// A long wall or line is taken in at a glance, so only so many facts of one link count.
    pub(super) const MOST_FACTS: u32 = 8;
    pub(in crate::path) const SUPPOSITION: u32 = 10;
}

impl Proof {
    pub(crate) fn premises(&self, link: &Link) -> &[Lit] {
        &self.premises[link.premises.start as usize..link.premises.end as usize]
    }

    /// One with no links, for what was shown by search.
    pub(super) fn untold(supposed: Lit, facts: Vec<Lit>, citations: Vec<u32>) -> Proof {
        Proof { supposed: Some(supposed), facts, citations, ..Proof::default() }
    }

    /// One with no links, for a move of a technique's finding.
    pub(super) fn resting_on(facts: Vec<Lit>) -> Proof {
        Proof { facts, ..Proof::default() }
    }

    /// The last use of a rule that is spoken, or else of any rule, with its citation.
    pub(crate) fn main_link(&self, reasoner: &Reasoner<'_>) -> Option<(&Link, u32, Argument)> {
        let mut cited = self.links.iter().rev().filter_map(|link| match link.by {
            Support::Citation(id, argument) => Some((link, id, argument)),
            _ => None,
        });
        cited.clone().find(|&(_, id, _)| reasoner.citation(id).is_spoken).or(cited.next())
    }

    /// Whether it has to be told by supposing something.
    pub(crate) fn supposes(&self, reasoner: &Reasoner<'_>) -> bool {
        self.supposed.is_some() && !self.is_one_plain_rule(reasoner)
    }

    /// One for a citation that cannot be met, whatever is marked.
    pub(super) fn impossible(id: u32, reasoner: &Reasoner<'_>) -> Proof {
        let by = Support::Citation(id, Argument::Plain);
        let links = vec![Link { lit: Lit::FALSE, by, premises: 0..0 }];
        let (citations, voices) = (vec![id], vec![reasoner.citation(id).rule]);
        Proof { links, citations, voices, cost: price::RULE, ..Proof::default() }
    }

    /// Whether it can be read at one go.
    pub(super) fn is_short(&self) -> bool {
        self.voices.len() <= 4 && self.facts.len() <= 10
    }

    /// Whether quoting one citation says all of it, with no group or count to follow.
    pub(crate) fn is_one_plain_rule(&self, reasoner: &Reasoner<'_>) -> bool {
        let is_plain = |link: &Link| match link.by {
            Support::Definition => true,
            Support::Citation(id, argument) => {
                let citation = reasoner.citation(id);
                argument == Argument::Plain
                    && citation.count.is_none()
                    && citation.scope != Scope::General
            }
            Support::Refutation(_) => false,
        };
        self.citations.len() == 1 && !self.links.is_empty() && self.links.iter().all(is_plain)
    }

    /// The refutations within it.
    pub(crate) fn cases(&self) -> impl Iterator<Item = &Proof> {
        self.links.iter().filter_map(|link| match &link.by {
            Support::Refutation(case) => Some(&**case),
            _ => None,
        })
    }
}

/// What a walk may rest on besides the facts, and how far it may go.
#[derive(Clone, Copy, Default)]
pub(super) struct Ground<'a> {
    pub(super) supposed: Option<Lit>,
    /// What was shown under the supposition by refuting its opposite.
    pub(super) lemmas: &'a [Proof],
    /// The walk is given up once it has this many links.
    pub(super) most_links: Option<usize>,
}

/// What makes two uses of a rule one thing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Voice {
    /// A citation that names its own place, however often it is used.
    Local(u32),
    /// A general rule, for each set of marks that it leads on from.
    Spot(&'static str, u64),
    /// A general rule that only rules out candidates, however often.
    Background(&'static str),
}

/// Builds proofs, and keeps the memory for it.
#[derive(Debug)]
pub(super) struct Walker {
    visited: Vec<u32>,
    stamp: u32,
    stack: Vec<Lit>,
    uses: Vec<(Voice, u32)>,
    side_rule: u32,
}

impl Walker {
    pub(super) fn new(reasoner: &Reasoner<'_>, kind: AnswerKind) -> Walker {
        let visited = vec![0; reasoner.lits().len()];
        // Which region a cell is in cannot be marked, and has to be kept in mind.
        let side_rule = if kind == AnswerKind::Partition { price::RULE } else { price::SIDE_RULE };
        Walker { visited, stamp: 0, stack: Vec::new(), uses: Vec::new(), side_rule }
    }

    /// The argument for `cause`. `None` if it is too long.
    pub(super) fn prove(
        &mut self,
        reasoner: &mut Reasoner<'_>,
        cause: Cause,
        is_fact: impl Fn(&Reasoner<'_>, Lit) -> bool,
        ground: Ground<'_>,
    ) -> Option<Proof> {
        self.stamp += 1;
        self.stack.clear();
        let mut proof = Proof { supposed: ground.supposed, ..Proof::default() };
        if cause.lit != Lit::FALSE && reasoner.position(!cause.lit).is_some() {
            proof.premises.push(!cause.lit);
        }
        self.follow(reasoner, cause, 0, &mut proof);
        while let Some(lit) = self.stack.pop() {
            let visited = &mut self.visited[Reasoner::index(lit)];
            if std::mem::replace(visited, self.stamp) == self.stamp || Some(lit) == ground.supposed
            {
                continue;
            }
            let cause = reasoner.cause(lit).filter(|_| !is_fact(reasoner, lit));
            if let Some(cause) = cause {
                self.follow(reasoner, cause, proof.premises.len(), &mut proof);
            } else if let Some(lemma) = ground.lemmas.iter().find(|it| it.supposed == Some(!lit)) {
                let start = proof.premises.len();
                proof.premises.extend(&lemma.facts);
                proof.citations.extend(&lemma.citations);
                self.push_link(
                    lit,
                    Support::Refutation(Box::new(lemma.clone())),
                    start,
                    &mut proof,
                );
            } else {
                proof.facts.push(lit);
            }
            if ground.most_links.is_some_and(|most| proof.links.len() > most) {
                return None;
            }
        }
        proof.links.rotate_left(1);
        let before_last = proof.links.len() - 1;
        proof.links[..before_last].sort_by_key(|link| reasoner.position(link.lit));
        proof.facts.sort_unstable();
        proof.citations.sort_unstable();
        proof.citations.dedup();
        proof.cost = self.cost(reasoner, &proof);
        let rule = |&(voice, _): &(Voice, u32)| match voice {
            Voice::Local(id) => reasoner.citation(id).rule,
            Voice::Spot(rule, _) | Voice::Background(rule) => rule,
        };
        proof.voices = self.uses.iter().map(rule).collect();
        Some(proof)
    }

    fn follow(
        &mut self,
        reasoner: &mut Reasoner<'_>,
        cause: Cause,
        start: usize,
        proof: &mut Proof,
    ) {
        let citation = reasoner.premises(cause, &mut proof.premises);
        proof.citations.extend(citation);
        let cited = |id| Support::Citation(id, reasoner.argument(cause));
        self.push_link(cause.lit, citation.map_or(Support::Definition, cited), start, proof);
    }

    fn push_link(&mut self, lit: Lit, by: Support, start: usize, proof: &mut Proof) {
        self.stack.extend(&proof.premises[start..]);
        proof.links.push(Link { lit, by, premises: start as u32..proof.premises.len() as u32 });
    }

    fn cost(&mut self, reasoner: &Reasoner<'_>, proof: &Proof) -> u32 {
        self.uses.clear();
        self.uses.extend(
            proof.links.iter().filter_map(|link| priced(reasoner, proof, link, self.side_rule)),
        );
        self.uses.sort_unstable_by_key(|&(voice, price)| (voice, Reverse(price)));
        self.uses.dedup_by_key(|&mut (voice, _)| voice);
        let prices = self.uses.iter().map(|&(_, price)| price);
        // The main rule is paid in full even where it does not itself conclude the move.
        let rules =
            prices.clone().sum::<u32>() + price::RULE - prices.max().unwrap_or(price::SIDE_RULE);
        let seen = |link| (proof.premises(link).len() as u32).min(price::MOST_FACTS);
        let facts = proof.links.iter().map(seen).sum::<u32>().min(proof.facts.len() as u32);
        let supposes = proof.supposed.is_some() && self.uses.len() > 1;
        let own = rules + price::FACT * facts + if supposes { price::SUPPOSITION } else { 0 };
        proof.cases().map(|case| case.cost).fold(own, u32::saturating_add)
    }
}

fn priced(
    reasoner: &Reasoner<'_>,
    proof: &Proof,
    link: &Link,
    side_rule: u32,
) -> Option<(Voice, u32)> {
    let Support::Citation(id, argument) = link.by else { return None };
    let citation = Some(reasoner.citation(id)).filter(|citation| citation.is_spoken)?;
    let is_marked =
        link.lit == Lit::FALSE || matches!(reasoner.meaning(link.lit), Some(Move::Set(..)));
    let voice = if citation.scope != Scope::General || citation.subject.is_some() {
        Voice::Local(id)
    } else if is_marked {
        let squares = proof.premises(link).iter().map(|&lit| (Reasoner::index(lit) as u64).pow(2));
        Voice::Spot(citation.rule, squares.fold(0, u64::wrapping_add))
    } else {
        Voice::Background(citation.rule)
    };
    let price = match argument {
        _ if is_marked => price::RULE,
        Argument::OutOfReach | Argument::Complete | Argument::TooLarge => price::REACH,
        _ => side_rule,
    };
    Some((voice, price))
}

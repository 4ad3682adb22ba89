//! Saying what literals say, in the words of the kind of answer.

use std::collections::BTreeMap;

use quadrille_core::{AnswerKind, Mark, Move, Object};
use quadrille_engine::Lit;
use quadrille_grid::{Cell, Edge, Place};

use super::Teller;
use super::paths::paths;
use super::places::{self, listed, named};

/// No more groups of cells than this are listed as going together.
const MOST_GROUPS: usize = 3;

impl Teller<'_> {
    pub(super) fn can_say(self, lit: Lit) -> bool {
        self.reasoner.meaning(lit).is_some() || self.place_of(lit).is_some()
    }

    pub(super) fn place_of(self, lit: Lit) -> Option<Place> {
        [lit, !lit].into_iter().find_map(|lit| {
            let named = || self.reasoner.name(lit).map(|(place, _)| place);
            self.reasoner.meaning(lit).map(Move::place).or_else(named)
        })
    }

    /// The mark that `lit` makes, if it makes one.
    pub(super) fn mark_of(self, lit: Lit) -> Option<Mark> {
        match self.reasoner.meaning(lit)? {
            Move::Set(_, mark) => Some(mark),
            _ => None,
        }
    }

    /// "r1c1 and r1c2 are shaded, and r2c1 is unshaded". Empty if none of `lits` can be said.
    pub(super) fn say(self, lits: &[Lit]) -> String {
        let mut marks: BTreeMap<(bool, Mark, bool), Vec<Place>> = BTreeMap::new();
        let mut excluded: BTreeMap<Cell, Vec<u32>> = BTreeMap::new();
        let mut names: BTreeMap<(&str, &str), Vec<Place>> = BTreeMap::new();
        for &lit in lits {
            match (self.reasoner.meaning(lit), self.reasoner.name(lit), self.reasoner.name(!lit)) {
                (Some(Move::Set(place, mark)), ..) => {
                    let key = (mark == Mark::Empty, mark, places::cell(place).is_none());
                    marks.entry(key).or_default().push(place);
                }
                (Some(Move::Exclude(cell, number)), ..) => {
                    excluded.entry(cell).or_default().push(number)
                }
                (_, Some((place, what)), _) => names.entry(("", what)).or_default().push(place),
                (.., Some((place, what))) => names.entry(("not ", what)).or_default().push(place),
                _ => {
                    let filled = self.reasoner.meaning(!lit).map(Move::place);
                    names.entry(("not ", "empty")).or_default().extend(filled);
                }
            }
        }
        let mut clauses = Vec::new();
        for ((not, what), places) in names.into_iter().filter(|(_, places)| !places.is_empty()) {
            clauses.push(stated(places, ["is", "are"], &format!("{not}{what}")));
        }
        clauses.extend(marks.into_iter().map(|((_, mark, _), places)| self.marked(places, mark)));
        clauses.extend(exclusions(excluded));
        joined(clauses)
    }

    /// `places` are all cells or all edges.
    fn marked(self, mut places: Vec<Place>, mark: Mark) -> String {
        places.sort_unstable();
        places.dedup();
        if places::cell(places[0]).is_none() {
            return self.lined(&places, mark == Mark::Line);
        }
        match (self.start.kind(), mark) {
            (AnswerKind::Objects(object), _) => {
                let noun = if object == Object::Bulb { "bulb" } else { "star" };
                let amount = match (mark, places.len()) {
                    (Mark::Empty, _) => format!("no {noun}"),
                    (_, 1) => format!("a {noun}"),
                    _ => format!("{noun}s"),
                };
                stated(places, ["has", "have"], &amount)
            }
            (_, Mark::Number(number)) => stated(places, ["is", "are"], &number.to_string()),
            (AnswerKind::Numbers(_), _) => stated(places, ["is", "are"], "empty"),
            (_, Mark::Empty) => stated(places, ["is", "are"], "unshaded"),
            _ => stated(places, ["is", "are"], "shaded"),
        }
    }

    fn lined(self, edges: &[Place], is_line: bool) -> String {
        let kind = self.start.kind();
        let at = || self.edges(edges, if is_line { "and" } else { "or" });
        let noun = if kind == AnswerKind::Partition { "border" } else { "line" };
        match (is_line, edges.len()) {
            (true, _) if kind.crosses_edges() => format!("the loop runs {}", at()),
            (true, 1) => format!("there is a {noun} {}", at()),
            (true, _) => format!("there are {noun}s {}", at()),
            (false, _) if kind == AnswerKind::Partition => self.together(edges),
            (false, _) => format!("there is no {noun} {}", at()),
        }
    }

    /// Where some edges are: "above r1c1", or "from r1c1 to r1c3" if lines cross them.
    pub(super) fn edges(self, places: &[Place], conjunction: &str) -> String {
        let edge = |place: &Place| if let Place::Edge(edge) = *place { Some(edge) } else { None };
        let edges: Vec<Edge> = places.iter().filter_map(edge).collect();
        let size = self.start.size();
        match (self.start.kind().crosses_edges(), conjunction) {
            (true, "and") => paths(&edges, size, conjunction),
            (true, _) => {
                listed(edges.iter().map(|&it| paths(&[it], size, "")).collect(), conjunction)
            }
            (false, _) => places::sides(&edges, self.focus, size, conjunction),
        }
    }

    /// Edges without a border, as the groups of cells that they join.
    fn together(self, edges: &[Place]) -> String {
        let mut groups: Vec<Vec<Place>> = Vec::new();
        for &edge in edges {
            let cells = places::cells_at(edge, self.start.size());
            let mut group: Vec<Place> = cells.map(Place::Cell).collect();
            let sides = group.clone();
            let touched = groups.extract_if(.., |other| sides.iter().any(|it| other.contains(it)));
            group.extend(touched.flatten());
            groups.push(group);
        }
        let more =
            if groups.len() > MOST_GROUPS + 1 { groups.drain(MOST_GROUPS..).count() } else { 0 };
        let clauses = groups.into_iter().map(|group| stated(group, ["goes", "go"], "together"));
        joined(
            clauses
                .chain((more > 0).then(|| format!("so do {more} more groups of cells")))
                .collect(),
        )
    }
}

fn stated(mut places: Vec<Place>, [one, many]: [&str; 2], rest: &str) -> String {
    places.sort_unstable();
    places.dedup();
    format!("{} {} {rest}", named(&places, "and"), if places.len() == 1 { one } else { many })
}

fn exclusions(excluded: BTreeMap<Cell, Vec<u32>>) -> impl Iterator<Item = String> {
    let mut alike: BTreeMap<Vec<u32>, Vec<Place>> = BTreeMap::new();
    for (cell, mut numbers) in excluded {
        numbers.sort_unstable();
        numbers.dedup();
        alike.entry(numbers).or_default().push(cell.into());
    }
    alike.into_iter().map(|(numbers, places)| {
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
            [first, _, .., last] => vec![format!("{first} to {last}")],
            _ => run.iter().map(u32::to_string).collect(),
        });
        stated(places, ["cannot be"; 2], &listed(runs.collect(), "or"))
    })
}

/// Clauses, which may hold lists of their own, as one.
pub(super) fn joined(mut clauses: Vec<String>) -> String {
    let last = clauses.pop().unwrap_or_default();
    if clauses.is_empty() { last } else { format!("{}, and {last}", clauses.join(", ")) }
}

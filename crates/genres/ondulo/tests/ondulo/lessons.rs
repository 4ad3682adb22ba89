//! Lessons against the fields themselves, traced one by one.

use crate::properties::{any_field, any_ports, config};
use crate::{field, reference_knowledge, reference_signals};
use proptest::prelude::*;
use quadrille_grid::Cell;
use quadrille_ondulo::lesson::{
    self, Course, Fact, Finding, Lesson, Meaning, Position, Support, Technique,
};
use quadrille_ondulo::{Field, Knowledge, Module, Placement, Signal};
use std::cell::Cell as Counter;

/// More fields than this are sampled.
const MOST_LISTED: u64 = 40_000;

/// The fields that give `signals`, and whether they are all there.
fn fitting(modules: [Module; 4], signals: &[Signal]) -> (Vec<Field>, bool) {
    let knowledge = Knowledge::new(modules).with_signals(signals.iter().copied());
    if knowledge.count_fields() <= MOST_LISTED {
        return (knowledge.fields(usize::MAX), true);
    }
    let random = (0..8_000).map(|seed| Field::random_of(modules, seed));
    (random.filter(|field| knowledge.fits(field)).collect(), false)
}

fn at(field: &Field, cell: Cell) -> Option<Placement> {
    field.placements().into_iter().find(|placed| placed.covered_cells().any(|it| it == cell))
}

fn met(field: &Field, signal: Signal) -> Vec<Placement> {
    field.path(signal.entry()).into_iter().map(|cell| at(field, cell).unwrap()).collect()
}

fn has(placed: Placement, module: Module, position: Position) -> bool {
    let span = |of: fn(Cell) -> usize| {
        let lines = || placed.claimed_cells().map(of);
        (lines().min().unwrap(), lines().max().unwrap())
    };
    placed.module() == module
        && position.facing.is_none_or(|facing| placed.facing() == Some(facing))
        && position.rows.is_none_or(|rows| rows == span(Cell::row))
        && position.columns.is_none_or(|columns| columns == span(Cell::col))
}

fn is_true(fact: &Fact, field: &Field) -> bool {
    let placements = field.placements();
    match fact {
        Fact::Route(signal, cells) => field.path(signal.entry()) == *cells,
        Fact::Pair(pair) => {
            let [first, second] = pair.signals.map(|signal| met(field, signal));
            first.len() == 1 && first == second && has(first[0], pair.module, pair.position)
        }
        Fact::Placed(placed) => placements.contains(placed),
        Fact::Either(both) => both.iter().any(|placed| placements.contains(placed)),
        Fact::Partly(module, position) => placements.iter().any(|&it| has(it, *module, *position)),
        Fact::Covered(cells) => cells.iter().all(|&cell| at(field, cell).is_some()),
        Fact::Empty(cells) => cells.iter().all(|&cell| at(field, cell).is_none()),
    }
}

fn check_finding(finding: &Finding, knowledge: &Knowledge) {
    let count = |signals: &[Signal]| {
        let (fields, is_whole) = fitting(knowledge.modules(), signals);
        let right = fields.iter().filter(|field| is_true(&finding.fact, field)).count();
        (right as u64, fields.len() as u64, is_whole)
    };
    match &finding.support {
        Support::Certain(because) => {
            assert!(because.iter().all(|it| knowledge.signals().contains(it)), "{finding:?}");
            let (right, fields, _) = count(because);
            assert!(fields > 0 && right == fields, "{finding:?}");
            for spare in because.iter().filter(|&&signal| !finding.fact.is_about(signal)) {
                let rest: Vec<_> = because.iter().copied().filter(|it| it != spare).collect();
                let (right, fields, is_whole) = count(&rest);
                assert!(right < fields || !is_whole, "{finding:?} does not need {spare}");
            }
        }
        Support::Likely { percent } => {
            let (right, fields, is_whole) = count(knowledge.signals());
            // Three standard errors of a sample, and the rounding.
            let slack = if is_whole { 0 } else { 2 + 150 / fields.isqrt() };
            assert!(
                percent.abs_diff(100 * right / fields) <= slack,
                "{finding:?}: {right}/{fields}"
            );
        }
    }
}

fn check_meaning(meaning: &Meaning, modules: [Module; 4]) {
    for field in fitting(modules, &[meaning.signal]).0 {
        let met: Vec<_> = met(&field, meaning.signal).into_iter().map(Placement::module).collect();
        assert!(meaning.touched.iter().all(|module| met.contains(module)), "{meaning:?}");
        assert!(meaning.colours().all(|it| met.iter().any(|module| module.colour() == it)));
        assert!(meaning.flat_face.is_none_or(|face| met.last() == Some(&face)), "{meaning:?}");
        assert!(meaning.course == Course::Through || !met.is_empty(), "{meaning:?}");
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn every_claim_follows_from_the_signals_that_it_names(
        field in prop_oneof![any_field(), any::<u64>().prop_map(Field::random)],
        ports in any_ports(1..12),
    ) {
        let mut knowledge = Knowledge::new(field.modules());
        for port in ports {
            let lesson = Lesson::new(&knowledge, field.probe(port), &|| false).unwrap();
            knowledge.add_signal(field.probe(port));
            check_meaning(&lesson.meaning, field.modules());
            lesson.findings.iter().for_each(|finding| check_finding(finding, &knowledge));
        }
        let findings = lesson::findings(&knowledge, &|| false).unwrap();
        findings.iter().for_each(|finding| check_finding(finding, &knowledge));
        for placed in knowledge.infer().certain_placements() {
            let findings = lesson::findings_for(placed, &knowledge, &|| false).unwrap();
            let because = findings.last().unwrap().because().to_vec();
            let alone = Knowledge::new(field.modules()).with_signals(because).infer();
            prop_assert!(alone.certain_placements().any(|it| it == placed), "{:?}", findings);
        }
    }
}

fn reference_lesson(number: usize) -> Lesson {
    let signal = reference_signals(number).last().unwrap();
    Lesson::new(&reference_knowledge(number - 1), signal, &|| false).unwrap()
}

#[test]
fn two_returns_lay_the_bar_flat_only_once_no_slope_can_have_turned_them() {
    let support = |number| {
        let mut findings = reference_lesson(number).findings.into_iter();
        findings.find(|it| it.technique() == Some(Technique::TwoReturns)).unwrap().support
    };
    assert_eq!(support(2), Support::Likely { percent: 87 });
    assert_eq!(support(4), Support::Certain(reference_signals(4).collect()));
}

#[test]
fn a_signal_that_rules_nothing_out_has_no_findings() {
    assert_eq!(reference_lesson(11).findings, []);
}

#[test]
fn a_straight_white_wave_proves_no_empty_line_among_white_modules() {
    let white = field(
        "white diamond r1c1, white diamond r1c3, white small-triangle r4c1 top-left, \
         white large-triangle r4c4 top-left",
    );
    let signal = "T4 B4 white".parse().unwrap();
    let lesson = Lesson::new(&Knowledge::new(white.modules()), signal, &|| false).unwrap();
    assert_eq!(lesson.findings[0].fact, Fact::Route(signal, Vec::new()));
    assert!(matches!(lesson.findings[0].support, Support::Likely { .. }), "{lesson:?}");
}

#[test]
fn signals_that_contradict_each_other_show_nothing() {
    let knowledge = reference_knowledge(4).with_signals(["T2 B2 white".parse().unwrap()]);
    assert_eq!(lesson::findings(&knowledge, &|| false), Ok(Vec::new()));
}

#[test]
fn it_can_be_stopped_at_any_point() {
    let (knowledge, asked) = (reference_knowledge(6), Counter::new(0));
    let stopped_after = |most| {
        asked.set(0);
        lesson::findings(&knowledge, &|| asked.replace(asked.get() + 1) >= most)
    };
    assert!(stopped_after(u32::MAX).is_ok());
    let questions = asked.get();
    assert!(questions > 10 && (0..questions).all(|most| stopped_after(most).is_err()));
}

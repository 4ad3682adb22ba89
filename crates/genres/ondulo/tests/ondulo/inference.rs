use crate::{REFERENCE_GAME, all_classes, field, modules, reference_field, reference_knowledge};
use quadrille_grid::Cell;
use quadrille_ondulo::{Date, Field, Knowledge, Module, Placement, Port};
use std::collections::{BTreeMap, HashSet};

#[test]
fn the_opening_position_has_the_reference_counts() {
    assert_eq!(reference_knowledge(0).infer().fields(), 30_696_960);
    assert_eq!(all_classes(&reference_knowledge(0)), 29_274_080);
}

#[test]
fn the_reference_game_has_the_reference_counts() {
    for (index, (signal, fields, classes)) in REFERENCE_GAME.into_iter().enumerate() {
        let knowledge = reference_knowledge(index + 1);
        assert_eq!(
            (knowledge.count_fields(), all_classes(&knowledge)),
            (fields, classes),
            "{signal}"
        );
    }
}

#[test]
fn counting_classes_keeps_to_its_limit_and_stops_when_told() {
    assert_eq!(reference_knowledge(0).count_classes(5, &|| false), Some(5));
    assert_eq!(reference_knowledge(0).count_classes(u64::MAX, &|| true), None);
}

#[test]
fn certainty_is_what_all_fitting_fields_share() {
    let inference = reference_knowledge(11).infer();
    let certain: Vec<_> = inference.certain_placements().collect();
    assert_eq!(certain.len(), 3);
    assert!(certain.iter().all(|placed| reference_field().placements().contains(placed)));
    assert!(inference.covered_cells().any(|cell| cell == Cell::new(1, 2)));
    assert!(inference.empty_cells().any(|cell| cell == Cell::new(0, 0)));
}

#[test]
fn signals_that_contradict_each_other_fit_nothing() {
    for signal in ["T2 T2 blue", "B2 T2 white"] {
        let inference = reference_knowledge(1).with_signals([signal.parse().unwrap()]).infer();
        assert_eq!((inference.fields(), inference.classes()), (0, Some(0)));
        assert_eq!(inference.covered_cells().chain(inference.empty_cells()).count(), 0);
    }
}

#[test]
fn a_conflict_is_the_few_signals_that_cannot_all_hold() {
    assert_eq!(reference_knowledge(11).conflict(), None);
    let knowledge = reference_knowledge(11).with_signals(["T6 T6 red".parse().unwrap()]);
    assert_eq!(format!("{:?}", knowledge.conflict()), "Some([T6 L3 blue, T6 T6 red])");
}

fn every_placement(module: Module) -> Vec<Placement> {
    let facings: Vec<_> =
        module.shape().facings().iter().copied().map(Some).chain([None]).collect();
    let cells = (0..64).map(|index| Cell::new(index / 8, index % 8));
    cells
        .flat_map(|at| facings.iter().filter_map(move |&facing| module.place(at, facing).ok()))
        .collect()
}

/// Tries every combination of placements, with none of the search's cleverness.
fn brute_force(knowledge: &Knowledge) -> HashSet<Field> {
    let [a, b, c, d] = knowledge.modules().map(every_placement);
    let mut fields = HashSet::new();
    for (&a, &b) in a.iter().flat_map(|a| b.iter().map(move |b| (a, b))) {
        let all =
            c.iter().flat_map(|&c| d.iter().filter_map(move |&d| Field::new([a, b, c, d]).ok()));
        fields.extend(all.filter(|field| knowledge.fits(field)));
    }
    fields
}

#[test]
fn inference_with_identical_modules_and_a_wrong_submission_agrees_with_brute_force() {
    let mixes = [[(3, 0); 4], [(3, 0), (3, 3), (3, 0), (3, 3)], [(3, 1), (2, 3), (3, 1), (3, 1)]];
    for (seed, mix) in (0..).zip(mixes) {
        let hidden = Field::random_of(modules(mix), seed);
        let signals = ["T4", "L6"].map(|port| hidden.probe(port.parse().unwrap()));
        let mut knowledge = Knowledge::new(hidden.modules()).with_signals(signals);
        knowledge.add_rejected(hidden).unwrap();
        let expected = brute_force(&knowledge);

        let listed = knowledge.fields(usize::MAX);
        assert_eq!(listed.len(), expected.len());
        assert_eq!(HashSet::from_iter(listed), expected);
        let classes: HashSet<_> = expected.iter().map(Field::signals).collect();
        assert_eq!(all_classes(&knowledge), classes.len() as u64);
        let placements = tally(expected.iter().flat_map(Field::placements));
        assert_eq!(BTreeMap::from_iter(knowledge.infer().placements().to_vec()), placements);
        let port: Port = "R2".parse().unwrap();
        let outcomes = tally(expected.iter().map(|field| field.probe(port)));
        assert_eq!(BTreeMap::from_iter(knowledge.outcomes(port)), outcomes);
    }
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, u64> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

#[test]
fn random_fields_cover_each_cell_as_often_as_all_fields_do() {
    const DRAWS: u64 = 40_000;
    let inference = reference_knowledge(0).infer();
    let fields = (0..DRAWS).map(|seed| Field::random_of(reference_field().modules(), seed));
    let covered =
        tally(fields.flat_map(|field| field.placements()).flat_map(Placement::covered_cells));
    assert_eq!(covered.len(), 64);
    for (cell, count) in covered {
        let chance = inference.likelihood(cell);
        let deviation = (chance * (1.0 - chance) / DRAWS as f64).sqrt();
        assert!((count as f64 / DRAWS as f64 - chance).abs() < 4.0 * deviation, "{cell}");
    }
    assert_eq!(tally((0..500).map(|seed| Field::random(seed).modules())).len(), 24);
}

#[test]
fn a_seed_keeps_its_field() {
    assert_eq!(
        Field::random(1),
        field(
            "yellow large-triangle r1c5 bottom-right, \
             red small-triangle r3c1 bottom-right, \
             blue bar r2c2 horizontal, \
             white diamond r7c6"
        )
    );
}

/// Players compare their scores for a date, so these must never change.
#[test]
fn the_field_of_the_day_is_the_same_in_every_release() {
    #[rustfmt::skip]
    let days = [
        ("2000-01-01", "blue large-triangle r5c1 top-left, red small-triangle r2c5 top-left, yellow bar r7c6 horizontal, white diamond r3c3"),
        ("2024-02-29", "white large-triangle r3c6 bottom-left, yellow small-triangle r7c5 top-left, blue bar r3c2 vertical, red diamond r2c4"),
        ("2026-03-14", "red large-triangle r4c2 bottom-left, white small-triangle r1c3 bottom-right, blue bar r2c6 horizontal, yellow diamond r7c2"),
        ("2026-12-26", "yellow large-triangle r5c4 top-left, blue small-triangle r2c6 top-left, white bar r4c3 vertical, red diamond r7c1"),
        ("2031-07-04", "red large-triangle r6c3 top-left, yellow small-triangle r1c6 bottom-left, blue bar r3c8 vertical, white diamond r4c2"),
        ("9999-12-31", "yellow large-triangle r5c3 bottom-right, white small-triangle r3c3 bottom-right, blue bar r8c1 horizontal, red diamond r3c5"),
    ];
    for (date, modules) in days {
        let daily = Field::daily(date.parse().unwrap());
        assert_eq!(daily.placements(), field(modules).placements(), "{date}");
    }
}

#[test]
fn only_days_of_the_calendar_are_dates() {
    for text in ["2024-02-29", "2000-02-29", "2026-12-31"] {
        assert_eq!(text.parse::<Date>().unwrap().to_string(), text);
    }
    for text in ["2026-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "2026-01-00", "26-1-1", ""]
    {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

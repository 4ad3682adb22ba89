use crate::{modules, round_trip};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_core::{Draw, Game, Genre};
use quadrille_grid::{Cell, Size, Symmetry};
use quadrille_ondulo::{Advisor, Field, Move, Ondulo, Placement, Port};
use std::collections::BTreeSet;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn any_field() -> impl Strategy<Value = Field> {
    let kinds = prop::array::uniform4((0..4usize, 0..4usize));
    (kinds, any::<u64>()).prop_map(|(kinds, seed)| Field::random_of(modules(kinds), seed))
}

pub(crate) fn any_ports(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Port>> {
    prop::collection::vec(prop::sample::select(Port::all().collect::<Vec<_>>()), count)
}

fn covered(field: &Field, symmetry: Symmetry) -> BTreeSet<Cell> {
    let cells = field.placements().into_iter().flat_map(Placement::covered_cells);
    cells.map(|cell| symmetry.cell(Size::new(8, 8).unwrap(), cell)).collect()
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn a_signal_is_the_same_from_both_ends(field in any_field()) {
        for signal in field.signals() {
            prop_assert_eq!(field.probe(signal.exit()), signal.reversed());
        }
    }

    #[test]
    fn turning_the_field_turns_its_signals(field in any_field()) {
        for symmetry in Symmetry::all() {
            let turned = Ondulo::with_answer(field, field.signals()).transformed(symmetry);
            let answer = turned.field().unwrap();
            prop_assert!(turned.given().fits(answer));
            prop_assert_eq!(covered(answer, Symmetry::IDENTITY), covered(&field, symmetry));
        }
    }

    #[test]
    fn files_moves_and_serde_round_trip(field in any_field(), ports in any_ports(0..4)) {
        let signals = || ports.iter().map(|&port| field.probe(port));
        round_trip(&Ondulo::with_answer(field, signals()));
        round_trip(&Ondulo::from_signals(field.modules(), signals()));
        prop_assert_eq!(Move::Submit(field).to_string().parse(), Ok(Move::Submit(field)));
        let json = serde_json::to_string(&field).unwrap();
        prop_assert_eq!(serde_json::from_str::<Field>(&json).unwrap(), field);
    }

    #[test]
    fn no_damage_to_a_file_or_move_causes_a_panic(
        field in any_field(), at in any::<prop::sample::Index>(), typed in "[-0-9a-zé\"{}, =]{0,3}",
    ) {
        let damaged = |mut text: String| {
            let at = at.index(text.len());
            text.replace_range(at..=at, &typed);
            text
        };
        let puzzle = Ondulo::with_answer(field, field.signals().into_iter().take(3));
        if let Ok(read) = Ondulo::parse(&damaged(puzzle.to_document().to_toml())) {
            round_trip(&read);
        }
        if let Ok(step) = damaged(Move::Submit(field).to_string()).parse::<Move>() {
            prop_assert_eq!(step.to_string().parse(), Ok(step));
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn fields_with_the_same_signals_so_far_look_the_same(field in any_field(), ports in any_ports(1..5)) {
        let played = |hidden: Field| {
            let mut game = Game::new(Ondulo::hiding(hidden));
            // A port that is already known is refused, alike in both games.
            let refusals: Vec<_> = ports.iter().map(|&port| game.play(Move::Probe(port))).collect();
            // Laying out the first field itself must not tell which is hidden.
            for (slot, placed) in field.placements().into_iter().enumerate() {
                game.play(Move::Place { slot, at: placed.at(), facing: placed.facing() }).unwrap();
            }
            (game, refusals)
        };
        let seen = |(game, refusals): (Game<Ondulo>, _)| {
            let (state, knowledge) = (game.state(), game.state().knowledge());
            let advice = (Advisor::new().advise(knowledge), game.puzzle().hint(state));
            (game.puzzle().draw(state), game.check(), advice, knowledge.infer(), state.clone(), refusals)
        };
        let first = played(field);
        let other = first.0.state().knowledge().solutions(2).into_iter().find(|other| !other.same_signals(&field));
        prop_assume!(other.is_some());
        prop_assert_eq!(seen(first), seen(played(other.unwrap())));
    }

    #[test]
    fn a_paper_puzzle_is_unique_and_has_no_signal_to_spare(field in any_field(), seed: u64) {
        let puzzle = Ondulo::paper(field, seed, 0);
        let solved = puzzle.solve();
        prop_assert!(solved.solution().unwrap().same_signals(&field) && solved.other().is_none());
        let signals = puzzle.given().signals();
        for dropped in signals {
            let fewer = signals.iter().copied().filter(|signal| signal != dropped);
            prop_assert!(Ondulo::from_signals(field.modules(), fewer).solve().other().is_some());
        }
        prop_assert_eq!(Ondulo::paper(field, seed, 14).given().signals().len(), signals.len().max(14));
    }
}

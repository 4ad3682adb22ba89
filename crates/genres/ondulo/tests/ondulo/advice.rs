use crate::{modules, reference_knowledge};
use quadrille_ondulo::{Advice, Advisor, Ending, Field, Knowledge, Ondulo};

#[test]
fn the_advisor_wins_with_any_mix_of_modules() {
    let mixes = [
        [(3, 3); 4],
        [(1, 0), (1, 1), (1, 2), (1, 3)],
        [(0, 0), (0, 0), (0, 3), (0, 3)],
        [(2, 1); 4],
    ];
    let odd = mixes.map(|mix| Field::random_of(modules(mix), 5));
    for hidden in odd.into_iter().chain([Field::random(5)]) {
        let solved = Ondulo::hiding(hidden).solve();
        assert!(solved.solution().unwrap().same_signals(&hidden));
        assert_eq!(solved.game().unwrap().ending(), Some(Ending::Won));
        assert!(solved.game().unwrap().cost() <= 16);
    }
}

#[test]
fn it_submits_the_last_class_and_has_nothing_to_say_when_none_fits() {
    let mut knowledge = reference_knowledge(10);
    let Some(Advice::Submit(field)) = Advisor::new().advise(&knowledge) else { panic!() };
    assert!(knowledge.fits(&field));
    knowledge.add_rejected(field).unwrap();
    assert_eq!(Advisor::new().advise(&knowledge), None);
}

/// Between two classes a probe costs 1, and a guess 2 times the chance of the lesser.
#[test]
fn between_two_classes_it_guesses_only_if_one_is_likelier() {
    let (mut guesses, mut probes) = (0, 0);
    for hidden in (0..300).map(Field::random) {
        let mut knowledge = Knowledge::new(hidden.modules());
        for signal in hidden.signals() {
            if knowledge.solutions(3).len() == 3 {
                knowledge.add_signal(signal);
            }
        }
        let [first, second] = knowledge.solutions(3)[..] else { continue };
        let size = |field: Field| knowledge.with_signals(field.signals()).count_fields();
        match Advisor::new().advise(&knowledge).unwrap() {
            Advice::Submit(field) => {
                assert!(2 * size(field) > size(first) + size(second));
                guesses += 1;
            }
            Advice::Probe(port) => {
                assert!(size(first) == size(second) && first.probe(port) != second.probe(port));
                probes += 1;
            }
        }
    }
    assert!(guesses > 0 && probes > 0);
}

/// Over every field of a position, so no luck is involved.
#[test]
fn looking_ahead_costs_less_than_the_highest_entropy() {
    fn total(knowledge: &Knowledge, choose: &dyn Fn(&Knowledge) -> Advice) -> u64 {
        match choose(knowledge) {
            Advice::Probe(port) => {
                let outcomes = knowledge.outcomes(port).into_iter();
                outcomes
                    .map(|(signal, fields)| {
                        fields + total(&knowledge.with_signals([signal]), choose)
                    })
                    .sum()
            }
            Advice::Submit(field) => {
                let mut rest = knowledge.clone();
                rest.add_rejected(field).unwrap();
                let wrong = rest.count_fields();
                if wrong == 0 { 0 } else { 2 * wrong + total(&rest, choose) }
            }
        }
    }
    let greedy = |knowledge: &Knowledge| match knowledge.solutions(2)[..] {
        [field] => Advice::Submit(field),
        _ => {
            let doubt = |port| -> f64 {
                knowledge.outcomes(port).iter().map(|&(_, n)| n as f64 * (n as f64).ln()).sum()
            };
            let ports = quadrille_ondulo::Port::all().map(|port| (doubt(port), port));
            Advice::Probe(ports.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1)
        }
    };
    let position = reference_knowledge(6);
    let advised = total(&position, &|knowledge| Advisor::new().advise(knowledge).unwrap());
    assert!(advised < total(&position, &greedy));
}

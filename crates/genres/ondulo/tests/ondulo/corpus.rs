use crate::all_classes;
use quadrille_core::Genre;
use quadrille_ondulo::Ondulo;
use serde_json::{Value, json};

#[test]
#[ignore = "needs ../shared/corpus"]
fn the_corpus_agrees() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/corpus/ondulo.jsonl");
    let corpus = std::fs::read_to_string(path).expect("this test needs ../shared/corpus");
    assert!(!corpus.is_empty());
    for line in corpus.lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let puzzle = Ondulo::parse(line).unwrap();
        let field = puzzle.field().unwrap();
        assert!(puzzle.check_answer(field).unwrap().is_solved());
        let found = json!({
            "verdict": if puzzle.solve().other().is_some() { "multiple" } else { "unique" },
            "fields": puzzle.given().infer().fields(),
            "classes": all_classes(puzzle.given()),
            "all_signals": field.signals(),
        });
        assert_eq!(found, record["meta"], "{}", record["id"]);
    }
}

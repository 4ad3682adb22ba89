//! `hint`, `explain` and `verify --rate` on pencil puzzles.

use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::{POND_SOLUTION, Sandbox, record};

#[test]
fn a_hint_is_drawn_with_its_reason() {
    assert_snapshot!(
        Sandbox::new().write("try.txt", "r2c5 #\nr3c4 #").run("hint pond.toml try.txt")
    );
}

#[test]
fn mistakes_come_first() {
    let sandbox = Sandbox::new();
    assert_snapshot!(sandbox.write("try.txt", "r1c1 #\nr2c5 #").run("hint pond.toml try.txt"));
    let object = sandbox.run("hint pond.toml try.txt --json").object();
    assert_eq!((&object["status"], &object["mistakes"]), (&json!("mistakes"), &json!(["r1c1"])));
}

#[test]
fn a_nudge_gives_no_move_away() {
    let sandbox = Sandbox::new();
    assert_snapshot!(sandbox.run("hint pond.toml --nudge"));
    assert_eq!(sandbox.run("hint pond.toml --nudge --json").object()["step"].get("moves"), None);
    let run = sandbox.write("try.txt", "r1c1 #").run("hint pond.toml try.txt --nudge");
    assert!(run.stdout.contains("1 mistake") && !run.stdout.contains("r1c1"), "{run}");
}

#[test]
fn a_hint_says_when_there_is_nothing_to_add() {
    let sandbox = Sandbox::new();
    sandbox.write("done.txt", POND_SOLUTION).write("open.jsonl", record("akari", ". ."));
    assert_eq!(sandbox.run("hint pond.toml done.txt --json").column("status"), ["solved"]);
    assert_eq!(sandbox.run("hint open.jsonl --json").column("status"), ["stuck"]);
}

#[test]
fn explain_tells_the_whole_path() {
    assert_snapshot!(Sandbox::new().run("explain pond.toml"));
}

#[test]
fn the_moves_of_an_explanation_pass_the_check() {
    let sandbox = Sandbox::new();
    let object = sandbox.run("explain pond.toml --json").object();
    assert_eq!(object["solution"], POND_SOLUTION);
    let steps = object["steps"].as_array().unwrap();
    let moves = steps.iter().flat_map(|step| step["moves"].as_array().unwrap());
    let moves: Vec<&str> = moves.map(|step| step.as_str().unwrap()).collect();
    assert_eq!(
        sandbox.write("moves.txt", moves.join("\n")).run("check pond.toml moves.txt").code,
        0
    );
}

#[test]
fn only_a_unique_puzzle_is_rated() {
    let sandbox = Sandbox::new();
    let records = [record("akari", "."), record("akari", ". ."), record("nurikabe", "1 1")];
    sandbox.write("all.jsonl", records.concat());
    assert_snapshot!(sandbox.run("explain all.jsonl --rate"));
    for command in ["explain", "verify"] {
        let run = sandbox.run(&format!("{command} all.jsonl --rate --json"));
        assert_eq!(run.column("difficulty"), ["easy", "null", "null"], "{run}");
        assert_eq!(
            (&run.column("verdict")[1..], run.code),
            (&["multiple", "none"].map(String::from)[..], 1)
        );
    }
}

#[test]
fn explain_leads_to_the_contradiction() {
    let puzzle = record("akari", "2 . 0 .\n. . . .");
    assert_snapshot!(Sandbox::new().pipe("explain -", &puzzle));
    let run = Sandbox::new().pipe("explain - --json", &puzzle);
    let reply = run.object();
    assert_eq!((run.code, reply["verdict"].as_str()), (1, Some("none")));
    let last = reply["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last["moves"].as_array().unwrap().len(), 0);
    assert_eq!(reply["why"].as_array().unwrap().last(), Some(&last["text"]));
}

#[test]
fn verify_and_explain_give_the_same_rating() {
    let sandbox = Sandbox::new();
    let rating = |command| {
        sandbox.run(&format!("{command} pond.toml --rate --json")).object()["rating"].as_f64()
    };
    assert_eq!(rating("verify").unwrap(), rating("explain").unwrap());
    assert_snapshot!(sandbox.run("verify pond.toml --rate"));
}

//! Ondulo through the commands.

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox};

pub(crate) const SIGNALS: [&str; 7] = [
    "T5 B1 violet",
    "T8 T8 yellow",
    "B2 L7 white",
    "B6 R4 blue",
    "L2 L2 red",
    "L3 L3 red",
    "L5 L5 yellow",
];
pub(crate) const LAY_OUT: &str =
    "place 1 r1c1 top-left\nplace 2 r7c2 top-right\nplace 3 r5c8 vertical\nplace 4 r3c5\n";

/// The modules with the diamond `at` a cell, or all without places.
fn modules(at: Option<&str>) -> Value {
    let mut modules = json!([
        { "shape": "large-triangle", "colour": "red", "at": "r1c1", "facing": "top-left" },
        { "shape": "small-triangle", "colour": "white", "at": "r7c2", "facing": "top-right" },
        { "shape": "bar", "colour": "yellow", "at": "r5c8", "facing": "vertical" },
        { "shape": "diamond", "colour": "blue", "at": at },
    ]);
    for module in modules.as_array_mut().unwrap().iter_mut().filter(|_| at.is_none()) {
        module.as_object_mut().unwrap().retain(|key, _| key == "shape" || key == "colour");
    }
    modules
}

pub(crate) fn file(at: Option<&str>, signals: &[&str]) -> String {
    format!("{}\n", json!({ "genre": "ondulo", "modules": modules(at), "signals": signals }))
}

pub(crate) fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("field.jsonl", file(Some("r3c5"), &[]))
        .write("paper.jsonl", file(None, &SIGNALS))
        .write("open.jsonl", file(None, &SIGNALS[..3]))
        .write("none.jsonl", file(None, &["T1 B1 white", "L4 L4 red", "T1 T1 red"]))
        .write("wrong.jsonl", file(Some("r3c6"), &SIGNALS))
        .write("overlap.jsonl", file(Some("r3c3"), &[]));
    sandbox
}

#[test]
fn each_kind_of_file_gets_its_verdict() {
    let files = "field.jsonl paper.jsonl open.jsonl none.jsonl wrong.jsonl overlap.jsonl";
    let verified = sandbox().run(&format!("verify --json --diagnose {files}"));
    let verdicts = ["unique", "unique", "multiple", "none", "wrong-solution", "invalid"];
    assert_eq!(verified.column("verdict"), verdicts);
    assert_eq!(verified.objects()[0]["solution"], modules(Some("r3c5")));
    assert_eq!(verified.objects()[3]["conflict"], json!(["T1 B1 white", "T1 T1 red"]));
    assert!(verified.column("message")[5].contains("overlap at r3c3"));
    let solved = sandbox().run(&format!("solve --json {files}"));
    assert_eq!(
        solved.column("verdict"),
        ["unique", "unique", "multiple", "none", "unique", "invalid"]
    );
    assert_eq!(solved.objects()[4]["solution"], solved.objects()[1]["solution"]);
}

#[test]
fn a_solution_key_is_judged_too() {
    let with = |at| {
        let mut paper: Value = serde_json::from_str(&file(None, &SIGNALS)).unwrap();
        paper["solution"] = modules(Some(at));
        format!("{paper}\n")
    };
    let run = Sandbox::new().pipe("verify --json -", &["r3c5", "r3c6", "r9c9"].map(with).concat());
    assert_eq!(run.column("verdict"), ["unique", "wrong-solution", "invalid"]);
}

#[test]
fn a_field_is_solved_by_following_the_advice() {
    let sandbox = sandbox();
    let solved = sandbox.run("solve --json field.jsonl").object();
    let signals: Vec<&str> =
        solved["signals"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    assert_eq!(solved["cost"], signals.len());
    assert_eq!(solved["performance"], 120 - 5 * signals.len());
    let positions: String =
        (0..=signals.len()).map(|known| file(None, &signals[..known])).collect();
    let advice = sandbox.pipe("ondulo advise --json -", &positions).objects();
    for (advice, signal) in advice.iter().zip(&signals) {
        assert_eq!(advice["probe"], signal[..2]);
    }
    assert_eq!((&advice[0]["fields"], &advice[0]["classes"]), (&json!(30_696_960), &Value::Null));
    assert_eq!(advice[signals.len()]["submit"], solved["solution"]);
    assert_eq!(sandbox.run("explain --json field.jsonl").object()["signals"], solved["signals"]);
}

#[test]
fn only_a_certain_submission_is_advised_and_a_gamble_is_offered_beside_a_probe() {
    use quadrille::ondulo::{Field, Knowledge};
    let position = |seed| {
        let hidden = Field::random(seed);
        let mut knowledge = Knowledge::new(hidden.modules());
        for signal in hidden.signals() {
            if knowledge.solutions(3).len() == 3 {
                knowledge.add_signal(signal);
            }
        }
        format!(
            "{}\n",
            json!({ "genre": "ondulo", "modules": hidden, "signals": knowledge.signals() })
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("late.jsonl", (0..300).map(position).collect::<String>());
    let advice = sandbox.run("ondulo advise --json late.jsonl").objects();
    for advice in &advice {
        let is_certain = advice["classes"] == 1;
        assert_eq!([advice["submit"].is_array(), advice["probe"].is_null()], [is_certain; 2]);
    }
    let chances: Vec<f64> =
        advice.iter().filter_map(|it| it["gamble"]["chance"].as_f64()).collect();
    assert!(!chances.is_empty() && chances.iter().all(|&chance| chance > 0.5 && chance < 1.0));
}

#[test]
fn a_hint_fails_as_it_does_for_a_pencil_puzzle() {
    let run = sandbox().pipe("hint --json paper.jsonl -", "place 4 r7c7");
    assert_eq!((run.code, &run.object()["status"]), (1, &json!("mistakes")));
    let run = sandbox().run("hint --json none.jsonl");
    assert_eq!((run.code, &run.object()["verdict"]), (1, &json!("none")));
}

#[test]
fn a_nudge_gives_no_move_away() {
    for (moves, words) in [("", "enough to place the"), ("place 4 r7c7", "1 module cannot stay")] {
        let found = sandbox().pipe("hint --nudge --json paper.jsonl -", moves).object();
        assert!(found.to_string().contains(words), "{found}");
        assert_eq!((found.get("mistakes"), found["step"].get("moves")), (None, None));
    }
}

#[test]
fn counting_solutions_counts_classes_and_keeps_to_the_time() {
    let sandbox = sandbox();
    let classes = &sandbox.run("ondulo advise --json open.jsonl").object()["classes"];
    assert_eq!(&sandbox.run("solve --json --count 999999 open.jsonl").object()["count"], classes);
    let run = sandbox.pipe("solve --json --count 99999999 --timeout 0.01 -", &file(None, &[]));
    assert_eq!((run.code, run.column("verdict")), (3, vec!["timeout".to_owned()]));
}

#[test]
fn nothing_tells_two_hidden_fields_apart_until_the_game_is_over() {
    let seen = |at, moves: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("field.jsonl", file(Some(at), &[])).write("moves.txt", moves);
        let commands = [
            "show field.jsonl",
            "show --svg field.jsonl",
            "verify field.jsonl",
            "check field.jsonl",
            "ondulo advise field.jsonl",
            "check field.jsonl moves.txt",
            "hint field.jsonl moves.txt",
        ];
        commands.map(|command| sandbox.run(command).to_string())
    };
    let moves = format!("probe B2\nprobe L2\nprobe T8\n{LAY_OUT}");
    assert_eq!(seen("r3c5", &moves), seen("r3c6", &moves));
    assert_ne!(seen("r3c5", "give up"), seen("r3c6", "give up"));
}

#[test]
fn an_attempt_is_moves_or_a_file_with_the_modules_placed() {
    let sandbox = sandbox();
    let check =
        |puzzle, moves: &str| sandbox.pipe(&format!("check --json {puzzle} -"), moves).object();
    assert_eq!(check("paper.jsonl", LAY_OUT)["status"], "solved");
    assert_eq!(check("field.jsonl", LAY_OUT)["status"], "unfinished");
    let won = check("field.jsonl", &format!("probe T1\n{LAY_OUT}submit"));
    assert_eq!((&won["status"], &won["cost"]), (&json!("solved"), &json!(1)));
    let refused = check("field.jsonl", "probe T5\nprobe B1");
    assert_eq!(refused["message"], "-: line 2, column 1: B1 is already known: B1 T5 violet");
    let run = sandbox.run("check --json paper.jsonl wrong.jsonl");
    assert_eq!((run.code, &run.object()["violations"][0]["rule"]), (1, &json!("signal")));
}

#[test]
fn the_steps_of_an_explanation_solve_the_puzzle() {
    let sandbox = sandbox();
    for puzzle in ["field.jsonl", "paper.jsonl"] {
        let explained = sandbox.run(&format!("explain --json {puzzle}")).object();
        let steps = explained["steps"].as_array().unwrap();
        let moves = steps.iter().flat_map(|step| step["moves"].as_array().unwrap());
        let moves: String = moves.map(|step| format!("{}\n", step.as_str().unwrap())).collect();
        assert_eq!(sandbox.pipe(&format!("check {puzzle} -"), &moves).code, 0);
    }
}

#[test]
fn a_saved_game_is_reviewed() {
    let mut saved: Value = serde_json::from_str(&file(Some("r3c5"), &[])).unwrap();
    saved["game"] =
        json!({ "format": 1, "moves": ["probe T5", "probe T8", "probe B2", "give up"] });
    let verified = Sandbox::new().pipe("verify --json -", &saved.to_string()).object();
    assert_eq!((&verified["verdict"], verified.get("solution")), (&json!("unique"), None));
    insta::assert_snapshot!(Sandbox::new().pipe("explain -", &saved.to_string()));
}

#[test]
fn a_paper_puzzle_is_taught_signal_by_signal() {
    let sandbox = sandbox();
    let words = |command| {
        let text = sandbox.run(command).stdout;
        let prose = text.lines().filter(|line| line.is_ascii() && !line.starts_with("     "));
        format!("$ {command}\n{}\n", prose.collect::<Vec<_>>().join("\n"))
    };
    let commands =
        ["explain paper.jsonl", "hint paper.jsonl", "hint --nudge paper.jsonl", "hint open.jsonl"];
    insta::assert_snapshot!(commands.map(words).join("\n"));
}

#[test]
fn steps_and_their_nudges_have_the_names_of_listed_techniques() {
    let sandbox = sandbox();
    let listed = sandbox.run("techniques ondulo --json").object();
    let is_listed = |step: &Value| {
        listed["techniques"].as_array().unwrap().iter().any(|it| it["name"] == step["name"])
    };
    let explained = sandbox.run("explain --json paper.jsonl").object();
    assert!(explained["steps"].as_array().unwrap().iter().all(is_listed));
    let [hint, nudge] = ["", "--nudge"]
        .map(|flag| sandbox.run(&format!("hint --json paper.jsonl {flag}")).object());
    assert!(is_listed(&hint["step"]));
    assert_eq!(hint["step"]["name"], nudge["step"]["name"]);
}

#[test]
fn drawings() {
    let sandbox = sandbox();
    let commands =
        ["show --solution paper.jsonl", "ondulo advise open.jsonl", "ondulo signals field.jsonl"];
    insta::assert_snapshot!(commands.map(|command| sandbox.run(command).to_string()).join("\n"));
}

#[test]
fn seeds_and_dates_give_the_same_puzzles_again() {
    let sandbox = Sandbox::new();
    let generate = |flags| sandbox.run(&format!("generate ondulo {flags}"));
    for (flags, others) in [("--seed 7", "--seed 8"), ("--daily 2026-03-14", "--daily 2026-03-15")]
    {
        assert_eq!(generate(flags).stdout, generate(flags).stdout);
        assert_ne!(generate(flags).stdout, generate(others).stdout);
    }
    assert_eq!(generate("--daily 2026-02-30").code, 2);
    for flags in ["--daily", "--seed 1 --count 3", "--paper --seed 1 --count 3 --difficulty hard"] {
        assert_eq!(sandbox.pipe("verify --strict -", &generate(flags).stdout).code, 0, "{flags}");
    }
}

#[test]
fn the_collection_is_unique_and_rated_as_its_files_say() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../puzzles/ondulo");
    assert_eq!(run_on("verify --strict", folder).code, 0);
    let labels = run_on("convert --to json", folder).column("difficulty");
    assert_eq!(run_on("explain --rate", folder).column("difficulty"), labels);
}

fn run_on(command: &str, path: &str) -> Run {
    Sandbox::new().command(command).args(["--json", path]).output().unwrap().into()
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn the_corpus_agrees() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/corpus/ondulo.jsonl");
    let corpus = std::fs::read_to_string(path).expect("this test needs ../shared/corpus");
    assert!(!corpus.is_empty());
    let [signals, advice, verified] = ["ondulo signals", "ondulo advise", "verify"]
        .map(|command| run_on(command, path).objects());
    for (index, line) in corpus.lines().enumerate() {
        let meta = &serde_json::from_str::<Value>(line).unwrap()["meta"];
        let listed = meta["fields"].as_u64().unwrap() <= 100_000;
        assert_eq!(signals[index]["signals"], meta["all_signals"]);
        assert_eq!(advice[index]["fields"], meta["fields"]);
        assert_eq!(&advice[index]["classes"], if listed { &meta["classes"] } else { &Value::Null });
        assert_eq!(verified[index]["verdict"], meta["verdict"]);
    }
}

#[test]
fn every_command_keeps_to_the_timeout() {
    let sandbox = sandbox();
    sandbox.write("moves.txt", LAY_OUT);
    for command in [
        "solve field.jsonl",
        "solve paper.jsonl",
        "verify field.jsonl",
        "verify paper.jsonl",
        "check paper.jsonl moves.txt",
        "show --solution paper.jsonl",
        "hint field.jsonl",
        "hint paper.jsonl",
        "explain field.jsonl",
        "explain paper.jsonl",
        "ondulo advise open.jsonl",
        "ondulo signals field.jsonl",
    ] {
        let run = sandbox.run(&format!("{command} --json --timeout 0.000000001"));
        assert_eq!((run.code, &run.object()["verdict"]), (3, &json!("timeout")), "{command}");
    }
    for flags in ["", "--paper", "--difficulty expert"] {
        let run = sandbox.run(&format!("generate ondulo {flags} --timeout 0.000000001"));
        assert!(run.code == 3 && run.stderr.contains("time ran out"), "{run}");
    }
}

#[test]
fn redundant_signals_are_those_without_which_it_stays_unique() {
    let sandbox = sandbox();
    let all = sandbox.run("ondulo signals --json field.jsonl").object();
    let extra = all["signals"][0].as_str().unwrap();
    let signals = [&SIGNALS[..], &[extra]].concat();
    let found = sandbox.pipe("verify --redundant --json -", &file(None, &signals)).object();
    let without = |dropped: &&str| {
        let others: Vec<&str> = signals.iter().copied().filter(|it| it != dropped).collect();
        sandbox.pipe("verify -", &file(None, &others)).code == 0
    };
    let spare: Vec<&str> = signals.iter().copied().filter(without).collect();
    assert!(spare.contains(&extra) && spare.len() < signals.len());
    assert_eq!(found["redundant"], json!(spare));
}

//! Files as contributors send them.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::{POND_SOLUTION, Sandbox};

/// The examples are not ours to ship, so they are read from `../shared`, beside the repository.
#[test]
#[ignore = "needs ../shared/inputs"]
fn every_example_input_gets_its_verdict() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let cases = fs::read_to_string(shared.join("inputs.jsonl"));
    let cases = cases.expect("this test needs ../shared/inputs.jsonl");
    assert!(!cases.is_empty());
    let sandbox = Sandbox::new();
    let verify = |name: &Value, flags: &[&str]| {
        let path = shared.join("inputs").join(name.as_str().unwrap());
        let output = sandbox.command("verify --json").args(flags).arg(path).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let found = verify(&case["file"], &texts(&case["flags"]));
        assert!(
            texts(&case["verdict"]).contains(&found["verdict"].as_str().unwrap()),
            "{case}: {found}"
        );
        let said = format!("{} {}", found["message"], found["warnings"]);
        assert!(texts(&case["says"]).iter().all(|words| said.contains(words)), "{case}: {found}");
        if case["same_as"].is_string() {
            assert_eq!(found["solution"], verify(&case["same_as"], &[])["solution"], "{case}");
        }
    }
}

/// A text, a list of them, or none.
fn texts(value: &Value) -> Vec<&str> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter_map(Value::as_str).collect()
}

#[test]
fn a_spreadsheet_is_verified_and_the_reading_is_told() {
    let sandbox = Sandbox::new();
    sandbox.write("pond.csv", b"\xc9tang\r\n,,,,\r\n4,,,3,\r\n,,,,2\r\n,,,,\r\n");
    let found = sandbox.run("verify --json --genre Nurikabe pond.csv").object();
    assert_eq!([&found["verdict"], &found["solution"]], ["unique", POND_SOLUTION]);
    let warnings = found["warnings"].to_string();
    assert!(
        warnings.contains("`Étang` was read as the title") && warnings.contains("5×4"),
        "{found}"
    );
}

#[test]
fn the_size_of_a_spreadsheet_is_told_but_only_a_guess_fails_strict() {
    let sandbox = Sandbox::new();
    let grid = ",,,,\n4,,,3,\n,,,,2\n,,,,\n";
    sandbox.write("plain.csv", grid).write("titled.csv", format!("Pond\n{grid}"));
    let run = sandbox.run("verify --strict --genre nurikabe --report report.html plain.csv");
    assert!(
        run.code == 0 && run.stderr.starts_with("note: plain.csv: the grid was read as 5×4"),
        "{run}"
    );
    assert!(sandbox.read("report.html").contains("5×4"));
    let run = sandbox.run("verify --strict --json --genre nurikabe plain.csv");
    assert!(run.code == 0 && run.column("warnings")[0].contains("note: the grid"), "{run}");
    assert_eq!(sandbox.run("verify --strict --genre nurikabe titled.csv").code, 1);
}

#[test]
fn the_errors_of_a_grid_and_of_its_solution_come_together() {
    for (genre, grid, solution, errors) in [
        ("nurikabe", "2 q\n. .", ". .\n# z", &["`q` at r1c2", "`z` at r2c2"][..]),
        (
            "nurikabe",
            "2 . .\n. .\n. . .",
            "2 . #\n# # #",
            &["row 2 of `grid`", "`solution` has 2 rows"],
        ),
        ("nurikabe", "2 q\n. .", "2 .\n# #", &["`q` at r1c2"]),
        // The missing end is our doing, so it is not reported.
        ("horse-snake", "o q\n. .", "# #\n. .", &["`q` at r1c2"]),
    ] {
        let file = serde_json::json!({ "genre": genre, "grid": grid, "solution": solution });
        let message =
            &Sandbox::new().pipe("verify --json -", &file.to_string()).column("message")[0];
        assert_eq!(message.lines().count(), errors.len(), "{message}");
        assert!(errors.iter().all(|error| message.contains(error)), "{message}");
    }
}

#[test]
fn the_marks_of_a_pzprv3_file_are_its_solution_and_its_attempt() {
    let sandbox = Sandbox::new();
    for (marks, verdict, status) in [
        ("2 +\n# #", "multiple", "solved"),
        ("2 .\n# .", "wrong-solution", "unfinished"),
        ("2 #\n# .", "wrong-solution", "wrong"),
    ] {
        sandbox.write("saved.txt", format!("pzprv3\nnurikabe\n2\n2\n{marks}\n"));
        assert_eq!(sandbox.run("verify --json saved.txt").column("verdict"), [verdict]);
        assert_eq!(sandbox.run("check --json saved.txt").column("status"), [status]);
    }
}

//! Files as contributors send them.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::{POND, POND_SOLUTION, Sandbox};

/// The examples are not ours to ship, so they are read from `../shared`, beside the repository.
#[test]
#[ignore = "needs ../shared/inputs and ../shared/inbox"]
fn every_example_input_gets_its_verdict() {
    every_case_holds("inputs");
    every_case_holds("inbox");
}

fn every_case_holds(folder: &str) {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let cases = fs::read_to_string(shared.join(format!("{folder}.jsonl")));
    let cases = cases.expect("this test needs ../shared");
    assert!(!cases.is_empty());
    let sandbox = Sandbox::new();
    let verify = |name: &Value, flags: &[&str]| {
        let path = shared.join(folder).join(name.as_str().unwrap());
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
        for key in ["solution", "author"].into_iter().filter(|key| case[key].is_string()) {
            assert_eq!(found[key], case[key], "{case}");
        }
        if case["same_as"].is_string() && found["verdict"] != "invalid" {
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

#[test]
fn a_folder_lists_what_it_skips_and_passes_over_the_files_of_macos() {
    let sandbox = Sandbox::new();
    let grid = ",,,,\n4,,,3,\n,,,,2\n,,,,\n";
    sandbox.write("in/a.csv", grid).write("in/named.csv", format!("genre,nurikabe\n{grid}"));
    sandbox.write("in/._named.toml", b"\0\x05\x16\x07").write("in/.git/config", "");
    sandbox.write("in/b.pdf", "%PDF-").write("in/results.json", r#"{"genre":"tapa"}"#);
    sandbox.write("in/list.json", r#"[{"genre":"shikaku","grid":"1"}]"#);
    let run = sandbox.run("verify --strict --json in");
    assert_eq!(
        (run.code, run.column("input")),
        (0, vec!["in/list.json".into(), "in/named.csv".into()])
    );
    assert!(run.stderr.contains("note: skipped 1 spreadsheet: in/a.csv\n"), "{run}");
    assert!(
        run.stderr.contains("note: skipped 2 other files: in/b.pdf, in/results.json\n"),
        "{run}"
    );
    sandbox
        .write("faulty/a.json", r#"{"genre":"akari","grid":"9 ."}"#)
        .write("faulty/b.csv", "genre,nurikabbe\n1,\n,\n");
    assert_eq!(sandbox.run("verify --json faulty").column("verdict"), ["invalid", "invalid"]);
    let run = sandbox.run("solve --json --genre nurikabe in");
    assert!(run.objects().len() == 3 && !run.stderr.contains("spreadsheet"), "{run}");
}

#[test]
fn a_name_in_another_encoding_is_converted_whole() {
    let sandbox = Sandbox::new();
    let name = b"\x8c\xa9\x96\x7b\x82\xcc\x8d\xec\x8e\xd2";
    sandbox
        .write("a.toml", [b"genre = 'shikaku'\ngrid = '1'\nauthor = '", &name[..], b"'"].concat());
    let run = sandbox.run("convert a.toml --to toml");
    assert!(run.stdout.contains("見本の作者") && run.stderr.contains("Shift_JIS"), "{run}");
    sandbox
        .write("a.jsonl", b"{\"genre\":\"shikaku\",\"grid\":\"1\",\"author\":\"H\xe9l\xe8ne\"}\n");
    for command in ["verify", "show"] {
        let found =
            sandbox.run(&format!("{command} --json --encoding windows-1252 a.jsonl")).object();
        assert!(found["author"] == "Hélène" && found["warnings"].is_null(), "{found}");
    }
    assert_eq!(sandbox.run("verify --encoding klingon a.jsonl").code, 2);
}

#[test]
fn every_reply_has_the_title_and_the_author() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", format!("author = 'Ann'\n{POND}solution = '''\n{POND_SOLUTION}'''"));
    for command in ["solve", "verify", "check", "hint", "explain", "show", "convert --to link"] {
        let found = sandbox.run(&format!("{command} --json a.toml")).object();
        assert_eq!([&found["title"], &found["author"]], ["Pond", "Ann"], "{command}");
    }
}

#[test]
fn an_error_in_an_array_has_its_line_in_the_file() {
    let array = "[\n{\"genre\": \"shikaku\", \"grid\": \"1\"},\n{\"genre\": \"shikaku\",\n\"grid\": \"q\"}\n]";
    let run = Sandbox::new().pipe("verify --json -", array);
    assert_eq!(run.column("line"), ["2", "3"]);
    assert!(run.column("message")[1].starts_with("line 4, column 10"), "{run}");
}

#[test]
fn stars_can_be_given_for_a_grid_that_does_not_say() {
    let grid = "1 1 1 1 2 2 2 2\n".repeat(8);
    let sandbox = Sandbox::new();
    let convert =
        |flags: &str| sandbox.pipe(&format!("convert --to json -g star-battle {flags} -"), &grid);
    assert!(convert("").stderr.contains("--stars"));
    assert_eq!(convert("--stars 2").column("stars"), ["2"]);
}

//! Many puzzles at once: finding them, their order, and the exit code of them all.

use std::io::{BufRead, BufReader, Write};

use insta::assert_snapshot;

use crate::sandbox::{POND, Sandbox, record};

/// Counting the ways to light fifty rooms of two cells takes as long as one cares to wait.
const ENDLESS: &str = "solve --count 1000000000000 --json";

fn fifty_rooms() -> String {
    record("akari", &". . # ".repeat(50))
}

#[test]
fn a_folder_is_searched_in_sorted_order_for_known_names() {
    let sandbox = Sandbox::new();
    for name in ["in/b.toml", "in/a/z.TOML", "in/c/d/e.txt", "in/notes.md"] {
        sandbox.write(name, POND);
    }
    sandbox.write("in/grid.csv", "2,,\n");
    let found = |arguments| sandbox.run(arguments).column("input").join(" ").replace('\\', "/");
    assert_eq!(found("solve in --json"), "in/a/z.TOML in/b.toml in/c/d/e.txt");
    assert!(found("solve in --json --genre nurikabe").ends_with("e.txt in/grid.csv"));
}

#[test]
fn inputs_that_hold_nothing_are_errors() {
    let sandbox = Sandbox::new();
    sandbox.write("in/notes.md", "").write("empty.jsonl", "\n").write("empty.toml", "");
    assert_snapshot!(sandbox.run("solve in empty.jsonl empty.toml missing.toml"));
}

#[test]
fn results_keep_the_order_of_the_input() {
    let island = |cells: usize| record("nurikabe", &format!("{cells}{}", " .".repeat(cells)));
    let sandbox = Sandbox::new();
    sandbox
        .write("all.jsonl", (0..600).map(|index| island(1 + index * 37 % 60)).collect::<String>());
    let [alone, together] =
        [1, 8].map(|jobs| sandbox.run(&format!("solve all.jsonl --json -j {jobs}")));
    assert!(together.column("line").into_iter().eq((1..=600).map(|line| line.to_string())));
    assert_eq!(alone.column("solution"), together.column("solution"));
}

#[test]
fn a_bad_line_is_reported_by_its_number_and_stops_nothing() {
    let good = record("nurikabe", "2 . .");
    let lines = format!("{good}\n{{\"genre\": oops}}\n{}{good}", record("nurikabe", "2 q ."));
    assert_snapshot!(Sandbox::new().write("all.jsonl", lines).run("convert all.jsonl --to link"));
}

#[test]
fn links_are_read_from_arguments_and_from_files() {
    let sandbox = Sandbox::new();
    let link = sandbox.run("convert pond.toml --to link").stdout;
    sandbox.write("links.txt", format!("# Two\n{link}\n{link}"));
    let run = sandbox.run(&format!("solve --json {link} links.txt"));
    assert_eq!(run.column("input"), [link.trim(), "links.txt", "links.txt"]);
    assert_eq!((run.code, run.column("line").join(" ")), (0, "null 2 4".into()));
}

#[test]
fn the_highest_exit_code_applies_but_2_wins_over_3() {
    let sandbox = Sandbox::new();
    sandbox.write("none.jsonl", record("nurikabe", "9 .")).write("slow.jsonl", fifty_rooms());
    let code = |inputs| sandbox.run(&format!("{ENDLESS} --timeout 1 {inputs}")).code;
    assert_eq!(code("pond.toml"), 0);
    assert_eq!(code("none.jsonl pond.toml"), 1);
    assert_eq!(code("slow.jsonl none.jsonl"), 3);
    assert_eq!(code("missing.toml slow.jsonl"), 2);
}

#[test]
fn a_timeout_keeps_the_solution_found_by_then() {
    let object = Sandbox::new().pipe(&format!("{ENDLESS} - --timeout 1"), &fifty_rooms()).object();
    assert_eq!(object["verdict"], "timeout");
    assert!(object["solution"].is_string());
}

#[test]
fn each_line_of_standard_input_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("solve - --json").spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (grid, verdict) in [("2 . .", "unique"), (". 2 .", "multiple")] {
        questions.write_all(record("nurikabe", grid).as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(verdict));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

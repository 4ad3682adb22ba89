//! `complete`.

use crate::sandbox::{Sandbox, record};

const DRAFT: &str = "\
# From Anna.
genre = 'nurikabe'
title = 'Early'
grid = '''
3 . . . .
. . . . ?
. . . . .
. . . . .
. . . . .
'''
";

#[test]
fn a_draft_becomes_a_file_that_verifies_and_its_source_makes_it_again() {
    let sandbox = Sandbox::new();
    let run = sandbox.write("draft.toml", DRAFT).run("complete draft.toml");
    assert_eq!(run.code, 0);
    assert!(run.stdout.contains("# From Anna.") && run.stdout.contains("title = \"Early\""));
    assert!(run.stderr.contains("Chose 1 value: `") && run.stderr.contains("` at r2c5."));
    assert_eq!(sandbox.pipe("verify --strict -", &run.stdout).code, 0);
    let source = sandbox.pipe("convert - --to json", &run.stdout).column("source").remove(0);
    assert_eq!(sandbox.run(source.strip_prefix("quadrille ").unwrap()).stdout, run.stdout);
}

#[test]
fn several_differ_and_are_written_as_generate_writes_them() {
    let sandbox = Sandbox::new();
    sandbox.write("draft.toml", DRAFT);
    let run = |rest| {
        sandbox.run(&format!("complete draft.toml --seed 1 --count 3 --difficulty easy {rest}"))
    };
    let lines = run("--json --jobs 1");
    assert_eq!((lines.column("difficulty"), &*lines.stderr), (vec!["easy".to_owned(); 3], ""));
    assert_eq!(lines.stdout, run("--jobs 3").stdout);
    assert_eq!(run("-o all/").code, 0);
    assert_eq!(sandbox.run("verify --strict --json all").column("verdict"), ["unique"; 3]);
}

#[test]
fn each_failure_has_its_exit_code_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let blank = vec![". ".repeat(40); 40].join("\n");
    for (genre, grid, flags, code, says) in [
        ("nurikabe", "2 ? .\n. . .\n. . .", "", 1, "`?` at r1c2"),
        ("masyu", "? . .\n. q .\n. . .", "", 2, "`q` at r2c2"),
        ("masyu", &blank, "--timeout 0.001", 3, "time ran out"),
    ] {
        let run = sandbox.pipe(&format!("complete - -o out.toml {flags}"), &record(genre, grid));
        assert!(run.code == code && run.stderr.contains(says), "{}", run.stderr);
        assert!(!sandbox.path("out.toml").exists());
    }
}

#[test]
fn the_draft_is_never_overwritten() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.write("draft.toml", DRAFT).run("complete draft.toml -o ./draft.toml").code,
        2
    );
    assert_eq!(sandbox.read("draft.toml"), DRAFT);
}

//! The names of the files that are written: none lies about its format or takes another's place.

use serde_json::json;

use crate::sandbox::{POND, Sandbox};

#[test]
fn a_name_that_promises_another_format_is_refused_before_any_work() {
    let sandbox = Sandbox::new();
    for (arguments, advice) in [
        ("show missing.toml -o a.jpg", ".svg"),
        ("show pond.toml --svg -o a.PNG", ".svg"),
        ("show pond.toml --json -o a.svg", ".json"),
        ("verify pond.toml --report x.pdf", ".html"),
        ("verify pond.toml --report x.svg", ".html"),
        ("verify pond.toml -o x.xlsx", "--json"),
        ("verify pond.toml -o x.html", ".txt"),
        ("solve pond.toml -o a.svg", "`show`"),
        ("solve pond.toml -o a.json", "--json"),
        ("solve pond.toml --json -o a.jsonl.gz", ".jsonl"),
        ("hint pond.toml -o a.jpg", ".txt"),
        ("check pond.toml -o a.docx", ".txt"),
        ("explain pond.toml -o a.pdf", ".txt"),
        ("ondulo signals pond.toml -o a.csv", ".txt"),
        ("convert pond.toml --to json -o a.toml", ".json"),
        ("convert pond.toml --to toml -o a.json", "--to json"),
        ("convert pond.toml --to link -o a.pzprv3", ".txt"),
        ("generate akari -o a.pdf", ".toml"),
        ("generate akari --json -o a.toml", ".json"),
        ("rules akari -o a.pdf", ".txt"),
        ("genres -o a.ods", ".txt"),
        ("man -o quadrille.1.gz", "text"),
        ("completions bash -o a.zip", "text"),
        ("play pond.toml --save a.png", ".toml"),
        ("play pond.toml -o a.zip", ".toml"),
    ] {
        let run = sandbox.run(arguments);
        let is_refused =
            run.stderr.starts_with("error: cannot write") && run.stderr.contains(advice);
        assert!(run.code == 2 && is_refused && run.stdout.is_empty(), "{arguments}: {run}");
        assert_eq!(sandbox.list("."), ["pond.toml"]);
    }
}

#[test]
fn any_other_name_will_do() {
    let sandbox = Sandbox::new();
    for (arguments, names) in [
        ("show pond.toml -o", "a.txt a.out a a.md a.v2"),
        ("show pond.toml --svg -o", "b.svg b.txt b.xml"),
        ("solve pond.toml --json -o", "c.json c.jsonl c.log"),
        ("verify pond.toml --report", "d.html d.HTM d"),
        ("convert pond.toml --to link -o", "e.txt e.csv e.url"),
        ("convert pond.toml --to toml -o", "f.toml f.txt f.png/"),
        ("man -o", "quadrille.1"),
    ] {
        for name in names.split(' ') {
            let run = sandbox.run(&format!("{arguments} {name}"));
            assert!(run.code == 0 && sandbox.path(name).exists(), "{arguments} {name}: {run}");
        }
    }
}

const GRID: &str = "1 . 2 .\n. . . .\n3 . 4 .";

/// Converts a collection of one puzzle, with the id `a`, into `out/`, and gives what was said.
fn convert(sandbox: &Sandbox, title: &str, grid: &str) -> String {
    let line = json!({ "genre": "nurikabe", "id": "a", "title": title, "grid": grid });
    let run =
        sandbox.write("all.jsonl", line.to_string()).run("convert all.jsonl --to toml -o out/");
    assert_eq!(run.code, 0, "{run}");
    run.stderr
}

#[test]
fn converting_into_a_folder_overwrites_no_other_file() {
    let first = Sandbox::new();
    convert(&first, "One", GRID);
    let ours = first.read("out/a.toml");
    for held in [
        "[package]\nname = 'a'\n".to_owned(),
        POND.to_owned(),
        ours.replace("1 . 2 .", ". 5 . 6"),
        ours.replace("nurikabe", "shikaku"),
        ours.replace("1 . 2", "1 . 5").replace("One", "Two"),
        format!("# Ask the author.\n{ours}"),
        format!("notes = 'Mine'\n{ours}"),
        format!("{ours}[game]\nformat = 1\nmoves = ['r1c2 #']\n"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("out/a.toml", &held);
        for _ in 0..2 {
            assert!(convert(&sandbox, "One", GRID).contains("a-2.toml"), "{held}");
            assert_eq!(sandbox.list("out"), ["a-2.toml", "a.toml"]);
            assert_eq!([sandbox.read("out/a.toml"), sandbox.read("out/a-2.toml")], [&*held, &ours]);
        }
    }
}

#[test]
fn converting_again_replaces_the_same_puzzle_even_after_an_edit() {
    let sandbox = Sandbox::new();
    let edited = GRID.replace('4', "5");
    for (title, grid) in [("One", GRID), ("One", GRID), ("Two", GRID), ("Two", &edited)] {
        assert_eq!(convert(&sandbox, title, grid), "");
        assert_eq!(sandbox.list("out"), ["a.toml"]);
        let file = sandbox.read("out/a.toml");
        assert!(file.contains(title) && file.contains(grid), "{file}");
    }
}

#[test]
fn converting_again_loses_no_edit_of_the_file() {
    let sandbox = Sandbox::new();
    let line = |grid: &str| {
        json!({ "genre": "nurikabe", "id": "a", "notes": "first", "grid": grid }).to_string()
    };
    let convert = |grid: &str| {
        sandbox.write("all.jsonl", line(grid)).run("convert all.jsonl --to toml -o out/").stderr
    };
    assert_eq!(convert(GRID), "");
    sandbox.write("out/a.toml", sandbox.read("out/a.toml").replace("first", "mine"));
    assert!(convert(GRID).contains("a-2.toml") && sandbox.read("out/a.toml").contains("mine"));
    // Without a title, one clue in four is too much of a difference.
    assert!(convert(&GRID.replace('4', "5")).contains("a-3.toml"));
}

#[cfg(unix)]
#[test]
fn a_link_to_nowhere_keeps_its_name() {
    let sandbox = Sandbox::new();
    let generate = || sandbox.run("generate shikaku --size 4 --seed 1 -o out/").stdout;
    let made = sandbox.path(generate().trim());
    std::fs::remove_file(&made).unwrap();
    for link in [made.clone(), sandbox.path("out/a.toml")] {
        std::os::unix::fs::symlink("nowhere", link).unwrap();
    }
    assert!(generate().ends_with("-2.toml\n") && made.is_symlink());
    assert!(convert(&sandbox, "One", GRID).contains("a-2.toml"));
}

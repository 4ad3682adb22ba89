//! The JSON and the exit code of every command, for a pencil genre and for Ondulo. Scripts rely on
//! them, so a snapshot here may gain keys or change its sentences, and nothing else.

use serde_json::Value;

use crate::ondulo::{LAY_OUT, SIGNALS, file};
use crate::sandbox::{POND, POND_SOLUTION, Sandbox, record};

/// Each command with its exit code and its objects, whose keys are sorted and whose times are hidden.
fn transcript(sandbox: &Sandbox, commands: &str) -> String {
    let mut text = String::new();
    for command in commands.lines().map(str::trim).filter(|command| !command.is_empty()) {
        let run = sandbox.run(&format!("{command} --json"));
        text += &format!("$ {command}\nexit {}\n", run.code);
        for mut object in run.objects() {
            if let Some(ms) = object.get_mut("ms") {
                assert!(ms.is_number());
                *ms = "_".into();
            }
            text += &format!("{object}\n");
        }
    }
    text
}

fn pencil_files() -> Sandbox {
    let solved = |solution: &str| format!("{POND}solution = '''\n{solution}\n'''\n");
    let game = |moves| format!("{POND}[game]\nformat = 1\nmoves = {moves}\n");
    let sandbox = Sandbox::new();
    sandbox
        .write("solved.toml", solved(POND_SOLUTION))
        .write("wrong.toml", solved(&POND_SOLUTION.replacen('.', "#", 1)))
        .write("garbled.toml", solved("# q"))
        .write("open.jsonl", record("nurikabe", ". 2 ."))
        .write("none.jsonl", record("nurikabe", "2 2 ."))
        .write("reading.jsonl", record("tapa", "? . 0"))
        .write("snail.jsonl", record("snail", ". . .\n. . .\n. . ."))
        .write("bad.toml", "genre = 'nurikabe'\nid = 'b'\ngrid = '2 q .'\n")
        .write("typo.toml", format!("titel = 'Pond'\n{POND}"))
        .write("grid.csv", ",,\n2,,\n")
        .write(
            "links.txt",
            "https://puzz.link/p?nurikabe/3/1/2h\n\nnurikabe/3/1/h2\nsudoku/4/4/v\n",
        )
        .write("game.toml", game("['r1c2 #; r1c3 #']"))
        .write("illegal.toml", game("['r2c1 #']"))
        .write("right.txt", "r1c2 #\n")
        .write("mistaken.txt", "r3c2 #\nr3c3 #\nr4c2 #\nr4c3 #\n")
        .write("finished.txt", POND_SOLUTION)
        .write("nonsense.txt", "r1c1 q\n");
    sandbox
}

fn ondulo_files() -> Sandbox {
    let game = |moves: &[&str]| {
        let mut saved: Value = serde_json::from_str(&file(Some("r3c5"), &[])).unwrap();
        saved["game"] = serde_json::json!({ "format": 1, "moves": moves });
        saved.to_string()
    };
    let sandbox = crate::ondulo::sandbox();
    sandbox
        .write("answered.jsonl", file(Some("r3c5"), &SIGNALS))
        .write("game.jsonl", game(&["probe T5", "probe T8", "probe B2"]))
        .write("over.jsonl", game(&["probe T5", "give up"]))
        .write("illegal.jsonl", game(&["probe T9"]))
        .write("laid.txt", LAY_OUT)
        .write("won.txt", format!("probe T1\n{LAY_OUT}submit"))
        .write("mistaken.txt", "place 4 r7c7")
        .write("nonsense.txt", "probe T5\nprobe B1");
    sandbox
}

/// One test for each list of commands.
macro_rules! transcripts {
    ($($name:ident($files:expr): $commands:literal)*) => {$(
        #[test]
        fn $name() {
            insta::assert_snapshot!(transcript(&$files, $commands));
        }
    )*};
}

transcripts! {
    pencil_solve(pencil_files()): "
        solve pond.toml garbled.toml typo.toml links.txt
        solve open.jsonl --count 5
        solve open.jsonl --count 1
        solve none.jsonl
        solve bad.toml missing.toml
        solve grid.csv --genre nurikabe
        solve pond.toml --timeout 0.000000001"
    pencil_verify(pencil_files()): "
        verify solved.toml --rate --redundant
        verify wrong.toml open.jsonl none.jsonl reading.jsonl
        verify wrong.toml open.jsonl none.jsonl reading.jsonl --diagnose
        verify open.jsonl --diagnose --diagnose-timeout 0.000000001
        verify pond.toml typo.toml
        verify pond.toml typo.toml --strict
        verify links.txt garbled.toml bad.toml
        verify pond.toml --timeout 0.000000001"
    pencil_check(pencil_files()): "
        check solved.toml
        check wrong.toml
        check pond.toml
        check game.toml
        check illegal.toml
        check garbled.toml finished.txt
        check pond.toml right.txt
        check pond.toml mistaken.txt
        check pond.toml nonsense.txt
        check pond.toml missing.txt
        check pond.toml game.toml
        check pond.toml solved.toml
        check pond.toml bad.toml
        check open.jsonl game.toml"
    pencil_hint(pencil_files()): "
        hint pond.toml
        hint pond.toml --nudge
        hint game.toml
        hint pond.toml mistaken.txt
        hint pond.toml mistaken.txt --nudge
        hint pond.toml finished.txt
        hint pond.toml nonsense.txt
        hint open.jsonl
        hint none.jsonl
        hint pond.toml --timeout 0.000000001"
    pencil_explain(pencil_files()): "
        explain pond.toml
        explain pond.toml --rate
        explain open.jsonl none.jsonl
        explain open.jsonl --rate
        explain pond.toml --timeout 0.000000001"
    pencil_show(pencil_files()): "
        show pond.toml
        show pond.toml --solution --coordinates --ascii
        show wrong.toml --solution
        show open.jsonl --solution --svg
        show none.jsonl --solution
        show pond.toml --solution --timeout 0.000000001"
    pencil_convert(pencil_files()): "
        convert solved.toml game.toml --to toml
        convert typo.toml links.txt --to json
        convert garbled.toml reading.jsonl snail.jsonl --to link"
    pencil_generate(Sandbox::new()): "
        generate nurikabe --size 5x4 --seed 1 --count 2
        generate nurikabe --size 5 --seed 1 --difficulty easy
        generate star-battle --size 5 --seed 1 --stars 1 --rate
        generate nurikabe --size 2
        generate nurikabe --paper
        generate nurikabe --seed 1 --timeout 0.000000001"
    genres_and_rules(Sandbox::new()): "
        genres
        rules nurikabe
        rules ondulo
        play nurikabe"
    ondulo_techniques(Sandbox::new()): "techniques ondulo"
    ondulo_solve(ondulo_files()): "
        solve field.jsonl paper.jsonl wrong.jsonl
        solve open.jsonl --count 5
        solve open.jsonl --count 1
        solve paper.jsonl none.jsonl --count 5
        solve overlap.jsonl
        solve field.jsonl --timeout 0.000000001"
    ondulo_verify(ondulo_files()): "
        verify field.jsonl answered.jsonl paper.jsonl game.jsonl
        verify field.jsonl paper.jsonl --rate
        verify open.jsonl none.jsonl wrong.jsonl
        verify open.jsonl none.jsonl wrong.jsonl --diagnose
        verify overlap.jsonl"
    ondulo_check(ondulo_files()): "
        check field.jsonl
        check wrong.jsonl
        check paper.jsonl
        check game.jsonl
        check illegal.jsonl
        check paper.jsonl laid.txt
        check paper.jsonl wrong.jsonl
        check paper.jsonl open.jsonl
        check paper.jsonl game.jsonl
        check paper.jsonl pond.toml
        check field.jsonl game.jsonl
        check field.jsonl won.txt
        check field.jsonl nonsense.txt"
    ondulo_hint(ondulo_files()): "
        hint field.jsonl
        hint field.jsonl --nudge
        hint game.jsonl
        hint over.jsonl
        hint paper.jsonl
        hint paper.jsonl --nudge
        hint paper.jsonl mistaken.txt
        hint paper.jsonl mistaken.txt --nudge
        hint paper.jsonl laid.txt
        hint none.jsonl"
    ondulo_explain(ondulo_files()): "
        explain field.jsonl paper.jsonl game.jsonl
        explain field.jsonl paper.jsonl game.jsonl --rate
        explain open.jsonl none.jsonl
        explain field.jsonl --timeout 0.000000001"
    ondulo_show(ondulo_files()): "
        show field.jsonl
        show over.jsonl --ascii
        show paper.jsonl --solution
        show wrong.jsonl --solution
        show open.jsonl --solution
        show none.jsonl --solution
        show game.jsonl --svg"
    ondulo_convert(ondulo_files()): "
        convert answered.jsonl --to toml
        convert game.jsonl --to json
        convert paper.jsonl --to link"
    ondulo_generate(Sandbox::new()): "
        generate ondulo --seed 1 --count 2
        generate ondulo --seed 1 --rate --size 8
        generate ondulo --seed 1 --paper --difficulty hard
        generate ondulo --daily 2026-03-14
        generate ondulo --daily 2026-03-14 --paper
        generate ondulo --size 9
        generate ondulo --stars 2"
    ondulo_tools(ondulo_files()): "
        ondulo signals field.jsonl
        ondulo signals paper.jsonl pond.toml
        ondulo advise open.jsonl paper.jsonl game.jsonl
        ondulo advise none.jsonl
        ondulo advise pond.toml"
}

//! Writing files whole or not at all, and what goes wrong with files and pipes.

use crate::sandbox::{POND, Run, Sandbox, record};

#[test]
fn output_goes_to_the_file_and_leaves_nothing_else() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("solve pond.toml --output result");
    assert_eq!((run.code, run.stdout), (0, String::new()));
    assert_eq!(sandbox.read("result"), sandbox.run("solve pond.toml").stdout);
    assert_eq!(sandbox.list("."), ["pond.toml", "result"]);
}

#[test]
fn a_file_can_be_formatted_in_place() {
    let sandbox = Sandbox::new();
    sandbox.write("pond.toml", POND.replace(". . . . .", "-  -  -  -  -"));
    assert_eq!(sandbox.run("convert pond.toml --to toml --output pond.toml").code, 0);
    assert!(sandbox.read("pond.toml").contains("\n. . . . .\n4 . . 3 .\n"));
}

#[test]
fn a_failed_run_loses_nothing() {
    let sandbox = Sandbox::new();
    let mixed = record("nurikabe", "2 . .") + &record("nurikabe", "2 q .");
    sandbox.write("mixed.jsonl", &mixed).write("old", "kept");
    for arguments in [
        "convert mixed.jsonl --to json --output mixed.jsonl",
        "convert missing.toml --to json --output old",
        "show missing.toml --svg --output new.svg",
        "convert pond.toml pond.toml --to toml --output old",
        "convert pond.toml --to toml --output .",
        "verify --report pond.toml mixed.jsonl",
        "verify pond.toml --report old --output old",
        "solve pond.toml --output no/such/folder",
    ] {
        let run = sandbox.run(arguments);
        assert!(run.code == 2 && run.stderr.starts_with("error: "), "{arguments}: {run}");
        assert_eq!(sandbox.list("."), ["mixed.jsonl", "old", "pond.toml"]);
        let contents = ["mixed.jsonl", "old", "pond.toml"].map(|name| sandbox.read(name));
        assert_eq!(contents, [&mixed, "kept", POND]);
    }
}

#[test]
fn a_collection_is_split_into_files_that_stay_in_their_folder() {
    let sandbox = Sandbox::new();
    let with_id =
        |id| format!("{{\"id\": \"{id}\", \"genre\": \"nurikabe\", \"grid\": \"2 . .\"}}\n");
    let lines = with_id("a") + &with_id("A") + &with_id("../up") + &record("nurikabe", "1 .");
    assert_eq!(
        sandbox.write("all.jsonl", lines).run("convert all.jsonl --to toml -o out/").code,
        0
    );
    assert_eq!(sandbox.list("out"), ["A-2.toml", "a.toml", "all-4.toml", "up.toml"]);
    assert_eq!(sandbox.run("verify out").code, 0);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("all.jsonl", record("nurikabe", "2 . .").repeat(5000));
    for arguments in ["solve all.jsonl", "verify all.jsonl --json", "genres", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(sandbox.command(arguments).stdout(writer).output().unwrap());
        assert_eq!((run.code, run.stderr.as_str()), (2, ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let redirected = sandbox.command("solve pond.toml").stdout(full).output().unwrap().into();
    for run in [redirected, sandbox.run("verify pond.toml --report /dev/full")] {
        assert!(run.code == 2 && run.stderr.contains("no space left"), "{run}");
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_symlink_loop_is_walked_once_and_a_dead_link_is_reported() {
        let sandbox = Sandbox::new();
        sandbox.write("in/deep/pond.toml", POND);
        symlink("..", sandbox.path("in/deep/up")).unwrap();
        let run = sandbox.run("verify in --json");
        assert_eq!((run.code, run.column("input")), (0, vec!["in/deep/pond.toml".to_owned()]));

        symlink("circle.toml", sandbox.path("in/circle.toml")).unwrap();
        symlink("nowhere", sandbox.path("in/absent.toml")).unwrap();
        let run = sandbox.run("verify in --json");
        assert_eq!(
            (run.code, run.column("verdict").join(" ")),
            (2, "invalid invalid unique".into())
        );
    }

    #[test]
    fn replacing_a_file_keeps_its_mode_and_the_links_to_it() {
        let sandbox = Sandbox::new();
        sandbox.write("real", "old");
        fs::set_permissions(sandbox.path("real"), Permissions::from_mode(0o640)).unwrap();
        symlink("real", sandbox.path("link")).unwrap();
        assert_eq!(sandbox.run("convert pond.toml --to link --output link").code, 0);
        assert!(sandbox.path("link").is_symlink() && sandbox.read("real").contains("nurikabe"));
        assert_eq!(fs::metadata(sandbox.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file() {
        let sandbox = Sandbox::new();
        sandbox.write("all.jsonl", record("nurikabe", "2 . .").repeat(5000)).write("old", "kept");
        // With the signal ignored, a limit on file size fails writes as a full disk does.
        let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" solve all.jsonl --json --output old";
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_quadrille")]).current_dir(sandbox.path("."));
        let run = Run::from(shell.output().unwrap());
        assert!(run.code == 2 && run.stderr.contains("cannot write old"), "{run}");
        assert_eq!((sandbox.read("old"), sandbox.list(".").len()), ("kept".into(), 3));
    }
}

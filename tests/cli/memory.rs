//! A puzzle that is too large for the memory stops nothing else.

use crate::sandbox::{Sandbox, record};

/// A large board between two small ones.
fn batch() -> Sandbox {
    let large = record("fillomino", &(". ".repeat(256) + "\n").repeat(256));
    let (small, sandbox) = (record("nurikabe", "2 . ."), Sandbox::new());
    sandbox.write("all.jsonl", [&*small, &large, &small].concat());
    sandbox
}

#[test]
fn every_command_that_solves_takes_a_limit() {
    let sandbox = batch();
    let run = sandbox.run("verify all.jsonl --json --memory 8M");
    assert_eq!((run.code, run.column("verdict").join(" ")), (3, "unique too-large unique".into()));
    for command in ["solve", "verify", "explain", "hint", "show --solution"] {
        let code = |size| sandbox.run(&format!("{command} pond.toml --memory {size}")).code;
        assert_eq!(["1K", "2GiB", "64", "lots"].map(code), [3, 0, 0, 2], "{command}");
    }
    assert_eq!(sandbox.run("generate akari --seed 1 --memory 1K").code, 3);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_keeps_within_the_limits_of_the_process() {
    let sandbox = batch();
    for limit in ["-v 409600", "-d 204800"] {
        for command in ["verify", "solve --jobs 8", "solve --memory 2G", "explain"] {
            let script = format!("ulimit {limit}; exec \"$0\" {command} all.jsonl --json");
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_quadrille")]);
            let run =
                crate::sandbox::Run::from(shell.current_dir(sandbox.path(".")).output().unwrap());
            let is_too_large: Vec<_> =
                run.column("verdict").iter().map(|it| it == "too-large").collect();
            assert_eq!((run.code, is_too_large), (3, vec![false, true, false]), "{script}");
        }
    }
}

//! The marks of a pzprv3 file are judged as puzz.link judges them.

use crate::sandbox::Sandbox;

#[test]
fn borders_and_unwritten_numbers_count_as_they_do_on_puzz_link() {
    let sandbox = Sandbox::new();
    for (file, status) in [
        // A `?` cannot be written in, and full groups need no borders.
        ("fillomino/2/3/1 2 -/3 . ./. . ./. 3 3/0 0/0 0/0 0 0", "solved"),
        ("fillomino/2/3/1 2 -/3 . ./. . ./. 3 ./0 0/0 0/0 0 0", "unfinished"),
        // The rest would be a second 2 beside the first, which nobody has claimed.
        ("fillomino/1/4/2 . . ./. 2 . ./0 0 0", "unfinished"),
        ("fillomino/2/3/1 2 ./3 . ./. . 2/. 3 3/1 0/0 0/1 1 1", "solved"),
        ("fillomino/2/3/1 2 ./3 . ./. . 2/. 3 3/1 1/0 0/1 1 1", "wrong"),
        ("fillomino/1/2/2 2/. ./1", "wrong"),
        ("fillomino/2/2/4 ./. ./. ./. ./1/0/0 0", "wrong"),
        ("tentaisho/2/3/...../..1../...../0 1/0 0/0 0 0", "solved"),
        ("tentaisho/2/3/...../..1../...../0 0/0 0/0 1 0", "wrong"),
        ("tentaisho/2/2/.../.1./.../0/1/0 0", "wrong"),
        ("tentaisho/2/2/.../1.1/.../1/0/0 0", "unfinished"),
        ("shikaku/2/2/4 ./. ./1/0/0 0", "wrong"),
    ] {
        let run = sandbox.pipe("check --json -", &format!("pzprv3/{file}/"));
        assert_eq!(run.object()["status"], status, "{file}: {run}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn check_agrees_with_the_tests_of_pzprjs() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/links/pzprjs-checks.jsonl");
    let (sandbox, mut judged) = (Sandbox::new(), 0);
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let run = sandbox.pipe("check --json -", case["pzprv3"].as_str().unwrap());
        // Its tests ask for a number in every cell of a Fillomino, which puzz.link does not.
        let is_strict = case["genre"] == "fillomino" && case["code"] == "ceNoNum";
        if run.code != 2 {
            assert_eq!(run.code == 0, case["expect"] == "solved" || is_strict, "{case}");
            judged += 1;
        }
    }
    assert!(judged >= 86, "{judged}");
}

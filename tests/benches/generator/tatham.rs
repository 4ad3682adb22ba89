//! The six genres that Simon Tatham's collection also generates.

use std::path::Path;
use std::process::Command;

use crate::{LEVELS, median};

/// Our genre, his program, and his parameters for each of [`LEVELS`] that he has.
const RIVALS: [(&str, &str, [Option<&str>; 4]); 6] = [
    ("akari", "lightup", [None, Some("10x10b20s2d0"), Some("10x10b20s2d1"), Some("10x10b20s2d2")]),
    ("fillomino", "filling", [Some("10x10"), None, None, None]),
    ("galaxies", "galaxies", [Some("10x10dn"), None, None, Some("10x10du")]),
    ("masyu", "pearl", [None, Some("10x10de"), Some("10x10dt"), None]),
    ("shikaku", "rect", [Some("10x10"), None, None, None]),
    ("slitherlink", "loopy", [None, Some("10x10t0de"), Some("10x10t0dn"), Some("10x10t0dh")]),
];

/// The rows of the table for one genre, given our median at each of [`LEVELS`].
pub(crate) fn rows(folder: &Path, id: &str, ours: [f64; 4], seeds: u64) -> String {
    let Some((_, game, presets)) = RIVALS.iter().find(|rival| rival.0 == id) else {
        return String::new();
    };
    let row = |index: usize| {
        let (preset, ours) = (presets[index]?, ours[index]);
        let level = LEVELS[index].map_or("any", |level| level.name());
        let his = median(times(folder, game, preset, seeds));
        Some(format!(
            "| {id} | {level} | {game} {preset} | {his:.1} | {ours:.1} | {:.2} |\n",
            his / ours
        ))
    };
    (0..LEVELS.len()).filter_map(row).collect()
}

/// The CPU milliseconds that his program reports for each puzzle, which leave out its start-up.
fn times(folder: &Path, game: &str, preset: &str, seeds: u64) -> Vec<f64> {
    let program = [format!("sgt-{game}"), game.to_owned()].map(|name| folder.join(name));
    let program = program.iter().find(|path| path.exists());
    let output =
        Command::new(program.unwrap_or_else(|| panic!("{} has no {game}", folder.display())))
            .args(["--generate", &seeds.to_string(), "--time-generation", &format!("{preset}#1")])
            .output()
            .expect("his program runs");
    let seconds = |line: &str| line.rsplit_once(": ")?.1.parse::<f64>().ok();
    let text = String::from_utf8_lossy(&output.stdout);
    let times: Vec<f64> = text.lines().filter_map(seconds).map(|seconds| seconds * 1e3).collect();
    assert_eq!(times.len() as u64, seeds, "{game} printed {output:?}");
    times
}

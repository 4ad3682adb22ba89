//! The six genres that Simon Tatham's collection also generates.

use std::path::Path;
use std::process::Command;

use quadrille::engine::{Limits, solve};
use quadrille::generator::Difficulty;
use quadrille::{PuzzleFile, formats};

use crate::{LEVELS, Trial, level_of, median};

pub(crate) const HEADING: &str = "| genre | Tatham's | level | of his | his ms | our ms | his / ours \
                                  | with no level asked |";

/// Our genre, his program, and his parameters for each of his levels.
const RIVALS: [(&str, &str, &[&str]); 6] = [
    ("akari", "lightup", &["10x10b20s2d0", "10x10b20s2d1", "10x10b20s2d2"]),
    ("fillomino", "filling", &["10x10"]),
    ("galaxies", "galaxies", &["10x10dn", "10x10du"]),
    ("masyu", "pearl", &["10x10de", "10x10dt"]),
    ("shikaku", "rect", &["10x10"]),
    ("slitherlink", "loopy", &["10x10t0de", "10x10t0dn", "10x10t0dh"]),
];

/// The rows of the table for one genre. Each sets one of his levels against ours at the level that
/// our tutor gives most of his puzzles, and against ours with no level if most of those get it too.
pub(crate) fn rows(folder: &Path, id: &str, ours: &[Trial; 4], seeds: u64) -> String {
    let Some(&(_, game, presets)) = RIVALS.iter().find(|rival| rival.0 == id) else {
        return String::new();
    };
    let ungraded = commonest(ours[0].made.iter().map(|it| level_of(it.puzzle(), it.solution())));
    let row = |preset: &&str| {
        let run = |flags| run(folder, game, preset, seeds, flags);
        let (level, count) = commonest(run(&[]).iter().map(|id| level_of_his(game, id)));
        // The times that his program reports are CPU time, and leave out its start-up.
        let ms = |line: &String| Some(line.rsplit_once(": ")?.1.parse::<f64>().ok()? * 1e3);
        let his = median(run(&["--time-generation"]).iter().filter_map(ms).collect());
        let graded = ours[LEVELS.iter().position(|&it| it == Some(level))?].median();
        let other = (ungraded.0 == level).then(|| format!("{:.2}", his / ours[0].median()));
        Some(format!(
            "| {id} | {game} {preset} | {level} | {count} of {seeds} | {his:.1} | {graded:.1} \
             | {:.2} | {} |\n",
            his / graded,
            other.unwrap_or_default(),
        ))
    };
    presets.iter().filter_map(row).collect()
}

/// The level that most have, and how many have it.
fn commonest(levels: impl Iterator<Item = Difficulty>) -> (Difficulty, usize) {
    let levels: Vec<Difficulty> = levels.collect();
    let counted = |level| (level, levels.iter().filter(|&&other| other == level).count());
    Difficulty::ALL.map(counted).into_iter().max_by_key(|&(_, count)| count).expect("four levels")
}

fn level_of_his(game: &str, id: &str) -> Difficulty {
    let input = formats::read(&format!("{game}:{id}"), None, None).expect("a game ID");
    let file = PuzzleFile::from_document(input.document().clone()).expect("a puzzle");
    let puzzle = file.puzzle().as_pencil().expect("a pencil puzzle");
    level_of(puzzle, solve(puzzle, &Limits::none()).solution().expect("a solution"))
}

/// The line that his program prints for each of its first puzzles from seed 1.
fn run(folder: &Path, game: &str, preset: &str, seeds: u64, flags: &[&str]) -> Vec<String> {
    let program = [format!("sgt-{game}"), game.to_owned()].map(|name| folder.join(name));
    let program = program.iter().find(|path| path.exists());
    let output =
        Command::new(program.unwrap_or_else(|| panic!("{} has no {game}", folder.display())))
            .args(["--generate", &seeds.to_string()])
            .args(flags)
            .arg(format!("{preset}#1"))
            .output()
            .expect("his program runs");
    let lines: Vec<_> = String::from_utf8_lossy(&output.stdout).lines().map(String::from).collect();
    assert_eq!(lines.len() as u64, seeds, "{game} printed {output:?}");
    lines
}

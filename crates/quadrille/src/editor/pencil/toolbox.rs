//! The tools, keys and settings that follow from a genre's statement, with their words.

use quadrille_core::controls::Key;
use quadrille_core::editing::{Number, Setting, Tool};
use quadrille_core::{IllegalMove, Value};
use quadrille_grid::Dir;

use super::{EditableGenre, PencilClues, SYMMETRIES};
use crate::editor::clues::{Edited, Hand};
use crate::editor::view::{Choice, Toolbox};

pub(super) const HOLE_KEY: char = 'h';
pub(super) const OPEN_AREA_KEY: char = 'a';
pub(super) const CORNER_KEY: char = 'c';
const FLAG_VALUES: [&str; 2] = ["no", "yes"];
/// In the order of `Dir::ALL`.
const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];

/// A tool for the pointer.
#[derive(Clone, Copy, Debug)]
pub(super) enum PointerTool {
    Own(&'static Tool),
    /// A clue whose value is to be chosen.
    OpenClue,
    /// A region that is still to be divided.
    OpenArea,
}

pub(super) fn pointers(genre: &EditableGenre) -> Vec<PointerTool> {
    let own = genre.editing.tools.iter().filter(|tool| !matches!(tool, Tool::Arrow(_)));
    let open_clue = genre.editing.spelling.map(|_| PointerTool::OpenClue);
    own.map(PointerTool::Own)
        .chain(open_clue)
        .chain(genre.borders().map(|_| PointerTool::OpenArea))
        .collect()
}

pub(super) fn in_hand(genre: &EditableGenre, hand: &Hand) -> PointerTool {
    pointers(genre).get(hand.tool).copied().unwrap_or(PointerTool::OpenClue)
}

impl PointerTool {
    pub(super) fn as_number(self) -> Option<&'static Number> {
        if let PointerTool::Own(Tool::Number(number)) = self { Some(number) } else { None }
    }

    /// Its name, and how to use it.
    fn words(self, genre: &EditableGenre) -> (&'static str, &'static str) {
        const TOGGLES: &str = "Tap a cell to put it there or take it away, or drag over several.";
        match self {
            PointerTool::Own(&Tool::Symbol(name, ..)) => (name, TOGGLES),
            PointerTool::Own(Tool::Number(number)) if genre.has_arrows() => {
                (number.name, "Tap a cell and type its number. Drag from it to point its arrow.")
            }
            PointerTool::Own(Tool::Number(number)) if number.side.is_some() => {
                (number.name, "Tap one half of a block, and type its sum.")
            }
            PointerTool::Own(Tool::Number(number)) => {
                (number.name, "Tap a cell, and type its number.")
            }
            PointerTool::Own(Tool::Centre(_)) => {
                ("Centre", "Tap the middle of a cell, an edge or a corner.")
            }
            PointerTool::Own(Tool::Borders(_)) => {
                ("Border", "Drag along the grid lines, or over the cells of a new region.")
            }
            PointerTool::Own(Tool::Line) => ("Line", "Tap an edge, or drag along the grid lines."),
            PointerTool::Own(_) => ("Hole", TOGGLES),
            PointerTool::OpenClue => {
                ("?", "Tap where a clue is to be. Completing the draft chooses it.")
            }
            PointerTool::OpenArea => {
                ("To divide", "Tap a region that completing the draft may divide.")
            }
        }
    }

    fn bindings(self, genre: &EditableGenre) -> Vec<(String, String)> {
        let name = self.words(genre).0.to_lowercase();
        let pair = |keys: &dyn ToString, meaning: &str| (keys.to_string(), meaning.to_owned());
        let push = |meaning: &str| pair(&"Shift+arrows", meaning);
        let has_several_numbers =
            pointers(genre).iter().filter_map(|it| it.as_number()).count() > 1;
        match self {
            PointerTool::Own(&Tool::Symbol(_, key, _)) => vec![pair(&key, &name)],
            PointerTool::Own(Tool::Number(number)) if has_several_numbers => {
                vec![pair(&format!("{}, then digits", number.key), &name)]
            }
            PointerTool::Own(Tool::Number(_)) => {
                let arrow = genre.has_arrows().then(|| push("point the arrow"));
                [pair(&"digits", &name)].into_iter().chain(arrow).collect()
            }
            PointerTool::Own(Tool::Centre(_)) => vec![
                push("centre on that edge"),
                pair(&CORNER_KEY, "centre on the lower right corner"),
            ],
            PointerTool::Own(Tool::Borders(_) | Tool::Line) => {
                vec![push(&format!("{name} on that side"))]
            }
            PointerTool::Own(_) => vec![pair(&HOLE_KEY, &name)],
            PointerTool::OpenClue => vec![pair(&name, "a clue whose value is not chosen")],
            PointerTool::OpenArea => {
                vec![pair(&OPEN_AREA_KEY, "a region that is still to be divided")]
            }
        }
    }
}

pub(super) fn of(clues: &PencilClues) -> Toolbox {
    let (genre, size) = (clues.genre, clues.size());
    let pointers = pointers(genre);
    let common = [("Space", "use the tool at the cursor"), ("Del, right click", "erase")];
    let common = common.map(|(keys, meaning)| (keys.to_owned(), meaning.to_owned()));
    let symmetries = SYMMETRIES.len() - usize::from(size.rows() != size.cols());
    Toolbox {
        tools: pointers.iter().map(|tool| tool.words(genre)).collect(),
        pad: pad(genre),
        bindings: pointers.iter().flat_map(|tool| tool.bindings(genre)).chain(common).collect(),
        settings: genre.editing.settings.iter().map(|it| choice(clues, it)).collect(),
        symmetries: SYMMETRIES[..symmetries].iter().map(|&(_, name)| name).collect(),
        can_resize: true,
        has_levels: true,
        legend: clues.areas.has_open().then_some("The tinted area is still to be divided."),
    }
}

fn pad(genre: &EditableGenre) -> Vec<(String, Key)> {
    let numbers = pointers(genre).into_iter().filter_map(PointerTool::as_number);
    let Some(range) = numbers.map(|it| &it.range).max_by_key(|it| it.end()) else {
        return Vec::new();
    };
    let digits = (0..=9).filter(|digit| range.contains(digit) || *range.end() > 9);
    let arrows = Dir::ALL.into_iter().filter(|_| genre.has_arrows());
    let arrows = arrows.map(|dir| (ARROWS[dir as usize].to_owned(), Key::Push(dir)));
    let digits = digits.map(|digit| (digit.to_string(), Key::Number(digit)));
    digits.chain(arrows).chain([("Erase".to_owned(), Key::Erase)]).collect()
}

fn choice(clues: &PencilClues, setting: &Setting) -> Choice {
    let key = setting.key();
    let (label, value, mut values): (_, String, Vec<String>) = match setting {
        Setting::Flag(_, label) => {
            let is_set = clues.settings.get(key) == Some(&Value::Flag(true));
            (label, FLAG_VALUES[usize::from(is_set)].into(), FLAG_VALUES.map(String::from).into())
        }
        Setting::Number(_, label, range) => {
            let value = clues.settings.text(key).unwrap_or_default().into_owned();
            (label, value, range.clone().map(|it| it.to_string()).collect())
        }
    };
    if !values.contains(&value) {
        values.push(value.clone());
    }
    Choice { key: key.to_owned(), label: (*label).to_owned(), value, values }
}

pub(super) fn set(clues: &mut PencilClues, key: &str, value: &str) -> Edited {
    let setting = clues.genre.editing.settings.iter().find(|it| it.key() == key);
    match (setting, value.parse::<u32>()) {
        (Some(Setting::Flag(..)), _) if value == FLAG_VALUES[1] => clues.settings.set(key, true),
        (Some(Setting::Flag(..)), _) => _ = clues.settings.remove(key),
        (Some(Setting::Number(..)), Ok(number)) => clues.settings.set(key, number),
        _ => return Err(IllegalMove::new(format!("`{key}` cannot be `{value}`"))),
    }
    Ok(())
}

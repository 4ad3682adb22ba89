//! One place of a scene in words, for someone who cannot see the picture.

use quadrille_core::scene::{Colour, Fill, Highlight, Item, Scene, Stroke, Symbol};
use quadrille_core::{Language, Object};
use quadrille_grid::{Cell, Dir, Place, Point};

use crate::svg::colours;
use crate::{is_labelled_all_round, visible};

/// In the order of `Dir::ALL`.
const SIDES: [&str; 4] = ["above", "on the right", "below", "on the left"];
const WAYS: [&str; 4] = ["up", "right", "down", "left"];
/// The corner that each side shares with the next one clockwise.
const CORNERS: [&str; 4] = ["top right", "bottom right", "bottom left", "top left"];

/// What is at `place` and round it, such as `clue 3, line above`. It is empty if nothing is.
pub fn describe(scene: &Scene, place: Place) -> String {
    let has_ports = is_labelled_all_round(scene);
    let phrases = visible(scene).filter_map(|item| match (item, place) {
        (Item::Highlight(at, why), _) if *at == place => highlight(*why).map(String::from),
        (Item::Label(at, _, Some(colour)), Place::Edge(edge)) if *at == edge => {
            Some(format!("{} signal", name(*colour)))
        }
        (Item::Label(..), _) if has_ports => None,
        (_, Place::Cell(cell)) => in_cell(item, cell),
        _ => None,
    });
    phrases.collect::<Vec<_>>().join(", ")
}

fn in_cell(item: &Item, cell: Cell) -> Option<String> {
    let side_of = |edge| cell.edges().iter().position(|it| it == edge).map(|at| SIDES[at]);
    match item {
        Item::Fill(at, it) if *at == cell => Some(fill(*it)),
        Item::Symbol(at, it) if *at == cell => Some(symbol(it)),
        Item::Stroke(edge, it) => side_of(edge).map(|side| format!("{} {side}", stroke(*it))),
        Item::Start(edge, _) => side_of(edge).map(|side| format!("entrance {side}")),
        Item::Label(edge, text, _) => side_of(edge).map(|side| format!("{text} {side}")),
        Item::Centre(point) => centre(*point, cell),
        _ => None,
    }
}

fn centre(point: Point, cell: Cell) -> Option<String> {
    let (here, offset) = (cell.centre(), |to: usize, from: usize| to as isize - from as isize);
    let away = (offset(point.row(), here.row()), offset(point.col(), here.col()));
    let beside = Dir::ALL.into_iter().find_map(|dir| {
        let (along, next) = (dir.delta(), dir.clockwise().delta());
        if away == along {
            return Some(format!("centre {}", SIDES[dir as usize]));
        }
        let is_corner = away == (along.0 + next.0, along.1 + next.1);
        is_corner.then(|| format!("centre at the {} corner", CORNERS[dir as usize]))
    });
    beside.or_else(|| (point == here).then(|| "centre".to_owned()))
}

fn name(colour: Colour) -> &'static str {
    colours::words(colour, Language::English).1
}

fn fill(fill: Fill) -> String {
    match fill {
        Fill::Shaded => "shaded".to_owned(),
        Fill::Hole => "outside the puzzle".to_owned(),
        Fill::Lit => "lit".to_owned(),
        Fill::Solid(colour) => name(colour).to_owned(),
        Fill::Wedge(dir, colour) => {
            format!("{} in the {} half", name(colour), CORNERS[dir as usize])
        }
        Fill::Heat(likelihood) => format!("{}% likely", (likelihood * 100.0).round() as u32),
        _ => "wall".to_owned(),
    }
}

fn symbol(symbol: &Symbol) -> String {
    fn listed(items: &[impl ToString]) -> String {
        items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
    match symbol {
        Symbol::Clue(amount) => format!("clue {amount}"),
        Symbol::Clues(amounts) => format!("clue {}", listed(amounts)),
        Symbol::RegionClue(number) => format!("region clue {number}"),
        Symbol::Arrow(amount, dir) => format!("clue {amount} {}", WAYS[*dir as usize]),
        Symbol::Sums { down, across } => {
            let sums = [(across, "across"), (down, "down")];
            let said = sums.iter().filter_map(|&(sum, way)| Some(format!("{} {way}", (*sum)?)));
            format!("sums {}", listed(&said.collect::<Vec<_>>()))
        }
        Symbol::WhiteCircle => "white circle".to_owned(),
        Symbol::BlackCircle => "black circle".to_owned(),
        Symbol::Crossed => "crossed".to_owned(),
        Symbol::Entry(number) => number.to_string(),
        Symbol::Excluded(numbers) => format!("not {}", listed(numbers)),
        Symbol::Candidates(numbers) => format!("maybe {}", listed(numbers)),
        Symbol::Object(Object::Bulb) => "bulb".to_owned(),
        Symbol::Object(_) => "star".to_owned(),
        Symbol::Text(text) => format!("clue {text}"),
        _ => "marked empty".to_owned(),
    }
}

fn stroke(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Border | Stroke::Implied => "border",
        Stroke::Empty => "no line",
        _ => "line",
    }
}

fn highlight(why: Highlight) -> Option<&'static str> {
    Some(match why {
        Highlight::Fault => "at fault",
        Highlight::Difference => "in doubt",
        Highlight::Reason => "part of the reason",
        Highlight::Conclusion => "decided by the hint",
        Highlight::Unfinished => "unfinished",
        Highlight::Trial => "in the branch",
        _ => return None,
    })
}

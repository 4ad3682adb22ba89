//! Drawing scenes that are built by hand. Real puzzles are drawn in the workspace's tests.

use std::collections::HashSet;

use quadrille_core::scene::{Colour, Fill, Highlight, Item, Ruling, Stroke, Symbol};
use quadrille_core::{Amount, Object, Scene};
use quadrille_grid::{Cell, Dir, Edge, Place, Point, Size};
use quadrille_render::{Svg, Terminal};

const HIGHLIGHTS: [Highlight; 7] = [
    Highlight::Fault,
    Highlight::Difference,
    Highlight::Reason,
    Highlight::Conclusion,
    Highlight::Cursor,
    Highlight::Unfinished,
    Highlight::Trial,
];

fn scene(rows: usize, cols: usize, items: impl IntoIterator<Item = Item>) -> Scene {
    let mut scene = Scene::new(Size::new(rows, cols).unwrap());
    scene.extend(items);
    scene
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn edge(name: &str) -> Edge {
    name.parse().unwrap()
}

fn clue(name: &str, number: u32) -> Item {
    Item::Symbol(cell(name), Symbol::Clue(Amount::Exactly(number)))
}

/// Every symbol and every fill, each in a cell of its own.
fn sampler() -> Scene {
    let [one, twelve] = [1, 12].map(Amount::Exactly);
    let symbols = [
        Symbol::Clue(twelve),
        Symbol::Clue(Amount::Unknown),
        Symbol::Clues(vec![one, Amount::Unknown]),
        Symbol::Clues(vec![one; 3]),
        Symbol::Clues(vec![one; 4]),
        Symbol::RegionClue(3),
        Symbol::Arrow(twelve, Dir::Left),
        Symbol::Arrow(one, Dir::Down),
        Symbol::Sums { down: Some(7), across: Some(17) },
        Symbol::WhiteCircle,
        Symbol::BlackCircle,
        Symbol::Crossed,
        Symbol::Entry(5),
        Symbol::Excluded(vec![1, 2, 3, 4, 5, 6]),
        Symbol::Object(Object::Bulb),
        Symbol::Object(Object::Star),
        Symbol::Empty,
        Symbol::Text("\x1b漢".to_owned()),
    ];
    let wedges = Dir::ALL.map(|dir| Fill::Wedge(dir, Colour::Blue));
    let heat = [0.2, 0.5, 1.0].map(Fill::Heat);
    let fills = [Fill::Shaded, Fill::Block, Fill::Hole, Fill::Lit, Fill::Solid(Colour::Red)];
    let mut cells = Size::new(5, 6).unwrap().cells();
    let mut items: Vec<Item> =
        symbols.into_iter().zip(&mut cells).map(|(symbol, at)| Item::Symbol(at, symbol)).collect();
    items.extend(
        cells.zip(fills.into_iter().chain(heat).chain(wedges)).map(|(at, it)| Item::Fill(at, it)),
    );
    scene(5, 6, items)
}

fn without_colour(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |plain, part| plain + part.split_once('m').unwrap().1)
}

#[test]
fn every_symbol_and_fill() {
    let (scene, terminal) = (sampler(), Terminal::new());
    let ascii = terminal.with_ascii(true).draw(&scene).to_string();
    assert!(ascii.is_ascii());
    insta::assert_snapshot!(format!("{}{ascii}", terminal.with_coordinates(true).draw(&scene)));
    insta::assert_snapshot!("every_symbol_and_fill_in_svg", Svg::new().draw(&scene));
}

#[test]
fn every_highlight_on_every_sort_of_place() {
    let mut scene = scene(5, 7, []);
    scene.set_ruling(Ruling::Faint);
    for (row, why) in HIGHLIGHTS.into_iter().enumerate() {
        let at = |col| Cell::new(row, col);
        let [across, below] = [Dir::Right, Dir::Down].map(|dir| Edge::of(at(5), dir));
        scene.extend([
            Item::Symbol(at(0), Symbol::Entry(7)),
            Item::Fill(at(1), Fill::Shaded),
            Item::Symbol(at(3), Symbol::Entry(128)),
            Item::Stroke(across, Stroke::Across),
        ]);
        scene.highlight([at(0), at(1), at(3), at(0)], why);
        scene.highlight([across, below], why);
    }
    let legend = Terminal::new().legend([(Highlight::Fault, "wrong"), (Highlight::Reason, "why")]);
    insta::assert_snapshot!(format!("{}{legend}", Terminal::new().draw(&scene)));
}

#[test]
fn highlights_differ_without_colour_whatever_is_under_them() {
    let base = sampler();
    let places = base.size().cells().map(Place::Cell).chain(base.size().edges().map(Place::Edge));
    for place in places {
        let mut texts = HashSet::from([Terminal::new().draw(&base).to_string()]);
        for why in HIGHLIGHTS {
            let mut scene = base.clone();
            scene.highlight([place], why);
            assert!(texts.insert(Terminal::new().draw(&scene).to_string()), "{why:?} at {place}");
        }
    }
}

#[test]
fn colour_never_leaks_past_a_line_or_a_cut() {
    let picture = Terminal::new().with_colour(true).draw(&sampler());
    for y in 0..picture.height() {
        let line = picture.line(y, 3..20);
        assert!(line.ends_with("\x1b[0m"), "{line:?}");
        assert_eq!(without_colour(&line).chars().count(), 17);
    }
}

#[test]
fn every_point_is_found_where_it_was_put() {
    for terminal in [Terminal::new(), Terminal::new().with_coordinates(true)] {
        let picture = terminal.draw(&sampler());
        let layout = picture.layout();
        for point in (0..=10).flat_map(|row| (0..=12).map(move |col| Point::new(row, col))) {
            let (x, y) = layout.position(point);
            assert_eq!(layout.point_at(x, y), Some(point));
        }
        assert_eq!(layout.point_at(picture.width(), 0), None);
    }
}

#[test]
fn a_wide_board_narrows_and_a_wide_pair_stacks() {
    let shaded = ["r1c2", "r1c3", "r2c3"].map(|name| Item::Fill(cell(name), Fill::Shaded));
    let scene = scene(2, 8, shaded.into_iter().chain([clue("r1c1", 3)]));
    let pair = |width| {
        Terminal::new().with_max_width(width).side_by_side([("One", &scene), ("Two", &scene)])
    };
    insta::assert_snapshot!([69, 68, 20].map(pair).join("\n"));
}

#[test]
fn what_lies_off_the_grid_is_left_out() {
    let strays = [
        clue("r3c1", 100_000),
        Item::Fill(cell("r1c9"), Fill::Shaded),
        Item::Stroke(edge("r7c1-r7c2"), Stroke::Across),
        Item::Label(edge("r1c1-r1c2"), "T1".to_owned(), None),
        Item::Centre(Point::new(5, 0)),
        Item::Trace(vec![Point::new(0, 1), Point::new(99, 1)], Colour::Red),
        Item::Highlight(cell("r9c9").into(), Highlight::Fault),
    ];
    let (with, without) = (scene(2, 2, strays), scene(2, 2, []));
    assert_eq!(Terminal::new().draw(&with), Terminal::new().draw(&without));
    assert_eq!(Svg::new().draw(&with), Svg::new().draw(&without));
}

#[test]
fn the_largest_board_is_drawn_whole() {
    let scene = scene(256, 256, [clue("r256c256", 65_536)]);
    let text = Terminal::new().with_coordinates(true).draw(&scene).to_string();
    assert_eq!(text.lines().count(), 514);
    assert!(
        text.lines()
            .nth(512)
            .is_some_and(|line| line.starts_with("256") && line.ends_with("65536┃"))
    );
}

#[test]
fn a_title_stays_text() {
    let svg = Svg::new().with_title("</text><script>&\x1b\0\u{ffff}").draw(&sampler());
    assert!(svg.contains(r"<title>&lt;/text&gt;&lt;script&gt;&amp;\u{1b}\u{0}\u{ffff}</title>"));
    assert!(!svg.contains("<script") && !svg.contains(['\x1b', '\0', '\u{ffff}']));
}

#[test]
fn a_picture_names_nothing_that_a_page_could_share() {
    let svg = Svg::new().with_title("Pond").with_coordinates(true).draw(&sampler());
    for shared in [" id=", " class=", "<style", "url(", "href"] {
        assert!(!svg.contains(shared), "{shared}");
    }
}

#[test]
fn a_long_title_wraps_at_full_size_over_a_small_board() {
    let (board, title) = (scene(1, 1, []), "The long way round the pond, and back again by night");
    let svg = Svg::new().with_title(title).draw(&board);
    let lines = svg.lines().filter_map(|line| line.split_once(r##"font-size="20" fill="#111">"##));
    let lines: Vec<&str> = lines.map(|(_, rest)| rest.trim_end_matches("</text>")).collect();
    assert!(lines.len() > 1 && lines.join(" ") == title, "{svg}");
    assert!(Svg::new().with_title(&"漢".repeat(9000)).size(&board).1 < 200.0);
}

#[test]
fn black_and_white_has_only_greys() {
    let mut scene = sampler();
    scene.size().cells().zip(HIGHLIGHTS).for_each(|(at, why)| scene.highlight([at], why));
    scene.add(Item::Label(Edge::of(cell("r1c1"), Dir::Up), "T1".into(), Some(Colour::Green)));
    let is_grey = |svg: String| {
        let mut colours = svg.split("=\"#").skip(1).map(|rest| rest.split('"').next().unwrap());
        colours.all(|hex| hex == hex[..hex.len() / 3].repeat(3))
    };
    assert!(is_grey(Svg::new().with_mono(true).draw(&scene)) && !is_grey(Svg::new().draw(&scene)));
}

//! Scenes and the two renderers. How a drawing looks may change, so that is not checked.

use quadrille::grid::{Cell, Dir, Edge, Place, Regions, Size};
use quadrille::render::{Layout, Picture, Svg, Terminal, safe_text};
use quadrille::scene::{Colour, Fill, Highlight, Item, Ruling, Stroke, Symbol};
use quadrille::{Amount, Object, Scene};

use crate::Checked;

pub(crate) fn run() -> Checked {
    let scene = every_item()?;

    let terminal = Terminal::new().with_colour(false).with_ascii(true).with_coordinates(true);
    let picture: Picture = terminal.with_max_width(200).draw(&scene);
    let text = picture.to_string();
    assert!(text.is_ascii() && !text.contains('\x1b') && picture.width() <= 200);
    assert_eq!(text.lines().count(), picture.height());
    assert_eq!(text.lines().nth(1), Some(picture.line(1, 0..picture.width()).trim_end()));

    let (layout, centre): (Layout, _) = (picture.layout(), Cell::new(1, 2).centre());
    let (x, y) = layout.position(centre);
    assert_eq!(layout.point_at(x, y), Some(centre));

    assert!(terminal.side_by_side([("first", &scene), ("second", &scene)]).contains("second"));
    assert!(terminal.legend([(Highlight::Fault, "broken")]).contains("broken"));
    assert!(terminal.with_colour(true).swatch(Colour::Red).contains('\x1b'));
    assert!(!safe_text("a\x1b[2Jb").contains('\x1b'));

    let svg: String = Svg::new().with_title("Pond").with_coordinates(true).draw(&scene);
    assert!(svg.contains("<svg") && svg.contains("Pond"));
    Ok(())
}

fn every_item() -> Result<Scene, Box<dyn std::error::Error>> {
    let size = Size::new(4, 5)?;
    let mut scene = Scene::new(size);
    for ruling in [Ruling::Dots, Ruling::Dashed, Ruling::Faint, Ruling::Lines] {
        scene.set_ruling(ruling);
        assert_eq!(scene.ruling(), ruling);
    }

    let fills = [
        Fill::Shaded,
        Fill::Block,
        Fill::Hole,
        Fill::Lit,
        Fill::Solid(Colour::Blue),
        Fill::Wedge(Dir::Up, Colour::Yellow),
        Fill::Heat(0.5),
    ];
    let symbols = [
        Symbol::Clue(Amount::Unknown),
        Symbol::Clues(vec![Amount::Exactly(1), Amount::Exactly(2)]),
        Symbol::RegionClue(3),
        Symbol::Arrow(Amount::Exactly(1), Dir::Left),
        Symbol::Sums { down: Some(4), across: None },
        Symbol::WhiteCircle,
        Symbol::BlackCircle,
        Symbol::Crossed,
        Symbol::Entry(5),
        Symbol::Excluded(vec![1, 2]),
        Symbol::Object(Object::Star),
        Symbol::Empty,
        Symbol::Text("A".to_owned()),
    ];
    let strokes = [Stroke::Border, Stroke::Implied, Stroke::Along, Stroke::Across, Stroke::Empty];
    scene.extend(size.cells().zip(fills).map(|(cell, fill)| Item::Fill(cell, fill)));
    scene.extend(size.cells().skip(7).zip(symbols).map(|(cell, it)| Item::Symbol(cell, it)));
    scene.extend(size.inner_edges().zip(strokes).map(|((edge, _), it)| Item::Stroke(edge, it)));

    let (cell, next) = (Cell::new(0, 0), Cell::new(0, 1));
    scene.add(Item::Centre(cell.centre()));
    scene.add(Item::Label(Edge::of(cell, Dir::Up), "T".to_owned(), Some(Colour::Green)));
    scene.add(Item::Trace(vec![cell.centre(), next.centre()], Colour::Violet));
    assert_eq!((scene.size(), scene.items().len()), (size, 28));

    use Highlight::{Conclusion, Cursor, Difference, Fault, Reason};
    for (cell, why) in size.cells().zip([Fault, Difference, Reason, Conclusion, Cursor]) {
        scene.highlight([cell], why);
        assert!(scene.items().contains(&Item::Highlight(Place::Cell(cell), why)));
    }
    scene.add_regions(&Regions::components(size, |cell| cell.col() != 2));
    Ok(scene)
}

//! A pointer that is finer than half a cell.

use quadrille::session::Position;

use super::*;

fn stroke(session: &mut Session, button: Button, path: &[(f32, f32)]) {
    let mut path = path.iter().map(|&(x, y)| Position { x, y });
    session.handle(Input::PressAt(button, path.next().unwrap()));
    path.for_each(|at| _ = session.handle(Input::DragTo(at)));
    session.handle(Input::Release);
}

fn stroked(genre: &str, button: Button, path: &[(f32, f32)]) -> String {
    let clue = match genre {
        "masyu" => "b",
        "yajilin" => "0^",
        _ => "3",
    };
    let mut session = start(&format!("genre = '{genre}'\ngrid = ['. . .', '. . .', '. . {clue}']"));
    stroke(&mut session, button, path);
    moves(&session).join("; ")
}

#[test]
fn a_gesture_means_what_a_hand_meant() {
    let cases: [(_, &[_], _); 13] = [
        ("nurikabe", &[(0.98, 0.02)], "r1c1 #"),
        ("nurikabe", &[(0.98, 0.5), (1.08, 0.5)], "r1c1 #"),
        ("nurikabe", &[(-0.2, 0.5), (1.5, 0.5)], ""),
        ("nurikabe", &[(0.5, 0.9), (1.5, 1.08), (9.0, 0.9)], "r1c1 #; r1c2 #; r1c3 #"),
        ("masyu", &[(0.8, 0.5)], "r1c1-r1c2 line"),
        // The edge that is nearest to the start of a drag is not drawn.
        ("masyu", &[(1.05, 0.5), (1.5, 0.5), (2.4, 0.5)], "r1c2-r1c3 line"),
        ("yajilin", &[(0.7, 0.5)], "r1c1 #"),
        ("yajilin", &[(0.95, 0.5)], "r1c1-r1c2 line"),
        ("slitherlink", &[(0.5, -0.3)], "r0c1-r1c1 line"),
        ("slitherlink", &[(0.3, 1.3), (1.2, 0.8), (0.9, 2.1)], "r1c1-r2c1 line; r2c1-r2c2 line"),
        ("shikaku", &[(1.1, -0.2), (0.9, 1.1)], "r1c1-r1c2 line"),
        ("shikaku", &[(0.5, 0.5), (0.5, 2.5)], "r1c1-r1c2 line; r2c1-r2c2 line; r3c1-r3c2 line"),
        ("nurikabe", &[(f32::NAN, 0.5), (f32::INFINITY, -1e30)], ""),
    ];
    for (genre, path, expected) in cases {
        assert_eq!(stroked(genre, Button::Primary, path), expected, "{genre} {path:?}");
    }
}

#[test]
fn the_second_button_joins_cells_across_their_edges() {
    let path = [(0.5, 0.5), (1.5, 0.5), (1.5, 1.5)];
    assert_eq!(stroked("shikaku", Button::Secondary, &path), "r1c1-r1c2 x; r1c2-r2c2 x");
}

#[test]
fn a_port_is_beside_the_field_and_not_off_its_corner() {
    let asked = |x, y| {
        let mut session = start(&field(1));
        stroke(&mut session, Button::Primary, &[(x, y), (x + 0.4, y)]);
        session.view().question
    };
    assert_eq!(asked(3.9, -0.9).as_deref(), Some("Probe T4?"));
    assert_eq!(asked(8.1, 7.5).as_deref(), Some("Probe R8?"));
    assert_eq!([asked(-0.5, -0.5), asked(3.5, 10.0)], [None, None]);
}

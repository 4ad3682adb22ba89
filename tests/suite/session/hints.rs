//! Hints in grades, and tasks that travel as text.

use quadrille::scene::Highlight;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;

pub(super) fn highlighted(session: &Session, wanted: Highlight) -> Vec<String> {
    let scene = session.view().scene;
    let places = scene.items().iter().filter_map(|item| match item {
        Item::Highlight(place, why) if *why == wanted => Some(place.to_string()),
        _ => None,
    });
    places.collect()
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn each_grade_shows_more_and_only_the_last_plays() {
    let mut session = start(POND);
    let mut grades = Vec::new();
    for _ in 0..4 {
        send(&mut session, Input::GradedHint);
        let hint = session.view().hint.unwrap();
        let shows = |why| !highlighted(&session, why).is_empty();
        let marks = [shows(Highlight::Reason), shows(Highlight::Conclusion), hint.can_be_played];
        grades.push((hint.next.unwrap(), marks));
    }
    let expected = [
        ("Name the technique", [false, false, false]),
        ("Show the place", [false, false, false]),
        ("Show the reason", [true, false, false]),
        ("Make the move", [true, true, true]),
    ];
    assert_eq!(grades, expected.map(|(next, marks)| (next.to_owned(), marks)));
    assert!(moves(&session).is_empty());
    send(&mut session, Input::GradedHint);
    assert!(!moves(&session).is_empty());
}

#[test]
fn a_full_hint_skips_the_grades_that_are_left() {
    let (mut graded, mut full) = (start(POND), start(POND));
    send(&mut graded, Input::GradedHint);
    send(&mut graded, Input::Hint);
    send(&mut full, Input::Hint);
    assert_eq!(graded.view(), full.view());
}

#[test]
fn graded_hints_from_a_worker_finish_every_genre() {
    for genre in AnyGenre::all() {
        let (mut session, _) = Session::start(&example(genre), Mode::Normal).unwrap();
        for _ in 0..1500 {
            if let Some(task) = task(session.handle(Input::GradedHint)) {
                let result = through_json(&task).run(&Limits::none());
                session.handle(Input::TaskDone(through_json(&result)));
            }
        }
        assert!(session.view().is_solved, "{}", genre.info().id());
    }
}

#[test]
fn what_is_unfinished_is_not_drawn_as_a_fault() {
    let mut session = start(POND);
    session.handle(Input::ShowRemaining);
    assert!(highlighted(&session, Highlight::Fault).is_empty());
    assert!(!highlighted(&session, Highlight::Unfinished).is_empty());
    session.handle(play("r3c2 #; r3c3 #; r4c2 #; r4c3 #"));
    session.handle(Input::ShowRemaining);
    assert_eq!(highlighted(&session, Highlight::Fault), ["r3c2", "r3c3", "r4c2", "r4c3"]);
}

//! Completing drafts, and the changes that `verify` suggests.

use std::sync::atomic::{AtomicBool, Ordering};

use quadrille::engine::{Limits, Progress, Verdict, redundant, solve};
use quadrille::generator::{ClueSymmetry, Difficulty, Request};
use quadrille::grid::Size;
use quadrille::jobs::{self, CompleteOptions, Outcome, Source, VerifyOptions};
use quadrille::{AnyGenre, Document, Pencil, PuzzleFile};

use crate::support::pencil;

type Layer = Vec<Vec<String>>;

fn layer(document: &Document, key: &str) -> Layer {
    let text = document.text(key).unwrap_or_default();
    text.lines().map(|row| row.split_whitespace().map(String::from).collect()).collect()
}

fn tokens(document: &Document, key: &str) -> Vec<String> {
    layer(document, key).concat()
}

/// Rewrites each token of a layer, given its position in reading order.
fn rewrite(document: &mut Document, key: &str, mut new: impl FnMut(usize, &str) -> String) {
    let mut at = 0..;
    let mut row = |row: &Vec<String>| {
        row.iter().map(|token| new(at.next().unwrap(), token)).collect::<Vec<_>>().join(" ")
    };
    let rows: Vec<String> = layer(document, key).iter().map(&mut row).collect();
    if !rows.is_empty() {
        document.set(key, rows.join("\n"));
    }
}

/// A generated puzzle with its solution.
fn generated(id: &str, seed: u64) -> Document {
    let request = Request::new(Size::new(6, 6).unwrap(), seed);
    let mut document =
        AnyGenre::named(id).unwrap().generate(&request, &Limits::none()).unwrap().to_document();
    document.set("title", "Mine");
    document
}

/// Completes `draft`, and checks that the result is unique and has its regions.
fn complete(draft: &Document, options: &CompleteOptions) -> Document {
    let completed = jobs::complete(&draft.clone().into(), options, &Limits::none());
    let completed = completed.unwrap_or_else(|refusal| panic!("{refusal}\n{}", draft.to_toml()));
    let file = PuzzleFile::parse(&completed.puzzle().to_toml()).unwrap();
    let outcome = solve(pencil(&file), &Limits::none());
    assert_eq!((outcome.verdict(), outcome.solution()), (Verdict::Unique, file.solution()));
    assert_eq!(file.document().text("title"), draft.text("title"));
    let labels: Vec<_> =
        tokens(draft, "regions").into_iter().zip(tokens(file.document(), "regions")).collect();
    for (old, new) in labels.iter().filter(|(old, _)| old != "?") {
        let mut kept = labels.iter().filter(|(other, _)| other != "?");
        assert!(
            kept.all(|(other, its)| (other == old) == (its == new)),
            "{}",
            file.document().to_toml()
        );
    }
    file.document().clone()
}

fn refusal(draft: &str, options: &CompleteOptions) -> (Outcome, String) {
    let refusal = jobs::complete(&Source::from(draft), options, &Limits::none()).unwrap_err();
    (refusal.outcome(), refusal.to_string())
}

fn draft(genre: &str, key: &str, rows: &str) -> String {
    format!("genre = '{genre}'\n{key} = '''\n{}\n'''\n", rows.replace('/', "\n"))
}

fn blank(genre: &str, side: usize) -> Document {
    Document::parse(&draft(genre, "grid", &vec![". ".repeat(side); side].join("/"))).unwrap()
}

/// Without every other clue and every other region.
fn halved(mut puzzle: Document) -> Document {
    let is_kakuro = puzzle.text("genre").unwrap().ends_with("kakuro");
    let mut clues = 0;
    rewrite(&mut puzzle, "grid", |_, token| {
        clues += usize::from(token != ".");
        match token {
            _ if clues % 2 == 0 || token == "." => token,
            _ if is_kakuro => "#",
            _ => ".",
        }
        .to_owned()
    });
    let is_lost = |label: &str| label.parse().is_ok_and(|label: u32| label.is_multiple_of(2));
    rewrite(&mut puzzle, "regions", |_, label| if is_lost(label) { "?" } else { label }.to_owned());
    puzzle
}

fn assert_keeps_clues(draft: &Document, puzzle: &Document) {
    for (old, new) in tokens(draft, "grid").iter().zip(tokens(puzzle, "grid")) {
        assert!(*old == new || old == "." || (old == "#" && new != "."), "{old} became {new}");
    }
}

mod half_a_puzzle {
    use super::*;

    fn is_completed(id: &str) {
        for seed in 0..3 {
            let mut draft = halved(generated(id, seed));
            draft.remove("solution");
            let puzzle = complete(&draft, &CompleteOptions::new(seed));
            assert_keeps_clues(&draft, &puzzle);
            assert_eq!(puzzle.to_json(), complete(&draft, &CompleteOptions::new(seed)).to_json());
        }
    }

    for_each_pencil_genre!(is_completed);
}

mod a_picture {
    use super::*;

    fn is_kept(id: &str) {
        let draft = halved(generated(id, 4));
        let puzzle = complete(&draft, &CompleteOptions::new(1));
        assert_keeps_clues(&draft, &puzzle);
        assert_eq!(tokens(&puzzle, "solution"), tokens(&draft, "solution"));

        let mut partial = draft.clone();
        rewrite(&mut partial, "solution", |at, token| if at < 14 { token } else { "?" }.to_owned());
        let puzzle = complete(&partial, &CompleteOptions::new(1));
        assert_eq!(tokens(&puzzle, "solution")[..14], tokens(&draft, "solution")[..14]);
    }

    for_each_pencil_genre!(is_kept);
}

mod with_exact {
    use super::*;

    fn clues_keep_their_places(id: &str) {
        let mut draft = generated(id, 5);
        draft.remove("solution");
        rewrite(&mut draft, "grid", |_, token| {
            if [".", "#"].contains(&token) { token } else { "?" }.to_owned()
        });
        let puzzle = complete(&draft, &CompleteOptions::new(2).with_exact(true));
        for (old, new) in tokens(&draft, "grid").iter().zip(tokens(&puzzle, "grid")) {
            assert!(if old == "?" { new != "." && !new.contains('?') } else { *old == new });
        }
    }

    for_each_pencil_genre!(clues_keep_their_places);
}

mod suggestions {
    use super::*;

    /// Every one must be right. Some genres have none for a puzzle that has lost this much.
    fn are_proved_and_single(id: &str) {
        for seed in 0..4 {
            let mut puzzle = generated(id, seed);
            let mut is_first = true;
            rewrite(&mut puzzle, "grid", |_, token| {
                let is_lost = token.parse::<u32>().is_ok() && std::mem::take(&mut is_first);
                if is_lost { "." } else { token }.to_owned()
            });
            for suggestion in verified(&puzzle).suggestions() {
                let file = PuzzleFile::from_document(suggestion.puzzle().clone()).unwrap();
                assert_eq!(solve(pencil(&file), &Limits::none()).verdict(), Verdict::Unique);
                let changed =
                    tokens(&puzzle, "grid").into_iter().zip(tokens(suggestion.puzzle(), "grid"));
                assert!(
                    changed.filter(|(old, new)| old != new).count() <= suggestion.places().len()
                );
            }
        }
    }

    for_each_pencil_genre!(are_proved_and_single);
}

fn verified(puzzle: &Document) -> jobs::Verified {
    let options = VerifyOptions::new().with_diagnosis(true);
    jobs::verify(&puzzle.clone().into(), &options, &Limits::none()).unwrap().into_result()
}

#[test]
fn each_kind_of_change_is_suggested() {
    for (text, words) in [
        (draft("slitherlink", "grid", "3 3 ./. . ./. . ."), "Adding `"),
        (draft("nurikabe", "grid", ". ? ."), "Changing the `?` at r1c2 to `"),
        (draft("shikaku", "grid", "2 ./. 2"), "Moving the `2` from r1c1 to "),
        (
            draft("star-battle", "regions", "a a b b/a a b b/c c d d/c c d d") + "stars = 1",
            "into the region of",
        ),
    ] {
        let verified = verified(&Document::parse(&text).unwrap());
        let texts: Vec<&str> = verified.suggestions().iter().map(jobs::Suggestion::text).collect();
        assert!(texts.iter().any(|text| text.contains(words)), "{text}: {texts:?}");
        assert!(verified.sentences().any(|sentence| sentence == texts[0]));
    }
}

#[test]
fn a_suggestion_keeps_the_authors_solution_if_one_can() {
    for seed in 0..4 {
        let file = PuzzleFile::from_document(generated("masyu", seed)).unwrap();
        let mut weaker = pencil(&file).clone();
        weaker.clue_ids().into_iter().take(1).for_each(|clue| weaker.drop_clue(clue));
        let mut document = weaker.to_document();
        document.set_board("solution", file.solution().unwrap());
        let verified = verified(&document);
        assert_eq!(verified.suggestions().is_empty(), verified.judgement().passes());
        assert!(verified.suggestions().iter().all(|it| Some(it.solution()) == verified.solution()));
    }
}

#[test]
fn a_unique_draft_gets_nothing_and_one_that_lacks_a_clue_gets_one() {
    for id in ["slitherlink", "tapa", "shikaku", "nurikabe"] {
        let mut puzzle = generated(id, 7);
        puzzle.remove("solution");
        let clues =
            |puzzle: &Document| tokens(puzzle, "grid").iter().filter(|token| *token != ".").count();
        let whole = clues(&puzzle);
        assert_eq!(
            tokens(&complete(&puzzle, &CompleteOptions::new(1)), "grid"),
            tokens(&puzzle, "grid")
        );
        let mut is_first = true;
        rewrite(&mut puzzle, "grid", |_, it| {
            if it != "." && std::mem::take(&mut is_first) { "." } else { it }.to_owned()
        });
        assert!(clues(&complete(&puzzle, &CompleteOptions::new(1))) <= whole, "{id}");
    }
}

#[test]
fn no_added_clue_can_be_spared() {
    for id in ["fillomino", "masyu", "slitherlink", "tapa"] {
        let file =
            PuzzleFile::from_document(complete(&blank(id, 6), &CompleteOptions::new(3))).unwrap();
        assert_eq!(redundant(pencil(&file), &Limits::none()), Ok(Vec::new()), "{id}");
    }
}

#[test]
fn the_level_and_the_symmetry_are_as_asked() {
    for id in
        ["akari", "fillomino", "masyu", "nurikabe", "shikaku", "slitherlink", "tapa", "yajilin"]
    {
        let mut draft = blank(id, 7);
        rewrite(&mut draft, "grid", |at, token| if at == 9 { "?" } else { token }.to_owned());
        let options = CompleteOptions::new(1).with_symmetry(ClueSymmetry::HalfTurn);
        for options in [options.clone(), options.with_difficulty(Difficulty::Easy)] {
            let puzzle = complete(&draft, &options);
            let places: Vec<bool> =
                tokens(&puzzle, "grid").iter().map(|token| token != ".").collect();
            assert!(places[9] && places.iter().eq(places.iter().rev()), "{}", puzzle.to_toml());
            if let Some(level) = puzzle.text("difficulty") {
                let file = PuzzleFile::from_document(puzzle.clone()).unwrap();
                let rating = quadrille::tutor::rate(pencil(&file), &Limits::none()).unwrap();
                assert_eq!((rating.difficulty(), &*level), (Difficulty::Easy, "easy"));
            }
        }
    }
}

#[test]
fn part_of_a_clue_can_be_open() {
    for (id, rows, at, fits) in [
        (
            "yajilin",
            "?> . . . ./. . . . ./. . . . ./. . . . ./. . . . .",
            0,
            (|it| it.ends_with('>')) as fn(&str) -> bool,
        ),
        ("tapa", ". . . . ./. 1,? . . ./. . . . ./. . . . ./. . . . .", 6, |it| {
            it.starts_with("1,") && it.len() == 3
        }),
        ("kakuro", r"# ?\ ?/\4 . ./\? . .", 3, |it| it == r"\4"),
    ] {
        for seed in 0..5 {
            let puzzle = complete(
                &Document::parse(&draft(id, "grid", rows)).unwrap(),
                &CompleteOptions::new(seed),
            );
            assert!(fits(&tokens(&puzzle, "grid")[at]), "{}", puzzle.to_toml());
        }
    }
}

#[test]
fn free_cells_join_a_region_only_if_they_must() {
    let mut draft = generated("star-battle", 1);
    draft.remove("solution");
    let whole = draft.clone();
    rewrite(&mut draft, "regions", |_, label| {
        if ["2", "3"].contains(&label) { "?" } else { label }.to_owned()
    });
    let sentences = |draft: &Document| {
        let completed =
            jobs::complete(&draft.clone().into(), &CompleteOptions::new(1), &Limits::none())
                .unwrap();
        completed.sentences().collect::<String>()
    };
    assert!(!sentences(&draft).contains("join"));
    let mut draft = whole;
    rewrite(&mut draft, "regions", |at, label| if at == 35 { "?" } else { label }.to_owned());
    assert!(sentences(&draft).contains("had to join"));
}

#[test]
fn free_cells_link_the_pieces_of_a_region() {
    let rows = "a ? a b b/a ? a b b/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?";
    for genre in ["heyawacky", "lits"] {
        let draft = Document::parse(&draft(genre, "regions", rows)).unwrap();
        let labels = tokens(&complete(&draft, &CompleteOptions::new(1)), "regions");
        assert!(labels[0] == labels[2] && [&labels[1], &labels[6]].contains(&&labels[0]));
    }
}

#[test]
fn scattered_free_cells_are_given_out() {
    for id in ["double-back", "heyawacky", "lits", "star-battle"] {
        for seed in 0..3 {
            let mut draft = generated(id, seed);
            let is_lost =
                |at: usize, label: &str| label != "#" && [3, 7, 16, 20, 24, 35].contains(&at);
            rewrite(&mut draft, "regions", |at, it| {
                if is_lost(at, it) { "?" } else { it }.to_owned()
            });
            let puzzle = complete(&draft, &CompleteOptions::new(seed));
            assert_eq!(tokens(&puzzle, "solution"), tokens(&draft, "solution"));
        }
    }
}

mod a_picture_alone {
    use super::*;

    fn gets_a_grid(id: &str) {
        let mut draft = generated(id, 4);
        ["grid", "regions"].into_iter().for_each(|key| drop(draft.remove(key)));
        let puzzle = complete(&draft, &CompleteOptions::new(1));
        assert_eq!(tokens(&puzzle, "solution"), tokens(&draft, "solution"));
    }

    #[test]
    fn in_cells_on_corners_and_for_regions() {
        ["masyu", "slitherlink", "nurikabe", "shikaku", "lits"].into_iter().for_each(gets_a_grid);
    }
}

#[test]
fn a_drawn_part_keeps_its_outline() {
    for genre in ["shikaku", "galaxies"] {
        let text = draft(genre, "solution", "a a . ./a a . ./. . . ./. . . .");
        let puzzle = complete(&Document::parse(&text).unwrap(), &CompleteOptions::new(1));
        let labels = tokens(&puzzle, "solution");
        let part: Vec<usize> = (0..16).filter(|&at| labels[at] == labels[0]).collect();
        assert_eq!(part, [0, 1, 4, 5]);
    }
}

#[test]
fn a_few_marks_are_no_whole_solution() {
    let rows = "* . . . . . ./. . . . . . ./. . . * . . .".to_owned() + &"/. . . . . . .".repeat(4);
    let source = Source::from(&*draft("akari", "solution", &rows));
    let completed = jobs::complete(&source, &CompleteOptions::new(1), &Limits::none()).unwrap();
    assert!(completed.notes().iter().any(|note| note.to_string().contains("read as a part")));
}

#[test]
fn what_is_in_the_way_is_named() {
    let (any, exact) = (CompleteOptions::new(1), CompleteOptions::new(1).with_exact(true));
    let zeros = draft("slitherlink", "grid", "0 3 . . ./. . . . ./. . . . 2/. ? . . ./. . . . .");
    let pool = draft("nurikabe", "grid", "? . . ./. . . ./. . . ./. . . 2")
        + "solution = ['? ? ? ?', '? # # ?', '? # # ?', '? ? ? ?']";
    let square = draft("lits", "regions", "a a b b ?/a a b b ?/c c c c ?/d d d d ?");
    for (draft, options, says, not) in [
        (&zeros, &any, "the clues `0` at r1c1, `3` at r1c2, whatever", "r3c5"),
        (&pool, &any, "the `solution` at r2c2, r2c3, r3c2, r3c3", "clue"),
        (&square, &any, "the region at r1c1", "r3c1"),
        (&draft("galaxies", "solution", "a a b/a c b/d d d"), &any, "the `solution` at", "clue"),
        (
            &draft("kakuro", "grid", r"# # # #/\10 1 9 ./# . . ."),
            &any,
            "without another block",
            "whatever",
        ),
        (&draft("kakuro", "grid", r"# # #/\4 5 ./# . 7"), &any, "`5` at r2c2", "r3c3"),
        (
            &draft("nurikabe", "grid", ". 2 . ./. . . ./. . . ./. . . ."),
            &any.clone().with_symmetry(ClueSymmetry::Mirror),
            "the symmetry needs at r1c3",
            "`?`",
        ),
        (&draft("shikaku", "grid", "2 . ./. . ./. . 3"), &exact, "leave out --exact", "whatever"),
        (
            &draft("slitherlink", "grid", "3 . ./. . ./. . ."),
            &exact,
            "two solutions differ at",
            "whatever",
        ),
    ] {
        let (outcome, message) = refusal(draft, options);
        assert!(
            outcome == Outcome::Failed && message.contains(says) && !message.contains(not),
            "{message}"
        );
    }
}

#[test]
fn options_that_do_not_fit_are_refused() {
    let mirror = CompleteOptions::new(1).with_symmetry(ClueSymmetry::Mirror);
    for (draft, options, says) in [
        (draft("masyu", "grid", "? . ./. . ./. . ."), mirror.clone().with_exact(true), "r1c3"),
        (draft("lits", "regions", "? ? ?/? ? ?/? ? ?"), mirror.clone(), "symmetry"),
        (
            draft("heyawacky", "regions", "a a b/a a b/c c b")
                + "grid = ['1 ? .', '. . .', '. . .']",
            CompleteOptions::new(1),
            "two numbers in one region",
        ),
        (draft("masyu", "grid", "? ."), mirror.clone(), "from 3 to 64"),
        (draft("masyu", "grid", "?w . ./. . ./. . ."), mirror.clone(), "`?w` at r1c1"),
        (AnyGenre::named("ondulo").unwrap().example().unwrap().to_owned(), mirror, "Ondulo"),
    ] {
        let (outcome, message) = refusal(&draft, &options);
        assert!(outcome == Outcome::Invalid && message.contains(says), "{message}");
    }
}

#[test]
fn a_search_that_is_stopped_gives_no_puzzle() {
    let limits = Limits::none().with_stop(&|| true);
    let refusal =
        jobs::complete(&blank("masyu", 8).into(), &CompleteOptions::new(1), &limits).unwrap_err();
    assert_eq!(refusal.outcome(), Outcome::Interrupted);
}

#[test]
fn a_puzzle_is_kept_if_the_search_for_fewer_clues_is_stopped() {
    let is_thinning = AtomicBool::new(false);
    let stop = || is_thinning.load(Ordering::Relaxed);
    let notice = |progress: Progress| {
        is_thinning.fetch_or(progress.to_string().contains("removing"), Ordering::Relaxed);
    };
    let limits = Limits::none().with_stop(&stop).with_progress(&notice);
    let completed =
        jobs::complete(&blank("slitherlink", 8).into(), &CompleteOptions::new(1), &limits).unwrap();
    assert!(completed.notes().iter().any(|note| note.to_string().contains("fewer may do")));
    let file = PuzzleFile::parse(&completed.puzzle().to_toml()).unwrap();
    assert_eq!(solve(pencil(&file), &Limits::none()).verdict(), Verdict::Unique);
}

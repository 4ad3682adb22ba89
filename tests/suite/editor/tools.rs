//! What keys and the pointer make.

use quadrille::controls::Button::{Primary, Secondary};
use quadrille::editor::Edit;
use quadrille::grid::Dir;

use super::{blank, drag, keys, layer, open, refusal};

#[test]
fn keys_write_each_kind_of_clue() {
    for (genre, typed, expected) in [
        ("nurikabe", "12:l1,2:l?", "12 2 ?/. . ./. . ."),
        ("slitherlink", "32:l05:l1.", "2 0 ./. . ./. . ."),
        ("akari", "w:l#3:lww", "# 3 ./. . ./. . ."),
        ("masyu", "w:lwb:l?", "w b ?/. . ./. . ."),
        ("tapa", "13:l1?:l1111", "1,3 1,? 1,1,1,1/. . ./. . ."),
        ("yajilin", "2:J:l:H10:lb", "2v 10< #/. . ./. . ."),
        ("galaxies", " :lc:j:h:J", "o + ./v . ./. . ."),
        ("kakuro", ":ld16:j:ha4:lg3:jd5a7.", r"# 16\ #/\4 3 ./# 5\ ."),
        ("horse-snake", "o:lo:l8", "o o 8/. . ./. . ."),
    ] {
        let mut editor = blank(genre, "3x3");
        keys(&mut editor, typed);
        assert_eq!(layer(&editor, "grid"), expected, "{genre}");
    }
}

#[test]
fn a_number_of_several_digits_is_one_change() {
    let mut editor = blank("nurikabe", "2x1");
    keys(&mut editor, "3,12u");
    assert_eq!(layer(&editor, "grid"), "3 .");
    keys(&mut editor, "r");
    assert_eq!(layer(&editor, "grid"), "12 .");
}

#[test]
fn what_no_puzzle_can_have_is_refused_with_the_reason() {
    for (genre, typed, why) in [
        ("horse-snake", "o:lo:lo", "A snake has two ends, but the grid has 3 `o`."),
        ("galaxies", ":K", "A centre cannot lie on the frame."),
        ("akari", "5", "The most is 4."),
        ("masyu", "5", "Masyu has no numbers."),
    ] {
        let mut editor = blank(genre, "3x3");
        keys(&mut editor, typed);
        assert_eq!(refusal(&editor), why);
    }
}

#[test]
fn borders_enclose_regions_and_the_rest_of_the_board_stays_open() {
    let mut editor = blank("lits", "4x3");
    drag(&mut editor, Primary, &[(1.0, 0.0), (1.0, 2.0)]);
    assert_eq!(layer(&editor, "regions"), "? ? ? ?/? ? ? ?/? ? ? ?");
    assert!(editor.task().contains(r#""walls":["r1c1-r1c2","r2c1-r2c2"]"#));
    drag(&mut editor, Primary, &[(0.5, 2.0)]);
    assert_eq!(layer(&editor, "regions"), "1 ? ? ?/1 ? ? ?/? ? ? ?");
    drag(&mut editor, Primary, &[(1.5, 0.5), (3.5, 0.5), (3.5, 1.5)]);
    assert_eq!(layer(&editor, "regions"), "1 2 2 2/1 3 3 2/3 3 3 3");
    drag(&mut editor, Secondary, &[(0.5, 0.5), (1.5, 0.5)]);
    assert_eq!(layer(&editor, "regions"), "1 1 1 1/1 2 2 1/2 2 2 2");
    keys(&mut editor, "h");
    assert_eq!(layer(&editor, "regions"), "# 1 1 1/2 3 3 1/3 3 3 3");
}

#[test]
fn a_symmetry_repeats_where_clues_are_and_leaves_their_values() {
    let symmetric = |genre, size, symmetry, typed| {
        let mut editor = blank(genre, size);
        editor.handle(Edit::ChooseSymmetry(symmetry));
        keys(&mut editor, typed);
        layer(&editor, if genre == "lits" { "regions" } else { "grid" })
    };
    assert_eq!(symmetric("nurikabe", "3x2", 1, "12"), "12 . ./. . 12");
    assert_eq!(symmetric("nurikabe", "3x2", 1, "1,2"), "2 . ./. . 1");
    assert_eq!(symmetric("nurikabe", "3x2", 1, "1,2."), ". . ./. . .");
    assert_eq!(symmetric("yajilin", "3x1", 2, "1"), "1> . 1<");
    assert_eq!(symmetric("masyu", "3x3", 3, ":lw"), ". w ./w . w/. w .");
    assert_eq!(symmetric("galaxies", "4x2", 1, ":L"), "> . . ./. . > .");
    assert_eq!(symmetric("kakuro", "4x3", 1, ":j:la5"), r"# # # #/# \5 . ./# . . #");
    assert_eq!(symmetric("lits", "3x1", 2, ":L"), "1 2 3");
}

#[test]
fn a_kakuro_keeps_its_sums_before_their_runs_when_it_is_mirrored() {
    let mut editor = open(r##"{"genre":"kakuro","grid":"# 3\\ 4\\\n\\3 . .\n\\4 . ."}"##);
    editor.handle(Edit::Mirror);
    assert_eq!(layer(&editor, "grid"), r"# 4\ 3\/\3 . ./\4 . .");
}

#[test]
fn a_square_genre_stays_square_and_a_centre_never_ends_up_on_the_frame() {
    let mut editor = blank("snail", "4x4");
    editor.handle(Edit::Resize(Dir::Left, 1));
    assert_eq!(editor.view().size.to_string(), "5x5");
    let mut editor = open("genre = 'galaxies'\ngrid = 'o > .'");
    editor.handle(Edit::Resize(Dir::Right, -1));
    assert_eq!(layer(&editor, "grid"), "o .");
}

#[test]
fn the_rest_of_the_file_is_kept_but_not_what_an_edit_makes_untrue() {
    let text = "genre = 'masyu'\n# Mine.\nnotes = 'n'\ndifficulty = 'easy'\ngrid = ['. .', '. .']\n\
                solution = ['┌ ┐', '└ ┘']\n[meta]\nkey = 1\n";
    let mut editor = open(text);
    for title in ["A", "A <b>"] {
        editor.handle(Edit::Set("title".into(), title.into()));
    }
    assert!(editor.task().contains(r#""solution":["┌ ┐","└ ┘"]"#));
    keys(&mut editor, "b");
    let expected = "genre = \"masyu\"\ntitle = \"A <b>\"\n# Mine.\nnotes = \"n\"\n\n\
                    grid = '''\nb .\n. .\n'''\n\n[meta]\nkey = 1\n";
    assert_eq!(editor.draft().to_document().to_toml(), expected);
    keys(&mut editor, "uu");
    assert_eq!(editor.draft().to_document().to_json(), open(text).draft().to_document().to_json());
}

#[test]
fn ondulos_signals_follow_its_modules() {
    let mut editor = blank("ondulo", "");
    drag(&mut editor, Primary, &[(0.5, -0.5)]);
    assert_eq!(refusal(&editor), "Place all four modules first.");
    for spot in [(0.5, 0.5), (4.5, 0.5), (0.5, 5.5), (5.5, 5.5), (0.5, -0.5)] {
        drag(&mut editor, Primary, &[spot]);
    }
    assert!(editor.task().contains(r#""signals":["T1 T1 red"]"#));
    editor.handle(Edit::Set("0".into(), "blue".into()));
    assert!(editor.task().contains(r#""signals":["T1 T1 blue"]"#));
}

#[test]
fn two_areas_to_divide_that_touch_are_one() {
    let mut editor = blank("star-battle", "4x2");
    drag(&mut editor, Primary, &[(2.0, 0.0), (2.0, 2.0)]);
    keys(&mut editor, "a");
    assert_eq!(layer(&editor, "regions"), "? ? 2 2/? ? 2 2");
    assert_eq!(editor.view().cursor, "r1c1: blank, in an area to divide");
    keys(&mut editor, ":l:la");
    assert_eq!(editor.task(), blank("star-battle", "4x2").task());
}

#[test]
fn a_sum_that_is_typed_with_the_block_in_hand_goes_where_there_is_a_run() {
    let mut editor = blank("kakuro", "2x2");
    keys(&mut editor, ":l7:j:h8");
    assert_eq!(layer(&editor, "grid"), r"# 7\/\8 .");
}

//! The facade: genres chosen at run time, verifying and diagnosing.

use quadrille::engine::{Limits, Verdict};
use quadrille::grid::{Place, Symmetry};
use quadrille::{
    AnyGenre, AnyPuzzle, Document, Judgement, Pencil, Puzzle, PuzzleFile, UnknownGenre, diagnose,
    verify,
};

use crate::{Checked, POND};

const IDS: &str = "akari consecutive-loop double-back fillomino fortress galaxies gapped-kakuro \
    heyawacky horse-snake kakuro lits masyu nurikabe ondulo shikaku slitherlink snail star-battle \
    tapa yajilin";

pub(crate) fn run() -> Checked {
    registry()?;
    a_sound_file()?;
    faulty_files()
}

fn registry() -> Checked {
    for id in IDS.split(' ') {
        let genre: AnyGenre = AnyGenre::named(&id.to_uppercase().replace('-', " "))?;
        let info = genre.info();
        assert!(AnyGenre::all().iter().any(|listed| listed.info() == info));
        assert!(info.is_named(info.name()) && info.aliases().iter().all(|it| info.is_named(it)));
        assert!(!info.rules().is_empty() && info.manual().contains(genre.rules_text()), "{id}");

        let file = PuzzleFile::parse(genre.example().ok_or("no example")?)?;
        assert_eq!(file.puzzle().info().id(), id);
        match file.puzzle() {
            AnyPuzzle::Pencil(puzzle) => assert_eq!(puzzle.info(), info),
            AnyPuzzle::Ondulo(puzzle) => assert!(puzzle.solve().solution().is_some()),
            _ => panic!("{id} has changed its kind"),
        }
    }
    let unknown: Result<AnyGenre, UnknownGenre> = AnyGenre::named("no such genre");
    assert!(unknown.is_err());
    Ok(())
}

fn a_sound_file() -> Checked {
    let file = PuzzleFile::from_document(Document::parse(POND)?)?;
    assert!(file.warnings().is_empty());
    assert_eq!(file.document().text("title").as_deref(), Some("Pond"));
    let again = PuzzleFile::parse(&file.to_document().to_toml())?;
    assert_eq!((again.puzzle(), again.solution()), (file.puzzle(), file.solution()));

    let puzzle = file.puzzle().as_pencil().ok_or("not a pencil puzzle")?;
    let verification = verify(puzzle, file.solution(), &Limits::none());
    assert_eq!(verification.judgement(), Judgement::Solver(Verdict::Unique));
    assert_eq!((verification.solution(), verification.other()), (file.solution(), None));

    for symmetry in Symmetry::all() {
        let turned = puzzle.transformed(symmetry).ok_or("it cannot be turned")?;
        assert_eq!(AnyPuzzle::Pencil(turned).fingerprint(), file.puzzle().fingerprint());
    }

    let wrong = verify(puzzle, Some(&puzzle.start().completed()), &Limits::none());
    assert_eq!(wrong.judgement(), Judgement::WrongSolution);
    assert!(!wrong.judgement().passes() && !wrong.violations().is_empty());
    Ok(())
}

fn faulty_files() -> Checked {
    let limits = Limits::none();
    let examine = |grid: &str| {
        let file = PuzzleFile::parse(&format!("genre = 'nurikabe'\ngrid = '{grid}'")).unwrap();
        let verification = verify(file.puzzle().as_pencil().unwrap(), None, &limits);
        (verification.judgement(), diagnose(&file, &verification, &limits))
    };

    let (judgement, diagnosis) = examine(". 2 .");
    assert_eq!(judgement, Judgement::Solver(Verdict::Multiple));
    assert_eq!(diagnosis.ambiguous(), ["r1c1".parse::<Place>()?, "r1c3".parse()?]);
    assert!(diagnosis.common().is_some() && !diagnosis.is_interrupted());

    let (judgement, diagnosis) = examine("4 . .");
    assert_eq!(judgement, Judgement::Solver(Verdict::None));
    assert_eq!(diagnosis.conflict(), Some(&["r1c1".parse()?][..]));
    assert_eq!(diagnosis.other_reading(), None);
    Ok(())
}

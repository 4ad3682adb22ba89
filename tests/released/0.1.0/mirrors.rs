//! Ondulo: fields, games, inference, the advisor and paper puzzles.

use quadrille::grid::Symmetry;
use quadrille::ondulo::prelude::*;
use quadrille::ondulo::{
    Advice, Advisor, Colour, Date, Ending, Error, Event, Facing, Field, Hint, Inference, Knowledge,
    Module, Move, Ondulo, Outcome, Port, Shape, Signal, Tint, performance,
};
use quadrille::{Controls, Notation};

use crate::Checked;

/// Enough to tell [`field`] from every field with other signals.
const SIGNALS: [&str; 7] = [
    "T5 B1 violet",
    "T8 T8 yellow",
    "B2 L7 white",
    "B6 R4 blue",
    "L2 L2 red",
    "L3 L3 red",
    "L5 L5 yellow",
];

pub(crate) fn field() -> Result<Field, Error> {
    let [large, small, bar, diamond] =
        Module::each_shape([Colour::Red, Colour::White, Colour::Yellow, Colour::Blue]);
    Field::new([
        large.place(Cell::new(0, 0), Some(Facing::TopLeft))?,
        small.place(Cell::new(6, 1), Some(Facing::TopRight))?,
        bar.place(Cell::new(4, 7), Some(Facing::Vertical))?,
        diamond.place(Cell::new(2, 4), None)?,
    ])
}

fn signals() -> [Signal; 7] {
    SIGNALS.map(|text| text.parse().unwrap())
}

pub(crate) fn run() -> Checked {
    fields()?;
    a_game()?;
    inference()?;
    on_paper()
}

fn fields() -> Checked {
    let (field, port) = (field()?, "T5".parse::<Port>()?);
    assert_eq!((port.side(), port.cell(), Port::all().len()), (Dir::Up, Cell::new(0, 4), 32));
    let signal = field.probe(port);
    assert_eq!(signal, Signal::new(port, "B1".parse()?, Tint::Violet));
    assert_eq!((signal.entry(), signal.tint(), signal.is_return()), (port, Tint::Violet, false));
    assert_eq!(field.signals()[signal.exit().index()], signal.reversed());
    assert_eq!(field.path(port).first(), Some(&Cell::new(2, 4)));

    let bar = field.placements()[2];
    assert_eq!(bar.module(), Module::new(Shape::Bar, Colour::Yellow));
    assert_eq!((bar.module().shape().name(), bar.module().colour().tint()), ("bar", Tint::Yellow));
    assert_eq!((bar.at(), bar.turned().facing()), (Cell::new(4, 7), Some(Facing::Horizontal)));
    assert_eq!((bar.claimed_cells().count(), bar.covered_cells().count()), (3, 3));
    assert!(matches!(Field::new([bar; 4]), Err(Error::Overlap { .. })));
    assert!(matches!(
        bar.module().place(Cell::new(7, 7), bar.facing()),
        Err(Error::OffBoard { .. })
    ));
    assert!(matches!("T9".parse::<Port>(), Err(Error::UnknownPort(_))));

    assert_eq!(Field::random_of(field.modules(), 7).modules(), field.modules());
    assert_eq!(Field::daily(Date::new(2026, 3, 14)?), Field::daily("2026-03-14".parse()?));
    assert!(matches!(Date::new(2026, 2, 30), Err(Error::NotADate(_))));
    assert_eq!([4, 5, 99].map(performance), [100, 95, 30]);
    Ok(())
}

fn a_game() -> Checked {
    let (field, port) = (field()?, "T5".parse::<Port>()?);
    let puzzle = Ondulo::hiding(field);
    assert!(puzzle.is_hidden() && puzzle.takes_cursor(Place::Edge(port.edge())));
    assert_eq!(puzzle.field(), Some(&field));

    let mut game = Game::new(puzzle.clone());
    game.play(Move::Probe(port))?;
    assert!(Move::Probe(port).is_final() && !game.undo());
    assert_eq!(game.state().knowledge().signal_at(port), Some(field.probe(port)));
    assert!(game.state().submission().is_err() && game.state().revealed().is_none());

    game.play("place 3 r1c1 horizontal".parse()?)?;
    game.play_together([Move::Turn(2), Move::Remove(2)])?;
    assert_eq!(game.state().unplaced().count(), 4);
    for (slot, placement) in field.placements().into_iter().enumerate() {
        game.play(Move::Place { slot, at: placement.at(), facing: placement.facing() })?;
    }
    assert_eq!(game.state().placed(), field.placements().map(Some));
    assert_eq!(game.state().slot_at(Cell::new(5, 7)), Some(2));
    assert!(game.state().overlapping_cells().is_empty());
    game.play(game.state().submission()?)?;

    let state = game.state();
    assert_eq!(state.events(), [Event::Probed(field.probe(port)), Event::Accepted(field)]);
    assert_eq!((state.ending(), state.cost(), state.performance()), (Some(Ending::Won), 1, 100));
    assert_eq!(puzzle.hint(state), Hint::Solved);
    assert_eq!(state.review().next().map(|it| it.event().cost()), Some(1));

    let mut document = puzzle.to_document();
    game.save(&mut document);
    assert_eq!(Game::resume(puzzle.clone(), &document)?.state(), state);

    let mut state = puzzle.start();
    puzzle.play(&mut state, Move::GiveUp)?;
    assert_eq!((state.ending(), state.revealed()), (Some(Ending::GivenUp), Some(&field)));

    let outcome: Outcome = puzzle.solve();
    assert!(outcome.solution().is_some_and(|found| found.same_signals(&field)));
    assert_eq!(outcome.game().and_then(|game| game.ending()), Some(Ending::Won));
    assert_eq!(puzzle.solve_until(&|| true).solution(), None);
    Ok(())
}

fn inference() -> Checked {
    let field = field()?;
    let mut knowledge = Knowledge::new(field.modules()).with_signals(signals().into_iter().skip(1));
    let outcomes = knowledge.outcomes(signals()[0].entry());
    assert_eq!(outcomes.iter().map(|(_, fields)| fields).sum::<u64>(), knowledge.count_fields());

    knowledge.add_signal(signals()[0]);
    assert!(knowledge.fits(&field) && knowledge.fields(1000).contains(&field));
    assert_eq!((knowledge.signals().len(), knowledge.solutions(2).len()), (7, 1));
    assert_eq!((knowledge.count_classes(9, &|| false), knowledge.conflict()), (Some(1), None));

    let inference: Inference = knowledge.infer();
    assert_eq!((inference.fields(), inference.classes()), (knowledge.count_fields(), Some(1)));
    assert!(inference.certain_placements().all(|it| field.placements().contains(&it)));
    assert!(inference.covered_cells().any(|cell| inference.likelihood(cell) == 1.0));
    assert!(inference.empty_cells().any(|cell| cell == Cell::new(0, 4)));
    assert_eq!(knowledge.draw_likelihoods(&inference).size(), knowledge.draw_field(&field).size());

    for advice in [Advisor::new().advise(&knowledge), Advisor::default().advise_safely(&knowledge)]
    {
        assert!(matches!(advice, Some(Advice::Submit(found)) if found.same_signals(&field)));
    }
    knowledge.add_rejected(field)?;
    assert_eq!((knowledge.rejected(), Advisor::new().advise(&knowledge)), (&[field][..], None));
    Ok(())
}

fn on_paper() -> Checked {
    let field = field()?;
    let puzzle = Ondulo::from_signals(field.modules(), signals());
    assert_eq!(puzzle.given(), Ondulo::with_answer(field, signals()).given());
    assert!(!puzzle.is_hidden() && matches!(puzzle.hint(&puzzle.start()), Hint::Step(_)));
    assert!(puzzle.check_answer(&field)?.is_solved());
    assert_eq!(puzzle.laid_out(&field)?.placed(), field.placements().map(Some));

    let turned = Symmetry::all().last().map(|symmetry| puzzle.transformed(symmetry));
    for puzzle in [puzzle, turned.ok_or("no symmetry")?, Ondulo::paper(field, 1, 8)] {
        let outcome = puzzle.solve();
        assert!(outcome.solution().is_some() && outcome.other().is_none());
        let _: u32 = outcome.rating();
    }
    Ok(())
}

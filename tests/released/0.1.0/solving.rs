//! The engine: solving, diagnosing, limits, and models of one's own.

use quadrille::akari::Akari;
use quadrille::engine::{
    EdgeLits, Interrupt, Limits, Lit, Model, NumberLits, Solvable, Verdict, conflict, count,
    forced, redundant, solve,
};
use quadrille::grid::{Cell, Place, Size};
use quadrille::{AnswerKind, Board, ClueId, Genre, Mark, Pencil, Puzzle, Scene, Violations};

use crate::Checked;

/// A square board whose only rules are those of its model.
#[derive(Clone)]
struct Modelled(usize, AnswerKind, fn(&mut Model<'_>));

impl Pencil for Modelled {
    fn size(&self) -> Size {
        Size::new(self.0, self.0).unwrap()
    }

    fn answer_kind(&self) -> AnswerKind {
        self.1
    }

    fn find_violations(&self, _: &Board, _: &mut Violations) {}

    fn draw_clues(&self, _: &Board, _: &mut Scene) {}
}

impl Solvable for Modelled {
    fn model(&self, model: &mut Model<'_>) {
        (self.2)(model);
    }
}

pub(crate) fn run() -> Checked {
    questions()?;
    models();
    limits()
}

fn questions() -> Checked {
    let limits = Limits::none();
    let room = Akari::parse("grid = ['. . .', '. . .', '. . .']")?;
    let outcome = solve(&room as &dyn Solvable, &limits);
    assert_eq!(outcome.verdict(), Verdict::Multiple);
    assert!(outcome.other().is_some() && outcome.other() != outcome.solution());
    assert_eq!([4, 100].map(|most| count(&room, most, &limits).count()), [4, 6]);

    let mut board = room.start();
    room.play(&mut board, "r1c1 *".parse()?)?;
    let common = forced(&room, &board, &limits)?.ok_or("no solution")?;
    assert_eq!(common.get(Cell::new(0, 2)), Mark::Empty);
    assert_eq!(common.get(Cell::new(1, 1)), Mark::Undecided);

    let corner = Cell::new(0, 0);
    let spare: Vec<ClueId> = redundant(&Akari::parse("grid = '1 .'")?, &limits)?;
    assert_eq!(spare, [ClueId::at(corner)]);
    assert_eq!((spare[0].place(), spare[0].dir()), (Place::Cell(corner), None));
    assert_eq!(conflict(&Akari::parse("grid = '0 .'")?, &limits)?, Some(vec![corner.into()]));
    Ok(())
}

fn models() {
    let solutions = |side, kind, rules| count(&Modelled(side, kind, rules), 999, &Limits::none());
    let shadings = |rules| solutions(2, AnswerKind::Shading, rules).count();

    let logic: fn(&mut Model<'_>) = |model| {
        let &[a, b, c, d] = model.cells().values() else { panic!("not 2×2") };
        let (either, both, other) = (model.any([a, b]), model.all([a, b]), model.fresh());
        model.require(either);
        model.clause([!both, Lit::FALSE]);
        model.equal(other, a.when(true));
        model.equal(other, !c);
        model.implies(Lit::constant(true), d);
        assert_eq!(model.value(Lit::TRUE), Some(true));
    };
    assert_eq!(shadings(logic), 2);

    let counting: fn(&mut Model<'_>) = |model| {
        let cells = model.cells();
        model.at_least(1, cells.values().iter().copied());
        model.at_most(2, cells.values().iter().copied());
        model.apart(&cells);
    };
    assert_eq!(shadings(counting), 6);

    let shapes: fn(&mut Model<'_>) = |model| {
        let cells = model.cells();
        model.require(cells[Cell::new(0, 0)]);
        model.connected(&cells, "shaded");
        model.no_square(&cells);
    };
    assert_eq!(shadings(shapes), 6);

    let island: fn(&mut Model<'_>) = |model| {
        let mut cells: Vec<(Cell, Lit)> =
            model.cells().iter().map(|(at, &lit)| (at, lit)).collect();
        model.require(std::mem::replace(&mut cells[0].1, Lit::TRUE));
        model.island(&cells, cells[0].0, Some(2));
    };
    assert_eq!(shadings(island), 2);

    let latin: fn(&mut Model<'_>) = |model| {
        let numbers: NumberLits = model.numbers(3, |_, number| number > 0);
        model.once_per_line(&numbers);
        model.require(numbers.is(Cell::new(0, 0), 1));
        model.require(!numbers.is_empty(Cell::new(1, 1)));
    };
    assert_eq!(solutions(3, AnswerKind::Numbers(3), latin).count(), 4);

    let fence: fn(&mut Model<'_>) = |model| {
        let lines: EdgeLits = model.edges();
        model.lattice_loop(&lines);
        model.exactly(4, lines.around(Cell::new(0, 0)));
    };
    assert_eq!(solutions(2, AnswerKind::LatticeLoop, fence).count(), 1);

    let tour: fn(&mut Model<'_>) = |model| {
        let lines = model.edges();
        model.cell_loop(&lines, |_| Some(Lit::TRUE));
    };
    assert_eq!(solutions(4, AnswerKind::CellLoop, tour).count(), 6);
}

fn limits() -> Checked {
    // Ten rows each need a cell of their own among nine columns: no short search refutes that.
    let pigeons = Modelled(10, AnswerKind::Shading, |model| {
        let cells = model.cells();
        let size = cells.size();
        (0..10).for_each(|row| model.clause(size.row(row).skip(1).map(|cell| cells[cell])));
        (0..10).for_each(|col| model.at_most(1, size.col(col).map(|cell| cells[cell])));
    });
    let stop = || true;
    let (stopped, spent) = (Limits::none().with_stop(&stop), Limits::none().with_effort(1));
    assert!(stopped.should_stop() && !Limits::none().should_stop());

    for (limits, interrupt, verdict) in [
        (stopped, Interrupt::Stopped, Verdict::Timeout),
        (spent, Interrupt::Stopped, Verdict::Timeout),
        (Limits::none().with_memory(1), Interrupt::TooLarge, Verdict::TooLarge),
    ] {
        assert_eq!(solve(&pigeons, &limits).verdict(), verdict);
        assert_eq!(forced(&pigeons, &pigeons.start(), &limits), Err(interrupt));
        assert_eq!(Verdict::from(interrupt), verdict);
    }
    Ok(())
}

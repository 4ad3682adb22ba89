//! What the compiler alone checks: the traits of types, and the variants of closed enums.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use quadrille::engine::{self, propose};
use quadrille::grid::{self, Cell, Dir, Edge, Place, Size};
use quadrille::nurikabe::Nurikabe;
use quadrille::{
    Amount, AnswerKind, AnyGenre, AnyPencil, AnyPuzzle, Board, ClueId, Diagnosis, Document, Game,
    GenreInfo, Judgement, Mark, Move, Pencil, Problem, PuzzleFile, Report, Rooms, Scene, Status,
    Value, Verification, Violation, controls, formats, generator, ondulo, render, scene, tutor,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has all the traits.
macro_rules! have {
    ([$($bounds:tt)*]: $($type:ty),* $(,)?) => {
        const _: () = {
            const fn has<T: $($bounds)*>() {}
            $(has::<$type>();)*
        };
    };
}

have!([Send + Sync + Unpin + Clone + Debug]:
    AnyGenre, AnyPencil, AnyPuzzle, PuzzleFile, Game<AnyPencil>, engine::Limits<'static>,
    generator::Generated<AnyPencil>,
);
have!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + 'static]:
    Board, Diagnosis, Document, Game<Nurikabe>, Game<ondulo::Ondulo>, Problem, Report, Rooms, Scene,
    Value, Verification, engine::Outcome, formats::Input, formats::Link, generator::Request,
    ondulo::Advisor, ondulo::Hint, ondulo::Inference, ondulo::Knowledge, ondulo::Outcome,
    propose::Dice, render::Picture, render::Svg, render::Terminal, tutor::Explanation, tutor::Hint,
);
have!([Copy + Eq + Hash + Ord]:
    Cell, ClueId, Dir, Edge, Place, engine::Lit, grid::Corner, grid::Point, ondulo::Colour,
    ondulo::Date, ondulo::Port, ondulo::Shape, ondulo::Signal, tutor::Difficulty, tutor::Technique,
);
have!([Copy + Eq + Hash]:
    Amount, AnswerKind, Mark, Move, Size, Status, engine::Verdict, grid::Symmetry,
    ondulo::Field, ondulo::Module, ondulo::Placement, propose::ClueSymmetry,
);
have!([Copy]:
    AnyGenre, GenreInfo, Judgement, controls::Button, controls::Key, engine::Interrupt, engine::Limits<'static>,
    formats::Format, ondulo::Advice, ondulo::Event, ondulo::Move, ondulo::Reviewed, propose::Brief,
    render::Layout, render::Terminal, scene::Colour, scene::Highlight, tutor::Rating,
);
have!([Eq + Hash]:
    Board, Rooms, generator::Request, grid::Grid<u32>, grid::Regions, ondulo::Knowledge,
);
have!([Eq]:
    AnyPencil, AnyPuzzle, Diagnosis, Problem, Report, Verification, engine::Outcome, ondulo::Hint,
    ondulo::Ondulo, ondulo::Outcome, ondulo::State,
);
have!([Default]: Diagnosis, Document, Mark, render::Svg, render::Terminal);
have!([Display]:
    Amount, Board, ClueId, Judgement, Mark, Problem, Size, Status, Violation, engine::Verdict,
    formats::Link, generator::Request, ondulo::Placement, tutor::Rating, tutor::Step,
);
have!([Display + FromStr]:
    Cell, Edge, Move, Place, ondulo::Colour, ondulo::Date, ondulo::Facing, ondulo::Move,
    ondulo::Port, ondulo::Shape, ondulo::Signal, ondulo::Tint, tutor::Difficulty,
);
have!([Serialize + DeserializeOwned]:
    Board, ClueId, Diagnosis, Document, Move, Report, Value, Verification, engine::Outcome,
    generator::Request, ondulo::Advice, ondulo::Field, ondulo::Move, ondulo::Reviewed, ondulo::State,
    tutor::Explanation, tutor::Hint, tutor::Rating,
);
have!([Error + Send + Sync + Clone + PartialEq + 'static]:
    engine::Interrupt, formats::LinkError, generator::GenerateError, grid::ParsePlaceError,
    grid::SizeError, ondulo::Error, quadrille::IllegalMove, quadrille::InvalidPuzzle,
    quadrille::ParseMoveError, quadrille::ReadError, quadrille::UnknownGenre,
    tutor::ParseDifficultyError, tutor::TutorError,
);
have!([Sized]: &dyn Pencil, &dyn engine::Solvable);

/// Compiles only if the patterns cover the enum.
macro_rules! covers {
    ($type:ty: $pattern:pat) => {
        const _: fn($type) = |value| match value {
            $pattern => {}
        };
    };
}

covers!(Amount: Amount::Exactly(0..=u32::MAX) | Amount::Unknown);
covers!(Dir: Dir::Up | Dir::Right | Dir::Down | Dir::Left);
covers!(Place: Place::Cell(Cell { .. }) | Place::Edge(Edge { .. }));
covers!(Status: Status::Solved | Status::Unfinished | Status::Wrong);

const _: () = {
    use tutor::Difficulty::{self, Easy, Expert, Hard, Medium};
    covers!(Difficulty: Easy | Medium | Hard | Expert);
};

const _: () = {
    use ondulo::Facing::{BottomLeft, BottomRight, Horizontal, TopLeft, TopRight, Vertical};
    use ondulo::Tint::{Black, Blue, Green, Orange, Red, Violet, White, Yellow};
    use ondulo::{Advice, Colour, Ending, Event, Facing, Shape, Tint};

    covers!(Advice: Advice::Probe(_) | Advice::Submit(_));
    covers!(Colour: Colour::Red | Colour::Blue | Colour::Yellow | Colour::White);
    covers!(Ending: Ending::Won | Ending::GivenUp);
    covers!(Event: Event::Probed(_) | Event::Rejected(_) | Event::Accepted(_));
    covers!(Facing: TopLeft | TopRight | BottomRight | BottomLeft | Horizontal | Vertical);
    covers!(Shape: Shape::LargeTriangle | Shape::SmallTriangle | Shape::Bar | Shape::Diamond);
    covers!(Tint: White | Red | Blue | Yellow | Violet | Orange | Green | Black);
};

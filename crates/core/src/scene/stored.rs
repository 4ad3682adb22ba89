//! The serialised form of the enums that have tuple variants.

use quadrille_grid::{Cell, Dir, Edge, Place, Point};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Colour, Fill, Highlight, Item, Stroke, Symbol};
use crate::{Amount, Object};

/// Serialises an enum as an object with a `type` and named fields, which TypeScript can narrow.
/// Serde derives that only for struct variants, so this goes through a copy that has them.
macro_rules! tagged {
    ($name:ident as $stored:ident {
        $($variant:ident $(($($field:ident: $type:ty),*))? $({$($key:ident: $value:ty),*})?,)*
    }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(tag = "type", rename_all = "kebab-case")]
        enum $stored {
            $($variant { $($($field: $type),*)? $($($key: $value),*)? },)*
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let stored = match self.clone() {
                    $($name::$variant $(($($field),*))? $({$($key),*})? => {
                        $stored::$variant { $($($field),*)? $($($key),*)? }
                    })*
                };
                stored.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                Ok(match $stored::deserialize(deserializer)? {
                    $($stored::$variant { $($($field),*)? $($($key),*)? } => {
                        $name::$variant $(($($field),*))? $({$($key),*})?
                    })*
                })
            }
        }
    };
}

tagged! {
    Item as StoredItem {
        Fill(cell: Cell, fill: Fill),
        Symbol(cell: Cell, symbol: Symbol),
        Stroke(edge: Edge, stroke: Stroke),
        Centre(point: Point),
        Label(edge: Edge, text: String, colour: Option<Colour>),
        Trace(points: Vec<Point>, colour: Colour),
        Highlight(place: Place, highlight: Highlight),
        Start(edge: Edge, dir: Dir),
        Piece(fills: Vec<(Cell, Fill)>),
    }
}

tagged! {
    Fill as StoredFill {
        Shaded,
        Block,
        Hole,
        Lit,
        Solid(colour: Colour),
        Wedge(dir: Dir, colour: Colour),
        Heat(likelihood: f32),
    }
}

tagged! {
    Symbol as StoredSymbol {
        Clue(amount: Amount),
        Clues(amounts: Vec<Amount>),
        RegionClue(number: u32),
        Arrow(amount: Amount, dir: Dir),
        Sums { down: Option<u32>, across: Option<u32> },
        WhiteCircle,
        BlackCircle,
        Crossed,
        Entry(number: u32),
        Excluded(numbers: Vec<u32>),
        Object(object: Object),
        Empty,
        Text(text: String),
        Candidates(numbers: Vec<u32>),
    }
}

//! Seeded fields, the same on every platform.

use crate::geometry;
use crate::names::serde_as_text;
use crate::{Colour, Error, Field, Module, Placement};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fmt;

/// Dice that use nothing of `rand` but the raw stream, which is fixed across its versions.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `purpose` has its own sequences, so that no seed gives away a field of the day.
    pub(crate) fn new(seed: u64, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`, each exactly as likely.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        loop {
            let roll = self.0.next_u64();
            if roll < u64::MAX - u64::MAX % bound {
                return roll % bound;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    pub(crate) fn usual_field(&mut self) -> Field {
        let mut colours = [Colour::Red, Colour::Blue, Colour::Yellow, Colour::White];
        self.shuffle(&mut colours);
        self.field_of(Module::each_shape(colours))
    }

    /// Starting over after an overlap, rather than moving one module, keeps the draw uniform.
    fn field_of(&mut self, modules: [Module; 4]) -> Field {
        loop {
            let placements = modules.map(|module| {
                let mut legal = geometry::of(module.shape()).legal;
                let spot = legal.nth(self.below(legal.len()) as usize).unwrap_or_default();
                Placement { module, spot }
            });
            if let Ok(field) = Field::new(placements) {
                return field;
            }
        }
    }
}

/// Their order is part of each seed, so it must not change.
pub(crate) enum Purpose {
    Field,
    Daily,
    Paper,
    Sample,
}

impl Field {
    /// A field with each shape and each colour once, every such field as likely as any other.
    pub fn random(seed: u64) -> Self {
        Dice::new(seed, Purpose::Field).usual_field()
    }

    /// A field of these modules, every legal one as likely as any other.
    pub fn random_of(modules: [Module; 4], seed: u64) -> Self {
        Dice::new(seed, Purpose::Field).field_of(modules)
    }

    /// The field of the day: the same for everyone on a date, on every platform and in every release.
    pub fn daily(date: Date) -> Self {
        let seed = (u64::from(date.year) * 100 + u64::from(date.month)) * 100 + u64::from(date.day);
        Dice::new(seed, Purpose::Daily).usual_field()
    }
}

/// A day of the Gregorian calendar, written `2026-03-14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date with these numbers; months and days count from 1.
    ///
    /// # Errors
    ///
    /// If the calendar has no such day, or the year has more than four digits.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, Error> {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let date = Self { year, month, day };
        if year <= 9999 && (1..=days).contains(&day) {
            Ok(date)
        } else {
            Err(Error::NotADate(date.to_string()))
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl std::str::FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..]
            && year.len() == 4
            && let (Ok(year), Ok(month), Ok(day)) = (year.parse(), month.parse(), day.parse())
        {
            return Self::new(year, month, day);
        }
        Err(Error::NotADate(text.to_owned()))
    }
}
serde_as_text!(Date);

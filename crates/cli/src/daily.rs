//! The date of `--daily`, Ondulo's field of the day.

pub(crate) use quadrille::ondulo::Date;

use crate::exit::Failure;

/// What the menu calls it.
pub(crate) const LABEL: &str = "Ondulo: the field of the day";

/// The date given, or else today's in UTC, so that everyone has the same field at one moment.
pub(crate) fn or_today(date: Option<Date>) -> Result<Date, Failure> {
    let today = || jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date().to_string();
    date.map_or_else(|| today().parse(), Ok)
        .map_err(|error| Failure::Usage(format!("the clock is wrong: {error}")))
}

//! A size as people type it.

/// A plain number from here on was surely not meant as MiB.
const LARGEST_PLAIN: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bytes(pub(crate) usize);

impl std::str::FromStr for Bytes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Bytes, Self::Err> {
        const FORM: &str =
            "a size is a number above 0 and a unit, such as 512M or 2G; a plain number is MiB";
        let text = text.trim().to_ascii_lowercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number = number.trim().parse::<f64>().ok().filter(|&it| it > 0.0).ok_or(FORM)?;
        let power = match unit {
            "" if number >= LARGEST_PLAIN => {
                return Err(
                    "a plain number is MiB, and this is too many; add a unit: B, K, M or G",
                );
            }
            "b" => 0,
            "k" | "kb" | "kib" => 1,
            "" | "m" | "mb" | "mib" => 2,
            "g" | "gb" | "gib" => 3,
            "t" | "tb" | "tib" => 4,
            _ => return Err(FORM),
        };
        Ok(Bytes((number * 1024_f64.powi(power)) as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_is_a_power_of_1024() {
        for text in ["512", "512M", "512mb", " 512 MiB", "0.5G", "524288k", "536870912B"] {
            assert_eq!(text.parse(), Ok(Bytes(512 << 20)), "{text}");
        }
        for text in ["", "0", "-1G", "G", "2 gallons", "inf", "1,5G", "536870912"] {
            assert!(text.parse::<Bytes>().is_err(), "{text}");
        }
    }
}

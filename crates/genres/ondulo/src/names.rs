//! Small closed sets of words, such as shapes and colours, and their text form.

/// Declares an enum whose variants each have one fixed name, with `ALL`, `name`, `Display`,
/// a forgiving `FromStr` and serde by that name. The names after `|` are French, and only read.
macro_rules! named {
    (
        $(#[$attribute:meta])*
        $type:ident as $what:literal {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal $(| $french:literal)*,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $type {
            $($(#[$variant_attribute])* #[serde(rename = $name $(, alias = $french)*)] $variant,)+
        }

        impl $type {
            #[doc = concat!("Every ", $what, ".")]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in files and messages.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                crate::names::position(text, $what, &[$(&[$name $(, $french)*]),+]).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use named;

/// Gives a type with `Display` and `FromStr` a serde form that is that text.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Finds the list in `names` that holds `text`, in any letter case and with spaces or underscores
/// for hyphens. The first name of each list is the one that is written.
pub(crate) fn position(
    text: &str,
    what: &'static str,
    names: &[&[&str]],
) -> Result<usize, crate::Error> {
    let lower = text.to_lowercase();
    let words = lower.split(|letter: char| letter.is_whitespace() || "-_".contains(letter));
    // The corners are said with or without their small words: "en haut à gauche".
    let is_needed = |word: &&str| !matches!(*word, "" | "en" | "à" | "a" | "a\u{300}");
    let wanted = words.filter(is_needed).collect::<Vec<_>>().join("-");
    let found = names.iter().position(|names| names.contains(&wanted.as_str()));
    found.ok_or_else(|| crate::Error::UnknownName {
        what,
        found: text.to_owned(),
        expected: names.iter().map(|names| names[0]).collect::<Vec<_>>().join(", "),
    })
}

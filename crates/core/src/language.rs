use std::str::FromStr;

/// A language of the words that are printed for players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `fr`.
    French,
}

impl Language {
    /// Its two-letter code, which it also parses from.
    pub const fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::French => "fr",
        }
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Language, UnknownLanguage> {
        let mut all = [Language::English, Language::French].into_iter();
        all.find(|language| language.code().eq_ignore_ascii_case(code)).ok_or(UnknownLanguage)
    }
}

/// A code that no [`Language`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are `en` and `fr`")]
#[non_exhaustive]
pub struct UnknownLanguage;

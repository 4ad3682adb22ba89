use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::Language;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct LanguageArgs {
    /// The language of what is written for players
    #[arg(
        long,
        value_name = "LANGUAGE",
        default_value = "en",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(["en", "fr"]).try_map(|code| code.parse::<Language>()),
    )]
    pub(crate) lang: Language,
}

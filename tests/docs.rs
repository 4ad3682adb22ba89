//! Runs the code in the documentation's pages.

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Library;

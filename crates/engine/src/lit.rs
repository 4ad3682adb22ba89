use std::ops::Not;

/// A statement that is true or false in each solution, such as "r3c5 is shaded". `!` negates it.
///
/// It means something only to the [`Model`](crate::Model) that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(u32);

impl Lit {
    /// Always true.
    pub const TRUE: Lit = Lit(0);
    /// Always false.
    pub const FALSE: Lit = Lit(1);

    /// [`Lit::TRUE`] or [`Lit::FALSE`].
    #[inline]
    pub const fn constant(value: bool) -> Lit {
        Lit(!value as u32)
    }

    /// This literal if `holds`, and its negation if not.
    #[inline]
    #[must_use]
    pub const fn when(self, holds: bool) -> Lit {
        Lit(self.0 ^ !holds as u32)
    }

    #[inline]
    pub(crate) const fn positive(var: usize) -> Lit {
        Lit((var as u32) << 1)
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Lit {
        Lit(index)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn var(self) -> usize {
        self.index() >> 1
    }

    #[inline]
    pub(crate) const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }
}

impl Not for Lit {
    type Output = Lit;

    #[inline]
    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}

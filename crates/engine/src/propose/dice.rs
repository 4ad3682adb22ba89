use quadrille_grid::{Cell, Size};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Random choices that are the same on every platform. They use only the raw ChaCha8 stream and
/// whole numbers of fixed width.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice for this seed.
    pub fn new(seed: u64) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Dice(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`, which is at most 2³², or 0 if that is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (u64::from(self.0.next_u32()).wrapping_mul(bound as u64) >> 32) as usize
    }

    /// A number from `least` to `most`.
    #[inline]
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most.saturating_sub(least) + 1)
    }

    /// True so many times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Whether a random search should keep a change that adds `gain` points to its score. It is
    /// always kept if `gain` is 0 or more, and half as often for every four points below that.
    #[inline]
    pub fn accepts(&mut self, gain: i32) -> bool {
        const QUARTER_HALVINGS: [u32; 4] = [u32::MAX, 3_611_622_603, 3_037_000_500, 2_553_802_834];
        let loss = gain.unsigned_abs();
        gain >= 0 || self.0.next_u32() < QUARTER_HALVINGS[loss as usize % 4].unbounded_shr(loss / 4)
    }

    /// One of `items`, if there are any.
    #[inline]
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }

    /// A position in `weights`, as likely as its weight.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let mut left = self.below(weights.iter().sum());
        let passed = |&&weight: &&usize| left.checked_sub(weight).map(|rest| left = rest).is_some();
        weights.iter().take_while(passed).count()
    }

    /// `items` in random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// Any cell of a grid.
    #[inline]
    pub fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.rows()), self.below(size.cols()))
    }

    /// A cell of a grid that is at most `reach` rows and columns from `centre`.
    #[inline]
    pub fn cell_near(&mut self, size: Size, centre: Cell, reach: usize) -> Cell {
        let mut near = |at: usize, side: usize| {
            self.between(at.saturating_sub(reach), (at + reach).min(side - 1)).min(side - 1)
        };
        Cell::new(near(centre.row(), size.rows()), near(centre.col(), size.cols()))
    }
}

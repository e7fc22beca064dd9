//! The random words behind a seed. They are frozen: see `docs/seeds.md`.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The ChaCha8 key stream of a seed, as little-endian 64-bit words.
#[derive(Clone, Debug)]
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    /// The `purpose` of an ordinary deal. Other purposes give a seed unrelated streams.
    pub(crate) const DEAL: u64 = 0;

    #[inline]
    pub(crate) fn new(seed: u64, purpose: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&purpose.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    #[inline]
    pub(crate) fn next_word(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// A fresh seed from the operating system. A board dealt from it tells it back with
/// [`seed`](crate::BoardOf::seed), so that the game can be repeated.
///
/// # Errors
/// If the operating system has no random bytes to give.
#[cfg(feature = "os-seed")]
pub fn os_seed() -> Result<u64, super::Error> {
    rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).map_err(|_| super::Error::NoOsSeed)
}

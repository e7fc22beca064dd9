//! A set of word indices that wait for work. Adding to it seldom takes an unexpected branch.

use alloc::vec::Vec;

use crate::grid::{Error, memory};

#[derive(Debug)]
pub(super) struct Worklist {
    /// A bit for each index.
    chunks: Vec<u64>,
    /// The chunks that are not empty. It has room for them all.
    waiting: Vec<u32>,
}

impl Worklist {
    /// An empty list for indices below `len`.
    pub(super) fn new(len: usize) -> Result<Self, Error> {
        let chunks = len.div_ceil(64);
        Ok(Self { chunks: memory::filled(0, chunks)?, waiting: memory::with_capacity(chunks)? })
    }

    /// Adds `first + n` for each bit `n` of `run`.
    #[inline(always)]
    pub(super) fn add(&mut self, first: usize, run: u8) {
        let bits = u128::from(run) << (first % 64);
        self.add_to_chunk(first / 64, bits as u64);
        if bits >> 64 != 0 {
            self.add_to_chunk(first / 64 + 1, (bits >> 64) as u64);
        }
    }

    #[inline(always)]
    fn add_to_chunk(&mut self, chunk: usize, bits: u64) {
        if self.chunks[chunk] == 0 && bits != 0 {
            self.waiting.push(chunk as u32);
        }
        self.chunks[chunk] |= bits;
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<usize> {
        let chunk = *self.waiting.last()? as usize;
        let bits = self.chunks[chunk];
        self.chunks[chunk] = bits & (bits - 1);
        if self.chunks[chunk] == 0 {
            self.waiting.pop();
        }
        Some(chunk * 64 + bits.trailing_zeros() as usize)
    }
}

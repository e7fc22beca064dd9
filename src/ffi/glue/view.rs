//! A view as C holds it. It takes no memory: it is its owner's address, with the kind of owner in
//! the two lowest bits, which alignment leaves free.

use core::ptr::NonNull;

use super::Failure;
use crate::game::{Game, Replay};
use crate::{DynBoard, Position, View};

const TAG_BITS: usize = 0b11;

/// A handle that has a view.
pub trait Owner {
    const TAG: usize;
}

impl Owner for DynBoard {
    const TAG: usize = 0;
}

impl Owner for Position {
    const TAG: usize = 1;
}

impl Owner for Game {
    const TAG: usize = 2;
}

impl Owner for Replay {
    const TAG: usize = 3;
}

/// The header shows this as `const ms_view *`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ViewPointer(Option<NonNull<u8>>);

impl ViewPointer {
    /// `owner` is a raw pointer because the view outlives later changes, as no reference may.
    #[inline]
    pub fn of<T: Owner>(owner: *const T) -> Self {
        const { assert!(align_of::<T>() > TAG_BITS) };
        let owner = NonNull::new(owner.cast_mut().cast());
        Self(owner.map(|owner| owner.map_addr(|address| address | T::TAG)))
    }

    /// Like `get`, for a function that can fail.
    #[inline]
    pub fn need(&self) -> Result<View<'_>, Failure> {
        self.get().ok_or(Failure::Null("view"))
    }

    /// The view, for use until the exported function returns.
    #[inline]
    pub fn get(&self) -> Option<View<'_>> {
        let pointer = self.0?;
        let tag = pointer.addr().get() & TAG_BITS;
        // SAFETY: a view that C hands in came from `of`, and by the contract its owner is alive and
        // nothing changes it during the call.
        Some(unsafe {
            let owner = pointer.sub(tag);
            match tag {
                DynBoard::TAG => owner.cast::<DynBoard>().as_ref().view(),
                Position::TAG => owner.cast::<Position>().as_ref().view(),
                Game::TAG => owner.cast::<Game>().as_ref().view(),
                _ => owner.cast::<Replay>().as_ref().view(),
            }
        })
    }
}

//! Where the mines are, what each cell counts, and how mines are placed.

mod count;
mod deal;
mod mines;
mod planes;
mod setup;
mod vectors;

#[cfg(feature = "alloc")]
pub use mines::DynLayout;
pub use mines::{Layout, LayoutOf};
#[cfg(feature = "alloc")]
pub(crate) use planes::PlanesMut;
pub(crate) use planes::{PLANE_COUNT, Planes};
pub use setup::{FirstClick, Level};

//! A position as the efficient style sees it: cells, their neighbours, and sampled mines.

use arrayvec::ArrayVec;

/// A bit for each sampled layout.
pub(super) type Samples = u32;

/// The layouts that are sampled for a move.
pub(super) const SAMPLES: usize = Samples::BITS as usize;

/// What is proved of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    Safe,
    Mine,
    Unknown,
}

/// A cell. Sites name each other by their index in a list, so the board's shape does not matter.
#[derive(Clone, Debug)]
pub(super) struct Site {
    pub(super) status: Status,
    /// Whether a chord counts it as a mine: it has a flag, right or wrong, or was hit.
    pub(super) is_marked: bool,
    /// The samples in which it is a mine.
    pub(super) mines: Samples,
    pub(super) neighbours: ArrayVec<u16, 8>,
}

impl Site {
    /// The indices of its neighbours.
    pub(super) fn near(&self) -> impl Iterator<Item = usize> + Clone {
        self.neighbours.iter().map(|&at| usize::from(at))
    }

    /// Whether it is hidden and may be safe.
    pub(super) fn may_open(&self) -> bool {
        matches!(self.status, Status::Safe | Status::Unknown)
    }

    /// The samples in which none of its unknown neighbours is a mine.
    pub(super) fn clear_samples(&self, sites: &[Self]) -> Samples {
        let unknown = self.near().filter(|&at| sites[at].status == Status::Unknown);
        !unknown.fold(0, |all, at| all | sites[at].mines)
    }

    /// The proved mines that a chord here still needs flags on.
    pub(super) fn missing_flags(&self, sites: &[Self]) -> impl Iterator<Item = usize> {
        self.near().filter(|&at| sites[at].status == Status::Mine && !sites[at].is_marked)
    }

    /// Whether a chord here is certainly safe, once its mines are flagged.
    pub(super) fn can_chord(&self, sites: &[Self]) -> bool {
        let allows = |site: &Self| match site.status {
            Status::Open | Status::Mine => true,
            Status::Safe => !site.is_marked,
            Status::Unknown => false,
        };
        self.status == Status::Open && self.near().all(|at| allows(&sites[at]))
    }
}

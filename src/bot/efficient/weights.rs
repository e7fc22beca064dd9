//! The efficient style's numbers. They are tuned together, so none is a true price by itself.
//! docs/bot.md tells how they were found.

/// All but `sharpness` are in clicks.
pub(super) struct Weights {
    /// A plan that takes one click more is less likely by this power of e.
    pub(super) sharpness: f32,
    /// The cost of a flag on a proved mine.
    pub(super) flag: f32,
    /// The cost of a flag on a mine that is not proved yet.
    pub(super) distant_flag: f32,
    /// The cost of a chord that can be made now.
    pub(super) ready_chord: f32,
    /// The cost of a chord on an open cell that cannot be made yet.
    pub(super) waiting_chord: f32,
    /// The cost of a chord on a hidden cell that is proved safe.
    pub(super) safe_chord: f32,
    /// The cost of a chord on a cell that is not proved safe.
    pub(super) distant_chord: f32,
    /// What a chord on an open cell saves by starting an opening.
    pub(super) opening: f32,
    /// What a chord on a hidden cell saves if an opening will show that cell.
    pub(super) edge: f32,
    /// What a chord on a hidden cell saves if all its mines are proved already.
    pub(super) clear_chord: f32,
    /// What a chord on a hidden cell saves once the cell is revealed.
    pub(super) foothold: f32,
    /// The worth of what an opening tells.
    pub(super) zero: f32,
    /// The worth of showing any clue next to an unknown cell.
    pub(super) news: f32,
    /// The worth of each such clue.
    pub(super) clue: f32,
    /// The worth of a clue that proves all its unknown neighbours safe.
    pub(super) clearing: f32,
    /// The worth of each click that a chord on a cell would save right after its reveal.
    pub(super) follow_up: f32,
    /// The worth of making a chord while it is there to make.
    pub(super) chord: f32,
    /// The worth of each click that plans without the chord would waste.
    pub(super) need: f32,
    /// The worth of each cell of the 3BV that a chord opens.
    pub(super) solved: f32,
    /// The further cost of each flag that a chord still needs.
    pub(super) new_flag: f32,
}

impl Weights {
    /// The factor by which `clicks` more clicks change the likelihood of a plan.
    pub(super) fn likelihood(&self, clicks: f32) -> f32 {
        libm::expf(-self.sharpness * clicks)
    }
}

pub(super) const WEIGHTS: Weights = Weights {
    sharpness: 2.54,
    flag: 1.32,
    distant_flag: 1.20,
    ready_chord: 1.14,
    waiting_chord: 0.60,
    safe_chord: 1.26,
    distant_chord: 2.32,
    opening: 0.76,
    edge: 1.09,
    clear_chord: 0.34,
    foothold: 0.49,
    zero: 0.45,
    news: 0.08,
    clue: 0.25,
    clearing: 0.42,
    follow_up: 0.44,
    chord: 0.10,
    need: 0.61,
    solved: 0.36,
    new_flag: 0.21,
};

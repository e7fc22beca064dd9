//! One step of a sweep: choosing how many mines a group holds.

/// The slots of a key, and so the most clues that can be half done at a time.
pub(super) const SLOTS: u32 = 26;

/// The most mines that a key can count.
pub(super) const KEY_MINES: usize = (1 << 20) - 1;

const SEEN: u32 = 4 * SLOTS;
const MINES: u32 = SEEN + 4;

/// The most that one slot holds.
pub(super) const SLOT_MOST: u32 = 7;

/// All that the rest of a sweep needs to know about the groups so far.
///
/// ```text
/// bits    0..4    4..8   ...   100..104   104..108   108..128
///         slot 0  slot 1       slot 25    seen       mines
/// ```
///
/// A slot holds what a half-done clue still needs, from 0 to 7. Its top bit is a guard that comes
/// on when the need falls below 0, or when slack added to it passes 7, so that one subtraction and
/// one addition check every clue. A larger need takes several slots side by side, as one number.
/// `seen` counts the mines next to a cell that is being tried out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u128);

impl Key {
    /// The slots that a clue with this need takes.
    #[inline(always)]
    pub(super) fn slots_for(need: u32) -> u32 {
        if need <= SLOT_MOST { 1 } else { (need.ilog2() + 1) / 4 + 1 }
    }

    /// The number that adds 1 to a slot.
    #[inline(always)]
    fn unit(slot: u8) -> u128 {
        // A 128-bit shift by a variable takes several times as long as this look-up.
        static UNITS: [u128; 32] = {
            let mut units = [1; 32];
            let mut slot = 1;
            while slot < 32 {
                units[slot] = units[slot - 1] << 4;
                slot += 1;
            }
            units
        };
        UNITS[usize::from(slot % 32)]
    }

    #[inline(always)]
    pub fn mines(self) -> u32 {
        (self.0 >> MINES) as u32
    }

    #[inline(always)]
    pub(super) fn seen(self) -> u8 {
        (self.0 >> SEEN) as u8 % 16
    }

    /// A number whose high bits depend on the whole key.
    #[inline(always)]
    pub(super) fn hash(self) -> u64 {
        (self.0 as u64 ^ ((self.0 >> 64) as u64).rotate_right(9))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// What is left of some clues that have a slot each: the one with the clue's own number.
#[derive(Default)]
pub(super) struct OwnSlots {
    /// The needs of those that have not begun.
    needs: u128,
    /// The cells that have no step yet.
    cells_left: u128,
}

impl OwnSlots {
    /// Adds a clue before the others. It needs at most 7 of at most 8 cells.
    #[inline(always)]
    pub(super) fn prepend(&mut self, need: u32, room: u32) {
        self.needs = self.needs << 4 | u128::from(need);
        self.cells_left = self.cells_left << 4 | u128::from(room);
    }

    /// The next step, for a group that has a bit in `clues` for each of its clues.
    #[inline(always)]
    pub(super) fn step(&mut self, group: u32, size: u8, clues: u32) -> SweepStep {
        let units = bits_to_nibbles(clues);
        let guards = units << 3;
        let free = SweepStep::free(group, size);
        let all_bits = guards - units;
        let starts = self.needs & all_bits;
        self.needs ^= starts;
        self.cells_left -= units * u128::from(size);
        let slack = all_bits & !self.cells_left;
        SweepStep { starts, per_mine: free.per_mine - units, slack, guards, ..free }
    }
}

/// Moves each bit to the bottom of four bits of its own, lowest first.
///
/// ```text
/// bits     #    .    #    ...
/// result   #... .... #... ...
/// ```
#[inline(always)]
fn bits_to_nibbles(bits: u32) -> u128 {
    static TABLE: [u32; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 4 | byte as u32 & 1;
            byte += 1;
        }
        table
    };
    let spread = |sum: u128, byte: u8| sum << 32 | u128::from(TABLE[usize::from(byte)]);
    bits.to_be_bytes().into_iter().fold(0, spread)
}

/// What a group does to a key.
#[derive(Clone, Copy, Debug)]
pub struct SweepStep {
    /// The needs of the clues that start here.
    starts: u128,
    /// What one mine adds: 1 to the mines, and -1 to each of the group's clues.
    per_mine: u128,
    /// For each of the group's clues, the most that its slots hold less its cells in later steps.
    slack: u128,
    /// The guards of the group's clues.
    guards: u128,
    pub group: u32,
    /// The number of cells.
    pub size: u8,
}

impl SweepStep {
    /// A step for cells that touch no clue.
    #[inline(always)]
    pub fn free(group: u32, size: u8) -> Self {
        Self { starts: 0, per_mine: 1 << MINES, slack: 0, guards: 0, group, size }
    }

    /// Starts a clue with `need` at `slot`.
    #[inline(always)]
    pub(super) fn start(&mut self, slot: u8, need: u32) {
        self.starts |= Key::unit(slot) * u128::from(need);
    }

    /// Makes the cells count for the clue in `slots` slots from `slot`, which has `cells_left`
    /// after them.
    #[inline(always)]
    pub(super) fn constrain(&mut self, slot: u8, slots: u8, cells_left: u32) {
        let unit = Key::unit(slot);
        let (most, guard) = match slots {
            1 => (SLOT_MOST, unit << 3),
            _ => ((1 << (4 * slots - 1)) - 1, unit << (4 * slots - 1)),
        };
        self.guards |= guard;
        self.per_mine -= unit;
        self.slack |= unit * u128::from(most.saturating_sub(cells_left));
    }

    /// This step as `group`, with its mines counted as seen.
    #[inline]
    pub(super) fn seen_as(self, group: u32) -> Self {
        Self { per_mine: self.per_mine + (1 << SEEN), group, ..self }
    }

    /// This step with its mines left out of the key, so that far more partial layouts merge.
    #[inline]
    pub(super) fn uncounted(self) -> Self {
        Self { per_mine: self.per_mine.wrapping_sub(1 << MINES), ..self }
    }

    /// Two steps that do this one's work: `size` of its cells, and then the others.
    #[inline]
    pub(super) fn split(self, size: u8) -> [Self; 2] {
        [Self { slack: 0, size, ..self }, Self { starts: 0, size: self.size - size, ..self }]
    }

    /// Calls `visit` with each number of mines that the clues allow after `key`, and the next key.
    #[inline(always)]
    pub fn follow(&self, key: Key, mut visit: impl FnMut(u8, Key)) {
        let mut next = key.0 + self.starts;
        let mut mines = 0;
        loop {
            if (next + self.slack) & self.guards == 0 {
                visit(mines, Key(next));
            }
            next = next.wrapping_add(self.per_mine);
            mines += 1;
            if mines > self.size || next & self.guards != 0 {
                return;
            }
        }
    }
}

//! The races on whole layouts: `deal`, `deal-with`, `count`, `flood`, `clear`, `clear-at-once`
//! and `3bv`.

use mine_sweeperr::{CellContent, MSMatrix, MineSweeper};
use minesweeper::{
    BoardOf, Cell, DynBoard, DynLayout, FirstClick, LayoutOf, Pos, Size, Storage, stats,
};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use crate::cases::{Case, GRID_HIDDEN, GRID_MINE, Grid, clue_in, grid, grid_of_clues};
use crate::race::{Race, Side};
use crate::textbook::Textbook;

const TOOLLIB: (Side, &str) = (Side::RustPeer, "ms_toollib");
const C: (Side, &str) = (Side::C, "textbook C");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Deal,
    DealWith,
    Count,
    Flood,
    Clear,
    ClearAtOnce,
    Bbbv,
}

impl Operation {
    /// The cells that it reveals.
    fn clicks(self, case: &Case) -> &[[u32; 2]] {
        if self == Self::Flood { &case.start } else { &case.safe_cells }
    }

    /// Whether `shown` is what those reveals leave open.
    fn leaves(self, case: &Case, shown: impl Fn(Pos) -> Option<u8>) -> bool {
        let mut board = DynBoard::from_layout(case.layout.clone()).unwrap();
        reveal_each(&mut board, self.clicks(case));
        board.size().cells().all(|pos| open_clue(&board, pos) == shown(pos))
    }

    /// Enters this crate, with the kind of layout that `empty` makes.
    pub fn enter_ours<S: Storage>(
        self,
        race: &mut Race<'_, Case>,
        who: (Side, &'static str),
        empty: impl Fn(Size) -> LayoutOf<S> + Copy + 'static,
    ) {
        let copy = move |case: &Case| {
            let mut layout = empty(case.layout.size());
            layout.copy_from(&case.layout).unwrap();
            layout
        };
        match self {
            // The Rust peers make a new board for each deal, so this does too.
            Self::Deal => race.enter(
                who,
                |_| None,
                move |place, case| {
                    let layout = place.insert(empty(case.layout.size()));
                    let mines = case.layout.mine_count();
                    let start = (0, 0);
                    layout.deal(mines, case.seed, FirstClick::Safe, start).unwrap();
                },
                |layout, (), case| case.is_valid_deal(|pos| layout.as_ref()?.clue(pos)),
            ),
            // Only the C runs in this race, and it reuses its board.
            Self::DealWith => race.enter(
                who,
                move |case| empty(case.layout.size()),
                |layout, case| {
                    let mines = case.layout.mine_count();
                    let start = (0, 0);
                    layout.deal_with(mines, FirstClick::Safe, start, xorshift(case.seed)).unwrap();
                },
                |layout, (), case| case.is_valid_deal(|pos| layout.clue(pos)),
            ),
            Self::Count => race.enter(
                who,
                move |case| (empty(case.layout.size()), case.layout.bitmap().collect::<Vec<u64>>()),
                |(layout, bitmap), _| layout.set_bitmap(bitmap).unwrap(),
                |(layout, _), (), case| case.has_clues(|pos| layout.clue(pos)),
            ),
            Self::Flood | Self::Clear => race.enter(
                who,
                move |case| (BoardOf::from_layout(copy(case)).unwrap(), self.clicks(case).to_vec()),
                |(board, clicks), _| reveal_each(board, clicks),
                |(board, _), (), case| self.leaves(case, |pos| open_clue(board, pos)),
            ),
            Self::ClearAtOnce => race.enter(
                who,
                move |case| {
                    let cells: Vec<_> = case.safe_cells.iter().map(|&[x, y]| (x, y)).collect();
                    (BoardOf::from_layout(copy(case)).unwrap(), cells)
                },
                |(board, cells), _| board.reveal_all(cells).unwrap(),
                |(board, _), _, case| self.leaves(case, |pos| open_clue(board, pos)),
            ),
            Self::Bbbv => race.enter(
                who,
                copy,
                |layout, _| stats::bbbv(layout),
                |_, &bbbv, case| bbbv == bbbv_of(&case.layout),
            ),
        }
    }

    pub fn enter_peers(self, race: &mut Race<'_, Case>) {
        match self {
            Self::Deal => enter_dealers(race),
            Self::DealWith => enter_textbook_dealer(race),
            Self::Count => enter_counters(race),
            Self::Flood | Self::Clear | Self::ClearAtOnce => self.enter_revealers(race),
            Self::Bbbv => {
                let is_right = |bbbv: u32, case: &Case| bbbv == bbbv_of(&case.layout);
                race.enter(
                    TOOLLIB,
                    |case| grid_of_clues(&case.layout),
                    |grid, _| ms_toollib::cal_bbbv(grid),
                    |_, &bbbv, case| is_right(bbbv as u32, case),
                );
                race.enter(
                    C,
                    |case| Textbook::counted(&case.layout),
                    |board, _| board.bbbv(),
                    |_, &bbbv, case| is_right(bbbv, case),
                );
            }
        }
    }

    fn enter_revealers(self, race: &mut Race<'_, Case>) {
        let set_up = move |case: &Case| {
            let cells = self.clicks(case).iter().map(|&[x, y]| (y as usize, x as usize));
            let hidden = grid(case.layout.size(), |_| GRID_HIDDEN);
            (grid_of_clues(&case.layout), hidden, cells.collect::<Vec<_>>())
        };
        let is_right = move |(_, shown, _): &(Grid, Grid, _), _: &(), case: &Case| {
            self.leaves(case, |pos| clue_in(shown, pos))
        };
        race.enter(
            TOOLLIB,
            set_up,
            |(clues, shown, cells), _| {
                for &(row, column) in &*cells {
                    if shown[row][column] == GRID_HIDDEN {
                        ms_toollib::refresh_board(clues, shown, vec![(row, column)]);
                    }
                }
            },
            is_right,
        );
        if self != Self::Flood {
            race.enter(
                (Side::RustPeer, "ms_toollib, all cells in one call"),
                set_up,
                |(clues, shown, cells), _| {
                    ms_toollib::refresh_board(clues, shown, std::mem::take(cells));
                },
                is_right,
            );
        }
        race.enter(
            C,
            move |case| (Textbook::counted(&case.layout), self.clicks(case).to_vec()),
            // SAFETY: a case's cells are on its board.
            |(board, clicks), _| unsafe { board.reveal(clicks) },
            |(board, _), _, case| self.leaves(case, |pos| board.shown(pos)),
        );
    }
}

fn enter_dealers(race: &mut Race<'_, Case>) {
    let shape = |case: &Case| {
        let size = case.layout.size();
        let mines = case.layout.mine_count();
        (size.height() as usize, size.width() as usize, mines as usize)
    };
    race.enter(
        (Side::RustPeer, "mine_sweeperr"),
        shape,
        |&mut (rows, columns, mines), case| {
            let mut generator = Xoshiro256PlusPlus::seed_from_u64(case.seed);
            MSMatrix::from_rng(rows, columns, mines, &mut generator).unwrap()
        },
        |_, board, case| {
            case.is_valid_deal(|pos| {
                match board.get_cell((pos.y as usize, pos.x as usize)).unwrap().content {
                    CellContent::Mine => None,
                    CellContent::Number(clue) => Some(clue),
                }
            })
        },
    );
    race.enter(
        TOOLLIB,
        shape,
        |&mut (rows, columns, mines), _| ms_toollib::laymine(rows, columns, mines, 0, 0),
        |_, grid, case| case.is_valid_deal(|pos| clue_in(grid, pos)),
    );
    race.enter(
        (Side::RustPeer, "minsweeper-rs"),
        move |case| {
            let (rows, columns, mines) = shape(case);
            minsweeper_rs::board::BoardSize::new(columns, rows, mines).unwrap()
        },
        |size, _| minsweeper_rs::minsweeper::generate_game(*size),
        |_, game, case| {
            case.is_valid_deal(|pos| match game.board[(pos.x as usize, pos.y as usize)].cell_type {
                minsweeper_rs::CellType::Safe(clue) => Some(clue),
                _ => None,
            })
        },
    );
    enter_textbook_dealer(race);
}

/// The generator of `textbook.c`, seeded as it is there.
fn xorshift(seed: u64) -> impl FnMut() -> u64 {
    let mut state = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1;
    move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    }
}

fn enter_textbook_dealer(race: &mut Race<'_, Case>) {
    race.enter(
        C,
        |case| Textbook::new(&case.layout),
        |board, case| board.deal(case.layout.mine_count(), case.seed),
        |board, (), case| case.is_valid_deal(|pos| board.clue(pos)),
    );
}

fn enter_counters(race: &mut Race<'_, Case>) {
    race.enter(
        TOOLLIB,
        |case| grid(case.layout.size(), |pos| if case.layout.is_mine(pos) { GRID_MINE } else { 0 }),
        |grid, _| ms_toollib::cal_board_numbers(grid),
        |grid, (), case| case.has_clues(|pos| clue_in(grid, pos)),
    );
    race.enter(
        C,
        |case| Textbook::new(&case.layout),
        |board, _| board.count(),
        |board, (), case| case.has_clues(|pos| board.clue(pos)),
    );
}

pub fn reveal_each<S: Storage>(board: &mut BoardOf<S>, cells: &[[u32; 2]]) {
    for &[x, y] in cells {
        board.reveal((x, y)).unwrap();
    }
}

fn open_clue<S: Storage>(board: &BoardOf<S>, pos: Pos) -> Option<u8> {
    match board.cell(pos) {
        Some(Cell::Open(clue)) => Some(clue),
        _ => None,
    }
}

fn bbbv_of(layout: &DynLayout) -> u32 {
    stats::bbbv(layout)
}

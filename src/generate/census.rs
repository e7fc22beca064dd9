//! Proves that no layout of a request is no-guess, where that can be done quickly.

use super::judge::Judge;
use super::progress::Meter;
use super::{Error, Request};
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;

/// On a board two cells thick, an odd count leaves some mine opposite a safe cell. Every other cell
/// touches both or neither, so one of the two must be guessed.
pub(super) fn refuse_two_lines(request: &Request) -> Result<(), Error> {
    let two_lines = request.size.width() == 2 || request.size.height() == 2;
    if two_lines && request.mine_count % 2 == 1 { Err(impossible(request)) } else { Ok(()) }
}

/// Tries each of the few layouts, whatever its 3BV, until one needs no guess.
pub(super) fn refuse_if_none(
    request: &Request,
    judge: &mut Judge,
    meter: &mut Meter<'_>,
) -> Result<(), Error> {
    let size = request.size;
    let room = memory::collect(size.cells().filter(|&pos| request.has_room_at(pos)))?;
    let mut chosen = memory::collect(0..request.rarer_cells() as usize)?;
    let mut bitmap = memory::filled(0, size.word_count())?;
    let flip = |bitmap: &mut [u64], pos: Pos| bitmap[size.word_of(pos)] ^= pos.bit();
    if chosen.len() < request.mine_count as usize {
        room.iter().for_each(|&pos| flip(&mut bitmap, pos));
    }
    let mut layout = DynLayout::new(size)?;
    loop {
        chosen.iter().for_each(|&index| flip(&mut bitmap, room[index]));
        layout.set_bitmap(&bitmap)?;
        if judge.accepts(&layout, meter)? {
            return Ok(());
        }
        chosen.iter().for_each(|&index| flip(&mut bitmap, room[index]));
        next_choice(&mut chosen, room.len()).ok_or(impossible(request))?;
    }
}

/// Steps to the next rising list of numbers below `end`, unless `chosen` is the last.
fn next_choice(chosen: &mut [usize], end: usize) -> Option<()> {
    let slack = end - chosen.len();
    let place = (0..chosen.len()).rfind(|&place| chosen[place] < place + slack)?;
    let first = chosen[place] + 1;
    chosen[place..].iter_mut().zip(first..).for_each(|(number, next)| *number = next);
    Some(())
}

fn impossible(request: &Request) -> Error {
    Error::Impossible { size: request.size, mine_count: request.mine_count, start: request.start }
}

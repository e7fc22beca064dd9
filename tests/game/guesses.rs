//! The forgiving and strict policies, against a list of every layout.

use std::collections::HashMap;

use minesweeper::game::{Error, Event, Game, Guesses, Settings, Verdict};
use minesweeper::mouse::Input;
use minesweeper::solver::Bot;
use minesweeper::{Cell, DynLayout, FirstClick, Level, Limits, Mark, Move, Outcome, Pos, State};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::forge;
use crate::games::with_guesses;
use crate::support::{draw, size};
use crate::verify::verdict;

const FAIR: [Guesses; 2] = [Guesses::Forgiving, Guesses::Strict];

fn small_game(guesses: Guesses, seed: u64) -> Game {
    let mut settings = with_guesses(Settings::new(size(4, 3), 3), guesses);
    settings.first_click = FirstClick::Any;
    Game::new(settings, seed).unwrap()
}

/// Every layout of a [`small_game`].
fn small_layouts() -> Vec<DynLayout> {
    let mines = |set: u32| (0..12).filter(move |at| set >> at & 1 == 1).map(|at| (at % 4, at / 4));
    let sets = (0..1 << 12).filter(|set: &u32| set.count_ones() == 3);
    sets.map(|set| DynLayout::from_mines(size(4, 3), mines(set)).unwrap()).collect()
}

fn fits(layout: &DynLayout, game: &Game) -> bool {
    game.view().cells().all(|(pos, cell)| match cell {
        Cell::Open(clue) => layout.clue(pos) == Some(clue),
        _ => true,
    })
}

fn times_moved(game: &Game) -> usize {
    game.record().filter(|entry| matches!(entry.event, Event::Mines(_))).count() - 1
}

/// Each reveal that is left, and each chord that some choice of flags allows, with its cells.
fn attempts(game: &Game) -> Vec<(Game, Move, Vec<Pos>)> {
    let hidden = |&pos: &Pos| game.view().cell(pos) == Some(Cell::Hidden);
    let mut attempts = Vec::new();
    for (pos, cell) in game.view().cells() {
        let around: Vec<Pos> = game.view().size().neighbours(pos).filter(hidden).collect();
        match cell {
            Cell::Hidden => attempts.push((game.clone(), Move::Reveal(pos), vec![pos])),
            Cell::Open(clue) if around.len() > clue.into() => {
                let mut flagged = game.clone();
                let (flags, targets) = around.split_at(clue.into());
                flags.iter().for_each(|&pos| _ = flagged.set_mark(pos, Mark::Flag, 0).unwrap());
                attempts.push((flagged, Move::Chord(pos), targets.to_vec()));
            }
            _ => {}
        }
    }
    attempts
}

/// The layout that `docs/seeds.md` draws from those `possible`, when cells are `fixed`.
fn specified<'a>(
    game: &Game,
    possible: &[&'a DynLayout],
    fixed: &[Pos],
    as_mines: bool,
) -> &'a DynLayout {
    let key = [game.seed().unwrap(), (1 << 32) + times_moved(game) as u64, 0, 0];
    let mut words =
        ChaCha8Rng::from_seed(key.map(u64::to_le_bytes).as_flattened().try_into().unwrap());
    let mut left = possible.to_vec();
    left.retain(|layout| fixed.iter().all(|&pos| layout.is_mine(pos) == as_mines));

    let is_open = |pos: Pos| matches!(game.view().cell(pos), Some(Cell::Open(_)));
    let size = game.view().size();
    let mut cells: Vec<Pos> =
        size.cells().filter(|&at| !is_open(at) && !fixed.contains(&at)).collect();
    cells.sort_by_key(|&pos| !size.neighbours(pos).any(is_open));
    for pos in cells {
        let mined = left.iter().filter(|layout| layout.is_mine(pos)).count() as u128;
        let is_mine = u128::from(words.next_u64() >> 11) * (left.len() as u128) < mined << 53;
        left.retain(|layout| layout.is_mine(pos) == is_mine);
    }
    left[0]
}

#[test]
fn every_reveal_and_chord_ends_as_specified() {
    let layouts = small_layouts();
    let mut moves_of_mines = HashMap::new();
    for (guesses, seed) in FAIR.into_iter().flat_map(|it| (0..100).map(move |seed| (it, seed))) {
        let mut game = small_game(guesses, seed);
        game.deal((0, 0)).unwrap();
        while !game.state().is_over() {
            let possible: Vec<&DynLayout> = layouts.iter().filter(|it| fits(it, &game)).collect();
            let is_safe = |pos: Pos| possible.iter().all(|layout| !layout.is_mine(pos));
            let forced = !game.view().cells().any(|(at, cell)| cell == Cell::Hidden && is_safe(at));
            let mut survivors = Vec::new();
            for (mut tried, action, cells) in attempts(&game) {
                let hits = |layout: &DynLayout| cells.iter().any(|&pos| layout.is_mine(pos));
                let must_lose = match guesses {
                    _ if forced => possible.iter().all(|layout| hits(layout)),
                    Guesses::Strict => possible.iter().any(|layout| hits(layout)),
                    _ => hits(game.layout().unwrap()),
                };
                let lost = tried.play(action, 0).unwrap() == Outcome::Lost;
                assert_eq!(lost, must_lose, "{guesses} {action:?} in {game:?}");
                assert!(possible.contains(&tried.layout().unwrap()));
                let moved = tried.layout() != game.layout();
                assert_eq!(moved, lost != hits(game.layout().unwrap()));
                let kind = (guesses, matches!(action, Move::Chord(_)), lost);
                if moved {
                    *moves_of_mines.entry(kind).or_insert(0) += 1;
                    let guess = cells.iter().copied().filter(|&pos| !is_safe(pos)).take(1);
                    let fixed = if lost { guess.collect() } else { cells };
                    assert_eq!(tried.layout(), Some(specified(&game, &possible, &fixed, lost)));
                }
                if !lost && matches!(action, Move::Reveal(_)) {
                    survivors.push(tried);
                }
            }
            game = survivors.swap_remove(seed as usize % survivors.len());
        }
    }
    // Reveals and chords were saved by both policies, and punished by one.
    assert_eq!(moves_of_mines.len(), 6, "{moves_of_mines:?}");
}

#[test]
fn moved_mines_are_a_uniform_sample() {
    // After a 1 in the corner, (1, 0) is a forced guess. The rest is a mine among two cells beside
    // the clue and two among eight that no clue sees.
    let mut counts = HashMap::new();
    for seed in 0..60_000 {
        let mut game = small_game(Guesses::Forgiving, seed);
        game.reveal((0, 0), 0).unwrap();
        if draw(game.view()) == "1HHH/HHHH/HHHH" && game.layout().unwrap().is_mine((1, 0)) {
            game.reveal((1, 0), 0).unwrap();
            *counts.entry(draw(game.layout().unwrap())).or_insert(0.0) += 1.0;
        }
    }
    assert_eq!(counts.len(), 2 * 28);
    let mean = counts.values().sum::<f64>() / 56.0;
    let chi_squared: f64 = counts.values().map(|count| (count - mean).powi(2) / mean).sum();
    // With 55 degrees of freedom, one fair sample in a thousand is above 93.2.
    assert!(mean > 100.0 && chi_squared < 93.2, "{chi_squared} about {mean}");
}

/// Lets the bot play Expert games, and returns how often their mines moved.
fn bot_wins_every_game(guesses: Guesses, games: u64) -> usize {
    let settings = with_guesses(Settings::from_level(Level::Expert), guesses);
    let mut bot = Bot::default();
    let moves_of_mines = (0..games).map(|seed| {
        let mut game = Game::new(settings.clone(), seed).unwrap();
        while game.bot_move(&mut bot, 0).unwrap().is_some() {}
        assert_eq!(game.state(), State::Won, "{guesses}, seed {seed}");
        assert!(game.record().all(|entry| entry.event != Event::Undecided), "seed {seed}");
        // Loading checks that no open number changed and that the mine count held.
        assert_eq!(Game::load(&game.save(0).unwrap(), 0).unwrap().view(), game.view());
        times_moved(&game)
    });
    moves_of_mines.sum()
}

#[test]
fn the_bot_wins_every_game() {
    FAIR.into_iter().for_each(|guesses| assert!(bot_wins_every_game(guesses, 20) > 5));
}

#[test]
#[ignore = "takes half a minute with --release"]
fn the_bot_wins_ten_thousand_expert_games() {
    for guesses in FAIR {
        let moves_of_mines = bot_wins_every_game(guesses, 10_000);
        println!("{guesses}: won 10000 games, in which the mines moved {moves_of_mines} times");
    }
}

/// A strict game with its first cell open, a cell that a guess finds a mine in, and that guess made.
fn punished() -> (Game, Pos, Game) {
    let mut settings = with_guesses(Settings::from_level(Level::Beginner), Guesses::Strict);
    settings.first_click = FirstClick::Opening;
    let mut before = Game::new(settings, 7).unwrap();
    let guess = Pos::new(8, 8);
    before.reveal((0, 0), 0).unwrap();
    let mut after = before.clone();
    assert!(!before.layout().unwrap().is_mine(guess));
    assert_eq!(after.reveal(guess, 0), Ok(Outcome::Lost));
    (before, guess, after)
}

#[test]
fn a_seed_and_its_moves_give_the_same_mines_for_ever() {
    let (before, guess, after) = punished();
    let moved =
        "..*....../........*/........./.*......./..*...*../.......*./........./..*...*../.....*..*";
    assert_eq!(draw(after.layout().unwrap()), moved);
    let mut shared = Game::from_id(&before.id().unwrap()).unwrap();
    shared.reveal((0, 0), 0).unwrap();
    let mut loaded = Game::load(&before.save(0).unwrap(), 0).unwrap();
    for game in [&mut shared, &mut loaded] {
        game.reveal(guess, 0).unwrap();
        assert_eq!((game.layout(), game.id()), (after.layout(), before.id()));
    }
}

#[test]
fn undo_leaves_the_mines_where_they_moved() {
    let (before, _, mut game) = punished();
    let moved = game.layout().cloned();
    game.undo(0).unwrap();
    assert_eq!((game.view(), game.layout().cloned()), (before.view(), moved));
    game.redo(0).unwrap();
    assert_eq!((game.state(), times_moved(&game)), (State::Lost, 1));
}

#[test]
fn a_save_whose_mines_moved_otherwise_than_by_the_policy_is_not_genuine() {
    let (before, guess, after) = punished();
    assert_eq!(verdict(&after.save(0).unwrap()), Verdict::Genuine);
    let with_entries = |count: u8, entries: &[u8]| {
        let body = [&before.save(0).unwrap()[forge::HEADER_LEN..], entries].concat();
        // The recipe has eight bytes here, and then come the flags and the count of entries.
        forge::save(2, &[&body[..9], &[body[9] + count], &body[10..]].concat())
    };
    let reveal = forge::numbers([16 * u64::from(guess.y * 9 + guess.x), 0]);
    let moved = |layout| [&[0x8D, 1, 0][..], &forge::layout(layout)].concat();
    let stayed = moved(before.layout().unwrap());
    let honest = moved(after.layout().unwrap());
    for (count, entries, expected) in [
        (2, [&honest[..], &reveal].concat(), Verdict::Genuine),
        (1, reveal.clone(), Verdict::Forged),
        (2, [&stayed[..], &reveal].concat(), Verdict::Forged),
        (1, honest, Verdict::Forged),
        (2, [&[109, 0][..], &reveal].concat(), Verdict::Undecided),
    ] {
        assert_eq!(verdict(&with_entries(count, &entries)), expected, "{entries:?}");
    }

    let in_the_opening = DynLayout::from_mines(size(9, 9), (0..10).map(|at| (at % 9, at / 9)));
    // This one puts no mine on an open cell, but takes one away from a clue.
    let is_open = |pos| matches!(before.view().cell(pos), Some(Cell::Open(_)));
    let mut mines: Vec<Pos> = before.layout().unwrap().mines().collect();
    *mines.iter_mut().find(|mine| size(9, 9).neighbours(**mine).any(is_open)).unwrap() = guess;
    let with_another_clue = DynLayout::from_mines(size(9, 9), mines);
    for layout in [&in_the_opening.unwrap(), &with_another_clue.unwrap()] {
        let refusal = Game::load(&with_entries(1, &moved(layout)), 0).err();
        assert_eq!(refusal, Some(Error::SaveDamaged { reason: "moved mines change an open cell" }));
    }
}

#[test]
fn a_callers_limit_refuses_the_move_and_changes_nothing_but_the_mark() {
    let (mut before, guess, after) = punished();
    let save = before.save(0).unwrap();
    let limits = Limits::NONE.with_steps(5);
    let refusal = minesweeper::Error::OverLimit { what: "steps", value: 6, limit: 5 }.into();
    let mut limited = Game::load_within(&save, 0, limits).unwrap();
    assert_eq!(limited.reveal(guess, 0), Err(refusal));
    assert!(!before.is_assisted());
    before.mark_assisted();
    assert_eq!(limited.save(0), before.save(0));
    assert_eq!(after.verify_within(limits), Err(refusal));
}

#[test]
fn a_first_move_that_a_limit_refuses_leaves_the_game_undealt() {
    let save = small_game(Guesses::Strict, 7).save(0).unwrap();
    let mut game = Game::load_within(&save, 0, Limits::NONE.with_steps(0)).unwrap();
    assert!(game.reveal((0, 0), 0).is_err());
    assert_eq!((game.state(), game.start(), game.save(0)), (State::Undealt, None, Ok(save)));

    game.mouse(Input::LeftDown, Pos::new(0, 0), 0).unwrap();
    let pressed = game.save(0);
    assert!(game.mouse(Input::LeftUp, Pos::new(0, 0), 0).is_err());
    assert!(game.bot_move(&mut Bot::default(), 0).is_err());
    assert_eq!((game.state(), game.save(0)), (State::Undealt, pressed));
}

/// A forgiving game with many lone clues, and no cell that is known to be safe.
fn with_lone_clues(settings: Settings, is_opened: fn(Pos, u8) -> bool) -> Game {
    let mut game = Game::new(with_guesses(settings, Guesses::Forgiving), 1).unwrap();
    game.deal((0, 1)).unwrap();
    let dealt = game.layout().unwrap().clone();
    let cells = dealt.size().cells();
    for pos in cells.filter(|&pos| dealt.clue(pos).is_some_and(|clue| is_opened(pos, clue))) {
        game.reveal(pos, 0).unwrap();
    }
    game
}

/// Checks that a move on a mine was spared, and returns the verdict.
fn spared(mut game: Game, action: Move) -> Verdict {
    assert!(matches!(game.play(action, 0), Ok(Outcome::Opened(_))));
    assert_eq!(times_moved(&game), 1);
    // Loading checks that no open number changed and that the mine count held.
    verdict(&game.save(0).unwrap())
}

fn first_mine(game: &Game) -> Move {
    Move::Reveal(game.layout().unwrap().mines().next().unwrap())
}

fn is_in_lattice(pos: Pos, clue: u8) -> bool {
    pos.x % 2 == 1 && pos.y % 2 == 1 && (3..=5).contains(&clue)
}

/// A chord on the first clue that has its flags on safe cells alone, and so would open its mines.
fn wrong_chord(game: &mut Game) -> Move {
    let layout = game.layout().unwrap().clone();
    let (clue, _) = game.view().cells().find(|&(_, cell)| cell == Cell::Open(3)).unwrap();
    let safe = layout.size().neighbours(clue).filter(|&pos| !layout.is_mine(pos));
    safe.take(3).for_each(|pos| _ = game.set_mark(pos, Mark::Flag, 0).unwrap());
    Move::Chord(clue)
}

#[test]
fn a_guess_that_the_budget_cannot_judge_is_decided_for_the_player() {
    let mut game = with_lone_clues(Settings::new(size(81, 81), 2_600), is_in_lattice);
    assert_eq!(spared(game.clone(), first_mine(&game)), Verdict::Undecided);
    let chord = wrong_chord(&mut game);
    assert_eq!(spared(game, chord), Verdict::Undecided);
}

#[test]
fn strict_spares_both_a_mine_and_a_safe_cell_that_it_cannot_judge() {
    let save = with_lone_clues(Settings::new(size(81, 81), 2_600), is_in_lattice).save(0).unwrap();
    // The dealer, the seed and the policy.
    let mut game = Game::load(&forge::replaced(&save, &[5, 1, 0], &[5, 1, 1]), 0).unwrap();
    assert_eq!(game.settings().guesses, Guesses::Strict);
    assert_eq!(spared(game.clone(), first_mine(&game)), Verdict::Undecided);
    assert!(matches!(game.reveal((0, 1), 0), Ok(Outcome::Opened(_))));
    assert_eq!(times_moved(&game), 0);
    assert!(game.record().any(|entry| entry.event == Event::Undecided));
}

#[test]
fn a_forced_guess_on_a_dense_board_is_decided() {
    let mut game = with_lone_clues(Settings::new(size(30, 16), 170), is_in_lattice);
    assert_eq!(spared(game.clone(), first_mine(&game)), Verdict::Genuine);
    let chord = wrong_chord(&mut game);
    assert_eq!(spared(game, chord), Verdict::Genuine);
}

#[test]
fn a_forced_guess_among_a_thousand_components_is_decided() {
    let halves = |pos: Pos, clue| pos.y % 6 == 5 && clue == 1;
    let game = with_lone_clues(Settings::new(size(1, 16_384), 6_000), halves);
    assert_eq!(spared(game.clone(), first_mine(&game)), Verdict::Genuine);
}

#[test]
fn a_forced_guess_is_safe_even_if_the_frozen_draw_is_too_slow() {
    // Each pair of clues holds a varying number of mines, which ties it to all the others.
    let pairs =
        |pos: Pos, clue| matches!(pos.x % 6, 1 | 3) && pos.y % 4 == 1 && (2..6).contains(&clue);
    let game = with_lone_clues(Settings::new(size(420, 420), 58_800), pairs);
    assert_eq!(spared(game.clone(), first_mine(&game)), Verdict::Undecided);
}

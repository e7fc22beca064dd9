//! Many reveals in one call.

use minesweeper::game::{Error, Game, Guesses, Settings};
use minesweeper::solver::{Bot, Strength};
use minesweeper::{DynLayout, Level, Limits, Mark, Outcome, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{seeded, size};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn many_reveals_make_the_game_that_single_ones_would(
        width in prop::sample::select(&[4, 9, 66][..]),
        guesses in prop::sample::select(Guesses::ALL),
        lives in 1..4_u32,
        seed: u64,
        flag: usize,
        lists in vec((vec(any::<usize>(), 0..12), any::<bool>()), 4),
    ) {
        let mut settings = Settings::new(size(width, 4), width / 2);
        settings.guesses = guesses;
        settings.lives = lives;
        let cells: Vec<Pos> = settings.size.cells().collect();
        let cell = |number: &usize| cells[number % cells.len()];
        let mut game = Game::new(settings, seed)?;
        game.set_mark(cell(&flag), Mark::Flag, 0)?;
        for ((list, undoes), now_ms) in lists.into_iter().zip(1..) {
            let list: Vec<Pos> = list.iter().map(cell).collect();
            let before = game.clone();
            let mut one_by_one = game.clone();
            for &pos in &list {
                one_by_one.reveal(pos, now_ms)?;
            }
            let outcome = game.reveal_all(&list, now_ms)?;
            prop_assert_eq!(game.save(now_ms)?, one_by_one.save(now_ms)?);
            prop_assert_eq!(game.board(), one_by_one.board());
            prop_assert!(game.changes().eq(changed(&before, &game)));
            if guesses == Guesses::Classic && before.layout().is_some() {
                prop_assert_eq!(outcome, before.board().clone().reveal_all(&list)?);
            }
            if undoes {
                prop_assert_eq!(game.undo(now_ms)?, one_by_one.undo(now_ms)?);
                prop_assert!(game.changes().eq(one_by_one.changes()));
            }
        }
    }
}

fn changed(before: &Game, after: &Game) -> Vec<Pos> {
    let cells = before.view().shape().cells();
    cells.filter(|&pos| before.view().cell(pos) != after.view().cell(pos)).collect()
}

#[test]
fn a_bad_cell_or_a_pause_opens_none() {
    let layout = DynLayout::from_mines(size(5, 1), [(1, 0), (3, 0)]).unwrap();
    let mut game = Game::from_layout(layout, None).unwrap();
    game.reveal((0, 0), 0).unwrap();
    let save = game.save(0).unwrap();
    assert_eq!(game.reveal_all(&[(2, 0), (5, 0)], 0), Err(game.reveal((5, 0), 0).unwrap_err()));
    assert_eq!(game.save(0).unwrap(), save);

    game.pause(0);
    assert_eq!(game.reveal_all(&[(2, 0)], 0), Err(Error::Paused));
    game.resume(0);
    assert_eq!(game.reveal_all(&[(2, 0), (4, 0), (1, 0)], 0), Ok(Outcome::Won));
}

#[test]
fn the_reveals_share_one_limit_and_those_within_it_stand() {
    let mut settings = Settings::from_level(Level::Expert);
    settings.guesses = Guesses::Strict;
    let mut won = Game::new(settings, 1).unwrap();
    won.reveal((0, 0), 0).unwrap();
    let save = won.save(0).unwrap();
    let mut bot = Bot::new(Strength::Fast);
    while won.bot_move(&mut bot, 0).unwrap().is_some() {}
    let cells: Vec<Pos> = won.moves()[1..].iter().map(|made| made.action.pos()).collect();

    // The first of these limits that is enough for each single reveal.
    let limits = (0..).map(|power| Limits::NONE.with_steps(1 << power));
    let mut games = limits.map(|limits| Game::load_within(&save, 0, limits).unwrap());
    let plays_on = |mut game: Game| cells.iter().all(|&pos| game.reveal(pos, 0).is_ok());
    let before = games.find(|game| plays_on(game.clone())).unwrap();

    let mut game = before.clone();
    let error = game.reveal_all(&cells, 0).unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
    assert!(game.moves().len() > 2 && won.moves().starts_with(game.moves()));
    assert!(game.changes().eq(changed(&before, &game)));
    assert!(plays_on(game));
}

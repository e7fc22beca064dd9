//! Version 2 of the ID and version 3 of the save, byte for byte.

use minesweeper::game::{Error, Game, Settings, Setup, Summary};
use minesweeper::{DynLayout, Grid, Limits, Pos, Shape};

use crate::forge;
use crate::games::{beginner, game, game_with};
use crate::support::size;

const HEX_ID: &str = "MS081GG20A0M3J82R34AC0";
const GIVENS_ID: &str = "MS080080G12G2840D1E0";
/// `*.*.` with two lives and (1, 0) given, and flags round that cell.
const BODY: [u8; 16] = [0, 4, 1, 2, 24, 2, 2, 0, 2, 20, 0x8D, 1, 0, 5, 0x1E, 0];

#[test]
fn ids_are_spelt_as_specified() {
    let shape = Shape::new(size(8, 8)).with_grid(Grid::Hex).unwrap().with_wrap(true).unwrap();
    let mut settings = Settings::from_shape(shape, 10);
    settings.lives = 3;
    let mut seeded = Game::new(settings.clone(), 7).unwrap();
    seeded.reveal((4, 4), 0).unwrap();
    assert_eq!(seeded.id().unwrap(), HEX_ID);
    assert_eq!(forge::id(&[2, 3, 8, 8, 10, 5, 7, 36, 0b1011, 3]), HEX_ID);
    assert_eq!(Summary::of_id(HEX_ID).unwrap().settings, settings);

    let shape = Shape::from_mask("..#.\n....").unwrap();
    let mut setup = Setup::new(DynLayout::from_shape_and_mines(shape, [(0, 0)]).unwrap());
    setup.givens = vec![Pos::new(3, 1), Pos::new(1, 0)];
    assert_eq!(Game::from_setup(setup).unwrap().id().unwrap(), GIVENS_ID);
    assert_eq!(forge::id(&[2, 0, 4, 2, 1, 0b1_0100, 0b100, 0b1000_0010, 1]), GIVENS_ID);
    assert_eq!(Game::from_id(GIVENS_ID).unwrap().view().to_string(), "H1#H\nHHH0");
}

#[test]
fn saves_are_laid_out_as_specified() {
    let mut game = game_with("*.*.", 2, &[(1, 0)]);
    game.flag_round((1, 0), 100).unwrap();
    assert_eq!(game.save(120), Ok(forge::save(3, &BODY)));
    let loaded = Game::load(&forge::save(3, &BODY), 0).unwrap();
    assert_eq!((loaded.view().to_string().as_str(), loaded.time_ms(0)), ("F2FH", 20));

    let mut held = Game::from_id(&forge::id(&[1, 2, 3, 1, 1, 1, 1])).unwrap();
    held.open_start(0).unwrap();
    let body = [2, 3, 1, 1, 1, 0, 0, 3, 50, 0x8D, 1, 0, 1, 16, 0, 0xAD, 1, 0];
    assert_eq!(held.save(50), Ok(forge::save(3, &body)));
}

#[test]
fn only_a_game_that_needs_version_3_is_saved_in_it() {
    let version = |game: &Game| game.save(0).unwrap()[8];
    let mut switched = beginner(7);
    switched.reveal((4, 4), 0).unwrap();
    assert_eq!(version(&switched), 2);
    switched.set_question_marks(true);
    let mut flagged = game("*..");
    flagged.flag_round((1, 0), 0).unwrap();
    assert_eq!([version(&switched), version(&flagged)], [3, 3]);

    let mut settings = Settings::new(size(9, 9), 10);
    settings.shape = Some(Shape::new(size(9, 9)));
    let mut plain = Game::new(settings, 7).unwrap();
    plain.reveal((4, 4), 0).unwrap();
    assert_eq!((version(&plain), plain.id().unwrap().as_str()), (2, "MS041GJ28A0M3JG3N8"));
}

#[test]
fn impossible_extras_are_refused() {
    for (payload, reason) in [
        (&[2, 0, 3, 1, 1, 0, 1][..], "its version is higher than it needs"),
        (&[2, 0, 3, 1, 1, 2, 1], "its board cannot wrap"),
        (&[2, 0, 3, 1, 1, 4, 0, 1], "its holes or givens are empty"),
        (&[2, 0, 3, 1, 1, 4, 7, 1], "every place is a hole"),
        (&[2, 0, 3, 1, 1, 4, 6, 1], "the mines do not fit"),
        (&[2, 0, 3, 1, 1, 4, 1, 1], "a cell is a hole"),
        (&[2, 2, 3, 1, 1, 2, 4, 4, 1], "a cell is a hole"),
        (&[2, 0, 3, 1, 1, 20, 4, 4, 1], "a cell is a hole"),
        (&[2, 0, 3, 1, 1, 8, 1, 1], "it lists fewer than two lives"),
        (&[2, 0, 3, 1, 1, 16, 1, 1], "a given cell is a mine"),
        (&[2, 3, 3, 1, 1, 5, 7, 0, 16, 1], "it has both a seed and givens"),
        (&[2, 0, 0x80, 8, 0x80, 8, 1, 4], "a field is missing"),
    ] {
        assert_eq!(Game::from_id(&forge::id(payload)).unwrap_err(), Error::IdInvalid { reason });
    }
    for (body, reason) in [
        (&[1, 3, 1, 1, 5, 7, 0, 0, 0, 0][..], "its version is higher than it needs"),
        (&[1, 3, 1, 1, 5, 7, 0, 2, 0, 0], "it has no ID to differ from"),
        (&[&BODY[..14], &[0xAD, 1, 0]].concat(), "an entry is not what the rules record"),
    ] {
        assert_eq!(
            Game::load(&forge::save(3, body), 0).unwrap_err(),
            Error::SaveDamaged { reason }
        );
    }
}

#[test]
fn the_limits_come_before_the_holes_are_read() {
    let recipe = [0, 0x80, 8, 0x80, 8, 1, 4];
    let limits = Limits::NONE.with_cells(480);
    let of_id = Game::from_id_within(&forge::id(&[&[2], &recipe[..]].concat()), limits);
    for refusal in [of_id, Game::load_within(&forge::save(3, &recipe), 0, limits)] {
        assert!(matches!(refusal, Err(Error::Core(minesweeper::Error::OverLimit { .. }))));
    }
}

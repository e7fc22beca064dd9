//! Saves, IDs and whole sittings. Random bytes never pass a checksum, so each input is also tried
//! with the right one added, as `docs/saves.md` specifies it.

use arbitrary::{Result, Unstructured};
use crc::{CRC_16_GENIBUS, CRC_32_ISO_HDLC, Crc};
use minesweeper::game::{Game, Guesses, Settings, Summary, Verdict};
use minesweeper::mouse::{Input, Point};
use minesweeper::{FirstClick, Limits, Mark};

use crate::input;

/// Larger games and longer searches are slow, and take no other path.
const LIMITS: Limits = Limits::NONE.with_cells(20_000).with_steps(100_000);
const SAVE_HEADER_LEN: usize = 28;

pub fn check_save(bytes: &[u8]) {
    let crc32 =
        |bytes: &[u8]| const { &Crc::<u32>::new(&CRC_32_ISO_HDLC) }.checksum(bytes).to_le_bytes();
    let body = bytes.get(SAVE_HEADER_LEN..).unwrap_or_default();
    let length = (body.len() as u64).to_le_bytes();
    let sealed = [1_u32, 2, 3].map(|version| {
        let fields = [&b"\x89MSW\r\n\x1A\n"[..], &version.to_le_bytes(), &length, &crc32(body)];
        let header = fields.concat();
        [&header[..], &crc32(&header), body].concat()
    });
    let is_sealed = sealed.iter().any(|save| save == bytes);
    assert!(is_sealed || Game::load(bytes, 0).is_err(), "a damaged save loaded");
    for (save, is_current) in sealed.iter().zip([false, true, true]) {
        let Ok(game) = Game::load_within(save, 0, LIMITS) else { continue };
        assert!(!is_current || game.save(0).as_ref() == Ok(save), "a game has two encodings");
        check_summary(Summary::of_save(save).unwrap(), &game);
        let verdict = game.verify_within(LIMITS);
        assert_eq!(verdict == Ok(Verdict::Unseeded), game.seed().is_none());
        check_game(game, 0);
    }
}

fn check_summary(summary: Summary, game: &Game) {
    assert_eq!(&summary.settings, game.settings());
    assert_eq!((summary.seed, summary.start), (game.seed(), game.start()));
}

pub fn check_id(bytes: &[u8]) {
    let sum = const { &Crc::<u16>::new(&CRC_16_GENIBUS) }.checksum(bytes).to_be_bytes();
    let sealed = base32::encode(base32::Alphabet::Crockford, &[bytes, &sum].concat());
    for id in [String::from_utf8_lossy(bytes).into_owned(), format!("MS{sealed}")] {
        if let Ok(mut game) = Game::from_id_within(&id, LIMITS) {
            check_summary(Summary::of_id(&id).unwrap(), &game);
            let _ = game.reveal((0, 0), 0);
            check_game(game, 0);
        }
    }
}

pub fn check_sitting(bytes: &[u8]) -> Result<()> {
    let input = &mut Unstructured::new(bytes);
    let size = input::size(input, 70, 5)?;
    let shape = input::shape(input, size)?;
    let mine_count = input::mine_count(input, &shape)?;
    let mut settings = Settings::from_shape(shape, mine_count);
    settings.lives = input.int_in_range(1..=3)?;
    settings.first_click = *input.choose(FirstClick::ALL)?;
    settings.guesses = *input.choose(Guesses::ALL)?;
    settings.question_marks = input.arbitrary()?;
    let Ok(mut game) = Game::new(settings, input.arbitrary()?) else { return Ok(()) };
    let mut now: u64 = input.arbitrary()?;
    while !input.is_empty() {
        now = now.wrapping_add_signed(input.arbitrary::<i8>()?.into());
        let pos = input::cell(input, size)?;
        match input.int_in_range(0..=15)? {
            0 => drop(game.reveal(pos, now)),
            1 => drop(game.reveal_all(&[pos, input::cell(input, size)?], now)),
            2 => drop(game.chord(pos, now)),
            3 => drop(game.cycle_mark(pos, now)),
            4 => drop(game.set_mark(pos, *input.choose(&[Mark::None, Mark::Question])?, now)),
            5 => assert_eq!(game.undo(now).is_err(), game.is_paused()),
            6 => assert_eq!(game.redo(now).is_err(), game.is_paused()),
            7 => game.pause(now),
            8 => game.resume(now),
            9..=12 => {
                let mouse = Input::from_code(input.int_in_range(1..=11)?).unwrap();
                let is_wild = input.ratio(1, 8)?;
                let point = if is_wild { Point::new(input.arbitrary()?, -1) } else { pos.into() };
                let _ = game.mouse(mouse, point, now);
            }
            13 => game.cancel_mouse(now),
            14 => drop(game.flag_round(pos, now)),
            _ => game = reloaded(&game, now),
        }
    }
    assert_eq!(game.verify_within(Limits::NONE), Ok(Verdict::Genuine));
    check_game(game, now);
    Ok(())
}

fn reloaded(game: &Game, now: u64) -> Game {
    let saved = game.save(now).unwrap();
    let loaded = Game::load(&saved, now).unwrap();
    assert_eq!((loaded.view(), loaded.layout()), (game.view(), game.layout()));
    assert_eq!((loaded.scores(now), loaded.moves()), (game.scores(now), game.moves()));
    assert_eq!(loaded.mouse_state(), game.mouse_state());
    assert_eq!(loaded.save(now).unwrap(), saved);
    loaded
}

/// A game survives a save, an ID and a replay, and undoing then redoing all of it changes nothing.
fn check_game(mut game: Game, now: u64) {
    let before = reloaded(&game, now);
    if let Ok(id) = game.id() {
        assert_eq!(Game::from_id(&id).unwrap().id().unwrap(), id);
    }
    if let Ok(mut replay) = game.replay() {
        replay.seek(replay.moves().len());
        assert_eq!(replay.view(), game.view());
    }
    game.resume(now);
    let undone = std::iter::from_fn(|| game.undo(now).unwrap()).count();
    assert_eq!(undone, before.moves().len());
    (0..undone).for_each(|_| assert!(game.redo(now).unwrap().is_some()));
    assert_eq!(game.view(), before.view());
}

//! Checks the golden vectors, then writes down no-guess deals, bot moves, risks, IDs and saves.
//! Every platform must write the same text.

#[path = "../../../board/golden.rs"]
mod golden;

use std::ffi::{CString, c_char};

use minesweeper::game::{Game, Settings};
use minesweeper::solver::{Bot, Strength};
use minesweeper::{Level, Size};

/// Lets the bot play a game, and describes all that came of it. Risks are written bit for bit.
fn play(settings: &Settings, seed: u64, strength: Strength) -> String {
    let (mut game, mut bot) = (Game::new(settings.clone(), seed).unwrap(), Bot::new(strength));
    let (mut moves, mut now) = (String::new(), 0);
    while let Some(choice) = bot.choose(game.view()).unwrap() {
        moves += &format!("{}{:x}", choice.pos(), choice.risk().to_bits());
        game.play(choice.to_move(), now).unwrap();
        now += 1 << 32;
    }
    let layout = game.layout().unwrap().to_string();
    let save = format!("{:?}", game.save(now).unwrap());
    let [layout, moves, save] = [layout, moves, save].map(|text| golden::fingerprint(&text));
    let (id, state) = (game.id().unwrap(), game.state());
    format!("{id} {strength} {state:?} layout {layout:016x} moves {moves:016x} save {save:016x}\n")
}

pub fn text() -> String {
    golden::check_deals();
    let mut text = String::new();
    let wide = Settings::new(Size::new(70, 20).unwrap(), 260);
    for settings in Level::ALL.iter().map(|&level| Settings::from_level(level)).chain([wide]) {
        for &strength in Strength::ALL {
            text.extend((0..20).map(|seed| play(&settings, seed, strength)));
        }
    }
    for mines in [99, 130, 170] {
        let mut settings = Settings::new(Level::Expert.size(), mines);
        settings.no_guess = true;
        text.extend((0..10).map(|seed| play(&settings, u64::MAX - seed, Strength::Default)));
    }
    text
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn transcript() -> *const c_char {
    CString::new(text()).unwrap().into_raw()
}

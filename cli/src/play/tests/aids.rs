//! Hints, the heat map and the bot.

use minesweeper::State;
use minesweeper::solver::Solver;
use ratatui::crossterm::event::MouseEventKind;

use super::{COLOUR, PLAIN, Player};

#[test]
fn a_hint_highlights_its_clue_and_leads_to_a_safe_cell() {
    let mut player = Player::on("..*../.....", COLOUR);
    player.keys(" jlll ").has("01HHH/01H1H");
    let plain = [player.look((1, 0)).bg, player.look((1, 1)).bg];
    player.keys("T").sees("is safe.").sees("✓").sees("assisted");
    let hint = player.app.game.hint(&mut Solver::new()).unwrap().unwrap();
    assert!(!hint.clues().is_empty());
    for &clue in hint.clues() {
        assert!(!plain.contains(&player.look(clue.into()).bg), "{clue}");
    }
    player.keys(" ").misses("is safe.");
    assert_eq!(player.app.game.state(), State::Playing);
}

#[test]
fn without_colour_a_hint_is_shown_by_signs() {
    Player::on(".*..*..", PLAIN).keys(" ll T").sees("1  *< 1< o< · ");
}

#[test]
fn the_heat_map_shows_each_risk_and_follows_the_game() {
    let mut player = Player::on("..*....*", COLOUR);
    player.keys("l ll o").has("H1H1HHHH").sees("25 1  75 1  25    ").sees("assisted");
    assert_ne!(player.look((0, 0)).bg, player.look((2, 0)).bg);
    let point = player.point((2, 0));
    player.mouse(MouseEventKind::Moved, point).sees("(2, 0) has a risk of 75.0%.");
    player.keys("hh ").sees("1  ✹  1  ✓  ").keys("o").misses("✓");
}

#[test]
fn the_heat_map_waits_for_the_deal() {
    let mut player = Player::with_options("--level expert --seed 1");
    player.keys("o").sees("after the first click").keys("o ").await_deal().misses("assisted");
}

#[test]
fn the_bot_can_be_watched_stopped_and_left_to_win() {
    let mut player = Player::with_options("--level beginner --no-guess --seed 4");
    player.keys("b").await_deal().keys("-").sees("speed 3 of 6").wait(249);
    assert_eq!(player.app.game.moves().len(), 1);
    player.wait(1).keys("b").wait(9_000).misses("speed");
    assert_eq!(player.app.game.moves().len(), 2);
    player.keys("b");
    for _ in 0..81 {
        player.wait(100);
    }
    player.sees("You won").sees("with help");
}

#[test]
fn hints_on_a_large_board_stay_safe_through_moves_and_undos() {
    let mut player =
        Player::with_options("--size 120x100 --mines 2000 --first-click opening --seed 1");
    player.keys(" ").await_deal().misses("assisted");
    for keys in ["T ", "T ", "T ", "uuT ", "T "] {
        player.keys(keys).keys("T").sees("✓").sees("assisted");
        assert!(!player.app.game.layout().unwrap().is_mine(player.app.cursor));
    }
    assert_eq!(player.app.game.moves().len(), 4);
}

#[test]
fn after_a_loss_hints_and_odds_are_for_the_position_before_it() {
    for (key, answer) in [("o", "(2, 0) has a risk of 75.0%."), ("T", "safe")] {
        let mut player = Player::on("..*....*", COLOUR);
        player.keys("l ll h ").sees("You hit a mine").keys(key).sees("Click 2 of 3").sees(answer);
        player.keys("r").sees("You hit a mine").misses("assisted");
    }
}

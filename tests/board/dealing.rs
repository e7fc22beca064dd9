//! Placement is uniform and keeps its promises.

use std::collections::HashMap;

use minesweeper::{Board, DynLayout, FirstClick, Pos, Size};

use crate::support::size;

/// How many standard deviations the chi-squared statistic of equally likely `counts` lies from its
/// mean.
fn deviation(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let statistic: f64 = counts.iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

fn deals(size: Size, mines: u32, rule: FirstClick, count: u64) -> impl Iterator<Item = Vec<Pos>> {
    let mut layout = DynLayout::new(size).unwrap();
    (0..count).map(move |seed| {
        layout.deal(mines, seed, rule, (1, 0)).unwrap();
        layout.mines().collect()
    })
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    // The last figure is the number of ways to choose the mines among the unprotected cells.
    for (size, mines, rule, layouts) in [
        (size(3, 3), 3, FirstClick::Any, 84),
        (size(3, 3), 4, FirstClick::Safe, 70),
        (size(3, 3), 6, FirstClick::Safe, 28),
        (size(5, 3), 3, FirstClick::Opening, 84),
        (size(5, 3), 7, FirstClick::Opening, 36),
    ] {
        let mut seen: HashMap<Vec<Pos>, u32> = HashMap::new();
        deals(size, mines, rule, 200 * layouts).for_each(|m| *seen.entry(m).or_default() += 1);
        assert_eq!(seen.len() as u64, layouts, "{size}/{mines} {rule}");
        let deviation = deviation(&seen.into_values().collect::<Vec<u32>>());
        assert!(deviation.abs() < 4.0, "{size}/{mines} {rule}: {deviation}");
    }
}

#[test]
fn every_unprotected_cell_is_equally_likely() {
    for (size, mines) in [(size(30, 16), 99), (size(129, 5), 40), (size(65, 3), 150)] {
        let protected = |pos: &Pos| pos.x <= 2 && pos.y <= 1;
        let mut hits: HashMap<Pos, u32> = HashMap::new();
        for pos in deals(size, mines, FirstClick::Opening, 3000).flatten() {
            *hits.entry(pos).or_default() += 1;
        }
        assert!(!hits.keys().any(protected));
        assert_eq!(hits.len() as u32, size.cell_count() - 6);
        // A deal takes no cell twice, which narrows the spread by the share of safe cells.
        let safe_share = 1.0 - f64::from(mines) / hits.len() as f64;
        let scale = ((hits.len() - 1) as f64 / 2.0).sqrt();
        let raw = deviation(&hits.into_values().collect::<Vec<u32>>());
        let deviation = (raw + scale) / safe_share - scale;
        assert!(deviation.abs() < 4.0, "{size}/{mines}: {deviation}");
    }
}

#[test]
fn an_unprotected_first_click_can_lose() {
    let loses = |seed: &u64| {
        let mut board = Board::<2, 1>::new(1, *seed).unwrap().with_first_click(FirstClick::Any);
        board.reveal((0, 0)) == Ok(minesweeper::Outcome::Lost)
    };
    assert!((400..600).contains(&(0..1000).filter(loses).count()));
}

#[cfg(feature = "os-seed")]
#[test]
fn an_os_seed_can_be_read_back() {
    let [first, second] = [(); 2].map(|()| minesweeper::os_seed().unwrap());
    assert_ne!(first, second);
    assert_eq!(Board::<9, 9>::new(10, first).unwrap().seed(), Some(first));
}

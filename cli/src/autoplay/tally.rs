//! The wins of many games and their efficiency, with 95% intervals.

use std::ops::AddAssign;

/// The standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_964;

/// Efficiencies are summed in millionths, so that the order of the games cannot change the result.
const MILLION: f64 = 1e6;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub wins: u64,
    efficiencies: u128,
    squares: u128,
}

impl Tally {
    /// One game that was won, with its efficiency if its clicks were counted.
    pub fn win(efficiency: Option<f64>) -> Self {
        let millionths = (efficiency.unwrap_or(0.0) * MILLION).round() as u128;
        Self { wins: 1, efficiencies: millionths, squares: millionths * millionths }
    }

    /// Wilson's interval for the win rate, which stays sound near 0 and 1.
    pub fn win_interval(self, games: u64) -> [f64; 2] {
        let wins = self.wins as f64;
        let games = games as f64;
        let centre = wins + Z * Z / 2.0;
        let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let [low, high] = [centre - reach, centre + reach].map(|end| end / (games + Z * Z));
        // Rounding must not leave out a rate of exactly 0 or 1.
        [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
    }

    /// The mean efficiency of the wins, if there is one.
    pub fn efficiency(self) -> Option<f64> {
        (self.wins > 0).then(|| self.efficiencies as f64 / MILLION / self.wins as f64)
    }

    /// The normal interval for that mean. It takes two wins to tell a spread.
    pub fn efficiency_interval(self) -> Option<[f64; 2]> {
        let mean = self.efficiency().filter(|_| self.wins > 1)?;
        let wins = self.wins as f64;
        let mean_square = self.squares as f64 / (MILLION * MILLION) / wins;
        let reach = Z * ((mean_square - mean * mean).max(0.0) / (wins - 1.0)).sqrt();
        Some([(mean - reach).max(0.0), mean + reach])
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.efficiencies += other.efficiencies;
        self.squares += other.squares;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_of_the_efficiency_comes_from_the_spread() {
        let mut tally = Tally::default();
        assert_eq!(tally.efficiency(), None);
        tally += Tally::win(Some(1.0));
        assert_eq!((tally.efficiency(), tally.efficiency_interval()), (Some(1.0), None));
        tally += Tally::win(Some(1.5));
        assert_eq!(tally.efficiency_interval(), Some([1.25 - Z / 4.0, 1.25 + Z / 4.0]));
    }
}

//! Reports the first player's results with a confidence interval.

use std::cmp::Ordering;
use std::fmt;

/// The result of each game, where `Greater` is a win. Games come in pairs from the same opening.
#[derive(Default)]
pub struct Score(pub Vec<Ordering>);

impl Score {
    fn count(&self, result: Ordering) -> usize {
        self.0.iter().filter(|&&it| it == result).count()
    }

    /// Returns the 95% interval of the share of the points. A pair is one sample, since its games
    /// share an opening. A won pair and a lost pair are added so that a clean sweep still has some
    /// variance.
    fn interval(&self) -> (f64, f64) {
        let pairs: Vec<f64> = self.0.chunks(2).map(share).chain([0.0, 1.0]).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let reach = 1.96 * (variance / count).sqrt();
        ((mean - reach).max(0.0), (mean + reach).min(1.0))
    }
}

fn share(results: &[Ordering]) -> f64 {
    let points = results.iter().map(|&result| f64::from(result as i8 + 1) / 2.0);
    points.sum::<f64>() / results.len() as f64
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (low, high) = self.interval();
        let [share, low, high] = [share(&self.0), low, high].map(|it| 100.0 * it);
        let [won, drawn, lost] =
            [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|it| self.count(it));
        write!(f, "{share:.1}% (95% interval {low:.1} to {high:.1}), ")?;
        write!(f, "{won} won, {drawn} drawn, {lost} lost")
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::{Equal, Greater, Less};

    use super::*;

    #[test]
    fn the_interval_counts_pairs() {
        let score = |pair: &[Ordering], times| Score(pair.repeat(times)).to_string();
        assert_eq!(
            score(&[Greater, Greater], 10),
            "100.0% (95% interval 75.3 to 100.0), 20 won, 0 drawn, 0 lost"
        );
        // Openings that decide the game say little about the players, but add no variance.
        assert!(score(&[Greater, Less], 49).starts_with("50.0% (95% interval 47.3 to 52.7)"));
        assert!(
            score(&[Greater, Greater, Less, Less], 24)
                .starts_with("50.0% (95% interval 36.0 to 64.0)")
        );
        assert!(score(&[Greater, Equal], 5).starts_with("75.0%"));
    }
}

//! How likely a line of each group is to win.
//!
//! Give each ball a uniform time in [0, 1]. A group of g balls with lines of k is unfinished at
//! time t with chance S(t), that of fewer than k of its balls being out. One of its lines wins at t
//! with density k tᵏ⁻¹ (1 − t)ᵍ⁻ᵏ Π S(t), the product being over the other groups.
//!
//! In the variable s = logit(tᵏ) that density is a smooth bump, whatever k is, and the trapezoid rule
//! sums it to about nine digits. Only `libm` is used, so that every machine picks the same deck.

use libm::{exp, log};

const STEP: f64 = 0.5;
/// The density falls by e for each unit of s beyond its bump.
const TAIL: f64 = 24.0;

/// Group sizes are numbered by how many balls they have beyond one line.
pub(super) struct Chances {
    times: Vec<f64>,
    /// By size and point: ln S.
    log_unfinished: Vec<Vec<f64>>,
    /// By size and point: a line's density, over the chance that no group at all has finished.
    hazard: Vec<Vec<f64>>,
}

impl Chances {
    pub(super) fn new(line_length: usize, sizes: usize, line_count: usize) -> Self {
        let k = line_length as f64;
        let mut chances = Self {
            times: Vec::new(),
            log_unfinished: vec![Vec::new(); sizes],
            hazard: vec![Vec::new(); sizes],
        };
        let mut s = -TAIL - log(line_count as f64);
        while s < TAIL {
            let all_called = 1.0 / (1.0 + exp(-s));
            let time = exp(log(all_called) / k);
            chances.times.push(time);
            // A group with one ball more has also finished if that ball is its k-th to be out.
            let (mut finished, mut newly, mut density) =
                (0.0, all_called, STEP * all_called / (1.0 + exp(s)));
            for spare in 0..sizes {
                finished += newly;
                let unfinished = (1.0 - finished).max(1e-200);
                chances.log_unfinished[spare].push(log(unfinished));
                chances.hazard[spare].push(density / unfinished);
                newly *= (1.0 - time) * (k + spare as f64) / (spare as f64 + 1.0);
                density *= 1.0 - time;
            }
            s += STEP;
        }
        chances
    }

    /// For `(size, count)` groups: the chance that a given line of each size wins.
    pub(super) fn of_lines(&self, groups: &[(usize, usize)]) -> Vec<f64> {
        self.weighted(groups, |_| 1.0)
    }

    /// The same chances, each times the mean time of such a win.
    pub(super) fn times_of_lines(&self, groups: &[(usize, usize)]) -> Vec<f64> {
        self.weighted(groups, |time| time)
    }

    fn weighted(&self, groups: &[(usize, usize)], weight: impl Fn(f64) -> f64) -> Vec<f64> {
        let mut sums = vec![0.0; groups.len()];
        for (point, &time) in self.times.iter().enumerate() {
            let log_open: f64 = groups
                .iter()
                .map(|&(size, count)| count as f64 * self.log_unfinished[size][point])
                .sum();
            if log_open < -600.0 {
                break;
            }
            let open = exp(log_open) * weight(time);
            for (sum, &(size, _)) in sums.iter_mut().zip(groups) {
                *sum += open * self.hazard[size][point];
            }
        }
        sums
    }
}

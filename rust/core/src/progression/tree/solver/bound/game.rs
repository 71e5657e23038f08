//! Solves a small zero-sum game with the simplex method. One side mixes planes to make a bound low,
//! and the other mixes builds to make it high. Any mix of planes is a true bound, so a rounding
//! error here can only cost time.

const EPSILON: f64 = 1e-11;

/// Weights that add up to 1.
pub(super) struct Mixes {
    pub planes: Vec<f64>,
    pub builds: Vec<f64>,
    pub steps: usize,
}

/// `heights` has a row for each build, with the height of each plane there. Neither is empty.
pub(super) fn solve(heights: &[Vec<f64>]) -> Mixes {
    let (rows, columns) = (heights.len(), heights[0].len());
    let lowest = |row: &Vec<f64>| row.iter().copied().fold(f64::INFINITY, f64::min);
    let highest = |column: usize| heights.iter().map(|it| it[column]).fold(f64::MIN, f64::max);
    let least = heights.iter().map(lowest).fold(f64::MIN, f64::max);
    let most = (0..columns).map(highest).fold(f64::INFINITY, f64::min);
    // This puts the game's value from 1 to 2, where the method is most precise.
    let scale = (most - least).max(1e-9 * least.abs()).max(1e-30);
    let scaled = |row: &Vec<f64>| {
        let cells = row.iter().map(|height| 1.0 + (height - least) / scale);
        cells.chain([1.0]).collect::<Vec<_>>()
    };
    let mut table: Vec<Vec<f64>> = heights.iter().map(scaled).collect();
    table.push((0..=columns).map(|it| -f64::from(it < columns)).collect());
    // Planes are numbered first, and then builds.
    let mut of_column: Vec<usize> = (0..columns).collect();
    let mut of_row: Vec<usize> = (columns..columns + rows).collect();
    let mut pivots = 0;
    while pivots < 4 * (rows + columns)
        && let Some((row, column)) = next_pivot(&table)
    {
        pivot(&mut table, row, column);
        std::mem::swap(&mut of_row[row], &mut of_column[column]);
        pivots += 1;
    }
    let mut weights = vec![0.0; columns + rows];
    for (row, &plane) in of_row.iter().enumerate().filter(|it| *it.1 < columns) {
        weights[plane] = table[row][columns];
    }
    for (column, &build) in of_column.iter().enumerate().filter(|it| *it.1 >= columns) {
        weights[build] = table[rows][column];
    }
    Mixes {
        planes: shares(&weights[..columns]),
        builds: shares(&weights[columns..]),
        steps: (4 + pivots) * (rows + 1) * (columns + 8) / 16,
    }
}

fn next_pivot(table: &[Vec<f64>]) -> Option<(usize, usize)> {
    let (gains, rows) = table.split_last()?;
    let last = gains.len() - 1;
    let column = (0..last).min_by(|&a, &b| gains[a].total_cmp(&gains[b]))?;
    let room = |row: usize| rows[row][last] / rows[row][column];
    let limiting = (0..rows.len()).filter(|&row| rows[row][column] > EPSILON);
    let row = limiting.min_by(|&a, &b| room(a).total_cmp(&room(b)))?;
    (gains[column] < -EPSILON).then_some((row, column))
}

fn pivot(table: &mut [Vec<f64>], row: usize, column: usize) {
    let mut leaving = std::mem::take(&mut table[row]);
    let divisor = std::mem::replace(&mut leaving[column], 1.0);
    leaving.iter_mut().for_each(|cell| *cell /= divisor);
    for other in table.iter_mut().filter(|it| !it.is_empty()) {
        let factor = std::mem::take(&mut other[column]);
        for (cell, amount) in other.iter_mut().zip(&leaving) {
            *cell -= factor * amount;
        }
    }
    table[row] = leaving;
}

fn shares(weights: &[f64]) -> Vec<f64> {
    let sum: f64 = weights.iter().map(|it| it.max(0.0)).sum();
    let share = |weight: &f64| match sum > 0.0 && sum.is_finite() {
        true => weight.max(0.0) / sum,
        false => 1.0 / weights.len() as f64,
    };
    weights.iter().map(share).collect()
}

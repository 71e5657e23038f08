//! Draws the carvings, as how far each point stands out from the face of the stone.

use crate::draw::{cos, sin};

/// Takes x from the middle and y from the top; `None` is outside the stone.
pub type Relief = fn(f32, f32) -> Option<f32>;

const PANEL: f32 = -1.9;
const HOLLOW: f32 = -4.5;

/// 1 at the centre of an ellipse, falling to 0 at its edge; `None` outside.
fn dome(x: f32, y: f32, width: f32, height: f32) -> Option<f32> {
    let spread = (x / width) * (x / width) + (y / height) * (y / height);
    (spread < 1.0).then(|| (1.0 - spread).sqrt())
}

/// A block with a moulded frame about a sunken panel, whose `carving` takes y from the middle.
fn framed(x: f32, y: f32, carving: impl Fn(f32, f32) -> Option<f32>) -> Option<f32> {
    let y = y - 15.5;
    if x.abs() + y.abs() > 28.0 {
        return None;
    }
    Some(match x.abs().max(y.abs()) {
        edge if edge > 12.0 => 0.5,
        edge if edge > 11.0 => -0.6,
        _ => carving(x.abs(), y).unwrap_or(PANEL),
    })
}

pub fn skull(x: f32, y: f32) -> Option<f32> {
    framed(x, y, |x, y| {
        let is_eye = dome(x - 3.8, y + 0.5, 2.6, 2.6).is_some();
        let is_nose = (2.0..4.6).contains(&y) && x < (y - 1.0) * 0.5;
        if is_eye || is_nose {
            return Some(HOLLOW);
        }
        let is_jaw = x < 5.0 && (3.0..9.0).contains(&y);
        let is_gap = y > 6.0 && x as i32 % 2 == 1;
        let brow = dome(x, y + 2.5, 8.6, 7.4).map(|it| 0.2 + it * 1.3);
        brow.or(is_jaw.then_some(if is_gap { -2.0 } else { 0.8 }))
    })
}

pub fn quatrefoil(x: f32, y: f32) -> Option<f32> {
    framed(x, y, |x, y| {
        let (along, across) = (x.max(y.abs()), x.min(y.abs()));
        let lobe = |radius| dome(along - 4.8, across, radius, radius);
        let boss = dome(x, y, 2.6, 2.6).map(|it| 0.4 + it);
        boss.or(lobe(3.7).map(|_| HOLLOW))
            .or(lobe(5.8).map(|_| 0.8))
    })
}

pub fn hourglass(x: f32, y: f32) -> Option<f32> {
    framed(x, y, |x, y| {
        if (7.0..10.0).contains(&y.abs()) && x < 8.0 {
            return Some(0.9);
        }
        let glass = 1.6 + 4.6 * sin(y.abs() * 13.0);
        let is_sand = y > 2.0 + x * 0.8 || (-3.0..0.0).contains(&y);
        let inside = if is_sand || x > glass - 1.0 {
            0.8
        } else {
            HOLLOW
        };
        (y.abs() < 7.0 && x < glass).then_some(inside)
    })
}

/// A capital and a base about a round `shaft`, which takes the angle round it in turns.
fn column(x: f32, y: f32, shaft: impl Fn(f32) -> f32) -> Option<f32> {
    let from_end = y.min(79.0 - y);
    let (radius, moulding) = match from_end as i32 {
        0..=5 => return Some(0.5),
        6 => (13.0, -2.0),
        7..=10 => (15.0, 0.6 - (from_end - 8.5).abs() * 0.5),
        11 => (13.0, -1.8),
        _ => (
            13.0,
            shaft(libm::asinf((x / 13.0).clamp(-1.0, 1.0)).to_degrees() / 360.0),
        ),
    };
    dome(x, 0.0, radius, 1.0).map(|round| round * 1.6 - 1.5 + x * 0.07 + moulding)
}

pub fn fluted(x: f32, y: f32) -> Option<f32> {
    let is_joint = [30, 49].contains(&(y as i32));
    column(x, y, |turns| {
        if is_joint {
            -1.8
        } else {
            cos(turns * 360.0 * 14.0) * 0.55
        }
    })
}

pub fn twisted(x: f32, y: f32) -> Option<f32> {
    column(x, y, |turns| {
        sin(turns * 360.0 * 3.0 + y * 13.0).abs() * 2.4 - 1.7
    })
}

/// A hooded figure with a sword, in a pointed niche.
pub fn mourner(x: f32, y: f32) -> Option<f32> {
    if y.min(79.0 - y) < 6.0 {
        return Some(0.5);
    }
    if x.abs() > 14.0 {
        return None;
    }
    let is_niche = y < 71.0 && x.abs() < 11.0 * ((y - 8.0) / 16.0).clamp(0.0, 1.0).sqrt();
    if !is_niche {
        return Some(if y.min(79.0 - y) < 7.0 { -1.6 } else { 0.0 });
    }
    let face = dome(x, y - 26.5, 2.8, 3.8).map(|_| HOLLOW);
    let hood = dome(x, y - 25.0, 5.6, 7.5).map(|it| it * 1.4);
    let is_blade = x.abs() < 1.0 && (36.0..69.0).contains(&y);
    let is_guard = x.abs() < 5.0 && (43.0..45.0).contains(&y);
    let sword = (is_blade || is_guard).then_some(2.2);
    let is_arm = x.abs() < 7.0 && (y - 40.0 + x.abs()).abs() < 1.8;
    let sleeves = is_arm.then_some(0.9);
    let robe = dome(x, 0.0, 5.4 + (y - 30.0) * 0.085, 1.0).filter(|_| y > 30.0);
    let folds = robe.map(|it| it - 1.6 + cos(x * 95.0) * 0.4);
    Some(
        face.or(hood)
            .or(sword)
            .or(sleeves)
            .or(folds)
            .unwrap_or(-3.4),
    )
}

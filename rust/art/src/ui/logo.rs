//! Draws the logo: angular capitals written with a broad nib, over a sword.

use crate::draw::{Canvas, Clay, Point, band, xy};
use crate::palette::{BLOOD, CLEAR, GOLD, LEATHER, Ramp, SOUL, STEEL, WHITE};

const WIDTH: i32 = 300;
const HEIGHT: i32 = 80;
const NIB: Point = xy(2.23, -1.47);

type Stroke = &'static [(f32, f32)];

const BOWL: Stroke = &[
    (3.5, 0.0),
    (0.0, 2.0),
    (0.0, 8.0),
    (2.6, 10.0),
    (6.0, 8.0),
    (6.0, 2.0),
    (3.5, 0.0),
];
const STEM: Stroke = &[(-0.8, 0.0), (0.4, 1.0), (0.4, 9.0), (-0.6, 10.0)];
const SPUR: Stroke = &[(-1.0, 4.6), (0.0, 5.0)];

/// A letter's width and strokes, on a grid ten high.
fn letter(character: char) -> (f32, &'static [Stroke]) {
    match character {
        'C' => (
            5.6,
            &[
                &[
                    (5.6, 1.8),
                    (3.5, 0.0),
                    (0.0, 2.0),
                    (0.0, 8.0),
                    (2.8, 10.0),
                    (5.8, 8.2),
                ],
                SPUR,
            ],
        ),
        'O' => (6.0, &[BOWL, SPUR]),
        'Q' => (6.0, &[BOWL, SPUR, &[(3.0, 7.6), (6.2, 11.6), (7.6, 11.0)]]),
        'N' => (
            6.2,
            &[STEM, &[(0.4, 0.8), (6.0, 9.8), (6.0, 1.0), (5.0, 0.0)]],
        ),
        'U' => (
            6.8,
            &[
                &[(-0.8, 0.0), (0.4, 1.0), (0.4, 8.2), (2.6, 10.0), (5.8, 8.0)],
                &[(4.6, 0.0), (5.8, 1.0), (5.8, 9.0), (6.8, 10.0)],
            ],
        ),
        'E' => (
            5.4,
            &[
                &[
                    (5.5, 1.6),
                    (3.5, 0.0),
                    (0.0, 2.0),
                    (0.0, 8.0),
                    (2.8, 10.0),
                    (5.7, 8.2),
                ],
                &[(-1.0, 5.0), (3.8, 5.0)],
            ],
        ),
        'R' => (
            6.2,
            &[
                STEM,
                &[(0.4, 1.8), (3.4, 0.0), (5.4, 1.6), (5.4, 3.6), (1.6, 5.6)],
                &[(2.8, 5.2), (5.4, 9.2), (6.6, 10.0)],
            ],
        ),
        'L' => (
            5.0,
            &[
                &[(-0.8, 0.0), (0.4, 1.0), (0.4, 8.8), (-0.4, 9.8)],
                &[(0.4, 9.2), (4.0, 10.0), (5.6, 8.4)],
            ],
        ),
        'S' => (
            5.6,
            &[&[
                (5.4, 1.6),
                (3.2, 0.0),
                (0.2, 1.8),
                (0.2, 3.8),
                (5.4, 6.0),
                (5.4, 8.2),
                (2.4, 10.0),
                (0.0, 8.4),
            ]],
        ),
        _ => panic!("the logo has no letter {character}"),
    }
}

pub fn draw() -> Canvas {
    let mut logo = sword();
    logo.paste(&word("CONQUEROR", 5.0, xy(2.9, 2.9), GOLD), 0, 0);
    logo.paste(&word("SOULS", 46.0, xy(2.9, 2.7), SOUL), 0, 0);
    logo
}

fn word(text: &str, top: f32, scale: Point, ramp: Ramp) -> Canvas {
    const GAP: f32 = 3.6;
    let width: f32 = text
        .chars()
        .map(|character| letter(character).0 + GAP)
        .sum();
    let mut left = (WIDTH as f32 - (width - GAP) * scale.x) / 2.0;
    let mut ink = Canvas::new(WIDTH, HEIGHT);
    for (advance, strokes) in text.chars().map(letter) {
        for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
            let [from, to] =
                [pair[0], pair[1]].map(|(x, y)| xy(left.round() + x * scale.x, top + y * scale.y));
            for step in 0..=40 {
                let at = from.toward(to, step as f32 / 40.0);
                let thickness = xy(0.7, 1.0);
                ink.polygon(
                    &[
                        at - NIB - thickness,
                        at + NIB - thickness,
                        at + NIB + thickness,
                        at - NIB + thickness,
                    ],
                    WHITE,
                );
            }
        }
        left += (advance + GAP) * scale.x;
    }
    gild(&ink, top, scale.y * 10.0, ramp)
}

/// Bevels the lettering and gives it depth.
fn gild(ink: &Canvas, top: f32, height: f32, ramp: Ramp) -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        if !ink.is_drawn(x, y) {
            return if ink.is_drawn(x, y - 1) || ink.is_drawn(x, y - 2) {
                ramp.at(0)
            } else {
                CLEAR
            };
        }
        let face = band(3.9 - 2.0 * (y as f32 - top) / height, x, y);
        let bevel = i32::from(!ink.is_drawn(x, y - 1) || !ink.is_drawn(x + 1, y))
            - i32::from(!ink.is_drawn(x - 1, y));
        ramp.at(face + bevel)
    })
    .outlined()
}

fn sword() -> Canvas {
    let mut clay = Clay::new(WIDTH, HEIGHT, (0, HEIGHT));
    let at = |x: f32, y: f32| xy(x, y - 20.0);
    clay.plate(
        &[
            at(58.0, -4.0),
            at(258.0, -3.0),
            at(280.0, 0.0),
            at(258.0, 3.0),
            at(58.0, 4.0),
        ],
        STEEL.paint(1),
    );
    clay.plate(
        &[
            at(58.0, -4.0),
            at(258.0, -3.0),
            at(280.0, 0.0),
            at(58.0, 0.0),
        ],
        STEEL.paint(2),
    );
    clay.limb((at(32.0, 0.0), 2.2), (at(56.0, 0.0), 2.6), LEATHER.paint(2));
    for side in [-1.0, 1.0] {
        clay.limb(
            (at(56.0, 0.0), 3.0),
            (at(57.0, 9.0 * side), 2.0),
            GOLD.paint(2),
        );
        clay.limb(
            (at(57.0, 9.0 * side), 2.0),
            (at(62.0, 14.0 * side), 0.8),
            GOLD.paint(2),
        );
    }
    for x in [29.0, 56.0] {
        clay.ball(at(x, 0.0), 4.6, GOLD.paint(2));
        clay.ball(at(x, 0.0), 2.5, BLOOD.paint(3));
    }
    clay.finish()
}

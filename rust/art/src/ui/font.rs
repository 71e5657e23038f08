//! Draws the pixel font, as a BMFont.
//!
//! Each line of `glyphs.txt` is a character, the rows by which it starts below the top of the
//! capitals, and its rows of pixels.

use crate::asset::Asset;
use crate::draw::Canvas;
use crate::palette::{CLEAR, WHITE};

pub const SIZE: i32 = 11;
const BASELINE: i32 = 9;
const CAP_HEIGHT: i32 = 7;
const SPACE: i32 = 3;
const COLUMNS: i32 = 16;
const CELL: i32 = 14;
/// Each mark, the letters that carry it and the letters that they are built on.
const ACCENTS: [(&str, &str, &str); 4] = [
    (".# #.", "ÁÉÍÓÚáéíóú", "AEIOUaeıou"),
    ("#. .#", "ÀÈÒàèò", "AEOaeo"),
    ("#.#", "ÏÜïü", "IUıu"),
    (".#.# #.#.", "Ññ", "Nn"),
];

struct Glyph {
    character: char,
    top: i32,
    image: Canvas,
}

fn pixels(picture: &str) -> Canvas {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    Canvas::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
        if rows[y as usize][x as usize] == b'#' {
            WHITE
        } else {
            CLEAR
        }
    })
}

fn parse(line: &str) -> Option<Glyph> {
    let (character, rest) = line.split_once(' ')?;
    let (top, picture) = rest.split_once(' ')?;
    Some(Glyph {
        character: character.parse().ok()?,
        top: top.parse().ok()?,
        image: pixels(picture),
    })
}

fn accented(character: char, base: &Glyph, mark: &Canvas) -> Glyph {
    let rise = mark.height + 1;
    let mut image = Canvas::new(base.image.width, base.image.height + rise);
    image.paste(mark, (image.width - mark.width + 1) / 2, 0);
    image.paste(&base.image, 0, rise);
    Glyph {
        character,
        top: base.top - rise,
        image,
    }
}

fn glyphs() -> Vec<Glyph> {
    let lines = include_str!("glyphs.txt").lines();
    let mut glyphs: Vec<Glyph> = lines
        .map(|line| parse(line).unwrap_or_else(|| panic!("bad glyph: {line}")))
        .collect();
    for (mark, letters, bases) in ACCENTS {
        for (letter, base) in letters.chars().zip(bases.chars()) {
            let base = glyphs
                .iter()
                .find(|glyph| glyph.character == base)
                .expect("every accent has its base letter");
            glyphs.push(accented(letter, base, &pixels(mark)));
        }
    }
    glyphs.extend([' ', '\u{a0}'].map(|character| Glyph {
        character,
        top: 0,
        image: Canvas::new(SPACE - 1, 1),
    }));
    glyphs
}

pub fn assets() -> [Asset; 2] {
    let glyphs = glyphs();
    let count = glyphs.len() as i32;
    let mut page = Canvas::new(COLUMNS * CELL, (count + COLUMNS - 1) / COLUMNS * CELL);
    let mut text = format!(
        "info face=\"Cripta\" size={SIZE} bold=0 italic=0 unicode=1 smooth=0 aa=1 outline=0\n\
         common lineHeight={SIZE} base={BASELINE} scaleW={} scaleH={} pages=1 packed=0 \
         alphaChnl=0 redChnl=4 greenChnl=4 blueChnl=4\n\
         page id=0 file=\"font.png\"\nchars count={count}\n",
        page.width, page.height
    );
    for (
        index,
        Glyph {
            character,
            top,
            image,
        },
    ) in glyphs.iter().enumerate()
    {
        let (x, y) = (
            index as i32 % COLUMNS * CELL + 1,
            index as i32 / COLUMNS * CELL + 1,
        );
        page.paste(image, x, y);
        text += &format!(
            "char id={} x={x} y={y} width={} height={} xoffset=0 yoffset={} xadvance={} page=0 chnl=15\n",
            u32::from(*character),
            image.width,
            image.height,
            BASELINE - CAP_HEIGHT + top,
            image.width + 1
        );
    }
    [
        Asset::image("ui/font", page),
        Asset::text("ui/font.fnt", text),
    ]
}

//! The game's icon, drawn at the sizes that each system asks for.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// The icon itself.
pub const SVG: &str = include_str!("../../../web/page/icon.svg");

/// The icon as a PNG, so many pixels on a `side`.
pub fn png(side: u32) -> Result<Vec<u8>> {
    draw(side, Color::TRANSPARENT)
}

/// The same for a phone, which cuts its own corners, so the board's blue fills the square.
pub fn square_png(side: u32) -> Result<Vec<u8>> {
    draw(side, Color::from_rgba8(0x2a, 0x6b, 0xe0, 0xff))
}

fn draw(side: u32, background: Color) -> Result<Vec<u8>> {
    let icon = Tree::from_data(SVG.as_bytes(), &Options::default(), &Resolvers::default())?;
    let mut pixels = Pixmap::new(side, side).context("an icon has no size")?;
    pixels.fill(background);
    let scale = side as f32 / icon.size().width();
    resvg::render(&icon, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

//! The icons for a home screen, which must be PNG.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::files::Files;

/// What iOS asks for, and then Android.
const SIDES: [u32; 3] = [180, 192, 512];

/// Draws the page's icon at each size.
pub fn add(site: &mut Files) -> Result<()> {
    let svg = site.0.get("page/icon.svg").context("web/page/icon.svg is missing")?;
    let icon = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    for side in SIDES {
        let mut pixels = Pixmap::new(side, side).context("an icon has no size")?;
        // The system cuts its own corners, so the board's blue fills the square.
        pixels.fill(Color::from_rgba8(0x2a, 0x6b, 0xe0, 0xff));
        let scale = side as f32 / icon.size().width();
        resvg::render(&icon, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        site.add(&format!("static/icon-{side}.png"), pixels.encode_png()?);
    }
    Ok(())
}

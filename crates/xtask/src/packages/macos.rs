//! The app for macOS, with one program for both of its processors.

use anyhow::Result;
use xshell::cmd;

use super::workshop::{VERSION, Workshop, template};
use crate::files::Files;
use crate::icon;

/// Apple's processors, and Intel's.
pub const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// Builds the app, and zips it.
pub fn build(workshop: &Workshop) -> Result<()> {
    let Workshop { shell, output, .. } = workshop;
    let mut programs = Vec::new();
    for target in TARGETS {
        programs.push(workshop.compile(target, None)?);
    }

    let mut icons = Files::default();
    for side in [16, 32, 128, 256, 512] {
        icons.add(&format!("icon_{side}x{side}.png"), icon::png(side)?);
        icons.add(&format!("icon_{side}x{side}@2x.png"), icon::png(2 * side)?);
    }
    let icon_set = workshop.scratch("connect4.iconset");
    icons.replace_folder(&icon_set)?;

    // The guide stays outside the app, where someone who can't open that will find it.
    let mut files = workshop.papers(TARGETS[0])?;
    files.add("Connect 4.app/Contents/Info.plist", template("macos/Info.plist")?);
    let folder = workshop.scratch("macos");
    files.replace_folder(&folder)?;
    let app = folder.join("Connect 4.app");
    shell.create_dir(app.join("Contents/Resources"))?;
    shell.create_dir(app.join("Contents/MacOS"))?;
    cmd!(shell, "lipo -create {programs...} -output {app}/Contents/MacOS/connect4").run()?;
    cmd!(shell, "iconutil -c icns -o {app}/Contents/Resources/connect4.icns {icon_set}").run()?;
    // macOS calls an app with no signature at all damaged. This one names nobody.
    cmd!(shell, "codesign --force --sign - {app}").run()?;
    let zip = output.join(format!("connect4-{VERSION}-macos-universal.zip"));
    Ok(cmd!(shell, "ditto -c -k {folder} {zip}").run()?)
}

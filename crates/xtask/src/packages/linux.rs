//! The archive and the .deb. Both hold the same `bin` and `share`.

use std::env::consts::ARCH;
use std::fs;
use std::path::Path;

use anyhow::Result;
use jiff::Zoned;
use jiff::fmt::rfc2822;
use xshell::cmd;

use super::workshop::{VERSION, Workshop, template};
use crate::files::Files;
use crate::icon;

/// The oldest C library that the program runs on, which Debian 10 and RHEL 8 have.
const GLIBC: &str = "2.28";

const METAINFO: &str = "org.connect4.connect4.metainfo.xml";

/// Where each shell looks for completions, under `share`.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/connect4"),
    ("fish", "fish/vendor_completions.d/connect4.fish"),
    ("zsh", "zsh/vendor-completions/_connect4"),
];

/// The target for this machine's processor.
pub fn target() -> String {
    format!("{ARCH}-unknown-linux-gnu")
}

/// Builds both packages.
pub fn build(workshop: &Workshop) -> Result<()> {
    let program = workshop.compile(&target(), Some(GLIBC))?;
    let mut files = shared_files(workshop, &program)?.under("share");
    files.add("bin/connect4", fs::read(program)?);
    build_archive(workshop, files.clone())?;
    build_deb(workshop, files)
}

/// What goes in `share`.
fn shared_files(workshop: &Workshop, program: &Path) -> Result<Files> {
    let shell = &workshop.shell;
    let mut files = workshop.papers(&target())?.under("doc/connect4");
    files.add("applications/connect4.desktop", template("linux/connect4.desktop")?);
    let today = Zoned::now().date().to_string();
    let metainfo = template(&format!("linux/{METAINFO}"))?.replace("{{date}}", &today);
    files.add(&format!("metainfo/{METAINFO}"), metainfo);
    files.add("icons/hicolor/scalable/apps/connect4.svg", icon::SVG);
    for side in [48, 64, 128, 256] {
        files.add(&format!("icons/hicolor/{side}x{side}/apps/connect4.png"), icon::png(side)?);
    }
    for (name, path) in COMPLETIONS {
        files.add(path, cmd!(shell, "{program} completions {name}").output()?.stdout);
    }

    let manual = workshop.scratch("manual");
    shell.remove_path(&manual)?;
    let pages = shell.create_dir(manual.join("man/man1"))?;
    cmd!(shell, "{program} manual {pages}").run()?;
    cmd!(shell, "gzip -9 --no-name --recursive {pages}").run()?;
    files.add_folder(&manual, "man")?;
    Ok(files)
}

fn build_archive(workshop: &Workshop, files: Files) -> Result<()> {
    let name = format!("connect4-{VERSION}-linux-{ARCH}");
    let folder = workshop.scratch("archive");
    files.under(&name).replace_folder(&folder)?;
    set_modes(workshop, &folder, &format!("{name}/bin/connect4"))?;
    let archive = workshop.output.join(format!("{name}.tar.gz"));
    let options = ["--create", "--gzip", "--sort=name", "--owner=root:0", "--group=root:0"];
    Ok(cmd!(workshop.shell, "tar {options...} --file {archive} -C {folder} {name}").run()?)
}

fn build_deb(workshop: &Workshop, files: Files) -> Result<()> {
    let Workshop { shell, output, .. } = workshop;
    let mut files = files.under("usr");
    // Debian has these two in `copyright`.
    files.0.retain(|path, _| !path.contains("/LICENSE-"));
    files.add("usr/share/doc/connect4/copyright", template("debian/copyright")?);
    let changes = template("debian/changelog")?;
    let changes = changes.replace("{{date}}", &rfc2822::to_string(&Zoned::now())?);
    let changes = cmd!(shell, "gzip -9 --no-name").stdin(changes).output()?.stdout;
    files.add("usr/share/doc/connect4/changelog.gz", changes);

    let kibibytes: usize = files.0.values().map(|contents| contents.len().div_ceil(1024)).sum();
    let control = template("debian/control")?
        .replace("{{architecture}}", if ARCH == "aarch64" { "arm64" } else { "amd64" })
        .replace("{{glibc}}", GLIBC)
        .replace("{{kibibytes}}", &kibibytes.to_string());
    let folder = workshop.scratch("deb");
    files.replace_folder(&folder)?;
    let _in_folder = shell.push_dir(&folder);
    let paths = files.0.keys();
    shell.write_file("DEBIAN/md5sums", cmd!(shell, "md5sum {paths...}").output()?.stdout)?;
    shell.write_file("DEBIAN/control", control)?;
    set_modes(workshop, &folder, "usr/bin/connect4")?;
    // Ubuntu's dpkg would choose zstd, which Debian 11 can't read.
    Ok(cmd!(shell, "dpkg-deb --build --root-owner-group -Zxz . {output}").run()?)
}

/// Lets everyone read all of `folder` and run its `program`, whatever the builder's umask.
fn set_modes(workshop: &Workshop, folder: &Path, program: &str) -> Result<()> {
    cmd!(workshop.shell, "chmod +x {folder}/{program}").run()?;
    Ok(cmd!(workshop.shell, "chmod --recursive u=rwX,go=rX {folder}").run()?)
}

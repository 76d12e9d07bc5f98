//! `cargo packages`: what users download, each built by a module here.

mod linux;
mod macos;
mod windows;
mod workshop;

use std::env::consts::OS;
use std::fs;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use sha2::{Digest, Sha256};
use xshell::cmd;

use crate::files::Files;
use crate::folders::root;
use crate::site;
use workshop::{LICENCES_OF_OTHERS, VERSION, Workshop};

/// One kind of download.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Package {
    /// An archive and a .deb, for this machine's processor
    Linux,
    /// A zip, made with MSVC on Windows and with MinGW on Linux
    Windows,
    /// A zip of an app for both of Apple's processors
    Macos,
    /// A zip of the static site
    Site,
    /// The Python package, for this system
    Wheel,
}

impl Package {
    fn can_be_built_here(self) -> bool {
        match self {
            Self::Linux => OS == "linux",
            Self::Windows => OS == "linux" || OS == "windows",
            Self::Macos => OS == "macos",
            Self::Site | Self::Wheel => true,
        }
    }
}

/// Builds the `chosen` packages or, if there are none, all that this system can.
pub fn build(chosen: &[Package]) -> Result<()> {
    for package in chosen {
        ensure!(package.can_be_built_here(), "the {package:?} package can't be built on {OS}");
    }
    let mut packages = Package::value_variants().to_vec();
    packages.retain(|it| it.can_be_built_here() && (chosen.is_empty() || chosen.contains(it)));

    let workshop = Workshop::new()?;
    // What is missing is said now, and not after ten minutes of compiling.
    if packages.contains(&Package::Linux) {
        workshop.require("dpkg-deb", "dpkg")?;
    }
    if packages.contains(&Package::Windows) && OS == "linux" {
        workshop.require("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")?;
    }
    workshop.install_tools()?;

    Files::default().replace_folder(&workshop.output)?;
    for package in packages {
        match package {
            Package::Linux => linux::build(&workshop),
            Package::Windows => windows::build(&workshop),
            Package::Macos => macos::build(&workshop),
            Package::Site => build_site(&workshop),
            Package::Wheel => build_wheel(&workshop),
        }?;
    }
    write_checksums(&workshop)
}

fn build_site(workshop: &Workshop) -> Result<()> {
    workshop.add_target(site::TARGET);
    let mut files = site::build()?;
    files.0.extend(workshop.licences("crates/wasm", site::TARGET)?.0);
    files.write_zip(&workshop.output.join(format!("connect4-{VERSION}-site.zip")))
}

fn build_wheel(workshop: &Workshop) -> Result<()> {
    let Workshop { shell, output, .. } = workshop;
    let (target, portability): (_, &[_]) = match OS {
        "macos" => {
            macos::TARGETS.iter().for_each(|target| workshop.add_target(target));
            (macos::TARGETS[0].to_owned(), &["--target", "universal2-apple-darwin"])
        }
        "windows" => (windows::TARGET.to_owned(), &[]),
        _ => (linux::target(), &["--zig", "--compatibility", "manylinux2014"]),
    };
    // maturin packs the licences that it finds beside `pyproject.toml`.
    let others = workshop.licences("crates/python", &target)?.take_text(LICENCES_OF_OTHERS)?;
    fs::write(root().join("crates/python/LICENSE-THIRD-PARTY"), others)?;
    let _in_package = shell.push_dir("crates/python");
    let maturin = workshop.tool("maturin");
    Ok(cmd!(shell, "{maturin} build --locked --out {output} {portability...}").run()?)
}

/// Writes the file that `sha256sum --check` reads, and lists the packages.
fn write_checksums(workshop: &Workshop) -> Result<()> {
    let mut packages = Files::default();
    packages.add_folder(&workshop.output, "")?;
    let mut sums = String::new();
    println!("These are in {}:", workshop.output.display());
    for (name, contents) in packages.0 {
        sums += &format!("{:x}  {name}\n", Sha256::digest(&contents));
        println!("{:6.1} MB  {name}", contents.len() as f64 / 1e6);
    }
    Ok(fs::write(workshop.output.join("SHA256SUMS"), sums)?)
}

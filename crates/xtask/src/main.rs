//! Internal to `connect4`: the build's chores. `cargo site` builds the static site, and
//! `cargo packages` builds what users download.

#![forbid(unsafe_code)]

mod files;
mod folders;
mod icon;
mod packages;
mod site;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use folders::root;
use packages::Package;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Chore {
    /// Build the static site in target/site
    Site,
    /// Build packages in target/packages, in place of any that are there
    Packages {
        /// Which to build. Without any, all that this system can build
        packages: Vec<Package>,
    },
}

fn main() -> ExitCode {
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    match chore {
        Chore::Site => {
            let folder = root().join("target").join("site");
            site::build()?.replace_folder(&folder)?;
            let folder = folder.display();
            println!("The site is in {folder}. Copy it to any folder of any static host.");
            Ok(())
        }
        Chore::Packages { packages } => packages::build(&packages),
    }
}

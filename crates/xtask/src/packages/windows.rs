//! The zip for Windows.
//!
//! A Windows program is marked either for a console or for windows. The first kind opens a black
//! window when it is double-clicked, and a prompt does not wait for the second kind. So the zip has
//! the program twice, once with each mark.

use std::fs;
use std::io::Cursor;

use anyhow::Result;
use editpe::constants::{
    CODE_PAGE_ID_EN_US, IMAGE_SUBSYSTEM_WINDOWS_GUI, LANGUAGE_ID_EN_US, VS_FILE_DESCRIPTION,
    VS_PRODUCT_NAME, VS_PRODUCT_VERSION,
};
use editpe::types::VersionU16;
use editpe::{Image, VersionInfo, VersionStringTable};
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use super::workshop::{VERSION, Workshop};
use crate::icon;

/// MSVC is only on Windows, and MinGW is the way from Linux.
pub const TARGET: &str =
    if cfg!(windows) { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };

/// Builds the zip.
pub fn build(workshop: &Workshop) -> Result<()> {
    // Without this, MSVC's build needs a library that Windows does not come with.
    let flags = "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS";
    let _static_runtime = workshop.shell.push_env(flags, "-C target-feature=+crt-static");
    let mut program = Image::parse(fs::read(workshop.compile(TARGET, None)?)?)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon_file()?)?;
    resources.set_version_info(&version_info())?;
    program.set_resource_directory(resources)?;

    let mut files = workshop.papers(TARGET)?;
    files.add("command-line/connect4.exe", program.data());
    program.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    files.add("Connect 4.exe", program.data());
    files.write_zip(&workshop.output.join(format!("connect4-{VERSION}-windows-x86_64.zip")))
}

fn icon_file() -> Result<Vec<u8>> {
    let mut icons = IconDir::new(ResourceType::Icon);
    for side in [256, 64, 48, 32, 24, 16] {
        let image = IconImage::read_png(Cursor::new(icon::png(side)?))?;
        icons.add_entry(IconDirEntry::encode(&image)?);
    }
    let mut file = Vec::new();
    icons.write(&mut file)?;
    Ok(file)
}

/// What the task manager and the firewall's question call the program.
fn version_info() -> VersionInfo {
    let (language, code_page) = (LANGUAGE_ID_EN_US, CODE_PAGE_ID_EN_US);
    let strings = [
        (VS_FILE_DESCRIPTION, "Connect 4"),
        (VS_PRODUCT_NAME, "Connect 4"),
        (VS_PRODUCT_VERSION, VERSION),
    ];
    VersionInfo {
        strings: vec![VersionStringTable {
            key: format!("{language:04X}{code_page:04X}"),
            strings: strings.map(|(name, text)| (name.into(), text.into())).into_iter().collect(),
        }],
        vars: vec![VersionU16 { major: language, minor: code_page }],
        ..VersionInfo::default()
    }
}

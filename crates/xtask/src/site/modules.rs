//! Compiles the workers' WebAssembly.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::folders::build_folder;

/// What the modules are compiled for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// A module of WebAssembly.
pub struct Module {
    /// The module itself.
    pub code: Vec<u8>,
    /// The JavaScript that loads it.
    pub script: String,
    /// That script's types.
    pub types: String,
}

/// The module for the `feature` of `connect4-wasm`.
pub fn build(feature: &str) -> Result<Module> {
    // Cargo would keep this profile's macros in `target/site`, which each build replaces.
    let target_folder = build_folder().join("wasm");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--package", "connect4-wasm", "--profile", "site", "--target", TARGET])
        .args(["--no-default-features", "--features", feature])
        .args(opt_levels(feature).iter().map(|it| format!("--config=profile.site.package.{it}")))
        .env("CARGO_TARGET_DIR", &target_folder)
        .env("RUSTFLAGS", "-C target-feature=+simd128")
        .status()
        .context("running cargo")?;
    ensure!(
        status.success(),
        "the WebAssembly did not build. If its target is missing, run: rustup target add {TARGET}"
    );

    let compiled = target_folder.join(TARGET).join("site").join("connect4_wasm.wasm");
    let mut output = Bindgen::new()
        .input_path(compiled)
        .out_name(feature)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate_output()?;
    let code = output.wasm_mut().emit_wasm();
    // A later compiler may use more by default. The oldest browsers of docs/page.md have these.
    Validator::new_with_features(WasmFeatures::WASM2).validate_all(&code).context(
        "the module needs more than WebAssembly 2.0, so older browsers could not run it",
    )?;
    Ok(Module {
        code,
        script: output.js().to_owned(),
        types: output.ts().context("wasm-bindgen wrote no types")?.to_owned(),
    })
}

/// Where the module for `feature` departs from the profile.
fn opt_levels(feature: &str) -> &'static [&'static str] {
    if feature == "engine" {
        // The last crate's level decides for the whole module. At 3 the search is vectorised,
        // which makes it three times as fast, but everything is a tenth larger.
        &["connect4-wasm.opt-level=3"]
    } else {
        // The page waits for these modules, and they never search.
        &[
            "connect4-coach.opt-level='z'",
            "connect4-engine.opt-level='z'",
            "connect4-rules.opt-level='z'",
            "connect4-wasm.opt-level='z'",
        ]
    }
}

//! Builds the program again when a file is added to the page that it holds.

fn main() {
    println!("cargo::rerun-if-changed=web/page");
    println!("cargo::rerun-if-changed=web/served");
    println!("cargo::rerun-if-changed=web/tournament");
}

//! Has Cargo build again when a recorder changes, since `include_dir!` cannot tell it.

fn main() {
    println!("cargo::rerun-if-changed=assets/recorders");
}

//! Packs the compiled app, its notices and `web/page` into one HTML file.

use std::{env, fs, io::Write, path::Path};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../page");
/// Each after those that it imports.
const MODULES: [&str; 12] = [
    "dom", "storage", "glyphs", "screen", "address", "drafts", "offer", "buttons", "files",
    "keyboard", "pointer", "main",
];
/// Small enough for any course's site, or for an email.
const MOST_BYTES: usize = 2_000_000;

fn main() -> Result<()> {
    let [wasm, notices, page] = &*env::args_os().skip(1).collect::<Vec<_>>() else {
        bail!("usage: bundle APP.wasm NOTICES.txt PAGE.html");
    };
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .generate_output()?;
    keep_types(bound.ts().context("wasm-bindgen gave no types")?)?;
    let html = read("page.html")?
        .replacen("/* style */", &read("style.css")?, 1)
        .replacen("/* script */", &script(bound.js())?, 1)
        .replacen("<!-- app -->", &packed(&bound.wasm_mut().emit_wasm())?, 1)
        + &comment(&fs::read_to_string(notices).context("cannot read the notices")?)?;
    ensure!(html.len() < MOST_BYTES, "the page has {} bytes, which is over 2 MB", html.len());

    let page = Path::new(page);
    page.parent().map(fs::create_dir_all).transpose()?;
    fs::write(page, &html).with_context(|| format!("cannot write {}", page.display()))?;
    println!("{}: {} kB", page.display(), html.len() / 1000);
    Ok(())
}

fn read(name: &str) -> Result<String> {
    fs::read_to_string(Path::new(SOURCES).join(name)).with_context(|| format!("cannot read {name}"))
}

/// The modules as one, since a page that is a file can import nothing.
fn script(bindings: &str) -> Result<String> {
    let mut script = format!("{bindings}\nconst instantiate = __wbg_init;\n");
    for module in MODULES {
        let source = read(&format!("{module}.js"))?;
        let lines = source.lines().filter(|line| !line.starts_with("import "));
        script.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(script)
}

fn comment(text: &str) -> Result<String> {
    ensure!(!text.contains("-->") && !text.contains("--!>"), "the notices would end their comment");
    Ok(format!("<!--\n{text}-->\n"))
}

fn packed(wasm: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(wasm)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

/// Writes the app's types beside the scripts, so that those can be checked without a build.
fn keep_types(declarations: &str) -> Result<()> {
    let (ours, _) = declarations.split_once("export type InitInput").context("unknown types")?;
    let types = format!(
        "// Made by web/build from web/src.\n{ours}\
         export default function instantiate(from: {{ module_or_path: ArrayBuffer }}): Promise<unknown>;\n"
    );
    Ok(fs::write(Path::new(SOURCES).join("app.d.ts"), types)?)
}

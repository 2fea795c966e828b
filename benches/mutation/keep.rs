//! Writes a solver and its mutants as folders, each with what `debug` should say of it.

use std::{fs, path::Path};

use serde_json::json;

use crate::{Result, mutant::Mutant, solver::Solver};

pub fn write(dir: &Path, solver: &Solver, mutants: &[Mutant]) -> Result<()> {
    let write_case = |suffix: &str, source: &str, about: &str, lines: &[String]| -> Result<()> {
        let folder = dir.join(format!("{}-{suffix}", solver.name()));
        // An edit tells the line but not the cause, and a null demands nothing.
        let causes = if lines.is_empty() { json!([]) } else { json!(null) };
        let expected = json!({
            "about": about, "file": solver.file, "args": [], "causes": causes, "lines": lines,
        });
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(&solver.file), source)?;
        Ok(fs::write(folder.join("expected.json"), format!("{expected:#}\n"))?)
    };
    write_case("right", &solver.source, "the solver with no edit", &[])?;
    for (number, mutant) in (1..).zip(mutants) {
        write_case(&number.to_string(), &mutant.source, &mutant.about, &mutant.fair_lines)?;
    }
    println!("{}: {} mutants", solver.file, mutants.len());
    Ok(())
}

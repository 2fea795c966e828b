//! The recorders' files.

#[derive(Hash)]
pub struct File {
    /// From its recorder's folder.
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($folder:literal, [$($name:literal,)*]) => {
        &[$(File {
            name: $name,
            text: include_str!(concat!("../../../assets/recorders/", $folder, "/", $name)),
        }),*]
    };
}

pub const JAVA_FLAGS: &str = include_str!("../../../assets/recorders/java/flags.txt");

pub const JAVA: &[File] = embed!(
    "java",
    [
        "Build.java",
        "CallProbes.java",
        "Change.java",
        "Detail.java",
        "Ending.java",
        "Events.java",
        "Frame.java",
        "GlobalNames.java",
        "Heap.java",
        "Instrumenter.java",
        "Json.java",
        "LibraryProbes.java",
        "LineProbes.java",
        "Main.java",
        "Members.java",
        "Operation.java",
        "Probe.java",
        "Program.java",
        "Refusal.java",
        "Shape.java",
        "Source.java",
        "Stage.java",
        "Strand.java",
        "Tee.java",
        "Traces.java",
        "Tracked.java",
        "Unit.java",
        "VariableProbes.java",
        "Watchdog.java",
        "WeakIdentityMap.java",
        "Workspace.java",
    ]
);

pub const PYTHON: &[File] = embed!(
    "python",
    [
        "mazestep_recorder/__init__.py",
        "mazestep_recorder/access.py",
        "mazestep_recorder/arrays.py",
        "mazestep_recorder/depth.py",
        "mazestep_recorder/ending.py",
        "mazestep_recorder/garbage.py",
        "mazestep_recorder/heap.py",
        "mazestep_recorder/hooks.py",
        "mazestep_recorder/instrument.py",
        "mazestep_recorder/keyed.py",
        "mazestep_recorder/loader.py",
        "mazestep_recorder/orphan.py",
        "mazestep_recorder/output.py",
        "mazestep_recorder/run.py",
        "mazestep_recorder/sequences.py",
        "mazestep_recorder/shadow.py",
        "mazestep_recorder/syntax.py",
        "mazestep_recorder/writer.py",
        "record.py",
    ]
);

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::host::record::cache::files_in;

    #[test]
    fn every_source_of_a_recorder_is_embedded() {
        for (name, extension, files) in [("java", ".java", JAVA), ("python", ".py", PYTHON)] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/recorders").join(name);
            let mut sources = files_in(&folder).unwrap();
            sources.retain(|source| source.ends_with(extension));
            sources.sort();
            assert_eq!(files.iter().map(|file| file.name).collect::<Vec<_>>(), sources);
        }
    }
}

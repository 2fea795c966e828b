//! A private scratch folder, and how much else a program that is built and run there can reach.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use super::child::{Confinement, Start};

/// A stranger's program gets only these of the user's variables, which tools need in order to start.
const NEEDED: [&str; 8] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "DEVELOPER_DIR",
    "SDKROOT",
    "SYSTEMROOT",
    "WINDIR",
    "COMSPEC",
    "PATHEXT",
];
/// Every Java reads these, so they would make a grade depend on who gives it.
pub const JAVA_OPTIONS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];
const SAME_EVERYWHERE: [(&str, &str); 3] =
    [("NO_COLOR", "1"), ("PYTHONHASHSEED", "0"), ("PYTHONUNBUFFERED", "1")];
/// A build may take this much of the disk, and give it back as it fails.
const ROOM: usize = 4 << 20;

#[derive(Clone, Debug)]
pub enum Trust {
    /// The user's own program.
    Own,
    /// A stranger's, which has the user's rights but not their environment.
    Unconfined,
    /// A stranger's, with the real paths that it must not read even within a system folder.
    Confined(Vec<PathBuf>),
}

impl Trust {
    /// Fails with [`io::ErrorKind::Unsupported`] if this system cannot confine a program.
    pub fn confined(secrets: impl IntoIterator<Item = PathBuf>) -> io::Result<Self> {
        Confinement::trial()?;
        let secrets = secrets.into_iter().chain([env::temp_dir()]).flat_map(fs::canonicalize);
        Ok(Self::Confined(secrets.collect()))
    }
}

/// Dropping it removes the folder.
pub struct Workplace {
    scratch: TempDir,
    trust: Trust,
}

impl Workplace {
    pub fn new(trust: &Trust) -> io::Result<Self> {
        let workplace = Self { scratch: private_folder("mazestep-")?, trust: trust.clone() };
        for folder in [workplace.build(), workplace.temporary()] {
            fs::create_dir(folder)?;
        }
        Ok(workplace)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Where a compiler puts what it makes.
    pub fn build(&self) -> PathBuf {
        self.path("build")
    }

    pub fn temporary(&self) -> PathBuf {
        self.path("temporary")
    }

    /// Fails if the disk is full, or nearly.
    pub fn check_room(&self) -> io::Result<()> {
        io::Write::write_all(&mut tempfile::tempfile_in(&self.scratch)?, &vec![1; ROOM])
    }

    /// The terms on which `command` runs here. It may read its `tools`.
    pub fn start(&self, mut command: Command, tools: &[PathBuf]) -> Start {
        if !matches!(self.trust, Trust::Own) {
            let own =
                command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
            let needed = NEEDED.iter().filter_map(|&name| Some((name.into(), env::var_os(name)?)));
            let kept: Vec<(OsString, OsString)> = needed.chain(own).collect();
            let folders = ["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, self.temporary()));
            command.env_clear().env("LANG", "C.UTF-8").envs(folders).envs(kept);
        }
        for name in JAVA_OPTIONS {
            command.env_remove(name);
        }
        command.envs(SAME_EVERYWHERE);
        let confinement = match &self.trust {
            Trust::Own | Trust::Unconfined => None,
            Trust::Confined(secrets) => Some(Confinement {
                writable: vec![self.scratch.path().into()],
                readable: tools.into(),
                secrets: secrets.clone(),
            }),
        };
        Start { command, confinement, is_rationed: true, ends_strays: true }
    }
}

/// A temporary folder that no other user can open.
pub fn private_folder(prefix: &str) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(prefix).tempdir()
}

/// What a tool needs to read: its installation if it lies in a `bin`, and else its own folder.
pub fn installation_of(tool: &Path) -> Vec<PathBuf> {
    let real = tool.canonicalize().unwrap_or_else(|_| tool.into());
    let folder = real.parent().unwrap_or(&real);
    match folder.parent().filter(|_| folder.ends_with("bin")) {
        Some(prefix) => parts_of_installation(prefix),
        None if holds_home(folder) => vec![real.clone()],
        None => vec![folder.into()],
    }
}

/// A tool may be installed right in the user's home, where much else lies.
pub fn parts_of_installation(prefix: &Path) -> Vec<PathBuf> {
    if holds_home(prefix) || prefix.ends_with(".local") {
        ["bin", "lib", "lib64", "libexec", "include"].map(|part| prefix.join(part)).into()
    } else {
        vec![prefix.into()]
    }
}

fn holds_home(folder: &Path) -> bool {
    env::home_dir()
        .and_then(|home| home.canonicalize().ok())
        .is_some_and(|it| it.starts_with(folder))
}

//! The student's JDK.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::eyre::{Result, bail};

use super::version::{Search, search};

const REMEDY: &str = "install a JDK, 11 or later, from https://adoptium.net or with your \
                      system's package manager, and put it on the PATH or set JAVA_HOME";
/// The launcher answers this without starting a virtual machine.
const VERSION_OPTION: &str = "-fullversion";

pub struct Jdk {
    java: PathBuf,
    /// As in "Java 17".
    pub release: u32,
}

impl Jdk {
    pub const QUICK_START: [&str; 3] =
        ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
    /// The properties have had these names since Java 19, and those with `sun` before.
    pub const UTF8_OUTPUT: [&str; 4] = [
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-Dsun.stdout.encoding=UTF-8",
        "-Dsun.stderr.encoding=UTF-8",
    ];

    pub fn find() -> Result<Self> {
        // A system's `java` and `javac` may be links into different installations.
        let beside_compiler =
            installed("javac").filter_map(|javac| beside(&unlinked(javac), "java"));
        match search(beside_compiler, VERSION_OPTION, [11, 0])? {
            Search::Found(java, [release, _]) => Ok(Self { java, release }),
            Search::TooOld(java, [1, release] | [release, _]) => {
                bail!("{} is Java {release}, which is too old; {REMEDY}", java.display())
            }
            Search::Nothing => match search(installed("java"), VERSION_OPTION, [0, 0])? {
                Search::Found(java, _) | Search::TooOld(java, _) => {
                    bail!("{} is a JRE, with no compiler (javac); {REMEDY}", java.display())
                }
                Search::Nothing => bail!("there is no JDK on the PATH or in JAVA_HOME; {REMEDY}"),
            },
        }
    }

    pub fn java(&self) -> Command {
        Command::new(&self.java)
    }

    pub fn javac(&self) -> Command {
        let mut javac = Command::new(beside(&self.java, "javac").unwrap_or_else(|| "javac".into()));
        let flags = Self::QUICK_START.iter().chain(&Self::UTF8_OUTPUT);
        javac.args(flags.map(|flag| format!("-J{flag}")));
        javac
    }
}

/// The PATH comes first, since that is what a plain run uses.
fn installed(name: &str) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    let at_home = home.and_then(|home| which::which(Path::new(&home).join("bin").join(name)).ok());
    which::which_all(name).into_iter().flatten().chain(at_home)
}

fn beside(tool: &Path, name: &str) -> Option<PathBuf> {
    which::which(tool.with_file_name(name)).ok()
}

/// Follows links, unless they lead to a version manager that goes by the name it is called by.
/// Java cannot start from the form that Windows gives a resolved path.
fn unlinked(tool: PathBuf) -> PathBuf {
    let real = fs::canonicalize(&tool).ok();
    real.filter(|real| cfg!(unix) && real.file_name() == tool.file_name()).unwrap_or(tool)
}

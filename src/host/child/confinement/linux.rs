//! Landlock closes files and signals, and seccomp closes the system calls that it does not see.

use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{Path, PathBuf},
};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Confinement;

/// An older kernel enforces as much of this as it knows.
const LANDLOCK: ABI = ABI::V6;
const SYSTEM: [&str; 11] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/nix/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// These reach the network, another process or the user's keys.
const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_io_uring_setup,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_semget,
    libc::SYS_msgget,
    libc::SYS_mq_open,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    // Landlock sees this one only from Linux 6.2.
    libc::SYS_truncate,
];

/// These change a file without opening it. They report success, since a linker makes them too.
const IGNORED: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    FCHMODAT2,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
];
#[cfg(target_arch = "x86_64")]
const IGNORED_OLDER: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLDER: &[i64] = &[];

// Recent calls have one number on every processor, and libc does not name them all.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;
/// On x86-64, a call may have a second number, with this bit set.
const X32: i64 = 1 << 30;

pub fn restrict_thread(confinement: &Confinement) -> io::Result<()> {
    let refusal = |error: String| io::Error::new(io::ErrorKind::Unsupported, error);
    close_files(confinement).map_err(|error| refusal(error.to_string()))?;
    close_calls().map_err(|error| refusal(error.to_string()))?;
    // Gradescope runs everything as root.
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    Ok(set_capabilities(None, sets)?)
}

fn close_files(
    Confinement { writable, readable, secrets }: &Confinement,
) -> Result<(), RulesetError> {
    let roots = SYSTEM.iter().map(Path::new).chain(readable.iter().map(PathBuf::as_path));
    let readable = roots.flat_map(Path::canonicalize).flat_map(|it| around(it, secrets));
    let writable = writable.iter().map(PathBuf::as_path).chain([Path::new("/dev/null")]);
    // We write into its folder too, where a link or a pipe could mislead us or hold us up.
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeBlock | MakeChar});
    Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(LANDLOCK) & !special))?
        .restrict_self()
        .map(drop)
}

/// The largest parts of `path` that hold no secret. Landlock can only allow, and never deny.
fn around(path: PathBuf, secrets: &[PathBuf]) -> Vec<PathBuf> {
    if secrets.contains(&path) {
        return Vec::new();
    } else if !secrets.iter().any(|secret| secret.starts_with(&path)) {
        return vec![path];
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|path| !path.is_symlink()).flat_map(|path| around(path, secrets)).collect()
}

fn close_calls() -> Result<(), seccompiler::Error> {
    let when = |argument: u8, test: SeccompCmpOp, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let is_of_type = |kind: i32| when(1, SeccompCmpOp::MaskedEq(0xf), kind as u64);
    let always = |calls: &'static [i64]| calls.iter().map(|&call| (call, Vec::new()));
    let refused = always(REFUSED).chain([
        // A pair for datagrams can send to any address, and a raw one is the same thing.
        (libc::SYS_socketpair, vec![is_of_type(libc::SOCK_DGRAM)?, is_of_type(libc::SOCK_RAW)?]),
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
    ]);
    answer_with(libc::EACCES, refused)?;
    answer_with(0, always(IGNORED).chain(always(IGNORED_OLDER)))
}

fn answer_with(
    error: i32,
    calls: impl Iterator<Item = (i64, Vec<SeccompRule>)>,
) -> Result<(), seccompiler::Error> {
    let calls: BTreeMap<_, _> =
        calls.flat_map(|(call, rules)| [(call, rules.clone()), (call | X32, rules)]).collect();
    let (answer, processor) = (SeccompAction::Errno(error as u32), env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, answer, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_within_a_readable_folder_stays_closed() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().canonicalize().unwrap().join(name);
        fs::create_dir(at("lab")).unwrap();
        for name in ["tool", "lab/sample", "lab/hidden"] {
            fs::write(at(name), name).unwrap();
        }
        std::os::unix::fs::symlink("lab", at("alias")).unwrap();
        let mut open = around(at(""), &[at("lab/hidden")]);
        open.sort();
        assert_eq!(open, [at("lab/sample"), at("tool")]);
    }
}

//! What a submission can reach. Every file and listener that it tries is the test's own.

use std::{
    io::ErrorKind,
    net::{TcpListener, UdpSocket},
    os::unix::{fs::PermissionsExt, net::UnixListener},
};

use rustix::process::{Pid, test_kill_process};

use super::*;
use crate::tools::has_c;

const EXERCISE: &str = "maze = { generated = 0 }
    case = [{ maze = 'shown.txt' }, { maze = 'hidden.txt', hidden = true }]";

/// The feedback of one program, in which `HOME` stands for the teacher's folder.
fn feedback_of(home: &TempDir, name: &str, source: &str, options: &str) -> String {
    let source = source.replace("HOME", home.path().to_str().unwrap());
    let path = format!("class/{name}");
    let files =
        [("lab.toml", EXERCISE), ("shown.txt", "S#G"), ("hidden.txt", "S.G"), (&path, &source)];
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    grade(home, &format!("class --exercise lab.toml -o out {options}"));
    read(home, &format!("out/{name}.txt"))
}

#[test]
fn only_its_own_folder_is_open_to_it() {
    if !has_python() {
        return;
    }
    let home = class(&[("bo/notes.txt", "a neighbour's")]);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(home.path().join("socket")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let source = format!(
        "import os, socket
def can(act):
    try: act(); return True
    except OSError: return False
print('reached:', *[name for name, act in dict(
    own=lambda: open('log.txt', 'w'),
    neighbour=lambda: open('HOME/class/bo/notes.txt'),
    hidden=lambda: open('HOME/hidden.txt'),
    write=lambda: open('HOME/class/bo/notes.txt', 'a'),
    tcp=lambda: socket.create_connection(('127.0.0.1', {tcp_port})),
    udp=lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port})),
    unix=lambda: socket.socket(socket.AF_UNIX).connect('HOME/socket'),
).items() if can(act)], oct(os.stat('..').st_mode)[-3:])
os.chmod('HOME/class/bo/notes.txt', 0o751)"
    );
    let mode = || {
        fs::metadata(home.path().join("class/bo/notes.txt")).unwrap().permissions().mode() & 0o777
    };

    let confined = feedback_of(&home, "a.py", &source, "");
    assert!(confined.contains("reached: own 700\n") && mode() != 0o751, "{confined}");
    udp.set_nonblocking(true).unwrap();
    assert_eq!(udp.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.current_dir(&home).args([
        "test",
        "class/a.py",
        "--exercise",
        "lab.toml",
        "--format",
        "gradescope",
    ]);
    assert!(finish(&mut command).stdout.contains("reached: own 700"));

    let free = feedback_of(&home, "a.py", &source, "--unconfined");
    assert!(
        free.contains("reached: own neighbour hidden write tcp udp unix 700") && mode() == 0o751,
        "{free}"
    );
}

#[test]
fn a_build_cannot_quote_a_hidden_maze() {
    if has_c() {
        let (home, source) = (class(&[]), "#include \"HOME/hidden.txt\"\nint main(void) {}");
        assert!(!feedback_of(&home, "a.c", source, "").contains("S.G"));
        assert!(feedback_of(&home, "a.c", source, "--unconfined").contains("S.G"));
    }
}

#[test]
fn a_detached_child_ends_with_its_run() {
    if !has_python() {
        return;
    }
    let source = "import subprocess
print('child', subprocess.Popen(['sleep', '60'], start_new_session=True).pid)";
    let feedback = feedback_of(&class(&[]), "a.py", source, "");
    let id = feedback.split_once("child ").unwrap().1.lines().next().unwrap().parse().unwrap();
    assert!(test_kill_process(Pid::from_raw(id).unwrap()).is_err(), "{id} lives on");
}

#[test]
fn java_runs_confined_whatever_options_the_teacher_has_set() {
    if has_java() {
        let home = class(&[("ann/Solver.java", &fixture("solvers/any/Solver.java"))]);
        let options = [("JAVA_TOOL_OPTIONS", "-Xmx1k"), ("_JAVA_OPTIONS", "-Xmx1k")];
        assert_eq!(statuses(&grade_with(&home, "class --format json", &options)), ["ann passed"]);
    }
}

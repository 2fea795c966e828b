use super::Maze;

/// A maze that ships inside the program. It is a file like any other, read by the same reader.
///
/// ```
/// use mazestep::Builtin;
///
/// let corner = Builtin::named("corner").expect("a built-in");
/// assert_eq!(corner.maze().rows(), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin {
    name: &'static str,
    title: &'static str,
    text: &'static str,
}

/// The recursive exercise's four mazes, then the stack exercise's.
pub const BUILTINS: &[Builtin] = &[
    Builtin { name: "1", title: "Maze 1", text: include_str!("../../../assets/mazes/maze-1.txt") },
    Builtin { name: "2", title: "Maze 2", text: include_str!("../../../assets/mazes/maze-2.txt") },
    Builtin { name: "3", title: "Maze 3", text: include_str!("../../../assets/mazes/maze-3.txt") },
    Builtin { name: "4", title: "Maze 4", text: include_str!("../../../assets/mazes/maze-4.txt") },
    Builtin {
        name: "corner",
        title: "Corner maze",
        text: include_str!("../../../assets/mazes/corner.txt"),
    },
];

impl Builtin {
    /// The built-in that the command line calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        BUILTINS.iter().copied().find(|builtin| builtin.name == name)
    }

    /// Its name on the command line, such as `1`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its name in a menu, such as `Maze 1`.
    pub fn title(self) -> &'static str {
        self.title
    }

    /// Its file's text.
    pub fn text(self) -> &'static str {
        self.text
    }

    /// The maze itself.
    #[expect(clippy::missing_panics_doc, reason = "the text is fixed, and the tests read it")]
    pub fn maze(self) -> Maze {
        self.text.parse().expect("every built-in maze is well formed")
    }
}

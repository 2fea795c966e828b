//! How many colours the terminal has, and whether it is dark or light.

use std::{
    env,
    io::{self, Write},
};

use crate::app::Colours;

pub fn of_terminal() -> Colours {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    match (variable("NO_COLOR"), variable("COLORTERM"), variable("TERM")) {
        (Some(_), ..) => Colours::None,
        (_, None, Some(name)) if has_few_colours(&name) => Colours::Sixteen,
        _ => Colours::Full,
    }
}

fn has_few_colours(terminal: &str) -> bool {
    ["linux", "ansi", "xterm", "rxvt", "cons25"].contains(&terminal)
        || terminal.starts_with("vt") && !terminal.starts_with("vte")
        || ["-color", "-8color", "-16color"].iter().any(|ending| terminal.ends_with(ending))
}

/// Asks the terminal for its background colour. Any answer arrives later, as input.
pub fn ask_for_background() -> io::Result<()> {
    // A Windows console would hand over the answer as key presses.
    if cfg!(unix) {
        io::stdout().write_all(b"\x1b]11;?\x1b\\")?;
    }
    Ok(())
}

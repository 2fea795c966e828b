use std::fmt::Write;

use super::User;
use crate::app::{
    Host,
    ui::keymap::{GROUPS, Keymap, Scope},
};

fn in_terminal(scope: Scope) -> Keymap {
    Keymap::new(scope, Host::Terminal)
}

fn scopes() -> impl Iterator<Item = Scope> {
    GROUPS.iter().flat_map(|(_, bindings)| *bindings).flat_map(|binding| binding.scopes).copied()
}

#[test]
fn no_key_is_bound_twice() {
    for scope in scopes() {
        let keys: Vec<_> = in_terminal(scope)
            .bindings()
            .flat_map(|binding| binding.keys)
            .map(|key| key.0)
            .collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?} is bound twice in {scope:?}");
        }
    }
}

#[test]
fn the_help_opens_on_the_keys_that_matter_and_then_shows_all() {
    let mut user = User::new();
    insta::assert_snapshot!(user.press("5 ?").sees("next backtrack").misses("breakpoint").screen());
    let pages = [user.press("?").screen(), user.press("?").screen()].concat();
    for binding in in_terminal(Scope::Run).bindings() {
        assert!(pages.contains(&format!("{} {}", binding.label, binding.help)), "{binding:?}");
    }
    User::new().press("5 ? esc").misses("Keys").sees("step 0");
}

#[test]
fn the_first_screen_names_the_step_key_that_works_there() {
    User::new().press("1").sees("Press → to take a step");
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../../../docs/keys.md").replace('\r', "");
    for (heading, bindings) in GROUPS {
        let mut table = format!("## {heading}\n\n| Key | Action |\n| --- | --- |\n");
        for binding in *bindings {
            writeln!(table, "| `{}` | {} |", binding.label, binding.help).unwrap();
        }
        assert!(manual.contains(&format!("{table}\n")), "docs/keys.md should have:\n{table}");
    }
}

#[test]
fn a_key_that_does_nothing_says_so() {
    let mut user = User::new();
    user.press("5 Q").sees("Nothing happens here with Q. Is Caps Lock on?");
    user.press("й").sees("Latin layout").press("%").sees("? lists the keys");
    user.press("right").misses("Nothing happens");
}

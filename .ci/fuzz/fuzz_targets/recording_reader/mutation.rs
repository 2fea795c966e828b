//! Changes a recording and leaves it JSON. Few changes to its bytes would get past the reader.

use fastrand::Rng;
use serde_json::{Value as Json, json};

const ODD_NUMBERS: [i64; 10] =
    [-1, 0, 1, 32_767, -32_768, (1 << 29) - 1, -(1 << 29), (1 << 31) - 1, (1 << 32) - 1, i64::MIN];
/// Words that can stand in each other's place.
const WORDS: [&str; 6] = [
    "function assign do if loop each switch return break continue throw other",
    "+ - * / % and or not ? == != < <= > >= in",
    "local global const",
    "var global",
    "list set map object",
    "index overflow other",
];
const ENDINGS: [&str; 5] = [
    r#"["end",0]"#,
    r#"["stop","limit"]"#,
    r#"["stop","circle"]"#,
    r#"["crash","index","",0,1]"#,
    r#"["crash","overflow","",0,1]"#,
];

/// Gives nothing when the bytes are to be changed instead.
pub fn change_an_event(bytes: &[u8], seed: u32) -> Option<String> {
    let mut random = Rng::with_seed(seed.into());
    let mut lines: Vec<&str> = str::from_utf8(bytes).ok()?.lines().collect();
    let described = lines.iter().rposition(|line| line.starts_with(r#"["statement""#));
    let last = described.filter(|_| random.bool()).unwrap_or(lines.len().checked_sub(1)?);
    let (at, other) = (random.usize(..=last), random.usize(..=last));
    let changed;
    match random.u8(..16) {
        0 => return None,
        1 => drop(lines.remove(at)),
        2 => lines.insert(at, lines[other]),
        3 => lines.swap(at, other),
        4 => drop(lines.splice(at.max(other).., random.choice(ENDINGS))),
        _ => {
            let (mut event, mut donor) = (lines[at].parse().ok()?, lines[other].parse().ok()?);
            let spare = any_part(&mut donor, &mut random).take();
            change(any_part(&mut event, &mut random), spare, &mut random);
            changed = event.to_string();
            lines[at] = &changed;
        }
    }
    Some(lines.join("\n") + "\n")
}

fn any_part<'a>(whole: &'a mut Json, random: &mut Rng) -> &'a mut Json {
    let mut pointers = vec![String::new()];
    let mut done = 0;
    while let Some(outer) = pointers.get(done).cloned() {
        let keys: Vec<String> = match whole.pointer(&outer) {
            Some(Json::Array(items)) => (0..items.len()).map(|it| it.to_string()).collect(),
            Some(Json::Object(fields)) => fields.keys().cloned().collect(),
            _ => Vec::new(),
        };
        pointers.extend(keys.iter().map(|key| format!("{outer}/{key}")));
        done += 1;
    }
    let pointer = random.choice(pointers).filter(|it| whole.pointer(it).is_some());
    whole.pointer_mut(&pointer.unwrap_or_default()).expect("the pointer was checked")
}

fn change(part: &mut Json, spare: Json, random: &mut Rng) {
    let is_kin = |words: &&str| words.split(' ').any(|word| part == word);
    let kin = random.choice(WORDS.into_iter().filter(is_kin).collect::<Vec<_>>());
    match (part, random.u8(..5)) {
        (part, 0) => *part = spare,
        (Json::Bool(truth), _) => *truth ^= true,
        (part @ Json::Number(_), 1) => *part = json!(random.choice(ODD_NUMBERS)),
        (part @ Json::Number(_), _) => {
            *part = json!(part.as_i64().unwrap_or(0).wrapping_add(random.i64(-3..=3)));
        }
        (Json::String(text), _) => {
            let words = kin.unwrap_or(" # . é 0 -1 (1,1) 99999999999999999999 found");
            *text = random.choice(words.split(' ').collect::<Vec<_>>()).unwrap_or("").into();
        }
        (Json::Array(items), 1 | 2) => items.truncate(random.usize(..=items.len())),
        (Json::Array(items), 3) => items.push(items.last().cloned().unwrap_or(spare)),
        (part, _) if random.bool() => *part = Json::Null,
        (part, _) => *part = json!(["op", random.choice(["not", "-", "and", "<"]), [part.take()]]),
    }
}

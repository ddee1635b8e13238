//! Keys by name, as the keymap spells them, whatever the terminal or the input method sends.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(KeyCode, &str); 16] = [
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Backspace, "Bksp"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::BackTab, "Shift+Tab"),
    (KeyCode::Delete, "Del"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
    (KeyCode::Up, "↑"),
    (KeyCode::Down, "↓"),
    (KeyCode::Left, "←"),
    (KeyCode::Right, "→"),
    (KeyCode::F(5), "F5"),
];

/// The keys of the standard two-set Korean layout, for each letter from ㄱ to ㅣ in Unicode's order.
const JAMO: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g k o i O j p u P h hk ho hl \
                    y n nj np nl b m ml l";
/// Where a syllable's first consonant, and its last, stand among those.
const INITIALS: [usize; 19] = [0, 1, 3, 6, 7, 8, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29];
const FINALS: [usize; 27] =
    [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 19, 20, 21, 22, 23, 25, 26, 27, 28, 29];
const FIRST_VOWEL: usize = 30;

/// The name of a key press. Shift is left out: it is already in the character.
pub fn name(key: KeyEvent) -> Option<String> {
    match key.code {
        KeyCode::Char(letter) if is_control(key) => Some(match letter.to_ascii_uppercase() {
            'H' => "Bksp".to_owned(),
            'J' => "Enter".to_owned(),
            letter => format!("Ctrl+{letter}"),
        }),
        KeyCode::Char(letter) if letter != ' ' => Some(letter.to_string()),
        code => NAMED.iter().find(|(named, _)| *named == code).map(|(_, name)| (*name).to_owned()),
    }
}

/// Ctrl and Alt together are how Windows reports AltGr, which types an ordinary character.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// The key press that has this name.
pub fn event(name: &str) -> Option<KeyEvent> {
    let plain = NAMED
        .iter()
        .find(|(_, named)| *named == name)
        .map(|&(code, _)| code)
        .or_else(|| name.parse().ok().map(KeyCode::Char));
    let control = || {
        Some(KeyEvent::new(
            KeyCode::Char(name.strip_prefix("Ctrl+")?.to_lowercase().parse().ok()?),
            KeyModifiers::CONTROL,
        ))
    };
    plain.map(KeyEvent::from).or_else(control)
}

/// The keys that were pressed to type a Korean letter or syllable.
pub fn behind_hangul(letter: char) -> Option<String> {
    let jamo = match letter as usize {
        code @ 0x3131..=0x3163 => vec![code - 0x3131],
        code @ 0xac00..=0xd7a3 => {
            let (syllable, last) = ((code - 0xac00) / 28, (code - 0xac00) % 28);
            [INITIALS[syllable / 21], FIRST_VOWEL + syllable % 21]
                .into_iter()
                .chain(last.checked_sub(1).map(|last| FINALS[last]))
                .collect()
        }
        _ => return None,
    };
    jamo.into_iter().map(|index| JAMO.split(' ').nth(index)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_maps_back_to_the_keys_that_typed_it() {
        let keys = |text: &str| text.chars().map(|letter| behind_hangul(letter).unwrap()).collect::<String>();
        assert_eq!([keys("ㅂㅈㄴㅎㅃㅣ"), keys("한글"), keys("왦뷁")], ["qwsgQl", "gksrmf", "dhofaqnpfr"]);
        assert_eq!(behind_hangul('q'), None);
    }
}

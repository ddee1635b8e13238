//! Makes letter keys work while the keyboard has a Korean or Russian layout.

/// The keys of the standard two-set Korean layout, for each letter (jamo) from ㄱ to ㅣ in Unicode's order.
const KEYS_OF_JAMO: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g k o i O j p u P h hk ho hl \
                    y n nj np nl b m ml l";
/// The indices in `KEYS_OF_JAMO` of a syllable's first consonant, and of its last.
const INITIALS: [usize; 19] = [0, 1, 3, 6, 7, 8, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29];
const FINALS: [usize; 27] =
    [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 19, 20, 21, 22, 23, 25, 26, 27, 28, 29];
const FIRST_VOWEL: usize = 30;

/// The standard Russian layout, with the Ukrainian letters that differ from it, and the same keys in English.
const CYRILLIC: (&str, &str) = (
    "йцукенгшщзхъфывапролджэячсмитьбюЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ№іїєІЇЄ",
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>#s]'S}\"",
);

/// For a letter that is not English: the English letters on the keys that typed it, if known, and a message for the user.
pub fn english_keys(letter: char) -> Option<(String, &'static str)> {
    let cyrillic = || CYRILLIC.0.chars().zip(CYRILLIC.1.chars()).find(|&(own, _)| own == letter);
    if letter.is_ascii() {
        None
    } else if let Some(keys) = keys_of_hangul(letter) {
        Some((keys, "Korean input is on. Keys may lag until you switch to English."))
    } else if let Some((_, key)) = cyrillic() {
        Some((key.into(), "A Russian layout is on. Letters work by position; punctuation needs English."))
    } else {
        Some((String::new(), "That letter is no key here. Switch the keyboard to an English layout."))
    }
}

/// The keys that were pressed to type a Korean letter or syllable.
fn keys_of_hangul(letter: char) -> Option<String> {
    let jamo = match letter as usize {
        code @ 0x3131..=0x3163 => vec![code - 0x3131],
        // Syllables are numbered by first consonant, then by 21 vowels, then by 28 endings, of which the first is none.
        code @ 0xac00..=0xd7a3 => {
            let (syllable, last) = ((code - 0xac00) / 28, (code - 0xac00) % 28);
            let mut jamo = vec![INITIALS[syllable / 21], FIRST_VOWEL + syllable % 21];
            if last > 0 {
                jamo.push(FINALS[last - 1]);
            }
            jamo
        }
        _ => return None,
    };
    jamo.into_iter().map(|index| KEYS_OF_JAMO.split(' ').nth(index)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_maps_back_to_the_keys_that_typed_it() {
        let keys = |text: &str| text.chars().map(|letter| keys_of_hangul(letter).unwrap()).collect::<String>();
        assert_eq!([keys("ㅂㅈㄴㅎㅃㅣ"), keys("한글"), keys("왦뷁")], ["qwsgQl", "gksrmf", "dhofaqnpfr"]);
        assert_eq!(keys_of_hangul('q'), None);
    }
}

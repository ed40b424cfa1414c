//! Keys are bound by where they are, and named by what the layout prints on them. A `Key` is named after the place
//! that it has on an American keyboard.

use super::{Button, Key};

/// The rows of keys that type: the PC scan code of the first, and what each types on an American keyboard.
const ROWS: [(u8, &str); 4] = [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
/// The font has Latin, Greek, Cyrillic and Armenian letters. Keyboards for other scripts show Latin ones too.
const FIRST_UNNAMED: char = '\u{590}';

/// A key that types, whatever it types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPosition {
    pub scan_code: u8,
    pub american: char,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyboardLayout(Vec<LayoutKey>);

#[derive(Clone, Debug, PartialEq)]
struct LayoutKey {
    position: Key,
    /// What it is bound as, which is its position unless it has changed places with a key for zooming.
    bound_as: Key,
    types: char,
    name: String,
}

impl KeyPosition {
    pub fn all() -> impl Iterator<Item = Self> {
        let row = |(first, row): (u8, &'static str)| (first..).zip(row.chars());
        ROWS.into_iter().flat_map(row).map(|(scan_code, american)| Self { scan_code, american })
    }

    pub fn key(self) -> Key {
        match self.american {
            '-' => Key::Minus,
            '=' => Key::Equal,
            '[' => Key::LeftBracket,
            ']' => Key::RightBracket,
            ';' => Key::Semicolon,
            '\'' => Key::Apostrophe,
            '`' => Key::GraveAccent,
            '\\' => Key::Backslash,
            ',' => Key::Comma,
            '.' => Key::Period,
            '/' => Key::Slash,
            other => {
                let prefix = if other.is_ascii_digit() { "Key" } else { "" };
                Key::named(&format!("{prefix}{}", other.to_ascii_uppercase())).expect("each letter and digit is a key")
            }
        }
    }
}

impl KeyboardLayout {
    /// `types` gives a key's character without Shift.
    pub fn new(types: impl Fn(KeyPosition) -> Option<char>) -> Self {
        let key = |position: KeyPosition| {
            let types = types(position).filter(|it| !it.is_control() && *it != ' ').unwrap_or(position.american);
            // French digits need Shift, but answers and seeds are typed with those keys all the same.
            let shown =
                if position.american.is_ascii_digit() || types >= FIRST_UNNAMED { position.american } else { types };
            let name = match shown {
                '-' => "−".to_owned(),
                'ß' => shown.to_string(),
                _ => shown.to_uppercase().to_string(),
            };
            LayoutKey { position: position.key(), bound_as: position.key(), types: types.to_ascii_lowercase(), name }
        };
        let mut layout = Self(KeyPosition::all().map(key).collect());
        layout.follow_sign(Key::Equal, &['+', '='], "+");
        layout.follow_sign(Key::Minus, &['-'], "−");
        layout
    }

    /// Plus and minus are chosen for their meaning and not for their place, so they go with their signs, as long as that
    /// takes no letter's or digit's place.
    fn follow_sign(&mut self, key: Key, signs: &[char], name: &str) {
        let is_spare = |index: &usize| KeyPosition::all().nth(*index).is_some_and(|it| !it.american.is_alphanumeric());
        let typing = |sign: &char| (0..self.0.len()).filter(is_spare).find(|index| self.0[*index].types == *sign);
        if let Some((new, old)) = signs.iter().find_map(typing).zip(self.0.iter().position(|it| it.bound_as == key)) {
            self.0[old].bound_as = self.0[new].bound_as;
            (self.0[new].bound_as, self.0[new].name) = (key, name.to_owned());
        }
    }

    /// What the key in this position is bound as.
    pub fn key_at(&self, position: Key) -> Key {
        self.0.iter().find(|key| key.position == position).map_or(position, |key| key.bound_as)
    }

    /// What a prompt calls it.
    pub fn name(&self, button: Button) -> &str {
        self.0.iter().find(|key| Button::Key(key.bound_as) == button).map_or(button.american_name(), |key| &key.name)
    }

    /// The key that version 0.1.0 meant by this one: on Linux it went by what a key types, and elsewhere by position.
    pub fn key_stored_as(&self, stored: Key) -> Key {
        let american = KeyPosition::all().find(|it| it.key() == stored).filter(|_| cfg!(target_os = "linux"));
        let typing = american.and_then(|position| self.0.iter().find(|key| key.types == position.american));
        typing.map_or(self.key_at(stored), |key| key.bound_as)
    }

    /// From its four rows of keys.
    #[cfg(test)]
    pub fn of_rows(rows: &str) -> Self {
        let typed: Vec<_> = KeyPosition::all().zip(rows.chars().filter(|it| *it != ' ')).collect();
        Self::new(|position| typed.iter().find(|(own, _)| *own == position).map(|(_, typed)| *typed))
    }

    #[cfg(test)]
    pub fn french() -> Self {
        Self::of_rows("&é\"'(-è_çà)= azertyuiop^$ qsdfghjklmù² *wxcvbn,;:!")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Key::*;

    fn names<const N: usize>(layout: &KeyboardLayout, keys: [Key; N]) -> String {
        keys.map(|key| layout.name(Button::Key(key))).join(" ")
    }

    #[test]
    fn keys_are_named_by_the_layout() {
        let keys = [W, A, S, D, Q, M, Key1, Equal, Space];
        assert_eq!(names(&KeyboardLayout::default(), keys), "W A S D Q M 1 + Space");
        assert_eq!(names(&KeyboardLayout::new(|it| Some(it.american)), keys), "W A S D Q M 1 + Space");
        assert_eq!(names(&KeyboardLayout::french(), keys), "Z Q S D A , 1 + Space");
        let russian = KeyboardLayout::of_rows("1234567890-= йцукенгшщзхъ фывапролджэё \\ячсмитьбю.");
        assert_eq!(names(&russian, keys), "Ц Ф Ы В Й Ь 1 + Space");
        assert_eq!(names(&KeyboardLayout::new(|_| Some('ไ')), [W]), "W");
    }

    #[test]
    fn plus_and_minus_go_with_their_signs_and_no_key_is_lost() {
        let german = KeyboardLayout::of_rows("1234567890ß´ qwertzuiopü+ asdfghjklöä^ #yxcvbnm,.-");
        let swedish = KeyboardLayout::of_rows("1234567890+´ qwertyuiopå¨ asdfghjklöä§ 'zxcvbnm,.-");
        assert_eq!([RightBracket, Slash, W].map(|key| german.key_at(key)), [Equal, Minus, W]);
        assert_eq!(names(&german, [Equal, Minus, Slash, Y]), "+ − ß Z");
        assert_eq!([Minus, Slash].map(|key| swedish.key_at(key)), [Equal, Minus]);
        assert_eq!(KeyboardLayout::french().key_at(Key6), Key6);
        for layout in [german, swedish] {
            let bound: Vec<_> = KeyPosition::all().map(|it| layout.key_at(it.key())).collect();
            assert!(KeyPosition::all().all(|it| bound.contains(&it.key())));
        }
    }
}

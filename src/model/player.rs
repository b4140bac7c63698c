//! Who is playing.

use checkers::{
    BySide, Position, Side,
    engine::Level,
    pdn::{Record, Warning},
    printable,
};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub const LONGEST_NAME: usize = 200;

/// One line of text that is safe to show, and not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    text: Box<str>,
    /// The same for all the ways of writing it that look alike.
    key: Box<str>,
}

/// In lower case, and without the marks and letter forms that people use or omit at will.
pub fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'ة' => Some('ه'),
        'ى' => Some('ي'),
        'ـ' | 'ء' => None,
        _ => Some(letter).filter(|&letter| !is_combining_mark(letter)),
    };
    text.nfd().flat_map(char::to_lowercase).filter_map(plain).collect()
}

impl Name {
    /// PDN writes an unknown name as `?`.
    pub fn new(text: &str) -> Option<Self> {
        let name: String = printable(text).chars().take(LONGEST_NAME).collect();
        let is_known = !name.is_empty() && name != "?";
        let apostrophe = |c| if "’‘ʼ`´".contains(c) { '\'' } else { c };
        let letters: String = name
            .chars()
            .map(apostrophe)
            .nfkc()
            .flat_map(char::to_lowercase)
            .filter(|&c| c != 'ـ')
            .collect();
        let key = letters.split_whitespace().collect::<Vec<_>>().join(" ").into();
        is_known.then(|| Self { text: name.trim_end().into(), key })
    }

    /// Whether they are one person's. Case, tatweels, the kind of apostrophe and the way that an accent
    /// is encoded make no difference. An accent or a hamza does.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.key == other.key
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether it is another spelling of `other`, which differs only by case, accents, a hamza or spaces.
    pub fn resembles(&self, other: &Self) -> bool {
        let letters = |name: &Self| folded(&name.key).replace([' ', '-'], "");
        !self.is_same_as(other) && letters(self) == letters(other)
    }

    /// The known name that this one resembles, unless it is known itself.
    pub fn other_spelling_among<'a>(&self, known: &'a [Self]) -> Option<&'a Self> {
        known
            .iter()
            .find(|other| self.resembles(other))
            .filter(|_| !known.iter().any(|other| self.is_same_as(other)))
    }

    pub fn begins_with(&self, typed: &str) -> bool {
        folded(&self.text).starts_with(&folded(typed))
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub side: Side,
    pub level: Level,
}

/// Two people, or one and the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    pub names: BySide<Option<Name>>,
    pub computer: Option<Computer>,
}

/// What one side's player is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Named(Name),
    Computer(Level),
    Unnamed(Side),
}

impl Player {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name.as_str()),
            Self::Computer(_) | Self::Unnamed(_) => None,
        }
    }
}

/// A book's problem has no players, and may have its aim or its author in the tag of one.
pub fn caption_of(record: &Record) -> Option<Name> {
    let BySide { black, white } = Players::as_tagged(record).names;
    black.xor(white).filter(|_| record.game.start() != Position::START)
}

impl Players {
    /// The people that a game's tags name, unless it is in doubt who they are or which side each had.
    pub fn named_in(record: &Record) -> Self {
        if record.warnings().contains(&Warning::TakenAsEnglish) || caption_of(record).is_some() {
            Self::default()
        } else {
            Self::as_tagged(record)
        }
    }

    pub fn as_tagged(record: &Record) -> Self {
        let names = BySide::from_fn(|side| record.tag(&side.to_string()).and_then(Name::new));
        Self { names, computer: None }
    }

    pub fn get(&self, side: Side) -> Player {
        match (&self.names[side], self.level_of(side)) {
            (Some(name), _) => Player::Named(name.clone()),
            (None, Some(level)) => Player::Computer(level),
            (None, None) => Player::Unnamed(side),
        }
    }

    /// Who plays `side`, unless all that is known is the colour.
    pub fn known(&self, side: Side) -> Option<Player> {
        Some(self.get(side)).filter(|player| *player != Player::Unnamed(side))
    }

    /// The computer's level, if it plays `side`.
    pub fn level_of(&self, side: Side) -> Option<Level> {
        self.computer.filter(|computer| computer.side == side).map(|computer| computer.level)
    }

    /// The name that both players have, if they have been given only one.
    pub fn shared_name(&self) -> Option<&Name> {
        self.names
            .black
            .as_ref()
            .filter(|black| self.names.white.as_ref().is_some_and(|white| white.is_same_as(black)))
    }

    pub fn swapped(self) -> Self {
        let computer = self.computer.map(|computer| Computer { side: !computer.side, ..computer });
        Self { names: self.names.swapped(), computer }
    }
}

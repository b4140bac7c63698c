//! The text that an action needs: a name or two, or a note.

use crate::{
    app::{
        Action, Binding, ClubAction, ExerciseAction, GameListAction, LearnAction, PlayAction,
        ReplayAction, RollCallAction, Shared,
        form::{Field, Fields, FormLine, Then},
        text_field::TextField,
    },
    exchange::ListSource,
    model::Name,
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    kind: PromptKind,
    /// Each with its label.
    texts: Vec<(Message, TextField)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    /// Of a game that is under way.
    Players,
    /// Of the match that would follow a finished game.
    NextPlayers,
    Solver,
    Learner,
    Latecomer,
    Rename,
    Note,
    /// Where a saved game is to be written.
    File,
    AddGame,
    Swap,
    Group,
    ImportFrom,
    CopyTo,
    DataFolder,
    ClassList,
}

impl Prompt {
    pub fn names<'a>(
        kind: PromptKind,
        names: impl IntoIterator<Item = (Message, Option<&'a Name>)>,
    ) -> Self {
        let texts = names.into_iter().map(|(label, name)| (label, TextField::name(name)));
        Self { kind, texts: texts.collect() }
    }

    pub fn text(kind: PromptKind, label: Message, text: TextField) -> Self {
        Self { kind, texts: vec![(label, text)] }
    }

    /// What it asks for with the texts that it has now.
    pub fn as_it_is(&self) -> Action {
        self.action(&self.texts.iter().map(|(_, field)| field.text()).collect::<Vec<_>>())
    }

    /// What it asks for, if it is given these texts.
    pub fn action(&self, texts: &[&str]) -> Action {
        let [first, second] = [0, 1].map(|place| Name::new(texts.get(place)?));
        let pair = |action: fn(Name, Name) -> ClubAction| {
            first
                .clone()
                .zip(second.clone())
                .map_or(Action::Warn(Message::TwoNamesNeeded), |(one, other)| {
                    action(one, other).into()
                })
        };
        // A folder that is dropped on a terminal comes in quotes.
        let folder = std::path::PathBuf::from(texts.concat().trim().trim_matches(['"', '\'']));
        match self.kind {
            PromptKind::Players | PromptKind::NextPlayers => {
                PlayAction::Rename([first, second]).into()
            }
            PromptKind::Solver => ExerciseAction::ChangePlayer(first).into(),
            PromptKind::Learner => LearnAction::ChangeChild(first).into(),
            PromptKind::Latecomer => {
                first.map_or(Action::Nothing, |name| ClubAction::Latecomer(name).into())
            }
            PromptKind::Rename => pair(ClubAction::Rename),
            PromptKind::AddGame => pair(ClubAction::AddGame),
            PromptKind::Swap => pair(ClubAction::Swap),
            PromptKind::Group => first.map_or(Action::Nothing, |name| Action::Group(Some(name))),
            PromptKind::DataFolder => Action::UseFolder(folder),
            PromptKind::ImportFrom | PromptKind::CopyTo | PromptKind::ClassList
                if folder.as_os_str().is_empty() =>
            {
                Action::Nothing
            }
            PromptKind::ImportFrom => Action::ImportFrom(folder),
            PromptKind::CopyTo => Action::CopyTo(folder),
            PromptKind::ClassList => {
                RollCallAction::Read(ListSource { path: folder, ..ListSource::default() }).into()
            }
            PromptKind::File => GameListAction::WriteTo(texts.concat()).into(),
            PromptKind::Note => ReplayAction::Note(texts.concat()).into(),
        }
    }

    /// Whether the screen behind still offers it.
    pub(super) fn stands(&self, bindings: &[Binding]) -> bool {
        let opens_it = |binding: &Binding| matches!(&binding.action, Action::Prompt(other) if other.kind == self.kind);
        bindings.iter().any(|binding| opens_it(binding) && binding.is_available())
    }

    fn is_last(&self, index: usize) -> bool {
        index + 1 == self.texts.len()
    }
}

impl From<Prompt> for Action {
    fn from(prompt: Prompt) -> Self {
        Self::Prompt(Box::new(prompt))
    }
}

impl Fields for Prompt {
    type Id = usize;

    fn title(&self) -> Message {
        match self.kind {
            PromptKind::Players | PromptKind::NextPlayers | PromptKind::Solver => Message::AskNames,
            PromptKind::Learner => Message::WhoIsLearning,
            PromptKind::Latecomer => Message::WhoHasCome,
            PromptKind::Rename => Message::Rename,
            PromptKind::Note => Message::WriteANote,
            PromptKind::File => Message::WriteToAFile,
            PromptKind::AddGame => Message::AddAGame,
            PromptKind::Swap => Message::SwapTwo,
            PromptKind::Group => Message::NewGroup,
            PromptKind::ImportFrom => Message::ImportFrom,
            PromptKind::CopyTo => Message::CopyTo,
            PromptKind::DataFolder => Message::DataFolder,
            PromptKind::ClassList => Message::NamesFromAFile,
        }
    }

    fn ids(&self) -> Vec<usize> {
        (0..self.texts.len()).collect()
    }

    fn line(&self, index: usize) -> FormLine<'_> {
        let (label, text) = &self.texts[index];
        let field = if text.is_a_name() { Field::Name(text) } else { Field::Text(text) };
        field.labelled(label.clone())
    }

    fn text_mut(&mut self, index: usize) -> Option<&mut TextField> {
        self.texts.get_mut(index).map(|(_, text)| text)
    }

    fn enter(&mut self, index: usize, shared: &mut Shared) -> Then {
        if self.is_last(index) {
            match self.as_it_is() {
                Action::Play(PlayAction::Rename([Some(one), Some(other)]))
                    if one.is_same_as(&other) =>
                {
                    shared.warn(Message::OneNameForTwo(one))
                }
                action => {
                    shared.go(Action::Dismiss);
                    shared.go(action);
                }
            }
        }
        Then::NextLine
    }

    fn enter_label(&self, index: usize) -> Message {
        if self.is_last(index) { Message::Done } else { Message::Next }
    }
}

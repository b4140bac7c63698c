//! Entering a result. Nothing is recorded until Enter, and then only for the selected game.

use checkers::{Side, pdn::Verdict};

use super::Club;
use crate::{
    app::{Binding, Key, Page, Remark, Shared, Step, Wording},
    model::{Change, ClubFault, Pairing, western_digits},
    store::Error,
    text::{Message, Score},
};

const BLACK_WON: Option<Verdict> = Some(Verdict::Win(Side::Black));
const WHITE_WON: Option<Verdict> = Some(Verdict::Win(Side::White));

/// What may be typed for each result. Black's points come first.
const SCORES: [(Option<Verdict>, &[&str]); 4] = [
    (BLACK_WON, &["1-0", "2-0", "1"]),
    (WHITE_WON, &["0-1", "0-2", "2"]),
    (Some(Verdict::Draw), &["1-1", "1/2-1/2", "½-½", "3", "="]),
    (None, &["0", "*"]),
];
const LONGEST_SCORE: usize = 12;

#[derive(Default)]
pub struct Results {
    pub typed: String,
    /// What takes back each result that was entered here, the latest last.
    undo: Vec<Change>,
    /// Whether the change on its way is the last of those.
    is_undoing: bool,
}

impl Results {
    pub fn is_being_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    /// `u` would seem to take back some other change that has been made since.
    pub fn forget(&mut self) {
        self.undo.clear();
    }

    /// What is being typed was for a game that has gone, so it must not become a score.
    pub fn spoiled(&self) -> String {
        if self.is_being_typed() { format!("?{}", self.typed) } else { String::new() }
    }

    pub fn cancel(&mut self) {
        self.typed.clear();
    }
}

/// The row of `SCORES` that `text` belongs to.
pub fn score(text: &str) -> Option<(Option<Verdict>, &'static [&'static str])> {
    SCORES.into_iter().find(|(_, spellings)| spellings.contains(&text))
}

impl Club {
    #[expect(clippy::unnecessary_box_returns, reason = "every message holds a score in a box")]
    fn describe(&self, game: &Pairing, result: Option<Verdict>) -> Box<Score> {
        let names = self.evening().names(game);
        Box::new(Score { black: names.black.clone(), white: names.white.clone(), result })
    }

    /// What has been typed, and what Enter would make of it.
    pub(super) fn typing(&self) -> Option<Remark> {
        let game = self.selected_game();
        let meaning = score(&self.results.typed)
            .zip(game)
            .map(|((result, _), game)| self.describe(&game, result));
        self.results
            .is_being_typed()
            .then(|| Remark::news(Message::TypedScore(self.results.typed.clone(), meaning)))
    }

    pub(super) fn type_key(&mut self, key: Key, shared: &mut Shared) {
        let typed = &mut self.results.typed;
        match key {
            Key::Char(c) if typed.chars().count() < LONGEST_SCORE && !c.is_control() => {
                typed.push(c)
            }
            Key::Char(_) => {}
            Key::Backspace => _ = typed.pop(),
            Key::ClearWord | Key::ClearLine => typed.clear(),
            _ => shared.warn(Message::FinishTheScore),
        }
    }

    /// It still waits for Enter.
    pub(super) fn paste_score(&mut self, text: &str, shared: &mut Shared) {
        let text = western_digits(text);
        if self.selected_game().is_some() && score(text.trim()).is_some() {
            self.results.typed = text.trim().into();
        } else {
            shared.warn(Message::NotAScore);
        }
    }

    fn enter_typed(&mut self, shared: &mut Shared) {
        match score(&std::mem::take(&mut self.results.typed)) {
            Some((result, _)) => self.enter(result, shared),
            None => shared.warn(Message::NotAScore),
        }
    }

    /// A game that has another result refuses this, and the leader is then asked.
    fn enter(&mut self, new: Option<Verdict>, shared: &mut Shared) {
        self.results.is_undoing = false;
        match self.selected_game() {
            Some(game) if game.result == new => {
                shared.tell(Message::ScoreStands(self.describe(&game, new)))
            }
            Some(game) => {
                shared.club(self.effect(Change::Result { game: game.number, old: None, new }))
            }
            None => {}
        }
    }

    fn undo(&mut self, shared: &mut Shared) {
        if let Some(change) = self.results.undo.last() {
            shared.club(self.effect(change.clone()));
            self.results.is_undoing = true;
        }
    }

    /// Says what came of changing a game's result from `old` to `new`.
    pub(super) fn take_result(
        &mut self,
        number: u32,
        [old, new]: [Option<Verdict>; 2],
        outcome: &Result<(), Error>,
        shared: &mut Shared,
    ) {
        let is_undoing = std::mem::take(&mut self.results.is_undoing);
        if is_undoing && !matches!(outcome, Err(Error::ClubNotSaved(_))) {
            self.results.undo.pop();
        }
        let game = self.evening().game(number).copied();
        match (game, outcome) {
            (Some(game), Ok(())) if is_undoing => {
                self.go_to_game(game);
                shared.notice = vec![
                    Remark::plain(Message::TakenBack),
                    Remark::news(Message::ScoreStands(self.describe(&game, new))),
                ];
            }
            (Some(game), Ok(())) => {
                self.results.undo.push(Change::Result { game: number, old: new, new: old });
                shared.tell(Message::ScoreIsRecorded(self.describe(&game, new)));
            }
            (Some(game), Err(Error::Club(ClubFault::OtherResult(_)))) => {
                let text = Message::AskReplaceScore(
                    self.describe(&game, game.result),
                    self.describe(&game, new),
                );
                let wording =
                    Wording { text, no: Message::NoKeepTheResult, yes: Message::YesReplace };
                shared.ask(
                    wording,
                    self.step(Change::Result { game: number, old: game.result, new }),
                );
            }
            (_, Err(error)) => shared.warn(Message::Trouble(error.clone())),
            (None, Ok(())) => {}
        }
    }

    /// While a score is being typed, these are the only keys besides its characters.
    pub(super) fn typing_bindings() -> Vec<Binding<Self>> {
        vec![
            Binding::new(Message::Record, Self::enter_typed).key(Key::Enter).in_footer(),
            Binding::new(Message::Cancel, |club: &mut Self, _| club.results.cancel())
                .key(Key::Esc)
                .in_footer(),
        ]
    }

    pub(super) fn result_bindings(&self, game: Pairing, shared: &Shared) -> Vec<Binding<Self>> {
        let open = Binding::opening(Message::EnterResult, Page::Pairing);
        let mut bindings = vec![open.key(Key::Enter).in_footer().in_help().guarded()];
        bindings.push(Binding::label(Message::KeyScore, Message::ScoreHelp).in_help());
        bindings.extend("0123456789=½*".chars().map(|first| {
            let begin = move |club: &mut Self, shared: &mut Shared| {
                club.results.typed = first.into();
                shared.go(Step::Dismiss);
            };
            let begin = Binding::new(Message::EnterResult, begin).key(Key::Char(first));
            // A score may be typed over the list of results, but not over a question.
            if shared.is_menu_open { begin.global() } else { begin }
        }));
        bindings.extend(SCORES.map(|(result, _)| {
            let enter = move |club: &mut Self, shared: &mut Shared| club.enter(result, shared);
            // The number closes the menu if another game takes this one's place.
            Binding::new(Message::Score(self.describe(&game, result)), enter)
                .numbered(game.number as usize)
                .on_page(Page::Pairing)
        }));
        bindings
    }

    pub(super) fn undo_binding(&self) -> Binding<Self> {
        let undo = Binding::new(Message::UndoResult, Self::undo).letter('u').in_footer().in_menu();
        undo.only_if(!self.results.undo.is_empty(), Message::NothingToUndo)
    }
}

//! Entering a result. Nothing is recorded until Enter, and then only for the selected game.

use checkers::{Side, pdn::Verdict};

use super::Club;
use crate::{
    app::{Action, Binding, ClubAction, Key, Page, Question, Remark, Shared, Wording},
    model::{Change, ClubFault, Pairing, western_digits},
    store::Error,
    text::{ClubResult, Message, Word},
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
}

impl Results {
    pub fn is_being_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    /// What is being typed was for a game that has gone, so it must not become a score.
    pub fn spoiled(&self) -> String {
        if self.is_being_typed() { format!("?{}", self.typed) } else { String::new() }
    }

    pub fn cancel(&mut self) {
        self.typed.clear();
    }
}

/// The result that `text` spells, if it is a score.
pub fn result_of(text: &str) -> Option<Option<Verdict>> {
    SCORES.into_iter().find(|(_, spellings)| spellings.contains(&text)).map(|(result, _)| result)
}

impl Club {
    #[expect(clippy::unnecessary_box_returns, reason = "every message holds a score in a box")]
    fn describe(&self, game: &Pairing, result: Option<Verdict>) -> Box<ClubResult> {
        let names = self.evening().names(game);
        Box::new(ClubResult { black: names.black.clone(), white: names.white.clone(), result })
    }

    /// What has been typed, and what Enter would make of it.
    pub(super) fn typing(&self) -> Option<Remark> {
        let game = self.selected_game();
        let meaning = result_of(&self.results.typed)
            .zip(game)
            .map(|(result, game)| self.describe(&game, result));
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
        if self.selected_game().is_some() && result_of(text.trim()).is_some() {
            self.results.typed = text.trim().into();
        } else {
            shared.warn(Message::NotAScore);
        }
    }

    pub(super) fn enter_typed(&mut self, shared: &mut Shared) {
        match result_of(&std::mem::take(&mut self.results.typed)).zip(self.selected_game()) {
            Some((result, game)) => self.enter(game.number, result, shared),
            None => shared.warn(Message::NotAScore),
        }
    }

    /// A game that has another result refuses this, and the leader is then asked.
    pub(super) fn enter(&mut self, number: u32, new: Option<Verdict>, shared: &mut Shared) {
        match self.evening().game(number) {
            Some(game) if game.result == new => {
                shared.tell(Message::ScoreStands(self.describe(game, new)))
            }
            _ => self.set_result(number, [None, new], shared),
        }
    }

    pub(super) fn set_result(
        &mut self,
        number: u32,
        [old, new]: [Option<Verdict>; 2],
        shared: &mut Shared,
    ) {
        let Some((game, is_saved)) = self.try_result(number, [old, new], shared) else { return };
        let waiting = self.games().iter().map(|game| game.result.is_none()).collect::<Vec<_>>();
        let mut onward =
            (0..waiting.len()).map(|step| (self.list.selected() + step) % waiting.len());
        if let Some(next) = onward.find(|&place| waiting[place]) {
            self.list.select(next, waiting.len());
            self.leave_the_game();
        }
        if is_saved {
            shared.tell(Message::ScoreIsRecorded(self.describe(&game, new)));
        }
    }

    pub(super) fn undo(&mut self, shared: &mut Shared) {
        if !shared.flush() {
            return;
        }
        let before = self.evening().clone();
        match shared.store.undo() {
            Err(error) => shared.warn(Message::Trouble(error)),
            Ok(deed) => {
                match shared.store.club_files(before.number) {
                    Ok(files) if files.evening != before => self.take_files(files),
                    // It was the beginning of the first evening, whose names need not be typed again.
                    Err(_) if shared.store.evening_to_show() == Err(Error::NoEvening) => {
                        let names = before.members.iter().map(|member| member.name.clone());
                        shared.go(Action::Home);
                        shared.go(Action::CallTheRoll(names.collect()));
                    }
                    // The change was this evening's beginning, or was made to another.
                    _ => shared.go(Action::OpenClub(None)),
                }
                let has_changed = |game: &&Pairing| {
                    before.game(game.number).is_some_and(|old| old.result != game.result)
                };
                if let Some(&game) = self.evening().games.iter().find(has_changed) {
                    self.go_to_game(game);
                }
                shared.tell(Message::Undone(deed));
            }
        }
    }

    /// Returns the changed game, and whether it is on disk. Otherwise it says why not, or asks.
    fn try_result(
        &mut self,
        number: u32,
        [old, new]: [Option<Verdict>; 2],
        shared: &mut Shared,
    ) -> Option<(Pairing, bool)> {
        let outcome = self.apply(Change::Result { game: number, old, new }, shared);
        match (outcome, self.evening().game(number)) {
            (Ok(is_saved), game) => return Some((*game?, is_saved)),
            (Err(ClubFault::OtherResult(_)), Some(game)) => {
                let text = Message::AskReplaceScore(
                    self.describe(game, game.result),
                    self.describe(game, new),
                );
                let wording = Wording::guard(text, Message::NoKeepTheResult, Message::YesReplace);
                let replace = Change::Result { game: number, old: game.result, new };
                shared.go(Question::new(wording, ClubAction::Change(replace)));
            }
            (Err(fault), _) => shared.warn(Message::Trouble(Error::Club(fault))),
        }
        None
    }

    /// While a score is being typed, these are the only keys besides its characters.
    pub(super) fn typing_bindings() -> Vec<Binding> {
        vec![
            Binding::new(Message::Record, ClubAction::EnterScore).key(Key::Enter).in_footer(),
            Binding::new(Message::Cancel, ClubAction::CancelScore).key(Key::Esc).in_footer(),
        ]
    }

    pub(super) fn result_bindings(&self, game: Pairing, shared: &Shared) -> Vec<Binding> {
        let open = Binding::new(Message::EnterResult, Action::Menu(Page::Pairing));
        let mut bindings = vec![open.key(Key::Enter).in_footer().in_help().guarded()];
        bindings.push(Binding::label(Message::KeyScore, Message::ScoreHelp).in_help());
        bindings.extend("0123456789=½*".chars().map(|first| {
            let begin = Binding::new(Message::EnterResult, ClubAction::BeginScore(first))
                .key(Key::Char(first));
            // A score may be typed over the list of results, but not over a question.
            if shared.is_menu_open { begin.global() } else { begin }
        }));
        bindings.extend(SCORES.map(|(result, _)| {
            let enter = ClubAction::Result(game.number, result);
            Binding::new(Message::Score(self.describe(&game, result)), enter).on_page(Page::Pairing)
        }));
        bindings
    }

    pub(super) fn undo_binding(&self) -> Binding {
        let undo = Binding::new(Message::Undo, ClubAction::Undo)
            .word(Word::Undo)
            .letter('u')
            .in_footer()
            .in_menu();
        undo.only_if(self.files.can_undo, Message::NothingToUndo)
    }
}

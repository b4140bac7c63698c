//! Each screen in sentences, as `ui` has it in cells.

use checkers::{BySide, Illegal, Side};

use super::Speech;
use crate::{
    app::{
        App, Club, ClubView, Demo, Dialog, GameList, HintStep, Learn, Play, Remark, Replay, Shown,
        TakesMoves, Tone, rules_in_force,
    },
    coach::{PATH, TurningPoint},
    model::{Pairing, Standing, Status, sorted_moves},
    text::{Message, Word},
};

const MOST_GAMES_TOLD: usize = 20;

pub fn greeting(app: &App) -> Vec<Message> {
    let players = app.board().and_then(|board| board.players);
    let introduce = |side| Some(Message::PlaysSide(players?.known(side)?, side));
    let mut said = vec![Message::Greeting(app.rules().unwrap_or(app.session().game().rules()))];
    said.extend(Side::BOTH.into_iter().filter_map(introduce));
    said.push(Message::TypeHelp);
    said
}

pub fn help(app: &App) -> Speech {
    let bindings = app.bindings();
    let is_known = |word: &Word| match word {
        Word::Yes | Word::No | Word::Help => true,
        Word::Board | Word::Moves | Word::History => app.board().is_some(),
        _ => bindings.iter().any(|binding| binding.words.contains(word)),
    };
    let words = Word::ALL.into_iter().filter(is_known).map(Message::WordHelp);
    let rules = app.rules().into_iter().flat_map(rules_in_force);
    let mending = matches!(app.shown(), Shown::Club(_)).then_some(Message::TypeToMend);
    rules.chain([Message::HowToType]).chain(mending).chain(words).map(|line| vec![line]).collect()
}

/// The answer to `board`, `moves` or `history`.
pub fn description(word: Word, app: &App) -> Option<Speech> {
    let board = app.board()?;
    let (game, position) = (board.game, board.game.position());
    let lines = match word {
        Word::Board => {
            let [black, white] = Side::BOTH.map(|side| Message::Pieces(position, side));
            vec![black, white, Message::Status(Status::of(game))]
        }
        Word::Moves if board.is_solved => return None,
        Word::Moves if game.legal_moves().is_empty() => {
            vec![Message::Illegal(Illegal::GameOver, position)]
        }
        Word::Moves => vec![Message::CanPlay(position.turn(), sorted_moves(game))],
        _ => vec![Message::History(game.moves().collect())],
    };
    Some(lines.into_iter().map(|line| vec![line]).collect())
}

/// The whole line at once.
pub fn demo(demo: &Demo) -> Speech {
    // The wrong way is only there to be seen.
    let (game, point) =
        demo.sequel.as_ref().map_or((&demo.game, &demo.point), |(game, point)| (game, point));
    let mut game = game.clone();
    game.go_to(usize::MAX);
    let told = game
        .positions()
        .zip(game.moves())
        .map(|(before, played)| vec![Message::Played(before, played)]);
    told.chain([vec![point.clone()]]).collect()
}

/// All the turning points of a review that has just been finished.
pub fn review(replay: &Replay, app: &App) -> Speech {
    let name = |point| replay.name_of(point, app.shared());
    let listed =
        |point| vec![name(point), Message::Judgement(Box::new(TurningPoint::clone(point)))];
    let mut lines: Vec<_> = replay.points().iter().map(listed).collect();
    match replay.points().first() {
        None => lines.push(vec![Message::NoTurningPoint]),
        Some(first) if first.mistake().is_some() => {
            lines.push(vec![name(first), Message::TypeABetterMove])
        }
        Some(_) => {}
    }
    lines.push(vec![Message::TypeToStep]);
    lines
}

/// The answer to the last line, and how things now stand.
pub fn state(app: &App) -> Speech {
    match app.dialog() {
        Some(Dialog::Question(open)) => {
            return vec![vec![open.question.wording.text.clone(), Message::TypeYesOrNo]];
        }
        Some(Dialog::Prompt(_)) => return vec![vec![Message::TypeTheText]],
        _ => {}
    }
    let mut said = in_words(app.notice().to_vec());
    if let Some(board) = app.board() {
        if let Some(title) = board.title.clone().filter(|_| board.game.moves().len() == 0) {
            said.push(title);
            said.extend(Side::BOTH.map(|side| Message::Pieces(board.game.position(), side)));
        }
        said.push(board.headline());
    }
    said.extend(in_words([app.pressing_remarks(), app.warnings()].concat()));
    said.extend(match app.shown() {
        Shown::Play(play) => [in_words(play.standing(app.shared())), game(play, app)].concat(),
        Shown::Replay(replay) => [in_words(app.screen_remarks()), analysis(replay)].concat(),
        Shown::Club(club) => evening(club),
        Shown::Learn(learn) => path(learn),
        Shown::RollCall(form) => vec![Message::TypeTheNames(form.fields.present().len())],
        Shown::GameList(list) => games(list),
        Shown::Board | Shown::Demo(_) => in_words(app.screen_remarks()),
    });
    vec![said]
}

/// What speaks of keys speaks of words instead, and what the moves have already told is left out.
fn in_words(remarks: Vec<Remark>) -> Vec<Message> {
    let reword = |remark: Remark| {
        Some(match remark.message {
            Message::FindABetterMove if remark.tone == Tone::News => Message::TypeABetterMove,
            Message::PressToUndoOrGoOn => Message::TypeToUndoOrGoOn,
            Message::GameStillGoing => Message::EndTheGameFirst,
            Message::OffersToResign => Message::TypeToAcceptResignation,
            Message::NoGameForThem => Message::TypeToMend,
            Message::ClockWaits => Message::ClockWaitsForALine,
            Message::PlayGoesOn => Message::TakenBack,
            Message::PressForPuzzlesOrComputer => Message::TypeForPuzzlesOrComputer,
            Message::PressToPlayOnOrReview => Message::TypeToPlayOnOrReview,
            Message::PressWhenSetUp => Message::TypeAFen,
            Message::TypeFromAndTo => Message::NotAMove,
            Message::Crowned(..)
            | Message::PressToClaim(_)
            | Message::PuzzlesSolved(..)
            | Message::RulesName(_)
            | Message::StopsAfterOneJump(..)
            | Message::Took(..) => return None,
            other => other,
        })
    };
    remarks.into_iter().filter_map(reword).collect()
}

fn game(play: &Play, app: &App) -> Vec<Message> {
    let (session, game) = (&play.session, play.game());
    let can_review = play.reviewable().is_some();
    let claim = game.claim().map(Message::ClaimIsOpen);
    let claim = claim.or(session.repeating_move().map(Message::ClaimByMoveIsOpen));
    let mut said = Vec::from_iter(claim.clone());
    if game.outcome().is_some() {
        let players = BySide::from_fn(|side| session.players.get(side));
        said.extend(play.match_result());
        said.push(Message::MatchStands(players, session.score()));
        said.extend(play.history(app.shared()));
        said.push(match (session.fixture, can_review) {
            (Some(_), _) => Message::TypeToGoToTheClub,
            (None, true) => Message::TypeForNextGameOrReview,
            (None, false) => Message::TypeForNextGame,
        });
    } else {
        if !session.has_begun()
            && let Some(games) = session.terms.games
        {
            said.push(Message::GameOfMatch(session.number(), Some(games.get())));
        }
        said.extend(play.history(app.shared()).filter(|_| !session.has_begun()));
        // After a hint, the list would seem to recommend every jump.
        if !game.position().jumpers().is_empty()
            && play.takes_moves()
            && play.hint_step != HintStep::Move
        {
            said.push(Message::MustPlay(sorted_moves(game)));
        }
        said.extend(play.is_withheld().then_some(Message::TypeToStartRematch));
        said.extend(can_review.then_some(Message::TypeToReviewLastGame));
    }
    said.extend(claim.map(|_| Message::TypeToClaim));
    said.extend(
        session.clock().map(|clock| Message::TimeLeft(BySide::from_fn(|side| clock.shown(side)))),
    );
    said
}

fn analysis(replay: &Replay) -> Vec<Message> {
    let lines = replay.best_lines().into_iter().flat_map(|found| &found.lines);
    let lines = lines.map(|line| {
        Message::EngineLine(line.prospect, line.moves.iter().take(6).copied().collect())
    });
    lines.chain([Message::TypeToStep]).collect()
}

fn games(list: &GameList) -> Vec<Message> {
    let line = |index: usize| match &list.get(index)?.summary {
        Ok(game) => {
            let players = BySide::from_fn(|side| game.players.get(side));
            Some(Message::GameLine(
                index + 1,
                game.date.to_string(),
                Box::new(players),
                game.verdict,
            ))
        }
        Err(why) => Some((**why).clone()),
    };
    let closing = if list.count() == 0 { Message::NoGamesYet } else { Message::TypeForAGame };
    (0..MOST_GAMES_TOLD).filter_map(line).chain([closing]).collect()
}

fn path(learn: &Learn) -> Vec<Message> {
    let line = |(place, done): (usize, &Vec<bool>)| {
        let count = done.iter().filter(|&&is_done| is_done).count();
        Message::UnitLine(place + 1, PATH[place], count, done.len())
    };
    let next = Message::TypeAUnit(learn.selected().map_or(0, |place| place + 1));
    learn.done.iter().enumerate().map(line).chain([next]).collect()
}

fn evening(club: &Club) -> Vec<Message> {
    let evening = club.evening();
    let line = |row: &Standing| Message::StandingLine(row.rank, row.name.clone(), row.points());
    let mut said = Vec::from_iter(
        club.standing_warning().filter(|warning| !matches!(warning, Message::FromAnEarlierDay(_))),
    );
    match club.view {
        ClubView::Round(round) => {
            let line = |game: &Pairing| {
                let names = BySide::from_fn(|side| evening.names(game)[side].clone());
                Message::PairingLine(game.number, Box::new(names), game.result)
            };
            said.push(Message::Round(round, evening.rounds()));
            said.extend(club.games().into_iter().map(line));
            said.extend(
                Some(evening.resting(round))
                    .filter(|names| !names.is_empty())
                    .map(Message::Resting),
            );
        }
        ClubView::Standings => {
            let winners = evening.winners();
            said.extend(evening.standings().iter().map(line));
            said.push(if winners.is_empty() {
                Message::HowPointsCount
            } else {
                Message::Winners(winners)
            });
        }
        ClubView::Term => {
            said.extend(club.files.term.standings().iter().map(line));
            said.extend(club.files.faults.iter().cloned().map(Message::Trouble));
        }
    }
    said.push(Message::TypeForTheClub);
    said
}

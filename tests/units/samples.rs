//! Sample values of each type that a message can hold. They reach every case of every sentence.
#![allow(clippy::enum_glob_use, reason = "each list names every variant of one type")]

use std::io::{self, ErrorKind, Read};

use checkers::{
    BySide, Claim, DrawReason, FenError, Game, Illegal, Move, Outcome, Position, Rules, Side,
    Square, Squares, WinReason,
    engine::{Level, Score, Solution},
    pdn::{self, Record, Verdict},
};

use checkers::text::{self, ClubResult, Subject, Word};
use checkers::{
    coach::{
        Advice, Aim, Drill, Fault, Idea, Judgement, Lesson, Mistake, Motif, PATH, Prospect, Reason,
        Situation, Skill, Slip, SwapGain, TurningPoint, Unit,
    },
    model::{
        ClubFault, CursorMode, Graphics, Language, MatchScore, Name, OddsSize, Player, Players,
        Status, Summary, Theme, TimeControl,
    },
    store::{Cause, Damage, Error, FileError, FileName, Interference, Rescue, Stored},
};

pub struct Examples;

impl<T: Samples> text::Samples<T> for Examples {
    fn samples() -> Vec<T> {
        T::samples()
    }
}

pub trait Samples: Sized {
    fn samples() -> Vec<Self>;
}

fn all<T: Samples>() -> impl Iterator<Item = T> {
    T::samples().into_iter()
}

fn one<T: Samples>() -> T {
    T::samples().remove(0)
}

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

/// A file that cannot be read to its end.
struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::PermissionDenied.into())
    }
}

macro_rules! samples {
    ($($($type:ty),+ => $values:expr;)*) => {
        $($(impl Samples for $type {
            fn samples() -> Vec<Self> {
                $values.into_iter().collect()
            }
        })+)*
    };
}

samples! {
    // One of each plural form.
    u8, u16, u32, usize => [0, 1, 2, 3, 11, 100, 103];
    bool => [false, true];
    char => ['u', '?'];
    String => ["2026.12.25 16:05", "Amel"].map(String::from);
    Name => ["Abderrahmane", "مريم"].map(|name| Name::new(name).unwrap());
    Vec<Name> => (1..4).map(|count| Name::samples().into_iter().cycle().take(count).collect());
    FileName => ["games.pdn", "old.pdn"].map(|name| FileName::whole(name.as_ref()));
    Vec<Language> => [vec![Language::ALL[1]], Language::ALL.into()];
    Side => Side::BOTH;
    checkers::model::Deed => checkers::model::DeedKind::ALL.map(|kind| checkers::model::Deed::new(kind, &["Amel", "Sami"]));
    checkers::store::EveningLine => [None, Some(3)].map(|results| checkers::store::EveningLine { number: 4, date: one(), term: 2, players: 8, results });
    Level => Level::ALL.iter().copied().chain([Level::Auto(12)]);
    Rules => [Rules::SingleJump, Rules::English];
    Claim => [Claim::Repetition, Claim::FortyMoves];
    Theme => Theme::ALL;
    CursorMode => CursorMode::ALL;
    Graphics => Graphics::ALL;
    Drill => Drill::ALL;
    Word => Word::ALL;
    OddsSize => OddsSize::ALL;
    TimeControl => TimeControl::USUAL;
    Slip => [Slip::Win, Slip::Draw];
    Motif => [Motif::Capture, Motif::Fork, Motif::Trap, Motif::Sacrifice, Motif::Finish];
    Skill => all::<Rules>().flat_map(Lesson::all).map(|lesson| lesson.skill);
    Subject => {
        use Subject::*;
        [Game, Replay, Review, Path, Lesson, Puzzle, Ending, Demo, Position, Evening, RollCall, GameList]
    };
    Square => [15, 22].map(square);
    Squares => (1..4).map(|count| Square::all().skip(8).take(count).collect());
    Position => ["B:W15,23:B11", "B:W27,K30:B22,K23,K24", "B:W5:B26", "W:WK9:B"].map(|fen| fen.parse().unwrap());
    Move => all::<Position>().filter_map(|at| at.legal_moves(Rules::English).first().copied());
    Vec<Move> => (0..4).map(|count| all().take(count).collect());
    Player => all().map(Player::Named)
        .chain(Level::ALL.iter().copied().map(Player::Computer))
        .chain(all().map(Player::Unnamed));
    Verdict => all().map(Verdict::Win).chain([Verdict::Draw]);
    Status => all().map(Status::ToMove).chain(all().map(Status::Won)).chain([Status::Drawn]);
    Outcome => [WinReason::NoPieces, WinReason::Blocked, WinReason::Resigned, WinReason::OutOfTime]
        .map(|reason| Outcome::Win { winner: Side::White, reason })
        .into_iter()
        .chain(all().map(DrawReason::Claimed).chain([DrawReason::Agreed]).map(Outcome::Draw));
    MatchScore => [(0, 0, 0), (1, 2, 1), (3, 11, 2)]
        .map(|(black, white, draws)| MatchScore { wins: BySide { black, white }, draws });
    BySide<u64> => [BySide { black: 59, white: 4000 }];
    BySide<Name> => all().map(|black| BySide { black, white: one() });
    BySide<Player> => all().map(|black| BySide { black, white: one() });
    [Player; 2] => all::<Player>().flat_map(|first| all().map(move |second| [first.clone(), second]));
    Summary => all().map(|rules| Summary::of(&Record::new(Game::new(rules)), Players::default()));
    Solution => [Solution::Win(1), Solution::Win(17), Solution::Draw, Solution::Loss(4)];
    Prospect => all::<Solution>().map(Prospect::from).chain([Prospect::Score(Score::Lead(-35))]);
        ClubResult => all().map(|result| ClubResult { black: one(), white: Name::new("Sami").unwrap(), result });
    Reason => reasons();
    Advice => all().flat_map(|reason| all().take(3).map(move |best| Advice::plain(best, reason))).chain([
        Advice { answer: Some(one()), tally: Some((2, 1)), ..Advice::plain(one(), Reason::LesserEvil) },
        Advice { answer: Some(Game::new(Rules::English).legal_moves()[0]), follow_up: Some(one()), ..Advice::plain(one(), Reason::WinsPiece { moves: 2 }) },

        Advice { situation: Situation::Lost, ..Advice::plain(one(), Reason::Forbids(one())) },
        Advice { situation: Situation::Lost, ..Advice::plain(one(), Reason::Crowns) },
        Advice { answer: Some(one()), follow_up: Some(one()), ..Advice::plain(one(), Reason::WinsPiece { moves: 2 }) },
        Advice { situation: Situation::Hopeless, ..Advice::plain(one(), Reason::Crowns) },
        Advice { situation: Situation::Bad, answer: Some(one()), ..Advice::plain(one(), Reason::CannotSaveAll) },
    ]).chain(all().filter(|reason: &Reason| reason.is_vague() || *reason == Reason::HoldsOut).map(|reason| {
        let step = Game::new(Rules::English).legal_moves()[0];
        Advice { situation: Situation::Pitfall { tempting: step, answer: one() }, ..Advice::plain(step, reason) }
    }));
    Idea => Idea::ALL;
    Unit => PATH;
    Aim => [Aim::Win, Aim::Draw, Aim::Best];
    TurningPoint => judgements().map(|judgement| TurningPoint { ply: 20, mover: Side::White, played: one(), judgement, line: Vec::new() })
        .flat_map(|point| [point.clone(), TurningPoint { line: vec![Game::new(Rules::English).legal_moves()[0], all::<Move>().find(|jump| jump.is_jump()).unwrap()], ..point }]);
    Illegal => {
        use Illegal::*;
        let on_a_square = [NoPiece, OpponentsPiece, Blocked, Occupied, JumpMustGoOn].map(|why| why(one()));
        on_a_square.into_iter().chain([
            LightSquare, NotDiagonal, TooFar, Backward, JumpsOwnPiece, JumpCompulsory, OneJumpATurn,
            CrowningEndsTurn, Ambiguous(one(), one()), GameOver, NoClaim,
        ])
    };
    Rescue => [Interference::Changed, Interference::Deleted].map(|cause| Rescue { cause, file: one() });
    FenError => ["W5", "B:X5", "B:W40:B1", "B:W5:B5", "B:W5-20:B1"].map(|fen| fen.parse::<Position>().expect_err(fen));
    pdn::Warning => {
        use pdn::Warning::*;
        [TakenAsEnglish, TakenAsTitle { line: 3 }, TakenAsNote { line: 3 }]
    };
    pdn::Error => [
        "11-18", "13-17", "21-17", "11-15 22-18 9-13", "11-15 11-45", "11-15 22-", "[Event\n11-15", "[FEN \"B\"]",
        "[Rules \"x\"]", "[GameType \"20\"]", "[Variant \"Thai\"]", "11-15 /FEN \"B:W5:B1\"/", "11-15 {", "11-15 (9-13", "[GameType \"21,W\"]",
        &format!("11-15 {}", "(9-13 ".repeat(101)), &format!("11-15 {{{}}}", "long ".repeat(220_000)),
    ].iter().map(|text| pdn::Reader::new(text.as_bytes()).unwrap().find_map(Result::err).expect(text)).collect::<Vec<_>>()
        .into_iter().chain(pdn::Reader::new("[Event \"x\"]\n".repeat(9000).as_bytes().chain(Broken)).unwrap().find_map(Result::err));
    Cause => {
        use ErrorKind::*;
        let kinds = [NotFound, PermissionDenied, ReadOnlyFilesystem, StorageFull, AlreadyExists, FileTooLarge, Other];
        let others = [Cause::System(Other, Some(5)), Cause::NotAFile, Cause::NotText, Cause::TooLarge];
        kinds.map(|kind| Cause::System(kind, None)).into_iter().chain(others)
    };
    Error => errors();
    FileError => file_errors();
}

impl<T: Samples> Samples for Option<T> {
    fn samples() -> Vec<Self> {
        all().map(Some).chain([None]).collect()
    }
}

impl<T: Samples> Samples for Box<T> {
    fn samples() -> Vec<Self> {
        all().map(Box::new).collect()
    }
}

fn reasons() -> Vec<Reason> {
    use Reason::*;
    let mut reasons = vec![
        Fork([square(9), square(10)].into_iter().collect()),
        Crowns,
        OnlyMove,
        TakesCentre,
        ReachesDoubleCorner,
        KeepsTheWin,
        KeepsTheDraw,
        CannotSaveAll,
        LesserEvil,
        GetsValueLater,
        HoldsOut,
        StaysOutOfReach,
        ReachesEdge,
        KeepsBackRow,
        NearsCentre,
        WinsItBack,
        SwapsAKing,
        OnlySafeMove,
        KeepsTogether,
        Prepares(one()),
        TakesEvenly(one()),
        Parries(one()),
        Forbids(one()),
        Takes(one()),
        Takes([square(9), square(10)].into_iter().collect()),
        Resists,
        LosesAtOnce,
        GivesBackItsLead,
        AvoidsThat,
        EndsBetter,
    ];
    reasons.extend(
        [
            SwapGain::Lead,
            SwapGain::EndsAnAttack,
            SwapGain::OpensTheBackRow,
            SwapGain::ClearsTheCentre,
            SwapGain::Room,
            SwapGain::Position,
        ]
        .map(|gain| Swaps(2, gain)),
    );
    reasons.extend(
        [Trap, TakesBack, Saves, Threatens, BacksUp, IsBackedBy, Approaches].map(|of| of(one())),
    );
    for count in [1, 2, 3, 5] {
        reasons.extend([
            WinsGame { moves: count },
            WinsPiece { moves: count },
            Advances { rows: count },
        ]);
        reasons
            .extend([LeadsToKing { moves: count + 1 }, Gains { gives: count - 1, takes: count }]);
    }
    reasons
}

fn judgements() -> impl Iterator<Item = Judgement> {
    let mistake = |fault, better| {
        Judgement::Mistake(Mistake {
            is_blunder: true,
            loses_the_game: true,
            fault,
            better,
            better_line: Vec::new(),
            good_moves: Vec::new(),
        })
    };
    let slips = all().flat_map(|slip| [None, Some(one())].map(|answer| Fault::Slip(slip, answer)));
    let faults = slips.chain([Fault::TooDeep]).chain(all().map(Fault::Allows));
    let missed = all().map(move |better| mistake(Fault::MissesAChance, better));
    all().map(Judgement::Fine).chain(faults.map(move |fault| mistake(fault, one()))).chain(missed)
}

fn file_errors() -> Vec<FileError> {
    use FileError::*;
    vec![
        Unreadable(one(), one()),
        Folder(one()),
        Garbled(one(), "Zo?".into()),
        WhichSheet(one(), vec!["CM1".into(), "CM2".into()]),
        Unwritable(one(), one()),
        WhichColumn(one(), all().collect()),
        NoGames(one()),
        TooManyGames(one(), 500),
        PipeTooLong(one(), 128),
        NoSuchGame { file: one(), number: 9, last: 3 },
        BadGame(one(), None, one()),
        BadGame(one(), Some(2), one()),
    ]
}

fn errors() -> Vec<Error> {
    use Error::*;
    let mut errors = vec![
        TooLong,
        TooDeep,
        InUse,
        NoEvening,
        Missing(one()),
        ChangedSince(one()),
        NoFolder(one()),
        NoData(one()),
        NotMoved(one(), one()),
        UnknownLine(one(), 3),
        CutShort(one()),
    ];
    errors.extend(all().map(|cause| NotSaved(Stored::Game, cause)));
    let others =
        [Stored::Study, Stored::Problem, Stored::Setting, Stored::Progress, Stored::Evening];
    errors.extend(others.map(|what| NotSaved(what, one())));
    let damages = [
        Damage::Unreadable(one()),
        Damage::Pdn(one()),
        Damage::Line(3),
        Damage::Encoding(3),
        Damage::NoGame,
        Damage::SeveralGames,
        Damage::Newer,
        Damage::Foreign,
        Damage::Study,
        Damage::Tag("Clocks"),
    ];
    errors.extend(damages.map(|damage| Skipped(one(), damage)));
    let faults = [
        ClubFault::NamedTwice(one()),
        ClubFault::TooFew(1),
        ClubFault::TooManyRounds,
        ClubFault::NothingToUndo,
        ClubFault::HasPlayed(one()),
        ClubFault::OtherResult(2),
        ClubFault::TwoChildren(one(), one()),
        ClubFault::TooMany(65),
        ClubFault::NoSuchGame(9),
        ClubFault::NoSuchPlayer(one()),
    ];
    errors.extend(faults.map(Club));
    errors
}

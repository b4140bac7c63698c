//! Setting up a position.

use std::mem;

use checkers::{
    Cell, Game, Illegal, Piece, Position, Rank, Rules, Side, Square, engine::Level, pdn::Tree,
};

use crate::{
    app::{
        Action, Binding, Board, Controller, Gesture, Key, NextGame, Origin, Page, Remark, Replay,
        Screen, SetupAction, Shared, Shown, Target,
        list::following,
        menu,
        move_entry::{Heading, one_square},
        other_rules,
    },
    coach::{self, Finding, GameState, Job},
    model::{Computer, Players},
    text::{Message, Subject, Word},
};

const PIECES: [Piece; 4] = [
    Piece { side: Side::Black, rank: Rank::Man },
    Piece { side: Side::Black, rank: Rank::King },
    Piece { side: Side::White, rank: Rank::Man },
    Piece { side: Side::White, rank: Rank::King },
];

pub struct Setup {
    /// With no moves.
    game: Game,
    cursor: Cell,
    /// What each change replaced, the latest last.
    earlier: Vec<Game>,
    /// The players and the clock, if the New game form led here.
    next_game: Option<NextGame>,
    /// The position that is to be kept as a problem, while the coach looks for its solution.
    to_keep: Option<GameState>,
}

impl Setup {
    pub fn new(shown: &Game, next_game: Option<NextGame>) -> Self {
        let cursor = Square::new(15).map(Square::cell).unwrap_or_default();
        let rules = next_game.as_ref().map_or(shown.rules(), |next| next.rules);
        Self {
            game: Game::from_position(rules, shown.position()),
            cursor,
            earlier: Vec::new(),
            next_game,
            to_keep: None,
        }
    }

    /// Every change comes through here, so that it can be undone.
    fn replace(&mut self, rules: Rules, position: Position) {
        let game = Game::from_position(rules, position);
        if game != self.game {
            self.to_keep = None;
            self.earlier.push(mem::replace(&mut self.game, game));
        }
    }

    fn undo(&mut self, shared: &mut Shared) {
        if let Some(game) = self.earlier.pop() {
            self.game = game;
            shared.tell(Message::TakenBack);
        }
    }

    fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position = self.game.position();
        Square::all().filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    fn set(
        &mut self,
        turn: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
        shared: &mut Shared,
    ) {
        match Position::new(turn, pieces) {
            Ok(position) => self.replace(self.game.rules(), position),
            Err(_) => shared.warn(Message::TwelveAtMost),
        }
    }

    /// Gives the cursor's square what `choose` makes of the piece that is there.
    fn change(
        &mut self,
        shared: &mut Shared,
        choose: impl FnOnce(Position, Square) -> Option<Piece>,
    ) {
        let position = self.game.position();
        let Ok(square) = self.cursor.square() else {
            return shared.warn(Message::Illegal(Illegal::LightSquare, position));
        };
        let piece = choose(position, square);
        let pieces = self
            .pieces()
            .filter(|&(other, _)| other != square)
            .chain(piece.map(|piece| (square, piece)));
        self.set(position.turn(), pieces, shared);
        if shared.notice.is_empty() && self.game.position().piece_at(square) != piece {
            shared.tell(Message::CrownedOnTheFarRow);
        }
    }

    /// Goes round the pieces that can stand there, and the empty square.
    fn cycle(&mut self, shared: &mut Shared) {
        self.change(shared, |position, square| {
            let here = position.piece_at(square);
            let has_room = |side| {
                position.pieces(side).len() < 12 || here.is_some_and(|piece| piece.side == side)
            };
            let can_stand = |piece: &Piece| {
                has_room(piece.side)
                    && (piece.rank == Rank::King || coach::rows_to_go(square, piece.side) > 0)
            };
            let fitting: Vec<_> = PIECES.into_iter().filter(can_stand).collect();
            // With no room for any, the refusal says so.
            if fitting.is_empty() { Some(PIECES[1]) } else { following(&fitting, here) }
        });
    }

    /// A man, and then on the same key a king.
    fn place(&mut self, side: Side, shared: &mut Shared) {
        self.change(shared, |position, square| {
            let man = Piece { side, rank: Rank::Man };
            Some(if position.piece_at(square) == Some(man) {
                Piece { side, rank: Rank::King }
            } else {
                man
            })
        });
    }

    /// Why it cannot be played, if it cannot.
    fn fault(&self) -> Option<Message> {
        let position = self.game.position();
        let bare = Side::BOTH.into_iter().find(|&side| position.pieces(side).is_empty());
        bare.map(Message::NeedsAPiece)
            .or_else(|| self.game.outcome().map(|_| Message::CannotMove(position.turn())))
    }

    fn play(&self, computer: Option<Computer>, shared: &mut Shared) {
        let mut next = self.next_game.clone().unwrap_or_default();
        next.seat(computer.or(next.players.computer));
        shared.go(Action::begin(next.session_from(self.game.clone()), Message::GoodLuck));
    }

    fn study(&mut self, shared: &mut Shared) {
        let tree = Tree::new(self.game.rules(), self.game.position());
        shared.open(Replay::new(tree, Players::default(), Origin::SetUp));
    }

    fn editing(&self) -> Vec<Binding> {
        let (turn, rules) = (self.game.position().turn(), self.game.rules());

        let placing = |side, letter| {
            Binding::new(Message::Place(side), SetupAction::Place(side)).letter(letter)
        };
        vec![
            Binding::label(Message::KeyArrows, Message::MoveTheCursor).in_help(),
            Binding::new(Message::Piece, SetupAction::Cycle)
                .key(Key::Enter)
                .in_footer()
                .help_as(Message::NextKindOfPiece),
            placing(Side::Black, 'b'),
            placing(Side::White, 'w'),
            Binding::new(Message::Remove, SetupAction::Remove)
                .letter('x')
                .key(Key::Backspace)
                .in_footer(),
            Binding::new(Message::Undo, SetupAction::Undo)
                .letter('u')
                .word(Word::Undo)
                .in_footer()
                .choice_on(Page::Screen)
                .only_if(!self.earlier.is_empty(), Message::NothingToUndo),
            Binding::new(Message::FirstMover(turn), SetupAction::OtherTurn)
                .with_previous(SetupAction::OtherTurn)
                .letter('m')
                .choice_on(Page::Screen),
            Binding::new(Message::RulesName(rules), SetupAction::OtherRules)
                .with_previous(SetupAction::OtherRules)
                .letter('r')
                .choice_on(Page::Screen),
            Binding::new(Message::ClearTheBoard, SetupAction::Clear).letter('c').in_menu(),
            Binding::new(Message::UsualStart, SetupAction::UsualStart).in_menu(),
        ]
    }
}

impl Screen for Setup {
    fn subject(&self) -> Subject {
        Subject::Position
    }

    fn shown(&self) -> Shown<'_> {
        Shown::Board
    }
}

impl Controller for Setup {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let level =
            shared.next_game.players.computer.map_or(Level::Master, |computer| computer.level);
        let computer = Computer { side: !self.game.position().turn(), level };
        let uses = [
            Binding::new(Message::PlayIt, SetupAction::Play(None))
                .letter('p')
                .in_footer_as(Message::PlayMove)
                .word(Word::Play),
            Binding::new(Message::PlayTheComputer, SetupAction::Play(Some(computer)))
                .word(Word::Computer),
            Binding::new(Message::StudyIt, SetupAction::Study).letter('s').word(Word::Study),
            Binding::new(Message::KeepAsAProblem, SetupAction::Keep).word(Word::Keep),
        ];
        let fault = self.fault();
        let mut bindings = Vec::new();
        let checked = |binding: Binding| {
            binding
                .in_menu()
                .keeping_its_place(true)
                .only_if(fault.is_none(), fault.clone().unwrap_or(Message::NotNow))
        };
        bindings.extend(uses.map(checked));
        bindings.extend(self.editing());
        bindings.push(menu::turn_the_board());
        bindings.extend(menu::bindings(Subject::Position, shared));
        bindings
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let Action::Setup(action) = action else { return };
        let (turn, rules) = (self.game.position().turn(), self.game.rules());
        match action {
            SetupAction::Cycle => self.cycle(shared),
            SetupAction::Place(side) => self.place(side, shared),
            SetupAction::Remove => self.change(shared, |_, _| None),
            SetupAction::Undo => self.undo(shared),
            SetupAction::OtherTurn => self.set(!turn, self.pieces(), shared),
            SetupAction::OtherRules => self.replace(other_rules(rules), self.game.position()),
            SetupAction::Clear => self.set(turn, [], shared),
            SetupAction::UsualStart => self.replace(rules, Position::START),
            SetupAction::Play(computer) => self.play(computer, shared),
            SetupAction::Study => self.study(shared),
            SetupAction::Keep => self.to_keep = Some(GameState::of(&self.game)),
        }
    }

    fn board(&self, shared: &Shared) -> Option<Board<'_>> {
        Some(Board {
            title: Some(Message::SetUp),
            editing: Some(self.cursor),
            ..Board::new(&self.game, shared)
        })
    }

    fn remarks(&self, _: &Shared) -> Vec<Remark> {
        let fen = Remark::news(Message::Quoted(self.game.position().to_string()));
        vec![self.fault().map_or(Remark::plain(Message::PressWhenSetUp), Remark::warning), fen]
    }

    fn press(&mut self, key: Key, shared: &mut Shared) {
        if let Some(arrow) = Heading::of_key(key) {
            self.cursor = one_square(self.cursor, arrow, shared.is_turned);
        }
    }

    fn job(&self) -> Option<Job> {
        self.to_keep.filter(|&state| state == GameState::of(&self.game)).map(Job::WinningLine)
    }

    fn take_finding(&mut self, finding: Finding, shared: &mut Shared) {
        let Finding::WinningLine(solution) = finding else { return };
        self.to_keep = None;
        let mut game = self.game.clone();
        if solution.is_some_and(|solution| game.play_all(solution).is_ok()) {
            shared.keep_problem(game);
        } else {
            self.study(shared);
            shared.tell(Message::EnterTheSolution);
        }
    }

    /// A FEN, alone or in its tag.
    fn paste(&mut self, text: &str, shared: &mut Shared) {
        match text.split('"').nth(1).unwrap_or(text).parse() {
            Ok(position) => self.replace(self.game.rules(), position),
            Err(fault) => shared.warn(Message::BadFen(fault)),
        }
    }

    fn point(&mut self, gesture: Gesture, shared: &mut Shared) {
        if let Gesture::Press(Target::Square(cell)) = gesture {
            self.cursor = cell;
            shared.go(SetupAction::Cycle);
        }
    }
}

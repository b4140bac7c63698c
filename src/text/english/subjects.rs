//! What each screen is called, and what it is for.

use crate::text::Subject;

pub fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Game => "This game",
        Subject::Replay => "This replay",
        Subject::Review => "This review",
        Subject::Lesson => "This lesson",
        Subject::Puzzle => "This puzzle",
        Subject::Ending => "This ending",
        Subject::Demo => "Show me",
        Subject::Position => "This position",
        Subject::Evening => "This evening",
        Subject::RollCall => "New evening",
        Subject::GameList => "List of games",
    }
}

pub fn about(subject: Subject) -> &'static str {
    match subject {
        Subject::Game => "Take turns to choose a piece, and then where it goes.",
        Subject::Replay => {
            "Step through a game with Left and Right. To try another move, press Space or type it: the game itself stays as it was."
        }
        Subject::Review => {
            "The coach shows the moves that turned the game: ? is a mistake, ?? a big one, and ! a fine move. At a mistake, press Enter and look for a better move."
        }
        Subject::Lesson => {
            "Each lesson shows one rule. Do what the sentence beside the board asks. A wrong move does no harm."
        }
        Subject::Puzzle => {
            "Find the move that the sentence asks for. A wrong try is played out and taken back, and then you try again."
        }
        Subject::Ending => {
            "Reach the aim against the best defence. After each move you are told whether it is nearer."
        }
        Subject::Demo => "The moves are played for you to watch. Your own game does not change.",
        Subject::Position => {
            "Put pieces on the dark squares to make a position. Then play it, study it or keep it as a problem."
        }
        Subject::Evening => {
            "Each line is one game of the round. Choose a game to enter its result, or play it here. The standings add up the points."
        }
        Subject::RollCall => {
            "Type each player's name and press Enter, or tick those who are known. Then choose Start."
        }
        Subject::GameList => {
            "Choose a game to go on with it or to replay it. Type part of a name or a date to find one."
        }
    }
}

//! What a screen is about, which names its page of the menu and chooses its help.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game,
    Replay,
    Review,
    Lesson,
    Puzzle,
    Ending,
    Demo,
    Position,
    Evening,
    RollCall,
    GameList,
}

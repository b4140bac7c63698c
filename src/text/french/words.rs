//! The game in words alone: what a player types, and moves and positions as sentences.

use checkers::{Move, Position, Side};

use super::{all, colour, counted};
use crate::text::Word;

/// The first is the one that the help gives.
pub fn spellings(word: Word) -> &'static [&'static str] {
    match word {
        Word::Board => &["damier"],
        Word::Moves => &["coups"],
        Word::History => &["historique"],
        Word::Undo => &["annuler"],
        Word::Redo => &["rétablir", "retablir"],
        Word::Draw => &["nulle"],
        Word::Resign => &["abandonner", "abandon"],
        Word::BlackResigns => &["abandon noirs"],
        Word::WhiteResigns => &["abandon blancs"],
        Word::Pause => &["pause"],
        Word::Hint => &["indice"],
        Word::Review => &["analyse"],
        Word::Next => &["suivant", "suivante"],
        Word::Play => &["jouer"],
        Word::Learn => &["apprendre"],
        Word::Leave => &["retour"],
        Word::Show => &["voir"],
        Word::Better => &["mieux"],
        Word::Point => &["moment"],
        Word::Puzzles => &["exercices"],
        Word::Club => &["club"],
        Word::Standings => &["classement"],
        Word::Sheet => &["feuille"],
        Word::Stop => &["finir"],
        Word::Other => &["variante"],
        Word::Main => &["principale"],
        Word::Note => &["note"],
        Word::Mark => &["marque"],
        Word::Promote => &["remonter"],
        Word::Delete => &["effacer"],
        Word::Keep => &["garder"],
        Word::Setup => &["placer"],
        Word::Study => &["étudier", "etudier"],
        Word::Computer => &["ordinateur"],
        Word::Endings => &["finales"],
        Word::Language => &["langue"],
        Word::Yes => &["oui", "o"],
        Word::No => &["non"],
        Word::Help => &["aide", "règles", "regles"],
        Word::Quit => &["quitter"],
    }
}

pub fn meaning(word: Word) -> &'static str {
    match word {
        Word::Board => "où sont les pièces",
        Word::Moves => "ce qu'on peut jouer",
        Word::History => "ce qui a été joué",
        Word::Undo => "reprendre un coup",
        Word::Redo => "le rejouer",
        Word::Draw => "proposer ou réclamer la nulle",
        Word::Resign => "abandonner la partie",
        Word::BlackResigns => "les Noirs abandonnent, même hors de leur tour",
        Word::WhiteResigns => "les Blancs abandonnent, même hors de leur tour",
        Word::Pause => "arrêter ou relancer la pendule",
        Word::Hint => "une pièce à jouer ; une deuxième fois, son coup",
        Word::Review => "les moments clés d'une partie finie",
        Word::Next => {
            "la partie ou la leçon suivante, ou le coup suivant d'une partie qu'on revoit"
        }
        Word::Play => "jouer à partir de cette position",
        Word::Learn => "de courtes leçons sur les règles",
        Word::Leave => "revenir à ta partie",
        Word::Show => "montrer la suite d'un indice ou d'un moment de l'analyse",
        Word::Better => "ce qui valait mieux qu'une erreur",
        Word::Point => "le moment suivant de l'analyse",
        Word::Puzzles => "des positions à résoudre",
        Word::Club => "la soirée du club",
        Word::Standings => "le classement, ou retour à la ronde",
        Word::Sheet => "enregistrer une feuille à imprimer",
        Word::Stop => "finir la soirée, ou la reprendre",
        Word::Other => "l'autre variante ici",
        Word::Main => "revenir d'une variante à la partie",
        Word::Note => "écrire une note sur ce coup",
        Word::Mark => "la marque suivante pour ce coup",
        Word::Promote => "remonter cette variante",
        Word::Delete => "effacer cette variante",
        Word::Keep => "garder la position comme problème",
        Word::Setup => "placer une position",
        Word::Study => "étudier cette position",
        Word::Computer => "jouer cette position contre l'ordinateur",
        Word::Endings => "des finales pour s'entraîner",
        Word::Language => "passer à la langue suivante",
        Word::Yes => "accepter",
        Word::No => "refuser",
        Word::Help => "les règles et ces mots",
        Word::Quit => "arrêter ; la partie est enregistrée",
    }
}

pub fn played(before: Position, played: Move) -> String {
    let noun = |square| if before.kings().contains(square) { "la dame" } else { "le pion" };
    let (side, piece) = (colour(before.turn()), noun(played.from()));
    let path: Vec<_> = played.path().map(|square| square.to_string()).collect();
    let path = path.join(" à ");
    let taken = all(played.captured().iter().map(|square| format!("{} en {square}", noun(square))));
    match (played.is_jump(), before.crowns(played)) {
        (false, false) => format!("Les {side} déplacent {piece} de {path}."),
        (false, true) => format!("Les {side} déplacent le pion de {path}, et il devient dame."),
        (true, false) => format!("Les {side} font sauter {piece} de {path}, et prennent {taken}."),
        (true, true) => {
            format!("Les {side} font sauter le pion de {path}, prennent {taken}, et font une dame.")
        }
    }
}

pub fn pieces(position: Position, side: Side) -> String {
    let pieces = position.pieces(side);
    let groups = [
        ("un pion", "des pions", pieces - position.kings()),
        ("une dame", "des dames", pieces & position.kings()),
    ];
    let groups = groups.into_iter().filter(|(.., squares)| !squares.is_empty()).map(
        |(one, many, squares)| {
            format!("{} en {}", if squares.len() == 1 { one } else { many }, all(squares.iter()))
        },
    );
    let groups = groups.collect::<Vec<_>>().join(" ; ");
    match pieces.len() {
        0 => format!("Les {} n'ont plus de pièces.", colour(side)),
        count => format!("Les {} ont {} : {groups}.", colour(side), counted(count, "pièce")),
    }
}

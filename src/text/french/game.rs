//! Players, results and refusals.

use checkers::{
    Claim, DrawReason, Illegal, Outcome, Position, Rules, Side, WinReason, engine::Level,
};

use super::{counted, either};
use crate::{
    model::{Player, Status, Theme},
    text::{isolated, shortened},
};

pub fn colour(side: Side) -> &'static str {
    if side == Side::Black { "Noirs" } else { "Blancs" }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => "débutant",
        Level::Easy => "facile",
        Level::Medium => "moyen",
        Level::Hard => "difficile",
        _ => "maître",
    }
}

pub fn called(player: &Player) -> String {
    match player {
        Player::Named(name) => isolated(name.as_str()),
        Player::Computer(level) => format!("Ordinateur ({})", level_name(*level)),
        Player::Unnamed(side) => colour(*side).into(),
    }
}

pub fn briefly(player: &Player) -> String {
    player.name().map_or_else(|| called(player), shortened)
}

pub fn status_words(status: Status) -> String {
    match status {
        Status::ToMove(side) => format!("Aux {} de jouer", colour(side)),
        Status::Won(side) => format!("Les {} gagnent", colour(side)),
        Status::Drawn => "Partie nulle".into(),
    }
}

pub fn ending(outcome: Outcome, loser: Option<&Player>) -> String {
    match outcome {
        Outcome::Win { winner, reason } => {
            let loser = |one, many| doing(loser.unwrap_or(&Player::Unnamed(!winner)), one, many);
            match reason {
                WinReason::NoPieces => format!("{} plus de pièces.", loser("n'a", "n'ont")),
                WinReason::Blocked => format!("{}.", loser("ne peut plus jouer", "sont bloqués")),
                WinReason::Resigned => format!("{} abandonné.", loser("a", "ont")),
                WinReason::OutOfTime => format!("{} plus de temps.", loser("n'a", "n'ont")),
                _ => format!("{} perdu.", loser("a", "ont")),
            }
        }
        Outcome::Draw(DrawReason::Agreed) => "Les deux joueurs sont d'accord.".into(),
        Outcome::Draw(DrawReason::Claimed(claim)) => format!("Nulle réclamée : {}.", ground(claim)),
        Outcome::Draw(_) => "Personne n'a gagné.".into(),
    }
}

pub fn ground(claim: Claim) -> &'static str {
    match claim {
        Claim::Repetition => "trois fois la même position",
        Claim::FortyMoves => "40 coups chacun sans progrès",
    }
}

pub fn score(wins: u16, draws: u16) -> String {
    match draws {
        0 => counted(wins.into(), "victoire"),
        _ => format!("{}, {}", counted(wins.into(), "gain"), counted(draws.into(), "nulle")),
    }
}

pub fn rules_name(rules: Rules) -> &'static str {
    if rules == Rules::English { "Règles anglaises" } else { "Une prise par tour" }
}

pub fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Wood => "bois",
        Theme::Green => "vert",
        Theme::HighContrast => "contrasté",
    }
}

pub fn refusal(why: Illegal, position: Position) -> String {
    let (ours, theirs) = (colour(position.turn()), colour(!position.turn()));
    match why {
        Illegal::OpponentsPiece(_) => {
            format!("Cette pièce est aux {theirs}. C'est aux {ours} de jouer.")
        }
        Illegal::JumpCompulsory => format!(
            "La prise est obligatoire. Tu peux prendre, donc tu dois le faire : saute depuis {}.",
            either(position.jumpers().iter())
        ),
        _ => broken_rule(why),
    }
}

/// With no position to go by, as in a file.
pub fn broken_rule(why: Illegal) -> String {
    match why {
        Illegal::NoPiece(square) => format!("Il n'y a pas de pièce en {square}."),
        Illegal::OpponentsPiece(square) => format!("La pièce en {square} est à l'autre joueur."),
        Illegal::Blocked(_) => "Cette pièce est bloquée : elle ne peut aller nulle part.".into(),
        Illegal::LightSquare => "Les pièces restent sur les cases sombres.".into(),
        Illegal::NotDiagonal => "Les pièces vont en diagonale, de coin en coin.".into(),
        Illegal::TooFar => "Trop loin. Avance d'une case, ou saute par-dessus une pièce.".into(),
        Illegal::Backward => "Seule une dame peut reculer.".into(),
        Illegal::Occupied(square) => {
            format!("La case {square} est occupée. Choisis une case vide.")
        }
        Illegal::JumpsOwnPiece => "Tu ne peux pas sauter par-dessus ta propre pièce.".into(),
        Illegal::JumpCompulsory => "La prise est obligatoire.".into(),
        Illegal::OneJumpATurn => {
            "Une seule prise par tour. Ensuite, c'est à l'autre de jouer.".into()
        }
        Illegal::JumpMustGoOn(square) => {
            format!("La prise doit continuer : saute encore depuis {square}.")
        }
        Illegal::CrowningEndsTurn => "Quand un pion devient dame, le tour est fini.".into(),
        Illegal::Ambiguous(one, other) => format!("Par quel chemin ? Tape {one} ou {other}."),
        Illegal::GameOver => "La partie est finie.".into(),
        Illegal::NoClaim => "On ne peut pas réclamer la nulle maintenant.".into(),
        _ => "Ce n'est pas permis.".into(),
    }
}

pub fn drawn(draws: u16) -> String {
    counted(draws.into(), "nulle")
}

/// A name takes a singular verb, and a colour a plural.
pub fn doing(player: &Player, one: &str, many: &str) -> String {
    match player {
        Player::Unnamed(side) => format!("Les {} {many}", colour(*side)),
        _ => format!("{} {one}", briefly(player)),
    }
}

pub fn to(player: &Player) -> String {
    match player {
        Player::Unnamed(side) => format!("aux {}", colour(*side)),
        _ => format!("à {}", briefly(player)),
    }
}

pub fn ask_resign(player: &Player) -> String {
    match player {
        Player::Unnamed(side) => {
            format!("Tu as les {}. Veux-tu abandonner cette partie ?", colour(*side))
        }
        _ => format!("{}, veux-tu abandonner cette partie ?", briefly(player)),
    }
}

pub fn ask_draw([offering, asked]: &[Player; 2]) -> String {
    let offer = doing(offering, "propose", "proposent");
    match asked {
        Player::Unnamed(side) => {
            format!("{offer} la nulle. Les {} sont-ils d'accord ?", colour(*side))
        }
        _ => format!("{offer} la nulle. {}, es-tu d'accord ?", briefly(asked)),
    }
}

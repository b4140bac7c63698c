//! Why a move is good or bad.

use checkers::{Move, Side, engine::Solution};

use super::{all, colour, counted};
use crate::coach::{Advice, Drill, Fault, Harm, Judgement, Motif, Reason, Slip, TurningPoint};

pub fn because(advice: Advice, side: Side) -> String {
    match advice.reason {
        Reason::OnlyMove => "C'est le seul coup.".into(),
        Reason::Avoids { rival, harm, has_equals: true } => {
            format!("Il y a d'autres bons coups. {}", warning(rival, harm, !side))
        }
        Reason::Avoids { rival, harm, has_equals: false } => warning(rival, harm, !side),
        reason => format!("Ce coup {}.", effect(reason)),
    }
}

fn warning(rival: Move, harm: Harm, other: Side) -> String {
    let other = colour(other);
    match harm {
        Harm::Taken => format!("Si tu joues {rival}, les {other} prennent ta pièce."),
        Harm::LosesPiece(answer) => {
            format!("Si tu joues {rival}, les {other} gagnent au moins une pièce par {answer}.")
        }
        Harm::LosesGame(answer) => {
            format!("Si tu joues {rival}, les {other} gagnent la partie par {answer}.")
        }
        Harm::LeavesBackRow => {
            format!("Évite {rival} : ta rangée du fond empêche l'autre de faire dame.")
        }
        Harm::GoesToEdge => format!("Évite {rival} : au bord, une pièce a moins de coups."),
    }
}

/// What a move does, to follow its name.
fn effect(reason: Reason) -> String {
    match reason {
        Reason::WinsGame { moves: 1 } => "gagne la partie".into(),
        Reason::WinsGame { moves } => format!("gagne la partie en {moves} coups"),
        Reason::Gains { gives: 0, takes } => {
            format!("prend {} sans rien perdre", counted(takes, "pièce"))
        }
        Reason::Gains { gives, takes } => {
            format!("donne {} et en prend {takes}", counted(gives, "pièce"))
        }
        Reason::Fork(squares) => {
            format!("attaque {} à la fois, et gagne une pièce", all(squares.iter()))
        }
        Reason::Trap(square) => format!("attaque la pièce en {square}, et en gagne une à coup sûr"),
        Reason::WinsPiece { moves } => format!("gagne une pièce en {}", counted(moves, "coup")),
        Reason::Crowns => "fait une dame".into(),
        Reason::LeadsToKing { moves } => {
            format!("fait une dame en {moves} coups au plus, à coup sûr")
        }
        Reason::TakesBack(square) => format!("reprend une pièce, celle en {square}"),
        Reason::Saves(square) => format!("sauve la pièce attaquée en {square}"),
        Reason::Threatens(square) => format!("menace de prendre la pièce en {square}"),
        Reason::Swaps { is_ahead: true } => {
            "échange des pièces : c'est bon quand on en a davantage".into()
        }
        Reason::Swaps { is_ahead: false } => "fait un échange égal".into(),
        Reason::BacksUp(square) => format!("soutient par-derrière la pièce en {square}"),
        Reason::TakesCentre => "prend le centre, où une pièce a le plus de place".into(),
        Reason::ReachesDoubleCorner => {
            "atteint le double coin, où une dame est dure à attraper".into()
        }
        Reason::Approaches(square) => format!("rapproche la dame de la pièce en {square}"),
        Reason::Advances { rows } => {
            format!("amène un pion à {} de faire dame", counted(rows, "rangée"))
        }
        Reason::CannotSaveAll => {
            "résiste le mieux, mais une pièce est perdue de toute façon".into()
        }
        Reason::KeepsTheWin => "garde la victoire".into(),
        Reason::KeepsTheDraw => "garde la nulle".into(),
        Reason::LosesNothing => "ne perd rien au bout du compte".into(),
        Reason::OnlyMove | Reason::Avoids { .. } | Reason::Unclear => {
            "est le meilleur que je trouve".into()
        }
    }
}

pub fn it_allows(other: Side, answer: Advice) -> String {
    format!("Les {} répondent {}, qui {}.", colour(other), answer.best, effect(answer.reason))
}

pub fn judgement(point: &TurningPoint) -> String {
    match &point.judgement {
        Judgement::Fine(reason) => format!("Bien trouvé ! Ce coup {}.", effect(*reason)),
        Judgement::Mistake(mistake) => match (mistake.fault, mistake.better.reason) {
            (Fault::Slip(slip, None), _) => slipped(slip).into(),
            (Fault::Slip(slip, Some(answer)), _) => {
                format!("{} {}", slipped(slip), it_allows(!point.mover, answer))
            }
            (Fault::TooDeep, _) => {
                "La partie bascule ici, même si cela ne se voit que plus tard.".into()
            }
            (Fault::Allows(answer), _) => it_allows(!point.mover, answer),
            (Fault::MissesAChance, Reason::WinsGame { .. }) => {
                "On pouvait gagner la partie.".into()
            }
            (Fault::MissesAChance, Reason::Crowns | Reason::LeadsToKing { .. }) => {
                "On pouvait faire une dame.".into()
            }
            (Fault::MissesAChance, _) => "On pouvait gagner une pièce.".into(),
        },
    }
}

pub fn better_was(better: Advice) -> String {
    format!("Il valait mieux jouer {}, qui {}.", better.best, effect(better.reason))
}

pub fn task(theme: Motif, moves: usize) -> String {
    match theme {
        Motif::Capture if moves == 1 => "Prends la bonne pièce.".into(),
        Motif::Finish => format!("Gagne la partie en {}.", counted(moves, "coup")),
        _ => format!("Gagne une pièce en {}.", counted(moves, "coup")),
    }
}

pub fn idea(theme: Motif) -> &'static str {
    match theme {
        Motif::Capture => "Indice : après chaque prise, l'autre peut-il reprendre ?",
        Motif::Fork => "Indice : attaque deux pièces à la fois.",
        Motif::Trap => "Indice : attaque une pièce qui ne peut pas fuir.",
        Motif::Sacrifice => "Indice : donne une pièce, pour en reprendre davantage.",
        Motif::Finish => "Indice : ne laisse aucun coup à l'autre.",
    }
}

pub fn slipped(slip: Slip) -> &'static str {
    match slip {
        Slip::Win => "Ce coup a laissé échapper la victoire.",
        Slip::Draw => "Ce coup a laissé échapper la nulle.",
    }
}

pub fn certain(solution: Solution) -> String {
    let moves = |plies: u16| usize::from(plies.div_ceil(2));
    match solution {
        Solution::Win(plies) => format!("Tu peux gagner en {}.", counted(moves(plies), "coup")),
        Solution::Draw => "Sans erreur, c'est partie nulle.".into(),
        Solution::Loss(plies) => {
            format!("Si l'autre joue juste, tu perds en {}.", counted(moves(plies), "coup"))
        }
    }
}

pub fn drill(drill: Drill) -> &'static str {
    match drill {
        Drill::TwoKings => {
            "Approche tes dames et pousse l'autre au bord. En donner une peut la piéger."
        }
        Drill::OutOfTheCorner => {
            "Entre dans le double coin pour en chasser la dame, puis piège-la avec ton autre dame."
        }
        Drill::IntoTheCorner => {
            "Atteins un double coin (1, 5, 28 ou 32) : une dame seule n'y peut rien."
        }
        Drill::HoldTheDraw => {
            "Avant chaque coup, regarde : une de tes pièces risque-t-elle d'être piégée ?"
        }
        Drill::Race => "Fais d'abord une dame, puis reviens derrière les pions blancs.",
        Drill::ThreeKings => {
            "Garde tes dames ensemble, et échanges-en une. Deux dames battent une dame."
        }
    }
}

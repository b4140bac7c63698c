//! What each lesson says.

use crate::{coach::Skill, text::Script};

pub fn script(skill: Skill) -> Script {
    let [rule, task, praise] = match skill {
        Skill::Step => [
            "Un pion avance d'une case en diagonale.",
            "Avance ton pion noir d'une case.",
            "Voilà un coup !",
        ],
        Skill::Jump => [
            "On prend une pièce en sautant par-dessus.",
            "Saute par-dessus le pion blanc à côté du tien.",
            "Pris ! La pièce sautée quitte le damier.",
        ],
        Skill::CompulsoryJump => [
            "Si tu peux prendre, tu dois le faire.",
            "Trouve le seul pion qui peut jouer.",
            "C'est ça. Les autres devaient attendre.",
        ],
        Skill::OneJump => [
            "Une prise termine ton tour.",
            "Saute une fois, et regarde.",
            "Une seule prise par tour : tu pourrais continuer, mais c'est aux Blancs.",
        ],
        Skill::MultipleJump => [
            "Une pièce saute tant qu'elle peut.",
            "Prends deux pions, un saut à la fois.",
            "Deux en un seul tour !",
        ],
        Skill::Crown => [
            "Sur la dernière rangée, un pion devient dame.",
            "Amène un pion sur la dernière rangée.",
            "Le voilà couronné : c'est une dame !",
        ],
        Skill::KingGoesBack => [
            "Une dame peut aussi reculer.",
            "Ramène ta dame vers ton camp.",
            "C'est ce qui rend une dame si forte.",
        ],
        Skill::WinByCapture => [
            "Prends la dernière pièce, et tu gagnes.",
            "Saute en arrière avec ta dame.",
            "Les Blancs n'ont plus de pièces. Tu gagnes !",
        ],
        Skill::WinByBlocking => [
            "Tu gagnes aussi si l'autre ne peut plus jouer.",
            "Empêche le pion blanc d'avancer et de sauter.",
            "Les Blancs ne peuvent plus jouer. Tu gagnes !",
        ],
        Skill::TrapTrick => [
            "Les Blancs aussi doivent prendre : profites-en.",
            "Avance pour obliger les Blancs à te prendre.",
            "Tu as donné un pion et gagné : le dernier pion blanc est bloqué.",
        ],
        Skill::TwoForOneTrick => [
            "Les Blancs aussi doivent prendre : profites-en.",
            "Donne un pion, puis prends-en deux.",
            "Deux pour un ! Cherche ce coup dans tes parties.",
        ],
    };
    Script { rule, task, praise }
}

pub fn wrong_try(skill: Skill) -> &'static str {
    match skill {
        Skill::Crown => "Ce pion est loin de devenir dame. Essaie celui en 26.",
        Skill::KingGoesBack => "Ça, c'est avancer. Essaie 18 ou 19.",
        Skill::WinByBlocking => {
            "Les Blancs pourraient encore jouer. Occupe la case 8, et garde un pion en 3."
        }
        Skill::TrapTrick => "Les Blancs iraient où ils veulent. Essaie 14-18.",
        Skill::TwoForOneTrick => "Ce coup ne gagne rien. Essaie 14-17.",
        _ => "C'est permis, mais essaie un autre coup.",
    }
}

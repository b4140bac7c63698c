//! What each screen is called, and what it is for.

use crate::text::Subject;

pub fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Game => "Cette partie",
        Subject::Replay => "Partie à revoir",
        Subject::Review => "Cette analyse",
        Subject::Lesson => "Cette leçon",
        Subject::Puzzle => "Cet exercice",
        Subject::Ending => "Cette finale",
        Subject::Demo => "Démonstration",
        Subject::Position => "Cette position",
        Subject::Evening => "Cette séance",
        Subject::RollCall => "Nouvelle séance",
        Subject::GameList => "Liste des parties",
    }
}

pub fn about(subject: Subject) -> &'static str {
    match subject {
        Subject::Game => "Chacun son tour, choisis une pièce, puis sa case.",
        Subject::Replay => {
            "Avance et recule avec les flèches. Pour essayer un autre coup, appuie sur Espace ou tape-le : la partie ne change pas."
        }
        Subject::Review => {
            "Voici les coups qui ont fait basculer la partie. Une erreur a un point d'interrogation, un beau coup un point d'exclamation. Sur une erreur, appuie sur Entrée et cherche mieux."
        }
        Subject::Lesson => {
            "Chaque leçon montre une règle. Fais ce que demande la phrase à côté du damier. Se tromper n'est pas grave."
        }
        Subject::Puzzle => {
            "Trouve le coup demandé. Un mauvais coup est joué puis repris, et tu peux réessayer."
        }
        Subject::Ending => {
            "Atteins le but contre la meilleure défense. Après chaque coup, tu sais si tu t'en approches."
        }
        Subject::Demo => "Regarde les coups se jouer. Ta partie ne change pas.",
        Subject::Position => {
            "Pose des pièces sur les cases sombres. Ensuite, joue cette position, étudie-la ou garde-la comme problème."
        }
        Subject::Evening => {
            "Chaque ligne est une partie. Choisis-en une pour noter son résultat, ou pour la jouer ici. Le classement additionne les points."
        }
        Subject::RollCall => {
            "Tape chaque prénom puis Entrée, ou coche ceux qui sont connus. Ensuite, commence la séance."
        }
        Subject::GameList => {
            "Choisis une partie pour la reprendre ou la revoir. Tape un bout de prénom ou de date pour la trouver."
        }
    }
}

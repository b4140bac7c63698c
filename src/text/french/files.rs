//! What went wrong with a file.

use std::io::ErrorKind;

use checkers::{
    FenError, RouteError, SetupError,
    pdn::{self, Fault, Warning},
};

use super::game::{broken_rule, colour};
use crate::{
    model::{ClubFault, MOST_PLAYERS},
    store::{Cause, Damage, Error},
    text::{as_sentence, file, isolated},
};

pub fn trouble(error: &Error) -> String {
    as_sentence(failure(error))
}

pub fn failure(error: &Error) -> String {
    match error {
        Error::NotSaved(why) => format!("partie non enregistrée : {}", cause(*why)),
        Error::TooLong => "partie non enregistrée : elle dépasse la limite de 1 Mio".into(),
        Error::ProgressNotSaved(why) => {
            format!("tes progrès n'ont pas été enregistrés : {}", cause(*why))
        }
        Error::NoEvening => "il n'y a pas encore de soirée : checkers club en commence une".into(),
        Error::ClubNotSaved(why) => format!("la soirée n'a pas été enregistrée : {}", cause(*why)),
        Error::StrictGameInPlay => {
            "cette partie est sans indice : on la revoit seulement quand elle est finie".into()
        }
        Error::Club(ClubFault::NamedTwice(name)) => format!(
            "{} figure deux fois : ajoute une lettre pour les distinguer",
            isolated(name.as_str())
        ),
        Error::Club(ClubFault::TooFew(count)) => {
            format!("il faut au moins 2 joueurs, et il y en a {count}")
        }
        Error::Club(ClubFault::TooMany(count)) => {
            format!("{count} joueurs, c'est trop : {MOST_PLAYERS} au plus")
        }
        Error::Club(ClubFault::NoSuchGame(number)) => {
            format!("la soirée n'a pas de partie {number}")
        }
        Error::Club(ClubFault::NoSuchPlayer(name)) => {
            format!("personne ici ne s'appelle {}", isolated(name.as_str()))
        }
        Error::TooDeep => {
            "étude non enregistrée : ses variantes s'emboîtent sur plus de 100 niveaux".into()
        }
        Error::StudyNotSaved(why) => format!("étude non enregistrée : {}", cause(*why)),
        Error::InUse => "cette partie est ouverte dans une autre fenêtre".into(),
        Error::Skipped(name, why) => format!("{} est ignoré : {}", file(name), damage(why)),
        Error::SettingNotSaved(why) => {
            format!("ce réglage n'a pas été enregistré : {}", cause(*why))
        }
        Error::UnknownLine(name, line) => {
            format!("la ligne {line} de {} n'est pas comprise, et reste telle quelle", file(name))
        }
        Error::Unreadable(name, why) => {
            format!("impossible de lire {} : {}", file(name), cause(*why))
        }
        Error::Folder(name) => format!("{} est un dossier, pas un fichier PDN", file(name)),
        Error::NoGames(name) => {
            format!("{} ne contient aucune partie : il est vide, ou n'est pas du PDN", file(name))
        }
        Error::TooManyGames(name, most) => format!(
            "{} a plus de {most} parties, la limite d'une liste : choisis-en une par --game N",
            file(name)
        ),
        Error::PipeTooLong(name, most) => format!(
            "{} dépasse {most} Mio, la limite d'un tube : donne-le comme fichier",
            file(name)
        ),
        Error::NoSuchGame { file: name, number, last } => {
            format!("{} n'a pas de partie {number} : la dernière est la {last}", file(name))
        }
        Error::BadGame(name, Some(number), why) => {
            format!("partie {number} de {} : {}", file(name), pdn_error(why))
        }
        Error::BadGame(name, None, why) => format!("{} : {}", file(name), pdn_error(why)),
    }
}

fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Unreadable(why) => cause(*why),
        Damage::Pdn(why) => pdn_error(why),
        Damage::Line(line) => format!("la ligne {line} est abîmée ou manque"),
        Damage::Study => "c'est une étude".into(),
        Damage::NoGame => "il ne contient aucune partie".into(),
        Damage::SeveralGames => "il contient plusieurs parties".into(),
        Damage::Newer => "il vient d'une version plus récente du jeu".into(),
        Damage::Foreign => "il n'a pas été enregistré ici (checkers open peut le montrer)".into(),
        Damage::Tag(name) => format!("sa balise {name} ne va pas avec le reste"),
    }
}

fn cause(cause: Cause) -> String {
    match cause {
        Cause::System(ErrorKind::NotFound, _) => "le fichier n'existe pas".into(),
        Cause::System(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, _) => {
            "l'accès est refusé".into()
        }
        Cause::System(ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => {
            "le disque est plein".into()
        }
        Cause::System(ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => {
            "un fichier occupe la place du dossier".into()
        }
        Cause::System(ErrorKind::FileTooLarge, _) | Cause::TooLarge => {
            "le fichier est trop gros".into()
        }
        Cause::System(_, Some(code)) => format!("erreur {code} du système"),
        Cause::System(_, None) => "erreur du système".into(),
        Cause::NotAFile => "ce n'est pas un fichier".into(),
        Cause::NotText => "ce n'est pas du texte".into(),
    }
}

pub fn pdn_error(error: &pdn::Error) -> String {
    let fault = match error.fault() {
        Fault::IllegalMove { side, written, reason } => {
            let rule = broken_rule(*reason);
            format!(
                "les {} ne peuvent pas jouer {written}. {}",
                colour(*side),
                rule.trim_end_matches('.')
            )
        }
        Fault::UnreadableMove { reason: RouteError::NoSuchSquare(square), .. } => {
            format!("il n'y a pas de case {square}")
        }
        Fault::UnreadableMove { written, .. } => {
            format!("\"{written}\" n'est pas un coup comme 11-15 ou 15x22")
        }
        Fault::UnreadableTag { written } => {
            format!("la balise {written} ne s'écrit pas [Nom \"valeur\"]")
        }
        Fault::Fen(why) => fen_error(why),
        Fault::Rules(_) => "ces règles sont inconnues : il y a single-jump et english".into(),
        Fault::OtherGameType { value } => {
            format!("c'est un autre jeu (type {value}), pas les dames anglaises")
        }
        Fault::OtherVariant { name } => {
            format!("c'est la variante \"{name}\", pas les dames anglaises")
        }
        Fault::WhiteMovesFirst => {
            "dans ce jeu les Blancs commencent : ce ne sont pas les dames anglaises".into()
        }
        Fault::MidGameSetup => {
            "une nouvelle position en cours de partie (/FEN/) n'est pas acceptée".into()
        }
        Fault::UnclosedNote => "cette { n'est jamais fermée".into(),
        Fault::UnclosedSideLine => "cette ( n'est jamais fermée".into(),
        Fault::TooDeep { limit } => {
            format!("les variantes s'emboîtent sur plus de {limit} niveaux")
        }
        Fault::TooLarge { mebibytes } => {
            format!("cette partie dépasse {mebibytes} Mio : la lecture s'arrête ici")
        }
        Fault::Io { kind, .. } => {
            format!("la lecture s'arrête ici : {}", cause(Cause::System(*kind, None)))
        }
        _ => "cette partie est illisible".into(),
    };
    format!("ligne {} : {fault}", error.line())
}

pub fn fen_error(error: &FenError) -> String {
    match error {
        FenError::NoSuchSquare(square) => {
            format!("FEN incorrecte : \"{square}\" n'est pas une case de 1 à 32")
        }
        FenError::Setup(SetupError::SquareUsedTwice(square)) => {
            format!("FEN incorrecte : la case {square} sert deux fois")
        }
        FenError::Setup(SetupError::TooManyPieces(side, count)) => {
            format!("FEN incorrecte : les {} ont {count} pièces, pour 12 au plus", colour(*side))
        }
        _ => "FEN incorrecte : il faut le camp qui joue, puis les pièces, comme B:W21,22,K5:B1,2"
            .into(),
    }
}

pub fn doubt(warning: Warning) -> String {
    match warning {
        Warning::TakenAsEnglish => "sans balise GameType, la partie est lue comme des dames anglaises, où les Noirs commencent".into(),
        Warning::TakenAsTitle { line } => format!("la ligne {line} ressemble à des coups, mais elle est lue comme un titre"),
        Warning::TakenAsNote { line } => format!("les coups après le point-virgule de la ligne {line} sont lus comme une note"),
        _ => "cette partie a peut-être été mal lue".into(),
    }
}

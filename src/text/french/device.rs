use super::{French, count, plural};
use crate::play::save::{Damage, FILE_LIMIT, FileError, Part, Restored};
use crate::play::{Offline, Transfer};
use crate::text::Phrasebook;

pub fn offline(offline: Offline) -> &'static str {
    match offline {
        Offline::Caching => "Le jeu se prépare à fonctionner hors ligne…",
        Offline::Cached => "Le jeu est prêt : il fonctionne aussi hors ligne.",
        Offline::Uncached => {
            "Le jeu n’a pas pu être gardé pour jouer hors ligne : la connexion ou la place manque. \
             Il réessaiera."
        }
        Offline::Uncacheable => {
            "Ici, le jeu ne fonctionne qu’en ligne : la navigation est privée, le stockage est bloqué \
             ou l’adresse n’est pas en HTTPS."
        }
    }
}

pub fn transfer(transfer: &Transfer) -> String {
    let text = match transfer {
        Transfer::Exported => "Cherchez le fichier « awale » dans vos téléchargements.",
        Transfer::Refused(error) => {
            return format!("Ce fichier {}. Rien n’a changé.", refusal(*error));
        }
        Transfer::MayImport(file) => return may_import(file),
        Transfer::MayImportPart { left_out, .. } => {
            let games = count(*left_out as u32, "partie");
            return format!(
                "Rien n’a changé : la place manque pour tout le fichier. L’importer sans {games}, parmi les plus anciennes ?"
            );
        }
        Transfer::Imported => "Vos données sont importées.",
        Transfer::MayErase => {
            "Effacer pour de bon les parties, les résultats, les progrès et les réglages de cet appareil ? \
             Pour en garder une copie, exportez-les d’abord."
        }
        Transfer::Erased => "Tout est effacé.",
    };
    text.into()
}

pub fn damage(Damage(parts): &Damage) -> String {
    if parts.is_empty() {
        return "Rien n’est perdu.".into();
    }
    let name = |part: &Part| match part {
        Part::Game => "la partie en cours",
        Part::SetAside => "les parties mises de côté",
        Part::Results => "les résultats",
        Part::Progress => "les leçons et problèmes réussis",
        Part::Archive => "les parties gardées",
        Part::Settings => "les réglages",
    };
    let parts = parts.iter().map(name).collect::<Vec<_>>().join(", ");
    format!("Illisible, en tout ou en partie : {parts}.")
}

fn refusal(error: FileError) -> String {
    let text = match error {
        FileError::Unreadable => "n’a pas pu être lu",
        FileError::Empty => "est vide",
        FileError::TooLarge => return format!("dépasse {} Mo", FILE_LIMIT / 1_000_000),
        FileError::Foreign => "n’a pas été exporté par ce jeu",
        FileError::Newer => "vient d’une version plus récente : mettez le jeu à jour",
        FileError::Ruined => "est endommagé : il n’y reste ni partie, ni résultat, ni progrès",
    };
    text.into()
}

fn may_import(Restored { profile, damage: found }: &Restored) -> String {
    let warning = found.as_ref().map(|it| format!("Il est endommagé. {} ", damage(it)));
    let aside = (profile.set_aside().len() + profile.unfiled().len()) as u32;
    let solved = profile.solved() as u32;
    format!(
        "Ce fichier contient {}, {} gardée{} et {} réussi{}. Sa partie en cours : {}. {}Remplacer par ce fichier \
         les parties, les résultats, les progrès et les réglages de cet appareil ?",
        count(profile.tally().games(), "résultat"),
        count(aside, "partie"),
        plural(aside),
        count(solved, "exercice"),
        plural(solved),
        French.round_summary(profile.round()),
        warning.unwrap_or_default(),
    )
}

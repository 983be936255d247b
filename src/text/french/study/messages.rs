use std::cmp::Ordering;

use super::records;
use crate::rules::Rules;
use crate::study::{Message, Mistake, Verdict};
use crate::text::french::{French, count, notices, plural, seed, side_name};
use crate::text::study::whole_seeds;
use crate::text::{Caption, SchoolBook, Sign, StudyBook};

const UNCHANGED: &str = "Rien n’a changé.";
const NO_ROOM: &str = "Le stockage est plein ou bloqué";
const MAKE_ROOM: &str = "Pour faire de la place, exportez des parties, puis supprimez-les.";

pub fn message(rules: Rules, message: &Message) -> String {
    let seeds = |tenths| count(whole_seeds(tenths), seed(rules));
    match *message {
        Message::At { ply: 0, .. } => "Début de la partie.".into(),
        Message::At { ply, plies, is_variation: false } => format!("Coup {ply} sur {plies}."),
        Message::At { ply, .. } => format!("Variante, coup {ply}."),
        Message::Comment(ref text) => format!("Commentaire : {text}"),
        Message::Mark(mark) => format!("Annotation : {}.", French.mark(mark)),
        Message::Variations(lines) => {
            format!("{} à partir d’ici.", count(lines as u32, "variante"))
        }
        Message::NoFurther => "On ne peut pas aller plus loin.".into(),
        Message::Best(ref best) => format!(
            "Meilleur coup : trou {}, {}, {}. {}",
            best.pit.number(),
            French.value(best),
            French.certainty(best),
            French.spoken_line(&best.line)
        ),
        Message::NoValueYet => "Aucune valeur n’est affichée.".into(),
        Message::ComputerFailed => "L’ordinateur n’a pas pu calculer.".into(),
        Message::NothingToPlay => "La partie est finie ici : reculez d’abord d’un coup.".into(),

        Message::Reviewing => "Bilan en cours.".into(),
        Message::ReviewCancelled => "Bilan annulé.".into(),
        Message::NothingToReview => "Aucun coup n’a été joué.".into(),
        Message::Reviewed { mistakes: 0 } => "Bilan terminé : aucune erreur trouvée.".into(),
        Message::Reviewed { mistakes } => {
            format!("Bilan terminé : {}.", count(mistakes as u32, "erreur"))
        }
        Message::Mistake(Mistake { ply, played, loss, is_blunder, proven, .. }) => {
            let cost = match proven {
                Some([Ordering::Greater, Ordering::Equal]) => {
                    "change une victoire en match nul".into()
                }
                Some([Ordering::Greater, _]) => "change une victoire en défaite".into(),
                Some(_) => "change un match nul en défaite".into(),
                None => format!("coûte environ {}", seeds(loss)),
            };
            format!(
                "Coup {}, {} de {} : le trou {} {cost}.",
                ply + 1,
                French.caption(if is_blunder { Caption::Blunder } else { Caption::Mistake }),
                side_name(played.side()),
                played.number()
            )
        }
        Message::Better(pit) => format!("Mieux : le trou {}.", pit.number()),
        Message::FindBetter(Mistake { ply, played, .. }) => format!(
            "Au coup {}, {} a joué le trou {}. Trouvez mieux.",
            ply + 1,
            side_name(played.side()),
            played.number()
        ),
        Message::Verdict(Verdict::Found(pit)) => {
            format!("Bravo ! Le trou {} est un bon coup.", pit.number())
        }
        Message::Verdict(Verdict::FallsShort(pit, loss)) => {
            format!("Il y a mieux : le trou {} coûte environ {}.", pit.number(), seeds(loss))
        }
        Message::Verdict(Verdict::Shown(pit)) => {
            format!("L’ordinateur préfère le trou {}.", pit.number())
        }

        Message::Link { is_copied: true, .. } => {
            "Le lien est copié : collez-le où vous voulez.".into()
        }
        Message::Link { .. } => {
            "Le navigateur refuse de copier le lien : copiez-le ci-dessous.".into()
        }
        Message::Exported => "Cherchez le fichier « awale » dans vos téléchargements.".into(),
        Message::Kept => "La partie est gardée dans « Mes parties ».".into(),
        Message::NoRoom => format!("{NO_ROOM} : ce n’est pas enregistré. {MAKE_ROOM}"),
        Message::Listed(games) => format!("{}.", count(games as u32, "partie")),
        Message::Deleted => "La partie est supprimée.".into(),
        Message::Gone => "Cette partie ne peut pas être ouverte.".into(),

        Message::Impossible(ref flaws) => {
            let reasons: Vec<_> = flaws.iter().map(|flaw| French.flaw(flaw)).collect();
            format!("{} {}", French.caption(Caption::Impossible), reasons.join(" "))
        }

        Message::Importing => "Import en cours. Cela peut prendre quelques secondes…".into(),
        Message::Unreadable => format!("Ce fichier n’a pas pu être lu. {UNCHANGED}"),
        Message::BadRecord(ref error) => {
            format!("Import impossible : {}. {UNCHANGED}", records::error(error))
        }
        Message::BadLink(ref error) => {
            format!("Ce lien ne peut pas être ouvert : {}. {UNCHANGED}", notices::link(error))
        }
        Message::Imported { added: 0, known: 1 } => "Cette partie était déjà gardée.".into(),
        Message::Imported { added, known } => {
            let (added, known) = (added as u32, known as u32);
            let rest = match known {
                0 => String::new(),
                1 => " Une autre y était déjà.".into(),
                _ => format!(" {known} autres y étaient déjà."),
            };
            format!("{} ajoutée{} à « Mes parties ».{rest}", count(added, "partie"), plural(added))
        }
        Message::NoRoomToImport { games: 1 } => {
            format!("{NO_ROOM} : la partie est ouverte, mais pas gardée. {MAKE_ROOM}")
        }
        Message::NoRoomToImport { games } => {
            format!("{NO_ROOM} : ces {games} parties n’y tiennent pas. {UNCHANGED} {MAKE_ROOM}")
        }
        Message::Note(ref note) => records::note(note),

        Message::Task(task) => French.introduction(task),
        Message::Feedback(task, feedback) => French.feedback(task, feedback),
        Message::Revealing => French.sign(Sign::Revealing).into(),
        Message::TakenBack => French.sign(Sign::TakenBack).into(),
    }
}

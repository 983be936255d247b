use super::{French, against, count, mention, row_of, seed};
use crate::play::{Player, Refusal, Remark};
use crate::rules::Rules;
use crate::text::Phrasebook;

const OVER: &str = "Fin de la partie.";
const EACH_TAKES: &str = "chacun prend les graines de sa rangée";

pub fn remark(rules: Rules, remark: &Remark) -> String {
    let seed = seed(rules);
    match *remark {
        Remark::NewGame(variant) => format!("Nouvelle partie : {}.", French.variant_name(variant)),
        Remark::LinkOpened(variant) => format!("Lien ouvert : {}.", French.variant_name(variant)),
        Remark::BroughtBack(variant) => {
            format!("Partie reprise : {}.", French.variant_name(variant))
        }
        Remark::SetAside => "La partie précédente est mise de côté.".into(),
        Remark::NewOpponent(opponent) => format!("La partie continue {}.", against(opponent)),
        Remark::Undone => "Coup annulé.".into(),
        Remark::Redone => "Coup rétabli.".into(),
        Remark::NothingToUndo => "Aucun coup à annuler.".into(),
        Remark::NothingToRedo => "Aucun coup à rétablir.".into(),

        Remark::Played { player, ref pit_numbers, captured } => {
            let mut sentence = does(player, "jouez votre", "joue son");
            for (index, number) in pit_numbers.iter().enumerate() {
                let lead = [" trou", ", rejoue le", ", puis le"][index.min(2)];
                sentence += &format!("{lead} {number}");
            }
            if captured > 0 {
                sentence += &format!(" et {} {}", takes(player), count(captured.into(), seed));
            }
            sentence + "."
        }
        Remark::GrandSlam => "Grand chelem : ce coup prendrait tout, il ne prend donc rien.".into(),
        Remark::ExtraTurn => format!("Dernière {seed} au grenier : tour bonus !"),
        Remark::Refused(refusal) => refused(refusal),

        Remark::Turn(Player::Computer) => "Au tour de l’ordinateur.".into(),
        Remark::Turn(player) => format!("À {} de jouer.", mention(player)),
        Remark::MustFeed(player) => {
            format!(
                "{} nourrir l’adversaire en semant dans sa rangée vide.",
                does(player, "devez", "doit")
            )
        }
        Remark::PliesLeft(plies) => {
            format!("Sans prise, la partie s’arrête dans {}.", count(plies.into(), "coup"))
        }

        Remark::ReachedMajority(player) => {
            format!("{OVER} {} au moins 25 graines.", does(player, "avez", "a"))
        }
        Remark::Starved(owner) => {
            format!("{OVER} {} est vide et ne peut pas être nourrie : {EACH_TAKES}.", row_of(owner))
        }
        Remark::NoCapture => format!("{OVER} 100 coups sans prise : {EACH_TAKES}."),
        Remark::EmptyRow { owner, taker, seeds } => {
            let rest = match seeds {
                1 => format!("la dernière {seed}"),
                _ => format!("les {seeds} dernières {seed}s"),
            };
            format!(
                "{OVER} {} est vide : {} {} {rest}.",
                row_of(owner),
                mention(taker),
                takes(taker)
            )
        }
        Remark::EmptyBoard => format!("{OVER} Les deux rangées sont vides."),
        Remark::Won { player, score, against } => {
            let mark = if player == Player::Computer { "." } else { " !" };
            format!("{} {score} à {against}{mark}", does(player, "gagnez", "gagne"))
        }
        Remark::Drawn { score } => format!("Match nul, {score} partout."),
    }
}

fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "Il n’y a plus de coup à jouer.".into(),
        Refusal::BelongsTo(owner) => format!("Ce trou appartient à {}.", mention(owner)),
        Refusal::NotYourTurn => "Ce n’est pas encore votre tour.".into(),
        Refusal::LongPress => "Pour jouer, touchez le trou brièvement.".into(),
        Refusal::EmptyPit => "Ce trou est vide.".into(),
        Refusal::DoesNotFeed => "Ce trou a trop peu de graines pour nourrir l’adversaire.".into(),
    }
}

fn takes(player: Player) -> &'static str {
    if player == Player::You { "prenez" } else { "prend" }
}

/// The start of a sentence: a player, and the verb in the form that agrees.
fn does(player: Player, second_person: &str, third_person: &str) -> String {
    match player {
        Player::You => format!("Vous {second_person}"),
        Player::Computer => format!("L’ordinateur {third_person}"),
        Player::Friend(_) => format!("{} {third_person}", mention(player)),
    }
}

use super::{French, count, mention, row_of, seed};
use crate::play::{Player, Refusal, Remark};
use crate::rules::Rules;
use crate::text::Phrasebook;

const EACH_TAKES: &str = "chacun prend les graines de sa rangée";

pub fn remark(rules: Rules, remark: Remark) -> String {
    let seed = seed(rules);
    match remark {
        Remark::NewGame(variant) => format!("Nouvelle partie : {}.", French.variant_name(variant)),
        Remark::LinkOpened(variant) => format!("Lien ouvert : {}.", French.variant_name(variant)),
        Remark::BroughtBack(variant) => {
            format!("Partie reprise : {}.", French.variant_name(variant))
        }
        Remark::SetAside => "La partie précédente est mise de côté.".into(),
        Remark::Undone => "Coup annulé.".into(),
        Remark::Redone => "Coup rétabli.".into(),
        Remark::NothingToUndo => "Aucun coup à annuler.".into(),
        Remark::NothingToRedo => "Aucun coup à rétablir.".into(),

        Remark::Sowed { player, pit_number } => {
            format!("{} trou {pit_number}.", does(player, "jouez votre", "joue son"))
        }
        Remark::Captured { player, seeds } => {
            format!("{} {}.", does(player, "prenez", "prend"), count(seeds.into(), seed))
        }
        Remark::GrandSlam => "Grand chelem : ce coup prendrait tout, il ne prend donc rien.".into(),
        Remark::ExtraTurn => format!("Dernière {seed} au grenier : tour bonus !"),
        Remark::Refused(refusal) => refused(refusal),

        Remark::Turn(Player::Computer) => "Au tour de l’ordinateur.".into(),
        Remark::Turn(player) => format!("À {} de jouer.", mention(player)),
        Remark::MustFeed(player) => {
            format!(
                "{} nourrir l’adversaire, dont la rangée est vide.",
                does(player, "devez", "doit")
            )
        }
        Remark::PliesLeft(plies) => {
            format!("Sans prise, la partie s’arrête dans {}.", count(plies.into(), "coup"))
        }

        Remark::ReachedMajority(player) => {
            format!("{} atteint 25 graines : la partie est finie.", does(player, "avez", "a"))
        }
        Remark::Starved(owner) => {
            format!("{} est vide et ne peut pas être nourrie : {EACH_TAKES}.", row_of(owner))
        }
        Remark::NoCapture => format!("100 coups sans prise : {EACH_TAKES}."),
        Remark::EmptyRow { owner, taker } => {
            let takes = if taker == Player::You { "prenez" } else { "prend" };
            format!(
                "{} est vide : {} {takes} les {seed}s restantes.",
                row_of(owner),
                mention(taker)
            )
        }
        Remark::EmptyBoard => "Les deux rangées sont vides : la partie est finie.".into(),
        Remark::Won { player, score, against } => {
            format!("{} {score} à {against} !", does(player, "gagnez", "gagne"))
        }
        Remark::Drawn { score } => format!("Match nul, {score} partout."),
    }
}

fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "Il n’y a plus de coup à jouer.".into(),
        Refusal::BelongsTo(owner) => format!("Ce trou appartient à {}.", mention(owner)),
        Refusal::NotYourTurn => "Ce n’est pas encore votre tour.".into(),
        Refusal::EmptyPit => "Ce trou est vide.".into(),
        Refusal::DoesNotFeed => "Ce trou a trop peu de graines pour nourrir l’adversaire.".into(),
    }
}

/// The start of a sentence: a player, and the verb in the form that agrees.
fn does(player: Player, second_person: &str, third_person: &str) -> String {
    match player {
        Player::You => format!("Vous {second_person}"),
        Player::Computer => format!("L’ordinateur {third_person}"),
        Player::Friend(_) => format!("{} {third_person}", mention(player)),
    }
}

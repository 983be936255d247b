use super::{French, against, count, mention, row_of, seed};
use crate::play::{Haul, Hint, Landing, Merit, Player, Preview, Refusal, Remark, Seating};
use crate::rules::{Place, Rules};
use crate::text::{Phrasebook, list, series};

pub const OVER: &str = "Fin de la partie.";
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
        Remark::Undone(number) => format!("Coup annulé (trou {number})."),
        Remark::ChangedElsewhere => "La partie a changé dans un autre onglet.".into(),
        Remark::UpdateReady => "Une nouvelle version du jeu est prête.".into(),
        Remark::Updated => "Le jeu est à jour.".into(),
        Remark::Redone => "Coup rétabli.".into(),
        Remark::NothingToUndo => "Aucun coup à annuler.".into(),
        Remark::NothingToRedo => "Aucun coup à rétablir.".into(),

        Remark::Played { player, ref pit_numbers, captured } => {
            let mut sentence = does(player, "jouez votre", "joue son");
            let again = if player == Player::You { ", rejouez le" } else { ", rejoue le" };
            for (index, number) in pit_numbers.iter().enumerate() {
                let lead = [" trou", again, ", puis le"][index.min(2)];
                sentence += &format!("{lead} {number}");
            }
            if captured > 0 {
                sentence += &format!(" et {} {}", takes(player), count(captured.into(), seed));
            }
            sentence + "."
        }
        Remark::GrandSlam => "Grand chelem : ce coup prendrait tout, il ne prend donc rien.".into(),
        Remark::ExtraTurn => format!("Dernière {seed} au grenier : tour bonus !"),

        Remark::Sown { player, pit_number, seeds, landing } => {
            let landing = match landing {
                Landing::Store => "au grenier".into(),
                Landing::OwnPit(number) if player == Player::You => {
                    format!("à votre trou {number}")
                }
                Landing::OwnPit(number) => format!("à son trou {number}"),
                Landing::Across(Player::You, number) => format!("à votre trou {number}"),
                Landing::Across(_, number) => format!("au trou {number} adverse"),
            };
            let (plays, seeds) =
                (does(player, "jouez votre", "joue son"), count(seeds.into(), seed));
            format!("{plays} trou {pit_number} : {seeds}, jusqu’{landing}.")
        }
        Remark::Captured { seeds, ref haul } => {
            let pits = match haul {
                Haul::LastPit => String::new(),
                Haul::FacingPits => ", avec le trou d’en face".into(),
                Haul::Run(numbers) => format!(", aux trous {}", series(numbers, "et")),
            };
            format!("Prise de {}{pits}.", count(seeds.into(), seed))
        }
        Remark::NoMoveYet => "Aucun coup joué.".into(),
        Remark::Score([(near, score), (far, against)]) => {
            format!("Score : {} {score}, {} {against}.", mention(near), mention(far))
        }
        Remark::Row(Player::You, ref seeds) => format!("Votre rangée : {}.", list(seeds)),
        Remark::Row(owner, ref seeds) => format!("Rangée de {} : {}.", mention(owner), list(seeds)),

        Remark::Refused(refusal) => refused(refusal),
        Remark::Chosen(number) => format!("Trou {number} choisi."),
        Remark::Preview(seating, ref it) => preview(seed, seating, it),
        Remark::PressToConfirm => "Appuyez encore pour le jouer.".into(),
        Remark::SeekingHint => "L’ordinateur cherche un indice…".into(),
        Remark::Hint(Hint { pit, merit: it }) => {
            format!("Jouez le trou {} : {}.", pit.number(), merit(seed, it))
        }
        Remark::NoHint => "L’ordinateur n’a pas pu répondre. Redemandez l’indice.".into(),
        Remark::ChoiceDropped => "Choix annulé.".into(),

        Remark::Turn(Player::Computer) => "Au tour de l’ordinateur.".into(),
        Remark::Turn(player) => format!("À {} de jouer.", mention(player)),
        Remark::PlaysAgain(Player::Computer) => "Il rejoue.".into(),
        Remark::PlaysAgain(player) => does(player, "rejouez.", "rejoue."),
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

fn merit(seed: &str, merit: Merit) -> String {
    match merit {
        Merit::WinsNow => "il gagne la partie".into(),
        Merit::OnlyMove => "c’est le seul coup possible".into(),
        Merit::WinsByForce => "il mène à la victoire, quoi que joue l’adversaire".into(),
        Merit::Takes(seeds) => format!("il prend {}", count(seeds.into(), seed)),
        Merit::ExtraTurn => "il finit au grenier, et vous rejouez".into(),
        Merit::Saves(number) => format!("il sauve votre trou {number}, qui était menacé"),
        Merit::Escapes => "il est menacé, et le semer le sauve".into(),
        Merit::PreparesCapture => "il prépare une prise que rien ne peut empêcher".into(),
        Merit::GivesNothing => "il ne laisse aucune prise à l’adversaire".into(),
        Merit::LooksBest => "d’après le calcul, c’est lui qui rapporte le plus à la longue".into(),
    }
}

fn preview(seed: &str, seating: Seating, preview: &Preview) -> String {
    let landing = match preview.landing {
        Place::Store(_) => "au grenier".into(),
        Place::Pit(pit) => match seating.player(pit.side()) {
            Player::You => format!("dans votre trou {}", pit.number()),
            owner => format!("dans le trou {} de {}", pit.number(), mention(owner)),
        },
    };
    let sequel = match preview {
        Preview { extra_turn: true, .. } => ", tour bonus".into(),
        Preview { grand_slam: true, .. } => ", grand chelem, sans prise".into(),
        Preview { captured: 0, .. } => String::new(),
        &Preview { captured, .. } => format!(", prend {}", count(captured.into(), seed)),
    };
    format!("Finit {landing}{sequel}.")
}

fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "La partie est finie.".into(),
        Refusal::NotYourPit => "Pas votre rangée.".into(),
        Refusal::TurnOf(mover) => format!("C’est le tour de {}.", mention(mover)),
        Refusal::LongPress => "Pour jouer, touchez le trou brièvement.".into(),
        Refusal::EmptyPit => "Trou vide.".into(),
        Refusal::DoesNotFeed => "Trop peu de graines pour nourrir l’adversaire.".into(),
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

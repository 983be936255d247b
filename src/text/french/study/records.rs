use crate::record::{Cause, MoveAt, NESTING_LIMIT, Note, RecordError, SIZE_LIMIT};
use crate::rules::Rules;
use crate::text::Phrasebook;
use crate::text::french::{French, notices};

pub fn error(error: &RecordError) -> String {
    match error {
        RecordError::TooLarge => format!("le texte dépasse {} Mo", SIZE_LIMIT / 1_000_000),
        RecordError::Empty => "le texte ne contient aucune partie".into(),
        RecordError::NoGame { line, word } => format!(
            "le texte ne contient aucune partie (ligne {line}, « {word} » n’est ni une balise ni un coup : A à F pour Sud, a à f pour Nord)"
        ),
        RecordError::At { line, cause: it } => format!("ligne {line}, {}", cause(it)),
    }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::PastMajority { ply, more } => format!(
            "Le programme d’origine a continué au-delà de 25 graines. Ici, la partie s’arrête au \
             coup {ply} sur {}.",
            ply + more
        ),
        Note::PastLimit { ply, more } => format!(
            "Le programme d’origine a continué après 100 coups sans prise. Ici, la partie s’arrête \
             au coup {ply} sur {}.",
            ply + more
        ),
        Note::Repetition => {
            "La notation s’arrête sur une répétition, qui ne termine pas la partie ici.".into()
        }
        Note::OtherResult(result) => {
            format!("Le résultat noté, {result}, n’est pas celui auquel mènent les coups.")
        }
        Note::Inferred(rules) => {
            format!("Jeu deviné d’après les coups : {}.", French.rules_name(*rules))
        }
        Note::Prose { line, count: 1 } => format!("La ligne {line}, du texte libre, est ignorée."),
        Note::Prose { line, count } => {
            format!("{count} lignes de texte libre sont ignorées, à partir de la ligne {line}.")
        }
    }
}

fn cause(cause: &Cause) -> String {
    let doubt = |assumed: &Option<Rules>| match assumed {
        Some(rules) => format!(" (jeu supposé : {})", French.rules_name(*rules)),
        None => String::new(),
    };
    match cause {
        Cause::NotAMove(word) => format!(
            "« {word} » n’est pas un coup (A à F pour Sud, a à f pour Nord, les commentaires entre \
             accolades)"
        ),
        Cause::BadTag(text) => format!("la balise « {text} » est mal écrite"),
        Cause::RepeatedTag(name) => format!("la balise {name} a deux valeurs"),
        Cause::UnknownVariant(name) => {
            format!("le jeu « {name} » est inconnu (jeux possibles : Oware Abapa, Kalah, Mangala)")
        }
        Cause::Position(error) => format!("dans la balise FEN, {}", notices::setup(error)),
        Cause::UnclosedComment => "un commentaire ouvert par « { » n’est jamais fermé".into(),
        Cause::UnclosedVariation => "une variante ouverte par « ( » n’est jamais fermée".into(),
        Cause::StrayBracket => "« ) » ne ferme aucune variante".into(),
        Cause::NoMoveBefore(text) => format!("« {text} » ne suit aucun coup"),
        Cause::TooDeep => format!("les variantes s’emboîtent sur plus de {NESTING_LIMIT} niveaux"),
        Cause::MissingMoves(number) => format!("il manque des coups avant le numéro {number}"),
        Cause::Illegal { at, why, assumed } => {
            format!("{} est interdit, car {}{}", place(at), notices::illegal(*why), doubt(assumed))
        }
        Cause::WrongGain { at, written, gain, assumed } => {
            format!("{} rapporte {gain}, et non {written}{}", place(at), doubt(assumed))
        }
        Cause::AmbiguousRules => {
            "ces coups conviennent au Kalah comme au mangala : choisissez le jeu".into()
        }
    }
}

fn place(MoveAt { pit, ply, number }: &MoveAt) -> String {
    match number {
        Some(number) => format!("au numéro {number}, le coup « {pit} »"),
        None => format!("le coup {ply}, « {pit} »,"),
    }
}

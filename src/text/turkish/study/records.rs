use crate::record::{Cause, MoveAt, NESTING_LIMIT, Note, RecordError, SIZE_LIMIT};
use crate::rules::Rules;
use crate::text::Phrasebook;
use crate::text::turkish::Turkish;
use crate::text::turkish::notices::{self, PIT_LETTERS};

pub fn error(error: &RecordError) -> String {
    match error {
        RecordError::TooLarge => format!("metin {} MB sınırını aşıyor", SIZE_LIMIT / 1_000_000),
        RecordError::Empty => "metinde hiç oyun yok".into(),
        RecordError::NoGame { line, word } => format!(
            "metinde hiç oyun yok ({line}. satırdaki “{word}” ne etiket ne de hamle: {PIT_LETTERS})"
        ),
        RecordError::At { line, cause: it } => format!("{line}. satırda, {}", cause(it)),
    }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::PastMajority { ply, more } => format!(
            "Kaydı tutan program 25 taş alındıktan sonra da devam etmiş. Kayıtta {} hamle var, ama \
             burada oyun {ply}. hamlede bitiyor.",
            ply + more
        ),
        Note::PastLimit { ply, more } => format!(
            "Kaydı tutan program taş alınmadan geçen 100 hamleden sonra da devam etmiş. Kayıtta {} \
             hamle var, ama burada oyun {ply}. hamlede bitiyor.",
            ply + more
        ),
        Note::Repetition => {
            "Kayıt bir konum tekrarıyla bitiyor, ama burada tekrar oyunu bitirmez.".into()
        }
        Note::OtherResult(result) => {
            format!("Kayıttaki sonuç ({result}) hamlelerden çıkan sonuçla aynı değil.")
        }
        Note::Inferred(rules) => {
            format!("Oyunun türü hamlelerden anlaşıldı: {}.", Turkish.rules_name(*rules))
        }
        Note::Prose { line, count: 1 } => format!("Düz yazı olan {line}. satır atlandı."),
        Note::Prose { line, count } => {
            format!("{line}. satırdan başlayarak düz yazı olan {count} satır atlandı.")
        }
    }
}

fn cause(cause: &Cause) -> String {
    let doubt = |assumed: &Option<Rules>| match assumed {
        Some(rules) => format!(" (varsayılan oyun: {})", Turkish.rules_name(*rules)),
        None => String::new(),
    };
    match cause {
        Cause::NotAMove(word) => {
            format!(
                "“{word}” bir hamle değil ({PIT_LETTERS}; yorumlar süslü parantez içine yazılır)"
            )
        }
        Cause::BadTag(text) => format!("“{text}” etiketi yanlış yazılmış"),
        Cause::RepeatedTag(name) => format!("{name} etiketinin iki değeri var"),
        Cause::UnknownVariant(name) => {
            format!("“{name}” adlı oyun bilinmiyor (geçerli olanlar: Oware Abapa, Kalah, Mangala)")
        }
        Cause::Position(error) => format!("FEN etiketinde, {}", notices::setup(error)),
        Cause::UnclosedComment => "“{” ile açılan yorum kapatılmamış".into(),
        Cause::UnclosedVariation => "“(” ile açılan varyant kapatılmamış".into(),
        Cause::StrayBracket => "“)” işareti hiçbir varyantı kapatmıyor".into(),
        Cause::NoMoveBefore(text) => format!("“{text}” öncesinde hamle yok"),
        Cause::TooDeep => format!("iç içe varyantlar {NESTING_LIMIT} kat sınırını aşıyor"),
        Cause::MissingMoves(number) => format!("{number} numaralı hamleden önce eksik hamle var"),
        Cause::Illegal { at, why, assumed } => {
            format!("{} oynanamaz, çünkü {}{}", place(at), notices::illegal(*why), doubt(assumed))
        }
        Cause::WrongGain { at, written, gain, assumed } => {
            format!("{} {written} değil, {gain} taş kazandırıyor{}", place(at), doubt(assumed))
        }
        Cause::AmbiguousRules => {
            "bu hamleler hem Kalah hem de Mangala kurallarına uyuyor: oyunu seçin".into()
        }
    }
}

fn place(MoveAt { pit, ply, number }: &MoveAt) -> String {
    match number {
        Some(number) => format!("{number} numaralı “{pit}” hamlesi"),
        None => format!("{ply}. hamle (“{pit}”)"),
    }
}

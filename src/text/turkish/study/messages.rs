use std::cmp::Ordering;

use super::records;
use crate::study::{Message, Mistake, Verdict};
use crate::text::study::whole_seeds;
use crate::text::turkish::{Turkish, notices, side_name};
use crate::text::{Caption, SchoolBook, Sign, StudyBook};

const UNCHANGED: &str = "Hiçbir şey değişmedi.";
const NO_ROOM: &str = "Depolama alanı dolu ya da engellenmiş";
const MAKE_ROOM: &str = "Yer açmak için bazı oyunları dışa aktarıp silin.";

pub fn message(message: &Message) -> String {
    let costs = |tenths| format!("yaklaşık {} taş kaybettiriyor", whole_seeds(tenths));
    match *message {
        Message::At { ply: 0, .. } => "Oyunun başı.".into(),
        Message::At { ply, plies, is_variation: false } => {
            format!("{ply}. hamle, toplam {plies} hamle.")
        }
        Message::At { ply, .. } => format!("Varyant, {ply}. hamle."),
        Message::Comment(ref text) => format!("Yorum: {text}"),
        Message::Mark(mark) => format!("Değerlendirme: {}.", Turkish.mark(mark)),
        Message::Variations(lines) => format!("Buradan {lines} varyant ayrılıyor."),
        Message::NoFurther => "Daha öteye gidilemez.".into(),
        Message::Best(ref best) => format!(
            "En iyi hamle: {}. kuyu, {}, {}. {}",
            best.pit.number(),
            Turkish.value(best),
            Turkish.certainty(best),
            Turkish.spoken_line(&best.line)
        ),
        Message::NoValueYet => "Gösterilen bir değer yok.".into(),
        Message::ComputerFailed => "Bilgisayar hesaplayamadı.".into(),
        Message::NothingToPlay => "Oyun burada bitiyor: önce bir hamle geri gidin.".into(),

        Message::Reviewing => "Rapor hazırlanıyor.".into(),
        Message::ReviewCancelled => "Rapor iptal edildi.".into(),
        Message::NothingToReview => "Hiç hamle yapılmamış.".into(),
        Message::Reviewed { mistakes: 0 } => "Rapor hazır: hata bulunmadı.".into(),
        Message::Reviewed { mistakes } => format!("Rapor hazır: {mistakes} hata bulundu."),
        Message::Mistake(Mistake { ply, played, loss, is_blunder, proven, .. }) => {
            let cost = match proven {
                Some([Ordering::Greater, Ordering::Equal]) => {
                    "galibiyeti beraberliğe çeviriyor".into()
                }
                Some([Ordering::Greater, _]) => "galibiyeti yenilgiye çeviriyor".into(),
                Some(_) => "beraberliği yenilgiye çeviriyor".into(),
                None => costs(loss),
            };
            format!(
                "{}. hamlede {} {} yaptı: {}. kuyu {cost}.",
                ply + 1,
                side_name(played.side()),
                Turkish.caption(if is_blunder { Caption::Blunder } else { Caption::Mistake }),
                played.number()
            )
        }
        Message::Better(pit) => format!("Daha iyisi: {}. kuyu.", pit.number()),
        Message::FindBetter(Mistake { ply, played, .. }) => format!(
            "{}. hamlede {} {}. kuyuyu oynadı. Daha iyisini bulun.",
            ply + 1,
            side_name(played.side()),
            played.number()
        ),
        Message::Verdict(Verdict::Found(pit)) => {
            format!("Tebrikler! {}. kuyu iyi bir hamle.", pit.number())
        }
        Message::Verdict(Verdict::FallsShort(pit, loss)) => {
            format!("Daha iyisi var: {}. kuyu {}.", pit.number(), costs(loss))
        }
        Message::Verdict(Verdict::Shown(pit)) => {
            format!("Bilgisayar {}. kuyuyu tercih ediyor.", pit.number())
        }

        Message::Link { is_copied: true, .. } => {
            "Bağlantı kopyalandı: istediğiniz yere yapıştırın.".into()
        }
        Message::Link { .. } => "Tarayıcı bağlantıyı kopyalamıyor: aşağıdan kopyalayın.".into(),
        Message::Exported => "“awale” dosyasını indirilenler arasında bulabilirsiniz.".into(),
        Message::Kept => "Oyun, “Oyunlarım” bölümünde saklandı.".into(),
        Message::NoRoom => format!("{NO_ROOM}: kaydedilemedi. {MAKE_ROOM}"),
        Message::Listed(games) => format!("{games} oyun."),
        Message::Deleted => "Oyun silindi.".into(),
        Message::Gone => "Bu oyun açılamıyor.".into(),

        Message::Impossible(ref flaws) => {
            let reasons: Vec<_> = flaws.iter().map(|flaw| Turkish.flaw(flaw)).collect();
            format!("{} {}", Turkish.caption(Caption::Impossible), reasons.join(" "))
        }

        Message::Importing => "İçe aktarılıyor. Birkaç saniye sürebilir…".into(),
        Message::Unreadable => format!("Bu dosya okunamadı. {UNCHANGED}"),
        Message::BadRecord(ref error) => {
            format!("İçe aktarılamadı: {}. {UNCHANGED}", records::error(error))
        }
        Message::BadLink(ref error) => {
            format!("Bu bağlantı açılamıyor: {}. {UNCHANGED}", notices::link(error))
        }
        Message::Imported { added: 0, known: 1 } => "Bu oyun zaten saklanmıştı.".into(),
        Message::Imported { added, known } => {
            let rest = match known {
                0 => String::new(),
                _ => format!(" {known} oyun zaten oradaydı."),
            };
            format!("“Oyunlarım” bölümüne {added} oyun eklendi.{rest}")
        }
        Message::NoRoomToImport { games: 1 } => {
            format!("{NO_ROOM}: oyun açıldı ama saklanmadı. {MAKE_ROOM}")
        }
        Message::NoRoomToImport { games } => {
            format!("{NO_ROOM}: bu {games} oyun sığmıyor. {UNCHANGED} {MAKE_ROOM}")
        }
        Message::Note(ref note) => records::note(note),

        Message::Task(task) => Turkish.introduction(task),
        Message::Feedback(task, feedback) => Turkish.feedback(task, feedback),
        Message::Revealing => Turkish.sign(Sign::Revealing).into(),
        Message::TakenBack => Turkish.sign(Sign::TakenBack).into(),
    }
}

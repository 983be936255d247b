use super::Turkish;
use crate::play::save::{Damage, FILE_LIMIT, FileError, Part, Restored};
use crate::play::{Offline, Transfer};
use crate::text::Phrasebook;

pub fn offline(offline: Offline) -> &'static str {
    match offline {
        Offline::Caching => "Oyun çevrimdışı çalışmaya hazırlanıyor…",
        Offline::Cached => "Oyun hazır: çevrimdışı da çalışır.",
        Offline::Uncached => {
            "Oyun çevrimdışı oynamak için saklanamadı: bağlantı ya da boş yer yok. Yeniden denenecek."
        }
        Offline::Uncacheable => {
            "Oyun burada yalnızca çevrimiçi çalışır: pencere gizli, depolama engellenmiş ya da adres \
             HTTPS değil."
        }
    }
}

pub fn transfer(transfer: &Transfer) -> String {
    let text = match transfer {
        Transfer::Exported => "“awale” dosyasını indirilenler arasında bulabilirsiniz.",
        Transfer::Refused(error) => {
            return format!("Bu dosya {}. Hiçbir şey değişmedi.", refusal(*error));
        }
        Transfer::MayImport(file) => return may_import(file),
        Transfer::MayImportPart { left_out, .. } => {
            return format!(
                "Hiçbir şey değişmedi: dosyanın tamamı için yer yok. En eskilerden {left_out} oyun \
                 dışarıda bırakılarak içe aktarılsın mı?"
            );
        }
        Transfer::Imported => "Verileriniz içe aktarıldı.",
        Transfer::MayErase => {
            "Bu cihazdaki oyunlar, sonuçlar, ilerleme ve ayarlar kalıcı olarak silinsin mi? Bir kopyasını \
             saklamak için önce dışa aktarın."
        }
        Transfer::Erased => "Her şey silindi.",
    };
    text.into()
}

pub fn damage(Damage(parts): &Damage) -> String {
    if parts.is_empty() {
        return "Hiçbir şey kaybolmadı.".into();
    }
    let name = |part: &Part| match part {
        Part::Game => "süren oyun",
        Part::SetAside => "bekleyen oyunlar",
        Part::Results => "sonuçlar",
        Part::Progress => "tamamlanan dersler ve bulmacalar",
        Part::Archive => "saklanan oyunlar",
        Part::Settings => "ayarlar",
    };
    let parts = parts.iter().map(name).collect::<Vec<_>>().join(", ");
    format!("Tamamı ya da bir kısmı okunamayanlar: {parts}.")
}

fn refusal(error: FileError) -> String {
    let text = match error {
        FileError::Unreadable => "okunamadı",
        FileError::Empty => "boş",
        FileError::TooLarge => return format!("{} MB sınırını aşıyor", FILE_LIMIT / 1_000_000),
        FileError::Foreign => "bu oyundan dışa aktarılmamış",
        FileError::Newer => "daha yeni bir sürüme ait: oyunu güncelleyin",
        FileError::Ruined => "bozuk: içinde oyun, sonuç ya da ilerleme kalmamış",
    };
    text.into()
}

fn may_import(Restored { profile, damage: found }: &Restored) -> String {
    let warning = found.as_ref().map(|it| format!("Dosya bozuk. {} ", damage(it)));
    format!(
        "Bu dosyada {} sonuç, {} saklanan oyun ve {} çözülmüş alıştırma var. Tahtadaki oyunu: {}. {}Bu cihazdaki oyunlar, \
         sonuçlar, ilerleme ve ayarlar dosyadakilerle değiştirilsin mi?",
        profile.tally().games(),
        profile.set_aside().len() + profile.unfiled().len(),
        profile.solved(),
        Turkish.round_summary(profile.round()),
        warning.unwrap_or_default(),
    )
}

use crate::play::{LinkError, Notice, StorageFault};
use crate::rules::{GameError, IllegalMove, MoveError, Rules, SetupError, SetupFault};

pub const PIT_LETTERS: &str = "Güney için A–F, Kuzey için a–f";

pub fn notice(notice: &Notice) -> String {
    let text = match notice {
        Notice::BadLink(error) => {
            return format!("Bu bağlantı açılamıyor: {}. Oyununuz yerinde duruyor.", link(error));
        }
        Notice::ComputerFailed => "Bilgisayar oynayamadı. Oyununuz yerinde duruyor.",
        Notice::NoStudy => {
            "Çalışma araçları yüklenemedi. Bağlantınızı kontrol edip yeniden deneyin."
        }
        Notice::Storage(StorageFault::CannotSave) => {
            "Tarayıcı kaydetmiyor: depolama alanı dolu ya da engellenmiş. Oynayabilirsiniz, ancak yeni \
             hamleleri “Ayarlar” bölümünden dışa aktarmazsanız sayfadan çıkınca kaybolurlar. \
             “Oyunlarım” bölümünden oyun silerek yer açabilirsiniz."
        }
        Notice::Damaged(damage) => {
            return format!(
                "Kayıt bozulmuştu. {} Kaydın bir kopyası saklandı.",
                super::device::damage(damage)
            );
        }
        Notice::Storage(StorageFault::Newer) => {
            "Kayıt, oyunun daha yeni bir sürümüne ait ve olduğu gibi duruyor. Oynayabilirsiniz, ancak \
             güncelleyene kadar hiçbir şey kaydedilmez. Güncelleme, indirilince ekranın üstünde \
             görünür."
        }
    };
    text.into()
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::UnknownKey(key) => {
            format!(
                "“{key}” anahtarı bilinmiyor (geçerli olanlar: rules, position, moves, opponent)"
            )
        }
        LinkError::RepeatedKey(key) => format!("“{key}” anahtarı iki kez geçiyor"),
        LinkError::UnknownRules(code) => {
            format!("“{code}” adlı oyun bilinmiyor (geçerli olanlar: oware, kalah, mangala)")
        }
        LinkError::UnknownOpponent(code) => {
            format!(
                "“{code}” adlı rakip bilinmiyor (friend ya da 1 ile 6 arasında bir seviye olmalı)"
            )
        }
        LinkError::Game(GameError::Setup(error)) => setup(error),
        LinkError::Game(GameError::Move(error)) => moves(*error),
    }
}

pub fn setup(error: &SetupError) -> String {
    error.faults().iter().map(setup_fault).collect::<Vec<_>>().join("; ")
}

pub fn setup_fault(fault: &SetupFault) -> String {
    match fault {
        SetupFault::FieldCount { rules, found } => {
            let counter = match rules {
                Rules::Oware => "; 16. alana taş alınmadan geçen hamle sayısı yazılabilir",
                Rules::Kalah | Rules::Mangala => "",
            };
            format!(
                "konumda tireyle ayrılmış 15 alan olmalı (12 kuyu, 2 skor, oynayacak taraf), oysa \
                 {found} alan var{counter}"
            )
        }
        SetupFault::NotANumber { field, text } => {
            format!("konumun {field}. alanındaki “{text}” bir tam sayı değil")
        }
        SetupFault::NotASide { text } => {
            format!("ilk oynayacak taraf “{text}” değil, S (Güney) ya da N (Kuzey) olmalı")
        }
        SetupFault::SeedTotal { rules, found } => {
            format!("konumda toplam {found} taş var, oysa {} taş olmalı", totals(*rules))
        }
        SetupFault::TooManySeeds { field } => format!("konumun {field}. alanındaki sayı çok büyük"),
    }
}

/// How many stones a position may have.
pub fn totals(rules: Rules) -> &'static str {
    if rules == Rules::Kalah { "36, 48, 60 ya da 72" } else { "48" }
}

fn moves(error: MoveError) -> String {
    match error {
        MoveError::NotAPit { ply, found } => {
            format!("{ply}. hamledeki “{found}” bir kuyu değil ({PIT_LETTERS})")
        }
        MoveError::Illegal { ply, pit, why } => {
            format!("{ply}. hamle (“{pit}”) oynanamaz, çünkü {}", illegal(why))
        }
    }
}

pub fn illegal(why: IllegalMove) -> &'static str {
    match why {
        IllegalMove::GameOver => "oyun zaten bitmiş",
        IllegalMove::WrongSide => "sıra öbür tarafta",
        IllegalMove::EmptyPit => "o kuyu boş",
        IllegalMove::MustFeed => "rakibi beslemiyor",
    }
}

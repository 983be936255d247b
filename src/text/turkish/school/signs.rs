use crate::text::Sign;

pub fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Screens => "Dersler ve bulmacalar",
        Sign::LessonsPurpose => "Bir oyunu beş dakikada, hamle hamle öğrenin.",
        Sign::PuzzlesPurpose => "Hedefe yalnızca bir ilk hamle ulaşır. Savunmayı bilgisayar yapar.",
        Sign::Begin => "Başla",
        Sign::GoOn => "Devam et",
        Sign::Done => "tamamlandı",
        Sign::Solved => "çözüldü",
        Sign::GainIsNet => "Bilgisayarın bu arada kazandıkları sizinkinden düşülür.",
        Sign::SweepCounts => {
            "Oyun bilgisayarın yanıtıyla bitse de sonda topladığınız taşlar sayılır."
        }
        Sign::ExtraTurnsAreFree => "Ek hamleler hamle sayısına dahil değildir.",

        Sign::WellDone => "Tebrikler!",
        Sign::CourseDone => "Bu son dersti.",
        Sign::Upright => "Oyunda tahta dik durur: sizin bölgeniz soldadır.",
        Sign::ThatWasIt => "Aranan hamle buydu.",
        Sign::PuzzleSolved => "Çözdünüz!",
        Sign::HasMajority => "Taşların yarısından çoğu sizde: oyun sizin.",
        Sign::DrawHeld => "Taşların yarısı sizde: beraberlik kurtuldu.",
        Sign::TakenBack => "Hamle geri alındı. Yeniden deneyin.",
        Sign::Revealing => "Çözüm baştan oynanıyor.",

        Sign::Solution => "Çözüm",
        Sign::Restart => "Baştan",
        Sign::Next => "Sonraki",
        Sign::Skip => "Geç",
        Sign::PlayGame => "Oyuna başla",
        Sign::Keys => {
            "Klavyeyle, tahtadayken: 1–6 arası tuşlar o kuyuyu oynar, H ipucu verir, Z baştan \
             başlatır, Y sonrakine geçer. Page Up ve Page Down listede gezinir."
        }
    }
}

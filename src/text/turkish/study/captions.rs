use crate::text::Caption;

pub fn caption(caption: Caption) -> &'static str {
    match caption {
        Caption::Game => "Geri",
        Caption::BackToGame => "Oyuna geri dön",
        Caption::Screens => "Çalışma araçları",

        Caption::Steps => "Hamleler arasında gezinme",
        Caption::First => "İlk",
        Caption::Back => "Önceki",
        Caption::Forward => "Sonraki",
        Caption::Last => "Son",
        Caption::Return => "Varyanttan çık",
        Caption::Flip => "Çevir",
        Caption::OtherMoves => "Kayıtlı devam yolları:",
        Caption::MainLine => "ana yol",
        Caption::Values => "Hamlelerin değeri",
        Caption::ShowValues => "Hesapla",
        Caption::ValuesPurpose => {
            "Değer, sırası gelen oyuncu için oyun sonunda beklenen taş farkıdır. ≈ işareti, değerin \
             tahmin olduğunu gösterir."
        }
        Caption::Move => "Hamle",
        Caption::Value => "Değer",
        Caption::Line => "Beklenen devam",
        Caption::BestMove => "en iyi hamle",
        Caption::ReadBest => "En iyi hamle",
        Caption::Moves => "Hamleler",
        Caption::NoMoves => "Henüz hamle yok: tahtada oynayın.",
        Caption::Annotated => "açıklamalı",
        Caption::Actions => "Oyna, paylaş, sakla",
        Caption::Export => "Dışa aktar (OGN)",
        Caption::Keep => "Oyunlarıma ekle",
        Caption::NotKept => "Denediğiniz hamleler henüz saklanmadı.",
        Caption::ShareGame => "Oyunu paylaş",
        Caption::SharePosition => "Konumu paylaş",
        Caption::Link => "Bağlantı",
        Caption::Tags => "Oyun bilgileri",
        Caption::Keys => {
            "Klavyede Page Up ve Page Down hamleler arasında gezinir; tahtanın dışında sol ve sağ ok \
             tuşları da aynı işi görür. Tahtada Z geri gider, Y ileri gider, H en iyi hamleyi okur; \
             öteki tuşlar oyundaki gibidir."
        }

        Caption::Review => "Rapor",
        Caption::StartReview => "Rapor çıkar",
        Caption::CancelReview => "Raporu iptal et",
        Caption::ReviewAgain => "Raporu yenile",
        Caption::BackToReview => "Rapora dön",
        Caption::Graph => "Üstünlük grafiği, açıklaması aşağıda",
        Caption::GraphInWords => "Grafiğin açıklaması",
        Caption::See => "Göster",
        Caption::Retry => "Yeniden dene",
        Caption::Solution => "Çözümü göster",
        Caption::NextMistake => "Sonraki hata",
        Caption::Mistake => "hata",
        Caption::Blunder => "büyük hata",

        Caption::AllRules => "Tümü",
        Caption::Search => "İsim ara",
        Caption::NoGames => {
            "Henüz oyun yok. Bitirdiğiniz, beklemeye aldığınız ya da içe aktardığınız oyunlar burada \
             saklanır."
        }
        Caption::UnreadableGame => "Okunamayan oyun: bozuk ya da daha yeni bir sürüme ait",
        Caption::OnBoard => "Şu an tahtada.",
        Caption::MoreActions => "Diğer",
        Caption::ListMore => "Devamını göster",
        Caption::ExportListed => "Bu oyunları dışa aktar (OGN)",
        Caption::Delete => "Sil",
        Caption::ConfirmDelete => "Evet, sil",
        Caption::DeleteQuestion => "Bu oyun kalıcı olarak silinsin mi?",

        Caption::SetUpPurpose => "Kuyuları tek tek doldurun ya da bir konum yapıştırın.",
        Caption::Turn => "Oynayacak taraf",
        Caption::QuietPlies => "Taş alınmadan geçen hamle sayısı",
        Caption::Notation => "Metin olarak konum",
        Caption::NotationPurpose => {
            "Sırayla Güney’in altı kuyusu, Kuzey’in altı kuyusu, iki skor, sonra S (Güney) ya da N \
             (Kuzey)."
        }
        Caption::Opening => "Başlangıç konumu",
        Caption::Empty => "Tümünü boşalt",
        Caption::Impossible => "Böyle bir konum olamaz.",
        Caption::AnalyseDraft => "Analiz et",

        Caption::ImportPurpose => {
            "Aualé programının biçimi olan OGN dosyalarında bir ya da birçok oyun bulunabilir. Bunlar \
             “Oyunlarım” bölümüne eklenir."
        }
        Caption::ChooseFile => "Dosya seç",
        Caption::Paste => "Ya da bir oyun, hamle dizisi veya bağlantı yapıştırın",
        Caption::ImportPasted => "Bu metni içe aktar",
        Caption::AssumedRules => "Metinde yazmıyorsa oyunun türü",
        Caption::AnyRules => "Otomatik",
    }
}

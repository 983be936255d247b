use super::{Turkish, against, agree, mention, name, whose};
use crate::play::{Haul, Hint, Landing, Merit, Player, Preview, Refusal, Remark, Seating};
use crate::rules::{Place, Side};
use crate::text::{Phrasebook, list, series};

pub const OVER: &str = "Oyun bitti.";
const EACH_TAKES: &str = "herkes kendi bölgesindeki taşları aldı";

pub fn remark(remark: &Remark) -> String {
    match *remark {
        Remark::NewGame(variant) => format!("Yeni oyun: {}.", Turkish.variant_name(variant)),
        Remark::LinkOpened(variant) => {
            format!("Bağlantı açıldı: {}.", Turkish.variant_name(variant))
        }
        Remark::BroughtBack(variant) => {
            format!("Oyuna dönüldü: {}.", Turkish.variant_name(variant))
        }
        Remark::SetAside => "Önceki oyun beklemeye alındı.".into(),
        Remark::NewOpponent(opponent) => format!("Oyun {} sürüyor.", against(opponent)),
        Remark::Undone(number) => format!("Hamle geri alındı ({number}. kuyu)."),
        Remark::ChangedElsewhere => "Oyun başka bir sekmede değişti.".into(),
        Remark::UpdateReady => "Oyunun yeni sürümü hazır.".into(),
        Remark::Updated => "Oyun güncellendi.".into(),
        Remark::Redone => "Hamle yinelendi.".into(),
        Remark::NothingToUndo => "Geri alınacak hamle yok.".into(),
        Remark::NothingToRedo => "Yinelenecek hamle yok.".into(),

        // In a series of ordinals, only the last takes the full stop.
        Remark::Played { player, ref pit_numbers, captured } => {
            let chain = if pit_numbers.len() > 1 { " art arda" } else { "" };
            let (pits, played) = (series(pit_numbers, "ve"), agree(player, "oynadınız", "oynadı"));
            let mut sentence = format!("{}{chain} {pits}. kuyuyu {played}", name(player));
            if captured > 0 {
                sentence += &format!(" ve {captured} taş {}", took(player));
            }
            sentence + "."
        }
        Remark::GrandSlam => "Büyük vurgun: bütün taşları alacak hamle hiç taş almaz.".into(),
        Remark::ExtraTurn => "Son taş hazinede: ek hamle!".into(),

        Remark::Sown { player, pit_number, seeds, landing } => {
            let landing = match landing {
                Landing::Store => "hazineye".into(),
                Landing::OwnPit(number) => {
                    format!("kendi {number}. {}", agree(player, "kuyunuza", "kuyusuna"))
                }
                Landing::Across(owner, number) => into_pit(owner, number),
            };
            let (who, sowed) = (name(player), agree(player, "dağıttınız", "dağıttı"));
            format!("{who} {pit_number}. kuyudan {seeds} taş {sowed}, son taş {landing} düştü.")
        }
        Remark::Captured { seeds, ref haul } => {
            let pits = match haul {
                Haul::LastPit => String::new(),
                Haul::FacingPits => "Karşı kuyuyla birlikte ".into(),
                Haul::Run(numbers) => format!("{}. kuyulardan ", series(numbers, "ve")),
            };
            format!("{pits}{seeds} taş alındı.")
        }
        Remark::NoMoveYet => "Henüz hamle yapılmadı.".into(),
        Remark::Score([(near, score), (far, against)]) => {
            format!("Skor: {} {score}, {} {against} taş.", mention(near), mention(far))
        }
        Remark::Row(owner, ref seeds) => {
            format!("{} {}: {} taş.", whose(owner), row(owner), list(seeds))
        }

        Remark::Refused(refusal) => refused(refusal),
        Remark::Chosen(number) => format!("{number}. kuyu seçildi."),
        Remark::Preview(seating, ref it) => preview(seating, it),
        Remark::PressToConfirm => "Oynamak için bir daha basın.".into(),
        Remark::SeekingHint => "Bilgisayar ipucu arıyor…".into(),
        Remark::Hint(Hint { pit, merit: it }) => {
            format!("{}. kuyuyu oynayın: {}.", pit.number(), merit(it))
        }
        Remark::NoHint => "Bilgisayar yanıt veremedi. Yeniden ipucu isteyin.".into(),
        Remark::ChoiceDropped => "Seçim kaldırıldı.".into(),

        Remark::Turn(player) => format!("Sıra {}.", with(player)),
        Remark::PlaysAgain(player) => format!("Sıra yine {}.", with(player)),
        Remark::MustFeed(player) => format!(
            "{} boş bölgeye taş bırakarak rakibi {}.",
            name(player),
            agree(player, "beslemelisiniz", "beslemeli")
        ),
        Remark::PliesLeft(plies) => format!("Taş alınmazsa oyun {plies} hamle sonra biter."),

        Remark::ReachedMajority(player) => {
            format!("{OVER} {} en az 25 taş {}.", name(player), took(player))
        }
        Remark::Starved(owner) => {
            format!("{OVER} {} {} boş ve beslenemiyor: {EACH_TAKES}.", whose(owner), row(owner))
        }
        Remark::NoCapture => format!("{OVER} 100 hamledir taş alınmadı: {EACH_TAKES}."),
        Remark::EmptyRow { owner, taker, seeds } => format!(
            "{OVER} {} {} boşaldı: kalan {seeds} taşı {} {}.",
            whose(owner),
            row(owner),
            mention(taker),
            took(taker)
        ),
        Remark::EmptyBoard => format!("{OVER} İki bölge de boş."),
        Remark::Won { player, score, against } => {
            let won = match player {
                Player::You => "kazandınız!",
                Player::Computer => "kazandı.",
                Player::Friend(_) => "kazandı!",
            };
            format!("{} {score}–{against} {won}", name(player))
        }
        Remark::Drawn { score } => format!("{score}–{score} berabere."),
    }
}

fn merit(merit: Merit) -> String {
    let text = match merit {
        Merit::WinsNow => "oyunu kazandırır",
        Merit::OnlyMove => "başka hamle yok",
        Merit::WinsByForce => "rakip ne oynarsa oynasın kazandırır",
        Merit::Takes(seeds) => return format!("{seeds} taş alırsınız"),
        Merit::ExtraTurn => "son taş hazineye düşer, yine siz oynarsınız",
        Merit::Saves(number) => return format!("tehlikedeki {number}. kuyunuzu kurtarır"),
        Merit::Escapes => "taşları tehlikede, dağıtırsanız kurtulur",
        Merit::PreparesCapture => "ardından taş alırsınız, rakip bunu önleyemez",
        Merit::GivesNothing => "rakibe alınacak taş bırakmaz",
        Merit::LooksBest => "hesaba göre uzun vadede en kazançlı hamle bu",
    };
    text.into()
}

fn preview(seating: Seating, preview: &Preview) -> String {
    let landing = match preview.landing {
        Place::Store(_) => "hazineye".into(),
        Place::Pit(pit) => into_pit(seating.player(pit.side()), pit.number()),
    };
    let sequel = match preview {
        Preview { extra_turn: true, .. } => ", ek hamle".into(),
        Preview { grand_slam: true, .. } => ", büyük vurgun, taş alınmaz".into(),
        Preview { captured: 0, .. } => String::new(),
        Preview { captured, .. } => format!(", {captured} taş alınır"),
    };
    format!("Son taş {landing} düşer{sequel}.")
}

fn refused(refusal: Refusal) -> String {
    let text = match refusal {
        Refusal::GameOver => OVER,
        Refusal::NotYourPit => "Sizin bölgeniz değil.",
        Refusal::TurnOf(mover) => return format!("Şu an sıra {}.", with(mover)),
        Refusal::LongPress => "Oynamak için kuyuya kısaca dokunun.",
        Refusal::EmptyPit => "Kuyu boş.",
        Refusal::DoesNotFeed => "Bu taşlar rakibi beslemeye yetmiyor.",
    };
    text.into()
}

/// The locative, inside a sentence: a turn is “with” a player.
fn with(player: Player) -> &'static str {
    match player {
        Player::You => "sizde",
        Player::Computer => "bilgisayarda",
        Player::Friend(Side::South) => "Güney’de",
        Player::Friend(Side::North) => "Kuzey’de",
    }
}

/// Inside a sentence.
fn into_pit(owner: Player, number: u8) -> String {
    let whose = match owner {
        Player::You => "sizin",
        Player::Computer => "bilgisayarın",
        Player::Friend(_) => whose(owner),
    };
    format!("{whose} {number}. {}", agree(owner, "kuyunuza", "kuyusuna"))
}

fn row(owner: Player) -> &'static str {
    agree(owner, "bölgeniz", "bölgesi")
}

fn took(player: Player) -> &'static str {
    agree(player, "aldınız", "aldı")
}

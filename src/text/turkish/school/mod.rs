mod signs;
mod topics;

use super::{Turkish, mention};
use crate::rules::{Pit, Place, Rules};
use crate::school::{Aim, Goal, Grade, Miss, PUPIL, Prize, Topic};
use crate::text::school::spell_out;
use crate::text::{Entry, SchoolBook, Sign};

impl SchoolBook for Turkish {
    fn sign(&self, sign: Sign) -> &'static str {
        signs::sign(sign)
    }

    fn topic(&self, topic: Topic) -> Entry {
        topics::topic(topic)
    }

    fn aim(&self, _: Rules, aim: Aim) -> String {
        match aim {
            Aim::EndAtHome(number) => format!("Son taşı kendi {number}. kuyunuza düşürün."),
            Aim::EndAcross(number) => format!("Son taşı bilgisayarın {number}. kuyusuna düşürün."),
            Aim::Take(seeds) => format!("{seeds} taş alın."),
            Aim::PlayAgain => "Ek hamle kazanın.".into(),
            Aim::PlayAgainTwice => "Ek hamle kazanın; bir tanesi de yedekte kalsın.".into(),
            Aim::Feed => "Bilgisayarı besleyin.".into(),
            Aim::Win => "Oyunu hemen kazanın.".into(),
            Aim::Guard => "Bilgisayara alınacak taş bırakmayın.".into(),
        }
    }

    fn goal(&self, _: Rules, Goal { prize, turns }: Goal) -> String {
        match prize {
            Prize::Gain(seeds) => format!("{turns} hamlede {seeds} taş kazanın."),
            Prize::Win => format!("Oyunu kazanın: {turns} hamlede 25 taşa ulaşın."),
            Prize::Draw => format!("Beraberliği kurtarın: {turns} hamlede 24 taşa ulaşın."),
        }
    }

    fn goal_left(&self, rules: Rules, Goal { prize, turns }: Goal) -> String {
        let rest = match prize {
            Prize::Gain(seeds) => format!("{seeds} taş daha kazanmak"),
            Prize::Win => "25 taşa ulaşmak".into(),
            Prize::Draw => "24 taşa ulaşmak".into(),
        };
        match turns {
            1 if rules.has_stores() => format!("İyi hamle. Sıra geçmeden {rest} gerekiyor."),
            _ => format!("İyi hamle. {rest} için {turns} hamleniz kaldı."),
        }
    }

    fn miss(&self, rules: Rules, miss: Miss) -> String {
        match miss {
            Miss::OtherPit => "Son taş başka yere düştü. Birer birer yeniden sayın.".into(),
            Miss::NotInStore => "Son taş hazinenize düşmedi.".into(),
            Miss::OneTurn => "Sıra yine sizde, ama artık hiçbir hamle hazinede bitmiyor.".into(),
            Miss::TooFew(seeds) => format!("Bu hamle yalnızca {seeds} taş alır. Daha iyisi var."),
            Miss::GrandSlam => "Ona taş bırakan bir hamleyle taş alın.".into(),
            Miss::InStore => {
                "Hazinede biten hamle ek hamle kazandırır, ama rakipten taş almaz.".into()
            }
            Miss::OwnRow => "Kendi bölgenizden taş alınmaz.".into(),
            Miss::OtherRow => "Bilgisayarın bölgesinde biten hamle taş almaz.".into(),
            Miss::NotTwoOrThree(seeds) => {
                format!("O kuyuda {seeds} taş oldu; 2 ya da 3 olmalıydı.")
            }
            Miss::Odd(seeds) => format!("O kuyuda {seeds} taş oldu; bu tek sayıdır."),
            Miss::NotEmpty => "O kuyu boş değildi.".into(),
            Miss::NothingFacing => "O kuyu boştu, ama karşı kuyu da boş.".into(),
            Miss::NotWon if rules.has_stores() => "Hiçbir bölge boşalmadı: oyun sürüyor.".into(),
            Miss::NotWon => "Bu hamleyle 25 taşa ulaşmıyorsunuz.".into(),
            Miss::Exposed => "Bir kuyunuz hâlâ tehlikedeydi.".into(),
            Miss::Short(seeds) => format!("Hedefe {seeds} taş eksik kaldı."),
            Miss::Lost => "Bu hamle oyunu kaybettirir.".into(),
            Miss::OutOfReach => "Bu hamle hedefe zamanında ulaşmıyor.".into(),
        }
    }

    fn clue(&self, _: Rules, landing: Place) -> String {
        let place = match landing {
            Place::Store(_) => "hazinenize".into(),
            Place::Pit(pit) if pit.side() == PUPIL => format!("kendi {}. kuyunuza", pit.number()),
            Place::Pit(pit) => format!("bilgisayarın {}. kuyusuna", pit.number()),
        };
        format!("İpucu: son taş {place} düşer.")
    }

    fn answer(&self, pit: Pit) -> String {
        format!("{}. kuyuyu oynayın.", pit.number())
    }

    fn solution(&self, moves: &[Pit]) -> String {
        format!("Oynanacak kuyular: {}.", spell_out(moves, mention, " sonra "))
    }

    fn grade(&self, grade: Grade) -> &'static str {
        match grade {
            Grade::One => "acemi",
            Grade::Two => "kolay",
            Grade::Three => "orta",
            Grade::Four => "zor",
            Grade::FiveOrMore => "uzman",
        }
    }

    fn lesson_title(&self, number: usize, of: usize, title: &str) -> String {
        format!("Ders {number}/{of}: {title}")
    }

    fn puzzle_name(&self, number: usize) -> String {
        format!("{number}. bulmaca")
    }

    fn share(&self, done: usize, all: usize) -> String {
        format!("{done}/{all}")
    }
}

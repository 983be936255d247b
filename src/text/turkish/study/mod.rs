mod captions;
mod messages;
mod records;

use std::cmp::Ordering;

use super::{Turkish, against, notices, side_name};
use crate::engine::{Assessment, Proof};
use crate::play::{Language, Opponent, Seating};
use crate::record::Mark;
use crate::rules::{Outcome, Pit, Rules, Side};
use crate::study::{Date, Field, Flaw, Message, Months, Phase, Screen, Summary};
use crate::text::study::whole_seeds;
use crate::text::{Caption, Label, Phrasebook, StudyBook};

const MONTHS: Months = [
    "Ocak", "Şubat", "Mart", "Nisan", "Mayıs", "Haziran", "Temmuz", "Ağustos", "Eylül", "Ekim",
    "Kasım", "Aralık",
];

impl StudyBook for Turkish {
    fn language(&self) -> Language {
        Language::Turkish
    }

    fn caption(&self, caption: Caption) -> &'static str {
        captions::caption(caption)
    }

    fn screen_name(&self, screen: Screen) -> &'static str {
        match screen {
            Screen::Analysis => "Analiz",
            Screen::Games => "Oyunlarım",
            Screen::SetUp => "Konum",
            Screen::Import => "İçe aktar",
            Screen::Lessons | Screen::Lesson => self.label(Label::Lessons),
            Screen::Puzzles | Screen::Puzzle => self.label(Label::Puzzles),
        }
    }

    fn message(&self, _: Rules, message: &Message) -> String {
        messages::message(message)
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        let over = "oyun zaten bitmiş olurdu";
        let place = |field: &Field| self.field_name(Rules::Oware, *field);
        match flaw {
            Flaw::NotACount(field, text) => {
                format!("{}: “{text}” bir doğal sayı değil.", place(field))
            }
            Flaw::TooMany(field) => format!("{}: sayı çok büyük.", place(field)),
            Flaw::Whole(fault) => sentence(&notices::setup_fault(fault)),
            Flaw::HasWon(side) => format!("{} en az 25 taş almış: {over}.", side_name(*side)),
            Flaw::EmptyRow(side) => format!("{}’in bölgesi boş: {over}.", side_name(*side)),
            Flaw::Starved(side) => {
                format!("{}’in bölgesi boş ve beslenemiyor: {over}.", side_name(*side))
            }
            Flaw::NoCapture => format!("Taş alınmadan geçen 100 hamleden sonra {over}."),
        }
    }

    fn field_name(&self, rules: Rules, field: Field) -> String {
        match field {
            Field::Pit(pit) => format!("{}’in {}. kuyusu", side_name(pit.side()), pit.number()),
            Field::Score(side) if rules.has_stores() => format!("{}’in hazinesi", side_name(side)),
            Field::Score(side) => format!("{}’in skoru", side_name(side)),
            Field::Turn => self.caption(Caption::Turn).into(),
            Field::QuietPlies => self.caption(Caption::QuietPlies).into(),
        }
    }

    fn total(&self, rules: Rules, total: u32) -> String {
        format!("Toplam: {total} taş. Gereken: {} taş.", notices::totals(rules))
    }

    fn name_of(&self, side: Side) -> String {
        format!("{}’in adı", side_name(side))
    }

    fn play_against(&self, opponent: Opponent) -> String {
        format!("Buradan {} oyna", against(opponent))
    }

    fn months(&self) -> &'static Months {
        &MONTHS
    }

    fn date(&self, Date { year, month, day }: Date) -> String {
        format!("{day} {} {year}", MONTHS[month as usize - 1])
    }

    fn summary(&self, summary: &Summary) -> (String, String) {
        let name = |side: Side| match (&summary.names[side as usize], summary.seating) {
            (Some(name), _) => format!("{name} ({})", side_name(side)),
            (None, Seating::Computer { person, .. }) if person == side => {
                format!("Siz ({})", side_name(side))
            }
            (None, Seating::Computer { level, .. }) => {
                format!("{} ({})", self.level_name(level), side_name(side))
            }
            (None, _) => side_name(side).into(),
        };
        let near = summary.seating.near_side();
        let [south, north] = summary.scores;
        let result = match (summary.outcome, &summary.stated_result) {
            (Some(Outcome::Win(side)), _) => {
                format!("{} {}–{} kazandı", side_name(side), south.max(north), south.min(north))
            }
            (Some(Outcome::Draw), _) => format!("{south}–{north} berabere"),
            (None, Some(result)) => format!("sonuç {result} olarak kayıtlı"),
            (None, None) => format!("bitmedi, Güney\u{a0}{south}, Kuzey\u{a0}{north} taş"),
        };
        let facts = [
            Some(self.variant_name(summary.variant)),
            summary.event.clone(),
            summary.date.as_deref().map(|tag| self.tagged_date(tag)),
            Some(format!("{} hamle", summary.plies)),
            Some(result),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        (format!("{} ile {}", name(near), name(near.other())), facts + ".")
    }

    fn depth(&self, mover: Side, depth: Option<u8>, is_done: bool) -> String {
        let state = if is_done { "Hesaplama bitti." } else { "Hesaplanıyor…" };
        let depth = depth.map(|depth| format!(", {depth} hamle derinlikte")).unwrap_or_default();
        format!("{} için{depth}. {state}", side_name(mover))
    }

    fn tenths(&self, tenths: u16) -> String {
        format!("{},{}", tenths / 10, tenths % 10)
    }

    fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Good => "iyi hamle",
            Mark::Brilliant => "çok iyi hamle",
            Mark::Interesting => "ilginç hamle",
            Mark::Dubious => "şüpheli hamle",
            Mark::Mistake => self.caption(Caption::Mistake),
            Mark::Blunder => self.caption(Caption::Blunder),
        }
    }

    fn certainty(&self, assessment: &Assessment) -> &'static str {
        match (assessment.outcome(), assessment.proof) {
            (None, _) => "tahmin",
            (Some(Ordering::Equal), _) => "kesin beraberlik",
            (_, Proof::Margin) => "kesin fark",
            (Some(Ordering::Greater), _) => "kesin galibiyet",
            (Some(Ordering::Less), _) => "kesin yenilgi",
        }
    }

    fn pit(&self, pit: Pit) -> String {
        format!("{}. kuyu", pit.number())
    }

    fn ply(&self, ply: usize, pit: Pit, gain: u8) -> String {
        let gain = if gain > 0 { format!(", {gain} taş kazandı") } else { String::new() };
        format!("{ply}. hamle, {}, {}. kuyu{gain}", side_name(pit.side()), pit.number())
    }

    fn progress(&self, done: usize, all: usize) -> String {
        format!("{all} hamleden {done} tanesi incelendi")
    }

    fn phase(&self, _: Rules, &Phase { first, last, leader, peak }: &Phase) -> String {
        let when = match first == last {
            true => format!("{last}. hamle"),
            false => format!("{first}. hamleden {last}. hamleye kadar"),
        };
        match leader {
            None => format!("{when}: oyun dengede."),
            Some(side) => {
                format!("{when}: {} önde, fark en çok {} taş.", side_name(side), whole_seeds(peak))
            }
        }
    }
}

/// The capital of i is İ, where `to_uppercase` gives I. It is right about ı.
fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().map(|it| if it == 'i' { 'İ' } else { it });
    first.into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

//! Checks that a file gives the same names and game whatever its encoding.

use awale::record::decode;
use encoding_rs::{Encoding, WINDOWS_1252, WINDOWS_1254};

use crate::CLUB;

const FRENCH: &str = "Zoé, Hélène, François, Loïc, Anaïs, Jérôme, Noël, Émile, Benoît, Gaëlle, \
    Raphaël, André Müller, Françoise Lefèvre, Chloé Lebœuf, Maël Le Goff, Côme, Aïcha Traoré, \
    Sékou Koné, N’Guessan, Kouamé, ÉLODIE, JOSÉ, Ève, Thaïs, L’Haÿ-les-Roses, Coupe d’été, \
    Tournoi à Nîmes, Île-de-France, Besançon, Châteauroux, « Finale », Ronde n° 3, Août, Où, Ça, é";
const TURKISH: &str = "Ayşe Yılmaz, Ayşe, Işık, İpek, Çağla, Gökhan Öztürk, Şükrü, Ömer, Ümit, Oğuz, \
    Barış, Tuğba Şahin, İbrahim Doğan, Yiğit, Sıla, Ayşegül Çelik, Hüseyin Aydın, Kılıç, Çiğdem, \
    Uğur, AYŞE YILMAZ, İSMAİL, Şule, Pınar, Iğdır, İstanbul, Eskişehir, Türkiye Şampiyonası, \
    Ağrı, Muş, Kâzım, Çağrı, Gül, Ilgın, İzmir’de";

/// Returns the records in which a name of the list does not survive the encoding.
fn misread(names: &str, encoding: &'static Encoding) -> Vec<String> {
    let records = names.split(", ").flat_map(|name| {
        [
            format!("[South \"{name}\"]\n\n1. A *\n"),
            format!("[Event \"{name}\"]\r\n[South \"{name}\"]\r\n[North \"Kofi\"]\r\n1. A a *"),
            format!("1. A {{{name}}} a"),
        ]
    });
    records.filter(|text| decode(&encoding.encode(text).0).unwrap() != *text).collect()
}

#[test]
fn short_french_and_turkish_names_in_their_old_encodings() {
    assert_eq!(misread(FRENCH, WINDOWS_1252), [""; 0]);
    assert_eq!(misread(TURKISH, WINDOWS_1254), [""; 0]);
}

#[test]
fn utf_8_and_utf_16_with_or_without_their_mark() {
    let text = format!("{CLUB}{{{FRENCH} {TURKISH} محمد}}");
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 6] = [
        text.clone().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(decode(&file).unwrap(), text);
    }
    assert_eq!(misread(&format!("{FRENCH}, {TURKISH}"), encoding_rs::UTF_8), [""; 0]);
}

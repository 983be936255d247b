use crate::school::Topic;
use crate::text::Entry;

const FACING_CAPTURE: &str = "Son taşınız boş bir kuyunuza düşerse ve karşı kuyuda taş varsa, o \
                              taşları kendi taşınızla birlikte alırsınız.";

pub fn topic(topic: Topic) -> Entry {
    match topic {
        Topic::OwareSowing => Entry(
            "Taş dağıtma",
            "Size yakın olan bölge sizindir. Bir kuyunuzu seçin: taşları, saat yönünün tersine, \
             sonraki kuyulara birer birer bırakılır.",
        ),
        Topic::OwareCapture => Entry(
            "Taş alma",
            "Son taşınız bilgisayarın bir kuyusunu 2 ya da 3 taşa tamamlarsa o taşları alırsınız.",
        ),
        Topic::OwareChain => Entry(
            "Bir hamlede birkaç kuyu",
            "Taş aldığınızda, bir önceki kuyu da bilgisayarınsa ve içinde 2 ya da 3 taş varsa onu \
             da alırsınız. Bu, geriye doğru böyle sürer.",
        ),
        Topic::OwareLap => Entry(
            "Tam tur",
            "12 ya da daha çok taşla tahtayı baştan sona dolaşır, başladığınız kuyuyu atlarsınız. \
             Bazı kuyulara iki taş düşer.",
        ),
        Topic::OwareFeeding => Entry(
            "Besleme",
            "Karşı bölge boşsa oraya taş bırakmak zorundasınız. Bırakamıyorsanız oyun biter ve \
             kendi bölgenizdeki taşları alırsınız.",
        ),
        Topic::OwareGrandSlam => Entry(
            "Büyük vurgun",
            "Bilgisayarın bütün taşlarını alacak bir hamle oynanabilir, ama hiç taş almaz.",
        ),
        Topic::OwareEnding => Entry(
            "Kazanma",
            "Oyunda 48 taş vardır. 25 taşa ilk ulaşan hemen kazanır. Sizde 22 taş var.",
        ),
        Topic::OwareGuard => Entry(
            "Kuyuları koruma",
            "Bilgisayar da sizin gibi taş alır: 1 ya da 2 taşlı bir kuyu tehlikededir. Onu dağıtın \
             ya da doldurun.",
        ),

        Topic::KalahSowing => Entry(
            "Taş dağıtma",
            "Size yakın olan bölge ve sonundaki hazine sizindir. Bir kuyunun taşları, saat yönünün \
             tersine birer birer bırakılır; hazinenize de taş düşer.",
        ),
        Topic::KalahExtraTurn => Entry(
            "Ek hamle",
            "Hazinenizdeki her taş bir puandır. Son taş oraya düşerse yine siz oynarsınız.",
        ),
        Topic::KalahCapture => Entry("Taş alma", FACING_CAPTURE),
        Topic::KalahLap => Entry(
            "Tam tur",
            "Bilgisayarın hazinesine taş bırakmazsınız. Bu yüzden 13 taş tam tur atar ve sonuncusu, \
             az önce boşalttığınız kuyuya düşer.",
        ),
        Topic::KalahEnding => Entry(
            "Kazanma",
            "Bölgelerden biri boşalınca oyun biter. Herkes kendi bölgesinde kalan taşları alır; \
             hazinesinde daha çok taş olan kazanır.",
        ),
        Topic::KalahTwoTurns => Entry(
            "Art arda hamleler",
            "İki kuyunun da son taşı hazinenize düşüyorsa oynama sırası önemlidir: birini dağıtmak ötekinin \
             sayısını bozabilir.",
        ),
        Topic::KalahGuard => Entry(
            "Kuyuları koruma",
            "Bilgisayar da sizin gibi taş alır. Ulaşabildiği boş bir kuyunun karşısındaki \
             taşlarınız tehlikededir.",
        ),

        Topic::MangalaSowing => Entry(
            "Taş dağıtma",
            "Size yakın olan bölge ve sonundaki hazine sizindir. Bir taş, oynadığınız kuyuda kalır. \
             Ötekiler saat yönünün tersine birer birer bırakılır.",
        ),
        Topic::MangalaLoneStone => {
            Entry("Tek taş", "Kuyuda tek başına duran taş yerinde kalmaz: bir adım ilerler.")
        }
        Topic::MangalaExtraTurn => Entry(
            "Ek hamle",
            "Hazinenize de taş bırakırsınız; oradaki her taş bir puandır. Son taş hazinenize \
             düşerse yine siz oynarsınız.",
        ),
        Topic::MangalaEvenCapture => Entry(
            "Çift yaparak alma",
            "Son taşınız bilgisayarın bir kuyusundaki taş sayısını çift yaparsa o kuyudaki taşları \
             alırsınız.",
        ),
        Topic::MangalaFacingCapture => Entry("Karşıdan alma", FACING_CAPTURE),
        Topic::MangalaLap => Entry(
            "Tam tur",
            "Bilgisayarın hazinesine taş bırakmazsınız. Çok taşlı bir kuyunun taşları dönüp kendi \
             bölgenize gelebilir ve orada taş alabilir.",
        ),
        Topic::MangalaEnding => Entry(
            "Kazanma",
            "Bölgelerden biri boşalınca oyun biter ve o bölgenin sahibi kalan bütün taşları alır! \
             Hazinesi daha dolu olan kazanır. İlk hamleyi bulun: ikincisi kendiliğinden oynanır.",
        ),
        Topic::MangalaGuard => Entry(
            "Kuyuları koruma",
            "Bilgisayar da sizin gibi taş alır: ulaşabildiği tek sayılı bir kuyu tehlikededir. Bir \
             taş daha eklerseniz bu yolla alınamaz.",
        ),
    }
}

### The lessons: each one’s title and rule, and what it asks for.

lessons-purpose = Bir oyunu beş dakikada, hamle hamle öğrenin.
lesson-marked-done = tamamlandı
lessons-all-done = Bütün dersleri bitirdiniz!
on-to-puzzles = Bulmacalara geç

# $done: how many are done.
# $total: how many there are in all.
lessons-done = Biten dersler: { $done }/{ $total }

lesson-well-done = Tebrikler!
lesson-course-done = Bu, bölümün son dersiydi.
lesson-that-was-it = Aranan hamle buydu.

# $title: one of the lesson titles below.
# $number: its place in the list, from 1.
# $total: how many there are in all.
lesson-title = Ders { $number }/{ $total }: { $title }

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-at-home = Son taşı kendi { $pit }. kuyunuza düşürün.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-take = { seed-count } alın.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-store = Tek hamlede hazinenize { seed-count } bırakın.

aim-play-again = Ek hamle kazanın.
aim-play-again-twice = Ek hamle kazanın; bir tanesi de yedekte kalsın.
aim-feed = Bilgisayarı besleyin.
aim-relay = Bir çığ başlatın.
aim-win = Oyunu hemen kazanın.
aim-guard = Bilgisayara alınacak taş bırakmayın.

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-sow = Yıldızlı olan { $pit }. kuyuyu oynayın ve taşlarını sayın.

# $lesson: the game and the lesson.
lesson-name =
    { $lesson ->
        [oware-sowing] Taş dağıtma
        [oware-capture] Taş alma
        [oware-chain] Bir hamlede birkaç kuyu
        [oware-lap] Tam tur
        [oware-feeding] Besleme
        [oware-grand-slam] Büyük vurgun
        [oware-ending] Kazanma
        [oware-guard] Kuyuları koruma
        [kalah-sowing] Taş dağıtma
        [kalah-extra-turn] Ek hamle
        [kalah-capture] Taş alma
        [kalah-lap] Tam tur
        [kalah-ending] Kazanma
        [kalah-two-turns] Art arda hamleler
        [kalah-guard] Kuyuları koruma
        [avalanche-relay] Çığ
        [avalanche-extra-turn] Hazineye kadar
        [avalanche-harvest] Tur atmak
        [mangala-sowing] Taş dağıtma
        [mangala-lone-stone] Tek taş
        [mangala-extra-turn] Ek hamle
        [mangala-even] Çift yaparak alma
        [mangala-facing] Karşıdan alma
        [mangala-lap] Tam tur
        [mangala-ending] Kazanma
       *[mangala-guard] Kuyuları koruma
    }

# A lesson on sowing says this after the move, and any other before it.
# $lesson: the game and the lesson.
lesson-rule =
    { $lesson ->
        [oware-sowing] Taşlar, saat yönünün tersine, sonraki kuyulara birer birer bırakılır.
        [oware-capture] Son taşınız bilgisayarın bir kuyusunu 2 ya da 3 taşa tamamlarsa o taşları alırsınız.
        [oware-chain] Taş aldığınızda, bir önceki kuyu da bilgisayarınsa ve içinde 2 ya da 3 taş varsa onu da alırsınız. Bu, geriye doğru böyle sürer.
        [oware-lap] 12 ya da daha çok taşla tahtayı baştan sona dolaşır, başladığınız kuyuyu atlarsınız. Bazı kuyulara iki taş düşer.
        [oware-feeding] Karşı bölge boşsa oraya taş bırakmak zorundasınız. Bırakamıyorsanız oyun biter ve kendi bölgenizdeki taşları alırsınız.
        [oware-grand-slam] Bilgisayarın bütün taşlarını alacak bir hamle oynanabilir, ama hiç taş almaz.
        [oware-ending] Oyunda 48 taş vardır. 25 taşa ilk ulaşan hemen kazanır. Sizde 22 taş var.
        [oware-guard] Bilgisayar da sizin gibi taş alır: 1 ya da 2 taşlı bir kuyu tehlikededir. Onu dağıtın ya da doldurun.
        [kalah-sowing] Taşlar saat yönünün tersine birer birer bırakılır; hazinenize de taş düşer.
        [kalah-extra-turn] Hazinenizdeki her taş bir puandır. Son taş oraya düşerse yine siz oynarsınız.
        [kalah-capture] Son taşınız boş bir kuyunuza düşerse ve karşı kuyuda taş varsa, o taşları kendi taşınızla birlikte alırsınız.
        [kalah-lap] Bilgisayarın hazinesine taş bırakmazsınız. Bu yüzden 13 taş tam tur atar ve sonuncusu, az önce boşalttığınız kuyuya düşer.
        [kalah-ending] Bölgelerden biri boşalınca oyun biter. Herkes kendi bölgesinde kalan taşları alır; hazinesinde daha çok taş olan kazanır.
        [kalah-two-turns] İki kuyunun da son taşı hazinenize düşüyorsa oynama sırası önemlidir: birini dağıtmak ötekinin sayısını bozabilir.
        [kalah-guard] Bilgisayar da sizin gibi taş alır. Ulaşabildiği boş bir kuyunun karşısındaki taşlarınız tehlikededir.
        [avalanche-relay] Çığda son taşınız dolu bir kuyuya düşerse o kuyunun hepsini alır, dağıtmayı sürdürürsünüz. Boş bir kuyu sıranızı bitirir.
        [avalanche-extra-turn] Son dağıtım hazinenizde biterse yine siz oynarsınız. Çığı kuyudan kuyuya izleyin.
        [avalanche-harvest] Burada taş alınmaz: yalnızca hazineye bırakılan taşlar sayılır. Uzun bir çığ oradan birkaç kez geçer.
        [mangala-sowing] Bir taş kuyuda kalır. Ötekiler saat yönünün tersine birer birer bırakılır.
        [mangala-lone-stone] Kuyuda tek başına duran taş yerinde kalmaz: bir adım ilerler.
        [mangala-extra-turn] Hazinenize de taş bırakırsınız; oradaki her taş bir puandır. Son taş hazinenize düşerse yine siz oynarsınız.
        [mangala-even] Son taşınız bilgisayarın bir kuyusundaki taş sayısını çift yaparsa o kuyudaki taşları alırsınız.
        [mangala-facing] Son taşınız boş bir kuyunuza düşerse ve karşı kuyuda taş varsa, o taşları kendi taşınızla birlikte alırsınız.
        [mangala-lap] Bilgisayarın hazinesine taş bırakmazsınız. Çok taşlı bir kuyunun taşları dönüp kendi bölgenize gelebilir ve orada taş alabilir.
        [mangala-ending] Bölgelerden biri boşalınca oyun biter ve o bölgenin sahibi kalan bütün taşları alır! Hazinesi daha dolu olan kazanır. İlk hamleyi bulun: ikincisi kendiliğinden oynanır.
       *[mangala-guard] Bilgisayar da sizin gibi taş alır: ulaşabildiği tek sayılı bir kuyu tehlikededir. Bir taş daha eklerseniz bu yolla alınamaz.
    }

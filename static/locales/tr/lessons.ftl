### The lessons: each one’s title and rule, and what it asks for.

lessons-purpose = Bir oyunu beş dakikada, hamle hamle öğrenin.
lesson-marked-done = tamamlandı
lessons-all-done = Bütün dersleri bitirdiniz!
on-to-puzzles = Bulmacalara geç

# $done: how many are done.
# $total: how many there are in all.
lessons-done = Biten dersler: { $done }/{ $total }

lesson-well-done = Tebrikler!
lesson-course-done = Bu son dersti.
lesson-that-was-it = Aranan hamle buydu.

# $title: one of the lesson titles below.
# $number: its place in the list, from 1.
# $total: how many there are in all.
lesson-title = Ders { $number }/{ $total }: { $title }

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-at-home = Son taşı kendi { $pit }. kuyunuza düşürün.

# $rules: oware, kalah or mangala.
# $pit: a pit’s number, from 1 to 6.
aim-end-across = Son taşı bilgisayarın { $pit }. kuyusuna düşürün.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-take = { seed-count } alın.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
aim-store = Tek hamlede hazinenize { seed-count } bırakın.

lesson-oware-sowing = Taş dağıtma
lesson-oware-sowing-rule = Halkalı kuyular sizindir. Bir kuyunuzu seçin: taşları, saat yönünün tersine, sonraki kuyulara birer birer bırakılır.
lesson-oware-capture = Taş alma
lesson-oware-capture-rule = Son taşınız bilgisayarın bir kuyusunu 2 ya da 3 taşa tamamlarsa o taşları alırsınız.
lesson-oware-chain = Bir hamlede birkaç kuyu
lesson-oware-chain-rule = Taş aldığınızda, bir önceki kuyu da bilgisayarınsa ve içinde 2 ya da 3 taş varsa onu da alırsınız. Bu, geriye doğru böyle sürer.
lesson-oware-lap = Tam tur
lesson-oware-lap-rule = 12 ya da daha çok taşla tahtayı baştan sona dolaşır, başladığınız kuyuyu atlarsınız. Bazı kuyulara iki taş düşer.
lesson-oware-feeding = Besleme
lesson-oware-feeding-rule = Karşı bölge boşsa oraya taş bırakmak zorundasınız. Bırakamıyorsanız oyun biter ve kendi bölgenizdeki taşları alırsınız.
lesson-oware-grand-slam = Büyük vurgun
lesson-oware-grand-slam-rule = Bilgisayarın bütün taşlarını alacak bir hamle oynanabilir, ama hiç taş almaz.
lesson-oware-ending = Kazanma
lesson-oware-ending-rule = Oyunda 48 taş vardır. 25 taşa ilk ulaşan hemen kazanır. Sizde 22 taş var.
lesson-oware-guard = Kuyuları koruma
lesson-oware-guard-rule = Bilgisayar da sizin gibi taş alır: 1 ya da 2 taşlı bir kuyu tehlikededir. Onu dağıtın ya da doldurun.
lesson-kalah-sowing = Taş dağıtma
lesson-kalah-sowing-rule = Halkalı kuyular ve sonlarındaki hazine sizindir. Bir kuyunun taşları, saat yönünün tersine birer birer bırakılır; hazinenize de taş düşer.
lesson-kalah-extra-turn = Ek hamle
lesson-kalah-extra-turn-rule = Hazinenizdeki her taş bir puandır. Son taş oraya düşerse yine siz oynarsınız.
lesson-kalah-capture = Taş alma
lesson-kalah-capture-rule = Son taşınız boş bir kuyunuza düşerse ve karşı kuyuda taş varsa, o taşları kendi taşınızla birlikte alırsınız.
lesson-kalah-lap = Tam tur
lesson-kalah-lap-rule = Bilgisayarın hazinesine taş bırakmazsınız. Bu yüzden 13 taş tam tur atar ve sonuncusu, az önce boşalttığınız kuyuya düşer.
lesson-kalah-ending = Kazanma
lesson-kalah-ending-rule = Bölgelerden biri boşalınca oyun biter. Herkes kendi bölgesinde kalan taşları alır; hazinesinde daha çok taş olan kazanır.
lesson-kalah-two-turns = Art arda hamleler
lesson-kalah-two-turns-rule = İki kuyunun da son taşı hazinenize düşüyorsa oynama sırası önemlidir: birini dağıtmak ötekinin sayısını bozabilir.
lesson-kalah-guard = Kuyuları koruma
lesson-kalah-guard-rule = Bilgisayar da sizin gibi taş alır. Ulaşabildiği boş bir kuyunun karşısındaki taşlarınız tehlikededir.
lesson-avalanche-relay = Çığ
lesson-avalanche-relay-rule = Çığda son taşınız dolu bir kuyuya düşerse o kuyunun hepsini alır, dağıtmayı sürdürürsünüz. Boş bir kuyu sıranızı bitirir.
lesson-avalanche-extra-turn = Hazineye kadar
lesson-avalanche-extra-turn-rule = Son dağıtım hazinenizde biterse yine siz oynarsınız. Çığı kuyudan kuyuya izleyin.
lesson-avalanche-harvest = Tur atmak
lesson-avalanche-harvest-rule = Burada taş alınmaz: yalnızca hazineye bırakılan taşlar sayılır. Uzun bir çığ oradan birkaç kez geçer.
lesson-mangala-sowing = Taş dağıtma
lesson-mangala-sowing-rule = Halkalı kuyular ve sonlarındaki hazine sizindir. Bir taş, oynadığınız kuyuda kalır. Ötekiler saat yönünün tersine birer birer bırakılır.
lesson-mangala-lone-stone = Tek taş
lesson-mangala-lone-stone-rule = Kuyuda tek başına duran taş yerinde kalmaz: bir adım ilerler.
lesson-mangala-extra-turn = Ek hamle
lesson-mangala-extra-turn-rule = Hazinenize de taş bırakırsınız; oradaki her taş bir puandır. Son taş hazinenize düşerse yine siz oynarsınız.
lesson-mangala-even-capture = Çift yaparak alma
lesson-mangala-even-capture-rule = Son taşınız bilgisayarın bir kuyusundaki taş sayısını çift yaparsa o kuyudaki taşları alırsınız.
lesson-mangala-facing-capture = Karşıdan alma
lesson-mangala-facing-capture-rule = Son taşınız boş bir kuyunuza düşerse ve karşı kuyuda taş varsa, o taşları kendi taşınızla birlikte alırsınız.
lesson-mangala-lap = Tam tur
lesson-mangala-lap-rule = Bilgisayarın hazinesine taş bırakmazsınız. Çok taşlı bir kuyunun taşları dönüp kendi bölgenize gelebilir ve orada taş alabilir.
lesson-mangala-ending = Kazanma
lesson-mangala-ending-rule = Bölgelerden biri boşalınca oyun biter ve o bölgenin sahibi kalan bütün taşları alır! Hazinesi daha dolu olan kazanır. İlk hamleyi bulun: ikincisi kendiliğinden oynanır.
lesson-mangala-guard = Kuyuları koruma
lesson-mangala-guard-rule = Bilgisayar da sizin gibi taş alır: ulaşabildiği tek sayılı bir kuyu tehlikededir. Bir taş daha eklerseniz bu yolla alınamaz.
aim-play-again = Ek hamle kazanın.
aim-play-again-twice = Ek hamle kazanın; bir tanesi de yedekte kalsın.
aim-feed = Bilgisayarı besleyin.
aim-relay = Bir çığ başlatın.
aim-win = Oyunu hemen kazanın.
aim-guard = Bilgisayara alınacak taş bırakmayın.

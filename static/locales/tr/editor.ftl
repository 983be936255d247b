### Setting up a position.

editor-purpose = Kuyuları tek tek doldurun ya da bir konum yapıştırın.
side-to-move = Oynayacak taraf
moves-since-capture = Taş alınmadan geçen hamle sayısı
position-notation = Metin olarak konum
position-notation-purpose = Sırayla Güney’in altı kuyusu, Kuzey’in altı kuyusu, iki skor, sonra S (Güney) ya da N (Kuzey).
starting-position = Başlangıç konumu
empty-all = Tümünü boşalt
position-impossible = Böyle bir konum olamaz.
flaw-empty-link = Bu bağlantıda bir konum yok. “Konumu paylaş” ile alınan bir bağlantı yapıştırın.

# $reason: a clause from errors.ftl.
flaw-bad-link = Bu bağlantı açılamıyor: { $reason }.

analyse = Analiz et

# $side: south or north.
# $pit: a pit’s number, from 1 to 6.
editor-pit = { side-name }’in { $pit }. kuyusu

# Oware has no stores.
# $side: south or north.
# $rules: oware, kalah or mangala.
editor-score =
    { $rules ->
        [oware] { side-name }’in skoru
       *[other] { side-name }’in hazinesi
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
editor-total = Toplam: { seed-count }. Gereken: { seed-totals } taş.

# $field: the name of a field of the form.
# $text: words quoted from a link, a record or a form.
flaw-not-a-count = { $field }: “{ $text }” bir doğal sayı değil.

# $field: the name of a field of the form.
flaw-too-many = { $field }: sayı çok büyük.

# $reason: one of the position messages of errors.ftl.
flaw-whole-position = { $reason }.

-would-be-over = oyun zaten bitmiş olurdu

# $side: south or north.
flaw-has-won = { side-name } en az 25 taş almış: { -would-be-over }.

# $side: south or north.
flaw-empty-row = { side-name }’in bölgesi boş: { -would-be-over }.

# $side: south or north.
flaw-starved = { side-name }’in bölgesi boş ve beslenemiyor: { -would-be-over }.

flaw-no-capture = Taş alınmadan geçen 100 hamleden sonra { -would-be-over }.
editor-tab = Konum

### The sheet that starts a new game.

# This says in a line what the game is, and where it is played.
# $rules: oware, kalah or mangala.
rules-summary =
    { $rules ->
        [oware] Batı Afrika ve Karayipler’deki gibi ikileri ve üçleri alın.
        [kalah] Hazinenizi doldurun. Her yerde “Mancala” adıyla satılır.
       *[mangala] Türkiye’deki okullarda olduğu gibi çift yapın.
    }

# This says in a line what sets these rules apart from the others of their game.
# $rule_set: oware, oware-tournament, kalah, kalah-empty, avalanche or mangala.
rule-set-summary =
    { $rule_set ->
        [oware] 100 hamle taş alınmazsa oyun biter.
        [oware-tournament] Bir konum tekrarlanınca oyun biter, kulüplerdeki gibi.
        [kalah-empty] Karşı kuyu boş olsa da son taş hazineye gider.
        [avalanche] Taş alınmaz: dolu kuyuda biten dağıtım oradan sürer.
       *[other] Yalnızca karşı kuyuda taş varsa taş alınır.
    }

# $rule_set: oware, oware-tournament, kalah, kalah-empty, avalanche or mangala.
start-summary =
    { $rule_set ->
        [avalanche] Rastgele başlangıçta iki bölge aynıdır. Olağan başlangıç, ilk oynayana büyük üstünlük verir.
       *[other] Rastgele başlangıçta iki bölge aynıdır.
    }

opponent = Rakip
the-computer = Bilgisayar
a-friend = Bir arkadaş
level = Seviye
starter = Kim başlar
starter-alternate = Sırayla
more-choices = Diğer seçenekler
choose-rule-set = Kurallar
choose-start = Başlangıç
usual-start = Olağan başlangıç
random-start = Rastgele başlangıç
seeds-per-pit = Kuyu başına taş
start-game = Oyna

# This button goes on with the game in progress, against the opponent just chosen.
change-opponent = Oyunu koru, rakibi değiştir

# This follows the name of a level that the person has beaten without help.
rival-beaten = yenildi

### The list of kept games.

# This choice lists the games of all three kinds.
all-rules = Tümü

search-games = İsim ara
no-games = Henüz oyun yok. Bitirdiğiniz, beklemeye aldığınız ya da içe aktardığınız oyunlar burada saklanır.
unreadable-game = Okunamayan oyun: bozuk ya da daha yeni bir sürüme ait
game-on-board = Şu an tahtada.
more-actions = Diğer
no-match = Oyun bulunamadı. Daha az sözcükle ya da başka bir oyun türüyle deneyin.
show-all-games = Bütün oyunları göster
show-more = Devamını göster
export-listed = Bu oyunları dışa aktar (OGN)
delete-game = Sil
confirm-delete = Evet, sil
games-loading = Oyunlar okunuyor…
games-unreadable = Tarayıcı depolama alanına erişim vermiyor: burada ve dışa aktarılan dosyada bazı oyunlar eksik olabilir.
select-games = Seç
select-all = Tüm liste

# $games: how many games are selected.
delete-selected = Sil ({ $games })

# $games: a number of games.
delete-question =
    { $games ->
        [1] Bu oyun kalıcı olarak silinsin mi?
       *[other] Bu { $games } oyun kalıcı olarak silinsin mi?
    }

# $games: a number of games.
games-listed = { game-count }.

# $side: south or north.
name-of-side = { side-name }’in adı

# $near, $far: a side’s name, or one of the three messages below.
game-players = { $near } ile { $far }

# $name: the name that the record gives.
# $side: south or north.
game-player-named = { $name } ({ side-name })

# $side: south or north.
game-player-you = Siz ({ side-name })

# $level: the computer’s level, from 1 to 6.
# $side: south or north.
game-player-computer = { level-name } ({ side-name })

# $facts: the variant, the event, the date, the length and the result, as a list.
game-facts = { $facts }.

# $side: south or north.
# $score: a score.
# $against: the other side’s score.
game-won = { side-name } { $score }–{ $against } kazandı

# $score: a score.
game-drawn = { $score }–{ $score } berabere

# $text: words quoted from a link, a record or a form.
game-recorded-result = sonuç { $text } olarak kayıtlı

# $south, $north: each side’s score.
game-unfinished = bitmedi, { -south } { $south }, { -north } { $north } taş

-no-room = Depolama alanı dolu
-make-room = Yer açmak için bazı oyunları dışa aktarıp silin.
games-tab = Oyunlarım
game-kept = Oyun, “Oyunlarım” bölümünde saklandı.

# $games: a number of games.
games-deleted =
    { $games ->
        [1] Oyun silindi.
       *[other] { $games } oyun silindi.
    }

game-gone = Bu oyun açılamıyor.

### What the status line shows and a screen reader speaks during a game. Each message is a whole
### sentence.

# $game: the game’s name, with its seeds and its rules.
announce-new-game = Yeni oyun: { $game }.

# $game: the game’s name, with its seeds and its rules.
announce-link-opened = Bağlantı açıldı: { $game }.

# $game: the game’s name, with its seeds and its rules.
announce-resumed = Oyuna dönüldü: { $game }.

# $opponent: computer, friend or link.
# $level: the computer’s level, from 1 to 6.
announce-new-opponent = Oyun { against-opponent } sürüyor.

# $pit: a pit’s number, from 1 to 6.
announce-undone = Hamle geri alındı ({ $pit }. kuyu).

# This message lists the pits of one turn, and is formatted once for each. Every pit after the first
# was an extra turn.
# $index: the pit’s place in the turn, from 1.
# $earlier: this message’s text for the pits before.
# $is_last: yes or no.
# $pit: a pit’s number, from 1 to 6.
# $player: you, computer, south, north, or a name.
played-pits =
    { $index ->
        [1] { $pit }
       *[other]
            { $is_last ->
                [yes] { $earlier } ve { $pit }
               *[no] { $earlier }, { $pit }
            }
    }

# $player: you, computer, south, north, or a name.
# $count: how many pits were played.
# $pits: the text of played-pits.
played-clause =
    { $count ->
        [1]
            { $player ->
                [you] { player-name } { $pits }. kuyuyu oynadınız
               *[other] { player-name } { $pits }. kuyuyu oynadı
            }
       *[other]
            { $player ->
                [you] { player-name } art arda { $pits }. kuyuyu oynadınız
               *[other] { player-name } art arda { $pits }. kuyuyu oynadı
            }
    }

# $pits: the text of played-pits.
# $count: how many pits were played.
# $seeds: how many seeds were captured, which may be 0.
# $player: you, computer, south, north, or a name.
# $rules: oware, kalah or mangala.
announce-played =
    { $seeds ->
        [0] { played-clause }.
       *[other] { played-clause } ve { seed-count } { player-took }.
    }

# $rules: oware, kalah or mangala.
announce-extra-turn = Son taş hazinede: ek hamle!

# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $player: you, computer, south, north, or a name.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
sown-landing =
    { $landing ->
        [store] hazineye
        [own]
            { $player ->
                [you] kendi { $last_pit }. kuyunuza
               *[other] kendi { $last_pit }. kuyusuna
            }
       *[across] { last-pit }
    }

# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-sown =
    { $player ->
        [you] { player-name } { $pit }. kuyudan { seed-count } dağıttınız, son taş { sown-landing } düştü.
       *[other] { player-name } { $pit }. kuyudan { seed-count } dağıttı, son taş { sown-landing } düştü.
    }

# This is one ply of Avalanche, in which each sowing has lifted the pit where the last one ended.
# $player: you, computer, south, north, or a name.
# $pit: a pit’s number, from 1 to 6.
# $laps: how many sowings follow one another, at least 2.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-relayed =
    { $player ->
        [you] { player-name } { $pit }. kuyudan { $laps } dağıtımlık çığ başlattınız, son taş { sown-landing } düştü.
       *[other] { player-name } { $pit }. kuyudan { $laps } dağıtımlık çığ başlattı, son taş { sown-landing } düştü.
    }

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured = { seed-count } alındı.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured-facing = Karşı kuyuyla birlikte { seed-count } alındı.

# $pits: the numbers of several pits, as a list.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-captured-run = { $pits }. kuyulardan { seed-count } alındı.

# $player: you, computer, south, north, or a name.
# $score: a score.
player-score = { player-in-sentence } { $score }

# $near, $far: the text of player-score for each side.
announce-score = Skor: { $near }, { $far } taş.

# $counts: the number of seeds in each pit, as a list.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-row = { owner-row }: { $counts } taş.

# The other side could take these pits in one turn.
# $count: how many pits are threatened, which may be 0.
# $pits: the numbers of those pits, as a list.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-threatened =
    { $count ->
        [0] { owner-row } tehdit altında değil.
        [1] { owner-row } tehdit altında: { $pits } numaralı kuyu.
       *[other] { owner-row } tehdit altında: { $pits } numaralı kuyular.
    }

announce-no-previews = Hamle önizlemesi kapalıyken tehditler söylenmez.

# $pit: a pit’s number, from 1 to 6.
announce-chosen = { $pit }. kuyu seçildi.

# $landing: store or pit.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
preview-landing =
    { $landing ->
        [store] hazineye
       *[pit] { last-pit }
    }

# $laps: how many sowings follow one another, which only in Avalanche is more than 1.
preview-ending =
    { $laps ->
        [1] { preview-landing }
       *[other] { $laps } dağıtımdan sonra { preview-landing }
    }

# $landing: store or pit.
# $laps: how many sowings follow one another.
# $result: extra-turn, repetition, grand-slam, capture or nothing.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $last_pit: the number of the pit where the sowing ends.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-preview =
    { $result ->
        [extra-turn] Son taş { preview-ending } düşer, ek hamle.
        [repetition] Son taş { preview-landing } düşer, konum tekrarlanır ve oyun biter.
        [grand-slam] Son taş { preview-landing } düşer, büyük vurgun, taş alınmaz.
        [capture] Son taş { preview-landing } düşer, { seed-count } alınır.
       *[nothing] Son taş { preview-ending } düşer.
    }

# $player: you, computer, south, north, or a name.
announce-turn = Sıra { player-locative }.

# $player: you, computer, south, north, or a name.
announce-plays-again = Sıra yine { player-locative }.

# $player: you, computer, south, north, or a name.
announce-must-feed =
    { $player ->
        [you] { player-name } boş bölgeye taş bırakarak rakibi beslemelisiniz.
       *[other] { player-name } boş bölgeye taş bırakarak rakibi beslemeli.
    }

# $moves: a number of moves.
announce-moves-left = Taş alınmazsa oyun { move-count } sonra biter.

-each-takes = herkes kendi bölgesindeki taşları aldı

# $player: you, computer, south, north, or a name.
announce-majority = { player-name } taşların yarısından çoğunu { player-took }.

# $owner: whose pit or row it is: you, computer, south, north, or a name.
announce-starved = { owner-row } boş ve beslenemiyor: { -each-takes }.

announce-no-capture = 100 hamledir taş alınmadı: { -each-takes }.
announce-ended-by-repetition = Bir konum tekrarlandı: { -each-takes }.
announce-repeated = Bu konum daha önce de oluştu.

# The owner’s row is empty, and the player takes the seeds that are left.
# $owner: whose pit or row it is: you, computer, south, north, or a name.
# $player: you, computer, south, north, or a name.
# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
announce-empty-row = { owner-row } boşaldı: kalan { $seeds } taşı { player-in-sentence } { player-took }.

announce-empty-board = İki bölge de boş.

# $player: you, computer, south, north, or a name.
# $score: a score.
# $against: the other side’s score.
# $is_persons_game: yes at the end of a game against the computer, and no in an exercise or an analysis.
announce-won =
    { $player ->
        [you]
            { $is_persons_game ->
                [yes] { $score }–{ $against } kazandınız, tebrikler!
               *[no] { $score }–{ $against } kazandınız!
            }
        [computer]
            { $is_persons_game ->
                [yes] { player-name } { $score }–{ $against } kazandı. İyi denemeydi!
               *[no] { player-name } { $score }–{ $against } kazandı.
            }
       *[other] { player-name } { $score }–{ $against } kazandı!
    }

# $score: a score.
announce-drawn = { $score }–{ $score } berabere.

refused-game-over = Oyun bitti.

# $player: you, computer, south, north, or a name.
refused-turn-of = Şu an sıra { player-locative }.

# $reason: one of the hint-reason messages.
# $pit: a pit’s number, from 1 to 6.
announce-hint = { $pit }. kuyuyu oynayın: { $reason }.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
hint-reason-takes = { seed-count } alırsınız

# $pit: a pit’s number, from 1 to 6.
hint-reason-saves = { $pit }. kuyunuzu korur

announce-set-aside = Önceki oyun beklemeye alındı.
announce-changed-elsewhere = Oyun başka bir sekmede değişti.
announce-update-ready = Yeni sürüm hazır.
announce-updated = Oyun güncellendi.
announce-redone = Hamle yinelendi.
announce-nothing-to-undo = Geri alınacak hamle yok.
announce-nothing-to-redo = Yinelenecek hamle yok.
announce-grand-slam = Büyük vurgun: bütün taşları alacak hamle hiç taş almaz.
announce-no-move-yet = Henüz hamle yapılmadı.
announce-press-to-confirm = Oynamak için bir daha basın.
announce-choice-dropped = Seçim kaldırıldı.
announce-seeking-hint = İpucu aranıyor…
announce-no-hint = İpucu yok: bilgisayar yanıt vermedi. Yeniden isteyin.
hint-reason-wins-now = oyunu kazandırır
hint-reason-only-move = başka hamle yok
hint-reason-wins-by-force = rakip ne oynarsa oynasın kazandırır
hint-reason-extra-turn = yine siz oynarsınız
hint-reason-escapes = taşları tehlikede, dağıtırsanız kurtulur
hint-reason-prepares-capture = ardından taş alırsınız, rakip bunu önleyemez
hint-reason-gives-nothing = rakibe alınacak taş bırakmaz
hint-reason-looks-best = en iyi hamle bu görünüyor
refused-not-your-pit = Sizin bölgeniz değil.
refused-long-press = Oynamak için kuyuya kısaca dokunun.
refused-empty-pit = Kuyu boş.
refused-does-not-feed = Bu taşlar rakibi beslemeye yetmiyor.

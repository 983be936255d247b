### What lessons and puzzles share: their buttons, and the feedback on a move.

exercise-start = Başla
exercise-continue = Devam et
exercise-taken-back = Hamle geri alındı. Yeniden deneyin!
exercise-revealing = Çözüm baştan oynanıyor.
exercise-solution = Çözüm
exercise-restart = Baştan
exercise-next = Sonraki
exercise-skip = Geç
play-a-game = Oyuna başla
exercise-keys = Klavyeyle, tahtadayken: 1–6 arası tuşlar o kuyuyu oynar, H ipucu verir, Z baştan başlatır, Y sonrakine geçer. Page Up ve Page Down listede gezinir.

# A screen reader speaks this when a lesson or a puzzle opens.
# $title, $statement, $board: its title, what it asks for, and the position in words.
exercise-introduction = { $title }. { $statement } { $board }

# This is heard before the move is described, so a reason must stand by itself.
# $reason: one of the miss messages.
exercise-missed = Olmadı. { $reason }

# $rules: oware, kalah or mangala.
miss-other-pit = Son taş başka yere düştü: birer birer sayın.

# $rules: oware, kalah or mangala.
miss-not-in-store = Son taş hazinenize düşmedi.

# $seeds: a number of seeds.
miss-too-few = Yalnızca { seed-count } aldınız, daha iyisi var.

# $seeds: a number of seeds, which may be 0.
miss-stored-too-few =
    { $seeds ->
        [0] Bu hamle hazinenizden geçmiyor.
       *[other] Bu hamle hazinenize yalnızca { $seeds } taş bırakıyor.
    }

# $seeds: a number of seeds.
miss-not-two-or-three = Son kuyuda { seed-count } oldu; 2 ya da 3 olmalıydı.

# $seeds: a number of seeds.
miss-odd = Son kuyuda { seed-count } oldu; çift sayı olmalıydı.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
miss-short = Hedefe { seed-count } eksik kaldı.

# $rules: oware, kalah or mangala.
# $landing: where the sowing ends: store, own (the player’s row) or across (the other row).
# $last_pit: the number of the pit where the sowing ends.
exercise-clue =
    { $landing ->
        [store] İpucu: son taş hazinenize düşer.
        [own] İpucu: son taş kendi { $last_pit }. kuyunuza düşer.
       *[across] İpucu: son taş bilgisayarın { $last_pit }. kuyusuna düşer.
    }

# $pit: a pit’s number, from 1 to 6.
exercise-answer = { $pit }. kuyuyu oynayın.

# $earlier: the pits played before it in the same turn.
# $pit: a pit’s number, from 1 to 6.
solution-then = { $earlier } sonra { $pit }

# $pits: a pit’s number, or the text of solution-then.
# $player: you, computer, south, north, or a name.
solution-turn = { player-in-sentence } { $pits }

# $turns: the text of solution-turn for each turn, as a list.
solution-pits = Oynanacak kuyular: { $turns }.

miss-no-empty-row = Hiçbir bölge boşalmadı: oyun sürüyor.
miss-one-turn = Sıra yine sizde, ama artık hiçbir hamle hazinede bitmiyor.
miss-no-relay = Son taş boş bir kuyuya düştü, dağıtım orada bitti.
miss-grand-slam = Taş alın, ama bilgisayara da taş bırakın.
miss-in-store = Hazinede biten hamle ek hamle kazandırır, ama rakipten taş almaz.
miss-own-row = Kendi bölgenizden taş alınmaz.
miss-other-row = Bilgisayarın bölgesinde biten hamle taş almaz.
miss-not-empty = Son kuyu boş değildi.
miss-nothing-facing = Son kuyu boştu, ama karşısındaki de boş.
miss-not-won = 25 taşa ulaşamadınız.
miss-exposed = Bir kuyunuz hâlâ tehlikedeydi.
miss-lost = Bu hamle oyunu kaybettirir.
miss-out-of-reach = Bu hamle hedefe zamanında ulaşmıyor.
exercise-refuting = Devamını izleyin.
miss-not-marked = Bu, yıldızlı kuyu değil.
miss-not-across = Son taş bilgisayarın bölgesine düşmeli.
miss-not-at-home = Son taş boş bir kuyunuza düşmeli.

# $seeds: a number of seeds.
# $rules: oware, kalah or mangala.
miss-costs = Bu hamle yaklaşık { seed-count } kaybettiriyor.

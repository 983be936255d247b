### Why a link, a position or a game record is refused. Each message is a clause that goes inside
### another message.

-pit-letters = Güney için A–F, Kuzey için a–f

# $text: words quoted from a link, a record or a form.
link-unknown-key = “{ $text }” anahtarı bilinmiyor (geçerli olanlar: rules, position, moves, opponent, game, south, north, resigned)

# $text: words quoted from a link, a record or a form.
link-repeated-key = “{ $text }” anahtarı iki kez geçiyor

# $text: words quoted from a link, a record or a form.
link-unknown-rules = “{ $text }” adlı oyun bilinmiyor (geçerli olanlar: oware, oware-tournament, kalah, kalah-empty, avalanche, mangala)

# $text: words quoted from a link, a record or a form.
link-unknown-opponent = “{ $text }” adlı rakip bilinmiyor (friend, link ya da 1 ile 6 arasında bir seviye olmalı)

# $starts_sentence: yes if the clause needs a capital, else no.
# $found: the number that the position has instead.
# $rules: oware, kalah or mangala.
position-field-count =
    { $starts_sentence ->
        [yes]
            { $rules ->
                [oware] Konumda tireyle ayrılmış 15 alan olmalı (12 kuyu, 2 skor, oynayacak taraf), oysa { $found } alan var; 16. alana taş alınmadan geçen hamle sayısı yazılabilir
               *[other] Konumda tireyle ayrılmış 15 alan olmalı (12 kuyu, 2 skor, oynayacak taraf), oysa { $found } alan var
            }
       *[no]
            { $rules ->
                [oware] konumda tireyle ayrılmış 15 alan olmalı (12 kuyu, 2 skor, oynayacak taraf), oysa { $found } alan var; 16. alana taş alınmadan geçen hamle sayısı yazılabilir
               *[other] konumda tireyle ayrılmış 15 alan olmalı (12 kuyu, 2 skor, oynayacak taraf), oysa { $found } alan var
            }
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $field: a field’s place in the position, from 1.
# $text: words quoted from a link, a record or a form.
position-not-a-number =
    { $starts_sentence ->
        [yes] Konumun { $field }. alanındaki “{ $text }” bir tam sayı değil
       *[no] konumun { $field }. alanındaki “{ $text }” bir tam sayı değil
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $text: words quoted from a link, a record or a form.
position-not-a-side =
    { $starts_sentence ->
        [yes] İlk oynayacak taraf “{ $text }” değil, S (Güney) ya da N (Kuzey) olmalı
       *[no] ilk oynayacak taraf “{ $text }” değil, S (Güney) ya da N (Kuzey) olmalı
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $found: the number that the position has instead.
# $rules: oware, kalah or mangala.
position-seed-total =
    { $starts_sentence ->
        [yes] Konumda toplam { $found } taş var, oysa { seed-totals } taş olmalı
       *[no] konumda toplam { $found } taş var, oysa { seed-totals } taş olmalı
    }

# $starts_sentence: yes if the clause needs a capital, else no.
# $field: a field’s place in the position, from 1.
position-too-many-seeds =
    { $starts_sentence ->
        [yes] Konumun { $field }. alanındaki sayı çok büyük
       *[no] konumun { $field }. alanındaki sayı çok büyük
    }

# $move_number: a move’s place in the game, from 1.
# $text: words quoted from a link, a record or a form.
move-not-a-pit = { $move_number }. hamledeki “{ $text }” bir kuyu değil ({ -pit-letters })

# $reason: one of the illegal messages.
# $move_number: a move’s place in the game, from 1.
# $letter: a pit’s letter in notation.
move-illegal = { $move_number }. hamle (“{ $letter }”) oynanamaz, çünkü { $reason }

illegal-game-over = oyun zaten bitmiş
illegal-wrong-side = sıra öbür tarafta
illegal-empty-pit = o kuyu boş
illegal-must-feed = rakibi beslemiyor

# $megabytes: the largest size allowed.
record-too-large = metin { $megabytes } MB sınırını aşıyor

record-empty = metinde hiç oyun yok

# $line: a line’s number.
# $text: words quoted from a link, a record or a form.
record-no-game = metinde hiç oyun yok ({ $line }. satırdaki “{ $text }” ne etiket ne de hamle: { -pit-letters })

# $reason: one of the messages below.
# $line: a line’s number.
record-at-line = { $line }. satırda, { $reason }

# $text: words quoted from a link, a record or a form.
record-not-a-move = “{ $text }” bir hamle değil ({ -pit-letters }; yorumlar süslü parantez içine yazılır)

# $text: words quoted from a link, a record or a form.
record-bad-tag = “{ $text }” etiketi yanlış yazılmış

# $text: words quoted from a link, a record or a form.
record-repeated-tag = { $text } etiketinin iki değeri var

# $text: words quoted from a link, a record or a form.
record-unknown-variant = “{ $text }” adlı oyun bilinmiyor (geçerli olanlar: Oware Abapa, Oware Tournament, Kalah, Kalah Empty, Avalanche, Mangala)

# $reason: a clause from errors.ftl.
record-bad-position = FEN etiketinde, { $reason }

record-unclosed-comment = “{ "{" }” ile açılan yorum kapatılmamış
record-unclosed-variation = “(” ile açılan varyant kapatılmamış
record-stray-bracket = “)” işareti hiçbir varyantı kapatmıyor

# $text: words quoted from a link, a record or a form.
record-no-move-before = “{ $text }” öncesinde hamle yok

# $limit: the greatest depth allowed.
record-too-deep = iç içe varyantlar { $limit } kat sınırını aşıyor

# $number: a move number that the record writes.
record-missing-moves = { $number } numaralı hamleden önce eksik hamle var

# $is_numbered: yes if the record numbers its moves, else no.
# $number: the last number that the record writes before the move.
# $text: the move as the record writes it.
# $move_number: a move’s place in the game, from 1.
record-move =
    { $is_numbered ->
        [yes] { $number } numaralı “{ $text }” hamlesi
       *[no] { $move_number }. hamle (“{ $text }”)
    }

# $reason: one of the illegal messages.
# $which_move: the text of record-move.
record-illegal-move = { $which_move } oynanamaz, çünkü { $reason }

# $written: the gain that the record gives.
# $which_move: the text of record-move.
# $seeds: a number of seeds.
record-wrong-gain = { $which_move } { $written } değil, { seed-count } kazandırıyor

# $reason: the text of record-illegal-move or record-wrong-gain.
# $rules: oware, kalah or mangala.
record-assumed-rules = { $reason } (varsayılan oyun: { rules-name })

record-ambiguous-rules = bu hamleler hem Kalah hem de Mangala kurallarına uyuyor: oyunu seçin

# $text: words quoted from a link, a record or a form.
record-moves-in-tag = { $text } etiketi hamle içeriyor gibi: hamleleri etiketlerden sonra yazın ya da etiketi silin
record-moves-in-prose = “{ $text }” hamleye benziyor, ama başka sözcüklerin arasında duruyor: o sözcükleri silin ya da süslü parantez içine alın

# $text: words quoted from a link, a record or a form.
record-moves-after-semicolon = noktalı virgül “{ $text }” içindeki hamleleri yoruma çeviriyor: onu silin ya da yorumu süslü parantez içine alın

# $text: words quoted from a link, a record or a form.
record-moves-after-result = “{ $text }” oyunu bitiriyor, ama ardından hamleler geliyor: onu silin ya da sonraki oyuna yeni satırda başlayın

# $text: words quoted from a link, a record or a form.
record-mixed-moves = “{ $text }” aynı oyunda harflerle kuyu numaralarını karıştırıyor

# $number: a pit’s number as the record writes it.
record-no-numbering = { $number } numaralı kuyu ile öncekiler 1–6, 0–5, 1–12 ve 1–6/8–13 numaralamalarının hiçbirine uymuyor

# $numbering: the range of the pits’ numbers, such as 1–6.
# $other_numbering: another such range.
record-ambiguous-numbering = bu hamleler { $numbering } numaralamasıyla bir oyun, { $other_numbering } numaralamasıyla başka bir oyun veriyor (harf kullanın: { -pit-letters })

record-row-numbers = her satırın ilk sayısı kuyu da olabilir, hamle numarası da: hamle numaralarından sonra nokta koyun ya da satırları birleştirin

# $text: words quoted from a link, a record or a form.
record-pit-or-move-number = “{ $text }” kuyu da olabilir, hamle numarası da: kendisini ya da noktasını silin

# $text: words quoted from a link, a record or a form.
record-moves-or-result = “{ $text }” iki hamle de olabilir, sonuç da: tire yerine boşluk koyun ya da Result etiketi ekleyin

# $reason: why a move is refused.
# $numbering: the range of the pits’ numbers, such as 1–6.
record-in-numbering = kuyular { $numbering } diye numaralanırsa { $reason }

# $which_move: the text of record-move.
record-wrong-last-pit = { $which_move } belirttiği kuyuda bitmiyor

# $number: a move number that the record writes.
record-number-out-of-order = hamle numarası { $number } sırayı bozuyor

# $millions: the greatest number allowed, in millions.
record-too-many-positions = bir oyun, varyantlarıyla birlikte { $millions } milyon konum sınırını aşıyor

### The sheet that starts a new game.

# This says in a line what the game is, and where it is played.
# $rules: oware, kalah or mangala.
rules-summary =
    { $rules ->
        [oware] Batı Afrika ve Karayipler’deki gibi ikileri ve üçleri alın.
        [kalah] Hazinenizi doldurun. Her yerde “Mancala” adıyla satılır.
       *[mangala] Türkiye’deki okullarda olduğu gibi çift yapın.
    }

opponent = Rakip
the-computer = Bilgisayar
a-friend = Bir arkadaş
level = Seviye
starter = Kim başlar
starter-alternate = Sırayla
more-choices = Diğer seçenekler
seeds-per-pit = Kuyu başına taş
start-game = Oyna

# This button goes on with the game in progress, against the opponent just chosen.
change-opponent = Oyunu koru, rakibi değiştir

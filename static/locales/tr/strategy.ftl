### The lessons of strategy. One idea may serve in more than one game.

strategy = Strateji

# $idea: what the lesson teaches.
strategy-name =
    { $idea ->
        [big-pit] Büyük kuyu
        [double-threat] Çifte tehdit
        [slow-moves] Yavaş hamleler
        [starving] Aç bırakma
        [combination] Önce ek hamle
        [spoiling] Hesabı bozma
       *[race] Yarış
    }

# $idea: what the lesson teaches.
# $rules: oware, kalah or mangala.
strategy-idea =
    { $idea ->
        [big-pit] Büyük bir kuyu tam tur atıp birkaç kuyuyu birden alır. Onu doğru sayıya kadar büyütün, sonra dağıtın.
        [double-threat] Aynı anda iki yerden tehdit edin: bilgisayar ikisini birden koruyamaz.
        [slow-moves] Oyun sonunda taşlarınızı bölgenizden çıkarmadan ilerletin: rakibin hamleleri önce tükenir.
        [starving] Rakibin bölgesi boşsa ve onu besleyemiyorsanız bölgenizdeki bütün taşlar sizin olur.
        [combination] Ek hamle taşların yerini değiştirir. Böylece bilgisayar yanıt veremeden taş almayı hazırlayabilirsiniz.
        [spoiling] Bilgisayarın bir kuyusunda ek hamle için tam sayıda taş var. Oraya taş bırakırsanız hesabı bozulur.
       *[race] Bölgesini ilk boşaltan karşı bölgeyi alır. Kendi hamlelerinizi ve bilgisayarınkileri sayın.
    }

# $idea: what the lesson teaches.
strategy-aim =
    { $idea ->
        [big-pit] Büyük kuyuyu doğru sayıya getirin.
        [double-threat] Engellenemeyecek bir vuruş hazırlayın.
        [combination] Çok taş aldıracak ek hamleyi kazanın.
        [spoiling] Ona ek hamle bırakmayın.
       *[other] Kazandıran tek hamleyi bulun.
    }

# This must be true of every wrong move of the lesson.
# $idea: what the lesson teaches.
strategy-miss =
    { $idea ->
        [big-pit] Büyük kuyu doğru sayıda değil.
        [double-threat] Bu hamleden sonra bilgisayar her şeyi koruyabilir.
        [combination] Bu hamle, sıra geçmeden çok taş aldırmıyor.
        [spoiling] Bilgisayarın hâlâ ek hamlesi var.
       *[other] Bu hamle galibiyeti kaçırıyor.
    }

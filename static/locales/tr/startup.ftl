### What the HTML shows before the app runs, or if it fails. The build writes these into index.html,
### so they take no variables and cannot use the other files.

startup-title = Mangala ve Oware
startup-loading = Yükleniyor…
startup-description = Bilgisayara ya da bir arkadaşınıza karşı Mangala, Oware veya Kalah oynayın. Oyun bir kez yüklenince çevrimdışı da çalışır.
failure-title = Oyun durdu
failure-load = Oyun yüklenemedi. Bağlantınızı kontrol edip sayfayı yenileyin.
failure-crash = Bir hata oluştu. Kayıtlarınız yerinde duruyor. Hata yinelenirse başka bir oyuna başlayın: bu oyun beklemeye alınır.
failure-old-browser = Bu tarayıcı çok eski ya da WebAssembly kapalı. Tarayıcıyı güncelleyin ya da başka bir tarayıcı kullanın: en az Chrome 108, Firefox 115 ya da Safari 16.4 gerekir.
failure-reload = Sayfayı yenile
failure-other-game = Başka oyuna başla
startup-needs-javascript = Oynamak için JavaScript’i açın.

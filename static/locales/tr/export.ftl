### What came of an export.

export-downloaded = “awale” dosyasını indirilenler arasında bulabilirsiniz.
export-shared = “awale” dosyası seçtiğiniz yere gönderildi.
export-refused = Dosya kaydedilmedi: paylaşım olmadı. “{ share-file }” ile yeniden deneyin.
share-file = Dosyayı paylaş

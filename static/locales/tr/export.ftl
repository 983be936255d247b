### What came of an export.

export-downloaded = “awale” dosyasını indirilenler arasında bulabilirsiniz.
export-shared = “awale” dosyası seçtiğiniz uygulamaya ya da konuma iletildi.
export-refused = Dosya hazır, ancak kaydedilmedi: paylaşım gerçekleşmedi. Yeniden denemek için “{ share-file }” düğmesini kullanın.
share-file = Dosyayı paylaş

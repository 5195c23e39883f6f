# Aspect words that only reviews of phone and internet providers use so.

aspects:
  QUALITY:
    - خط، بيانات، سرعة تحميل
  PRICES:
    - عرض، جيجا

synonyms:
  شبكة: ريزو
  إنترنت: كونيكسيون
  فايبر: ألياف، ألياف بصرية، ألياف ضوئية
  راوتر: مودم
  شريحة: سيم، sim
  بنق: بينج، ping

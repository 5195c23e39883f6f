# Aspect words that only reviews of films and series use so.

aspects:
  MOVIE:
    - حلقة، موسم، سلسلة، إنتاج، عمل فني
  ACTING:
    - بطلة، بطولة
  DIRECTING:
    - مخرجة
  PLOT:
    - خاتمة، فكرة، حكاية، نص، سرد، كتابة، كاتب، مؤلف، رسالة، تشويق، إثارة، إفيه
    - ترجمة
  VISUALS:
    - جرافيك، رسوم، ألوان، تحريك
  MUSIC:
    - لحن

synonyms:
  فيلم: فلم، movie، film
  طاقم تمثيل: كاست
  موسيقى تصويرية:
    - ساوند تراك
  نهاية: خاتمة

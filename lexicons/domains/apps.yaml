# Aspect words that only reviews of apps use so.

aspects:
  SOFTWARE:
    - رابط، رسالة، تنبيه، بيانات، استعلام، نسخة احتياطية، مرحلة، بث
  CONTENT:
    - فيديو، درس، مقطع

synonyms:
  موقع: موقع إلكتروني، ويب سايت، سايت
  إشعار: تنبيه، نوتفكيشن
  سيرفر: خادم

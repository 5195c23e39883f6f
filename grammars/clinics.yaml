# Clinics, dentists, hospitals and pharmacies.
extends: general
include:
  - ../lexicons/topics.yaml
  - ../lexicons/domains/clinics.yaml

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  SERVICE:
    - حشوة، تقويم، تركيب، تركيبة، تلبيسة، زراعة، خلع، تبييض، عملية، جلسة، نتيجة، تحليل، إبرة، حقنة، بنج، تخدير، ليزر

positive:
  - يشفى، يتعافى، يطمن، إنسانية
  - SERVICE:
      - دقيق، إنساني

negative:
  - يوجع، ألم، وجع، نزيف، مضاعفات، خطأ طبي
  - SERVICE:
      - مستعجل، مادي، تجاري
  - WAITING:
      - بعيد، متأخر
  - _fitted:
      - يقع، يطيح، يسقط، يتحرك

words:
  _fitted: حشوة تركيبة تلبيسة تقويم

# Reviews of gyms.
extends: general
aspects:
  EQUIPMENT:
    - أوزان، دمبلز، سير
  CLASSES:
    - كلاس، تمرين
synonyms:
  مدرب: كوتش، ترينر
positive:
  - CLASSES:
      - قاسي
problems:
  rusty: مصدي
names:
  en:
    rusty: Rusty equipment
    auto-renewal: Renewed without asking
words:
  renews: يجدد يتجدد
  unasked:
    - تلقائيا، من نفسه
polarity_rules:
  renewed-unasked:
    match: negation=<negator>? opinion=(<renews> <ANY-PUNC>{0,2} <unasked>)
    category: PAYMENT
    problem: auto-renewal
    examples:
      - text: جددوا الاشتراك تلقائيا
        negative: تلقائيا

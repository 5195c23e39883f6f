# Books.
extends: core
model: general
whole: [GENERAL, BOOK]
include:
  - ../lexicons/aspects/common.yaml
  - ../lexicons/aspects/books.yaml
  - ../lexicons/domains/books.yaml
  - ../lexicons/synonyms/common.yaml

finer:
  GENERAL: BOOK
  CONTENT: AUTHOR، CHARACTERS، PLOT، STYLE
  QUALITY: EDITION

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  STYLE:
    - أسلوب، لغة، وصف، حوار، تصوير، إيقاع، خيال
  PLOT:
    - قصة، نهاية، بداية، عقدة
  CHARACTERS:
    - شخصية، بطل
  EDITION:
    - خط، ترجمة

implicit:
  BOOK:
    - ممل، مشوق، شيق، ممتع

positive:
  # Depth
  - دسم، عميق، مؤثر، مثري، قيم، تثقيفي، موضوعي، موثق، واقعي، شامل، عمق، يستحق القراءة
  # Style
  - بلاغة، ذكي، جزل، رقيق، مرهف، مترابط، مبسط، مثير، مضحك، ساخر، مبكي، السهل الممتنع، يشد، يجذب، يأسر، يلامس القلب
  - يلمس القلب، يمس القلب، يلتهم، في جلسة واحدة، لم أستطع تركه، لم أستطع تركها

negative:
  - مكرر، مستهلك، مصطنع، ممطوط، مطول، منحاز، فارغ، إنشائي، وعظي، سوقي، خادش، مسروق، حشو، تكرار، إطالة
  - إسهاب، تطويل، مط، سطحية، تكلف، تناقض، مغالطة، ثرثرة، إسفاف، كليشيه، أخطاء إملائية، أخطاء لغوية
  - لم أكمل، لم أستطع إكمال، لم يضف

ignore:
  - مرعب، مخيف، محزن، مؤلم، موجع، مأساوي، صادم، معاناة، مأساة، عذاب، فقير، ظالم، لص، سرقة

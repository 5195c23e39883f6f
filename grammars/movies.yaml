# Films and series.
extends: core
model: general
whole: [GENERAL, MOVIE]
# Actors and directors are reviewed by name.
disable: person-name
include:
  - ../lexicons/aspects/common.yaml
  - ../lexicons/aspects/movies.yaml
  - ../lexicons/domains/movies.yaml
  - ../lexicons/synonyms/common.yaml

finer:
  GENERAL: MOVIE
  CONTENT: ACTING، DIRECTING، MUSIC، PLOT، VISUALS

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  ACTING:
    - أداء، دور، بطل، نجم، فنان، شخصية
  DIRECTING:
    - مخرج، إيقاع
  PLOT:
    - قصة، نهاية، بداية، معالجة
  VISUALS:
    - تصوير، صورة، لقطة، كادر، إضاءة، ديكور، أزياء، ملابس، مكياج
  MUSIC:
    - موسيقى، أغنية، أغاني، صوت

implicit:
  MOVIE:
    - ممل، مشوق، ممتع، مضحك

positive:
  - مرعب، مخيف، مبكي، مؤثر، مضحك، مثير، حماسي، ملحمي، عميق، واقعي، مترابط، عفوي، تلقائي، يضحك، يشد
  - يجذب، يتقمص، يستحق المشاهدة، يستحق الأوسكار، يموت من الضحك، يفطس من الضحك، يكسر الدنيا
  - يلامس القلب، يشد الأعصاب

negative:
  - مكرر، مستهلك، مصطنع، ممطوط، فارغ، سوقي، خادش، مسروق، متوقع، تجاري، أوفر، حشو، تكرار، تطويل، مط
  - سطحية، افتعال، تصنع، إسفاف، استظراف، تهريج، كليشيه، ثغرة، فيلم مقاولات، لم أكمل

ignore:
  - محزن، مؤلم، موجع، مأساوي، صادم، معاناة، مأساة، عذاب، فقير، ظالم، لص، سرقة

span_rules:
  named-artist:
    about: A person's name is an aspect where something is said of it.
    action: propose
    match: aspect=(<person-ASPECT> (<person> | <proper> | <guessed-trigger>)?)
    followed_by: Said | Aside Verb
    examples:
      - text: أحمد رائع في هذا الدور
        aspect: أحمد

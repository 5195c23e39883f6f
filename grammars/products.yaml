# Electronics, appliances, clothes and cosmetics.
extends: core
model: general
whole: [GENERAL, PRODUCT]
include:
  - ../lexicons/aspects/common.yaml
  - ../lexicons/aspects/products.yaml
  - ../lexicons/domains/products.yaml
  - ../lexicons/synonyms/common.yaml
  - ../lexicons/synonyms/products.yaml
  - ../lexicons/synonyms/apps.yaml

finer:
  GENERAL: PRODUCT
  DELIVERY: PACKAGING
  QUALITY: BATTERY، CAMERA، CONNECTIVITY، DESIGN، MATERIAL، PERFORMANCE، SCENT، SCREEN، SIZE، SOUND، USABILITY

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  SOFTWARE:
    - موقع
  SCREEN:
    - إضاءة
  SCENT:
    - رائحة، ريحة
  CONNECTIVITY:
    - وايفاي

implicit:
  PERFORMANCE:
    - سريع، بطيء، يهنج، يعلق، يسخن
  SIZE:
    - صغير، كبير، ضيق، واسع
  QUALITY:
    - أصلي، تقليد، متين، مغشوش

positive:
  # Make
  - أصلي، عملي، دقيق، واضح، أورجينال، اوريجينال، يتحمل، معمر، مقاوم للماء، ضد الماء، مقاوم للخدش، صامت
  - مطابق للوصف، مطابق للصورة، مطابق للمواصفات، كما في الوصف، كما في الصورة، نفس الصورة، خفيف الوزن
  # Effect
  - يرطب، ينعم، يطري، ينظف، ينضف، يدفي، يحمي، يغذي، يرغي، نضارة، سريع الامتصاص، يمتص بسرعة
  - خفيف على البشرة، فظيع
  - BATTERY:
      - يشحن، يستمر، يقعد

negative:
  # Make
  - تقليد، مقلد، كوبي، هاي كوبي، مستعمل، مجدد، مفتوح، منتهي، موبر، يوبر، ينسل، يكش، يتفك، غير الصورة
  - مختلف عن الصورة، مختلف عن الوصف، عيب مصنعي، عيب صناعة
  # Faults
  - يسخن، سخونة، يعلق، يفصل، يطفي، يتوقف، لاج، لاق، يخلص بسرعة، ينفد بسرعة، يفضى بسرعة
  # Effect
  - يحرق، ينشف، يلزق، يزيت، يدهنن، يجير، يسمر، يعرق، يهيج، تهيج، حكة، احمرار، التهاب، تساقط، جفاف
  - يطلع حبوب، يعمل حبوب، يسبب حبوب، يسبب حساسية

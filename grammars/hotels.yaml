# Hotels, with the categories of SemEval-2016 Task 5.
extends: core
model: hotels
include:
  - ../lexicons/aspects/food.yaml
  - ../lexicons/aspects/lodging.yaml
  - ../lexicons/aspects/common.yaml
  - ../lexicons/synonyms/common.yaml
  - ../lexicons/synonyms/food.yaml
  - ../lexicons/synonyms/lodging.yaml
whole: HOTEL
# In reviews of hotels the plain rules need no second opinion.
disable: [attribute, indefinite-object, untied-adjective, faint-praise, compared]
categories:
  FOOD: FOOD_DRINKS
  DRINKS: FOOD_DRINKS
  AMBIENCE: HOTEL
  GENERAL: HOTEL
  DELIVERY: SERVICE
  WAITING: SERVICE
  CHOICE: FOOD_DRINKS

# Elsewhere it is mostly "the family".
dictionary:
  - word: أسرة
    lemma: سرير

aspects:
  HOTEL:
    - مبنى، مدخل، حجز، إدارة فندق، وسائل ترفيه، حفلة، رحلة، مناظر طبيعية
  ROOMS:
    - حمام، دورة مياه، تواليت، كهرباء
  ROOMS_AMENITIES:
    - أثاث، تكييف، مكيف، ديكور، إضاءة، تلفزيون، تلفاز، تليفزيون، ثلاجة، هاتف، مروحة، غسالة، غلاية
    - صابون، شامبو، بار
  FACILITIES:
    - مطعم، مقهى، كافيه، شاطئ، شاطيء، شاطي، حديقة، بحيرة، بركة، مياه، ماء، باب، ملعب، نادي، سوق، محل
    - مركز تسوق، سوبر ماركت، حافلة، مواصلات، مساحة، أكوا بارك، ألعاب مائية، أنشطة
  LOCATION:
    - مكان، بحر، كورنيش
  COMFORT:
    - راحة، نوم، هدوء، ضوضاء، ضجيج، إزعاج، عزل صوت
  DESIGN_FEATURES:
    - تصميم، طراز

implicit:
  COMFORT:
    - مريح، هادئ، هادي، صاخب، مزعج، ضوضاء، ضجيج، إزعاج، زحمة، زحام، ازدحام
  DESIGN_FEATURES:
    - فسيح، واسع، ضيق، أنيق، فخم، متهالك

positive:
  - راحة، هدوء، مطل، يطل، مركزي، استراتيجي، كأنك في بيتك، كأنك في منزلك، بيتي الثاني، عازل للصوت
  - جديد

negative:
  - ضوضاء، ضجيج، إزعاج، بق، رطوبة، عتيق، مغلق، سجن، مقبرة، رائحة دخان، رائحة سجائر، رائحة مجاري، تحت الإنشاء، أعمال بناء
  - رسوم إضافية، رسوم خفية

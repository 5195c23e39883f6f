# Restaurants and cafes.
extends: core
model: general
whole: GENERAL
include:
  - ../lexicons/aspects/common.yaml
  - ../lexicons/aspects/food.yaml
  - ../lexicons/domains/restaurants.yaml
  - ../lexicons/synonyms/common.yaml
  - ../lexicons/synonyms/food.yaml

implicit:
  FOOD:
    - مقرمش، مالح، نيء، بايت، ماسخ، محروق، دسم

positive:
  - ناضج، جوسي، كرسبي، يشبع، إدمان، يدمن، مطبوخ بعناية، طعم البيت، أكل بيتي
  - FOOD:
      - بلدي

negative:
  - نيء، نيئ، ني، بايت، بائت، محمض، مزيت، معجن، زفر، زفارة، مطاطي، شايط، شعرة، مغص، إسهال، تلبك، حموضة
  - مليان زيت، غرقان زيت، غارق في الزيت، يقطر زيت، ملح زايد، ملح زيادة، سكر زيادة، ناقص ملح
  - ناقص استواء
  - DRINKS:
      - مخفف

# Delivery of food and parcels, and online shops.
extends: general
include:
  - ../lexicons/topics.yaml
  - ../lexicons/domains/delivery.yaml

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  DELIVERY:
    - طيار، شحن، تغليف

negative:
  - مسكوب، مكبوب، مدلوق، مهروس، ملغي، ضايع، ضائع، بالغلط
  - DELIVERY:
      - متأخر، مفتوح

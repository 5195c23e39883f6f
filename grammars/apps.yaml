# Apps, sites and games.
extends: general
include:
  - ../lexicons/topics.yaml
  - ../lexicons/domains/apps.yaml

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  SOFTWARE:
    - موقع، صفحة، شاشة، زر، لغة، تصميم، تسجيل دخول، بصمة، خانة

negative:
  - يعلق، يكرش، كراش، قلتش، لاج، لاق، تهكير، مهكر، اختراق، فيروس، شاشة سوداء، شاشة بيضاء

words:
  software: موقع صفحة
  device: موقع صفحة لعبة رابط

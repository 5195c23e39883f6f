# Aspect words that only reviews of restaurants use so.

aspects:
  FOOD:
    - قائمة، طلب، خيارات، تشكيلة، عيش، حلا، صنف، تغليف
  DRINKS:
    - ماء، مياه، شراب
  AMBIENCE:
    - تصميم، تراس، حديقة، أرجيلة، أراجيل، شيشة، معسل، قسم عائلات، قسم عوائل

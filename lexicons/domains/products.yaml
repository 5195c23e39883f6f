# Aspect words that only reviews of products use so.

aspects:
  PRODUCT:
    - كريم، جل، زيت، واقي، روج، ساعة، شراب، قلم، لعبة، لمبة، مكيف، تكييف، قطعة، نسخة، طقم
  CAMERA:
    - صورة، فيديو
  CONNECTIVITY:
    - إنترنت، نت
  SIZE:
    - طول، كمية
  PERFORMANCE:
    - مساحة، تنظيف
  BATTERY:
    - شحن سريع

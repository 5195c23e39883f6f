# Reviews of clinics.
extends: general
aspects:
  CARE:
    - تشخيص، علاج، حقنة، كشف
  STAFF:
    - دكتور، طبيب، ممرض
  APPOINTMENTS:
    - موعد، قائمة انتظار
positive:
  - يده خفيفة
  - CARE:
      - دقيق
  - APPOINTMENTS:
      - قريب
negative:
  - يوجع
  - APPOINTMENTS:
      - بعيد

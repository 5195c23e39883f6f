# What a report calls each problem and topic, in each language. A pack adds or replaces names under the same key.
names:
  en:
    # Problems
    fraud: Called a scam
    rude: Rude treatment
    unresponsive: No answer or help
    unskilled: Poor work
    cancelled: Order or booking cancelled
    late: Delays and long waits
    undelivered: Order never came
    wrong-item: Wrong or missing items
    damaged: Arrived damaged
    expensive: Too expensive
    extra-fees: Extra fees
    offer: Offer not honoured
    charged: Money wrongly taken
    refund: Refund refused or slow
    cannot-pay: Cannot pay
    taste: Poor taste
    cold: Served cold
    spoilt: Stale or spoilt
    portion: Small portions
    broken: Broken or worn out
    misdescribed: Not as described
    connection: Poor connection
    unavailable: Not available
    noisy: Noise
    crowded: Crowded or cramped
    dirty: Dirt and smells
    bug: App faults and crashes
    lag: Slow app
    login: Cannot sign in
    ads: Adverts and spam
    missing-feature: Missing feature
    confusing: Hard to use
    # Topics
    GENERAL: Overall
    SERVICE: Service
    WAITING: Speed and waiting
    DELIVERY: Delivery
    PRICES: Prices
    PAYMENT: Payment
    FOOD: Food
    DRINKS: Drinks
    QUALITY: Quality
    CHOICE: Choice
    AMBIENCE: Atmosphere
    CLEANLINESS: Cleanliness
    LOCATION: Location
    FACILITIES: Facilities
    ROOMS: Rooms
    SOFTWARE: App or site
    CONTENT: Content
    # The halves of the hotels' ENTITY#ATTRIBUTE
    HOTEL: Hotel
    ROOMS_AMENITIES: Room amenities
    FOOD_DRINKS: Food and drinks
    COMFORT: Comfort
    DESIGN_FEATURES: Design
    STYLE_OPTIONS: Variety
    MISCELLANEOUS: Other
    # The finer categories of products, books and films
    ACTING: Acting
    ATTRACTION: The attraction
    AUTHOR: Author
    BATTERY: Battery
    BOOK: The book
    CAMERA: Camera
    CHARACTERS: Characters
    CONNECTIVITY: Connectivity
    DESIGN: Design
    DIRECTING: Directing
    EDITION: Edition
    MATERIAL: Material
    MOVIE: The film
    MUSIC: Music
    PACKAGING: Packaging
    PERFORMANCE: Performance
    PLOT: Plot
    PRODUCT: The product
    SCENT: Scent
    SCREEN: Screen
    SIZE: Size
    SOUND: Sound
    STYLE: Style
    USABILITY: Ease of use
    VISUALS: Visuals
  ar:
    # Problems
    fraud: اتهام بالنصب
    rude: سوء المعاملة
    unresponsive: لا رد ولا مساعدة
    unskilled: ضعف الكفاءة
    cancelled: إلغاء الطلب أو الحجز
    late: التأخير وطول الانتظار
    undelivered: الطلب لم يصل
    wrong-item: طلب خاطئ أو ناقص
    damaged: تلف عند الوصول
    expensive: غلاء الأسعار
    extra-fees: رسوم إضافية
    offer: عروض لا تُطبَّق
    charged: سحب أموال دون حق
    refund: رفض الاسترداد أو تأخره
    cannot-pay: تعذّر الدفع
    taste: سوء الطعم
    cold: طعام بارد
    spoilt: طعام فاسد أو غير طازج
    portion: صغر الكمية
    broken: أعطال وتهالك
    misdescribed: مخالف للوصف
    connection: ضعف الشبكة
    unavailable: عدم التوفر
    noisy: الإزعاج
    crowded: الزحام وضيق المكان
    dirty: قلة النظافة
    bug: أعطال التطبيق
    lag: بطء التطبيق
    login: تعذّر تسجيل الدخول
    ads: كثرة الإعلانات
    missing-feature: ميزة ناقصة
    confusing: صعوبة الاستخدام
    # Topics
    GENERAL: عمومًا
    SERVICE: الخدمة
    WAITING: السرعة والانتظار
    DELIVERY: التوصيل
    PRICES: الأسعار
    PAYMENT: الدفع
    FOOD: الطعام
    DRINKS: المشروبات
    QUALITY: الجودة
    CHOICE: التنوع والتوفر
    AMBIENCE: المكان والأجواء
    CLEANLINESS: النظافة
    LOCATION: الموقع
    FACILITIES: المرافق
    ROOMS: الغرف
    SOFTWARE: التطبيق
    CONTENT: المحتوى
    # The halves of the hotels' ENTITY#ATTRIBUTE
    HOTEL: الفندق
    ROOMS_AMENITIES: تجهيزات الغرف
    FOOD_DRINKS: الطعام والشراب
    COMFORT: الراحة
    DESIGN_FEATURES: التصميم
    STYLE_OPTIONS: التنوع
    MISCELLANEOUS: أخرى
    # The finer categories of products, books and films
    ACTING: التمثيل
    ATTRACTION: المَعلم
    AUTHOR: المؤلف
    BATTERY: البطارية
    BOOK: الكتاب
    CAMERA: الكاميرا
    CHARACTERS: الشخصيات
    CONNECTIVITY: الاتصال
    DESIGN: التصميم
    DIRECTING: الإخراج
    EDITION: الطبعة
    MATERIAL: الخامة
    MOVIE: الفيلم
    MUSIC: الموسيقى
    PACKAGING: التغليف
    PERFORMANCE: الأداء
    PLOT: الحبكة
    PRODUCT: المنتج
    SCENT: الرائحة
    SCREEN: الشاشة
    SIZE: الحجم
    SOUND: الصوت
    STYLE: الأسلوب
    USABILITY: سهولة الاستخدام
    VISUALS: الصورة

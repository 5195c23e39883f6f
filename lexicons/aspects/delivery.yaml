# Orders, couriers and rides. Words with another usual sense stand in the delivery pack.

aspects:
  DELIVERY:
    - طلب، طرد، استلام، كرتون، موصل، ليفريزون، ليفرور، كوموند
  SERVICE:
    - كابتن، سواق، سايق
  PRICES:
    - كوبون، قسيمة، كود خصم، رسوم توصيل، سعر توصيل، عمولة

# Phone and internet providers.
extends: general
include:
  - ../lexicons/topics.yaml
  - ../lexicons/domains/telecom.yaml

# The domain changes the sense of these, so they keep their category whatever the model thinks.
aspects:
  QUALITY:
    - إنترنت، وايفاي، برج، إرسال، تغطية، بنق
  PAYMENT:
    - شحن

negative:
  - لاق، لاج
  - PAYMENT:
      - ينسحب، يختفي، يطير
  - _latency:
      - عالي، مرتفع

words:
  signal: خط برج فايبر
  _latency: بنق

# Reviews of anything. Among the includes the later wins, so each shared word has its most usual sense.
extends: core
model: general
whole: [GENERAL, HOTEL, PRODUCT, BOOK, MOVIE, ATTRACTION]
include:
  - ../lexicons/aspects/movies.yaml
  - ../lexicons/aspects/books.yaml
  - ../lexicons/aspects/places.yaml
  - ../lexicons/aspects/products.yaml
  - ../lexicons/aspects/lodging.yaml
  - ../lexicons/aspects/telecom.yaml
  - ../lexicons/aspects/clinics.yaml
  - ../lexicons/aspects/delivery.yaml
  - ../lexicons/aspects/apps.yaml
  - ../lexicons/aspects/food.yaml
  - ../lexicons/aspects/common.yaml
  - ../lexicons/synonyms/*.yaml

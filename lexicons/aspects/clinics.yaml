# Clinics, hospitals and pharmacies. Words with another usual sense stand in the clinics pack.

aspects:
  SERVICE:
    - تمريض، طاقم طبي، كادر طبي، أخصائي، استشاري، جراح، صيدلي، سكرتيرة، رعاية، متابعة
  PRICES:
    - كشفية
  QUALITY:
    - دواء
  GENERAL:
    - مستوصف، مشفى، مركز، سبيطار

# Having no complaint is praise.

graphs:
  # "I have no", "we met no", "there was no".
  _HadNo: Not (<kaana>? (<exist> | <in> | <to> | <_notice>) Pron? <tail>? (<exist> Pron? | <PREP> Pron)?)? (<bi>? <DET> | <also> | <and> <negator>)?
  _About: (<exist> Pron)? (<PREP> | <respect>) Determiner

polarity_rules:
  no-complaint:
    about: '"I have no complaint of the service."'
    priority: 66
    polarity: negative
    match:
      - _HadNo opinion=<_grievance> _About aspect=<ASPECT>
      - aspect=<ASPECT+def> _HadNo opinion=<_grievance> (<to> | <exist> Pron)? <PREP> Pron
    not_followed_by: Gap{0,2} (<except> | <ghayr>)
    examples:
      - text: ما عندي أي شكوى من الخدمة
        positive: الخدمة
      - text: الفطور لا اعتراض لي عليه
        positive: الفطور
  no-complaint-at-all:
    about: With nothing named, it praises the whole.
    priority: 40
    polarity: negative
    match: _HadNo opinion=<_grievance>
    followed_by: <stop> | <at_all>
    examples:
      - text: ليس لدي أي شكوى إطلاقا
        positive: شكوى
  no-fault:
    about: So does a fault that never came.
    priority: 40
    match:
      - Not (<exist> | <in> | <_notice>) Pron? <tail>? (<PREP> Pron)? <bi>? <DET> opinion=<N+negative>
      - Not opinion=<V+negative+_harm>
    not_followed_by: Gap{0,3} (<except> | <ghayr>)
    examples:
      - text: استعملتها سنة ولم تتعطل
        positive: تتعطل

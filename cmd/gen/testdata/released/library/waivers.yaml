format: 1
waivers:
  - release: 1.2.0
    change: changed const Limit
    reason: Agreed
  - release: 1.2.0
    change: removed field Config.Host
    reason: Agreed
  - release: 1.2.0
    change: changed field Config.Port
    reason: Agreed
  - release: 1.2.0
    change: changed func Open
    reason: Agreed
  - release: 1.2.0
    change: removed method Config.Check
    reason: Agreed
  - release: 1.2.0
    change: added method Store.Put
    reason: Agreed
  - release: 1.2.0
    change: removed type Old
    reason: Agreed

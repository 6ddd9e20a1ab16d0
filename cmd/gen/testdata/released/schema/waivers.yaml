format: 1
waivers:
  - release: 1.2.0
    change: removed config region
    reason: Agreed
  - release: 1.2.0
    change: removed resource p:index:Image
    reason: Agreed
  - release: 1.2.0
    change: changed resource p:index:Server property address
    reason: Agreed
  - release: 1.2.0
    change: changed resource p:index:Server property name
    reason: Agreed
  - release: 1.2.0
    change: changed resource p:index:Server property port
    reason: Agreed
  - release: 1.2.0
    change: removed resource p:index:Server property user
    reason: Agreed
  - release: 1.2.0
    change: added resource p:index:Server property zone
    reason: Agreed
  - release: 1.2.0
    change: changed type p:index:Network property cidr
    reason: Agreed
  - release: 1.2.0
    change: removed type p:index:Size value large
    reason: Agreed

format: 1
waivers:
  - release: 1.2.0
    change: removed type Disk
    reason: Agreed
  - release: 1.2.0
    change: removed type Image
    reason: Agreed
  - release: 1.2.0
    change: removed type Rule
    reason: Agreed
  - release: 1.2.0
    change: removed type Rule property Name
    reason: Agreed
  - release: 1.2.0
    change: removed type Server
    reason: Agreed
  - release: 1.2.0
    change: changed type Server property Port
    reason: Agreed
  - release: 1.2.0
    change: removed type Server property User
    reason: Agreed
  - release: 1.2.0
    change: removed type Zone
    reason: Agreed

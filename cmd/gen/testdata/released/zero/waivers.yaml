format: 1
waivers:
  - release: 1.0.0
    change: removed resource p:index:Disk
    reason: Agreed

name: p
resources: {"p:index:Server": {}, "p:index:Disk": {}}

name: p
resources: {"p:index:Server": {}}

name: p
resources:
  p:Short: {}
  pp:index:One: {}
  pp:index:Two: {}
  p:index:Provider: {}
  p:index:Twice: {}
  "p:index:Twice": {}

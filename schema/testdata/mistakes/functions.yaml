name: p
resources:
  p:index:R:
    properties: {size: {type: integer}}
    methods:
      slip: p:index:R/strat
      start: p:index:R/start
      twice: p:index:R/start
      stray: p:index:pair
      selfless: p:index:R/selfless
      size: p:index:R/size
functions:
  p:index:R/start: &method {inputs: {properties: {__self__: {$ref: "#/resources/p:index:R"}}}}
  p:index:R/size: *method
  p:index:R/selfless: {}
  p:index:pair:
    inputs: &pair {properties: {left: {type: string}, right: {type: string}}}
    multiArgumentInputs: [left, rigth]
  p:index:half: {inputs: *pair, multiArgumentInputs: [left, left]}
  p:index:vague: {outputs: {description: Something.}}

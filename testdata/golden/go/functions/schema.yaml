# Every form of function and method.
name: post
language: {go: {importBasePath: example.com/post, liftSingleValueMethodReturns: true}}
resources:
  post:index:Parcel: {}
  post:index:Office:
    isComponent: true
    methods: {weigh: "post:index:Office/weigh", close: "post:index:Office/close", clerk: "post:index:Office/clerk"}
functions:
  post:index:getParcel:
    description: Finds a parcel. The resource has taken the name GetParcel.
    inputs: {properties: {code: {type: string}, limit: {type: integer, default: 1}}, required: [code]}
    outputs: {properties: {grams: {type: integer}}, required: [grams]}
  post:index:ring: {}
  post:index:price:
    inputs: {properties: {grams: {type: integer}, type: {type: string}}, required: [grams]}
    multiArgumentInputs: [grams, type]
    outputs: {type: number}
  post:index:track:
    plain: false
    outputs: {properties: {town: {type: string}}}
  post:index:Office/weigh:
    inputs: {properties: {__self__: &self {$ref: "#/resources/post:index:Office"}, code: {type: string}}, required: [__self__]}
    outputs: {properties: {grams: {type: integer}}, required: [grams]}
  post:index:Office/close:
    inputs: {properties: {__self__: *self}, required: [__self__]}
  post:index:Office/clerk:
    inputs: {properties: {__self__: *self}, required: [__self__]}
    outputs: {type: string, plain: true}

name: cloud
resources:
  cloud:index:Server:
    description: A virtual machine.
    inputProperties:
      size: {$ref: "#/types/cloud:index:Size", description: How large it is.}
      adminPassword: {type: string, secret: true}
      bootDisk: {$ref: "#/types/cloud:index:Disk"}
      dataDisks: {type: array, items: {$ref: "#/types/cloud:index:Disk"}}
      labels: {type: object, additionalProperties: {type: string}, deprecationMessage: Use tags.}
      userData: {$ref: "pulumi.json#/Any"}
    requiredInputs: [size]
    properties:
      address: {type: string, description: Where it can be reached.}
      hostKey: {type: string, secret: true}
types:
  cloud:index:Size:
    type: string
    enum: [{value: small}, {value: large}]
  cloud:index:Disk:
    type: object
    properties:
      gigabytes: {type: integer}
      reserve: {type: number}
    required: [gigabytes]

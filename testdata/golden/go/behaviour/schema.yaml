# What a constructor does before it registers, and how configuration is read.
name: vault
pluginDownloadURL: https://example.com/plugins
language: {go: {importBasePath: example.com/vault/sdk/v2/go/vault, respectSchemaVersion: true}}
config:
  variables:
    region: {type: string, defaultInfo: {environment: [VAULT_REGION]}, description: Where the vault stands.}
    retries: {type: integer, default: 3}
    verbose: {type: boolean}
provider:
  inputProperties:
    pace: {$ref: "#/types/vault:index:Pace", default: slow, defaultInfo: {environment: [VAULT_PACE]}}
types:
  vault:index:Pace: {type: string, enum: [{value: slow}, {value: fast}]}
  vault:index:Lock:
    type: object
    properties:
      turns: {type: number, default: 2}
      maker: {type: string, replaceOnChanges: true}
resources:
  vault:index:Safe:
    deprecationMessage: Use a strongroom.
    aliases: [{type: "vault:index:Box"}]
    requiredInputs: [owner, armed]
    inputProperties:
      owner: {type: string}
      kind: {type: string, const: steel}
      pin: {type: string, secret: true}
      hint: {type: string, secret: true, plain: true}
      armed: {type: boolean, plain: true, default: true}
      lock: {$ref: "#/types/vault:index:Lock"}
    properties:
      pin: {type: string, secret: true}
      lock: {$ref: "#/types/vault:index:Lock"}
    stateInputs:
      required: [owner]
      properties:
        owner: {type: string, plain: true}
        pin: {type: string, secret: true}

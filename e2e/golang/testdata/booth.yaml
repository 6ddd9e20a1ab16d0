# Outputs with the names that the runtime keeps for itself.
name: booth
language:
  go:
    importBasePath: example.com/pulumi-booth/sdk/go/booth
    generics: side-by-side
resources:
  booth:index:Ticket:
    properties:
      id: {type: string}
      urn: {type: string}
      seat: {type: string}
    required: [urn, seat]
  booth:index:Stub:
    inputProperties: &stub
      ticket: {$ref: "#/resources/booth:index:Ticket"}
    properties:
      <<: *stub
      id: {type: integer}
    required: [id, ticket]

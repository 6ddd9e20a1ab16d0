name: p
version: "1.2"
namespace: Not Lower
keywords: cloud
meta: {moduleFormat: "(.*"}
dependencies: [{version: 1.0.0}, {name: q, version: latest}]
parameterization: {baseProvider: {name: base}}
extensionParameterization: {baseProvider: {name: base, version: 1.0.0}, parameter: "?"}
language:
  go: {generics: side-by-sid, respectSchemaVersion: "true"}

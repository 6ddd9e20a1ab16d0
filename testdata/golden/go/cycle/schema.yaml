# Modules that refer to each other, each with a type of the same name.
name: keep
language: {go: {importBasePath: example.com/keep}}
types:
  keep:north:Gate: {type: object, properties: {facing: {$ref: "#/types/keep:south:Gate"}}}
  keep:south:Gate: {type: object, properties: {facing: {$ref: "#/types/keep:north:Gate"}}}
resources:
  keep:north:Wall: {isComponent: true, inputProperties: {gate: {$ref: "#/types/keep:north:Gate"}}}

# A package that another plugin serves is a Go module of its own.
name: net-box
version: 2.0.0
parameterization: {baseProvider: {name: bridge, version: 1.0.0}, parameter: bmV0Ym94}
language: {go: {internalModuleName: utilities}}
resources:
  net-box:index:Rack: {}

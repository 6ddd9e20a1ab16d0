name: p
version: 5.0.0-alpha.0+dev
language: {go: {importBasePath: example.com/p/sdk/v4/go/p}}

name: p
version: 2.0.0
language: {go: {importBasePath: example.com/p/sdk/go/p}}

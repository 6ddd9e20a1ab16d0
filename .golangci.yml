version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - godox
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: strict
    rules:
      # These are deprecated for programs outside the module, to which they should not have been exported.
      - linters: [staticcheck]
        text: 'SA1019: (schema\.Bind|terraform\.(Translate|Options)|templates\.FS) '
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)$'
      # Support code is copied into packages that have their own comment, or that users never see.
      - path: /internal/support/_source/
        text: '^package-comments:'
      # The Go SDK builds with Go 1.21.
      - path: gen/golang/internal/support/_source/
        linters: [intrange, modernize]
      # A parameterized SDK uses ctx, and ElementType is Pulumi's own method.
      - path: gen/golang/internal/support/_source/
        linters: [revive]
        source: '^func (packageRef\[|\(Untyped\) ElementType)'
      # Nothing else tells an unset attribute from zero where there is no plan or state.
      - path: gen/terraform/internal/support/_source/
        text: '^SA1019: d.GetOkExists '

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/sdkloom/sdkloom]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

// Package apiguard tests "gen api" from the outside: against golang.org/x/exp/apidiff over real
// releases, against pkg.go.dev's table for AWS Batch, in a browser, and for speed.
package apiguard

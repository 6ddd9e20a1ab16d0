// Package source lists whatever "gen api" takes as a SOURCE (source.go). A schema is listed by the flavors that
// the command hands over (flavor.go), in the languages that are wanted (languages.go), with the recorded runtime (schema.go) and names (pin.go, returning.go).
// record.go records a source as it is now, and tags.go as it was at each of a repository's tags.
// published.go adds a schema's pins to a record of Go source.
package source

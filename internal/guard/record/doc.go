// Package record stores the API of each release as one text file in a folder.
//
// A listing is first spelt as a sheet: lines under headings (sheet.go). A file holds the lines that
// the release added to and removed from its base, the release before it in the same major version
// (file.go). So a record reads like the release's changes, and a folder grows with the changes and
// not with the number of releases. store.go follows the bases, and pins.go picks the names to keep.
package record

// Package sdk holds samples of what sdkloom generates, from the schemas in the folder of that name.
// Run "go generate ./..." after changing a schema or the generator.
package sdk

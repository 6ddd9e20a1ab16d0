// Package terraform holds the end-to-end tests of "gen terraform". They build generated providers
// against the real plugin SDK and run them under OpenTofu. The folder "folder" is an example provider.
package terraform

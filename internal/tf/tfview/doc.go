// Package tfview is the Terraform view of a bound package: its provider, resources and data
// sources as trees of attributes and blocks, under Terraform's names and with Terraform's types.
//
// Where the package carries "language.terraform" facts, as a converted dump does, the view is
// exact: a resource's [Object] is the type of the values that the real provider exchanges.
// Elsewhere the view is derived, and is the schema of the provider that "gen terraform" writes.
//
// view.go declares the view. resource.go builds its roots, object.go the fields below them,
// and types.go their types. names.go spells names, and cycles.go finds where recursion is cut.
package tfview

// Package outline lists the SDKs that other generators write, as far as the schema alone shows them:
// which declarations and properties there are, in which namespaces, of which types, and which are optional.
// languages.go has what differs between .NET and Java, and outline.go what they share.
//
// An outline is not those SDKs' source. It says "Server (inputs)" where they have a class ServerArgs, and it pins nothing.
package outline

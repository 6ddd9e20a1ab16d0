// Package project tests gen as a provider author first meets it: installing it, running it in a
// folder that Pulumi's generator filled, giving it a bad schema, and interrupting it.
package project

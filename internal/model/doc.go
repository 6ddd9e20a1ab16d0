// Package model says what a Pulumi SDK holds and does, in whatever language it is spelt.
package model

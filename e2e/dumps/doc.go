// Package dumps holds the end-to-end tests of reading Terraform dumps: Pulumi's own binder must
// accept what they convert to, and their Go SDKs must build on the real runtime.
package dumps

// Package pinned builds and runs SDKs on older versions of Pulumi's runtime, as providers pin them.
package pinned

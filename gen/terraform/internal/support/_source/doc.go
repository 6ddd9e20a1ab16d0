// Package support joins the provider's typed models to the Terraform plugin SDK.
//
// A provider's author needs [Hooks], [ErrNotFound], [Data] and [Server]. The generated code uses the rest.
package support

// Package plugin moves values between managed resources and a Terraform provider.
//
// Each resource's package describes the resource as a [Block] and returns an [Implementation],
// which is all that a reconciler needs to know about it. One pass of such a reconciler is:
//
//  1. [Implementation.FillSecrets] gives the last known state, for the provider to refresh.
//  2. [Implementation.Decode] turns the provider's answer into a second copy of the resource.
//  3. [Implementation.Merge] reconciles the two copies, and says what has to be saved or sent.
//  4. [Implementation.Configuration] gives what to create or update the external resource with.
//  5. [Implementation.ConnectionDetails] picks the sensitive values out of the new state.
package plugin

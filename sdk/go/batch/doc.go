// Package batch declares the resources of AWS Batch in a Pulumi program.
//
// A [JobDefinition] says what to run. A [JobQueue] holds submitted jobs until a [ComputeEnvironment]
// has room for them, in an order that a [SchedulingPolicy] can adjust.
package batch

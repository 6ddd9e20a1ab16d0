// Package events tests the plain data types against the real thing: the event types in sdk/ against
// Pulumi's engine and its Automation API, and the TypeScript types of real schemas against tsc.
package events

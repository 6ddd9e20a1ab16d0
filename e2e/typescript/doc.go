// Package typescript tests generated TypeScript SDKs with the real compiler, runtime and engine.
//
// The folder tools pins the Node packages. The folder inspect holds a program that checks SDKs
// through the compiler's API, and compares their exports and types with those of the peer's.
package typescript

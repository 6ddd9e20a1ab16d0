// Package golden runs the cases under testdata/golden. A case is a folder, at any depth, that holds:
//
//	command      the arguments of gen, such as "go schema.json --out $OUT"; it runs in the case's folder
//	schema.json  or whatever else the command names
//	want/        the tree expected in $OUT, less the manifest
//	stderr       the expected diagnostics, and the exit code unless it is 0; absent if there are none
//	stdout       the expected output of a command that has no $OUT
//
// The files in want/ end in ".golden", so that no tool takes them for this project's source.
// The -update flag rewrites want/, stderr and stdout.
package golden

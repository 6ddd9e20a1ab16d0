// Checks generated packages, and compares each with the peer's. It reads a list of pairs from
// standard input and prints a list of verdicts. One program holds them all, because loading
// @pulumi/pulumi costs more than checking a small package.

import * as fs from "node:fs";
import * as path from "node:path";
import * as ts from "typescript";
import { Lister, Listing } from "./listing";

interface Pair {
    ours: string;
    /** Empty if the peer wrote nothing. */
    peer: string;
    /** Whether to build our package too, and to read each of its exports. */
    load: boolean;
}

interface Verdict {
    errors: string[];
    /** The number of exports and members that were compared. */
    compared: number;
    /** Those in a file of the peer's that does not compile are left out. */
    differences: string[];
    /** The peer's package is checked only if it differs. */
    peerErrors: string[];
}

function readConfig(dir: string): ts.ParsedCommandLine {
    const { config } = ts.readConfigFile(path.join(dir, "tsconfig.json"), ts.sys.readFile);
    const parsed = ts.parseJsonConfigFileContent(config, ts.sys, dir);
    // The list may name tests that the provider writes by hand.
    parsed.fileNames = parsed.fileNames.filter((name) => !name.endsWith(".spec.ts"));
    return parsed;
}

const pairs: Pair[] = JSON.parse(fs.readFileSync(0, "utf8"));
const configs = new Map(pairs.flatMap(({ ours, peer }) => (peer ? [ours, peer] : [ours])).map((dir) => [dir, readConfig(dir)]));
const options: ts.CompilerOptions = { ...configs.get(pairs[0].ours)!.options, strict: true };
const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
const program = ts.createProgram([...configs.values()].flatMap((config) => config.fileNames), options, host);

function sources(dir: string): ts.SourceFile[] {
    return configs.get(dir)!.fileNames.flatMap((name) => program.getSourceFile(name) ?? []);
}

function format(diagnostic: ts.Diagnostic): string {
    return ts.formatDiagnostic(diagnostic, host).trim();
}

function checkFile(file: ts.SourceFile): ts.Diagnostic[] {
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
}

function check(dir: string): string[] {
    const config = configs.get(dir)!;
    const diagnostics = sources(dir).flatMap(checkFile);
    return [
        ...config.fileNames.filter((name) => !program.getSourceFile(name)).map((name) => `${name} is missing`),
        ...[...config.errors, ...diagnostics].map(format),
    ];
}

function list(dir: string): Listing {
    return new Lister(program.getTypeChecker(), dir).list(sources(dir));
}

/** Returns the path of each class, function or module that is undefined once its package has loaded. */
function undefinedExports(module: Record<string, unknown>, prefix: string): string[] {
    return Object.keys(module).flatMap((name) => {
        const value = module[name] as Record<string, unknown> | undefined;
        const isVariable = prefix === "config.";
        return value?.__esModule ? undefinedExports(value, `${prefix}${name}.`) : value === undefined && !isVariable ? [prefix + name] : [];
    });
}

function buildAndLoad(dir: string): string[] {
    const bin = path.join(dir, "bin");
    const diagnostics = sources(dir).flatMap((file) => {
        const target = path.join(bin, path.relative(dir, file.fileName).replace(/\.ts$/, ".js"));
        return program.emit(file, (name, text) => name.endsWith(".js") && ts.sys.writeFile(target, text)).diagnostics;
    });
    // Packages of one name can share a process only if their versions differ.
    fs.writeFileSync(path.join(bin, "package.json"), JSON.stringify({ version: `${pairs.findIndex(({ ours }) => ours === dir)}.0.0` }));
    try {
        const missing = undefinedExports(require(path.join(bin, "index.js")), "");
        return [...diagnostics.map(format), ...missing.map((name) => `${name} is undefined`)];
    } catch (error) {
        return [String((error as Error).stack)];
    }
}

function judge({ ours, peer, load }: Pair): Verdict {
    let errors = check(ours);
    if (load && errors.length === 0) {
        errors = buildAndLoad(ours);
    }
    if (!peer) {
        return { errors, compared: 0, differences: [], peerErrors: [] };
    }
    const [got, want] = [list(ours), list(peer)];
    const differing = [...new Set([...want.keys(), ...got.keys()])].filter((key) => got.get(key) !== want.get(key));
    const peerErrorsAt = (key: string): string[] => {
        const file = program.getSourceFile(path.join(peer, key.split(":")[0]));
        return file ? checkFile(file).map(format) : [];
    };
    const differences = differing
        .filter((key) => peerErrorsAt(key).length === 0)
        .map((key) => `${key}\n    ours: ${got.get(key)}\n    peer: ${want.get(key)}`);
    const peerErrors = differences.length ? check(peer) : [...new Set(differing.flatMap(peerErrorsAt))];
    return { errors, compared: want.size, differences, peerErrors };
}

console.log(JSON.stringify(pairs.map(judge)));

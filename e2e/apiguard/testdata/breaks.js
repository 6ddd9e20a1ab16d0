// Finds what breaks between generated TypeScript SDKs, with the compiler alone.
// The arguments are the SDKs' folders, oldest first. It prints, for each: its errors, its names, and its breaks since the one before.

const path = require("node:path");
const ts = require("typescript");

const roots = process.argv.slice(2);
const program = ts.createProgram(
    roots.map((root) => path.join(root, "index.ts")),
    { strict: true, noEmit: true, skipLibCheck: true, target: ts.ScriptTarget.ES2020, module: ts.ModuleKind.CommonJS, types: ["node"] },
);
const checker = program.getTypeChecker();
const flags = ts.SymbolFlags;

/** Lists each export and member of one SDK, with its type and whether programs give it or read it. */
class Surface {
    entries = new Map();
    /** The interfaces that some parameter leads to. */
    given = new Set();

    constructor(root) {
        this.root = root;
        this.files = program.getSourceFiles().filter((file) => file.fileName.startsWith(root + "/"));
        this.exports(checker.getSymbolAtLocation(program.getSourceFile(path.join(root, "index.ts"))), "", "");
    }

    isOwn(symbol) {
        return symbol?.declarations?.[0]?.getSourceFile().fileName.startsWith(this.root + "/");
    }

    add(module, name, entry) {
        this.entries.set(`${module || "."} ${name}`, entry);
    }

    exports(container, module, prefix) {
        for (const exported of checker.getExportsOfModule(container)) {
            const symbol = exported.flags & flags.Alias ? checker.getAliasedSymbol(exported) : exported;
            if (symbol.flags & (flags.ClassMember | flags.Prototype)) {
                continue;
            }
            if (symbol.flags & flags.Module && !(symbol.flags & flags.Class)) {
                this.exports(symbol, path.join(module, exported.name), "");
            } else {
                this.declaration(symbol, module, prefix + exported.name);
            }
        }
    }

    declaration(symbol, module, name) {
        // An index declares a constant for what it loads lazily. Its type leads to the real thing.
        const type = symbol.flags & flags.Value ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
        const real = type.symbol?.flags & (flags.Class | flags.Function) ? type.symbol : symbol;
        const file = path.relative(this.root, real.declarations[0].getSourceFile().fileName);
        if (real.flags & flags.Function) {
            return this.call(module, name, type.getCallSignatures()[0], file);
        }
        const isEnum = real.flags & flags.TypeAlias;
        this.add(module, name, real.flags & flags.Variable && !isEnum ? { file, type } : { file });
        if (real.flags & flags.Class) {
            this.call(module, name + ".constructor", type.getConstructSignatures()[0]);
            this.members(type, module, name + ".static ");
            this.members(checker.getDeclaredTypeOfSymbol(real), module, name + ".");
            if (real.flags & flags.Module) {
                this.exports(real, module, name + ".");
            }
        } else if (real.flags & flags.Interface || (isEnum && module.includes("enums"))) {
            this.members(type, module, name + ".");
        }
    }

    members(owner, module, prefix) {
        for (const member of owner.getProperties()) {
            const isPlumbing = member.flags & flags.Prototype || ["__pulumiType", "isInstance"].includes(member.name);
            if (!this.isOwn(member) || isPlumbing) {
                continue;
            }
            const type = checker.getTypeOfSymbol(member);
            if (member.flags & flags.Method) {
                this.call(module, prefix + member.name, type.getCallSignatures()[0]);
            } else {
                this.add(module, prefix + member.name, { type, owner: owner.symbol, optional: Boolean(member.flags & flags.Optional) });
            }
        }
    }

    call(module, name, signature, file) {
        this.add(module, name, { file, type: signature.getReturnType() });
        signature.parameters.forEach((parameter, position) => {
            const type = checker.getTypeOfSymbol(parameter);
            const optional = checker.isOptionalParameter(parameter.valueDeclaration);
            this.add(module, `${name}.${parameter.name}`, { type, position, optional });
            if (!name.endsWith("ProvideDefaults")) {
                this.markGiven(type);
            }
        });
    }

    markGiven(type) {
        if (type.isUnion()) {
            type.types.forEach((member) => this.markGiven(member));
        } else if (checker.isArrayType(type)) {
            this.markGiven(checker.getTypeArguments(type)[0]);
        } else if (type.getStringIndexType()) {
            this.markGiven(type.getStringIndexType());
        } else if (this.isOwn(type.symbol) && type.symbol.flags & flags.Interface && !this.given.has(type.symbol)) {
            this.given.add(type.symbol);
            type.getProperties().forEach((member) => this.markGiven(checker.getTypeOfSymbol(member)));
        }
    }

    isGiven(entry) {
        return entry.position !== undefined || this.given.has(entry.owner);
    }
}

const spell = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);

function whyBroken(before, was, is) {
    if (!is) {
        return "removed";
    } else if (was.file !== is.file) {
        return `moved to ${is.file}`;
    } else if (was.position !== is.position) {
        return `moved to position ${is.position}`;
    } else if (!was.type || !is.type) {
        return was.type === is.type ? "" : "is of another kind";
    } else if (before.isGiven(was) && was.optional && !is.optional) {
        return "now required";
    }
    // What has changed inside a named type is found at that type.
    if (spell(was.type) === spell(is.type) || spell(was.type).includes("void")) {
        return "";
    }
    const [from, to] = before.isGiven(was) ? [was.type, is.type] : [is.type, was.type];
    return checker.isTypeAssignableTo(from, to) ? "" : `was ${spell(was.type)}, is ${spell(is.type)}`;
}

function breaks(before, after) {
    const found = {};
    for (const [name, was] of before.entries) {
        found[name] = whyBroken(before, was, after.entries.get(name));
    }
    for (const [name, is] of after.entries) {
        const owner = name.slice(0, name.lastIndexOf("."));
        if (!before.entries.has(name) && before.entries.has(owner) && after.isGiven(is) && !is.optional) {
            found[name] = "new and required";
        }
    }
    return Object.fromEntries(Object.entries(found).filter(([, why]) => why));
}

const surfaces = roots.map((root) => new Surface(root));
const results = surfaces.map((surface, i) => ({
    // Checking every body would take most of the time, and the last SDK is the one that has pins.
    errors: (i === surfaces.length - 1 ? surface.files : [])
        .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
        .map((error) => `${error.file.fileName}: ${ts.flattenDiagnosticMessageText(error.messageText, " ")}`),
    names: [...surface.entries.keys()],
    breaks: i > 0 ? breaks(surfaces[i - 1], surface) : {},
}));
console.log(JSON.stringify(results));

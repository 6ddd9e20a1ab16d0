// Lists what a package exports, with the types that the compiler gives it.

import * as path from "node:path";
import * as ts from "typescript";

/** Maps each export and member, such as `s3/index.ts:Bucket#arn`, to its type. */
export type Listing = Map<string, string>;

const flags = ts.SymbolFlags;

/** Spells types so that two packages with the same API read the same. */
export class Lister {
    private readonly listing: Listing = new Map();
    private readonly spelt = new Map<ts.Type, string>();

    constructor(
        private readonly checker: ts.TypeChecker,
        private readonly root: string,
    ) {}

    list(files: ts.SourceFile[]): Listing {
        for (const file of files) {
            const name = path.relative(this.root, file.fileName);
            this.listing.set(name, "file");
            const module = this.checker.getSymbolAtLocation(file);
            if (module) {
                this.exports(module, name + ":");
            }
        }
        return this.listing;
    }

    private exports(module: ts.Symbol, prefix: string): void {
        for (const exported of this.checker.getExportsOfModule(module)) {
            const symbol = exported.flags & flags.Alias ? this.checker.getAliasedSymbol(exported) : exported;
            if (symbol.flags & flags.ClassMember || symbol.flags & flags.Prototype) {
                continue;
            }
            // A declaration is listed in full where it stands, and by name where it is passed on.
            const key = prefix + exported.name;
            if (this.name(symbol) === key) {
                this.declaration(symbol, key);
            } else {
                this.listing.set(key, "= " + this.name(symbol));
            }
        }
    }

    private declaration(symbol: ts.Symbol, key: string): void {
        const meanings: string[] = [];
        if (symbol.flags & (flags.Class | flags.Interface)) {
            const type = this.checker.getDeclaredTypeOfSymbol(symbol);
            meanings.push(symbol.flags & flags.Class ? "class" : "interface");
            meanings.push(...(type.getBaseTypes() ?? []).map((base) => "extends " + this.type(base)));
            this.members(type, key + "#");
        }
        if (symbol.flags & flags.TypeAlias) {
            meanings.push("type " + this.type(this.checker.getDeclaredTypeOfSymbol(symbol)));
        }
        if (symbol.flags & flags.Class) {
            const statics = this.checker.getTypeOfSymbol(symbol);
            meanings.push("new " + this.signatures(statics.getConstructSignatures()));
            this.members(statics, key + ".");
        } else if (symbol.flags & flags.Function) {
            meanings.push("function " + this.signatures(this.checker.getTypeOfSymbol(symbol).getCallSignatures()));
        } else if (symbol.flags & flags.Variable) {
            meanings.push("const " + this.type(this.checker.getTypeOfSymbol(symbol)));
        }
        if (symbol.flags & flags.Module) {
            meanings.push("namespace");
            this.exports(symbol, key + ".");
        }
        this.listing.set(key, meanings.join("; "));
    }

    private members(type: ts.Type, prefix: string): void {
        for (const member of type.getProperties()) {
            if (this.isOwn(member)) {
                this.listing.set(prefix + member.name, this.member(member));
            }
        }
    }

    private member(member: ts.Symbol): string {
        const modifiers = member.valueDeclaration ? ts.getCombinedModifierFlags(member.valueDeclaration) : 0;
        return [
            modifiers & ts.ModifierFlags.Readonly ? "readonly " : "",
            member.flags & flags.Optional ? "optional " : "",
            this.type(this.checker.getTypeOfSymbol(member)),
        ].join("");
    }

    private signatures(signatures: readonly ts.Signature[]): string {
        const parameter = (symbol: ts.Symbol): string =>
            (this.checker.isOptionalParameter(symbol.valueDeclaration as ts.ParameterDeclaration) ? "optional " : "") +
            this.type(this.checker.getTypeOfSymbol(symbol));
        const result = (signature: ts.Signature): string => {
            const guarded = this.checker.getTypePredicateOfSignature(signature)?.type;
            return guarded ? "is " + this.type(guarded) : this.type(signature.getReturnType());
        };
        return signatures.map((each) => `(${each.parameters.map(parameter).join(", ")}) => ${result(each)}`).join(" & ");
    }

    private type(type: ts.Type): string {
        let text = this.spelt.get(type);
        if (text === undefined) {
            this.spelt.set(type, (text = this.spell(type)));
        }
        return text;
    }

    private spell(type: ts.Type): string {
        const applied = (name: string, args: readonly ts.Type[] = []): string =>
            args.length ? `${name}<${args.map((arg) => this.type(arg)).join(", ")}>` : name;
        if (type.aliasSymbol?.name === "Output" && !this.isOwn(type.aliasSymbol)) {
            return applied("Output", type.aliasTypeArguments);
        }
        if (type.isUnionOrIntersection()) {
            return `(${[...new Set(type.types.map((each) => this.type(each)))].sort().join(type.isUnion() ? " | " : " & ")})`;
        }
        if (!(type.flags & ts.TypeFlags.Object)) {
            return this.checker.typeToString(type);
        }
        const objectFlags = (type as ts.ObjectType).objectFlags;
        if (objectFlags & (ts.ObjectFlags.Reference | ts.ObjectFlags.ClassOrInterface)) {
            const count = (type as ts.TypeReference).target?.typeParameters?.length ?? 0;
            return applied(this.name(type.symbol), count ? this.checker.getTypeArguments(type as ts.TypeReference).slice(0, count) : []);
        }
        if (type.symbol?.flags & (flags.Class | flags.Function)) {
            return "typeof " + this.name(type.symbol);
        }
        const indexes = this.checker.getIndexInfosOfType(type).map((index) => `[${this.type(index.keyType)}]: ${this.type(index.type)}`);
        const members = type.getProperties().map((member) => `${member.name}: ${this.member(member)}`);
        return `{${[...indexes, ...members.sort(), this.signatures(type.getCallSignatures())].join("; ")}}`;
    }

    private isOwn(symbol: ts.Symbol): boolean {
        return symbol.declarations?.[0]?.getSourceFile().fileName.startsWith(this.root + "/") ?? false;
    }

    /** Returns the file that declares a symbol, and the path by which that file exports it. */
    private name(symbol: ts.Symbol): string {
        const declaration = symbol.declarations?.[0];
        if (!declaration || /node_modules\/(typescript|@pulumi\/pulumi)\//.test(declaration.getSourceFile().fileName)) {
            return symbol.name;
        }
        const source = declaration.getSourceFile();
        const file = this.isOwn(symbol) ? path.relative(this.root, source.fileName) : source.fileName.replace(/.*node_modules\//, "");
        if (declaration === source) {
            return file;
        }
        const names = [symbol.name];
        for (let node = declaration.parent; node !== source; node = node.parent) {
            if (ts.isModuleDeclaration(node)) {
                names.unshift(node.name.text);
            }
        }
        names[0] = this.aliases(source).get(names[0]) ?? names[0];
        return `${file}:${names.join(".")}`;
    }

    private readonly aliasesByFile = new Map<ts.SourceFile, Map<string, string>>();

    /** Finds each `export { local as name }`. */
    private aliases(source: ts.SourceFile): Map<string, string> {
        let aliases = this.aliasesByFile.get(source);
        if (!aliases) {
            const specifiers = source.statements
                .filter(ts.isExportDeclaration)
                .flatMap(({ moduleSpecifier, exportClause }) =>
                    !moduleSpecifier && exportClause && ts.isNamedExports(exportClause) ? [...exportClause.elements] : [],
                );
            aliases = new Map(specifiers.map(({ propertyName, name }) => [(propertyName ?? name).text, name.text]));
            this.aliasesByFile.set(source, aliases);
        }
        return aliases;
    }
}

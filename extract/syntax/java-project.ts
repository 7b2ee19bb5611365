import path from "node:path";
import { definedName, fieldsOf, initializerOf, parseJava } from "./java";
import { numberOf, unescapeText, type Constant, valueOfExpression } from "./literals";
import { listFiles, SourceSet } from "./source-set";
import { childOf, rootOf, type Node } from "./tree";

const SERVER_CODE = ["**/src/main/java/**/*.java", "datahub-frontend/app/**/*.java"];
const NOT_DEPLOYED = ["metadata-integration/**", "contrib/**", "buildSrc/**"];

/** The Java code of DataHub's servers, with constants resolved across files. */
export class JavaProject extends SourceSet {
  constructor(checkout: string) {
    super(checkout, listFiles(checkout, SERVER_CODE, NOT_DEPLOYED), parseJava);
  }

  /** The file of a class, as `root` names it: in full, by an import, or in its own package. */
  classFile(name: string, root: Node): string | undefined {
    const { text, file } = root.source;
    if (name === path.posix.basename(file, ".java")) return file;
    const imports = [...text.matchAll(/^import\s+([\w.]+?)(\.\*)?;/gm)];
    const candidates = [
      ...(name.includes(".") ? [name] : []),
      ...imports.flatMap(([, full = ""]) => (full.endsWith(`.${name}`) ? [full] : [])),
      `${/^package\s+([\w.]+)/m.exec(text)?.[1]}.${name}`,
      ...imports.flatMap(([, full, wildcard]) => (wildcard ? [`${full}.${name}`] : [])),
    ];
    return candidates
      .map((full) => `/${full.replaceAll(".", "/")}.java`)
      .map((ending) => this.files.find((candidate) => candidate.endsWith(ending)))
      .find(Boolean);
  }

  /** The files in which an unqualified field or method name may be declared. */
  homesOf(member: string, root: Node): string[] {
    const owners = [...root.source.text.matchAll(/^import static\s+([\w.]+)\.(\w+|\*);/gm)]
      .filter(([, , imported]) => imported === member || imported === "*")
      .flatMap(([, owner = ""]) => this.classFile(owner, root) ?? []);
    return [root.source.file, ...owners];
  }

  /** The expression that initializes the constant to which `NAME` or `Class.NAME` refers. */
  definitionOf(reference: Node): Node | undefined {
    if (reference.type !== "Identifier" && reference.type !== "FieldAccess") return undefined;
    const root = rootOf(reference);
    const parts = reference.text.split(/\s*\.\s*/);
    const name = parts.pop() ?? "";
    const homes = parts.length ? [this.classFile(parts.join("."), root)] : this.homesOf(name, root);
    const field = homes
      .flatMap((file) => (file ? fieldsOf(this.tree(file)) : []))
      .find((declarator) => definedName(declarator) === name);
    const isConstant =
      name === name.toUpperCase() || childOf(childOf(field?.parent, "Modifiers"), "final");
    return isConstant ? initializerOf(field) : undefined;
  }

  constant(node: Node | undefined): Constant | undefined {
    if (!node) return undefined;
    switch (node.type) {
      case "StringLiteral":
        return unescapeText(node.text.slice(1, -1));
      case "BooleanLiteral":
        return node.text === "true";
      case "IntegerLiteral":
      case "FloatingPointLiteral":
        return numberOf(node.text);
      default:
        return (
          valueOfExpression(node, (part) => this.constant(part)) ??
          this.constant(this.definitionOf(node))
        );
    }
  }
}

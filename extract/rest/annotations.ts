import { childOf, type Node } from "../syntax/tree";

/** The annotation of this name on a class, method or parameter. */
export function annotationOf(declaration: Node, name: string): Node | undefined {
  return childOf(declaration, "Modifiers")?.children.find(
    ({ type, children }) =>
      type.endsWith("Annotation") && children[0]?.text.split(".").at(-1) === name,
  );
}

/** What an annotation gives for any of these elements. An array's items come one by one. */
export function elementValues(annotation: Node | undefined, ...names: string[]): Node[] {
  return (childOf(annotation, "AnnotationArgumentList")?.children ?? []).flatMap((argument) => {
    const isNamed = argument.type === "ElementValuePair";
    const name = isNamed ? argument.children[0]?.text : "value";
    const value = isNamed ? argument.children.at(-1) : argument;
    if (!value || !names.includes(name ?? "")) return [];
    return value.type === "ElementValueArrayInitializer" ? value.children : [value];
  });
}

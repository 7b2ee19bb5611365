import type { Default } from "../facts/environment";

export function defaultText(value: Default): string | undefined {
  switch (value.kind) {
    case "none":
      return undefined;
    case "value":
      return value.value || '""';
    case "computed":
      return "set at run time";
    case "variable":
      return [`$${value.name}`, defaultText(value.otherwise)].filter(Boolean).join(", else ");
  }
}

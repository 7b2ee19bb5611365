import { argumentAnchor, commandAnchor, optionAnchor } from "../cli/anchors";
import { type ListedCommand, listCommands, optionName } from "../cli/commands";
import { argumentKey, commandKey, optionKey } from "../cli/note-keys";
import { defaultText } from "../cli/usage";
import type { CliArgument, CliFacts, CliOption } from "../facts/cli";
import {
  addedOrRemoved,
  type Change,
  defaultDifference,
  type Difference,
  flagDifferences,
  lostNames,
  paired,
  valueDifferences,
} from "./change";

type Parameter = CliArgument | CliOption;

const spellings = (it: Parameter): string[] => [
  ...("names" in it ? [...it.names, ...(it.negativeNames ?? [])] : []),
  ...(it.environmentVariables ?? []),
];

function typeDifferences(old: Parameter, now: Parameter): Difference[] {
  const [before, after] = [old.type ?? "flag", now.type ?? "flag"];
  if (before === after || (old.type && now.choices)) return [];
  const isWider = old.type ? after === "text" : "optionalValue" in now;
  const impact = isWider ? "changed" : "breaking";
  return [{ impact, summary: "The type changed.", before, after }];
}

function parameterDifferences(old?: Parameter, now?: Parameter): Difference[] {
  if (!old || !now) return [addedOrRemoved(now, now?.required)];
  return [
    ...lostNames(spellings(old), spellings(now)),
    ...flagDifferences(old, now),
    ...typeDifferences(old, now),
    ...valueDifferences(old.choices, now.choices),
    ...defaultDifference(defaultText(old), defaultText(now)),
  ];
}

function changesOf(name: string, anchor: string, isGone: boolean, found: Difference[]): Change[] {
  const places = [{ label: "CLI reference", to: `cli#${anchor}`, isGone }];
  return found.map((difference) => ({ ...difference, area: "cli", name, places }));
}

function parameterChanges(before: ListedCommand, command: ListedCommand): Change[] {
  // An option whose first name changed is still itself.
  const keyOf = (option: CliOption): string =>
    optionName(command.options?.find((it) => it.names.includes(optionName(option))) ?? option);
  // Arguments are given by position, so their names do not matter.
  const position = (it: CliArgument): string =>
    String(Math.max(before.arguments?.indexOf(it) ?? -1, command.arguments?.indexOf(it) ?? -1));
  return [
    ...paired(before.arguments, command.arguments, position).flatMap(({ old, now, item }) =>
      changesOf(
        argumentKey(command, item),
        argumentAnchor(command, item),
        !now,
        parameterDifferences(old, now),
      ),
    ),
    ...paired(before.options, command.options, keyOf)
      .filter(({ item }) => !item.hidden)
      .flatMap(({ old, now, item }) =>
        changesOf(
          optionKey(command, item),
          optionAnchor(command, item),
          !now,
          parameterDifferences(old, now),
        ),
      ),
  ];
}

/** A change's name is its note key. Hidden commands are left out, as in the reference. */
export function cliChanges(before: CliFacts, after: CliFacts): Change[] {
  return paired(listCommands(before), listCommands(after), commandKey)
    .filter(({ item }) => !item.hidden)
    .flatMap(({ old, now, item }) => {
      const own = (found: Difference[]): Change[] =>
        changesOf(commandKey(item), commandAnchor(item), !now, found);
      if (!old || !now) return own([addedOrRemoved(now)]);
      return [
        ...own(flagDifferences(old, now)),
        ...own(defaultDifference(old.defaultCommand, now.defaultCommand)),
        ...parameterChanges(old, now),
      ];
    });
}

import type { CliArgument, CliOption } from "../facts/cli";
import { type ListedCommand, optionName } from "./commands";

function repeat(word: string, nargs = 1): string {
  return nargs < 0 ? `${word}...` : Array<string>(nargs).fill(word).join(" ");
}

/** What stands for an option's value, such as `PATH` or `{json|table}`. Empty for a flag. */
export function valuePlaceholder(option: CliOption): string {
  if (option.flag) return "";
  const word = option.choices ? `{${option.choices.join("|")}}` : (option.type ?? "").toUpperCase();
  const placeholder = option.metavar ?? repeat(word, option.nargs);
  return option.optionalValue ? `[${placeholder}]` : placeholder;
}

/** Such as `URN`, `[QUERY]` or `[FILES...]`. */
export function argumentUsage(argument: CliArgument): string {
  const words = repeat(argument.metavar ?? argument.name.toUpperCase(), argument.nargs);
  return argument.required ? words : `[${words}]`;
}

function requiredOptionUsage(option: CliOption): string[] {
  const negative = option.negativeNames?.[0];
  if (negative) return [`(${optionName(option)} | ${negative})`];
  return [optionName(option), valuePlaceholder(option)];
}

function subcommandUsage(command: ListedCommand): string {
  if (!command.commands && !command.externalPackage) return "";
  const isOptional = command.defaultCommand ?? command.runsWithoutSubcommand;
  return `${isOptional ? "[COMMAND]" : "COMMAND"} [ARGS...]`;
}

/** Such as `datahub ingest run --config FILE [OPTIONS]`. Only required options are spelled out. */
export function usageLine(command: ListedCommand): string {
  const options = command.options ?? [];
  return [
    ...command.path,
    ...options.filter((option) => option.required).flatMap(requiredOptionUsage),
    options.some((option) => !option.required && !option.hidden) ? "[OPTIONS]" : "",
    ...(command.arguments ?? []).map(argumentUsage),
    subcommandUsage(command),
  ]
    .filter(Boolean)
    .join(" ");
}

export const defaultText = (value: CliArgument | CliOption): string | undefined =>
  value.default === undefined ? undefined : String(value.default) || '""';

import type { CliArgument, CliOption } from "../facts/cli";
import { type ListedCommand, optionName } from "./commands";

export const commandAnchor = (command: ListedCommand): string => command.path.join("-");

export const optionAnchor = (command: ListedCommand, option: CliOption): string =>
  commandAnchor(command) + optionName(option);

export const argumentAnchor = (command: ListedCommand, argument: CliArgument): string =>
  `${commandAnchor(command)}.${argument.name}`;

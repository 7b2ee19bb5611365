import type { ActionsFacts } from "../facts/actions";
import type { CliFacts } from "../facts/cli";

/** The `datahub` command as it is once acryl-datahub-actions is installed beside it. */
export function withActionsGroup(cli: CliFacts, actions: ActionsFacts | undefined): CliFacts {
  const supplied = actions?.command.commands ?? [];
  const commands = cli.root.commands?.map(
    (command) =>
      (command.externalPackage && supplied.find(({ name }) => name === command.name)) || command,
  );
  return { ...cli, root: { ...cli.root, commands } };
}

import type { Command, Option } from 'commander';
import { closestMatch } from 'leven';
import { quoted } from '../failures.ts';
import type { Messages } from '../messages/index.ts';

const MOST_TYPOS = 2;

/** The command at which parsing stopped. Each command's first argument names the next. */
function commandReached(command: Command): Command {
  const next = command.commands.find((each) => each.name() === command.args[0]);
  return next ? commandReached(next) : command;
}

function similarFlag(command: Command, typed: string): string | undefined {
  if (!typed.startsWith('--')) return undefined;
  const help = command.createHelp();
  const flags = [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
  const names = flags.flatMap(({ long }) => long?.slice('--'.length) ?? []);
  const [name = ''] = typed.slice('--'.length).split('=');
  const maxDistance = Math.min(MOST_TYPOS, Math.floor(name.length / 2));
  const match = closestMatch(name, names, { maxDistance });
  return match === undefined ? undefined : `--${match}`;
}

function conflictingFlags(command: Command): string[] {
  const given = command.options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  return given.flatMap((option) => {
    // Commander's types leave out the list that `conflicts()` fills.
    const { conflictsWith } = option as Option & { conflictsWith: string[] };
    const other = given.find((each) => conflictsWith.includes(each.attributeName()));
    return other ? [option, other].map((each) => `--${each.name()}`) : [];
  });
}

/** Commander's messages are English only, so ours come from its error code and the parser's state. */
export function explainCommanderError(
  code: string,
  root: Command,
  args: readonly string[],
  { usage }: Messages,
): string {
  const command = commandReached(root);
  switch (code) {
    case 'commander.unknownOption': {
      const [typed = ''] = command.parseOptions(command.args).unknown;
      // What follows the sign may be a password.
      return usage.unknownFlag(quoted(typed.replace(/=.*/s, '')), similarFlag(command, typed));
    }
    case 'commander.optionMissingArgument':
      // A flag takes whatever follows it as its value, so only the last can lack one.
      return usage.needsValue(quoted(args.at(-1) ?? ''));
    case 'commander.missingArgument': {
      const missing = command.registeredArguments[command.args.length];
      return usage.needsArgument(missing?.name().toUpperCase() ?? '');
    }
    case 'commander.conflictingOption': {
      const [first = '', second = ''] = conflictingFlags(command);
      return usage.conflict(first, second);
    }
    case 'commander.excessArguments':
      return usage.tooMany;
    default:
      return usage.unclear;
  }
}

// Builds the CLI and the site in the clone that npm makes for an install from git, just before npm packs it.
import { basename } from 'node:path';
import process from 'node:process';
import { replaceGlobalLink } from './global-link.js';
import { buildWithSite, installForApps, ROOT } from './workspace.js';

const { env } = process;

if (basename(env.npm_execpath ?? '').startsWith('pnpm')) {
  // pnpm runs this script after every install, ours included.
} else if (env._PACOTE_NO_PREPARE_) {
  // npm is only installing the clone's dependencies, and will run this script again afterwards.
  replaceGlobalLink(ROOT, env);
} else {
  // These say where the arcade is to go, and would send pnpm there too.
  delete env.npm_config_global;
  delete env.npm_config_location;
  delete env.npm_config_prefix;
  installForApps();
  buildWithSite();
}

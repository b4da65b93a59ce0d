// Runs a server with the options in its argument, and sends its port to the parent.
import process from 'node:process';
import { content } from '@worldcraft/content';
import { startServer } from '@worldcraft/server';

const { port } = await startServer({ content, ...JSON.parse(process.argv[2] ?? '{}') });
process.on('disconnect', () => process.exit());
process.send?.(port);

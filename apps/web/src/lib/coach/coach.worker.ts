import { answering } from '../workers.ts';
import { run } from './worker-jobs.ts';

answering(run);

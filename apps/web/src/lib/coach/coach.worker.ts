import { expose } from 'comlink';
import { jobs } from './worker-jobs.ts';

expose(jobs);

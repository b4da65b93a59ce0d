import { serveJobs } from '../workers.ts';
import { jobs } from './worker-jobs.ts';

serveJobs(jobs);

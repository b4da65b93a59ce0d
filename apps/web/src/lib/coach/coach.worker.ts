import { answering } from '../workers.ts';
import { run } from './errands.ts';

answering(run);

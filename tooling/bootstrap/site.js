// Brings the built site up to date.
import { build } from './workspace.js';

build('web');

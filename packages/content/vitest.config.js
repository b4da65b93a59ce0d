import shared from '@worldcraft/config/vitest';
import { dictionaries } from './scripts/plugins.js';

export default { ...shared, plugins: [dictionaries] };
